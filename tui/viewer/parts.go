package viewer

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
)

// twoParts is how far the reading of a screen with two parts has got.
type twoParts struct {
	part   int
	pagers [2]pager
}

// turn takes a key for the part that has these boxes. Enter reads on, then turns to the next part if there is one, and then closes.
func (p *twoParts) turn(msg tea.KeyMsg, hasNext func() bool, boxes ...box) tea.Cmd {
	switch {
	case p.pagers[p.part].scroll(msg, boxes...):
	case key.Matches(msg, keys.Enter) && !hasNext():
		return screen.Close
	case key.Matches(msg, keys.Enter, keys.Tab):
		p.part = around(p.part, 1, len(p.pagers))
	}
	return nil
}

// enterDoes is the hint for [twoParts.turn], given the words for going to the next part.
func (p *twoParts) enterDoes(next string, hasNext func() bool, boxes ...box) string {
	switch {
	case p.pagers[p.part].hasMore(boxes...):
		return readingOn
	case hasNext():
		return next
	default:
		return closing
	}
}
