package capabilities

import (
	"context"
	"io"

	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// Outside goes once the mcp command makes its own [Reach].
func Outside(_ string, log io.Writer) Reach {
	return Reach{Own: gateway.Local{Name: tissue.ServerName, New: mcpserver.New}, Outside: true, Log: log}
}

// ConnectInstalled goes once the bench is handed [ConnectEndpoints].
func ConnectInstalled(ctx context.Context, ws *store.Workspace) gateway.Endpoints {
	return ConnectEndpoints(ctx, ws, gateway.Local{Name: tissue.ServerName, New: mcpserver.New})
}
