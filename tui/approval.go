package tui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// An approval is a run's question to the learner. The run waits until it is answered.
type approval struct {
	approvalAskedMsg
	choices []choice
	cursor  int
	top     int
}

type choice struct {
	text   string
	answer bench.Answer
}

func newApproval(asked approvalAskedMsg) *approval {
	if asked.question.Server != "" {
		// It is our own server, and the course cannot go on without it.
		return &approval{approvalAskedMsg: asked, choices: []choice{{"Yes, use this server", bench.Once}, {"No, go on without it", bench.No}}}
	}
	// No comes first, since people here are used to pressing Enter without a second look.
	return &approval{approvalAskedMsg: asked, choices: []choice{
		{"No", bench.No}, {"Yes, this once", bench.Once}, {"Yes, and do not ask again this session", bench.Always},
	}}
}

// press takes a key, and reports whether the question is now answered.
func (a *approval) press(msg tea.KeyMsg) bool {
	switch {
	case key.Matches(msg, keys.Back):
		a.reply <- bench.No
	case key.Matches(msg, keys.Enter):
		a.reply <- a.choices[a.cursor].answer
	case key.Matches(msg, keys.Option) && int(msg.Runes[0]-'1') < len(a.choices):
		a.reply <- a.choices[msg.Runes[0]-'1'].answer
	case key.Matches(msg, keys.PageUp, keys.PageDown):
		a.top = screen.Move(msg, a.top, len(a.question.Question), 3)
		return false
	default:
		a.cursor = screen.Move(msg, a.cursor, len(a.choices)-1, 1)
		return false
	}
	return true
}

// view draws the question in as few rows of size as it needs. A long one scrolls, so that no part of a command is out of reach.
func (a *approval) view(t *theme.Theme, size theme.Size) []string {
	var choices []string
	for i, c := range a.choices {
		row := t.Faint.Render(fmt.Sprintf("  %d ", i+1)) + t.Text.Render(c.text)
		if i == a.cursor {
			row = t.Accent.Render(fmt.Sprintf(" %s%d %s", theme.Pointer, i+1, c.text))
		}
		choices = append(choices, row)
	}
	lines := theme.Wrap(t.Text, a.question.Question, size.Inside().Width)
	title := "approval needed"
	if room := size.Height - len(choices); len(lines)+2 > room {
		size.Height, title = room, title+" · pgdn shows the rest"
	} else {
		size.Height = len(lines) + 2
	}
	return slices.Concat(t.Pane(theme.Pane{Title: t.Warn.Render(title), Lines: lines, Top: a.top}, size), choices)
}
