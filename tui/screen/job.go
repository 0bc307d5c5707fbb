package screen

import (
	"context"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// slowAfter is how long a job may take before its screen should say that it is working.
const slowAfter = 750 * time.Millisecond

// Work runs outside Update, and returns the message that says how it went.
type Work func(ctx context.Context) tea.Msg

// A job is one screen's work under way.
type job struct {
	owner *Base
	inbox chan jobMsg
	// stop asks the work to end early. wanted ends once nobody will read the inbox.
	stop    context.CancelFunc
	wanted  context.Context
	abandon context.CancelFunc

	// The rest belongs to Update.
	quick, slow bool
}

// A jobMsg carries a job's news to the stack. With no msg, and not last, it says that the job is slow.
type jobMsg struct {
	job  *job
	msg  tea.Msg
	last bool
}

// panickedMsg is the last message of work that panicked. One learner's job must not end a whole class.
type panickedMsg struct{ err error }

// Start runs work, and gives its message to this screen's Update. A screen has
// one job at a time: an earlier one is abandoned, and its message never arrives.
func (b *Base) Start(work Work) tea.Cmd { return b.start(work, false) }

// StartQuick is [Base.Start] for work that is sure to end at once. Keys wait for it, and so act on what it led to.
func (b *Base) StartQuick(work Work) tea.Cmd { return b.start(work, true) }

func (b *Base) start(work Work, quick bool) tea.Cmd {
	b.Abandon()
	wanted, abandon := context.WithCancel(b.stack.ctx)
	ctx, stop := context.WithCancel(wanted)
	j := &job{owner: b, inbox: make(chan jobMsg), stop: stop, wanted: wanted, abandon: abandon, quick: quick}
	b.job.Store(j)
	b.stack.jobs.Go(func() { j.send(jobMsg{job: j, msg: guarded(ctx, work), last: true}) })
	return j.listen
}

func guarded(ctx context.Context, work Work) (msg tea.Msg) {
	defer func() {
		if fault := recover(); fault != nil {
			msg = panickedMsg{fmt.Errorf("scopelab met a fault of its own (%v); your work is saved", fault)}
		}
	}()
	return work(ctx)
}

// Send is for work to call: it hands its screen a message before the last.
// A quick job that does so gives the keyboard back, and keys typed ahead of its message are dropped.
func (b *Base) Send(msg tea.Msg) {
	if j := b.job.Load(); j != nil {
		j.send(jobMsg{job: j, msg: msg})
	}
}

// Working reports whether the screen has a job.
func (b *Base) Working() bool { return b.job.Load() != nil }

// Slow reports whether its job may keep a person waiting, as even a quick one can on a busy class server.
func (b *Base) Slow() bool {
	j := b.job.Load()
	return j != nil && (j.slow || !j.quick)
}

// Stop cancels the context of the screen's job. Its message still arrives.
func (b *Base) Stop() {
	if j := b.job.Load(); j != nil {
		j.stop()
	}
}

// Abandon cancels the screen's job, and drops its messages.
func (b *Base) Abandon() {
	if j := b.job.Swap(nil); j != nil {
		j.abandon()
	}
}

func (j *job) send(msg jobMsg) {
	select {
	case j.inbox <- msg:
	case <-j.wanted.Done():
	}
}

// listen is the command that fetches the job's next message.
func (j *job) listen() tea.Msg {
	select {
	case msg := <-j.inbox:
		return msg
	case <-time.After(slowAfter):
		return jobMsg{job: j}
	case <-j.wanted.Done():
		return nil
	}
}
