package chat

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// OfflineNote says, in Markdown, what the default model is.
const OfflineNote = "The **offline model** is no language model. It reads an agent's instructions literally, " +
	"does the same every time, and shows any line that it could not follow. Nothing leaves this machine."

// NewHelp lists the keys that work on a screen, under a heading, and those that open other screens.
func NewHelp(t *theme.Theme, heading string, here, screens []key.Binding) screen.Screen {
	const column = 36
	list := func(heading string, bindings []key.Binding) []string {
		var rows [][]string
		for _, binding := range bindings {
			rows = append(rows, []string{t.Accent.Render(binding.Help().Key), binding.Help().Desc})
		}
		return append([]string{t.Title(heading)}, t.Table(nil, rows, column)...)
	}
	return screen.NewDocument(t, screen.Tab{Title: "help", Write: func(width int) []string {
		left, right := list(heading, here), list("Screens", screens)
		rows := theme.Paragraphs(left, right)
		if width >= 2*column {
			both := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), "   ", strings.Join(right, "\n"))
			rows = strings.Split(both, "\n")
		}
		return theme.Paragraphs(rows, t.Markdown(OfflineNote, width))
	}})
}
