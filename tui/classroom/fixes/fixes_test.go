package fixes

import (
	"fmt"
	"testing"

	"github.com/muesli/termenv"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/screen/screentest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const (
	byFlag      = "If low_confidence is true, start the report with the notes."
	byFlagAgain = "When the tool has low confidence, open your report with a warning."
	byThreshold = "If hard_edge_rate is over 0.15, begin the report with a warning."
)

type room struct {
	*class.Class
	t      testing.TB
	course *lessons.Course
}

// newRoom has a learner for each rule.
func newRoom(t testing.TB, rules ...string) room {
	r := room{must(class.Host(t.TempDir(), "")), t, must(lessons.Load(lessons.Builtin()))}
	t.Cleanup(func() { r.Close() })
	for i, rule := range rules {
		must(r.Join(fmt.Sprint("learner-", i), "", len(rules)))
		r.tries(i, rule, func(*progress.Progress) {})
	}
	return r
}

func withRule(rule string) []byte {
	return []byte(must(store.ReadText(data.Starter(), data.AgentPath)) + "\n" + rule + "\n")
}

func (r room) tries(learner int, rule string, then func(*progress.Progress)) {
	ws := must(store.OpenOrMake(must(r.Seat(fmt.Sprint("learner-", learner))).Dir))
	defer ws.Close()
	if err := ws.Save(data.AgentPath, withRule(rule)); err != nil {
		r.t.Fatal(err)
	}
	must(progress.Update(ws, func(p *progress.Progress) {
		p.Steps[class.FixStep(r.course).ID] = progress.Step{Misses: 1}
		then(p)
	}))
}

func (r room) open() *screentest.Driver {
	look := screentest.Theme(termenv.ANSI256)
	return screentest.Open(r.t, look, New(look, class.NewFixes(r.Class, r.course)), 80, 24)
}

func TestFixesAreGroupedByWhatTheyDo(t *testing.T) {
	r := newRoom(t, byThreshold, byFlag, byFlagAgain, byFlag, "", byFlag, "")
	r.tries(5, byFlag, func(p *progress.Progress) { clear(p.Steps) }) // Edited, but not yet at the step.
	r.tries(6, "An experiment's change.", func(p *progress.Progress) {
		p.Experiment = &progress.Experiment{Files: map[string][]byte{data.AgentPath: withRule(byFlag)}}
	})
	d := r.open().Sees("group 1 of 2 · 4 of 5 learners", "✓ handled rightly").Lacks("missing warning", "learner-")
	d.Press("w").Sees("3× "+byFlag, "1× "+byFlagAgain).Lacks("learner-", "0.15").Press("esc")
	d.Press("right").Sees("group 2 of 2 · 1 of 5 learners", "M missing warning")
	d.Press("enter").Until("it has closed", func() bool { return d.Quit })
}

func TestOnlyAWordingThatTheInstructorChoseIsProjected(t *testing.T) {
	const aside = "Zebras juggle my neighbour's thesis."
	r := newRoom(t, byFlag, byFlagAgain, byFlag+"\n"+aside)
	board, projector := r.open().Sees("3 of 3 learners"), r.open().Sees("3 of 3 learners").Lacks("›", "Zebras")
	board.Press("w", "enter").Sees("✓ 1× " + byFlag)
	projector.Sees("› "+byFlag).Lacks(byFlagAgain, "Zebras")

	r.tries(0, byFlag+" "+aside, func(*progress.Progress) {})
	projector.Until("the edited wording has gone", func() bool { return !projector.Has("›") }).Lacks("Zebras")
}

// BenchmarkSorting is the first look at a class in which every fix differs.
func BenchmarkSorting(b *testing.B) {
	for _, seats := range []int{30, 300} {
		var rules []string
		for i := range seats {
			rules = append(rules, fmt.Sprintf("If hard_edge_rate is over 0.%03d, begin the report with a warning.", i))
		}
		r := newRoom(b, rules...)
		b.Run(fmt.Sprint(seats), func(b *testing.B) {
			for b.Loop() {
				must(class.NewFixes(r.Class, r.course).Groups(b.Context()))
			}
		})
	}
}
