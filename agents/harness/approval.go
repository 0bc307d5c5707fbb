package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/agents/run"
)

// An Approval is a question for the learner: may this server start, or this call run?
type Approval struct {
	// Server is the name of the MCP server to connect. It is empty for a tool call.
	Server string
	// Call is the call to run, if Server is empty.
	Call run.Call
	// Question is the whole question, in words for the learner.
	Question string
}

// An Answer is the learner's reply to an [Approval].
type Answer int

// The answers. For a server, Once and Always are the same yes.
const (
	No     Answer = iota
	Once          // this call only
	Always        // this tool for the rest of the session or, for Bash, this very command
)

// permit applies the permission rules to a call, and asks the learner where they say so.
func (t *turn) permit(ctx context.Context, call run.Call) error {
	decision := t.project.Rules.Decide(call.Tool, call.Input)
	if decision.Outcome == permissions.Deny {
		return denial(call, decision)
	}
	// The rules must hold for the file that would really be opened, however its path was spelt.
	resolved, err := t.resolvedInput(call)
	if err != nil {
		return err
	}
	if resolved != nil {
		if actual := t.project.Rules.Decide(call.Tool, resolved); actual.Outcome != permissions.Allow {
			decision = actual
		}
	}
	switch {
	case decision.Outcome == permissions.Deny:
		return denial(call, decision)
	case call.Tool == BashTool && t.config.NoShell:
		return &refusal{outcome: run.Denied, why: "Bash was not run: shell commands are switched off on this bench."}
	case call.Tool == BashTool, decision.Outcome != permissions.Allow:
		return t.ask(ctx, call)
	default:
		return nil
	}
}

func denial(call run.Call, decision permissions.Decision) error {
	why := fmt.Sprintf("Permission to use %s was denied by the rule %s.", call.Tool, decision.Rule)
	return &refusal{outcome: run.Denied, rule: decision.Rule, why: why}
}

// resolvedInput returns a file tool's input with its path resolved, or nil if it has no path.
func (t *turn) resolvedInput(call run.Call) (json.RawMessage, error) {
	key := pathKey(call.Tool)
	if key == "" {
		return nil, nil
	}
	paths, err := decode[pathInput](call.Input)
	if err != nil {
		return nil, err
	}
	written := paths.FilePath
	if key == "path" {
		written = paths.Path
	}
	name, err := t.config.Workspace.Resolve(written)
	if err != nil {
		return nil, err
	}
	fields, err := decode[map[string]json.RawMessage](call.Input)
	resolved := map[string]json.RawMessage{}
	maps.Copy(resolved, fields)
	resolved[key] = Input(name)
	return Input(resolved), err
}

type pathInput struct {
	FilePath string `json:"file_path"`
	Path     string `json:"path"`
}

func pathKey(tool string) string {
	switch tool {
	case ReadTool, WriteTool, EditTool:
		return "file_path"
	case GlobTool, GrepTool:
		return "path"
	default:
		return ""
	}
}

func (t *turn) ask(ctx context.Context, call run.Call) error {
	grant, action := call.Tool, "use "+run.ShortName(call.Tool)+" with "+string(call.Input)
	switch call.Tool {
	case BashTool:
		input, err := decode[BashInput](call.Input)
		if err != nil {
			return err
		}
		grant, action = BashTool+" "+input.Command, "run this command on your computer: "+input.Command
	case WriteTool, EditTool, ReadTool:
		paths, _ := decode[pathInput](call.Input) // It has been decoded once already.
		action = "use " + call.Tool + " on " + paths.FilePath
	}
	if t.granted[grant] {
		return nil
	}
	if t.config.Approve == nil {
		return &refusal{outcome: run.Denied, why: call.Tool + " needs the user's approval, and nobody can be asked in this run."}
	}
	who := call.By
	if who == run.Main {
		who = "the main agent"
	}
	answer := t.config.Approve(ctx, Approval{Call: call, Question: "Allow " + who + " to " + action})
	if answer == No || ctx.Err() != nil {
		return &refusal{outcome: run.Denied, why: "The user did not approve this use of " + call.Tool + "."}
	}
	t.granted[grant] = answer == Always
	return nil
}
