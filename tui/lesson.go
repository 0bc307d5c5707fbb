package tui

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/editor"
	"example.com/scopelab/tui/exhibit"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/lanes"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// wideFrom is the width from which the lesson and both lanes fit side by side.
const wideFrom = 120

// lesson is the main screen: the step's page, and beside it the bench or an exhibit.
type lesson struct {
	theme  *theme.Theme
	tutor  *lessons.Tutor
	jobs   *jobs
	hosted bool
	size   theme.Size
	state  lessons.State

	// top is the first line of the page on view, and cursor the option under the pointer.
	top, cursor int
	// onBench gives the scroll keys to the right-hand side, and in a narrow window shows the lanes in place of the page.
	onBench bool
	// strayed shows the lanes in place of the exhibit, after a prompt of the learner's own.
	strayed    bool
	lanes      lanes.View
	exhibitTop int

	prompt   *field.Field
	typing   bool
	approval *approval
	problem  error
	// warned is set once the learner has been told that a screen is a spoiler.
	warned bool
	// leave is what the quit key does.
	leave tea.Cmd

	// editors holds the last editor of each file, since one may have text that it could not save.
	editors map[string]*editor.Editor
	// opened is a screen for the root model to open, and afterwards is the job to run once it has closed.
	opened     screen.Screen
	afterwards func(context.Context) error
	// watching is set while a command waits for a file to be edited elsewhere.
	watching bool
}

type editedElsewhereMsg struct{}

func newLesson(t *theme.Theme, tutor *lessons.Tutor, jobs *jobs, state lessons.State, config Config) *lesson {
	prompt := field.New(t, store.MaxTyped, false)
	prompt.Placeholder("Ask the main agent for something, or try /help")
	return &lesson{theme: t, tutor: tutor, jobs: jobs, hosted: config.Hosted, leave: config.Leave, state: state, prompt: prompt,
		editors: map[string]*editor.Editor{}, size: theme.Size{Width: theme.MinWidth, Height: theme.MinHeight}}
}

func (l *lesson) Init() tea.Cmd { return l.watch() }

func (l *lesson) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		l.size = msg
		l.prompt.Resize(theme.Size{Width: msg.Inside().Width, Height: promptRows})
	case tea.KeyMsg:
		return l.press(msg)
	case jobSlowMsg:
		l.jobs.slow = true
		return l.jobs.listen
	case eventMsg:
		l.show(run.Event(msg))
		return l.jobs.listen
	case approvalAskedMsg:
		l.jobs.interrupt()
		l.approval = newApproval(msg)
		return l.jobs.listen
	case jobEndedMsg:
		l.finish(msg)
		return l.watch()
	case editor.OutsideClosedMsg:
		l.problem = msg.Err
	case editedElsewhereMsg:
		l.watching = false
		if !l.jobs.busy() && l.afterwards == nil {
			return l.do(l.tutor.Edited)
		}
	}
	return nil
}

// do runs a job that asks no model.
func (l *lesson) do(work func(context.Context) error) tea.Cmd {
	return l.jobs.start(l.tutor, true, func(ctx context.Context, _ func(run.Event)) error { return work(ctx) })
}

// ask runs a job that may ask the model, and so take a while.
func (l *lesson) ask(work job) tea.Cmd {
	l.lanes.Back = 0
	return l.jobs.start(l.tutor, l.state.Options.Offline(), work)
}

func (l *lesson) watch() tea.Cmd {
	if l.hosted || l.watching {
		return nil
	}
	l.watching = true
	return func() tea.Msg {
		if l.tutor.AwaitEdit(l.jobs.ctx) {
			return editedElsewhereMsg{}
		}
		return nil
	}
}

// show adds a live run's event to the lanes.
func (l *lesson) show(e run.Event) {
	if e.Kind == run.Prompted || l.lanes.Running == nil {
		l.lanes.Running, l.lanes.Typing, l.onBench = &run.Turn{}, map[string]string{}, true
	}
	l.lanes.Running.Add(e)
	if e.Kind == run.Typing {
		l.lanes.Typing[e.Context] += e.Text
	} else {
		delete(l.lanes.Typing, e.Context)
	}
}

// finish takes in the outcome of a job, and turns the view to what has changed.
func (l *lesson) finish(msg jobEndedMsg) {
	l.jobs.ended()
	before := l.state
	l.state, l.problem, l.approval = msg.state, msg.err, nil
	if errors.Is(msg.err, context.Canceled) {
		l.problem = errors.New("stopped; nothing was counted against you")
	}
	l.lanes.Turns, l.lanes.Running, l.lanes.Typing = l.state.Turns, nil, nil

	moved := l.state.Step != before.Step || l.state.Phase != before.Phase || l.state.Task != before.Task
	if l.state.Step != before.Step || l.state.Phase == lessons.Predicting && moved {
		l.top = 0
	}
	if moved {
		l.cursor = 0
	}
	if l.state.Exhibit.Kind != before.Exhibit.Kind || l.state.Exhibit.Text != before.Exhibit.Text {
		l.exhibitTop = exhibit.Opening(l.theme, before, l.state, l.benchSize().Inside())
	}
	// The run that sets a step up is background, and not a result to look at.
	l.onBench = l.state.Sent != before.Sent && (before.Phase != lessons.SettingUp || l.strayed)
	l.strayed = l.strayed && l.onBench
	l.skipPickedOptions()
	if l.state.Step == before.Step {
		l.revealFocus()
	}
}
