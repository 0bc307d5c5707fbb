package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/lessons"
)

// A job is one call to the tutor. It runs outside Update, and reports a run's events through emit.
type job func(ctx context.Context, emit func(run.Event)) error

// guarded turns a panic into an error, so that one learner's job cannot end a whole class.
func (work job) guarded(ctx context.Context, emit func(run.Event)) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("scopelab met a fault of its own (%v); your work is saved", fault)
		}
	}()
	return work(ctx, emit)
}

const slowAfter = 750 * time.Millisecond

// The messages of a job, in the order in which they can come.
type (
	jobSlowMsg       struct{}
	eventMsg         run.Event
	approvalAskedMsg struct {
		question bench.Approval
		reply    chan<- bench.Answer
	}
	jobEndedMsg struct {
		state lessons.State
		err   error
	}
)

// jobs runs one job at a time, and carries its messages to the screen.
type jobs struct {
	ctx     context.Context
	inbox   chan tea.Msg
	running sync.WaitGroup

	// The rest belongs to Update.
	cancel context.CancelFunc // nil while idle
	// quick is set while a job is sure to end at once. Keys then wait for it, in typedAhead.
	quick      bool
	typedAhead []tea.KeyMsg
	// slow is set once a job has kept the learner waiting, as even a quick one can on a busy class server.
	slow bool
}

func newJobs(ctx context.Context) *jobs { return &jobs{ctx: ctx, inbox: make(chan tea.Msg)} }

func (j *jobs) busy() bool { return j.cancel != nil }

// start runs a job. A quick one shows no events, since it is over before they could be read.
func (j *jobs) start(tutor *lessons.Tutor, quick bool, work job) tea.Cmd {
	ctx, cancel := context.WithCancel(j.ctx)
	j.cancel, j.quick = cancel, quick
	var emit func(run.Event)
	if !quick {
		emit = func(e run.Event) { j.send(eventMsg(e)) }
	}
	j.running.Go(func() {
		defer cancel()
		err := work.guarded(ctx, emit)
		j.send(jobEndedMsg{state: tutor.State(), err: err})
	})
	return j.listen
}

func (j *jobs) ended() { j.cancel, j.quick, j.slow = nil, false, false }

// wait returns once no job is running.
func (j *jobs) wait() { j.running.Wait() }

// listen is the command that fetches the running job's next message.
func (j *jobs) listen() tea.Msg {
	select {
	case msg := <-j.inbox:
		return msg
	case <-time.After(slowAfter):
		return jobSlowMsg{}
	case <-j.ctx.Done():
		return nil
	}
}

func (j *jobs) send(msg tea.Msg) {
	select {
	case j.inbox <- msg:
	case <-j.ctx.Done():
	}
}

// approve puts a question on the screen, and waits for the learner's answer.
func (j *jobs) approve(ctx context.Context, question bench.Approval) bench.Answer {
	reply := make(chan bench.Answer, 1)
	j.send(approvalAskedMsg{question: question, reply: reply})
	select {
	case answer := <-reply:
		return answer
	case <-ctx.Done():
		return bench.No
	}
}

// interrupt hands the keyboard back to the learner. What they typed ahead was not an answer to a question that they had yet to see.
func (j *jobs) interrupt() { j.quick, j.typedAhead = false, nil }

// holdBack keeps a key until the quick job under way has ended, and reports whether it did.
func (j *jobs) holdBack(msg tea.KeyMsg) bool {
	if j.quick {
		j.typedAhead = append(j.typedAhead, msg)
	}
	return j.quick
}

func (j *jobs) nextTypedAhead() (tea.KeyMsg, bool) {
	if j.quick || len(j.typedAhead) == 0 {
		return tea.KeyMsg{}, false
	}
	next := j.typedAhead[0]
	j.typedAhead = j.typedAhead[1:]
	return next, true
}
