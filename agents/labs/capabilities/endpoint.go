package capabilities

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	mcp "github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
)

// An Endpoint is an MCP server that lists one agent's tools and rejects the rest.
type Endpoint struct {
	// Name is the server's name in the agent's tools line.
	Name   string
	Server *mcp.MCPServer
	// Outside reports whether a server behind it runs outside this process.
	Outside bool

	upstream gateway.Group
}

// Reach says which servers an endpoint may stand before.
type Reach struct {
	// Own is the server that `scopelab mcp` serves.
	Own gateway.Local
	// Outside lets it start the commands and dial the URLs of the capabilities file.
	Outside bool
	// Log takes what those commands print on stderr.
	Log io.Writer
}

// OpenEndpoint opens the endpoint of a subagent of the capabilities file or, if none has that name, of
// an agent file that uses scopelab's own server. It connects only to the servers that the agent has a tool of.
func OpenEndpoint(ctx context.Context, ws *store.Workspace, agent string, reach Reach) (*Endpoint, error) {
	if Declared(ws.FS()) {
		config, err := Load(ws, reach.Own)
		if err != nil {
			return nil, err
		}
		if declared, ok := config.subagent(agent); ok {
			return declared.open(ctx, ws, endpointName(agent), reach)
		}
	}
	plain, err := fromAgentFile(ws, agent, reach.Own)
	if err != nil {
		return nil, err
	}
	return plain.open(ctx, ws, reach.Own.Name, reach)
}

// Close ends the sessions with the servers behind the endpoint, and their processes.
func (e *Endpoint) Close() error { return e.upstream.Close() }

// Connect returns a client of the endpoint, in this process.
func (e *Endpoint) Connect(ctx context.Context) (*gateway.Client, error) {
	return gateway.Connect(ctx, e.Name, e.Server)
}

// fromAgentFile returns an agent with those of scopelab's own tools that Claude Code would give it.
func fromAgentFile(ws *store.Workspace, name string, own gateway.Local) (subagent, error) {
	found, faults := agents.Discover(ws.FS())
	file, ok := agents.Find(found, name)
	if !ok {
		missing := fmt.Errorf("no agent is called %q; name a subagent of %s, or an agent of %s",
			name, Path, agents.Dir)
		return subagent{}, errors.Join(append([]error{missing}, faults...)...)
	}
	agent := subagent{id: file.Name}
	for _, short := range own.Tools(ws) {
		if full := agents.MCPName(own.Name, short); slices.Contains(file.EffectiveTools([]string{full}), full) {
			agent.tools = append(agent.tools,
				tool{name: short, exposed: short, serverID: own.Name, server: ownServer()})
		}
	}
	return agent, nil
}

func (s subagent) open(ctx context.Context, ws *store.Workspace, name string, reach Reach) (*Endpoint, error) {
	e := &Endpoint{Name: name}
	err := e.connectServers(ctx, ws, s.tools, reach)
	if err == nil {
		e.Server, err = gateway.Filter(s.id, e.grants(s.tools))
	}
	if err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

func (e *Endpoint) connectServers(ctx context.Context, ws *store.Workspace, tools []tool, reach Reach) error {
	var outside []agents.Server
	seen := map[string]bool{}
	for _, t := range tools {
		switch {
		case seen[t.serverID]:
		case t.server.isOwn():
			client, err := gateway.Connect(ctx, t.serverID, reach.Own.New(ws))
			if err != nil {
				return err
			}
			e.upstream = append(e.upstream, client)
		case reach.Outside:
			outside = append(outside, t.server.entry(t.serverID))
		default:
			return fmt.Errorf("it needs the server %s, and only scopelab's own is started here; "+
				"run the agent in Claude Code or Cursor", t.serverID)
		}
		seen[t.serverID] = true
	}
	started, err := gateway.OpenAll(ctx, outside, ws.Dir(), reach.Log)
	e.upstream, e.Outside = append(e.upstream, started...), len(outside) > 0
	return err
}

func (e *Endpoint) grants(tools []tool) (grants []gateway.Grant) {
	for _, t := range tools {
		i := slices.IndexFunc(e.upstream, func(c *gateway.Client) bool { return c.Name() == t.serverID })
		grants = append(grants, gateway.Grant{From: e.upstream[i], Tool: t.name, As: t.exposed})
	}
	return grants
}
