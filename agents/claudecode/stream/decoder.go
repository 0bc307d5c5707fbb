package stream

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// ErrUnfinished is the fault of a context whose rows stop before its last word.
var ErrUnfinished = errors.New("it was stopped before it had finished")

// A Failure is a request that Claude Code or its service could not carry out. It says nothing of the agent.
type Failure struct {
	// SignedOut is set if Claude Code has no account or key that works.
	SignedOut bool
	// Words are Claude Code's own.
	Words string
}

func (f *Failure) Error() string { return "Claude Code failed: " + f.Words }

// A Decoder turns the rows of one turn into events. It emits no [run.Briefed],
// since Claude Code does not show what a subagent starts with.
type Decoder struct {
	emit     func(run.Event)
	contexts map[string]*context
	opened   []*context          // the main one first
	running  map[string]run.Call // by id
	working  int                 // subagents that have neither reported nor failed
	resulted bool                // no model has spoken since the last result row
}

// A context is the state of one agent.
type context struct {
	id, parent, agent string
	message           string    // the id of the latest message, which arrives a block at a time
	usage             run.Usage // of that message
	said              string    // its text, unless a call has followed
	fault             error

	// Of a subagent.
	background, ended, closed bool
	summary                   string
}

// NewDecoder returns a decoder that hands each event to emit.
func NewDecoder(emit func(run.Event)) *Decoder {
	main := &context{id: run.Main, agent: run.Main}
	return &Decoder{emit: emit, contexts: map[string]*context{run.Main: main}, opened: []*context{main},
		running: map[string]run.Call{}}
}

// Add takes in the next row.
func (d *Decoder) Add(row Row) {
	switch row.Type {
	case "assistant":
		d.addMessage(d.open(row.context(), row.Agent), row)
	case "stream_event":
		d.addPartial(d.open(row.context(), row.Agent), row.Event)
	case "user":
		for _, b := range row.Message.Content {
			if b.Type == "tool_result" {
				d.addToolResult(b, row)
			}
		}
	case "system":
		d.addNews(row)
	case "result":
		d.resulted = row.Queued == 0
		if main := d.opened[0]; row.IsError && main.fault == nil {
			main.fault = &Failure{Words: cmp.Or(row.Result, strings.Join(row.Errors, "; "), row.Subtype)}
		}
	}
}

// Done reports whether a stream's turn is over: it has its result, and no subagent is still at work.
func (d *Decoder) Done() bool { return d.resulted && d.working == 0 }

// Running returns a call that has begun and not yet returned.
func (d *Decoder) Running(callID string) (run.Call, bool) {
	call, ok := d.running[callID]
	return call, ok
}

// Faults says, by context, why an agent's last words are no finished answer.
func (d *Decoder) Faults() map[string]error {
	faults := map[string]error{}
	for _, c := range d.opened {
		finished := c.closed || c.id == run.Main && (d.resulted || c.said != "")
		if c.fault != nil || !finished {
			faults[c.id] = cmp.Or(c.fault, ErrUnfinished)
		}
	}
	return faults
}

// Err returns the first of the faults, the main agent's before any other.
func (d *Decoder) Err() error {
	faults := d.Faults()
	for _, c := range d.opened {
		if fault := faults[c.id]; fault != nil {
			return fault
		}
	}
	return nil
}

func (d *Decoder) addMessage(c *context, row Row) {
	if row.Error != "" {
		c.fault = &Failure{SignedOut: row.Error == "authentication_failed", Words: row.Message.Content.text()}
		return
	}
	c.fault = nil // It has recovered from any earlier failure.
	if row.Message.ID != c.message {
		d.begin(c, row.Message)
		d.tell(c, run.Event{Kind: run.Counted, Usage: c.usage})
	}
	for _, b := range row.Message.Content {
		switch {
		case b.Type == "text" && strings.TrimSpace(b.Text) != "":
			c.said = strings.TrimSpace(c.said + "\n" + b.Text)
			d.tell(c, run.Event{Kind: run.Said, Text: b.Text})
		case b.Type == "tool_use":
			call := run.Call{ID: b.ID, Context: c.id, By: c.agent, Tool: b.Name, Input: b.Input}
			if call.Tool == "Task" { // its name in earlier releases
				call.Tool = harness.AgentTool
			}
			c.said, d.running[call.ID] = "", call
			d.tell(c, run.Event{Kind: run.Called, Call: &call})
		}
	}
}

// addPartial follows a message as it is written. Only its last piece has the true count of output.
func (d *Decoder) addPartial(c *context, piece partial) {
	switch {
	case piece.Type == "message_start":
		d.begin(c, piece.Message)
	case piece.Delta.Type == "text_delta":
		d.tell(c, run.Event{Kind: run.Typing, Text: piece.Delta.Text})
	case piece.Type == "message_delta":
		c.usage.Output = piece.Usage.Output
		d.tell(c, run.Event{Kind: run.Counted, Usage: c.usage})
	}
}

func (d *Decoder) begin(c *context, m message) {
	c.message, c.usage, c.said, d.resulted = m.ID, m.Usage.counted(), "", false
}

func (d *Decoder) addToolResult(result block, row Row) {
	call, ok := d.running[result.CallID]
	if !ok {
		return
	}
	call.Output = strings.TrimSuffix(strings.TrimPrefix(result.Content.text(), "<tool_use_error>"), "</tool_use_error>")
	switch {
	case !result.IsError:
		call.Outcome = run.OK
	case strings.Contains(call.Output, "No such tool available"):
		call.Outcome = run.Absent
	case row.rejected(call.ID):
		call.Outcome = run.Denied
	default:
		call.Outcome = run.Failed
	}
	if call.Tool == harness.AgentTool {
		d.handBack(call, row)
	}
	delete(d.running, call.ID)
	d.tell(d.contexts[call.Context], run.Event{Kind: run.Returned, Call: &call})
}

// addNews takes in what Claude Code says of its own work.
func (d *Decoder) addNews(row Row) {
	sub := d.contexts[row.CallID]
	switch {
	case row.Subtype == "api_retry" && row.Attempt == 1:
		d.tell(d.opened[0], run.Event{Kind: run.Noted,
			Text: fmt.Sprintf("A request to the model failed (%s), and Claude Code is trying again.", row.Error)})
	case row.Subtype == "task_started" && row.Agent != "" && row.CallID != "": // Shell commands are tasks too.
		d.open(row.CallID, row.Agent).background = row.Background
	case row.Subtype != "task_notification" || sub == nil || sub.id == run.Main:
	case row.Status == "completed":
		if sub.ended, sub.summary = true, row.Summary; sub.background {
			d.report(sub, "")
		}
	default:
		d.fail(sub, row.Summary)
	}
}

func (d *Decoder) tell(c *context, event run.Event) {
	event.Context, event.Parent, event.Agent = c.id, c.parent, c.agent
	d.emit(event)
}

// input returns what a running call gave the Agent tool, or SendMessage to continue a subagent.
func (d *Decoder) input(callID string) (task, agent string) {
	var input struct {
		harness.AgentInput
		Message string `json:"message"`
	}
	_ = json.Unmarshal(d.running[callID].Input, &input) // Without an input there is no task to show.
	return cmp.Or(input.Prompt, input.Message), input.SubagentType
}
