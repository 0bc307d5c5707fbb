// Package tui is the workbench: a small root model, the lesson screen, and the
// screens that open over it. Every rule of a lesson is in package lessons.
package tui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/keys"
	_ "example.com/scopelab/tui/noquery" // No wait on a terminal that ignores colour queries.
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Config says whose workbench it is, and on which terminal.
type Config struct {
	Course    *lessons.Course
	Workspace *store.Workspace
	Options   bench.Options
	Renderer  *lipgloss.Renderer
	// Step and Theme default to where the learner left off.
	Step, Theme string
	// Hosted is for a learner on someone else's machine: no shell, no editor process and no choice of model.
	Hosted bool
	// Leave, if set, is run in place of quitting, for a workbench inside another program.
	Leave tea.Cmd
}

// A Workbench is the root model of the program.
type Workbench struct {
	theme  *theme.Theme
	size   theme.Size
	lesson *lesson
	// over holds the screens that are open over the lesson, topmost last.
	over []screen.Screen
	stop context.CancelFunc
	// frame is the last one drawn at this size.
	frame string
}

// Open returns a workbench to run as a Bubble Tea program, and then to close.
func Open(ctx context.Context, config Config) (*Workbench, error) {
	ctx, stop := context.WithCancel(ctx)
	jobs := newJobs(ctx)
	config.Options.Approve = jobs.approve
	config.Options.NoShell = config.Options.NoShell || config.Hosted
	tutor, err := lessons.NewTutor(ctx, config.Course, config.Workspace, config.Options, config.Step)
	if err != nil {
		stop()
		return nil, err
	}
	state := tutor.State()
	t, err := theme.New(config.Renderer, cmp.Or(config.Theme, state.Progress.Theme))
	if err != nil {
		stop()
		return nil, errors.Join(err, tutor.Close())
	}
	return &Workbench{theme: t, lesson: newLesson(t, tutor, jobs, state, config), stop: stop}, nil
}

// Close saves whatever is unsaved. Call it once the program has stopped.
// If some of the learner's text cannot be saved, the error holds that text.
func (w *Workbench) Close() error {
	w.stop()
	w.lesson.jobs.wait()
	var err error
	texts := map[string]string{}
	for path, e := range w.lesson.editors {
		if failed := e.Keep(); failed != nil {
			err, texts[path] = failed, e.Text()
		}
	}
	err = errors.Join(err, w.lesson.tutor.Close())
	for id, text := range w.lesson.tutor.UnsavedDrafts() {
		texts[lessons.AnswerFile(id)] = text
	}
	if len(texts) > 0 {
		return &unsavedError{cause: err, texts: texts}
	}
	return err
}

// Init implements [tea.Model].
func (w *Workbench) Init() tea.Cmd { return w.lesson.Init() }

// Update implements [tea.Model].
func (w *Workbench) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := w.route(msg)
	// Keys typed ahead of a quick job are played once it is over, so that they act on what it led to.
	for {
		typed, waiting := w.lesson.jobs.nextTypedAhead()
		if !waiting {
			return w, cmd
		}
		cmd = tea.Batch(cmd, w.route(typed))
	}
}

func (w *Workbench) route(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		// A serial line, or a container's terminal, may not know its size.
		w.size = theme.Size{Width: cmp.Or(msg.Width, 80), Height: cmp.Or(msg.Height, 24)}
		w.frame = ""
		return w.tellAll(w.size.Body())
	case tea.KeyMsg:
		return w.press(msg)
	case screen.ClosedMsg:
		if len(w.over) == 0 {
			return nil
		}
		// Delete also lets go of the screen, and a text area is half a megabyte.
		if w.over = slices.Delete(w.over, len(w.over)-1, len(w.over)); len(w.over) == 0 {
			return w.lesson.uncovered()
		}
		return nil
	}
	return w.opening(w.tellAll(msg))
}

func (w *Workbench) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keys.Quit):
		return tea.Quit
	case w.size.TooSmall() != "" && w.size != theme.Size{}, w.lesson.jobs.holdBack(msg):
		return nil
	case len(msg.Runes) <= screen.LongestBurst && len(screen.Presses(msg)) > 1:
		// Over a slow link, a few quick keys arrive as one.
		var cmd tea.Cmd
		for _, each := range screen.Presses(msg) {
			cmd = tea.Batch(cmd, w.press(each))
		}
		return cmd
	}
	return w.opening(w.top().Update(msg))
}

// opening opens the screen that the lesson has asked for, at once, so that the very next key reaches it.
func (w *Workbench) opening(cmd tea.Cmd) tea.Cmd {
	if s := w.lesson.takeOpened(); s != nil {
		return tea.Batch(cmd, w.open(s))
	}
	return cmd
}

func (w *Workbench) open(s screen.Screen) tea.Cmd {
	w.over = append(w.over, s)
	return tea.Batch(s.Update(w.size.Body()), s.Init())
}

func (w *Workbench) tellAll(msg tea.Msg) tea.Cmd {
	cmd := w.lesson.Update(msg)
	for _, s := range w.over {
		cmd = tea.Batch(cmd, s.Update(msg))
	}
	return cmd
}

func (w *Workbench) top() screen.Screen {
	if len(w.over) > 0 {
		return w.over[len(w.over)-1]
	}
	return w.lesson
}

// View implements [tea.Model].
func (w *Workbench) View() string {
	// A frame drawn during a quick job would be replaced before it could be seen, and most keys start one.
	if jobs := w.lesson.jobs; w.frame == "" || !jobs.quick || jobs.slow {
		w.frame = w.draw()
	}
	return w.frame
}

func (w *Workbench) draw() string {
	if w.size == (theme.Size{}) {
		return ""
	}
	if message := w.size.TooSmall(); message != "" {
		return message
	}
	top := w.top()
	return header(w.theme, w.lesson.tutor.Course(), w.lesson.state, w.size.Width) + "\n" +
		strings.Join(top.View(), "\n") + "\n" + w.theme.Keys(top.Keys(), w.size.Width)
}
