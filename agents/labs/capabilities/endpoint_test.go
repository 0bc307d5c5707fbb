package capabilities

import (
	"context"
	"encoding/json"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
	mcpgo "github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

var (
	own     = gateway.Local{Name: tissue.ServerName, New: mcpserver.New}
	outside = Reach{Own: own, Outside: true}
)

const keyVariable = "PRESS_KEY"

// TestMain lets the test program stand in for a server on stdio.
func TestMain(m *testing.M) {
	if key, isServer := os.LookupEnv(keyVariable); isServer {
		_ = mcpgo.ServeStdio(press(func(mcp.CallToolRequest) string { return "stdio " + key }))
		return
	}
	m.Run()
}

func press(answer func(mcp.CallToolRequest) string) *mcpgo.MCPServer {
	s := mcpgo.NewMCPServer("press", "1")
	for _, name := range []string{"status", "publish"} {
		s.AddTool(mcp.NewTool(name), func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText(answer(request)), nil
		})
	}
	return s
}

const twoServers = `servers:
  - {id: near, def: {cmd: "${PROGRAM}", env: {PRESS_KEY: "${KEY}"}}}
  - {id: far, def: {url: "${ADDRESS}/mcp", headers: {X-Key: "$1 ${KEY}"}}}
  - {id: unused, def: {cmd: "${NEVER_SET}"}}
tools:
  - {id: status, def: {server: "@near", tool: status}}
  - {id: status, def: {server: "@far", tool: status}}
  - {id: publish, def: {server: "@near", tool: publish}}
subagents:
  - {id: researcher, tools: [near.status, far.status]}
`

func TestOneEndpointSpansStdioAndHTTP(t *testing.T) {
	far := press(func(request mcp.CallToolRequest) string { return "http " + request.Header.Get("X-Key") })
	web := httptest.NewServer(mcpgo.NewStreamableHTTPServer(far))
	defer web.Close()
	t.Setenv("PROGRAM", must(os.Executable())(t))
	t.Setenv("ADDRESS", web.URL)
	t.Setenv("KEY", "s3cret")
	endpoint := must(OpenEndpoint(t.Context(), project(twoServers), "researcher", outside))(t)
	defer endpoint.Close()
	client := must(endpoint.Connect(t.Context()))(t)

	if tools := client.Tools(); len(tools) != 2 {
		t.Errorf("it lists %v", toolsOf(tools))
	}
	for tool, want := range map[string]string{"near_status": "stdio s3cret", "far_status": "http $1 s3cret"} {
		if got, err := client.Call(t.Context(), tool, json.RawMessage(`{}`)); got != want {
			t.Errorf("%s gives %q, %v", tool, got, err)
		}
	}
	_, err := client.Call(t.Context(), "publish", json.RawMessage(`{}`))
	if err == nil || !strings.Contains(err.Error(), "is rejected") {
		t.Errorf("an unlisted tool gives %v", err)
	}
}

func TestAnOutsideServerNeedsAConnectorAndItsVariables(t *testing.T) {
	ws := project(strings.Replace(twoServers, "${PROGRAM}", "${NEVER_SET}", 1))
	for want, reach := range map[string]Reach{"only scopelab's own": {Own: own}, "NEVER_SET": outside} {
		_, err := OpenEndpoint(t.Context(), ws, "researcher", reach)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	install(t, ws)
	if c := ConnectEndpoints(t.Context(), ws, own); len(c.Clients) > 0 || len(c.Faults) != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestTheTissueServerIsCalledInProcess(t *testing.T) {
	ws := store.Scratch(data.Starter())
	save(t, ws, Path, sample)
	save(t, ws, "triage/SKILL.md", triage)
	client := must(must(OpenEndpoint(t.Context(), ws, "measurer", Reach{Own: own}))(t).Connect(t.Context()))(t)
	measured, err := client.Call(t.Context(),
		"analyze_tissue", json.RawMessage(`{"slide": "data/case_001.pgm", "out": "results/m.json"}`))
	if !strings.Contains(measured, "damage_fraction") {
		t.Errorf("got %q, %v", measured, err)
	}
	label, err := client.Call(t.Context(), "classify_tissue", json.RawMessage(`{"features": "results/m.json"}`))
	if err == nil {
		t.Errorf("an unlisted tool gives %s", label)
	}
}

func TestAnAgentFileGetsWhatClaudeCodeWouldGiveIt(t *testing.T) {
	const analyze, classify = "mcp__tissue-analyzer__analyze_tissue", "mcp__tissue-analyzer__classify_tissue"
	for field, want := range map[string][]string{
		"model: inherit":              {analyze, classify},
		"tools: Read":                 nil,
		"tools: " + classify:          {classify},
		"disallowedTools: " + analyze: {classify},
	} {
		ws := project(sample, ".claude/agents/plain.md", "---\nname: plain\ndescription: Plain.\n"+field+"\n---\n")
		client := must(must(OpenEndpoint(t.Context(), ws, "plain", Reach{Own: own}))(t).Connect(t.Context()))(t)
		if got := toolsOf(client.Tools()); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", field, got, want)
		}
	}
}
