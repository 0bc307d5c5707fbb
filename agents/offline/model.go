// Package offline is the default model: a deterministic, literal reader that
// needs no network. This package plays the main agent, and package worker plays
// every subagent. Neither knows anything that is not in its request.
package offline

import (
	"context"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/worker"
)

// Model is the offline [harness.Model].
type Model struct{}

// Respond returns an agent's next move.
func (Model) Respond(_ context.Context, request harness.Request) (harness.Response, error) {
	if request.Subagent {
		return worker.Respond(request), nil
	}
	return newMain(request).respond(), nil
}

// A mainAgent is one pass through the latest prompt. The model keeps no state,
// so at each move it goes through the prompt's requests from the start, and
// takes from its messages the results of the calls that it has already made.
type mainAgent struct {
	harness.Request
	prompt string
	// before are the messages of earlier turns, and made those of this one that are still to be gone through.
	before, made history
}

func newMain(request harness.Request) *mainAgent {
	m := &mainAgent{Request: request}
	if i := history(request.Messages).lastPrompt(); i >= 0 {
		m.prompt, m.before, m.made = request.Messages[i].Text, request.Messages[:i], request.Messages[i+1:]
	}
	return m
}

// A move gives the next calls for one request or, if there are none, the answer to it.
// It is given the calls that have been made for that request, with their results.
type move func(own history) harness.Response

func say(text string) move {
	return func(history) harness.Response { return harness.Response{Text: text} }
}

func (m *mainAgent) respond() harness.Response {
	requests := m.requests(m.before)
	var searched harness.Response
	if m.shouldSearch(requests) {
		if searched = m.play(search); len(searched.Calls) > 0 {
			return searched
		}
		requests = m.requests(m.Messages)
	}
	// Nothing is started while any part would need a guess.
	if i := slices.IndexFunc(requests, func(r intent.Request) bool { return r.Unclear != "" }); i >= 0 {
		return harness.Response{Text: searched.Text + requests[i].Unclear}
	}
	var answers []string
	for _, r := range requests {
		response := m.play(m.plan(r))
		if len(response.Calls) > 0 {
			return response
		}
		answers = append(answers, response.Text)
	}
	return harness.Response{Text: strings.Join(answers, "\n\n")}
}

// play repeats a move over the calls already made, until it has an answer or new calls.
func (m *mainAgent) play(next move) harness.Response {
	for used := 0; ; {
		response := next(m.made[:used])
		if len(response.Calls) == 0 || used == len(m.made) {
			m.made = m.made[used:]
			return response
		}
		used = min(len(m.made), used+1+len(m.made[used].Calls))
	}
}

// requests reads the prompt in the light of the conversation, and of any search in a stretch of it.
func (m *mainAgent) requests(searches history) []intent.Request {
	known := intent.Known{Project: m.Project, Earlier: m.before.lastWork()}
	if len(known.Slides()) == 0 {
		known.Found = searches.foundSlides()
	}
	for _, subagent := range m.Subagents {
		known.Agents = append(known.Agents, subagent.Name)
	}
	requests := known.Requests(m.prompt)

	// "The fold one" or "40" may be the answer to the question just asked back.
	if i := m.before.lastPrompt(); i >= 0 && len(requests) == 1 && len(m.before) == i+2 && strings.Contains(m.before[i+1].Text, "?") {
		if answered, ok := known.Answer(m.before[i].Text, m.prompt); ok {
			return []intent.Request{answered}
		}
	}
	return requests
}

// plan decides who is to carry out a request.
func (m *mainAgent) plan(r intent.Request) move {
	switch subagent, objection := m.route(r); {
	case objection != "":
		return say(objection)
	case subagent != "":
		return delegate(subagent, r)
	case r.Analyzes():
		return m.analyze(r)
	case r.Verb == intent.Read:
		return m.read(r)
	case r.Verb == intent.Remember:
		return say(noted + r.Text)
	case r.Verb == intent.HandOff:
		return say(m.showHandOffs())
	case r.Verb == intent.Question:
		return say(m.answer(r))
	case r.Command != "":
		return m.shell(r.Command)
	case r.Pattern != "":
		return m.shell(listing(r.Pattern))
	default:
		return m.chore(r)
	}
}
