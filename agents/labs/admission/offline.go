package admission

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// offlinePacket packs the report of the offline model, which writes no JSON and
// forms no opinions. Each line that its searches matched is an observation, and
// each call that failed is a missing input.
func offlinePacket(m Manifest, messages []harness.Message, report string) Packet {
	p := Packet{
		AgentName: m.AgentName, Head: m.Head, Status: complete, Summary: report,
		Findings: []Finding{}, MissingInputs: []string{},
	}
	calls := map[string]run.Call{}
	for _, message := range messages {
		for _, call := range message.Calls {
			calls[call.ID] = run.Call{Tool: call.Tool, Input: call.Input}
		}
		switch call := calls[message.CallID]; {
		case message.IsError:
			p.MissingInputs = append(p.MissingInputs, cmp.Or(call.Subject(), call.Tool))
		case call.Tool == harness.GrepTool:
			p.Findings = append(p.Findings, observations(message.Text)...)
		}
	}
	if len(calls) == 0 {
		p.MissingInputs = []string{"a task that the offline model can do with these tools"}
	}
	if len(p.MissingInputs) > 0 {
		p.Status = blocked
	}
	return p
}

// observations reads Grep's lines of path:number:text.
func observations(matches string) []Finding {
	var findings []Finding
	for match := range strings.Lines(matches) {
		name, rest, _ := strings.Cut(match, ":")
		number, text, _ := strings.Cut(rest, ":")
		if line, err := strconv.Atoi(number); err == nil {
			findings = append(findings, Finding{
				Kind: "observation", Path: name, Line: line,
				Evidence:     "The search matched: " + strings.TrimSpace(text),
				Verification: fmt.Sprintf("Open %s at line %d.", name, line),
			})
		}
	}
	return findings
}
