package chat

import (
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/tui/theme"
)

// Header is the top line of a screen with a chat: the program's name, some styled news, and which model is running.
func Header(t *theme.Theme, news, model string, options bench.Options, width int) string {
	left := " " + t.Accent.Bold(true).Render("scopelab") + "  " + news
	if options.Offline() {
		return theme.Ends(left, theme.Line(t.Faint, model)+" ", width)
	}
	// Where the text goes matters more than the news does.
	model = theme.Line(t.Warn, model) + " "
	return theme.Ends(ansi.Truncate(left, max(width-ansi.StringWidth(model)-2, 10), "…"), model, width)
}
