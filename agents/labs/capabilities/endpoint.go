package capabilities

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// An Endpoint is an MCP server that lists one agent's tools and rejects the rest.
type Endpoint struct {
	// Name is the server's name in the agent's tools line.
	Name   string
	Server *server.MCPServer

	upstream gateway.Group
}

// OpenEndpoint opens the endpoint of a subagent of the capabilities file or, if
// none has that name, of an agent file that uses the tissue server. It connects
// only to the servers that the agent has a tool of. The tissue server runs in
// this process; any other is reached by outside, and is refused if that is nil.
func OpenEndpoint(ctx context.Context, ws *store.Workspace, agent string, outside Connector) (*Endpoint, error) {
	if Declared(ws.FS()) {
		config, err := Load(ws)
		if err != nil {
			return nil, err
		}
		if declared, ok := config.subagent(agent); ok {
			return declared.open(ctx, ws, endpointName(agent), outside)
		}
	}
	plain, err := fromAgentFile(ws, agent)
	if err != nil {
		return nil, err
	}
	return plain.open(ctx, ws, tissue.ServerName, nil)
}

// Close ends the sessions with the servers behind the endpoint, and their processes.
func (e *Endpoint) Close() error { return e.upstream.Close() }

// Connect returns a client of the endpoint, in this process.
func (e *Endpoint) Connect(ctx context.Context) (*gateway.Client, error) {
	return gateway.Connect(ctx, e.Name, e.Server)
}

// fromAgentFile returns an agent with those of the tissue tools that Claude Code would give it.
func fromAgentFile(ws *store.Workspace, name string) (subagent, error) {
	found, faults := agents.Discover(ws.FS())
	file, ok := agents.Find(found, name)
	if !ok {
		missing := fmt.Errorf("no agent is called %q; name a subagent of %s, or an agent of %s", name, Path, agents.Dir)
		return subagent{}, errors.Join(append([]error{missing}, faults...)...)
	}
	agent := subagent{id: file.Name}
	for _, short := range tissueTools() {
		if full := agents.MCPName(tissue.ServerName, short); slices.Contains(file.EffectiveTools([]string{full}), full) {
			agent.tools = append(agent.tools, tool{name: short, exposed: short, serverID: tissue.ServerName, server: tissueServer()})
		}
	}
	return agent, nil
}

func (s subagent) open(ctx context.Context, ws *store.Workspace, name string, outside Connector) (*Endpoint, error) {
	e := &Endpoint{Name: name}
	clients := map[string]*gateway.Client{}
	var grants []gateway.Grant
	for _, t := range s.tools {
		if clients[t.serverID] == nil {
			client, err := t.connect(ctx, ws, outside)
			if err != nil {
				return nil, errors.Join(err, e.Close())
			}
			clients[t.serverID], e.upstream = client, append(e.upstream, client)
		}
		grants = append(grants, gateway.Grant{From: clients[t.serverID], Tool: t.name, As: t.exposed})
	}
	var err error
	if e.Server, err = gateway.Filter(s.id, grants); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

func (t tool) connect(ctx context.Context, ws *store.Workspace, outside Connector) (*gateway.Client, error) {
	switch {
	case t.server.isTissue():
		return gateway.Connect(ctx, t.serverID, mcpserver.New(ws))
	case outside == nil:
		return nil, fmt.Errorf("it needs the server %s, and only the tissue server is started here; run the agent in Claude Code or Cursor", t.serverID)
	default:
		return outside(ctx, t.serverID, t.server)
	}
}
