// Package setup says how an agent of any project is run on the bench.
package setup

import (
	"io/fs"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/labs"
	"example.com/scopelab/tissue/histology"
)

// Cases returns an agent's cases: its own file or, if it works with the tissue tools, the course's.
// It is nil if there are none.
func Cases(files fs.FS, agent agents.Agent) (*cases.Set, error) {
	set, err := cases.Load(files, agent.Name)
	if set != nil || err != nil {
		return set, err
	}
	holdsOurs := slices.ContainsFunc(agent.EffectiveTools(data.OwnTools()), func(tool string) bool {
		return slices.Contains(data.OwnTools(), tool)
	})
	if agent.Name == data.AgentName || holdsOurs && (!agent.Inherits() || UsesTissue(files)) {
		return histology.Cases(), nil
	}
	return nil, nil
}

// UsesTissue reports whether a project has the course's agent, or declares its server.
func UsesTissue(files fs.FS) bool {
	servers, _ := agents.Servers(files) // Whoever runs the project reports a broken .mcp.json.
	return store.Exists(files, data.AgentPath) || store.Exists(files, data.V1Path) ||
		slices.ContainsFunc(servers, func(server agents.Server) bool { return server.Name == data.OwnServer })
}

// Options returns options that run agents on some cases, with the endpoints that `scopelab install` has made.
func Options(options bench.Options, set *cases.Set) bench.Options {
	options.Cases = set
	options.Endpoints = labs.Endpoints
	return options
}
