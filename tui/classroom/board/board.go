package board

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Faults keeps the last line written to it, for the board to show. It is safe for concurrent use.
type Faults struct{ last atomic.Value }

func (f *Faults) Write(line []byte) (int, error) {
	f.last.Store(strings.TrimSpace(string(line)))
	return len(line), nil
}

// Run shows the board until the instructor ends the class, or ctx ends.
func Run(ctx context.Context, source Source, invitation classroom.Invitation, faults *Faults, t *theme.Theme) error {
	return screen.Show(ctx, &board{source: source, invitation: invitation, faults: faults, theme: t})
}

// board has two pages. It opens on the room's, which names nobody and so can be projected.
type board struct {
	source     Source
	invitation classroom.Invitation
	faults     *Faults
	theme      *theme.Theme
	size       theme.Size
	now        snapshot

	onLearners bool
	// selected is a name, so that the pointer stays with a learner as the list is reordered.
	selected string
	// charted is the id of the step whose predictions are shown. "" follows the room.
	charted string

	// question waits for a yes, which runs confirmed. news stays until the next key.
	question  string
	confirmed tea.Cmd
	news      string
}

type reissuedMsg struct {
	name, code string
	err        error
}

func (b *board) Init() tea.Cmd { return func() tea.Msg { return b.source.read() } }

func (b *board) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.size = theme.Size(msg)
	case snapshot:
		b.now = msg
		return b, tea.Tick(refreshEvery, func(time.Time) tea.Msg { return b.source.read() })
	case reissuedMsg:
		if b.news = "The rejoin code of " + msg.name + " is now " + msg.code; msg.err != nil {
			b.news = msg.err.Error()
		}
	case tea.KeyMsg:
		return b, b.press(msg)
	}
	return b, nil
}

func (b *board) press(msg tea.KeyMsg) tea.Cmd {
	confirmed := b.confirmed
	b.question, b.confirmed, b.news = "", nil, ""
	switch {
	case key.Matches(msg, keys.Quit):
		return tea.Quit
	case confirmed != nil && key.Matches(msg, keys.Yes):
		return confirmed
	case confirmed != nil:
	case key.Matches(msg, keys.Leave):
		b.question, b.confirmed = "Stop the server? Everyone's work is saved, and the same command resumes the class.", tea.Quit
	case key.Matches(msg, keys.Tab):
		b.onLearners = !b.onLearners
	case key.Matches(msg, keys.Theme):
		b.theme.Cycle()
	case b.onLearners:
		b.pressOnLearners(msg)
	case key.Matches(msg, keys.Left):
		b.chart(-1)
	case key.Matches(msg, keys.Right):
		b.chart(1)
	case key.Matches(msg, keys.Back):
		b.charted = ""
	}
	return nil
}

func (b *board) pressOnLearners(msg tea.KeyMsg) {
	if len(b.now.Learners) == 0 {
		return
	}
	name := b.now.Learners[screen.Move(msg, b.cursor(), len(b.now.Learners)-1, b.size.Height/2)].Name
	b.selected = name
	if key.Matches(msg, keys.NewCode) {
		b.question = "Show a new rejoin code for " + name + "? Their old code and their key will stop working."
		b.confirmed = func() tea.Msg {
			code, err := b.source.Class.Reissue(name)
			return reissuedMsg{name: name, code: code, err: err}
		}
	}
}

func (b *board) cursor() int {
	return max(slices.IndexFunc(b.now.Learners, func(s class.Standing) bool { return s.Name == b.selected }), 0)
}

// polls returns the steps that ask for a prediction, and which of them is on view.
func (b *board) polls() (polls []class.StepCount, shown int) {
	busiest := -1
	for _, step := range b.now.Steps {
		if step.Votes != nil {
			polls = append(polls, step)
		}
		if step.Here > busiest {
			busiest, shown = step.Here, max(len(polls)-1, 0)
		}
	}
	if i := slices.IndexFunc(polls, func(s class.StepCount) bool { return s.ID == b.charted }); i >= 0 {
		shown = i
	}
	return polls, shown
}

func (b *board) chart(places int) {
	if polls, shown := b.polls(); shown+places >= 0 && shown+places < len(polls) {
		b.charted = polls[shown+places].ID
	}
}

func (b *board) keys() []key.Binding {
	stop := keys.As(keys.Leave, "stop")
	switch {
	case b.confirmed != nil:
		return []key.Binding{keys.Yes, keys.As(keys.Back, "no")}
	case b.onLearners:
		return []key.Binding{keys.As(keys.Tab, "the room"), keys.As(keys.Up, "choose"), keys.NewCode, keys.Theme, stop}
	}
	follow := keys.As(keys.Back, "follow the room")
	follow.SetEnabled(b.charted != "")
	return []key.Binding{keys.As(keys.Tab, "learners, by name"), keys.As(keys.Left, "other predictions"), follow, keys.Theme, stop}
}
