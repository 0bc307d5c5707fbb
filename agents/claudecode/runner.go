// Package claudecode drives the learner's own Claude Code as a [run.Runner].
//
// Each prompt starts `claude -p` afresh and resumes the conversation, so that
// edits between turns take effect. Claude Code reads the agents, rules and
// CLAUDE.md from the workspace itself. It is given the session's MCP servers and no
// others, and puts every shell command to the learner first.
package claudecode

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/scopelab/agents/claudecode/stream"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// Install is the command that installs Claude Code.
const Install = "npm install -g @anthropic-ai/claude-code"

// Find returns the path of the claude program, without starting it.
func Find() (string, error) {
	program, err := exec.LookPath("claude")
	if err != nil {
		return "", errors.New("there is no `claude` on your PATH; install Claude Code with `" + Install +
			"` and run `claude` once to sign in, or use the offline model")
	}
	return program, nil
}

// Config is what stays the same for the whole of a conversation.
type Config struct {
	// Program is the path of claude; see [Find].
	Program   string
	Workspace *store.Workspace
	// AgentFiles holds the text of agent files that run in place of the workspace's agents of the same names.
	AgentFiles map[string]string
	// Servers gives, before each turn, the MCP tools that Claude Code is to have, or nil for none.
	Servers func() harness.Server
	// Allows reports whether the project's rules let a call through without a question.
	Allows func(tool string, input json.RawMessage) bool
	// Approve puts a question to the learner and waits. If it is nil, every answer is no.
	Approve func(context.Context, harness.Approval) harness.Answer
	// NoShell takes away every means of running a command, whatever the learner says.
	NoShell bool
}

// A Runner is one conversation with Claude Code. It takes one prompt at a time.
type Runner struct {
	config  Config
	consent *harness.Consent
	// temp is there only during a turn. Its path stays the same, since Claude Code finds a conversation by its folder.
	temp    string
	session string // Claude Code's id of the conversation, once it has one
}

// New starts a conversation. It starts no program until the first prompt.
func New(config Config) *Runner {
	temp := filepath.Join(os.TempDir(), "scopelab-claude-"+rand.Text())
	return &Runner{config: config, consent: harness.NewConsent(config.Approve), temp: temp}
}

// Clear starts a fresh conversation. What the learner has allowed stays allowed.
func (r *Runner) Clear() { r.session = "" }

// Run answers a prompt. Cancelling ctx ends the claude that it started.
func (r *Runner) Run(ctx context.Context, prompt string, emit func(run.Event)) error {
	if err := os.Mkdir(r.temp, 0o700); err != nil {
		return fmt.Errorf("cannot make a temporary folder for Claude Code: %w", err)
	}
	defer os.RemoveAll(r.temp)
	tools := r.config.Servers()
	if r.config.Workspace.Dir() != "" && len(r.config.AgentFiles) == 0 {
		t := &turn{Runner: r, ws: r.config.Workspace, emit: emit, servers: serve(tools)}
		return t.take(ctx, prompt)
	}
	copied, err := newMirror(filepath.Join(r.temp, "project"), r.config.Workspace, r.config.AgentFiles, prompt)
	if err != nil {
		return fmt.Errorf("cannot copy the workspace for Claude Code: %w", err)
	}
	defer copied.Close()
	if tools != nil {
		tools = mirroredServer{tools, copied}
	}
	t := &turn{Runner: r, ws: copied.Workspace, emit: emit, servers: serve(tools)}
	return errors.Join(t.take(ctx, prompt), copied.bringBack())
}

// take runs the turn, and leaves the conversation ready for the next.
func (t *turn) take(ctx context.Context, prompt string) error {
	r := t.Runner
	if err := r.vouchFor(ctx, t.ws); err != nil {
		return err
	}
	arguments, err := t.arguments()
	if err != nil {
		return err
	}
	err = t.run(ctx, arguments, prompt)
	failure, failed := errors.AsType[*stream.Failure](err)
	switch {
	case err == nil:
		r.session = t.session
	case failed && failure.SignedOut:
		return fmt.Errorf("%w\nRun `claude` in a terminal and sign in with /login, or check its API key; "+
			"then try again", err)
	case failed && !t.began && r.session != "":
		r.Clear()
		return fmt.Errorf("%w\nThe conversation could not be resumed, so the next prompt starts a fresh one", err)
	case failed:
		return fmt.Errorf("%w\nThat is no fault of the agent, and nothing was scored; try again", err)
	}
	return err
}
