package capabilities

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/tissue"
)

// A Server is a declared MCP server: a command to start, or a URL.
type Server struct {
	Command string            `yaml:"cmd"`
	Args    []string          `yaml:"args"`
	Env     map[string]string `yaml:"env"`
	URL     string            `yaml:"url"`
	Headers map[string]string `yaml:"headers"`
	Other   unread            `yaml:",inline"`
}

func tissueServer() Server  { return Server{Command: "scopelab", Args: []string{"mcp"}} }
func tissueTools() []string { return []string{tissue.AnalyzeTool, tissue.ClassifyTool} }

func (s Server) isScopelab() bool {
	program := path.Base(strings.ReplaceAll(s.Command, `\`, "/"))
	return strings.TrimSuffix(program, ".exe") == tissueServer().Command
}

// isTissue reports whether the server is `scopelab mcp`, which needs no process of its own.
func (s Server) isTissue() bool {
	return s.isScopelab() && slices.Equal(s.Args, tissueServer().Args)
}

// A Connector reaches a declared server that does not run in this process.
type Connector func(ctx context.Context, id string, server Server) (*gateway.Client, error)

// Outside returns the connector that starts commands in dir, with their messages
// going to stderr, and opens URLs. It fills in each ${NAME} from the environment.
func Outside(dir string, stderr io.Writer) Connector {
	return func(ctx context.Context, id string, server Server) (*gateway.Client, error) {
		server, unset := server.expanded()
		if len(unset) > 0 {
			return nil, fmt.Errorf("the server %s needs %s; set that in the environment of the client that starts this endpoint", id, strings.Join(unset, ", "))
		}
		if server.URL != "" {
			return gateway.Dial(ctx, id, server.URL, server.Headers)
		}
		command := exec.CommandContext(ctx, server.Command, server.Args...)
		command.Dir, command.Stderr = dir, stderr
		command.Env = command.Environ()
		for name, value := range server.Env {
			command.Env = append(command.Env, name+"="+value)
		}
		return gateway.Start(ctx, id, command)
	}
}

// placeholder is narrower than os.Expand, which would also take the $ of a password or a script.
var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{\w+\}`) })

// expanded returns a copy with its placeholders filled in, and the variables that are not set.
func (s Server) expanded() (filled Server, unset []string) {
	expand := func(text string) string {
		return placeholder().ReplaceAllStringFunc(text, func(written string) string {
			name := strings.Trim(written, "${}")
			value, ok := os.LookupEnv(name)
			if !ok {
				unset = append(unset, name)
			}
			return value
		})
	}
	expandValues := func(written map[string]string) map[string]string {
		values := map[string]string{}
		for name, text := range written {
			values[name] = expand(text)
		}
		return values
	}
	filled = Server{Command: expand(s.Command), URL: expand(s.URL), Env: expandValues(s.Env), Headers: expandValues(s.Headers)}
	for _, arg := range s.Args {
		filled.Args = append(filled.Args, expand(arg))
	}
	slices.Sort(unset)
	return filled, slices.Compact(unset)
}
