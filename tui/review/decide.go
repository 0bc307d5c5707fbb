package review

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
)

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
