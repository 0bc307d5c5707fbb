package chat

import (
	"context"
	"strings"

	"example.com/scopelab/data/wording"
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

// A ModelUser changes to the model of --model, at the address of --base-url.
type ModelUser func(ctx context.Context, model, baseURL string) error

// Typed is the same for a line that holds a model, and perhaps an address.
func (use ModelUser) Typed(ctx context.Context, line string) error {
	model, baseURL, _ := strings.Cut(wording.OneLine(line), " ")
	return use(ctx, model, baseURL)
}

// NewModelForm returns the screen that asks for another model than the current one.
func NewModelForm(t *theme.Theme, current string, use ModelUser) screen.Screen {
	choices := screen.Tab{Title: "choices", Write: func(width int) []string { return t.Markdown(ModelChoices, width) }}
	return screen.NewForm(t, screen.Form{
		Title: "model", Placeholder: "now: " + current, About: choices, Does: "use it", Submit: use.Typed,
	})
}
