package tui

import (
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

const modelChoices = "Type a model. The conversation starts afresh, and your progress stays.\n\n" +
	"- `offline` reads instructions literally, and sends nothing anywhere\n" +
	"- `anthropic:NAME` and `openai:NAME` send your text to that provider, with the key in `ANTHROPIC_API_KEY` or `OPENAI_API_KEY`\n" +
	"- `ollama:NAME` runs on this machine\n" +
	"- `openai:NAME URL` uses any compatible server\n" +
	"- `replay:FILE` plays back what `--record FILE` kept\n" +
	"- `claude-code` drives your own `claude`, with your own account"

// modelForm changes the model.
type modelForm struct {
	ctx     context.Context
	theme   *theme.Theme
	tutor   *lessons.Tutor
	size    theme.Size
	field   *field.Field
	problem error
}

type modelRefusedMsg struct{ err error }

func newModelForm(ctx context.Context, t *theme.Theme, tutor *lessons.Tutor, state lessons.State) *modelForm {
	f := &modelForm{ctx: ctx, theme: t, tutor: tutor, field: field.New(t, 4<<10, false)}
	f.field.Placeholder("now: " + state.Model)
	return f
}

func (f *modelForm) Init() tea.Cmd { return nil }

func (f *modelForm) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		f.size = msg
		f.field.Resize(theme.Size{Width: msg.Inside().Width, Height: 1})
	case modelRefusedMsg:
		f.problem = msg.err
	case tea.KeyMsg:
		model, baseURL, _ := strings.Cut(wording.OneLine(f.field.Text()), " ")
		switch {
		case key.Matches(msg, keys.Back), key.Matches(msg, keys.Enter) && model == "":
			return screen.Close
		case key.Matches(msg, keys.Enter):
			return func() tea.Msg {
				if err := f.tutor.UseModel(f.ctx, model, baseURL); err != nil {
					return modelRefusedMsg{err}
				}
				return screen.Close()
			}
		}
		f.problem = f.field.Type(msg)
	}
	return nil
}

func (f *modelForm) View() []string {
	t, width := f.theme, f.size.Inside().Width
	lines := t.Markdown(modelChoices, width)
	if f.problem != nil {
		lines = slices.Concat(t.Problem(f.problem, width), []string{""}, lines)
	}
	return slices.Concat(
		t.Pane(theme.Pane{Title: t.Accent.Render("model"), Lines: f.field.View()}, theme.Size{Width: f.size.Width, Height: 3}),
		t.Pane(theme.Pane{Title: t.Bold.Render("choices"), Lines: lines}, f.size.Less(3)))
}

func (f *modelForm) Keys() []key.Binding {
	return []key.Binding{keys.As(keys.Enter, "use it"), keys.Back}
}
