package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
)

// Move returns where the arrow and page keys take a position that may lie from
// 0 to last: the top line of a pane, or the cursor of a list.
func Move(msg tea.KeyMsg, position, last, page int) int {
	switch {
	case key.Matches(msg, keys.Up):
		position--
	case key.Matches(msg, keys.Down):
		position++
	case key.Matches(msg, keys.PageUp):
		position -= page
	case key.Matches(msg, keys.PageDown):
		position += page
	}
	return max(min(position, last), 0)
}

// Follow returns the top line at which a pane of some height has a line in its middle.
func Follow(line, height int) int { return max(line-height/2, 0) }
