package review

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
)

// A saver holds changes until they are stored, so that none is lost to a failed
// write or to leaving while one is under way.
type saver struct {
	shelf     gradebook.Shelf
	class, by string

	writing sync.Mutex // held for a whole flush
	queue   sync.Mutex // guards changes
	changes []gradebook.Change
}

// savedMsg carries the stored book, from which the grader has learned.
type savedMsg struct {
	book *gradebook.Book
	// refused counts the changes to answers that were changed elsewhere first.
	refused int
	// notFinal says why a book that was to be finalised is not.
	notFinal, err error
}

func (s *saver) add(changes []gradebook.Change) {
	s.queue.Lock()
	defer s.queue.Unlock()
	s.changes = append(s.changes, changes...)
}

func (s *saver) unsaved() []gradebook.Change {
	s.queue.Lock()
	defer s.queue.Unlock()
	return slices.Clone(s.changes)
}

func (s *saver) flush(finalise bool) savedMsg {
	s.writing.Lock()
	defer s.writing.Unlock()
	changes := s.unsaved()
	var msg savedMsg
	msg.book, msg.err = s.shelf.Update(s.class, func(b *gradebook.Book) (err error) {
		if len(b.Parts()) == 0 {
			return fmt.Errorf("%s is gone, or has no answers left; put it back", gradebook.Path(s.class))
		}
		if msg.refused, err = b.Decide(changes, s.by); err == nil && finalise {
			msg.notFinal = b.Finalise(s.by)
		}
		return err
	})
	if msg.err == nil {
		s.queue.Lock()
		defer s.queue.Unlock()
		s.changes = s.changes[len(changes):]
	}
	return msg
}

func (m *model) apply(changes []gradebook.Change) {
	m.book.Apply(changes, m.by)
	m.saver.add(changes)
}

// save returns the command that stores what is unsaved, unless one is running.
func (m *model) save() tea.Cmd {
	if m.saving || len(m.saver.unsaved()) == 0 && !m.finalising {
		return nil
	}
	m.saving = true
	saver, finalise := m.saver, m.finalising
	return func() tea.Msg { return saver.flush(finalise) }
}

func (m *model) saved(msg savedMsg) {
	if m.saving, m.failure = false, msg.err; msg.err != nil {
		return
	}
	before, wasFinal := m.book.Pending(m.parts...), m.book.Finalised != nil
	regraded := !msg.book.Graded.Equal(m.book.Graded)
	msg.book.Apply(m.saver.unsaved(), m.by)
	m.show(msg.book)
	switch now := m.book.Pending(m.parts...); {
	case msg.refused > 0:
		m.notice = fmt.Sprintf("Not kept: %s had changed in another window. Look again.", wording.Count(msg.refused, "answer"))
	case msg.notFinal != nil:
		m.finalising, m.notice = false, fmt.Sprintf("Not finalised: %s came up for review.", wording.Count(now, "answer"))
	case m.book.Finalised != nil && !wasFinal:
		m.finalising, m.history, m.mode, m.top = false, nil, summarising, 0
	case now < before:
		m.notice = fmt.Sprintf("The grader learned from you, and is now sure of %d more.", before-now)
	case now > before:
		m.notice = fmt.Sprintf("The grader learned from you, and now doubts %d more.", now-before)
	}
	// Grading in another window may have changed which answers there are.
	if regraded {
		m.parts, m.history, m.mode = m.book.Parts(), nil, browsing
		m.open(min(m.question, len(m.parts)-1))
		m.notice = cmp.Or(m.notice, "The class was graded again in another window.")
	}
}

// finish saves what is left, a half-typed comment included.
func (m *model) finish() (*gradebook.Book, error) {
	if m.mode == commenting {
		m.keepComment()
	}
	if !m.saving && len(m.saver.unsaved()) == 0 && !m.finalising {
		return m.book, nil
	}
	msg := m.saver.flush(m.finalising)
	if msg.refused > 0 {
		return msg.book, fmt.Errorf("your last changes to %s were not kept, as another window changed them first; review them again", wording.Count(msg.refused, "answer"))
	}
	return msg.book, cmp.Or(msg.err, msg.notFinal)
}
