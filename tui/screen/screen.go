// Package screen says what the workbench asks of a screen that it opens over
// the lesson, and holds the small parts that such screens share.
package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// A Screen fills the window between the header and the key hints.
type Screen interface {
	// Init starts whatever the screen must load.
	Init() tea.Cmd
	// Update gets a theme.Size before anything else and after each resize, then
	// every key but ctrl+c, and the messages of the screen's own commands.
	Update(msg tea.Msg) tea.Cmd
	// View returns exactly as many rows as the last theme.Size has.
	View() []string
	// Keys returns the hints for the last line. The last of them is always shown.
	Keys() []key.Binding
}

// TypedAhead holds the keys that reach a screen before it has loaded.
type TypedAhead []tea.KeyMsg

// Play hands each key to press, and forgets them.
func (t *TypedAhead) Play(press func(tea.KeyMsg) tea.Cmd) tea.Cmd {
	waiting := *t
	*t = nil // Playing one key may hold the next back again.
	var cmd tea.Cmd
	for _, key := range waiting {
		cmd = tea.Batch(cmd, press(key))
	}
	return cmd
}

// ClosedMsg says that the top screen has finished.
type ClosedMsg struct{}

// Close is the command with which a screen finishes.
func Close() tea.Msg { return ClosedMsg{} }

// Presses parts keys that were typed so fast that they came as one.
func Presses(msg tea.KeyMsg) []tea.KeyMsg {
	if msg.Type != tea.KeyRunes || msg.Paste || msg.Alt {
		return []tea.KeyMsg{msg}
	}
	each := make([]tea.KeyMsg, len(msg.Runes))
	for i, r := range msg.Runes {
		each[i] = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
	}
	return each
}
