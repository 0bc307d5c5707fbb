package labs

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/scopelab/agents/labs/capabilities"
)

// Endpoint has an MCP client list an agent's endpoint and then call one tool, listed or not.
type Endpoint struct {
	Agent string            `yaml:"agent"`
	Call  string            `yaml:"call"`
	Input map[string]string `yaml:"input"`
}

func (e *Endpoint) run(ctx context.Context, l *Lab) (string, error) {
	endpoint, err := capabilities.OpenEndpoint(ctx, l.Workspace, e.Agent, capabilities.Reach{Own: OwnServer()})
	if err != nil {
		return "", err
	}
	defer endpoint.Close()
	client, err := endpoint.Connect(ctx)
	if err != nil {
		return "", err
	}
	defer client.Close()

	input, err := json.Marshal(e.Input)
	if err != nil {
		return "", err
	}
	result, err := client.Call(ctx, e.Call, input)
	if err != nil {
		result = "rejected: " + err.Error()
	}
	return fmt.Sprintf("client: tools/list\nserver: %s\n\nclient: tools/call %s\nserver: %s\n",
		strings.Join(client.ShortNames(), ", "), e.Call, result), nil
}
