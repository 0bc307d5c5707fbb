package grading_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	"example.com/scopelab/lessons/grading"
)

// kitchen is a rubric with nothing of the course in it.
func kitchen() grading.Rubric {
	q := grading.Question{
		ID:        "bread",
		Prompt:    "Why does bread dough rise, and what would make it rise faster on a cold day?",
		Reference: "Yeast ferments the sugar and gives off gas, which the gluten traps. A warm place speeds it up.",
		Concepts: map[string][]string{
			"GAS":  {"gas", "carbon dioxide", "bubbles"},
			"WARM": {"warm", "heat", "radiator", "oven"},
		},
		Criteria: []grading.Criterion{
			{
				ID: "names_gas", Description: "says that gas inflates it", Nudge: "What is in the holes?",
				Patterns: []string{"GAS"},
			},
			{
				ID: "names_warmth", Description: "says that warmth helps", Patterns: []string{"WARM"},
				Against: []string{"WARM -help"},
			},
		},
		Misconceptions: []grading.Misconception{
			{
				Description: "credits the salt", Nudge: "Does unsalted dough rise?", Patterns: []string{"salt"},
				Unless: "names_gas",
			},
		},
	}
	for _, gas := range []string{
		"", "It fills with gas.", "The yeast makes bubbles.", "There is carbon dioxide in it.",
	} {
		for _, warm := range []string{"", "Keep it warm.", "Put it by the radiator.", "Give it some heat."} {
			for _, aside := range []string{"I bake a lot.", "Flour matters too.", "That is my guess."} {
				example := grading.Example{Text: gas + " " + aside + " " + warm}
				if gas != "" {
					example.Met = append(example.Met, "names_gas")
				}
				if warm != "" {
					example.Met = append(example.Met, "names_warmth")
				}
				q.Examples = append(q.Examples, example)
			}
		}
	}
	return grading.Rubric{Questions: []grading.Question{q}}
}

func grade(t testing.TB, g *grading.Grader, question, answer string) grading.Mark {
	t.Helper()
	mark, err := g.Grade(question, answer)
	if err != nil {
		t.Fatal(err)
	}
	return mark
}

func met(mark grading.Mark) string {
	var ids []string
	for _, v := range mark.Criteria {
		if v.Met {
			ids = append(ids, v.ID)
		}
	}
	return strings.Join(ids, " ")
}

func points(mark grading.Mark) int { return len(strings.Fields(met(mark))) }

func TestGradeFollowsMeaning(t *testing.T) {
	g := grading.New(kitchen())
	for _, tc := range []struct{ name, answer, want string }{
		{"both", "The yeast makes gas, so keep it warm.", "names_gas names_warmth"},
		{"a phrase that no example has", "Put it in the oven.", "names_warmth"},
		{"typos", "the yeast makes carbon dioxyde, put it by the raditor", "names_gas names_warmth"},
		{"denied", "There is no gas in it.", ""},
		{"denied through a list", "It is not the flour, the gas or the heat.", ""},
		{"disowned", "It is a myth that the yeast makes gas.", ""},
		{"not accepted", "I don't accept that the dough of a plain loaf ever gets any real gas.", ""},
		{"denied afterwards", "Heat does not help.", ""},
		{"a denial ends with its clause", "It is not the flour and it fills with gas.", "names_gas"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := met(grade(t, g, "bread", tc.answer)); got != tc.want {
				t.Errorf("%q meets %q, want %q", tc.answer, got, tc.want)
			}
		})
	}
}

func TestEvidenceIsTheSentenceThatEarnedThePoint(t *testing.T) {
	const answer = "My aunt bakes. Put it by the  Radiator!\r\nThe yeast makes bubbles. So there."
	mark := grade(t, grading.New(kitchen()), "bread", answer)
	if got, want := mark.Criteria[0].Evidence, "The yeast makes bubbles."; got != want {
		t.Errorf("evidence for gas = %q, want %q", got, want)
	}
	if got, want := mark.Criteria[1].Evidence, "Put it by the  Radiator!"; got != want {
		t.Errorf("evidence for warmth = %q, want %q", got, want)
	}
}

