package harness

import (
	"context"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// ErrNoShell refuses a shell command where [Config.NoShell] is set.
var ErrNoShell error = &refusal{
	outcome: run.Denied, why: "Bash was not run: shell commands are switched off on this bench.",
}

// A Consent asks the learner before a call runs, and remembers what they have allowed for the rest of the session.
type Consent struct {
	approve func(context.Context, Approval) Answer
	granted map[string]bool
}

// NewConsent returns a Consent that puts its questions to approve. If that is nil, every answer is no.
func NewConsent(approve func(context.Context, Approval) Answer) *Consent {
	return &Consent{approve: approve, granted: map[string]bool{}}
}

// AskCall returns nil if the learner allows a call, or else the refusal in words for the model.
func (c *Consent) AskCall(ctx context.Context, ws *store.Workspace, call run.Call) error {
	action, grant, err := describe(ws, call)
	if err != nil {
		return err
	}
	return c.Ask(ctx, call, action, grant)
}

// Ask is AskCall with the caller's own words for the action. An answer of [Always] covers all with the same grant.
func (c *Consent) Ask(ctx context.Context, call run.Call, action, grant string) error {
	if c.granted[grant] {
		return nil
	}
	if c.approve == nil {
		why := call.Tool + " needs the user's approval, and nobody can be asked in this run."
		return &refusal{outcome: run.Denied, why: why}
	}
	who := call.By
	if who == run.Main {
		who = "the main agent"
	}
	answer := c.approve(ctx, Approval{Call: call, Question: "Allow " + who + " to " + action})
	if answer == No || ctx.Err() != nil {
		return &refusal{outcome: run.Denied, why: "The user did not approve this use of " + call.Tool + "."}
	}
	c.granted[grant] = answer == Always
	return nil
}

// describe says what a call would do, and what an answer of [Always] would cover.
func describe(ws *store.Workspace, call run.Call) (action, grant string, err error) {
	switch call.Tool {
	case BashTool, "PowerShell", "Monitor": // The last two are Claude Code's.
		in, err := decode[BashInput](call.Input)
		return "run this command on your computer: " + in.Command, call.Tool + " " + in.Command, err
	case ReadTool, WriteTool, EditTool:
		name, err := target(ws, call)
		if grant = call.Tool; strings.HasPrefix(name, ".") {
			grant += " " + name // Leave to edit notes is no leave to edit the rules.
		}
		return "use " + call.Tool + " on " + name, grant, err
	default:
		return "use " + run.ShortName(call.Tool) + " with " + string(call.Input), call.Tool, nil
	}
}

// target returns the file that a call of Read, Write or Edit leads to.
func target(ws *store.Workspace, call run.Call) (string, error) {
	return with(call, func(in ReadInput) (string, error) { return ws.Resolve(in.FilePath) })
}
