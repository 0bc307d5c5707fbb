package bench

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
)

// A project is the workspace's files as they stand at one moment.
type project struct {
	harness.Project
	commands []agents.Command
	// endpoints holds the subagent of each connected endpoint, by the name of its entry.
	endpoints map[string]string
	// faults are the files that could not be used, each with its remedy.
	faults []error
	// brokenRules is the fault that stops a turn: rules that were meant to hold would not.
	brokenRules error
}

// A roster is a workspace's agents, and what is wrong with their files.
type roster struct {
	agents []agents.Agent
	faults []error
}

func readRoster(files fs.FS) *roster {
	found, faults := agents.Discover(files)
	for _, agent := range found {
		if store.IsUTF16(files, agent.Path) {
			faults = append(faults, fmt.Errorf("%w. It runs here all the same", agents.SavedAsUTF16(agent.Path)))
		}
	}
	return &roster{agents: found, faults: faults}
}

// WithAgentsOf returns options whose sessions take their agents from files as they
// are now, and do not read them for every prompt. It is for many runs on copies of one workspace.
func (o Options) WithAgentsOf(files fs.FS) Options {
	o.roster = readRoster(files)
	return o
}

func (s *Session) load() project {
	files := s.ws.FS()
	p := project{Project: harness.Project{Isolate: s.isolate}}
	var memoryErr, commandsErr error
	found := s.options.roster
	if found == nil {
		found = readRoster(files)
	}
	p.Agents, p.faults = slices.Clone(found.agents), slices.Clone(found.faults)
	p.Rules, p.brokenRules = permissions.Load(files, s.ws.Dir())
	p.Memory, memoryErr = harness.ReadMemory(files)
	p.commands, commandsErr = agents.Commands(files)
	state, serversErr := s.serverState()
	for _, err := range []error{p.brokenRules, memoryErr, commandsErr, serversErr} {
		if err != nil {
			p.faults = append(p.faults, err)
		}
	}

	for _, standIn := range s.standIns {
		p.Agents = slices.DeleteFunc(p.Agents, func(a agents.Agent) bool { return a.Name == standIn.Name })
		p.Agents = append(p.Agents, standIn)
	}
	if state == approved {
		// Endpoints serve only the tools of that server, so one approval covers them.
		installed := s.options.endpointsOf(context.Background(), s.ws)
		if connected := slices.Concat(s.servers, installed.Clients); len(connected) > 0 {
			p.Server = connected
		}
		p.endpoints, p.faults = installed.Agents, append(p.faults, installed.Faults...)
		p.Rules = p.Rules.Allowing(p.ServerTools()...)
	}
	return p
}

func parseAgentFiles(texts map[string]string) ([]agents.Agent, error) {
	var parsed []agents.Agent
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		agent, err := agents.Parse(path, texts[path])
		if err != nil {
			return nil, err
		}
		parsed = append(parsed, agent)
	}
	return parsed, nil
}
