// Package run is the vocabulary of a conversation with agents. A [Runner]
// turns a prompt into events, and a [Turn] gathers them. Screens, transcripts,
// checks and the scorer read only these, whichever runner made them.
package run

import (
	"context"
	"errors"
)

// Main names the main agent, and is the id of its context.
const Main = "main"

// A Runner holds one conversation: the harness, Claude Code or a recording.
type Runner interface {
	// Run answers a prompt. It calls emit for each event, in order and from one
	// goroutine at a time. An error means that the turn could not be finished and
	// must not be scored; the conversation can go on. Only [ErrStuck] is the agent's fault.
	Run(ctx context.Context, prompt string, emit func(Event)) error
	// Clear starts a fresh conversation.
	Clear()
}

// ErrStuck marks a turn that was stopped because the model would not come to an end.
var ErrStuck = errors.New("the model is stuck")

// Kind says what happened, and so which fields of an [Event] are set.
type Kind string

// The kinds of event.
const (
	Prompted  Kind = "prompted"  // Text is the prompt as typed
	Expanded  Kind = "expanded"  // Text is the prompt that a slash command stands for
	Delegated Kind = "delegated" // Text is the task; Context is the new one, opened from Parent
	Briefed   Kind = "briefed"   // Text is all that a new context starts with; Tools, what it holds
	Typing    Kind = "typing"    // Text is the next piece of what will be Said
	Said      Kind = "said"      // Text, with its Causes; Unread lines of the instructions
	Called    Kind = "called"    // Call, without an outcome
	Returned  Kind = "returned"  // Call, with its outcome
	Reported  Kind = "reported"  // Text is what a subagent gave back
	Noted     Kind = "noted"     // Text is for the learner, such as a fault in the project's files; no model sees it
	Counted   Kind = "counted"   // Usage of one request to the model
	Aborted   Kind = "aborted"   // Text is why the turn could not be finished
	Replayed  Kind = "replayed"  // Text says which model made the events that follow, and when
)

// An Event is one thing that happened in one context.
type Event struct {
	Kind Kind `json:"kind"`
	// Context is [Main], or the id of the Agent call that opened a subagent's context.
	Context string   `json:"context"`
	Parent  string   `json:"parent,omitempty"`
	Agent   string   `json:"agent,omitempty"`
	Text    string   `json:"text,omitempty"`
	Tools   []string `json:"tools,omitempty"`
	Call    *Call    `json:"call,omitempty"`
	Causes  []Line   `json:"causes,omitempty"`
	Unread  []Line   `json:"unread,omitempty"`
	Usage   Usage    `json:"usage,omitzero"`
}

// MainEvent returns an event of the main context that holds only text.
func MainEvent(kind Kind, text string) Event {
	return Event{Kind: kind, Context: Main, Agent: Main, Text: text}
}

// A Line is a line of an agent file, counted from the top of the file.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
	// Note says what the line led to or, if it is unread, what is wrong with it.
	Note string `json:"note,omitempty"`
	// Matters is true of an unread line that could change a verdict, a stop, a warning or their order.
	Matters bool `json:"matters,omitempty"`
	// Overruled is true of a line that forbade what was done all the same.
	Overruled bool `json:"overruled,omitempty"`
}

// Usage counts the tokens that went into a model and came out of it.
type Usage struct {
	Input  int `json:"input"`
	Output int `json:"output"`
}

// Total returns the size of the context after the request.
func (u Usage) Total() int { return u.Input + u.Output }

// Tokens estimates how many tokens a model makes of so many bytes of text.
func Tokens(length int) int {
	const bytesPerToken = 4
	return (length + bytesPerToken - 1) / bytesPerToken
}
