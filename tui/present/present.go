// Package present is the course on a projector: one key moves through it, a
// beat at a time. [Notes] is the presenter's own screen, for a second terminal.
package present

import (
	"context"
	"errors"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Config says what to present, and with which model.
type Config struct {
	Course *lessons.Course
	Order  talk.Order
	// First is the step to open at.
	First *lessons.Step
	// Models are tried in turn: each later one is a fallback, a key away.
	Models   []bench.Options
	Renderer *lipgloss.Renderer
	Theme    string
	// Cues, if set, is the folder through which the notes screen follows.
	Cues *store.Workspace
	// Predictions, if set, counts a class's predictions for a step, by the text of each option.
	Predictions func(stepID string) (map[string]int, error)
}

// A Talk is the root model of the projector's program.
type Talk struct {
	config Config
	ctx    context.Context
	theme  *theme.Theme
	size   theme.Size
	began  time.Time

	// scenes holds each step that has been played, so that going back shows what the room saw.
	scenes  map[*lessons.Step]*scene
	scene   *scene
	top     int
	problem error

	// cancel stops the work under way, and is nil when there is none.
	cancel     context.CancelFunc
	working    sync.WaitGroup
	typedAhead screen.TypedAhead
	// fallingBack is set while cancelled work winds down, to be redone with the next model.
	fallingBack bool
	// aim is the step that was last asked for.
	aim *lessons.Step

	// hands holds each step's count of predictions, by option.
	hands    map[*lessons.Step][]int
	counting *field.Field

	over       screen.Screen
	afterwards func() tea.Cmd
	aside      *tui.Workbench
	cues       cueWriter
}

// A scene is one step's script, and how far into it the talk has got.
type scene struct {
	script *talk.Script
	beats  []talk.Beat
	at     int
}

func (s *scene) beat() talk.Beat { return s.beats[s.at] }

func (s *scene) step() *lessons.Step { return s.beat().State.Step }

type (
	// playedMsg brings a new or a longer scene.
	playedMsg struct {
		scene scene
		err   error
	}
	asideOpenedMsg struct {
		workbench *tui.Workbench
		err       error
	}
	asideLeftMsg struct{}
	countedMsg   struct {
		step   *lessons.Step
		counts map[string]int
		err    error
	}
)

// New returns a talk to run as a Bubble Tea program, and then to close.
func New(ctx context.Context, config Config) (*Talk, error) {
	t, err := theme.New(config.Renderer, config.Theme)
	if err != nil {
		return nil, err
	}
	return &Talk{
		config: config, ctx: ctx, theme: t, began: time.Now(), cues: cueWriter{folder: config.Cues},
		scenes: map[*lessons.Step]*scene{}, hands: map[*lessons.Step][]int{},
	}, nil
}

// Close ends every conversation, and tells the notes screen that the talk is over.
func (t *Talk) Close() error {
	if t.cancel != nil {
		t.cancel()
	}
	t.working.Wait()
	errs := []error{t.cues.close()}
	if t.aside != nil {
		errs = append(errs, t.aside.Close())
	}
	for _, s := range t.scenes {
		errs = append(errs, s.script.Close())
	}
	return errors.Join(errs...)
}

// Init implements [tea.Model].
func (t *Talk) Init() tea.Cmd { return tea.Batch(t.jump(t.config.First), t.count()) }

// Update implements [tea.Model].
func (t *Talk) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		t.size = theme.Size(msg)
		if t.over != nil {
			return t, t.over.Update(t.size.Body())
		}
	case playedMsg:
		return t, t.played(msg)
	case countedMsg:
		t.counted(msg)
		return t, t.count()
	case asideOpenedMsg:
		return t, t.enterAside(msg)
	case asideLeftMsg:
		return t, t.leaveAside()
	}
	if t.aside != nil {
		_, cmd := t.aside.Update(msg)
		return t, cmd
	}
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return t, t.press(msg)
	case screen.ClosedMsg:
		if t.over != nil {
			t.over = nil
			return t, t.afterwards()
		}
	}
	if t.over != nil {
		return t, t.over.Update(msg)
	}
	return t, nil
}

func (t *Talk) open(s screen.Screen, afterwards func() tea.Cmd) tea.Cmd {
	t.over, t.afterwards = s, afterwards
	return tea.Batch(s.Update(t.size.Body()), s.Init())
}
