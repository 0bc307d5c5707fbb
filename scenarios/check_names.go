package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
)

// checkNames refuses a check on a tool or an agent that does not exist, where it would pass whatever happened.
func (c Check) checkNames(e Evidence) error {
	var tools, callers []string
	switch {
	case c.Called != nil:
		tools, callers = strings.Split(c.Called.Tool, "|"), strings.Split(c.Called.By, "|")
	case c.Context != nil:
		tools = c.Context.Without
	case c.Access != nil:
		tools = []string{c.Access.Tool}
	}
	// A name that has just been seen needs no looking up, which keeps a large suite quick.
	tools = slices.DeleteFunc(slices.Clone(tools), func(tool string) bool {
		return tool == "" || agents.IsBuiltin(tool) || isAmong(tool, e.Options.Tools())
	})
	callers = slices.DeleteFunc(callers, func(name string) bool {
		return name == "" || name == run.Main ||
			slices.ContainsFunc(e.Turn.Delegations, func(d run.Delegation) bool { return d.Agent == name })
	})
	if len(tools)+len(callers) == 0 {
		return nil
	}
	knownTools, knownCallers := namesIn(e)
	for _, tool := range tools {
		if !isAmong(tool, knownTools) {
			return fmt.Errorf("a check names the tool %q, which does not exist; "+
				"besides Claude Code's own, such as Read, there are: %s",
				tool, wording.Commas(run.ShortNames(knownTools)))
		}
	}
	for _, name := range callers {
		if !slices.Contains(knownCallers, name) {
			return fmt.Errorf("a check names the agent %q, which does not exist; there are: %s",
				name, wording.Commas(knownCallers))
		}
	}
	return nil
}

// namesIn returns the MCP tools that the cases, the servers and the agents of a workspace speak of, and its agents.
func namesIn(e Evidence) (tools, callers []string) {
	found, _ := agents.Discover(e.Workspace.FS()) // A file that does not load is no agent.
	servers, _ := agents.Servers(e.Workspace.FS())
	for path, text := range e.Options.AgentFiles {
		if agent, err := agents.Parse(path, text); err == nil {
			found = append(found, agent)
		}
	}
	var mentioned []string
	for _, agent := range found {
		callers, mentioned = append(callers, agent.Name), slices.Concat(mentioned, agent.Tools, agent.DisallowedTools)
	}
	tools = slices.Concat(e.Options.Tools(), agents.AssumedTools(servers, mentioned...))
	tools = slices.DeleteFunc(tools, func(tool string) bool { return strings.HasSuffix(tool, "*") })
	return slices.Compact(slices.Sorted(slices.Values(tools))), append(callers, run.Main)
}

func isAmong(tool string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return name == tool || run.ShortName(name) == tool })
}
