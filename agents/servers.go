package agents

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"example.com/scopelab/data/store"
)

// ServersPath is where a project declares its MCP servers.
const ServersPath = ".mcp.json"

// A Server is one entry of .mcp.json: a command to start, or a URL.
type Server struct {
	Name    string            `json:"-"`
	Type    string            `json:"type,omitempty"`
	Command string            `json:"command,omitempty"`
	Args    []string          `json:"args,omitempty"`
	Env     map[string]string `json:"env,omitempty"`
	URL     string            `json:"url,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
}

// Servers returns a project's MCP servers by name. It starts none of them.
func Servers(project fs.FS) ([]Server, error) {
	var file struct {
		Servers map[string]Server `json:"mcpServers"`
	}
	text, err := store.ReadText(project, ServersPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if err := DecodeJSON(ServersPath, text, &file); err != nil {
		return nil, err
	}
	var servers []Server
	for _, name := range slices.Sorted(maps.Keys(file.Servers)) {
		server := file.Servers[name]
		server.Name = name
		servers = append(servers, server)
	}
	return servers, nil
}
