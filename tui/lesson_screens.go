package tui

import (
	"context"
	"errors"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/coursemap"
	"example.com/scopelab/tui/editor"
	"example.com/scopelab/tui/exhibit"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
)

var (
	errHosted      = errors.New("that is not available on a class server")
	errEditUnsaved = errors.New("your edit is not saved; it waits in the editor, and quitting tries again")
	errSpoiler     = errors.New("that screen gives away a later step; press the key again to see it now")
)

// pressForScreen handles the keys that open another screen.
func (l *lesson) pressForScreen(msg tea.KeyMsg) tea.Cmd {
	switch {
	case l.hosted && key.Matches(msg, keys.Outside, keys.Model):
		l.problem = errHosted
	case len(l.state.Covered) > 0 && key.Matches(msg, keys.Diff, keys.Gaps) && !l.warned:
		l.warned, l.problem = true, errSpoiler
	case key.Matches(msg, keys.Edit):
		return l.openEditor(l.state.Editable)
	case key.Matches(msg, keys.Outside):
		return editor.Outside(l.tutor.Workspace(), l.state.Editable)
	case key.Matches(msg, keys.Answers):
		return l.openAnswers("")
	case key.Matches(msg, keys.Map):
		return l.openMap()
	case key.Matches(msg, keys.Model):
		return l.open(newModelForm(l.jobs.ctx, l.theme, l.tutor, l.state), nil)
	case key.Matches(msg, keys.Slide):
		return l.open(l.screenFor(lessons.SlideScreen), nil)
	case key.Matches(msg, keys.Scores):
		return l.open(l.screenFor(lessons.ScoresScreen), nil)
	case key.Matches(msg, keys.Gaps):
		return l.open(l.screenFor(lessons.GapsScreen), nil)
	case key.Matches(msg, keys.Diff):
		return l.open(l.screenFor(lessons.DiffScreen), nil)
	case key.Matches(msg, keys.Fields):
		return l.open(newPager(l.theme, tab{"frontmatter fields", func(width int) []string { return exhibit.Fields(l.theme, width) }}), nil)
	case key.Matches(msg, keys.Contexts):
		return l.open(newContexts(l.theme, l.state.Turns), nil)
	case key.Matches(msg, keys.Help):
		return l.open(newHelp(l.theme, l.hosted), nil)
	}
	return nil
}

func (l *lesson) screenFor(name lessons.Screen) screen.Screen {
	return exhibit.Screen(l.jobs.ctx, l.theme, l.tutor.Workspace(), l.state, name)
}

func (l *lesson) openEditor(path string) tea.Cmd {
	e := l.editors[path]
	if e == nil || !e.Unsaved() {
		e = editor.New(l.theme, l.tutor.Workspace(), path)
		e.AtFrontmatter = l.state.Task != nil && l.state.Task.ChangesFrontmatter()
		l.editors[path] = e
	}
	return l.open(e, func(ctx context.Context) error {
		if e.Unsaved() {
			return errEditUnsaved
		}
		return l.tutor.Edited(ctx)
	})
}

func (l *lesson) openAnswers(questionID string) tea.Cmd {
	return l.open(newAnswerForm(l.theme, l.tutor, questionID), nil)
}

func (l *lesson) openMap() tea.Cmd {
	m := coursemap.New(l.theme, l.tutor.Course(), l.state)
	return l.open(m, func(ctx context.Context) error {
		if m.Chosen == nil {
			return nil
		}
		return l.tutor.Enter(ctx, m.Chosen)
	})
}

// open asks the root model for a screen. The job, if any, runs once that screen has closed.
func (l *lesson) open(s screen.Screen, afterwards func(context.Context) error) tea.Cmd {
	if afterwards == nil {
		afterwards = func(context.Context) error { return nil }
	}
	l.opened, l.afterwards = s, afterwards
	return nil
}

func (l *lesson) takeOpened() screen.Screen {
	s := l.opened
	l.opened = nil
	return s
}

// uncovered brings the lesson up to date with whatever was done on the screens over it.
func (l *lesson) uncovered() tea.Cmd {
	afterwards := l.afterwards
	l.afterwards = nil
	return l.do(afterwards)
}
