package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/agents/run"
)

func (s *Session) showServers(ctx context.Context, arguments string) (string, error) {
	switch {
	case arguments == "reset" && s.options.AskServer && s.options.Cases != nil:
		name := serverOf(s.options.Cases)
		return name + ": not connected. Your choice is forgotten; run `/mcp` to choose again.", choose(s.ws, name, undecided)
	case arguments != "" && arguments != "reset":
		return "Type `/mcp` to see the server, or `/mcp reset` to choose again whether to use it.", nil
	}
	if err := s.offerServer(ctx); err != nil {
		return "", err
	}
	var entries, served []string
	if s.options.Cases != nil {
		served = s.options.Cases.Servers()
	}
	for i, name := range served {
		entries = append(entries, name+": "+s.serverStatus(s.servers[i]))
	}
	declared, _ := agents.Servers(s.ws.FS()) // A fault is reported with the project's other faults.
	endpoints := s.load().endpoints
	for _, server := range declared {
		if agent, connected := endpoints[server.Name]; connected {
			entries = append(entries, server.Name+": connected, with only the tools of "+agent+".")
		} else if !slices.Contains(served, server.Name) {
			entries = append(entries, server.Name+": not started.")
		}
	}
	if entries == nil {
		return "This project declares no MCP server in " + agents.ServersPath + ".", nil
	}
	return strings.Join(entries, "\n\n"), nil
}

func (s *Session) serverStatus(server *gateway.Client) string {
	switch state, _ := s.serverState(); state {
	case undecided:
		return "not connected, because it has not been approved."
	case declined:
		return "not connected, because you declined it. Run `/mcp reset` to choose again."
	case undeclared:
		return "not connected, because " + agents.ServersPath + " does not declare it. " +
			"Repair that file, or remove it and run `scopelab init`."
	}
	var status strings.Builder
	fmt.Fprintf(&status, "connected, with %d tools\n", len(server.Tools()))
	for _, tool := range server.Tools() {
		summary, _, _ := strings.Cut(tool.Description, ". ")
		fmt.Fprintf(&status, "\n- `%s`: %s", run.ShortName(tool.Name), summary)
	}
	return status.String()
}
