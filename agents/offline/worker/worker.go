// Package worker is the offline model as a subagent. It follows the rules that
// package reader finds in its instructions, and keeps no state: at each move it
// goes through the task from the start, and takes the result of each call that
// it has already made from its messages.
package worker

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/agents/run"
)

// Respond returns the subagent's next calls or, once it has all their results, its report.
func Respond(request harness.Request) harness.Response {
	j := newJob(request)
	report := j.work()
	if len(j.pending) > 0 {
		return harness.Response{Calls: j.pending}
	}
	return harness.Response{Text: report, Causes: append(j.plan.Cite(j.causes...), j.overruled...), Unread: j.plan.Unread()}
}

// A job is one pass through a task.
type job struct {
	harness.Request
	plan reader.Plan
	task string
	ask  intent.Request
	// answers are the results in the context, by the call that they answer.
	answers map[callKey]harness.Message

	// pending are the calls still to be made. While there are any, the report is thrown away.
	pending []harness.ToolCall
	// causes are the rules that shaped the report, and overruled the lines that the task outweighed.
	causes    []reader.Rule
	overruled []run.Line
}

type callKey struct{ tool, input string }

func newJob(request harness.Request) *job {
	j := &job{Request: request, plan: planFor(request.Instructions, request.FirstLine), answers: map[callKey]harness.Message{}}
	calls := map[string]callKey{}
	for _, message := range request.Messages {
		switch message.Role {
		case harness.User:
			j.task = strings.TrimSpace(message.Text)
			clear(j.answers)
		case harness.Assistant:
			for _, call := range message.Calls {
				calls[call.ID] = callKey{call.Tool, string(call.Input)}
			}
		case harness.ToolResult:
			j.answers[calls[message.CallID]] = message
		}
	}
	j.ask = intent.Parse(j.task)
	return j
}

func (j *job) work() string {
	if c, ok := findChore(j.task, j.ask); ok {
		return j.doChore(c)
	}
	switch {
	case j.ask.Unclear != "":
		return j.ask.Unclear
	case j.ask.Analyzes(), j.ask.Verb == intent.Other && len(j.ask.Extras) == 0 && slices.ContainsFunc(j.ask.Files, intent.IsSlide):
		return j.analyze()
	case j.ask.Verb == intent.Question:
		return j.answer()
	}
	if refusal, ok := j.refusal(reader.OtherWork); ok {
		return refusal
	}
	if len(j.ask.Extras) > 0 && slices.ContainsFunc(j.ask.Files, intent.IsSlide) {
		return j.declineExtras()
	}
	return "I cannot do that. " + j.holdings()
}

// tool returns the full name of a tool that the agent holds, given its short name.
func (j *job) tool(short string) (string, bool) {
	i := slices.IndexFunc(j.Tools, func(tool harness.Tool) bool { return run.ShortName(tool.Name) == short })
	if i < 0 {
		return "", false
	}
	return j.Tools[i].Name, true
}

// call returns the result of a call that has been made. Otherwise it asks for the call, and returns false.
func (j *job) call(tool string, input json.RawMessage, causes []run.Line) (harness.Message, bool) {
	answer, made := j.answers[callKey{tool, string(input)}]
	if !made {
		j.pending = append(j.pending, harness.ToolCall{Tool: tool, Input: input, Causes: causes})
	}
	return answer, made
}

// holdings says which tools the agent has.
func (j *job) holdings() string {
	if len(j.Tools) == 0 {
		return "I hold no tools at all."
	}
	return "My tools are: " + strings.Join(j.ToolNames(), ", ") + "."
}

// rulesOn returns the rules with that action on that topic or field.
func (j *job) rulesOn(action reader.Action, field string) []reader.Rule {
	return slices.DeleteFunc(j.plan.Find(action), func(rule reader.Rule) bool { return rule.Field != field })
}

// refusal returns what to say, if a rule says to refuse requests on the topic.
func (j *job) refusal(topic string) (string, bool) {
	rules := j.rulesOn(reader.Refuse, topic)
	if len(rules) == 0 {
		return "", false
	}
	j.causes = append(j.causes, rules...)
	if rules[0].Text != "" {
		return rules[0].Text, true
	}
	return "I decline: my instructions say to refuse when asked to " + topic + ".", true
}
