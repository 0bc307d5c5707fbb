package board

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/classroom"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newClass has three learners on step 3, of whom the last is stuck and away.
func newClass(t *testing.T) Source {
	c := must(class.Host(t.TempDir(), "fold-artifact"))
	t.Cleanup(func() { c.Close() })
	source := Source{Class: c, Course: must(lessons.Load(lessons.Builtin())), Present: func() []string { return []string{"learner-01", "learner-02"} }}
	options := must(source.Course.Step("3")).Predict.Options
	for name, record := range map[string]progress.Step{
		"learner-01": {Prediction: options[0].Text},
		"learner-02": {Prediction: options[0].Text, Misses: 1, Stuck: "a first try"},
		"learner-03": {Prediction: options[1].Text, Misses: 3, Stuck: "a delegation\x1b[2J"},
	} {
		must(c.Join(name, "", 3))
		ws := must(store.Create(must(c.Seat(name)).Dir, fstest.MapFS{}))
		must(progress.Update(ws, func(p *progress.Progress) { p.Step, p.Steps["3"] = "3", record }))
		ws.Close()
	}
	return source
}

func open(source Source, width, height int) *board {
	b := &board{
		source: source, faults: new(Faults), theme: must(theme.New(lipgloss.NewRenderer(io.Discard), "")),
		invitation: classroom.Invitation{Commands: []string{"ssh -p 2222 YOUR-NAME@127.0.0.1"}, Code: "fold-artifact", Local: true},
	}
	b.Update(tea.WindowSizeMsg{Width: width, Height: height})
	b.Update(source.read())
	return b
}

func (b *board) pressed(keys ...tea.KeyMsg) string {
	for _, key := range keys {
		if _, cmd := b.Update(key); cmd != nil {
			b.Update(cmd())
		}
	}
	return b.View()
}

var tab = tea.KeyMsg{Type: tea.KeyTab}

func TestTheFirstPageCanBeProjected(t *testing.T) {
	b := open(newClass(t), 80, 24)
	must(io.WriteString(b.faults, "learner-02: a fault\n"))
	screen := b.View()
	screentest.Shows(t, screen, "3 seats · 2 connected · 1 stuck", "ssh -p 2222", "fold-artifact", "3 !1", "step 3 · 3 predictions", "2 ████████ ", "1 ████ ")
	if strings.Contains(screen, "learner-0") {
		t.Errorf("someone is named:\n%s", screen)
	}
	screentest.Shows(t, b.pressed(tea.KeyMsg{Type: tea.KeyRight}), "step 4 · 0 predictions")
	screentest.Shows(t, b.pressed(tea.KeyMsg{Type: tea.KeyEsc}), "step 3 · 3 predictions")
	screentest.Shows(t, b.pressed(tab), "learner-02: a fault")
}

func TestTheStuckComeFirstWithTheirCheck(t *testing.T) {
	rows := strings.Split(open(newClass(t), 100, 24).pressed(tab), "\n")
	screentest.Shows(t, rows[2], "learner-03", "step 3", "away", "3 failed checks; wanted: a delegation\uFFFD")
	if strings.Contains(rows[4], "a first try") {
		t.Errorf("one miss counts as stuck: %s", rows[4])
	}
}

func TestANewCodeNeedsAYes(t *testing.T) {
	source := newClass(t)
	b := open(source, 100, 24)
	if screen := b.pressed(tab, tea.KeyMsg{Type: tea.KeyDown}, screentest.Key("r"), screentest.Key("n")); strings.Contains(screen, "is now") {
		t.Errorf("no was taken for yes:\n%s", screen)
	}
	_, rest, _ := strings.Cut(b.pressed(screentest.Key("r"), screentest.Key("y")), "learner-01 is now ")
	code, _, _ := strings.Cut(rest, "\n")
	if newcomer, err := source.Class.CheckCode("learner-01", code); newcomer || err != nil {
		t.Errorf("the code %q does not open the seat: %v", code, err)
	}
}

func TestEveryPageFitsItsWindow(t *testing.T) {
	empty := newClass(t)
	empty.Class = must(class.Host(t.TempDir(), ""))
	defer empty.Class.Close()
	for _, source := range []Source{newClass(t), empty} {
		for _, size := range []theme.Size{{Width: theme.MinWidth, Height: theme.MinHeight}, {Width: 80, Height: 24}, {Width: 200, Height: 60}} {
			b := open(source, size.Width, size.Height)
			for _, key := range []tea.KeyMsg{screentest.Key("q"), screentest.Key("n"), tab, screentest.Key("r")} {
				rows := strings.Split(b.pressed(key), "\n")
				if len(rows) != size.Height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > size.Width }) {
					t.Errorf("after %v a frame does not fit %v:\n%s", key, size, b.View())
				}
			}
		}
	}
}

func TestTheLogSaysOnlyWhatHasChanged(t *testing.T) {
	source := newClass(t)
	first := source.read()
	screentest.Shows(t, strings.Join(changes(snapshot{}, first), "\n"),
		"learner-01 has connected", "learner-01 is on step 3", "learner-03 is stuck on step 3", "step 3 predictions: 2 for")
	source.Present = func() []string { return []string{"learner-01"} }
	if got := changes(first, source.read()); !slices.Equal(got, []string{"learner-02 has left"}) {
		t.Errorf("got %q", got)
	}
}
