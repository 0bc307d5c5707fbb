package editor

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/offline/builder"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

var buildKey = keys.Bind("ctrl+r", "settle line", "ctrl+r")

// build opens the builder on the cursor's line. Leaving it at any question changes nothing.
func (e *Editor) build() tea.Cmd {
	b, err := builder.New(e.vocabulary, e.Text(), e.field.Line())
	if e.problem = err; err != nil {
		return nil
	}
	return e.ask(b)
}

func (e *Editor) ask(b *builder.Builder) tea.Cmd {
	const longest = 60
	title := "a new rule"
	if b.Words() != "" {
		title = "in place of “" + wording.Shorten(b.Words(), longest) + "”"
	}
	q, more := b.Question()
	switch {
	case !more:
		return e.rewrite(b)
	case q.Choices != nil:
		return e.Push(screen.NewMenu(e.theme, title, q.Prompt, q.Choices, func(option int) tea.Cmd {
			e.problem = b.Answer(q.Choices[option])
			return e.ask(b)
		}), nil)
	}
	answered := false
	form := screen.Form{
		Title: q.Prompt, Does: "go on",
		About: screen.Tab{Title: title, Write: func(width int) []string {
			return theme.Wrap(e.theme.Faint, "Type the answer. Esc leaves the file as it is.", width)
		}},
		Submit: func(_ context.Context, text string) error {
			err := b.Answer(text)
			answered = err == nil
			return err
		},
	}
	return e.Push(screen.NewForm(e.theme, form), func() tea.Cmd {
		if !answered {
			return nil
		}
		return e.ask(b)
	})
}

func (e *Editor) rewrite(b *builder.Builder) tea.Cmd {
	text, line := b.Rewrite()
	if e.problem = e.field.SetText(text); e.problem != nil {
		return nil
	}
	e.field.GoUpTo(line)
	return e.changed()
}
