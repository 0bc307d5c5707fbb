package capabilities

import (
	"context"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// ConnectInstalled goes once the bench is handed [ConnectEndpoints].
func ConnectInstalled(ctx context.Context, ws *store.Workspace) bench.Endpoints {
	return ConnectEndpoints(ctx, ws, gateway.Local{Name: tissue.ServerName, New: mcpserver.New})
}
