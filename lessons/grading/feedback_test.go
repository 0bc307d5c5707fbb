package grading_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/lessons/grading"
)

func markOf(met ...string) grading.Mark {
	var mark grading.Mark
	for _, id := range met {
		mark.Criteria = append(mark.Criteria, grading.Verdict{ID: id, Met: true})
	}
	return mark
}

func TestFeedbackOnASureMark(t *testing.T) {
	q := kitchen().Questions[0]
	mark := markOf("names_warmth")
	mark.Misconceptions = []string{"credits the salt"}
	want := grading.Feedback{
		Has:    []string{"says that warmth helps"},
		Nudges: []string{"Does unsalted dough rise?", "What is in the holes?"},
	}
	if got := q.Feedback(mark); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := q.Feedback(markOf("names_gas")); len(got.Nudges) != 1 || strings.Contains(got.Nudges[0], "warm") {
		t.Errorf("a criterion with no nudge of its own gave %q", got.Nudges)
	}
}

func TestFeedbackTellsNothingOfAnUnsureMark(t *testing.T) {
	q := kitchen().Questions[0]
	full, empty := markOf("names_gas", "names_warmth"), markOf()
	full.Review, full.Reason = true, "the grader is unsure whether it says that gas inflates it"
	empty.Review = true
	got := q.Feedback(full)
	if !reflect.DeepEqual(got, q.Feedback(empty)) || got.Has != nil || got.Unsure == "" {
		t.Errorf("full marks gave %q, and none gave %q", got, q.Feedback(empty))
	}
	if !slices.Contains(got.Nudges, "What is in the holes?") {
		t.Errorf("%q gives nothing to check the answer with", got)
	}
}

func TestFeedbackOnAListOfTerms(t *testing.T) {
	rubric := kitchen()
	got := rubric.Questions[0].Feedback(grade(t, grading.New(rubric), "bread", "gas, yeast, warm, sugar, gluten"))
	if len(got.Has) > 0 || len(got.Nudges) != 1 || !strings.Contains(got.Nudges[0], "sentences") {
		t.Errorf("got %q", got)
	}
}

func weighted() grading.Question {
	return grading.Question{Reference: "All of it.", Criteria: []grading.Criterion{
		{ID: "explains", Description: "explains it", Weight: new(2.0)},
		{ID: "names", Description: "names it", Weight: new(0.1), PartOf: "explains"},
		{ID: "cites", Description: "cites a source", Weight: new(0.2)},
		{ID: "plain", Description: "is plain"},
	}}
}

func TestPointsFollowWeightsAndPartMarks(t *testing.T) {
	q := weighted()
	for met, want := range map[string]float64{
		"": 0, "plain": 1, "names": 0.1, "names cites": 0.3, "explains names": 2, "explains names cites plain": 3.2,
	} {
		if got := q.Points(markOf(strings.Fields(met)...)); got != want {
			t.Errorf("%q earns %v, want %v", met, got, want)
		}
	}
	if q.OutOf() != 3.2 {
		t.Errorf("out of %v, want 3.2", q.OutOf())
	}
}

func TestFinalFeedbackNamesWhatWasMissed(t *testing.T) {
	want := grading.FinalFeedback{
		Has: []string{"explains it"}, Missed: []string{"cites a source", "is plain"}, ModelAnswer: "All of it.",
	}
	if got := weighted().FinalFeedback(markOf("explains", "names")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
