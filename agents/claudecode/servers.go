package claudecode

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
)

// servers holds, by name, the MCP servers that claude reaches through its own input and
// output. So it gets the very tools that the harness would, and needs no port or process for them.
type servers map[string]*server.MCPServer

// serve divides the tools among their servers. The source may be nil.
func serve(source harness.Server) servers {
	served := servers{}
	if source == nil {
		return served
	}
	for _, tool := range source.Tools() {
		name, short, _ := agents.SplitMCPName(tool.Name)
		if served[name] == nil {
			served[name] = server.NewMCPServer(name, "1", server.WithToolCapabilities(false))
		}
		call := func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			text, err := source.Call(ctx, tool.Name, harness.Input(request.GetRawArguments()))
			if err != nil {
				return mcp.NewToolResultError(err.Error()), nil
			}
			return mcp.NewToolResultText(text), nil
		}
		served[name].AddTool(mcp.NewToolWithRawSchema(short, tool.Description, tool.Schema), call)
	}
	return served
}

// tools returns the full names of all their tools.
func (s servers) tools() (names []string) {
	for name, served := range s {
		for tool := range served.ListTools() {
			names = append(names, agents.MCPName(name, tool))
		}
	}
	slices.Sort(names)
	return names
}

// config returns what --mcp-config is to say of them.
func (s servers) config() json.RawMessage {
	entries := map[string]map[string]string{}
	for name := range s {
		entries[name] = map[string]string{"type": "sdk", "name": name}
	}
	return harness.Input(map[string]any{"mcpServers": entries})
}

// answer returns a server's reply to a message. Claude Code wants one even to a notification.
func (s servers) answer(ctx context.Context, name string, message json.RawMessage) json.RawMessage {
	if reply := s[name].HandleMessage(ctx, message); reply != nil {
		return harness.Input(reply)
	}
	return json.RawMessage(`{"jsonrpc":"2.0","id":0,"result":{}}`)
}
