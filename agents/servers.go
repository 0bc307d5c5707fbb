package agents

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/data"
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

	listed []string // its tools, when it was last started
}

// Servers returns a project's MCP servers by name. It starts none of them.
func Servers(project fs.FS) ([]Server, error) {
	text, err := store.ReadOptional(project, ServersPath)
	if err != nil {
		return nil, err
	}
	servers, err := ParseServers(text)
	recallTools(project, servers)
	return servers, err
}

// ParseServers reads the text of .mcp.json. A fault gives a [*JSONError].
func ParseServers(text string) ([]Server, error) {
	var file struct {
		Servers map[string]Server `json:"mcpServers"`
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

// OwnServers returns, with only their names, the servers in the agent's mcpServers field.
func (a Agent) OwnServers() []Server {
	field, _ := a.Frontmatter.Field("mcpServers")
	var servers []Server
	for _, item := range field.items() {
		if len(item.Content) > 0 {
			item = item.Content[0] // declared in place: the name is the key
		}
		servers = append(servers, Server{Name: item.Value})
	}
	return servers
}

// KnownTools returns the full names of a server's tools where they can be told
// without starting it, as they can for the program's own, and for one that was started before.
func (s Server) KnownTools() []string {
	if s.Name != data.OwnServer {
		return s.listed
	}
	return data.OwnTools()
}

// AssumedTools names the tools of servers that have not been started. Where they
// are not known it takes the mentioned ones on trust, and mcp__server__* stands for the rest.
func AssumedTools(servers []Server, mentioned ...string) []string {
	var tools []string
	for _, server := range servers {
		if known := server.KnownTools(); known != nil {
			tools = append(tools, known...)
			continue
		}
		tools = append(tools, MCPName(server.Name, "*"))
		for _, entry := range mentioned {
			name, _ := SplitEntry(entry)
			if owner, tool, _ := SplitMCPName(name); owner == server.Name && tool != "" && !strings.Contains(tool, "*") {
				tools = append(tools, name)
			}
		}
	}
	return sorted(tools)
}

// TissueTools returns the names by which agents know the tissue server's tools.
func TissueTools() []string {
	return data.OwnTools()
}
