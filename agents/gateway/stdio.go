package gateway

import (
	"context"
	"os/exec"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
)

// Start runs a command as an MCP server on stdio, and lists its tools. Closing the client ends the command.
func Start(ctx context.Context, name string, command *exec.Cmd) (*Client, error) {
	given := func(context.Context, string, []string, []string) (*exec.Cmd, error) { return command, nil }
	stdio := transport.NewStdioWithOptions(command.Path, nil, nil, transport.WithCommandFunc(given))
	return open(ctx, name, client.NewClient(stdio))
}
