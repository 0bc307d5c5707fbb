package capabilities

import (
	"context"
	"fmt"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
)

// ConnectEndpoints connects to the installed endpoints of .mcp.json that need no server but scopelab's own.
func ConnectEndpoints(ctx context.Context, ws *store.Workspace, own gateway.Local) bench.Endpoints {
	c := bench.Endpoints{Agents: map[string]string{}}
	entries, _ := agents.Servers(ws.FS()) // Whoever reads the project reports a broken .mcp.json.
	load := sync.OnceValues(func() (Config, error) { return Load(ws, own) })
	for _, entry := range entries {
		id, ok := servedAgent(entry)
		if !ok {
			continue
		}
		config, err := load()
		if err != nil {
			return bench.Endpoints{Faults: []error{fmt.Errorf("the installed endpoints are not connected: %w", err)}}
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
	endpoint, err := agent.open(ctx, ws, endpointName(id), Reach{Own: c.own})
	if err != nil {
		return nil, err
	}
	return endpoint.Connect(ctx)
}
