package labs

import (
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// OwnServer returns the server behind `scopelab mcp`, for the labs' tools, which know nothing of tissue.
func OwnServer() gateway.Local { return gateway.Local{Name: tissue.ServerName, New: mcpserver.New} }
