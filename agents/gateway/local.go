package gateway

import (
	"maps"
	"slices"

	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/data/store"
)

// A Local is a server that runs in this process, on a workspace. It is how the
// server behind `scopelab mcp` is handed to packages that know nothing of its field.
type Local struct {
	Name string
	New  func(*store.Workspace) *server.MCPServer
}

// Tools returns the server's own names for its tools.
func (l Local) Tools(ws *store.Workspace) []string {
	return slices.Sorted(maps.Keys(l.New(ws).ListTools()))
}
