package lesson

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
)

// hasUnread reports whether the part of the page that Enter would act on lies below the pane.
func (l *Screen) hasUnread() bool { return !l.benchOnly() && l.page.Hides(l.focus.to) }

// readOn turns the page, and no further than the end of that part.
func (l *Screen) readOn() {
	size, _ := l.sizes()
	l.page.TurnPage()
	l.page.GoTo(min(l.page.Top(), l.focus.to-size.Inside().Height))
}

// move works the pointer of an open question, or else scrolls whichever side has the focus.
func (l *Screen) move(msg tea.KeyMsg) {
	switch options := len(l.options()); {
	case l.onBench && l.showsLanes():
		_, size := l.sizes()
		l.chat.Scroll(msg, size)
	case l.onBench:
		l.beside.Scroll(msg)
	case options > 0 && key.Matches(msg, keys.Up, keys.Down) && !l.hasUnread():
		l.cursor = screen.Move(msg, l.cursor, options-1, 1)
	default:
		l.page.Scroll(msg)
	}
}

// resetCursor points at no option of a prediction, so that a bare Enter casts no vote.
func (l *Screen) resetCursor() {
	if l.cursor = 0; l.state.Phase == lessons.Predicting {
		l.cursor = lessons.NoGuess
	}
}

// skipPickedOptions moves the pointer off an option that has been tried, so that Enter alone gets through a question.
func (l *Screen) skipPickedOptions() {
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
