package permissions

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

// A Survey answers questions about a project from its files alone, without
// starting any of its servers.
type Survey struct {
	// Faults are the files and entries that Claude Code would pass over in silence, or nil.
	Faults error

	rules   Rules
	agents  []agents.Agent
	servers []agents.Server
}

// NewSurvey reads all that Claude Code would.
func NewSurvey(env agents.Environment) Survey {
	rules, rulesErr := LoadAll(env)
	rules.skills = env.Skills()
	found, skipped := env.Agents()
	servers, serversErr := env.Servers(rules.DeclinedServers())
	faults := errors.Join(append(skipped, rulesErr, serversErr)...)
	return Survey{Faults: faults, rules: rules, agents: found, servers: servers}
}

// Matrix says who can reach a target, and how.
func (s Survey) Matrix(target Target) Table {
	var mentioned []string
	for _, agent := range s.agents {
		mentioned = append(mentioned, agent.Tools...)
	}
	return target.Matrix(s.rules, s.agents, agents.AssumedTools(s.servers, mentioned...))
}

// Explain decides one call by [MainAgent] or by a subagent. The arguments are a JSON object.
func (s Survey) Explain(by, tool, arguments string) (Decision, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(arguments), &fields) != nil {
		return Decision{}, errors.New(`the input is not a JSON object; write it as in '{"command": "ls"}'`)
	}
	if key := subjectKey(tool); key != "" && json.Unmarshal(fields[key], new(string)) != nil {
		return Decision{}, fmt.Errorf(`%s depends on its %s; give the input '{"%[2]s": "..."}'`, tool, key)
	}
	holder := Holders(nil, agents.AssumedTools(s.servers, tool))[0]
	if by != MainAgent {
		agent, err := agents.Pick(s.agents, by)
		if err != nil {
			return Decision{}, err
		}
		mcpTools := agents.AssumedTools(slices.Concat(s.servers, agent.OwnServers()), tool)
		holder = Holders([]agents.Agent{agent}, mcpTools)[1]
	}
	decision := s.rules.DecideFor(holder, tool, json.RawMessage(arguments))
	if name := managedSettings(); name != "" {
		decision.Caveats = append(decision.Caveats, name+" outranks every other setting, and scopelab does not read it")
	}
	return decision, nil
}

// managedSettings returns the path of the settings that an organisation has put on this machine, or "".
func managedSettings() string {
	dirs := []string{"/etc/claude-code", "/Library/Application Support/ClaudeCode", "C:/Program Files/ClaudeCode"}
	for _, dir := range dirs {
		if store.Exists(os.DirFS(dir), "managed-settings.json") {
			return dir + "/managed-settings.json"
		}
	}
	return ""
}
