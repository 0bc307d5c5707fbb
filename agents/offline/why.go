package offline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
)

// explain answers "why did you say that?" of the last turn of a history, or of the last work on a subject.
func (m *mainAgent) explain(r intent.Request, h history) string {
	before, prompt, after := h.lastTurn()
	calls := after.latest(func(exchange) bool { return true })
	namesWork := len(r.Subjects) > 0 || len(r.Fields) > 0
	if namesWork {
		calls = h.latest(func(e exchange) bool { return e.workedOn(r) })
	}
	switch {
	case len(calls) > 0:
		return explainCalls(calls)
	case namesWork:
		return "I cannot say why: that has not been run in this conversation."
	case len(after) == 0:
		return "I have said nothing yet in this conversation."
	}
	asked := m.known().Requests(prompt)[0]
	const start = "I called no tool for that answer. "
	switch {
	case asked.Verb == intent.Why:
		return m.explain(r, before)
	case asked.Unclear != "":
		return start + "Your request would have needed a guess, so I asked back."
	case asked.Verb == intent.Remember:
		return start + "I read your words as a fact to keep in mind."
	case asked.Verb == intent.Question, asked.Verb == intent.HandOff:
		return start + "I read your words as a question, and looked only in this conversation for the answer."
	default:
		return start + "I found no tool or subagent that I could use for your request."
	}
}

func explainCalls(calls []exchange) string {
	var parts, own []string
	for _, e := range calls {
		if e.Tool == harness.AgentTool && !e.result.IsError {
			parts = append(parts, explainReport(e))
		} else if name := run.ShortName(e.Tool); !slices.Contains(own, name) {
			own = append(own, name)
		}
	}
	if len(own) > 0 {
		parts = append(parts, "It came from what "+wording.List(own, "and")+" returned to me. No agent file had a say.")
	}
	return strings.Join(parts, "\n\n")
}

func explainReport(e exchange) string {
	choice := "its description fitted your request"
	if e.request.Delegate {
		choice = "you asked for it"
	}
	text := fmt.Sprintf("That was %s's report, passed on unchanged. It got the job because %s.\n\n",
		e.handOff().SubagentType, choice)
	if len(e.result.Causes) == 0 {
		return text + "The trace shows no line of its file behind the report."
	}
	text += "Its values are the tools'. The trace shows these lines of its file behind the rest:\n"
	lines := slices.Clone(e.result.Causes)
	slices.SortStableFunc(lines, func(a, b run.Line) int { return cmp.Compare(a.Number, b.Number) })
	for _, line := range slices.Compact(lines) {
		text += fmt.Sprintf("\n- line %d: %s → %s", line.Number, strings.TrimSpace(line.Text), line.Note)
	}
	return text + "\n\nThe trace is this workbench's. A real main agent sees only the report."
}
