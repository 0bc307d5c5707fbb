package review

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
)

// press handles one key, and reports whether it leaves the screen.
func (m *model) press(msg tea.KeyMsg) (leave bool) {
	if key.Matches(msg, keys.Quit) {
		return true
	}
	// A key must not decide an answer that cannot be seen.
	if m.size.TooSmall() != "" {
		return false
	}
	m.notice = ""
	switch {
	case m.mode == commenting:
		m.pressInComment(msg)
	case m.mode == confirming:
		m.mode, m.finalising = browsing, key.Matches(msg, keys.Yes)
	case key.Matches(msg, keys.Leave):
		return true
	case key.Matches(msg, keys.Undo):
		m.undo()
	case key.Matches(msg, keys.Finalise):
		m.askToFinalise()
	case key.Matches(msg, keys.Theme):
		m.theme.Cycle()
	case m.mode == browsing:
		m.pressInList(msg)
	case key.Matches(msg, keys.Enter) && m.mode == summarising:
		m.seekPending(m.cursor)
	case key.Matches(msg, keys.Back, keys.Enter, keys.Help, keys.Summary):
		m.mode, m.top = browsing, 0
	default:
		room := m.body().Inside()
		m.top = screen.Move(msg, m.top, len(m.page(room.Width).Lines)-room.Height, room.Height-1)
	}
	return false
}

func (m *model) pressInList(msg tea.KeyMsg) {
	switch {
	case key.Matches(msg, keys.Enter):
		m.confirm()
	case key.Matches(msg, keys.Criterion):
		m.toggle(slices.Index(keys.Criterion.Keys(), msg.String()))
	case key.Matches(msg, keys.Comment):
		m.mode = commenting
		m.comment.SetValue(m.answer(m.members()[0]).Decision.Comment)
		m.comment.CursorEnd()
		m.comment.Focus()
	case key.Matches(msg, keys.Skip):
		m.seekPending(m.after())
	case key.Matches(msg, keys.Left), msg.Type == tea.KeyShiftTab:
		m.turn(-1)
	case key.Matches(msg, keys.Right, keys.Tab):
		m.turn(1)
	case key.Matches(msg, keys.Help):
		m.mode, m.top = helping, 0
	case key.Matches(msg, keys.Summary):
		m.mode, m.top = summarising, 0
	case key.Matches(msg, keys.PageUp, keys.PageDown):
		room := m.arrange().answer.Inside()
		m.top = screen.Move(msg, m.top, len(m.answerPane(room.Width).Lines)-room.Height, max(room.Height-1, 1))
	case key.Matches(msg, keys.Up, keys.Down):
		m.cursor, m.top, m.roaming = screen.Move(msg, m.cursor, len(m.rows)-1, 0), 0, true
	}
}

func (m *model) pressInComment(msg tea.KeyMsg) {
	switch {
	case key.Matches(msg, keys.Enter):
		m.keepComment()
	case key.Matches(msg, keys.Back):
		m.mode = browsing
	default:
		m.comment, _ = m.comment.Update(msg) // With a still cursor, its one command would read the clipboard.
	}
}

// turn opens the next question, or the one before.
func (m *model) turn(by int) {
	m.open((m.question + by + len(m.parts)) % len(m.parts))
	m.roaming = true
}

func (m *model) members() []int { return m.rows[m.cursor].members }

// after returns the row that follows the cursor's and, if that is a group, its members.
func (m *model) after() int {
	if n := len(m.members()); n > 1 {
		return m.cursor + 1 + n
	}
	return m.cursor + 1
}