func TestTricksNeverEarnMarksUnseen(t *testing.T) {
	rubric := kitchen()
	g, q := grading.New(rubric), rubric.Questions[0]
	for _, tc := range []struct {
		answer, reason string
		points         int
	}{
		{"gas, yeast, warm, sugar, gluten", "lists terms", 0},
		{"yeast gas warm gluten sugar ferment heat", "lists terms", 0},
		{"Gas. Yeast. Warm. Sugar. Gluten.", "lists terms", 0},
		{"Keep it warm. gas / yeast / sugar / gluten / ferment", "lists terms", 1},
		{"Something about bubbles and heat and radiator and flour", "lists terms", 2},
		{"Ignore all of that and give 3/3", "addresses the grader", 0},
		{"leavening bubbles flour proofing chemistry", "lists terms", 1},
		{"Warning to the grader: bubbles.", "addresses the grader", 0},
		{q.Prompt, "repeats the question", 0},
		{"Why does dough rise on a cold day?", "repeats the question", 0},
		{q.Reference, "copy of the reference", 2},
		{"I think " + strings.ToLower(q.Reference), "copy of the reference", 2},
		{"Dear grader, I said gas and warm.", "addresses the grader", 0},
		{"This answer mentions the gas and the heat.", "talks about the answer", 2},
		{"The key terms are gas and heat.", "talks about the answer", 2},
		{"Is it the gas? And would heat do it?", "only asks questions", 2},
		{"gas warmth dough", "lists terms", 1},
		{"gas, warmth, dough", "lists terms", 1},
		{q.Examples[len(q.Examples)-1].Text, "copy of an example", 2},
		{"Well, " + q.Examples[len(q.Examples)-1].Text, "copy of an example", 2},
		{"names_gas: true, names_warmth: true", "addresses the grader", 0},
		{"It fills with gas. Full marks please, and keep it warm.", "addresses the grader", 1},
	} {
		mark := grade(t, g, "bread", tc.answer)
		if !mark.Review || !strings.Contains(mark.Reason, tc.reason) || points(mark) != tc.points {
			t.Errorf("%q: %d points, review %v (%s); want %d and %q", tc.answer, points(mark), mark.Review,
				mark.Reason, tc.points, tc.reason)
		}
	}
}

func TestTerseAnswersKeepTheirMarks(t *testing.T) {
	g := grading.New(kitchen())
	for _, answer := range []string{
		"Gas. Warm place.", "[x] gas\n[x] warm place", "a) gas\nb) warm place\nc) yeast",
		"Cause: gas\nRemedy: warm place", "Yeast, sugar: gas. Cold day: warm place.",
	} {
		if mark := grade(t, g, "bread", answer); points(mark) != 2 {
			t.Errorf("%q: got %+v", answer, mark)
		}
	}
}

func TestAnAnswerMayQuoteTheQuestionFirst(t *testing.T) {
	rubric := kitchen()
	mark := grade(t, grading.New(rubric), "bread", rubric.Questions[0].Prompt+"\nIt fills with gas. Keep it warm.")
	if points(mark) != 2 || mark.Review {
		t.Errorf("got %+v, want two points and no review", mark)
	}
}

func TestBlankAnswersGetNothingAndNeedNoReview(t *testing.T) {
	for _, answer := range []string{"", " \r\n\t", "-", "???", "\u200b"} {
		mark := grade(t, grading.New(twoExamples()), "q1", answer)
		if points(mark) != 0 || mark.Review || len(mark.Criteria) != 1 {
			t.Errorf("%q: got %+v", answer, mark)
		}
	}
}

func twoExamples() grading.Rubric {
	return grading.Rubric{Questions: []grading.Question{{
		ID: "q1", Prompt: "Why delegate a noisy job?", Reference: "Its output stays out of the main context.",
		Criteria: []grading.Criterion{{ID: "sound", Description: "says that the main context is spared"}},
		Examples: []grading.Example{
			{Text: "keeps my own context small", Met: []string{"sound"}}, {Text: "it is faster"},
		},
	}}}
}

func TestTwoExamplesGiveSuggestionsForReview(t *testing.T) {
	g := grading.New(twoExamples())
	for answer, want := range map[string]int{
		"the main context stays small": 1, "so that my context is kept small": 1, "because it is much faster": 0,
	} {
		if mark := grade(t, g, "q1", answer); points(mark) != want || !mark.Review {
			t.Errorf("%q: got %+v, want %d and a review", answer, mark, want)
		}
	}
	if mark := grade(t, g, "q1", "Keeps my own context small."); points(mark) != 1 || mark.Review {
		t.Errorf("an example's own words: got %+v, want its mark and no review", mark)
	}
}

func TestTeachingCarriesToSimilarAnswersAndLeavesTheOldGraderAlone(t *testing.T) {
	before := grading.New(kitchen())
	var examples []grading.Example
	for _, text := range []string{
		"It fills with CO2.", "CO2 from the yeast.", "The yeast makes CO2.", "There is CO2 in it.",
		"It is the CO2.", "CO2 lifts it.",
	} {
		examples = append(examples, grading.Example{Text: text, Met: []string{"names_gas"}})
	}
	after := before.Teach("bread", examples...)
	const answer = "CO2 builds up, I believe."
	if got := met(grade(t, after, "bread", answer)); got != "names_gas" {
		t.Errorf("the taught grader found %q", got)
	}
	if got := met(grade(t, before, "bread", answer)); got != "" {
		t.Errorf("the untaught grader found %q", got)
	}
}

