package permissions

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/scopelab/agents"
)

// A Survey answers questions about a project from its files alone, without
// starting any of its servers.
type Survey struct {
	// Faults are the files that Claude Code would pass over in silence, or nil.
	Faults error

	project fs.FS
	rules   Rules
	agents  []agents.Agent
	servers []agents.Server
}

// NewSurvey reads the project at root, and the user's own settings from home, which may be nil.
func NewSurvey(project fs.FS, root string, home fs.FS) Survey {
	rules, rulesErr := Load(project, root)
	var userErr error
	if home != nil {
		rules, userErr = rules.WithUser(home)
	}
	found, skipped := agents.Discover(project)
	servers, serversErr := agents.Servers(project)
	faults := errors.Join(append(skipped, rulesErr, userErr, serversErr)...)
	return Survey{Faults: faults, project: project, rules: rules, agents: found, servers: servers}
}

// Matrix says who can reach data/, and how.
func (s Survey) Matrix() Table {
	var mentioned []string
	for _, agent := range s.agents {
		mentioned = append(mentioned, agent.Tools...)
	}
	return Matrix(s.rules, s.agents, agents.AssumedTools(s.servers, mentioned...))
}

// Explain decides one call by [MainAgent] or by a subagent. The arguments are a JSON object.
func (s Survey) Explain(by, tool, arguments string) (Decision, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(arguments), &fields) != nil {
		return Decision{}, errors.New(`the input is not a JSON object; write it in single quotes, as in '{"file_path": "data/case_001.pgm"}'`)
	}
	if key := subjectKey(tool); key != "" {
		var subject string
		if json.Unmarshal(fields[key], &subject) != nil {
			return Decision{}, fmt.Errorf(`the outcome of %s depends on its %s; give the input '{"%[2]s": "..."}'`, tool, key)
		}
	}
	holder := Holders(nil, agents.AssumedTools(s.servers, tool))[0]
	if by != MainAgent {
		chosen, err := agents.Choose(s.project, []string{by})
		if err != nil {
			return Decision{}, err
		}
		mcpTools := agents.AssumedTools(slices.Concat(s.servers, chosen[0].OwnServers()), tool)
		holder = Holders(chosen, mcpTools)[1]
	}
	return s.rules.DecideFor(holder, tool, json.RawMessage(arguments)), nil
}

// subjectKey names the argument without which a tool's call cannot be judged.
func subjectKey(tool string) string {
	switch tool {
	case "Read", "Write", "Edit":
		return "file_path"
	case "Bash":
		return "command"
	case "WebFetch":
		return "url"
	}
	return ""
}
