package gradebook

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

func TestTeachingNeverChangesAMarkUnseen(t *testing.T) {
	mark := func(met, review bool) grading.Mark {
		return grading.Mark{Criteria: []grading.Verdict{{ID: "sound", Met: met}, {ID: "other"}}, Review: review}
	}
	const sure, unsure = false, true
	for name, tc := range map[string]struct {
		untaught, taught grading.Mark
		want             string // whether it is met, and whether each criterion waits
	}{
		"as before":           {mark(true, sure), mark(true, sure), "true false false"},
		"now sure":            {mark(true, unsure), mark(true, sure), "true false false"},
		"now unsure":          {mark(true, sure), mark(true, unsure), "true true true"},
		"sure of the reverse": {mark(true, sure), mark(false, sure), "true true false"},
		"a better suggestion": {mark(true, unsure), mark(false, sure), "false true true"},
	} {
		a := &Answer{}
		a.setMark(tc.untaught, tc.taught)
		if got := fmt.Sprint(a.Mark.Meets("sound"), a.Waits("sound"), a.Waits("other")); got != tc.want {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
	}
}

func TestZeroingOneAnswerLeavesItsTwinToAPerson(t *testing.T) {
	for _, text := range []string{right, novel} {
		c := newClass(t).grade(rows(text, text)...)
		was := c.q1(1).Mark.Meets("sound")
		// A sampled mark would widen the queue by itself.
		c.ok(c.update(func(b *Book) error {
			b.Learners[1].Answers["q1"].Sampled = false
			l := b.Learners[1]
			_, err := b.Decide([]Change{l.Change("q1", Decision{}.With("sound", !was), Now("tester"))}, "tester")
			return err
		}))
		c.is(c.q1(1).Pending(), "true")
		c.is(c.grade().q1(1).Pending(), "true")
		c.decide(2, map[bool]string{true: "sound", false: "none"}[was])
		c.is(fmt.Sprint(c.q1(1).Pending(), c.q1(1).Mark.Meets("sound")), fmt.Sprint(false, was))
	}
}

func TestOnlyWholeDecisionsOnWrittenAnswersTeach(t *testing.T) {
	c := newClass(t).grade(rows(novel, "", strings.Repeat("x", store.MaxTyped+1), right, "Undecided.")...)
	for learner := 1; learner <= 4; learner++ {
		c.decide(learner, "sound")
	}
	examples := c.examples(c.Rubric.Questions[0])
	if len(examples) != 1 || examples[0].Text != novel || fmt.Sprint(examples[0].Met) != "[sound]" {
		t.Errorf("got %.80v", examples)
	}
}

func TestAPhraseShowsWhatItSettlesAndCanBeTakenBack(t *testing.T) {
	c := newClass(t).grade(rows(novel, "All of it is parked elsewhere.", "It looks tidy.", right)...)
	phrase := grading.Phrase{Criterion: "sound", Text: "parked elsewhere", Earns: true}
	change := c.Learners[0].Change("q1", Decision{}.WithPhrase(phrase).WithPhrase(phrase), Now("tester"))
	effects, err := c.Try(change).Effects()
	c.ok(err)
	if len(effects) != 2 || effects[1].Learner != 2 || effects[1].Reversed || effects[1].Answer.Pending() {
		t.Errorf("got %+v", effects)
	}
	c.is(c.marks(), "? ? ? 1")
	decide := func(change Change) {
		c.ok(c.update(func(b *Book) error { _, err := b.Decide([]Change{change}, "tester"); return err }))
	}
	decide(change)
	c.is(c.marks(), "1 1 ? 1")
	c.is(len(c.Phrases("q1")), "1")
	decide(change.Reversed())
	c.is(c.marks(), "? ? ? 1")

	decide(change)
	c.grade(row("s1", wrong))
	c.ok(c.update(func(b *Book) error { return b.Remove("s1", "tester") }))
	c.is(c.grade(row("s5", "Logs get parked elsewhere.")).marks(), "1 ? 1 1")
}

func TestAPhraseDecidesNoAnswerThatLacksIt(t *testing.T) {
	c := newClass(t).grade(rows("It looks tidy.", novel)...)
	phrase := grading.Phrase{Criterion: "sound", Text: "parked elsewhere", Earns: true}
	_, err := c.Decide([]Change{c.Learners[0].Change("q1", Decision{}.WithPhrase(phrase), Now("tester"))}, "tester")
	c.ok(err)
	c.is(c.marks(), "? 1")
}

func TestASecondReadersDisputeGoesToReviewAndMovesNoMark(t *testing.T) {
	c := newClass(t).grade(rows(right, right)...)
	c.ok(c.update(func(b *Book) error {
		b.Learners[0].Answers["q1"].Opinion = &grading.Opinion{Reader: "second", Met: []string{"sound"}}
		b.Learners[1].Answers["q1"].Opinion = &grading.Opinion{Reader: "second"}
		return nil
	}))
	c.is(c.grade().marks(), "1 ?")
	c.is(c.q1(2).Result().Meets("sound"), "true")
	c.is(c.grade(row("s2", right), row("s2", wrong)).q1(2).Opinion, "<nil>")
}

func sampled(c *testClass) (learners []int) {
	for l, a := range c.Answers("q1") {
		if a.Sampled {
			learners = append(learners, l.Number)
		}
	}
	return learners
}

func TestTheSampleIsDrawnFromWhatSkippedReview(t *testing.T) {
	for learners, want := range map[int]int{3: 3, 100: 20, 300: 30, 700: 60} {
		c := newClass(t).grade(rows(append([]string{novel, ""}, slices.Repeat([]string{right}, learners)...)...)...)
		drawn := sampled(c)
		c.says(c.Sample(), fmt.Sprintf("alone marked %d answers, and no sample of them has been checked", learners))
		c.is(fmt.Sprint(len(drawn), c.Sample().Left(), drawn[0] > 2), fmt.Sprint(want, want, true))
		c.decide(drawn[0], "sound")
		c.is(sampled(c.grade()), fmt.Sprint(drawn))
	}
	same := rows(slices.Repeat([]string{right}, 100)...)
	if slices.Equal(sampled(newClass(t).grade(same...)), sampled(newClass(t).grade(same...))) {
		t.Error("two classes drew the same sample")
	}
}

func TestAnOverturnedSampleWidensTheQueue(t *testing.T) {
	var texts []string
	for i := range 40 {
		texts = append(texts, fmt.Sprint([]string{right, wrong}[i%2], " Reason ", i, "."))
	}
	c := newClass(t).grade(append(rows(texts...), row("s41", ""))...)
	drawn := sampled(c)
	for _, learner := range drawn {
		c.decide(learner, []string{"none", "sound"}[learner%2])
	}
	c.says(c.Sample(), "0 of 20 overturned.\nThat is an error of 0% (95% interval 0-17%). The grader alone marked 20")

	c.decide(drawn[slices.IndexFunc(drawn, func(learner int) bool { return learner%2 == 0 })], "sound")
	c.says(c.Sample(), "1 of 20 overturned.\nThat is an error of 5% (95% interval 0-25%)")
	for l, a := range c.Answers("q1") {
		if want := l.Number%2 == 0 && !a.Sampled; want != (a.Waits("sound") && len(a.Recheck) > 0) {
			t.Errorf("%s: %+v", l, a)
		}
	}
	c.is(c.q1(41).Pending(), "false")
}

func TestCopiesAreFlaggedWithTheirSource(t *testing.T) {
	const own = right + " All of the logs pile up somewhere else, and I get a short digest when the helper is done."
	prompt := testRubric().Questions[0].Prompt
	c := newClass(t).grade(
		row("copier", strings.ToUpper(strings.Replace(own, "short", "brief", 1))).on(2),
		row("source", own).on(1).named("Sam Lee"),
		row("twice", own).on(3).named("Lee, Sam"),
		row("padded", own+" That is how it went for me last week in the lab too.").on(3),
		row("honest", right+" All of the logs pile up there, so my own window has room for what I came to do.").on(3),
		row("quotes", prompt+" Logs.").on(3), row("quotes too", prompt+" Logs.").on(4),
		row("short", right), row("short too", right))
	var got []string
	for l, a := range c.Answers("q1") {
		if a.CopyOf != "" {
			got = append(got, l.ID+": "+a.Doubts())
		}
	}
	const flag = ": it is nearly the same as the answer of Sam Lee (source)"
	c.is(got, "[copier"+flag+" padded"+flag+"]")
	c.decide(1, "none")
	c.is(len(c.examples(c.Rubric.Questions[0])), "0")
}

func TestAdjustmentsNeedAReasonAndStopAtZero(t *testing.T) {
	c := newClass(t).grade(row("s1", right, right))
	adjust := func(question string, points float64, reason string) error {
		return c.rule(Ruling{Learner: "s1", Question: question, Adjust: &points, Reason: reason})
	}
	c.says(adjust("", -1, " "), "needs a reason")
	c.says(adjust("", math.NaN(), "x"), "no number of points")
	c.says(adjust("", math.Inf(1), "x"), "no number of points")
	c.ok(adjust("q1", -5, "copied"))
	c.is(c.marks(), "1")
	c.finalise()
	c.ok(adjust("", 0.25, "bonus"))
	c.is(c.grade(row("s1", right, right)).marks(), "1.25")
	c.ok(adjust("q1", 0, ""))
	c.is(c.marks(), "2.25")
	c.is(c.Log[0].What+" / "+c.Log[1].What, "adjusted by +0.25 (bonus) / adjustment taken back; points 0 to 1")
}

func TestRulingsThatCannotBeMade(t *testing.T) {
	c := newClass(t).grade(row("s1", right).named("Sam"), row("s2", right).named("Sam"))
	for want, r := range map[string]Ruling{
		`no learner "s3"`:                   {Learner: "s3", Question: "q1"},
		"Sam (s1) (#1) or Sam (s2) (#2)":    {Learner: "sam", Question: "q1"},
		`no marked answer to "q2"`:          {Learner: "s1", Question: "q2"},
		`no criterion "snd"`:                {Learner: "s1", Question: "q1", Met: []string{"snd"}},
		"only --adjust can apply to the to": {Learner: "s1", Comment: "Good.", Adjust: new(0.0)},
	} {
		c.says(c.rule(r), want)
	}
}

func TestALearnerIsFoundByTheRostersIDs(t *testing.T) {
	c := newClass(t)
	c.base.Roster = roster.Roster{{Name: "Sam Lee", ID: "s7"}}
	l, err := c.grade(row("", right).named("Sam Lee")).Find("S7")
	c.ok(err)
	c.is(l.Number, "1")
}

func TestACommentDoesNotMakeTheMarksSomeoneElses(t *testing.T) {
	c := newClass(t).grade(rows(novel, right)...)
	c.is(c.q1(1).DecidedBy()+", "+c.q1(2).DecidedBy(), "no one yet, the grader")
	c.decide(1, "sound")
	c.ok(c.Rule(Ruling{Learner: "s1", Question: "q1", Comment: "Good."}, "other"))
	c.is(c.q1(1).DecidedBy()+", "+c.q1(1).Decision.Comment, "tester, Good.")
}

func TestFinalisingFreezes(t *testing.T) {
	c := newClass(t).grade(row("s1", novel, ""), row("s2", right, ""), row("s3", right, ""), row("s4", "", ""))
	c.says(c.Finalise("tester"), "1 answer still to review")
	c.decide(1, "sound")
	c.finalise()
	c.decide(2, "none")
	c.grade(row("s3", wrong, right).on(9), row("s4", right), row("s5", wrong))
	c.is(c.marks(), "1 0 1 0 0")
	c.is(c.Total(c.Learners[0]).OutOf, "1")
	c.says(c.notes, noteLate+": s3, s4")
	c.is(fmt.Sprint(history(c.q1(3)), c.q1(3).First()), "["+wrong+"]")
	c.is(c.LogOf(c.Learners[1])[0].What, "sound is now not met; points 1 to 0")
	c.is(fmt.Sprint(len(c.Log), c.LogOf(c.Learners[4])[0].What), "2answer added late")

	c.base.Asked = []string{"q2"}
	c.says(c.try(), "questions that count cannot change")
	c.base.NewRubric, c.base.Rubric.FixWeight = true, 1
	c.says(c.try(), "rubric cannot change")
}

func TestQueueGroupsLikeAnswersWithThoseThatWaitFirst(t *testing.T) {
	c := newClass(t).grade(rows(wrong, right, novel, right, novel, right)...)
	c.decide(1, "none")
	c.is(c.Queue("q1", c.Likeness()), "[[s3 s5] [s2 s4 s6] [s1]]")
}

func TestSummaryCountsOnlyMarksThatStand(t *testing.T) {
	c := newClass(t)
	c.base.Rubric.Questions[0].Misconceptions = []grading.Misconception{
		{Description: "speed", Patterns: []string{"faster"}, Unless: "sound"},
	}
	c.grade(rows(right, wrong, wrong+" Much.", "", novel)...)
	c.q1(3).Decision = Decision{}.With("sound", true)
	s := c.Summary()
	q := s.Questions[0]
	c.is([]int{s.Learners, s.Pending, q.Marked, q.Blank, q.Criteria[0].Percent()}, "[5 1 4 1 50]")
	c.is(s.Misconceptions, "[{q1  speed 1 4}]")
	c.is(Tally{Count: 2, Of: 3}.Percent(), "67")
}
