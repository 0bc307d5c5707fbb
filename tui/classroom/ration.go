package classroom

import (
	"bytes"
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui"
	"example.com/scopelab/tui/lines"
)

const (
	// mostText is many times what a whole course takes. It bounds a paste that never ends.
	mostText = 2 << 20
	// Over time, a seat may keep a core busy for one part in so many. A quick typist needs far less.
	coreShare = 5
	// freeWork is how much it may use at once before that applies.
	freeWork = 2 * time.Second
	// longestAction is the most that one job or line counts for. A longer one has mostly waited: for a live model,
	// or for its turn on the core that sweeps and other trials share.
	longestAction = 50 * time.Millisecond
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

// spendOnAction counts a job, or plain mode's answer to a line.
func (r *ration) spendOnAction(from, until time.Time) {
	r.spend(until.Add(-min(until.Sub(from), longestAction)), until)
}

// rest waits until the seat may go on, or done is closed.
func (r *ration) rest(done <-chan struct{}) {
	if wait := r.wait(time.Now()); wait > 0 {
		select {
		case <-time.After(wait):
		case <-done:
		}
	}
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
	*tui.Workbench
	ration
	done <-chan struct{}
	// drawn, if set, takes each frame.
	drawn func(frame string)
	// updated is when the last update ended.
	updated time.Time
}

func (m *rationedModel) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if m.Waiting() { // A job has been at work since then.
		m.spendOnAction(m.updated, time.Now())
	}
	m.rest(m.done)
	began := time.Now()
	_, cmd = m.Workbench.Update(msg)
	m.updated = time.Now()
	m.spend(began, m.updated)
	return m, cmd
}

func (m *rationedModel) View() string {
	began := time.Now()
	frame := m.Workbench.View()
	m.spend(began, time.Now())
	if m.drawn != nil {
		m.drawn(frame)
	}
	return frame
}

// A rationedWriter does the same in plain mode, which writes as soon as it takes a line, and prompts when it is done.
type rationedWriter struct {
	out io.Writer
	ration
	done <-chan struct{}
	// began is when the line in hand was taken, or zero at a prompt.
	began time.Time
}

func (w *rationedWriter) Write(p []byte) (int, error) {
	if w.began.IsZero() {
		w.rest(w.done)
		w.began = time.Now()
	}
	if bytes.HasSuffix(p, []byte(lines.Prompt)) {
		w.spendOnAction(w.began, time.Now())
		w.began = time.Time{}
	}
	return w.out.Write(p)
}

// runPlain is [tui.RunPlain] within a seat's ration.
func runPlain(ctx context.Context, config tui.Config, in io.Reader, out io.Writer) error {
	return tui.RunPlain(ctx, config, in, &rationedWriter{out: out, done: ctx.Done()})
}
