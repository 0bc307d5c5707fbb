package classroom

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons/class"
)

const (
	// mostText is many times what a whole course takes. It bounds a paste that never ends.
	mostText = 2 << 20
	// Over time, a seat's screen may keep a core busy for one part in so many. A quick typist needs far less.
	coreShare = 5
	// freeWork is how much it may use at once before that applies.
	freeWork = 2 * time.Second
)

const errTooMuchText class.Refusal = "that is more text than one connection may send. " +
	"Your work is saved; connect again to go on"

// A keyboard gives what a learner types, and ends their sitting when that is too much.
type keyboard struct {
	io.Reader
	end context.CancelCauseFunc
	// endsAtEOF is for the full screen, which would wait for ever. Plain mode first finishes the lines that it has.
	endsAtEOF bool
	read      int
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.Reader.Read(p)
	if k.read += n; k.read > mostText {
		k.end(errTooMuchText)
		return 0, io.EOF
	}
	if err != nil && k.endsAtEOF {
		k.end(nil)
	}
	return n, err
}

// A ration keeps one seat to its share of the processor.
type ration struct {
	// paidUntil is when the work done so far will have been earned.
	paidUntil time.Time
}

func (r *ration) spend(from, until time.Time) {
	if r.paidUntil.Before(from) {
		r.paidUntil = from
	}
	r.paidUntil = r.paidUntil.Add(until.Sub(from) * coreShare)
}

// wait returns how long the seat must rest before its next key.
func (r *ration) wait(now time.Time) time.Duration {
	if now.After(r.paidUntil) {
		return 0
	}
	return max(r.paidUntil.Sub(now)-freeWork*coreShare, 0)
}

// A rationedModel makes a learner whose keys are costly wait for them, so that nobody else does. No key is dropped.
type rationedModel struct {
	tea.Model
	ration
	done <-chan struct{}
	// drawn, if set, takes each frame.
	drawn func(frame string)
}

func (m *rationedModel) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if wait := m.wait(time.Now()); wait > 0 {
		select {
		case <-time.After(wait):
		case <-m.done:
		}
	}
	began := time.Now()
	m.Model, cmd = m.Model.Update(msg)
	m.spend(began, time.Now())
	return m, cmd
}

func (m *rationedModel) View() string {
	began := time.Now()
	frame := m.Model.View()
	m.spend(began, time.Now())
	if m.drawn != nil {
		m.drawn(frame)
	}
	return frame
}
