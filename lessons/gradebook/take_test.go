package gradebook

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/roster"
)

func history(a *Answer) (texts []string) {
	for _, other := range a.History {
		texts = append(texts, other.Text)
	}
	return texts
}

func TestWhichAttemptCounts(t *testing.T) {
	s := func(text string) Submission { return row("s1", text) }
	handedIn := func(text string, hours time.Duration) Submission {
		h := s(text).on(5)
		h.Sent = Time{At: h.Sent.At.Add(hours * time.Hour)}
		return h
	}
	eitherWay := func(text string, first, second int) Submission {
		date := func(month, day int) time.Time { return time.Date(2027, time.Month(month), day, 9, 0, 0, 0, time.UTC) }
		r := s(text)
		r.Sent = Time{At: date(first, second), DayFirst: date(second, first), Local: true}
		return r
	}
	type files = [][]Submission
	for name, tc := range map[string]struct {
		files files
		want  string // the graded text, whether it is doubted, the first attempt and the history
	}{
		"a later file":             {files{{s("a").on(1)}, {s("b").on(2)}}, "b false a [a]"},
		"an older file":            {files{{s("b").on(2)}, {s("a").on(1)}}, "b false a [a]"},
		"an older file again":      {files{{s("a").on(1)}, {s("b").on(2)}, {s("a").on(1)}}, "b false a [a]"},
		"a return to an old text":  {files{{s("a").on(1)}, {s("b").on(2)}, {s("a").on(3)}}, "a false b [b]"},
		"a text sent twice":        {files{{s("a").on(1)}, {s("a").on(3)}, {s("b").on(2)}}, "a false b [b]"},
		"a text that gains a date": {files{{s("a")}, {s("a").on(3)}, {s("b").on(2)}}, "a false b [b]"},
		"history is by date":       {files{{s("c").on(3)}, {s("b").on(2)}, {s("a").on(1)}}, "c false a [a b]"},
		"no dates":                 {files{{s("a")}, {s("b")}}, "b true a [a]"},
		"one date":                 {files{{s("a").on(1)}, {s("b")}}, "b true a [a]"},
		"equal dates":              {files{{s("a").on(1)}, {s("b").on(1)}}, "b true a [a]"},
		"no dates, in one file":    {files{{s("a"), s("b")}}, "b false a [a]"},
		"a file that has grown":    {files{{s("a")}, {s("a"), s("b")}, {s("a"), s("b")}}, "b false a [a]"},
		"the shorter file again":   {files{{s("a"), s("b")}, {s("a")}}, "b true a [a]"},
		"a blank erases nothing":   {files{{s("a").on(1)}, {s("").on(2)}}, "a false  []"},
		"a blank is filled":        {files{{s("").on(2)}, {s("a").on(1)}}, "a false  []"},
		"zones could differ":       {files{{s("a").on(5)}, {handedIn("b", 14)}}, "b true a [a]"},
		"later in any zone":        {files{{s("a").on(5)}, {handedIn("b", 15)}}, "b false a [a]"},
		"older, read either way":   {files{{eitherWay("b", 10, 9)}, {eitherWay("a", 10, 1)}}, "b false a [a]"},
		"older, read one way":      {files{{eitherWay("a", 11, 2)}, {eitherWay("b", 2, 11)}}, "b true a [a]"},
		"two files at once":        {files{{s("b").on(2).from("late.csv"), s("a").on(1)}}, "b false a [a]"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClass(t)
			for _, file := range tc.files {
				c.grade(file...)
			}
			a := c.q1(1)
			c.is(fmt.Sprintf("%s %v %s %v", a.Text, a.Doubt != "", a.First(), history(a)), tc.want)
		})
	}
}

func TestFilesInAnyOrderLoseNothingAndTheLatestCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		c, sent := newClass(t), map[string][]string{}
		for _, day := range random.Perm(8) {
			id := fmt.Sprint("s", random.IntN(3))
			sent[id] = append(sent[id], fmt.Sprint("day ", day))
			c.grade(row(id, fmt.Sprint("day ", day)).on(day + 1))
		}
		c.is(len(c.Learners), fmt.Sprint(len(sent)))
		for l, a := range c.Answers("q1") {
			slices.Sort(sent[l.ID])
			c.is(append(history(a), a.Text), fmt.Sprint(sent[l.ID]))
		}
	}
}

func TestAnOlderAnswerIsNoted(t *testing.T) {
	c := newClass(t).grade(row("s1", right).on(2))
	c.is(c.notes, "")
	c.is(c.grade(row("s1", wrong).on(1)).notes, noteOlder+": s1")
}

func TestOnlyAPersonRemovesALearner(t *testing.T) {
	c := newClass(t).grade(rows(right, wrong, right)...).grade(row("s2", wrong))
	c.is(c.marks(), "1 0 1")
	c.is(c.notes, noteAbsent+": s1, s3")
	c.is(c.grade(row("s4", wrong).from("late.csv")).notes, "")

	c.ok(c.update(func(b *Book) error { return b.Remove("s1", "tester") }))
	c.grade(row("s1", right, right), row("s5", right))
	c.is(c.marks(), "0 1 0 1")
	c.says(c.notes, noteRemoved+": s1")
	c.says(c.update(func(b *Book) error { return b.Restore("s2", "tester") }), "no learner")
	c.ok(c.update(func(b *Book) error { return b.Restore("s1", "tester") }))
	c.is(c.Learners[0].Score(c.Rubric.Questions...), "2 of 2")
	c.is(c.Learners[4].Number, "5")
}

