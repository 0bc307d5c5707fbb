package offline

import (
	"encoding/json"
	"iter"
	"slices"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
)

// A history is a stretch of the main agent's messages: all the memory that it has.
type history []harness.Message

// lastTurn parts a history at the user's latest prompt.
func (h history) lastTurn() (before history, prompt string, after history) {
	for i, message := range slices.Backward(h) {
		if message.Role == harness.User {
			return h[:i], message.Text, h[i+1:]
		}
	}
	return nil, "", nil
}

// An exchange is a call of the main agent's, the request that it served, and its result.
type exchange struct {
	harness.ToolCall
	request intent.Request
	result  harness.Message
	// at is the place of the call's message in the history.
	at int
}

// exchanges yields the calls that have a result, the latest first.
func (h history) exchanges() iter.Seq[exchange] {
	return func(yield func(exchange) bool) {
		for i, message := range slices.Backward(h) {
			for j, made := range slices.Backward(message.Calls) {
				request, _ := made.Task.(intent.Request) // A search serves none.
				if i+1+j < len(h) && !yield(exchange{made, request, h[i+1+j], i}) {
					return
				}
			}
		}
	}
}

// latest returns, in order, the exchanges that match in the last turn that has any.
func (h history) latest(matches func(exchange) bool) []exchange {
	var found []exchange
	turnStart := 0
	for e := range h.exchanges() {
		if e.at < turnStart {
			break
		}
		if matches(e) {
			before, _, _ := h[:e.at].lastTurn()
			found, turnStart = append(found, e), len(before)
		}
	}
	slices.Reverse(found)
	return found
}

// handOff returns the input of an Agent call, which is empty for any other.
func (e exchange) handOff() (input harness.AgentInput) {
	if e.Tool == harness.AgentTool {
		_ = json.Unmarshal(e.Input, &input) // What cannot be read is not recalled.
	}
	return input
}

// workedOn reports whether the exchange was the tools' work on a request's first subject, or on any if it has none.
func (e exchange) workedOn(r intent.Request) bool {
	return e.request.Verb == intent.Work && (len(r.Subjects) == 0 || slices.Contains(e.request.Subjects, r.Subjects[0]))
}
