package labs

import (
	"context"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// OwnServer returns the server behind `scopelab mcp`, for the labs' tools, which know nothing of tissue.
func OwnServer() gateway.Local { return gateway.Local{Name: tissue.ServerName, New: mcpserver.New} }

// Endpoints connects the endpoints that a workspace has installed. It is for [bench.Options].
func Endpoints(ctx context.Context, ws *store.Workspace) bench.Endpoints {
	return capabilities.ConnectEndpoints(ctx, ws, OwnServer())
}