func TestNamesakesAreNeverJoinedUnseen(t *testing.T) {
	sam := func(texts ...string) Submission { return row("", texts...).named("Sam Lee") }
	sharing := func(id, text string) Submission {
		s := sam(text)
		s.ID, s.Email = id, "lab@example.com"
		return s
	}
	second, twoSams := sam(), roster.Roster{{Name: "Sam Lee"}, {Name: "Sam Lee"}}
	second.Answers["q2"] = Response{Text: right}
	type files = [][]Submission
	for name, tc := range map[string]struct {
		files  files
		roster roster.Roster
		want   string
	}{
		"two rows":               {files: files{{sam(wrong), sam(right)}}, want: "?"},
		"two rows, each in part": {files: files{{sam(right, ""), sam("", right)}}, want: "?"},
		"two files":              {files: files{{sam(wrong).on(1)}, {sam(right).on(2)}}, want: "?"},
		"two forms":              {files: files{{sam(right)}, {second}}, want: "?"},
		"the same row twice":     {files: files{{sam(right), sam(right)}, {sam(right)}}, want: "1"},
		"a row for each answer":  {files: files{{sam(right), second}}, want: "2"},
		"family name first":      {files: files{{sam(right)}, {sam(right).named("LEE, Sam")}}, want: "1"},
		"in another order":       {files: files{{sam(right, ""), sam("", wrong).named("Lee Sam")}}, want: "1 0"},
		"one on the roster":      {files{{sam(right)}, {second}}, roster.Roster{{Name: "Lee, Sam"}}, "2"},
		"two on the roster":      {files{{sam(right)}, {second}}, twoSams, "?"},
		"a name for an id":       {files: files{{row("Sam Lee", wrong), row("Sam Lee", right)}}, want: "?"},
		"an id with a space":     {files: files{{row("s 1", wrong), row("s 1", right)}}, want: "1"},
		"one email, two ids":     {files: files{{sharing("s1", wrong), sharing("s2", right)}}, want: "?"},
		"one id, two names": {
			files: files{{row("s1", wrong).named("Sam").on(1)}, {row("s1", right).named("Kim").on(2)}}, want: "?",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClass(t)
			c.base.Roster = tc.roster
			for _, file := range tc.files {
				c.grade(file...)
			}
			c.is(c.marks(), tc.want)
			c.is(strings.Contains(c.notes, noteReversed), fmt.Sprint(len(c.Learners) == 2))
		})
	}
}

func TestAnonymousRowsAreKnownOnlyByWhatTheySay(t *testing.T) {
	c := newClass(t).grade(row("", right), row("", right), row("", wrong))
	c.grade(row("", wrong), row("", novel), row("", right), row("", right))
	c.is(c.marks(), "1 1 0 ?")
	c.is(c.Learners[3], "anonymous 4")
}

func TestADecisionBelongsToTheTextThatWasRead(t *testing.T) {
	c := newClass(t).grade(row("s1", novel).on(1))
	c.decide(1, "sound")
	stale := c.Learners[0].Change("q1", Decision{Comment: "late"}, Now("tester"))
	c.is(c.grade(row("s1", wrong).on(2)).marks(), "?")
	c.says(c.q1(1).Doubts(), "changed since")
	c.is(c.Apply([]Change{stale, {Learner: 9}}, "tester"), "2")
	c.is(c.grade(row("s1", novel).on(3)).marks(), "1")
}

func TestAPersonCanChooseAnEarlierAttempt(t *testing.T) {
	file := []Submission{row("s1", right).on(1), row("s1", wrong).on(2)}
	c := newClass(t).grade(file...)
	c.says(c.rule(Ruling{Learner: "s1", Question: "q1", Attempt: 2}), "no other attempt number 2")
	c.ok(c.rule(Ruling{Learner: "s1", Question: "q1", Attempt: 1}))
	c.is(c.marks(), "1")
	c.is(c.q1(1).First(), "")
	c.is(c.grade(file...).marks(), "1")
}

func TestAFileFindsItsClassByTheAnswersInIt(t *testing.T) {
	c := newClass(t)
	deliver := func(title string, rows ...Submission) string {
		d := c.base
		d.Submissions = rows
		book, notes, err := c.shelf.Deliver(t.Context(), d, "", title)
		c.ok(err)
		return fmt.Sprint(book.Name, " ", len(book.Learners), " ", len(notes))
	}
	c.is(deliver("Week", rows("a", "b", "no idea", "d")...), "week 4 0")
	c.is(deliver("week (1)", rows("a", "b", "no idea", "changed", "late")...), "week 5 0")
	c.is(deliver("week", rows("x", "y", "no idea", "d")...), "week-2 4 1")
	c.is(deliver("one row", row("s1", "x").from("other.csv")), "week-2 4 0")
	c.is(deliver("blank", row("s9", "")), "blank 1 1")
	c.is(deliver("blank", row("s9", "")), "blank 1 0")
	c.is(deliver("blank", row("s9", "").from("other.csv")), "blank-2 1 1")
	for class, want := range map[string]string{"": "several classes", "month": `no class "month"`} {
		_, err := c.shelf.Open(class)
		c.says(err, want)
	}
}

