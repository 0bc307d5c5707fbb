package claudecode

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/programs"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// grace is how long claude has to stop its own children and save the conversation.
const grace = 3 * time.Second

var editingTools = []string{harness.WriteTool, harness.EditTool, "NotebookEdit"}

// settings are laid over the learner's own, for our runs alone.
type settings struct {
	Permissions struct {
		Allow []string `json:"allow,omitempty"`
		Ask   []string `json:"ask"`
		Deny  []string `json:"deny"`
	} `json:"permissions"`
	DisableAllHooks bool `json:"disableAllHooks,omitempty"`
}

// arguments returns the command line of one turn. JSON goes by file and the prompt
// by standard input, so that nothing depends on how a system quotes arguments.
func (t *turn) arguments() ([]string, error) {
	arguments := []string{
		"-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose",
		"--include-partial-messages", "--forward-subagent-text",
		"--permission-mode", "default", "--permission-prompt-tool", "stdio",
		// Left alone, -p starts every server in .mcp.json without asking.
		"--strict-mcp-config",
	}
	var s settings
	for _, tool := range t.servers.tools() {
		if t.config.Allows(tool, nil) {
			s.Permissions.Allow = append(s.Permissions.Allow, tool)
		}
	}
	// Whatever is allowed, we must hear of a command, to ask, and of a change to a file, to keep a copy.
	s.Permissions.Ask = append([]string{harness.BashTool, "PowerShell", "Monitor"}, editingTools...)
	// These need Claude Code's own screen, or would leave the workspace.
	s.Permissions.Deny = []string{"AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "EnterWorktree"}
	if t.config.NoShell {
		arguments = append(arguments, "--tools", "Agent,Read,Write,Edit,Glob,Grep", "--disable-slash-commands")
		s.Permissions.Deny = append(s.Permissions.Deny, "Edit(.claude/**)")
		s.DisableAllHooks = true
	}
	if t.Runner.session != "" {
		arguments = append(arguments, "--resume", t.Runner.session)
	}

	files := map[string][]byte{"settings": harness.Input(s), "mcp-config": t.servers.config()}
	for _, flag := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(t.temp, flag+".json")
		if err := os.WriteFile(path, files[flag], 0o600); err != nil {
			return nil, err
		}
		arguments = append(arguments, "--"+flag, path)
	}
	return arguments, nil
}

func (t *turn) command(ctx context.Context, arguments []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.config.Program, arguments...)
	cmd.Dir = t.ws.Dir()
	defaults := []string{"CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1"} // so that one reply covers every report
	// A fresh conversation should know nothing of the last, but this switch also disables an agent's memory field.
	subagents, _ := agents.Discover(t.ws.FS())
	if !slices.ContainsFunc(subagents, func(a agents.Agent) bool { return a.Memory != "" }) {
		defaults = append(defaults, "CLAUDE_CODE_DISABLE_AUTO_MEMORY=1")
	}
	// Claude Code runs git, and a folder's own configuration could name any program as its monitor.
	defaults = append(defaults, "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=core.fsmonitor", "GIT_CONFIG_VALUE_0=false")
	cmd.Env = slices.Concat(defaults, cmd.Environ()) // The learner's own variables come last, and so win.
	cmd.WaitDelay = grace
	cmd.Cancel = func() error {
		if cmd.Process.Signal(syscall.SIGTERM) != nil { // Windows has no such signal.
			return cmd.Process.Kill()
		}
		return nil
	}
	return cmd
}

// vouchFor stands in for Claude Code's question whether to trust a folder, which -p skips.
func (r *Runner) vouchFor(ctx context.Context, ws *store.Workspace) error {
	places := strings.Join(programs.InProject(ws.Dir()), ", ")
	if places == "" {
		return nil
	}
	call := run.Call{By: "Claude Code", Tool: "the project's own commands", Input: harness.Input(places)}
	if r.config.NoShell || r.consent.Ask(ctx, call, "run the commands that are named by "+places, places) != nil {
		return fmt.Errorf("nothing was run, because Claude Code could start other programs through %s; remove that, "+
			"or use plain `claude`", places)
	}
	return nil
}