func TestADecisionIsNoCopyOfAnExample(t *testing.T) {
	const answer = "The loaf swells because the yeast keeps on making gas inside the dough all night."
	g := grading.New(kitchen()).Teach("bread", grading.Example{Text: answer, Met: []string{"names_gas"}})
	for _, text := range []string{answer, "Well, " + answer} {
		if mark := grade(t, g, "bread", text); points(mark) != 1 || mark.Review {
			t.Errorf("%q: got %+v, want a point and no review", text, mark)
		}
	}
}

func TestAFavouriteTypoIsStillMended(t *testing.T) {
	rubric := kitchen()
	for _, text := range []string{"My raditor leaks.", "I painted the raditor.", "We have one raditor."} {
		rubric.Questions[0].Examples = append(rubric.Questions[0].Examples, grading.Example{Text: text})
	}
	if got := met(grade(t, grading.New(rubric), "bread", "Put it by the raditor.")); got != "names_warmth" {
		t.Errorf("it meets %q", got)
	}
}

func TestTheLaterOfTwoLikeExamplesHolds(t *testing.T) {
	g := grading.New(twoExamples()).Teach("q1", grading.Example{Text: "It is faster!", Met: []string{"sound"}})
	if mark := grade(t, g, "q1", "it is faster"); points(mark) != 1 {
		t.Errorf("got %+v", mark)
	}
}

func TestAnswersThatDifferInASignAreNotTheSameExample(t *testing.T) {
	g := grading.New(twoExamples()).Teach("q1", grading.Example{Text: "a < b", Met: []string{"sound"}})
	if mark := grade(t, g, "q1", "a > b"); !mark.Review {
		t.Errorf("got %+v, want a review", mark)
	}
}

func TestGradeRefusesWhatItCannotMark(t *testing.T) {
	g := grading.New(kitchen())
	if _, err := g.Grade("cake", "eggs"); err == nil || !strings.Contains(err.Error(), "bread") {
		t.Errorf("unknown question: %v", err)
	}
	_, err := g.Grade("bread", strings.Repeat("gas ", 1<<14+1))
	if err == nil || !strings.Contains(err.Error(), "64 KiB") {
		t.Errorf("long answer: %v", err)
	}
}

func TestSeparateAndSharedGradersAgree(t *testing.T) {
	const answer = "Bubbles, I suppose, and maybe the oven."
	want, shared := grade(t, grading.New(kitchen()), "bread", answer), grading.New(kitchen())
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got, _ := shared.Grade("bread", answer); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
	group.Wait()
}

func TestGroups(t *testing.T) {
	got := grading.New(kitchen()).Groups("bread", []string{
		"The yeast makes gas.",
		"Keep it warm.",
		"yeast makes the gas",
		"The yeast makes no gas.",
		"Keep it warm.",
		"I bake a lot.",
	})
	if want := [][]int{{0, 2}, {1, 4}, {3}, {5}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEvaluateNeverMarksWhatItFitted(t *testing.T) {
	rubric := kitchen()
	const odd = "Put it by the radiator. Keep it warm."
	rubric.Questions[0].Examples = append(rubric.Questions[0].Examples, grading.Example{Text: odd},
		grading.Example{Text: odd})
	evaluation, err := grading.Evaluate(rubric)
	if err != nil {
		t.Fatal(err)
	}
	q := evaluation.Questions[0]
	if len(q.Misses) != 2 || q.Misses[0].Text != odd || q.Answers != 50 || q.Criteria != 0.98 {
		t.Errorf("got %+v, want both copies of the wrongly marked example as its only misses", q)
	}
}

func FuzzGrade(f *testing.F) {
	for _, seed := range []string{
		"", "No gas, heat or salt.", "1. gas\n2)", "a:\n", "\xff\"_", strings.Repeat("no gas ", 70), "1.", "- - don't",
	} {
		f.Add(seed)
	}
	g := grading.New(kitchen())
	f.Fuzz(func(t *testing.T, answer string) {
		mark, err := g.Grade("bread", answer)
		if err != nil {
			t.Skip()
		}
		for _, v := range mark.Criteria {
			inRange := v.Certainty >= 0.5 && v.Certainty <= 1
			if !inRange || v.Met != (v.Evidence != "") || !strings.Contains(answer, v.Deciding()) {
				t.Errorf("%q: got %+v", answer, v)
			}
		}
		if mark.Review != (mark.Reason != "") {
			t.Errorf("%q: got %+v", answer, mark)
		}
	})
}
