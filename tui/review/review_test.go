package review

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

type desk struct {
	*testing.T
	*model
}

// newDesk opens a class in which 1 and 2 wrote the same, 3 something else, all in doubt, and 4 nothing.
func newDesk(t *testing.T) desk {
	t.Helper()
	d := gradebook.Delivery{Rubric: grading.Rubric{Questions: []grading.Question{{
		ID: "q1", Prompt: strings.Repeat("Why delegate? ", 30), Reference: "It spares the context.",
		Criteria: []grading.Criterion{{ID: "spares"}, {ID: "limits"}},
	}}}}
	for i, a := range []gradebook.Attempts{{Text: "same", Doubt: "x"}, {Text: "same", Doubt: "x"}, {Text: strings.Repeat("長い\x1b[2J text\t", 200), Doubt: "y"}, {}} {
		person := roster.Person{ID: fmt.Sprint("learner-\x07", i+1)}
		d.Submissions = append(d.Submissions, gradebook.Submission{Person: person, Answers: map[string]gradebook.Attempts{"q1": a}})
	}
	shelf := gradebook.Shelf{Folder: store.Scratch(fstest.MapFS{})}
	book, _, err := shelf.Deliver(t.Context(), d, "week", "")
	if err != nil {
		t.Fatal(err)
	}
	look, _ := theme.New(lipgloss.NewRenderer(io.Discard), "")
	m := newModel(shelf, book, "tester", look)
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return desk{t, m}
}

// keys presses each key and waits for it to be saved.
func (d desk) keys(names ...string) {
	for _, name := range names {
		for _, cmd := d.Update(screentest.Key(name)); cmd != nil; {
			_, cmd = d.Update(cmd())
		}
	}
}

func (d desk) goToGroup() {
	for d.keys("kkkk"); len(d.members()) == 1; {
		d.keys("j")
	}
}

func (d desk) stored(learner int) *gradebook.Answer {
	book, err := d.saver.shelf.Open("week")
	if err != nil {
		d.Fatal(err)
	}
	return book.Learners[learner-1].Answers["q1"]
}

func (d desk) shows(want string) {
	d.Helper()
	screentest.Shows(d, d.View(), want)
}

func TestEnterAloneFinishesTheReview(t *testing.T) {
	d := newDesk(t)
	d.keys("f")
	d.shows("3 answers still to review")
	d.keys("enter", "enter", "enter", "enter")
	d.shows("Nothing is left to review")
	if !d.stored(2).Decided() || d.stored(4).Decided() || d.book.Finalised != nil {
		t.Error("enter must decide what waits, and nothing else")
	}
	d.keys("f", "esc", "f", "y")
	d.shows("Finalised by tester")
	d.keys("esc")
	d.goToGroup()
	d.keys("1", "u")
	if len(d.book.Log) != 4 {
		t.Errorf("a change to two answers and its undoing are logged as %+v", d.book.Log)
	}
}

func TestOneKeyChangesAGroupAndUndoTakesItBack(t *testing.T) {
	d := newDesk(t)
	d.goToGroup()
	was := isMet(d.stored(1), "limits")
	d.keys("2", "c", "See q1, fully.", "enter")
	for learner := 1; learner <= 2; learner++ {
		if a := d.stored(learner); isMet(a, "limits") == was || a.Decision.Comment != "See q1, fully." || !a.Pending() {
			t.Errorf("learner %d: %+v", learner, a.Decision)
		}
	}
	d.keys("uu")
	if !d.stored(1).Decision.IsZero() || !d.stored(2).Decision.IsZero() {
		t.Error("undo left a decision")
	}
}

func TestLeavingSavesWhatIsUnderWay(t *testing.T) {
	d := newDesk(t)
	d.goToGroup()
	d.Update(screentest.Key("12chalf a comm")) // Its save never runs.
	if _, err := d.finish(); err != nil || !d.stored(1).Decided() || d.stored(1).Decision.Comment != "half a comm" {
		t.Errorf("got %+v, %v", d.stored(1).Decision, err)
	}
}

func TestAnotherWindowsDecisionIsNotOverwritten(t *testing.T) {
	d := newDesk(t)
	d.goToGroup()
	_, err := d.saver.shelf.Update("week", func(b *gradebook.Book) error {
		return b.Rule(gradebook.Ruling{Learner: "learner-\x071", Question: "q1", Met: []string{"spares"}}, "other")
	})
	if d.keys("enter"); err != nil || d.stored(1).DecidedBy() != "other" || d.stored(2).DecidedBy() != "tester" {
		t.Errorf("got %+v, %v", d.stored(1).Decision, err)
	}
	d.shows("changed in another window")
}

func TestEveryViewFitsItsWindowAndIsInert(t *testing.T) {
	for _, size := range []tea.WindowSizeMsg{{Width: 60, Height: 16}, {Width: 80, Height: 24}, {Width: 160, Height: 48}} {
		d := newDesk(t)
		d.Update(size)
		for name := range strings.FieldsSeq("pgdown j pgdown j j j c x esc ? pgdown esc s enter enter enter f") {
			d.keys(name)
			lines := strings.Split(d.View(), "\n")
			for _, line := range lines {
				if len(lines) != size.Height || ansi.StringWidth(line) > size.Width || strings.ContainsAny(line, "\x07\t") || strings.Contains(line, "\x1b[2J") {
					t.Fatalf("%v after %s:\n%s", size, name, d.View())
				}
			}
		}
	}
}
