package review

import (
	"cmp"
	"context"
	"errors"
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
	if len(changes) == 0 && !finalise {
		msg.book, msg.err = s.shelf.Open(s.class)
		return msg
	}
	msg.book, msg.err = s.shelf.Update(s.class, func(b *gradebook.Book) (err error) {
		if len(b.Parts()) == 0 {
			return fmt.Errorf("%s is gone, or has no answers left; put it back", gradebook.Path(s.class))
		}
		switch msg.refused, err = b.Decide(changes, s.by); {
		case err != nil || !finalise:
		case b.Sample().Left() > 0:
			msg.notFinal = errors.New("cannot finalise with some of the sample still to check")
		default:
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

func (d *desk) apply(changes []gradebook.Change) tea.Cmd {
	d.book.Apply(changes, d.by)
	d.saver.add(changes)
	return d.save()
}

func (d *desk) isSaved() bool { return len(d.saver.unsaved()) == 0 && !d.finalising }

// save starts to store what is unsaved, unless that is under way.
func (d *desk) save() tea.Cmd {
	if d.closed || d.list.Working() || d.isSaved() {
		return nil
	}
	saver, finalise := d.saver, d.finalising
	return d.list.Start(func(context.Context) tea.Msg { return saver.flush(finalise) })
}

func (d *desk) saved(msg savedMsg) tea.Cmd {
	if d.failure = msg.err; msg.err != nil {
		return nil // The next key tries again.
	}
	before, wasFinal := d.pending(), d.book.Finalised != nil
	// Another window may have changed which answers there are.
	regraded := !msg.book.Graded.Equal(d.book.Graded)
	msg.book.Apply(d.saver.unsaved(), d.by)
	d.show(msg.book)
	switch now := d.pending(); {
	case msg.refused > 0:
		d.notice = "Not kept: " + wording.Count(msg.refused, "answer") + " had changed in another window. Look again."
	case msg.notFinal != nil:
		d.finalising, d.notice = false, "Not finalised: more came up for you to check."
	case d.book.Finalised != nil && !wasFinal:
		d.finalising, d.history = false, nil
	case now < before:
		d.notice = cmp.Or(d.notice, fmt.Sprintf("The grader learned from you, and is now sure of %d more.", before-now))
	case now > before:
		d.notice = fmt.Sprintf("That puts %d more in doubt, for you to look at.", now-before)
	}
	if regraded {
		d.parts, d.history, d.list.typing = d.book.Parts(), nil, nil
		d.list.Uncover()
		d.list.open(min(d.question, len(d.parts)-1))
		d.notice = cmp.Or(d.notice, "The class was changed in another window.")
	}
	return d.save()
}

// finish saves what is left, a half-typed comment included, once the screens have closed.
func (d *desk) finish() (*gradebook.Book, error) {
	if d.closed = true; d.list.typing != nil {
		_, _ = d.list.keepEntry() // Half an adjustment is none.
	}
	msg := d.saver.flush(d.finalising)
	if msg.refused > 0 {
		return msg.book, fmt.Errorf("your last changes to %s were not kept, as another window changed them first",
			wording.Count(msg.refused, "answer"))
	}
	return msg.book, cmp.Or(msg.err, msg.notFinal)
}
