// Package mcpserver offers package tissue as two MCP tools, confined to a
// workspace, and serves any MCP server on stdio or on loopback HTTP.
package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

// version is that of the tools' arguments and results, not of the program.
const version = "1.0.0"

// New returns the tissue server for a workspace. It reads nothing until a tool is called.
func New(ws *store.Workspace) *server.MCPServer {
	s := server.NewMCPServer(tissue.ServerName, version, server.WithToolCapabilities(false), server.WithRecovery())
	s.AddTools(serve(ws, analyzeTool(), analyze), serve(ws, classifyTool(), classify))
	return s
}

// serve gives a tool what both have in common: checked arguments, a result
// saved at "out", and any failure as a refusal that the model can read.
func serve[R any](ws *store.Workspace, tool mcp.Tool, run func(*store.Workspace, arguments) (R, error)) server.ServerTool {
	call := func(request mcp.CallToolRequest) (string, error) {
		args, err := checkArguments(tool, request)
		if err != nil {
			return "", err
		}
		if args.Out != "" {
			if _, err := ws.ResultPath(args.Out); err != nil {
				return "", fmt.Errorf("out: %w; use a path such as results/case_001.json", err)
			}
		}
		result, err := run(ws, args)
		if err != nil {
			return "", err
		}
		text, err := encode(result)
		if err == nil && args.Out != "" {
			err = ws.SaveResult(args.Out, text)
		}
		return string(bytes.TrimSpace(text)), err
	}
	return server.ServerTool{
		Tool: tool,
		Handler: func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			text, err := call(request)
			if err != nil {
				return mcp.NewToolResultError(err.Error()), nil
			}
			return mcp.NewToolResultText(text), nil
		},
	}
}

func encode[R any](result R) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(result)
	return text.Bytes(), err
}
