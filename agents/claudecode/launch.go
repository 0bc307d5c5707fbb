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
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

// grace is how long claude has to stop its own children and save the conversation.
const grace = 3 * time.Second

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
func (r *Runner) arguments(ws *store.Workspace) ([]string, error) {
	arguments := []string{
		"-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose",
		"--include-partial-messages", "--forward-subagent-text",
		"--permission-mode", "default", "--permission-prompt-tool", "stdio",
		// Left alone, -p starts every server in .mcp.json without asking.
		"--strict-mcp-config",
	}
	var s settings
	s.Permissions.Ask = []string{harness.BashTool, "PowerShell", "Monitor"}
	// These need Claude Code's own screen, or would leave the workspace.
	s.Permissions.Deny = []string{"AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "EnterWorktree"}
	if r.config.NoShell {
		arguments = append(arguments, "--tools", "Agent,Read,Write,Edit,Glob,Grep", "--disable-slash-commands")
		s.Permissions.Deny = append(s.Permissions.Deny, "Edit(.claude/**)")
		s.DisableAllHooks = true
	}
	if r.session != "" {
		arguments = append(arguments, "--resume", r.session)
	}

	servers := map[string]agents.Server{}
	if r.config.Connected() {
		self, err := os.Executable()
		if err != nil {
			return nil, fmt.Errorf("cannot find scopelab's own program, which is the tissue server: %w", err)
		}
		servers[tissue.ServerName] = agents.Server{Command: self, Args: []string{"mcp", "-C", ws.Dir()}}
		s.Permissions.Allow = agents.TissueTools()
		if r.config.Endpoints != nil {
			for name, agent := range r.config.Endpoints() {
				servers[name] = agents.Server{Command: self, Args: []string{"mcp", "--agent", agent, "-C", ws.Dir()}}
				s.Permissions.Allow = append(s.Permissions.Allow, agents.MCPName(name, "*"))
			}
		}
	}
	files := map[string][]byte{
		"settings":   harness.Input(s),
		"mcp-config": harness.Input(map[string]map[string]agents.Server{"mcpServers": servers}),
	}
	for _, flag := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(r.temp, flag+".json")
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
	places := strings.Join(programStarters(ws), ", ")
	if places == "" {
		return nil
	}
	call := run.Call{By: "Claude Code", Tool: "the project's own commands", Input: harness.Input(places)}
	if r.config.NoShell || r.consent.Ask(ctx, call, "run the commands that are named by "+places, places) != nil {
		return fmt.Errorf("nothing was run, because Claude Code could start other programs through %s; remove that, or use plain `claude`", places)
	}
	return nil
}

// programStarters lists the places in a project through which Claude Code would start a program unasked.
func programStarters(ws *store.Workspace) []string {
	// New keys that take a command come with most releases, so it is the harmless ones that are listed.
	harmless := []string{
		"$schema", "permissions", "model", "effortLevel", "language", "outputStyle", "attribution", "includeCoAuthoredBy",
		"enabledMcpjsonServers", "disabledMcpjsonServers", "enableAllProjectMcpServers", "disableAllHooks", "spinnerTipsEnabled",
	}
	var places []string
	for _, path := range permissions.SettingsPaths() {
		// Claude Code ignores a file that is missing or broken.
		text, _ := ws.ReadText(path)
		parsed, _ := permissions.ParseSettings(path, text)
		for _, key := range parsed.TopKeys {
			if !slices.Contains(harmless, key) {
				places = append(places, fmt.Sprintf("`%s` in %s", key, path))
			}
		}
	}
	subagents, _ := agents.Discover(ws.FS())
	for _, agent := range subagents {
		for _, key := range []string{"hooks", "mcpServers"} {
			if _, found := agent.Frontmatter.Field(key); found {
				places = append(places, fmt.Sprintf("`%s` of the agent %s", key, agent.Name))
			}
		}
	}
	return places
}
