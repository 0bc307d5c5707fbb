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
	"example.com/scopelab/data/cases"
)

// Respond returns the subagent's next calls or, once it has all their results, its report.
// The vocabulary is nil in a project with no cases.
func Respond(request harness.Request, vocabulary *cases.Vocabulary) harness.Response {
	j := newJob(request, vocabulary)
	report := j.do()
	if len(j.pending) > 0 {
		return harness.Response{Calls: j.pending}
	}
	causes := append(j.plan.Cite(j.causes...), j.overruled...)
	return harness.Response{Text: report, Causes: causes, Unread: j.plan.Unread()}
}

// A job is one pass through a task.
type job struct {
	harness.Request
	Vocabulary *cases.Vocabulary
	language   *intent.Language
	plan       reader.Plan
	task       string
	ask        intent.Request
	// answers are the results in the context, by the call that they answer.
	answers map[callKey]harness.Message

	// savePaths counts the results that are to be saved under each name.
	savePaths map[string]int
	// pending are the calls still to be made. While there are any, the report is thrown away.
	pending []harness.ToolCall
	// causes are the rules that shaped the report, and overruled the lines that the task outweighed.
	causes    []reader.Rule
	overruled []run.Line
}

type callKey struct{ tool, input string }

func newJob(request harness.Request, vocabulary *cases.Vocabulary) *job {
	j := &job{
		Request: request, Vocabulary: vocabulary, language: intent.LanguageOf(vocabulary),
		plan:    planFor(request, vocabulary),
		answers: map[callKey]harness.Message{}, savePaths: map[string]int{},
	}
	calls := map[string]callKey{}
	handedOver := false
	for _, message := range request.Messages {
		switch message.Role {
		case harness.User:
			j.task = strings.TrimSpace(message.Text)
			j.ask, handedOver = message.Task.(intent.Request)
			clear(j.answers)
		case harness.Assistant:
			for _, call := range message.Calls {
				calls[call.ID] = callKey{call.Tool, string(call.Input)}
			}
		case harness.ToolResult:
			j.answers[calls[message.CallID]] = message
		}
	}
	if !handedOver {
		j.ask = intent.Known{Vocabulary: vocabulary}.Task(j.task) // Some other model wrote it.
	}
	return j
}

// do carries out the task, and returns the report.
func (j *job) do() string {
	if c, ok := j.findChore(); ok {
		return j.doChore(c)
	}
	onSubject := slices.ContainsFunc(j.ask.Subjects, j.language.IsSubjectFile)
	switch {
	case j.ask.Unclear != "":
		return j.ask.Unclear
	case j.ask.Verb == intent.Work, j.ask.Verb == intent.Other && onSubject && len(j.ask.Extras) == 0:
		return j.work()
	case j.ask.Verb == intent.Question:
		return j.answer()
	}
	if refusal, ok := j.refusal(reader.OtherWork); ok {
		return refusal
	}
	isOfServer := func(t harness.Tool) bool { return run.ShortName(t.Name) != t.Name }
	switch {
	case j.Vocabulary == nil && slices.ContainsFunc(j.Tools, isOfServer):
		return "I cannot do that: the offline model can use a server's tools only if a cases file describes them."
	case onSubject:
		return j.declineExtras()
	default:
		return "I cannot do that. " + j.holdings()
	}
}

// heldAs returns the full name under which the agent holds a tool, whatever its server is called here.
func (j *job) heldAs(tool cases.Tool) (string, bool) {
	if j.Holds(tool.Name) {
		return tool.Name, true
	}
	i := slices.IndexFunc(j.Tools, func(held harness.Tool) bool { return run.ShortName(held.Name) == tool.Short })
	if i < 0 {
		return "", false
	}
	return j.Tools[i].Name, true
}

func (j *job) holdsVerdictTool() bool {
	_, held := j.heldAs(j.Vocabulary.VerdictTool())
	return held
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
