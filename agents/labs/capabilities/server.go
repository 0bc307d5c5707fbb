package capabilities

import (
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// A server is a declared MCP server: a command to start, or a URL.
type server struct {
	Command string            `yaml:"cmd"`
	Args    []string          `yaml:"args"`
	Env     map[string]string `yaml:"env"`
	URL     string            `yaml:"url"`
	Headers map[string]string `yaml:"headers"`
	Other   unread            `yaml:",inline"`
}

func ownServer() server { return server{Command: "scopelab", Args: []string{"mcp"}} }

func (s server) isScopelab() bool {
	program := path.Base(strings.ReplaceAll(s.Command, `\`, "/"))
	return strings.TrimSuffix(program, ".exe") == ownServer().Command
}

// isOwn reports whether the server is `scopelab mcp`, which needs no process of its own.
func (s server) isOwn() bool { return s.isScopelab() && slices.Equal(s.Args, ownServer().Args) }

func (s server) isEndpoint() bool {
	namesAgent := func(arg string) bool { return strings.HasPrefix(arg, "--agent") }
	return s.isScopelab() && slices.ContainsFunc(s.Args, namesAgent)
}

func (s server) entry(name string) agents.Server {
	return agents.Server{Name: name, Command: s.Command, Args: s.Args, Env: s.Env, URL: s.URL, Headers: s.Headers}
}
