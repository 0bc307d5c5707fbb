package bench

import (
	"example.com/scopelab/agents/claudecode"
	"example.com/scopelab/agents/run"
)

const claudeCodeModel = "claude-code"

// Confined reports whether every approved call but Bash stays inside the workspace. Claude Code has tools, such as WebFetch, that do not.
func (o Options) Confined() bool { return o.Model != claudeCodeModel }

// claudeCode is the learner's own claude, as a player.
func claudeCode() (player, error) {
	program, err := claudecode.Find()
	if err != nil {
		return player{}, err
	}
	start := func(s *Session) run.Runner {
		return claudecode.New(claudecode.Config{
			Program: program, Workspace: s.ws, AgentFiles: s.options.AgentFiles,
			Connected: func() bool { return s.project.Server != nil },
			Endpoints: func() map[string]string { return s.project.endpoints },
			Approve:   s.options.Approve, NoShell: s.options.NoShell,
		})
	}
	return player{name: "Claude Code", label: "Claude Code · text goes to your account", start: start}, nil
}
