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

// Endpoints are the filtered endpoints of a project that run in this process. They hold nothing that needs closing.
type Endpoints struct {
	Clients Group
	// Agents holds the subagent of each connected endpoint, by the name of its entry.
	Agents map[string]string
	// Faults say why each of the other endpoints is not connected.
	Faults []error
}
