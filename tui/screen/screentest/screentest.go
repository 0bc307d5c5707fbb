// Package screentest holds what the tests of several screens share.
package screentest

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// Key returns the message for a key that Bubble Tea calls by that name, such as "pgdown", or else for typing that text.
func Key(name string) tea.KeyMsg {
	for kind := tea.KeyF20; kind <= tea.KeyBackspace; kind++ {
		if kind != tea.KeyRunes && kind != tea.KeySpace && kind.String() == name {
			return tea.KeyMsg{Type: kind}
		}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Shows fails the test unless a frame has each of some texts.
func Shows(t testing.TB, frame string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(frame, text) {
			t.Errorf("no %q in:\n%s", text, frame)
		}
	}
}
