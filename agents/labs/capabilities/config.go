// Package capabilities installs the subagents of a CAPA-shaped capabilities.yaml
// for Claude Code and Cursor, and opens the filtered MCP endpoint of each.
//
// [Load] reads the file, [Install] and [Clean] bring a project in line with it,
// and [OpenEndpoint] serves one agent's tools. All of them work on a workspace in
// memory, and none starts a process or uses the network unless its [Reach] says so.
package capabilities

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
)

// Path is where a project declares its capabilities.
const Path = "capabilities.yaml"

// A Config is a capabilities file in which every reference has been followed.
type Config struct {
	path      string
	own       gateway.Local
	providers []provider
	skills    []*skill
	subagents []subagent
	// notes say what in the file has no effect.
	notes []string
}

type subagent struct {
	id, description, model, instructions string

	skills      []*skill
	tools       []tool
	nativeTools []string
}

// A tool is one tool of a declared server.
type tool struct {
	id, name string
	serverID string
	server   server
	// exposed is its name at one subagent's endpoint.
	exposed string
}

type skill struct {
	id, dir, text string
	hasOtherFiles bool
	requires      []word
}

// Declared reports whether a project has a capabilities file.
func Declared(project fs.FS) bool { return len(declarations(project)) > 0 }

func declarations(project fs.FS) []string {
	return slices.DeleteFunc([]string{Path, "capabilities.yml", "capabilities.json"}, func(name string) bool {
		return !store.Exists(project, name)
	})
}

// Load reads a project's capabilities file and its local skills. The error lists every fault found.
// A server that is declared as `scopelab mcp` is own.
func Load(ws *store.Workspace, own gateway.Local) (Config, error) {
	found := declarations(ws.FS())
	switch {
	case len(found) == 0:
		return Config{}, errors.New("there is no " + Path + " here; " +
			"write one as `scopelab install --help` shows, or name its folder with -C")
	case len(found) > 1:
		return Config{}, fmt.Errorf("this project has both %s; keep one", strings.Join(found, " and "))
	}
	text, err := ws.ReadText(found[0])
	if err != nil {
		return Config{}, err
	}
	doc, err := decode(found[0], text)
	if err != nil {
		return Config{}, err
	}
	return resolve(ws, Config{path: found[0], own: own}, doc)
}

func (c Config) subagent(id string) (subagent, bool) {
	i := slices.IndexFunc(c.subagents, func(s subagent) bool { return s.id == id })
	if i < 0 {
		return subagent{}, false
	}
	return c.subagents[i], true
}
