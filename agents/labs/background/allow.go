package background

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// checkRules refuses a rule that could approve nothing, which would otherwise come to light only in the log.
func checkRules(rules []string) error {
	for _, rule := range rules {
		tool, pattern := agents.SplitEntry(rule)
		switch {
		case !agents.IsTool(tool):
			return fmt.Errorf(`--allow %q names no tool; give one rule to each --allow, `+
				`such as Write, "Edit(notes/**)" or "Bash(git log *)"`, rule)
		case tool == harness.WriteTool && pattern != "" && pattern != "*":
			return fmt.Errorf("--allow %q would allow nothing, since paths go by Edit rules, for Write too; "+
				"use Edit(%s)", rule, pattern)
		}
	}
	return nil
}

// approver answers in the user's place: yes to what the rules cover, and no to the rest.
// A call that the project denies never comes to it.
func approver(
	ws *store.Workspace, allow []string, emit func(run.Event),
) func(context.Context, bench.Approval) bench.Answer {
	// The project's own allow rules are left out: a file is not the user's yes to a shell command.
	none, _ := permissions.Load(embed.FS{}, ws.Dir())
	rules := none.Allowing(allow...)
	return func(_ context.Context, question bench.Approval) bench.Answer {
		call := question.Call
		decision := rules.Decide(call.Tool, resolved(ws, call))
		if decision.Outcome == permissions.Allow && decision.Rule != "" {
			return bench.Once
		}
		emit(run.MainEvent(run.Noted, fmt.Sprintf("No --allow rule covers this, so the answer was no: %s",
			question.Question)))
		return bench.No
	}
}

// resolved returns a call's input with the file that would really be opened, so that no link widens a rule.
func resolved(ws *store.Workspace, call run.Call) json.RawMessage {
	var in harness.ReadInput
	if json.Unmarshal(call.Input, &in) != nil || in.FilePath == "" || call.Tool == harness.BashTool {
		return call.Input
	}
	name, err := ws.Resolve(in.FilePath)
	if err != nil {
		return call.Input
	}
	return harness.Input(harness.ReadInput{FilePath: name})
}
