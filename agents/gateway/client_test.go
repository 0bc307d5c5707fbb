package gateway_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents/gateway"
)

func TestClientListsAndCallsToolsByTheirFullNames(t *testing.T) {
	echo := server.NewMCPServer("echo", "1")
	echo.AddTool(mcp.NewTool("say", mcp.WithString("word", mcp.Required())),
		func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			if word := request.GetString("word", ""); word != "" {
				return mcp.NewToolResultText(word), nil
			}
			return mcp.NewToolResultError("give a word"), nil
		})
	client, err := gateway.Connect(t.Context(), "lab", echo)
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()

	tools := client.Tools()
	if len(tools) != 1 || tools[0].Name != "mcp__lab__say" ||
		!strings.Contains(string(tools[0].Schema), `"required":["word"]`) {
		t.Errorf("tools: %s", tools)
	}
	got, err := client.Call(t.Context(), "mcp__lab__say", json.RawMessage(`{"word":"hello"}`))
	if got != "hello" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	_, err = client.Call(t.Context(), "mcp__lab__say", json.RawMessage(`{}`))
	if err == nil || err.Error() != "give a word" {
		t.Errorf("a refusal gives %v", err)
	}
}
