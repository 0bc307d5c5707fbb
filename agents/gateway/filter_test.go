package gateway_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
)

// press has a tool that echoes its arguments, and one that counts its calls.
func press(published *atomic.Int32) *server.MCPServer {
	s := server.NewMCPServer("press", "1")
	s.AddTool(mcp.NewToolWithRawSchema("status", "Echoes.", json.RawMessage(`{"type":"object","minProperties":1}`)),
		func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			echo, err := json.Marshal(request.GetRawArguments())
			return mcp.NewToolResultText(string(echo)), err
		})
	s.AddTool(mcp.NewTool("publish"), func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		published.Add(1)
		return mcp.NewToolResultText("published"), nil
	})
	return s
}

func TestAnEndpointPassesOnItsToolsAndRejectsTheRest(t *testing.T) {
	var published atomic.Int32
	upstream, err := gateway.Connect(t.Context(), "press", press(&published))
	if err != nil {
		t.Fatal(err)
	}
	endpoint, err := gateway.Filter("researcher", []gateway.Grant{{From: upstream, Tool: "status", As: "draft_status"}})
	if err != nil {
		t.Fatal(err)
	}
	web := httptest.NewServer(server.NewStreamableHTTPServer(endpoint))
	defer web.Close()
	client, err := gateway.Open(t.Context(), agents.Server{Name: "lab", URL: web.URL}, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()

	tools := client.Tools()
	if len(tools) != 1 || tools[0].Name != "mcp__lab__draft_status" ||
		!strings.Contains(string(tools[0].Schema), "minProperties") {
		t.Errorf("tools: %s", tools)
	}
	const arguments = `{"draft":9007199254740993}` // more than a float64 holds
	got, err := client.Call(t.Context(), "draft_status", json.RawMessage(arguments))
	if got != arguments || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	for _, unlisted := range []string{"publish", "status", "Draft_Status", ""} {
		_, err := client.Call(t.Context(), unlisted, json.RawMessage(`{}`))
		if err == nil || !strings.Contains(err.Error(), "not on the list of researcher, which has draft_status") {
			t.Errorf("%q gives %v", unlisted, err)
		}
	}
	if published.Load() != 0 {
		t.Error("a rejected call reached the server")
	}

	_, err = gateway.Filter("researcher", []gateway.Grant{{From: upstream, Tool: "statsu", As: "statsu"}})
	if err == nil || !strings.Contains(err.Error(), "it has publish, status") {
		t.Errorf("granting a tool that is not there gives %v", err)
	}
}

func TestDialKeepsKeysFromOtherSitesAndOutOfErrors(t *testing.T) {
	var visits atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer other.Close()
	moved := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	defer moved.Close()

	for address, want := range map[string]string{
		moved.URL + "/s3cret/mcp?key=s3cret": "redirects to another site",
		"s3cret":                             "not a web address",
	} {
		entry := agents.Server{Name: "press", URL: address, Headers: map[string]string{"X-Key": "s3cret"}}
		_, err := gateway.Open(t.Context(), entry, "", nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s gives %v", address, err)
		}
	}
	if visits.Load() != 0 {
		t.Error("the redirect was followed")
	}
}
