package tui

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/theme"
)

func newHelp(t *theme.Theme, hosted bool) *pager {
	const column = 36
	lesson := []key.Binding{
		keys.As(keys.Enter, "do the next thing"), keys.As(keys.Type, "type your own prompt"), keys.Hint, keys.Option,
		keys.Tab, keys.Up, keys.PageUp, keys.Next, keys.Previous, keys.Again, keys.As(keys.Theme, "dark, light or contrast"),
		keys.As(keys.Leave, "quit; all is saved"),
	}
	screens := []key.Binding{
		keys.As(keys.Map, "map of the course"), keys.Edit, keys.As(keys.Slide, "slide viewer"), keys.Scores,
		keys.As(keys.Diff, "diff of two versions"), keys.As(keys.Gaps, "where your agent fails"), keys.Contexts, keys.Fields, keys.Answers,
	}
	if !hosted {
		screens = append(screens, keys.Outside, keys.Model)
	}
	list := func(heading string, bindings []key.Binding) []string {
		rows := []string{theme.Fit(t.Bold.Render(heading), column)}
		for _, binding := range bindings {
			rows = append(rows, theme.Fit(theme.Fit(t.Accent.Render(binding.Help().Key), 10)+t.Text.Render(binding.Help().Desc), column))
		}
		return rows
	}
	return newPager(t, tab{"help", func(width int) []string {
		left, right := list("In a lesson", lesson), list("Screens", screens)
		rows := slices.Concat(left, []string{""}, right)
		if width >= 2*column {
			rows = theme.Beside(left, right)
		}
		return slices.Concat(rows, []string{""}, t.Markdown(offlineNote, width))
	}})
}

const offlineNote = "The **offline model** is no language model. It reads an agent's instructions literally, " +
	"does the same every time, and shows any line that it could not read. Nothing leaves this machine."
