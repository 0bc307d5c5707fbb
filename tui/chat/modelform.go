package chat

import (
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// ModelChoices lists, in Markdown, the ways to name a model.
const ModelChoices = "Type a model. The conversation starts afresh, and your progress stays.\n\n" +
	"- `offline` reads instructions literally, and sends nothing anywhere\n" +
	"- `anthropic:NAME` and `openai:NAME` send your text to that provider, " +
	"with the key in `ANTHROPIC_API_KEY` or `OPENAI_API_KEY`\n" +
	"- `ollama:NAME` runs on this machine\n" +
	"- `openai:NAME URL` uses any compatible server\n" +
	"- `replay:FILE` plays back what `--record FILE` kept\n" +
	"- `claude-code` drives your own `claude`, with your own account"

// modelForm changes the model.
type modelForm struct {
	screen.Base
	theme   *theme.Theme
	use     func(ctx context.Context, model, baseURL string) error
	field   *field.Field
	problem error
}

type modelTriedMsg struct{ err error }

// NewModelForm returns the screen that asks for another model than the current one, and has a job use it.
func NewModelForm(t *theme.Theme, current string, use func(context.Context, string, string) error) screen.Screen {
	f := &modelForm{theme: t, use: use, field: field.New(t, 4<<10, false)}
	f.field.Placeholder("now: " + plain.Line(current))
	return f
}

func (f *modelForm) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		f.field.Resize(theme.Size{Width: msg.Inside().Width, Height: 1})
	case modelTriedMsg:
		if f.problem = msg.err; msg.err == nil {
			return f.Pop()
		}
	case tea.KeyMsg:
		model, baseURL, _ := strings.Cut(wording.OneLine(f.field.Text()), " ")
		switch {
		case key.Matches(msg, keys.Back), key.Matches(msg, keys.Enter) && model == "":
			return f.Pop()
		case key.Matches(msg, keys.Enter):
			return f.StartQuick(func(ctx context.Context) tea.Msg { return modelTriedMsg{f.use(ctx, model, baseURL)} })
		}
		f.problem = f.field.Type(msg)
	}
	return nil
}

func (f *modelForm) View() []string {
	t, width := f.theme, f.Size.Inside().Width
	lines := t.Markdown(ModelChoices, width)
	if f.problem != nil {
		lines = slices.Concat(t.Problem(f.problem, width), []string{""}, lines)
	}
	upper, lower := f.Size.Stack(3)
	return slices.Concat(
		t.Pane(theme.Pane{Title: t.Accent.Render("model"), Lines: f.field.View()}, upper),
		t.Pane(theme.Pane{Title: t.Bold.Render("choices"), Lines: lines}, lower))
}

func (f *modelForm) Keys() []key.Binding {
	return []key.Binding{keys.As(keys.Enter, "use it"), keys.Back}
}
