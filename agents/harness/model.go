package harness

import (
	"context"
	"encoding/json"
	"fmt"

	"example.com/scopelab/agents/run"
)

// A Model decides an agent's next move. It keeps no state between requests and
// sees nothing but the request, so contexts are separate by construction.
type Model interface {
	Respond(ctx context.Context, request Request) (Response, error)
}

// A Request is the whole of one context.
type Request struct {
	// Subagent is false for the main agent.
	Subagent bool
	// Instructions is the body of the agent file, or the main agent's fixed brief.
	Instructions string
	// FirstLine is the line of the agent file on which Instructions begins.
	FirstLine int
	// Project is the text of CLAUDE.md.
	Project string
	// Subagents are those that the Agent tool can start. The tool's description lists them too.
	Subagents []Subagent
	Tools     []Tool
	Messages  []Message
	// OnText, if set, takes the reply piece by piece from a model that streams.
	OnText func(piece string)
	// OnWait, if set, is told why a reply is held up.
	OnWait func(why string)
}

// A Subagent is what a parent knows of an agent: never its instructions.
type Subagent struct {
	Name        string
	Description string
	Tools       []string
}

// A Tool is offered to a model by name, with a JSON Schema for its input.
type Tool struct {
	Name        string
	Description string
	Schema      json.RawMessage
}

// Role says who wrote a message.
type Role string

// The writers of messages.
const (
	User       Role = "user" // the learner or, for a subagent, its parent
	Assistant  Role = "assistant"
	ToolResult Role = "tool"
)

// A Message is one entry of a context.
type Message struct {
	Role Role
	Text string
	// Calls are the tools that an Assistant message asks for.
	Calls []ToolCall
	// Preceded is the size in tokens of all that came before an Assistant message, if its model counted.
	Preceded int
	// CallID is the call that a ToolResult answers, and IsError whether it failed.
	CallID  string
	IsError bool
	// Task is that of the Agent call which began a subagent's context. See [ToolCall].
	Task fmt.Stringer
	// Causes are the trace behind a subagent's report: the lines of its file that it acted on.
	// They are for the learner who asks why. No live model is sent them, and they take no tokens.
	Causes []run.Line
}

// A ToolCall is a model's request to use a tool.
type ToolCall struct {
	ID     string // the harness gives one to a call that has none
	Tool   string
	Input  json.RawMessage
	Causes []run.Line
	// Extra is what a model attached to the call and must be given back, such as a signature of its reasoning.
	Extra json.RawMessage
	// Task is what the call was made for, as the model understood it. An Agent call's prompt
	// is printed from it, so a model that knows its type need not read that text again.
	Task fmt.Stringer
}

// A Response is a model's move: tool calls to make or, with none, its last word.
type Response struct {
	Text  string
	Calls []ToolCall
	// Causes are the lines of the instructions that shaped Text, where the model can tell.
	Causes []run.Line
	// Unread are the lines that look like rules and that the model could not read.
	Unread []run.Line
	// Usage is zero if the model does not count; the harness then estimates it.
	Usage run.Usage
}
