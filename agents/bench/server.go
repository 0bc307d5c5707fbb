package bench

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// LocalSettingsPath is where Claude Code, and so the bench, keeps the choice of servers.
const LocalSettingsPath = ".claude/settings.local.json"

// tissueSession serves every conversation in the process, since the greeting
// and the listing of tools cost more than the calls of a delegation do.
var tissueSession = sync.OnceValues(func() (*gateway.Client, error) {
	return gateway.Connect(context.Background(), tissue.ServerName, mcpserver.NewShared())
})

// connectTissue returns a client whose calls reach one workspace and no other.
func connectTissue(ws *store.Workspace) (*gateway.Client, error) {
	session, err := tissueSession()
	if err != nil {
		return nil, err
	}
	return session.Share(func(ctx context.Context) context.Context { return mcpserver.In(ctx, ws) }), nil
}

// serverState says whether the tissue server is connected and, if not, why.
type serverState int

const (
	undecided serverState = iota
	approved
	declined
	undeclared // .mcp.json does not name it
)

// serverChoices is the part of the local settings that concerns .mcp.json.
type serverChoices struct {
	All      bool     `json:"enableAllProjectMcpServers"`
	Enabled  []string `json:"enabledMcpjsonServers"`
	Disabled []string `json:"disabledMcpjsonServers"`
}

// ServerApproved reports whether the learner has approved the tissue server in a workspace.
func ServerApproved(workspace fs.FS) bool { return choice(workspace) == approved }

// ApproveServer records a yes to the tissue server, as the learner's answer would.
func ApproveServer(ws *store.Workspace) error { return choose(ws, approved) }

// ResetServer forgets the learner's answer, as /mcp reset does.
func ResetServer(ws *store.Workspace) error { return choose(ws, undecided) }

func (s *Session) serverState() (serverState, error) {
	servers, err := agents.Servers(s.ws.FS())
	switch {
	case !s.options.AskServer:
		return approved, err
	case !slices.ContainsFunc(servers, func(server agents.Server) bool { return server.Name == tissue.ServerName }):
		return undeclared, err
	default:
		return choice(s.ws.FS()), err
	}
}

// offerServer asks the learner about the server, if they have yet to decide.
func (s *Session) offerServer(ctx context.Context) error {
	// A fault in .mcp.json is reported with the project's other faults.
	if state, _ := s.serverState(); state != undecided || s.options.Approve == nil {
		return nil
	}
	if err := readLocalSettings(s.ws.FS(), &serverChoices{}); err != nil {
		return err // The answer could not be kept.
	}
	answer := s.options.Approve(ctx, Approval{
		Server:   tissue.ServerName,
		Question: "This project declares the MCP server " + tissue.ServerName + ". Use it, and allow its tools?",
	})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case answer == No:
		return choose(s.ws, declined)
	default:
		return choose(s.ws, approved)
	}
}

func choice(workspace fs.FS) serverState {
	var choices serverChoices
	switch err := readLocalSettings(workspace, &choices); {
	case err != nil:
		return undecided
	case slices.Contains(choices.Disabled, tissue.ServerName):
		return declined
	case choices.All || slices.Contains(choices.Enabled, tissue.ServerName):
		return approved
	default:
		return undecided
	}
}

// choose records a choice, and keeps the rest of the local settings.
func choose(ws *store.Workspace, state serverState) error {
	var choices serverChoices
	var settings map[string]json.RawMessage
	if err := readLocalSettings(ws.FS(), &choices, &settings); err != nil || choice(ws.FS()) == state {
		return err
	}
	if settings == nil {
		settings = map[string]json.RawMessage{}
	}
	list := func(key string, names []string, listed bool) {
		names = slices.DeleteFunc(names, func(name string) bool { return name == tissue.ServerName })
		if listed {
			names = append(names, tissue.ServerName)
		}
		if settings[key] = harness.Input(names); len(names) == 0 {
			delete(settings, key)
		}
	}
	list("enabledMcpjsonServers", choices.Enabled, state == approved)
	list("disabledMcpjsonServers", choices.Disabled, state == declined)
	if state == undecided {
		delete(settings, "enableAllProjectMcpServers")
	}
	content, err := json.MarshalIndent(settings, "", "  ")
	if err != nil {
		return err
	}
	return ws.Save(LocalSettingsPath, append(content, '\n'))
}

// readLocalSettings decodes the local settings, if there are any, into each of the values.
func readLocalSettings(workspace fs.FS, values ...any) error {
	text, err := store.ReadText(workspace, LocalSettingsPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, value := range values {
		if err == nil {
			err = agents.DecodeJSON(LocalSettingsPath, text, value)
		}
	}
	return err
}

// TissueTools returns the names by which agents know the tissue server's tools.
func TissueTools() []string {
	return []string{agents.MCPName(tissue.ServerName, tissue.AnalyzeTool), agents.MCPName(tissue.ServerName, tissue.ClassifyTool)}
}
