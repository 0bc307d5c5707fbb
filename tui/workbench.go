// Package tui opens the workbench. Each screen is a package below it, and every rule of a lesson is in package lessons.
package tui

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/chat"
	"example.com/scopelab/tui/lesson"
	"example.com/scopelab/tui/lines"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/steer"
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
	// Directions, if set, brings the instructor's.
	Directions <-chan steer.Direction
}

func (c Config) newTutor(ctx context.Context) (*lessons.Tutor, error) {
	if c.Hosted {
		c.Options.NoShell, c.Options.Shared = true, true
	}
	return lessons.NewTutor(ctx, c.Course, c.Workspace, c.Options, c.Step)
}

// A Workbench is the root model of the program.
type Workbench struct {
	*screen.Stack
	// lesson is nil in a user's own project.
	lesson *lesson.Screen
	// finish saves and closes what the bottom screen works with.
	finish func() error
}

// Run shows the workbench on this process's terminal until the learner quits or ctx ends.
func Run(ctx context.Context, config Config) error { return show(ctx, config, Open) }

func show(ctx context.Context, config Config, open func(context.Context, Config) (*Workbench, error)) error {
	config.Renderer = lipgloss.NewRenderer(os.Stdout)
	workbench, err := open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(screen.Show(ctx, workbench), rescue(workbench.Close()))
}

// RunPlain is [Run] in lines of text, on any input and output. It uses no renderer or theme.
// It returns once the learner quits or ctx ends, even if a read of in is still blocked.
func RunPlain(ctx context.Context, config Config, in io.Reader, out io.Writer) error {
	session := lines.New(lines.Config{In: in, Out: out, Hosted: config.Hosted, Directions: config.Directions})
	config.Options.Approve = session.Approve
	tutor, err := config.newTutor(ctx)
	if err != nil {
		return err
	}
	unsaved, err := session.Run(ctx, tutor)
	if err = closeTutor(tutor, unsaved, err); config.Hosted {
		return err
	}
	return rescue(err)
}

// Open returns a workbench to run as a Bubble Tea program, and then to close.
func Open(ctx context.Context, config Config) (*Workbench, error) {
	w := &Workbench{}
	config.Options.Approve = func(ctx context.Context, question bench.Approval) bench.Answer {
		return chat.Approve(ctx, &w.lesson.Base, question)
	}
	tutor, err := config.newTutor(ctx)
	if err != nil {
		return nil, err
	}
	state := tutor.State()
	t, err := theme.New(config.Renderer, cmp.Or(config.Theme, state.Progress.Theme))
	if err != nil {
		return nil, errors.Join(err, tutor.Close())
	}
	ctx, stop := context.WithCancel(ctx)
	w.lesson = lesson.New(ctx, lesson.Config{
		Theme: t, Tutor: tutor, Hosted: config.Hosted, Leave: config.Leave, Directions: config.Directions,
	}, state)
	w.Stack = screen.NewStack(ctx, t, w.lesson.Header, w.lesson)
	w.finish = func() error {
		stop()
		unsaved, err := w.lesson.SaveEdits()
		return closeTutor(tutor, unsaved, err)
	}
	return w, nil
}

// Close saves whatever is unsaved. Call it once the program has stopped.
// If some of the learner's text cannot be saved, the error holds that text.
func (w *Workbench) Close() error {
	w.Stack.Close()
	return w.finish()
}

// closeTutor adds the tutor's unsaved answers to the files that could not be saved, and why.
func closeTutor(tutor *lessons.Tutor, unsaved map[string]string, err error) error {
	err = errors.Join(err, tutor.Close())
	for id, text := range tutor.UnsavedDrafts() {
		unsaved[lessons.AnswerFile(id)] = text
	}
	return withUnsaved(err, unsaved)
}
