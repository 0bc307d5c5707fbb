package capabilities

import (
	"context"
	"fmt"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
)

// Connections are the installed endpoints that run in this process. They hold nothing that needs closing.
type Connections struct {
	Clients gateway.Group
	// Agents holds the subagent of each connected endpoint, by the name of its entry.
	Agents map[string]string
	// Faults say why each of the other endpoints is not connected.
	Faults []error
}

// ConnectInstalled connects to the endpoints that .mcp.json names, where they need only the tissue server.
func ConnectInstalled(ctx context.Context, ws *store.Workspace) Connections {
	c := Connections{Agents: map[string]string{}}
	entries, _ := agents.Servers(ws.FS()) // Whoever reads the project reports a broken .mcp.json.
	load := sync.OnceValues(func() (Config, error) { return Load(ws) })
	for _, entry := range entries {
		id, ok := servedAgent(entry)
		if !ok {
			continue
		}
		config, err := load()
		if err != nil {
			return Connections{Faults: []error{fmt.Errorf("the installed endpoints are not connected: %w", err)}}
		}
		client, err := config.connect(ctx, ws, id)
		if err != nil {
			c.Faults = append(c.Faults, fmt.Errorf("%s is not connected: %w", entry.Name, err))
			continue
		}
		c.Clients, c.Agents[entry.Name] = append(c.Clients, client), id
	}
	return c
}

func (c Config) connect(ctx context.Context, ws *store.Workspace, id string) (*gateway.Client, error) {
	agent, ok := c.subagent(id)
	if !ok {
		return nil, fmt.Errorf("%s no longer declares %s; run `scopelab install`", c.path, id)
	}
	endpoint, err := agent.open(ctx, ws, endpointName(id), nil)
	if err != nil {
		return nil, err
	}
	return endpoint.Connect(ctx)
}