func TestANewRubricMarksAgainAndKeepsDecisionsAndACopy(t *testing.T) {
	c := newClass(t).grade(rows(wrong, novel)...)
	c.decide(2, "sound")
	c.base.Rubric.Questions[0].Phrases[1].Earns = true
	c.is(c.grade().marks(), "0 1")
	c.base.NewRubric = true
	c.is(c.grade().marks(), "1 1")
	versions, err := c.shelf.Folder.Versions()
	c.ok(err)
	c.is(len(versions), "1")
	c.base.Rubric.Questions[1].ID = AgentFile
	c.says(c.try(), "kept for handed-in agent files")
}

func TestEachAgentFileIsRunOnceForEachVersionOfTheProgram(t *testing.T) {
	agent := func(id, text string) Submission { return row(id, right).withAgent(text) }
	c := newClass(t).grade(agent("s1", "good"), agent("s2", "good"), agent("s3", "bad"))
	c.grade(agent("s1", "good"), agent("s4", "bad"))
	c.is(c.ran, "[bad good]")
	c.is(c.marks(), "1 1 1 1")

	c.base.Rubric.FixWeight, c.base.NewRubric, c.base.Version = 2.5, true, "2"
	c.is(c.grade().marks(), "3.5 3.5 1 1")
	c.is(c.ran, "[bad good bad good]")
	c.finalise()
	c.base.Version = "3"
	c.is(len(c.grade().ran), "4")
}

func TestWhichQuestionsWereAsked(t *testing.T) {
	class := func(learners, ahead int) (all []Submission) {
		for i := range learners {
			if i < ahead {
				all = append(all, row(fmt.Sprint(i), right, right))
			} else {
				all = append(all, row(fmt.Sprint(i), right, ""))
			}
		}
		return all
	}
	for name, tc := range map[string]struct {
		rows    []Submission
		reached map[string]bool
		chosen  []string
		want    string // the first learner's total, the questions marked and those not asked
	}{
		"no one answered":     {rows: class(3, 0), want: "1 of 1 [q1] [q2]"},
		"no column for it":    {rows: rows(right), want: "1 of 1 [q1] []"},
		"one ran ahead":       {rows: class(11, 1), want: "1 of 1 [q1 q2] [q2]"},
		"a tenth answered":    {rows: class(10, 1), want: "2 of 2 [q1 q2] []"},
		"nothing but blanks":  {rows: rows(""), want: "0 of 1 [q1] []"},
		"reached, left blank": {class(3, 0), map[string]bool{"q2": true}, nil, "1 of 2 [q1 q2] []"},
		"not reached":         {class(5, 2), map[string]bool{"q2": false}, nil, "1 of 1 [q1 q2] [q2]"},
		"done as homework":    {class(4, 2), map[string]bool{"q2": false}, nil, "2 of 2 [q1 q2] []"},
		"chosen":              {class(3, 0), nil, []string{"q2"}, "0 of 1 [q1 q2] [q1]"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClass(t)
			c.base.Reached, c.base.Asked = tc.reached, tc.chosen
			c.grade(tc.rows...)
			c.base.Reached, c.base.Asked = nil, nil
			c.grade()
			c.is(fmt.Sprint(c.Total(c.Learners[0]), idsOf(c.Questions()), c.Summary().NotAsked), tc.want)
		})
	}
	c := newClass(t)
	c.base.Asked = []string{"q3"}
	c.says(c.try(rows(right)...), "choose from q1, q2")
}

func TestLimits(t *testing.T) {
	c := newClass(t).grade(rows(strings.Repeat("x", store.MaxTyped+1), strings.Repeat("x", store.MaxTyped))...)
	c.says(c.q1(1).Doubts(), "longer than the limit")
	c.says(c.q1(1).Text, "cut here")
	c.is(len(c.q1(2).Text), fmt.Sprint(store.MaxTyped))
	c.says(c.try(slices.Repeat(rows(right), MaxAttempts+1)...), "more than the limit of 1000 answers")
	c.is(len(c.grade(slices.Repeat(rows(right), MaxAttempts)...).Learners), "2")

	var wordy []string
	for range MaxText / store.MaxTyped {
		wordy = append(wordy, strings.Repeat("y", store.MaxTyped))
	}
	c.says(c.try(rows(wordy...)...), "the limit of 32 MiB") // Only with the attempts that the book has already.

	crowded := row("s9")
	for i := range MaxAnswers {
		crowded.Answers[fmt.Sprint(i)] = Response{}
	}
	c.says(c.try(crowded), "the limit is 200000")
}
