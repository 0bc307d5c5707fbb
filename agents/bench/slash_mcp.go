package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/wording"
)

func (s *Session) showServers(ctx context.Context, arguments string) (string, error) {
	verb, name, _ := strings.Cut(strings.ToLower(arguments), " ")
	switch {
	case verb == "start":
		return s.startServers(ctx, name)
	case verb == "reset" && s.options.AskServer && s.options.Cases != nil:
		name = serverOf(s.options.Cases)
		reply := name + ": not connected. Your choice is forgotten; run `/mcp` to choose again."
		return reply, choose(s.ws, name, undecided)
	case verb != "" && verb != "reset":
		return "Type `/mcp` to see the servers, `/mcp reset` to choose again whether to use ours, " +
			"or `/mcp start` to start the project's own.", nil
	}
	if err := s.offerServer(ctx); err != nil {
		return "", err
	}
	var entries, served []string
	for _, client := range s.realServers() {
		entries, served = append(entries, client.Name()+": started, "+listTools(client)), append(served, client.Name())
	}
	for _, client := range s.servers {
		if !s.isReal(client.Name()) {
			entries, served = append(entries, client.Name()+": "+s.serverStatus(client)), append(served, client.Name())
		}
	}
	declared, _ := agents.Servers(s.ws.FS()) // A fault is reported with the project's other faults.
	endpoints := s.load().endpoints
	for _, server := range declared {
		if agent, connected := endpoints[server.Name]; connected {
			entries = append(entries, server.Name+": connected, with only the tools of "+agent+".")
		} else if !slices.Contains(served, server.Name) {
			entries = append(entries, server.Name+": not started. `/mcp start` shows its command, and asks you.")
		}
	}
	if entries == nil {
		return "This project declares no MCP server in " + agents.ServersPath + ".", nil
	}
	return strings.Join(entries, "\n\n"), nil
}

func (s *Session) serverStatus(server *gateway.Client) string {
	switch s.serverState() {
	case undecided:
		return "not connected, because it has not been approved."
	case declined:
		return "not connected, because you declined it. Run `/mcp reset` to choose again."
	case undeclared:
		return "not connected, because " + agents.ServersPath + " does not declare it. " +
			"Repair that file, or remove it and run `scopelab init`."
	}
	if server.Name() != data.OwnServer {
		return "answered from " + s.options.Cases.Path + ", " + listTools(server)
	}
	return "connected, " + listTools(server)
}

func listTools(server *gateway.Client) string {
	var status strings.Builder
	fmt.Fprintf(&status, "with %s\n", wording.Count(len(server.Tools()), "tool"))
	for _, tool := range server.Tools() {
		summary, _, _ := strings.Cut(tool.Description, ". ")
		fmt.Fprintf(&status, "\n- `%s`: %s", run.ShortName(tool.Name), summary)
	}
	return status.String()
}
