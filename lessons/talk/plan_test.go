package talk_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/talk"
)

func ids(steps []*lessons.Step) string {
	var all []string
	for _, step := range steps {
		all = append(all, step.ID)
	}
	return strings.Join(all, " ")
}

func smallCourse() *lessons.Course {
	question := lessons.Task{Answer: "q"}
	return &lessons.Course{
		Parts: []lessons.Part{{Label: "A"}, {Label: "B"}},
		Steps: []*lessons.Step{
			{ID: "opening", Part: "A", Minutes: 5, Priority: 9},
			{ID: "detour", Part: "A", Minutes: 3, Priority: 8},
			{ID: "quiz", Part: "A", Minutes: 10, Priority: 2, Tasks: []lessons.Task{question}},
			{ID: "point", Part: "B", Minutes: 20, Essential: true},
			{ID: "exam", Part: "B", Minutes: 10, Priority: 1, Tasks: []lessons.Task{question, question}},
		},
	}
}

func TestGradedQuestionsAreKeptWhereTheyFitAndOtherwiseSetAsHomework(t *testing.T) {
	for _, tc := range []struct {
		minutes         int
		steps, homework string
	}{
		{0, "opening detour quiz point exam", ""},
		{5, "point", "quiz exam"},
		{28, "opening detour point", "quiz exam"},
		{35, "opening point exam", "quiz"},
		{45, "opening quiz point exam", ""},
	} {
		plan := talk.Fit(smallCourse(), tc.minutes)
		if ids(plan.Steps) != tc.steps || ids(plan.Homework) != tc.homework {
			t.Errorf("%d minutes: %s, and for home %s", tc.minutes, ids(plan.Steps), ids(plan.Homework))
		}
	}
}

func TestTheInstructorIsToldWhatTheTimeCosts(t *testing.T) {
	want := []string{
		"The steps that are always kept are planned for 20 minutes, so you will need to hurry.",
		"Homework, which does not fit in 5 minutes: step quiz (1 graded question) and step exam (2 graded questions).",
	}
	if got := talk.Fit(smallCourse(), 5).Warnings(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := talk.Fit(smallCourse(), 45).Warnings(); got != nil {
		t.Errorf("with time for every question, got %q", got)
	}
}

func TestLearnersTakeThePlannedStepsFirst(t *testing.T) {
	course := smallCourse()
	arranged := talk.Fit(course, 20).Arrange(course)
	var parts []string
	for _, part := range arranged.Parts {
		parts = append(parts, part.Label+": "+ids(arranged.StepsOf(part)))
	}
	if got := strings.Join(parts, "; "); got != "B: point; Homework: quiz exam; Extra: opening detour" {
		t.Errorf("got %s", got)
	}
	if course.Steps[2].Part != "A" || len(course.Parts) != 2 {
		t.Error("the course itself was changed")
	}
}

func TestOurCourseFitsAnyTime(t *testing.T) {
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	least := talk.Fit(course, 1).Steps.Minutes()
	for minutes := 1; minutes < 250; minutes++ {
		plan := talk.Fit(course, minutes)
		if !strings.Contains(ids(plan.Steps), "14 15") || plan.Steps.Minutes() > max(minutes, least) {
			t.Errorf("%d minutes: %s takes %d", minutes, ids(plan.Steps), plan.Steps.Minutes())
		}
		if minutes >= 60 && len(plan.Homework) > 0 {
			t.Errorf("%d minutes leave %s for home", minutes, ids(plan.Homework))
		}
	}
}
