package tui

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
)

// hasUnread reports whether the part of the page that Enter would act on lies below the pane.
func (l *lesson) hasUnread() bool {
	return !l.benchOnly() && l.top+l.pageSize().Inside().Height < l.page().to
}

// readOn scrolls toward that part, and reports whether there was any need.
func (l *lesson) readOn() bool {
	if !l.hasUnread() {
		return false
	}
	height := l.pageSize().Inside().Height
	l.top = min(l.top+height-1, l.page().to-height)
	return true
}

// revealFocus scrolls no further than it must to show the page's focus, or at least its beginning.
func (l *lesson) revealFocus() {
	p := l.page()
	size, _ := l.split(l.size)
	height := size.Inside().Height
	if !l.benchOnly() {
		height = l.pageSize().Inside().Height
	}
	l.top = max(min(max(l.top, p.to-height), p.from, len(p.lines)-height), 0)
}

// move works the pointer of an open question, or else scrolls whichever side has the focus.
func (l *lesson) move(msg tea.KeyMsg) {
	const far = 1 << 20 // Drawing brings a position back to the end of what there is.
	height := l.pageSize().Inside().Height
	options := len(l.options())
	switch {
	case l.onBench && l.showsLanes():
		l.lanes.Back = far - screen.Move(msg, far-l.lanes.Back, far, height)
		_, l.lanes.Back = l.lanes.Draw(l.theme, l.benchSize())
	case l.onBench:
		l.exhibitTop = screen.Move(msg, l.exhibitTop, len(l.exhibit().Lines)-height, height)
	case options > 0 && key.Matches(msg, keys.Up, keys.Down) && !l.hasUnread():
		l.cursor = screen.Move(msg, l.cursor, options-1, 1)
	default:
		l.top = screen.Move(msg, l.top, len(l.page().lines)-height, height)
	}
}

// skipPickedOptions moves the pointer off an option that has been tried, so that Enter alone gets through a question.
func (l *lesson) skipPickedOptions() {
	if l.state.Action != lessons.Pick {
		return
	}
	count := len(l.state.Question.Options)
	for range count {
		if slices.Contains(l.state.Picked, l.cursor) {
			l.cursor = (l.cursor + 1) % count
		}
	}
}
