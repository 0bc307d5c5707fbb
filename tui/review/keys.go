package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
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

// confirm makes the marks on show final and moves on: through the unsure answers, or down the list.
func (m *model) confirm() {
	queued := !m.roaming || m.some(m.members(), (*gradebook.Answer).Pending)
	m.decide((*gradebook.Answer).Confirmed)
	if next := m.after(); queued || next >= len(m.rows) {
		m.seekPending(next)
	} else {
		m.cursor, m.top = next, 0
	}
}

// toggle flips a criterion. In a group that differs on it, it becomes met for all.
func (m *model) toggle(criterion int) {
	if criterion >= len(m.current().Criteria) {
		return
	}
	met := m.some(m.members(), func(a *gradebook.Answer) bool { return !isMet(a, m.current().Criteria[criterion].ID) })
	alone := len(m.members()) == 1
	m.decide(func(a *gradebook.Answer) gradebook.Decision {
		decision := a.Decision
		// Correcting a mark that already stands vouches for the rest of it.
		if alone && !a.Pending() {
			decision = a.Confirmed()
		}
		return decision.With(m.current().Criteria[criterion].ID, met)
	})
}

func isMet(a *gradebook.Answer, criterion string) bool {
	return slices.ContainsFunc(a.Result().Criteria, func(v grading.Verdict) bool { return v.ID == criterion && v.Met })
}

func (m *model) keepComment() {
	m.mode = browsing
	// In a group whose first has no comment, an empty one must not wipe the others'.
	comment := strings.TrimSpace(m.comment.Value())
	if comment == "" && m.answer(m.members()[0]).Decision.Comment == "" {
		return
	}
	m.decide(func(a *gradebook.Answer) gradebook.Decision {
		decision := a.Decision
		decision.Comment = comment
		return decision
	})
}

// decide changes the decision on each answer under the cursor, as one step to undo.
func (m *model) decide(decision func(*gradebook.Answer) gradebook.Decision) {
	done := step{question: m.question, members: m.members()}
	for _, number := range m.members() {
		if change := m.learners[number].Change(m.current().ID, decision(m.answer(number)), gradebook.Now(m.by)); !change.Idle() {
			done.changes = append(done.changes, change)
		}
	}
	if len(done.changes) > 0 {
		m.history = append(m.history, done)
		m.apply(done.changes)
	}
}

func (m *model) undo() {
	if len(m.history) == 0 {
		m.notice = "There is nothing to undo."
		return
	}
	last := m.history[len(m.history)-1]
	m.history = m.history[:len(m.history)-1]
	reversed := make([]gradebook.Change, len(last.changes))
	for i, change := range last.changes {
		reversed[i] = change.Reversed()
	}
	m.apply(reversed)
	if last.question != m.question {
		m.open(last.question)
	}
	at := slices.IndexFunc(m.rows, func(r row) bool { return slices.Equal(r.members, last.members) })
	if at < 0 {
		at = slices.IndexFunc(m.rows, func(r row) bool { return slices.Contains(r.members, last.members[0]) })
	}
	m.mode, m.cursor, m.top = browsing, max(at, 0), 0
	m.notice = fmt.Sprintf("Undone, for %s.", wording.Count(len(reversed), "answer"))
}

func (m *model) askToFinalise() {
	switch pending := m.book.Pending(m.parts...); {
	case m.book.Finalised != nil:
		m.notice = "The marks are already final. Any change is logged."
	case pending > 0:
		m.notice = fmt.Sprintf("Not yet: %s still to review. n goes to the next.", wording.Count(pending, "answer"))
	default:
		m.mode, m.top = confirming, 0
	}
}

// hints returns the keys for the last line, most needed first.
func (m *model) hints() []key.Binding {
	settled := m.book.Pending(m.parts...) == 0
	finalise := keys.Finalise
	finalise.SetEnabled(settled && m.book.Finalised == nil)
	switch m.mode {
	case commenting:
		return []key.Binding{keys.As(keys.Enter, "keep the comment"), keys.As(keys.Back, "cancel")}
	case confirming:
		return []key.Binding{keys.As(keys.Yes, "finalise"), keys.As(keys.Back, "not now")}
	case helping, summarising:
		return []key.Binding{finalise, keys.As(keys.Back, "the answers"), keys.Up, keys.Undo, keys.Leave}
	default:
		criterion := keys.Criterion
		if n := min(len(m.current().Criteria), len(criterion.Keys())); n == 1 {
			criterion.SetHelp("1", "flip")
		} else {
			criterion.SetHelp(fmt.Sprintf("1-%d", n), "flip")
		}
		return []key.Binding{
			finalise, keys.As(keys.Enter, "confirm"), criterion, keys.Comment, keys.Undo, keys.As(keys.Left, "question"),
			keys.As(keys.Up, "answer"), keys.Skip, keys.Summary, keys.Leave, keys.Help,
		}
	}
}
