// Package gateway stands between agents and MCP servers.
package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
)

// greetingTimeout leaves a server time to download itself on its first start.
const greetingTimeout = time.Minute

// A Client is a connection to one MCP server. It names the server's tools as
// Claude Code does, mcp__<server>__<tool>, and is a [harness.Server].
type Client struct {
	mcp   *client.Client
	name  string
	tools []harness.Tool
	// listed holds the same tools as the server described them, by short name.
	listed map[string]mcp.Tool
	// sign is set on a client that shares another's session.
	sign func(context.Context) context.Context
}

// Connect opens an MCP session with a server in this process, and lists its tools.
func Connect(ctx context.Context, name string, to *server.MCPServer) (*Client, error) {
	// The later, stateless protocol works out HTTP headers for every call, which nothing here would read.
	version := client.WithProtocolVersion(mcp.LATEST_LEGACY_PROTOCOL_VERSION)
	return open(ctx, name, client.NewClient(transport.NewInProcessTransport(to), version))
}

// Share returns a client on the same session, which passes the context of each
// of its calls through sign. Closing it leaves the session open.
func (c *Client) Share(sign func(context.Context) context.Context) *Client {
	shared := *c
	shared.sign = sign
	return &shared
}

// open greets a server. If that fails, it closes the connection.
func open(ctx context.Context, name string, connection *client.Client) (*Client, error) {
	c := &Client{mcp: connection, name: name, listed: map[string]mcp.Tool{}}
	if err := c.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot connect to %s: %w", name, err), c.Close())
	}
	return c, nil
}

func (c *Client) start(ctx context.Context) error {
	if err := c.mcp.Start(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	hello := mcp.InitializeParams{ClientInfo: mcp.Implementation{Name: "scopelab", Version: "1"}}
	if _, err := c.mcp.Initialize(ctx, mcp.InitializeRequest{Params: hello}); err != nil {
		return err
	}
	listed, err := c.mcp.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return err
	}
	for _, tool := range listed.Tools {
		schema, err := json.Marshal(tool.InputSchema)
		if err != nil {
			return err
		}
		c.listed[tool.Name] = tool
		c.tools = append(c.tools, harness.Tool{Name: agents.MCPName(c.name, tool.Name), Description: tool.Description, Schema: schema})
	}
	return nil
}

// Tools returns the server's answer to tools/list.
func (c *Client) Tools() []harness.Tool { return c.tools }

// ShortNames returns the server's own names for those tools.
func (c *Client) ShortNames() []string {
	var names []string
	for _, tool := range c.tools {
		names = append(names, run.ShortName(tool.Name))
	}
	return names
}

// Call uses a tool, given by its full name, and returns the text of its result.
// If the tool refuses, the error holds its words.
func (c *Client) Call(ctx context.Context, tool string, input json.RawMessage) (string, error) {
	result, err := c.call(ctx, mcp.CallToolParams{Name: run.ShortName(tool), Arguments: input})
	if err != nil {
		return "", err
	}
	var parts []string
	for _, content := range result.Content {
		if text, ok := mcp.AsTextContent(content); ok {
			parts = append(parts, text.Text)
		}
	}
	text := strings.Join(parts, "\n")
	if result.IsError {
		return "", errors.New(text)
	}
	return text, nil
}

func (c *Client) call(ctx context.Context, params mcp.CallToolParams) (*mcp.CallToolResult, error) {
	if c.sign != nil {
		ctx = c.sign(ctx)
	}
	return c.mcp.CallTool(ctx, mcp.CallToolRequest{Params: params})
}

// Close ends the session, if it is the client's own.
func (c *Client) Close() error {
	if c.sign != nil {
		return nil
	}
	return c.mcp.Close()
}
