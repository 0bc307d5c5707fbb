package offline

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/data/wording"
)

// route returns the subagent that a request goes to: the one that it names, or
// the one whose description fits best. With none, the main agent does the work
// itself, unless there is an objection to tell the user.
func (m *mainAgent) route(r intent.Request) (subagent, objection string) {
	var all, fitting []string
	best := 1
	for _, s := range m.Subagents {
		all = append(all, s.Name)
		if r.Agent != "" || r.Alone {
			continue
		}
		if fit := m.language.Fit(r, s.Description); fit > best {
			best, fitting = fit, []string{s.Name}
		} else if fit == best {
			fitting = append(fitting, s.Name)
		}
	}
	switch {
	case r.Delegate && !m.Holds(harness.AgentTool):
		return "", "I cannot hand this to a subagent: a permission rule has taken the Agent tool away."
	case r.Delegate && len(all) == 0:
		return "", "This project has no subagent that loads. Run /agents to see why."
	case slices.Contains(all, r.Agent):
		return r.Agent, ""
	case r.Agent != "":
		return "", fmt.Sprintf("There is no subagent named %s. This project has: %s.", r.Agent, strings.Join(all, ", "))
	case len(fitting) == 1:
		return fitting[0], ""
	case len(fitting) > 1:
		return "", fmt.Sprintf("I cannot tell %s apart: their descriptions fit this request equally well. "+
			"Name the one that you want, or make each description say when to use it.", strings.Join(fitting, " and "))
	case r.Delegate && len(all) == 1:
		return all[0], ""
	case r.Delegate:
		return "", fmt.Sprintf("Name the subagent that you mean. This project has: %s.", strings.Join(all, ", "))
	default:
		return "", ""
	}
}

// delegate hands a request to a subagent, and passes its report on unchanged.
func (m *mainAgent) delegate(subagent string, r intent.Request) move {
	return func(own history) harness.Response {
		if len(own) == 0 {
			input := harness.AgentInput{Description: m.title(r), Prompt: r.String(), SubagentType: subagent}
			return call(harness.AgentTool, input)
		}
		if result := own[len(own)-1]; result.IsError {
			return reply("I could not hand this to %s: %s", subagent, result.Text)
		}
		return reply("%s reports:\n\n%s", subagent, own[len(own)-1].Text)
	}
}

func (m *mainAgent) title(r intent.Request) string {
	switch r.Verb {
	case intent.Work:
		return "Analyze " + wording.Count(max(1, len(r.Subjects)), m.language.Noun)
	case intent.Read:
		return "Read a file"
	default:
		return "Do as the user asks"
	}
}

func call[Input any](tool string, input Input) harness.Response {
	return harness.Response{Calls: []harness.ToolCall{{Tool: tool, Input: harness.Input(input)}}}
}

func reply(format string, values ...any) harness.Response {
	return harness.Response{Text: fmt.Sprintf(format, values...)}
}
