package viewer

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// readingWidth keeps sentences short enough to follow in a wide window.
const readingWidth = 100

// A box is a pane whose size is settled.
type box struct {
	title string // untrusted
	lines []string
	size  theme.Size
}

func (b box) draw(t *theme.Theme, top int) []string {
	return t.Pane(theme.Pane{Title: t.Bold.Render(plain.Line(b.title)), Lines: b.lines, Top: top}, b.size)
}

// A pager is how far some boxes of one height, side by side, are scrolled.
type pager struct{ top int }

func lastTop(boxes []box) (last int) {
	for _, b := range boxes {
		last = max(last, len(b.lines)-b.size.Inside().Height)
	}
	return last
}

func (p *pager) draw(t *theme.Theme, boxes ...box) []string {
	panes := make([][]string, len(boxes))
	for i, b := range boxes {
		panes[i] = b.draw(t, p.top)
	}
	return theme.Beside(panes...)
}

func (p *pager) hasMore(boxes ...box) bool { return p.top < lastTop(boxes) }

// scroll moves by a key, and reports whether it was used up. Enter turns the page while there is one.
func (p *pager) scroll(msg tea.KeyMsg, boxes ...box) bool {
	page, last := max(boxes[0].size.Inside().Height-1, 1), lastTop(boxes)
	if key.Matches(msg, keys.Enter) && p.top < last {
		p.top = min(p.top+page, last)
		return true
	}
	p.top = screen.Move(msg, min(p.top, last), last, page)
	return false
}

// readingOn is Enter's hint while a pager has more.
const readingOn = "read on"

// paragraphs joins blocks of lines, with a blank line between those that have any.
func paragraphs(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return slices.Clip(lines)
}

// stacked divides the height in two, giving the upper part so many rows.
func stacked(size theme.Size, upper int) (theme.Size, theme.Size) {
	return theme.Size{Width: size.Width, Height: upper}, size.Less(upper)
}

// sideways returns -1 for the left key, 1 for the right and 0 for any other message.
func sideways(msg tea.Msg) int {
	switch pressed, _ := msg.(tea.KeyMsg); {
	case key.Matches(pressed, keys.Left):
		return -1
	case key.Matches(pressed, keys.Right):
		return 1
	default:
		return 0
	}
}

// around steps through so many places, and past either end to the other.
func around(at, step, count int) int { return (at + step + count) % count }
