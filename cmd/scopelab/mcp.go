package main

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/server"
	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

func (a *app) mcpCommand() *cobra.Command {
	var address, agent string
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve the two tissue tools over MCP, or only one agent's tools",
		Long: `Serve analyze_tissue and classify_tissue as the MCP server "tissue-analyzer".

Claude Code starts this command from .mcp.json and talks to it on stdin and stdout.
With --http it serves streamable HTTP instead, to this machine only. The tools read
inside the workspace and write only .json files under results/.

With --agent it is that agent's filtered endpoint: it lists only the agent's tools,
and rejects a call to any other. The agent is a subagent of capabilities.yaml, whose
tools come from the servers declared there, or an agent file that uses the tissue server.`,
		Example: `  scopelab mcp
  scopelab mcp --agent tissue-analyst
  scopelab mcp -C tissue-lab --http 127.0.0.1:8765`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// Claude Code starts the server beside a .mcp.json, in a project that need not hold the course's files.
			ws, err := a.openHereIf(store.Exists(os.DirFS("."), agents.ServersPath))
			if err != nil {
				return err
			}
			defer ws.Close()
			if !cmd.Flags().Changed("agent") {
				return a.serve(cmd.Context(), tissue.ServerName, mcpserver.New(ws), address)
			}
			endpoint, err := capabilities.OpenEndpoint(cmd.Context(), ws, agent, capabilities.Outside(ws.Dir(), a.stderr))
			if err != nil {
				return err
			}
			defer endpoint.Close()
			return a.serve(cmd.Context(), endpoint.Name, endpoint.Server, address)
		},
	}
	cmd.Flags().StringVar(&address, "http", "", "serve streamable HTTP at this loopback `address` or port")
	cmd.Flags().StringVar(&agent, "agent", "", "serve only the tools of the agent with this `name`")
	return cmd
}

// serve answers on HTTP if there is an address, and otherwise on stdio.
func (a *app) serve(ctx context.Context, name string, s *server.MCPServer, address string) error {
	if address == "" {
		return mcpserver.ServeStdio(ctx, s, a.stdin, a.stdout)
	}
	return mcpserver.ServeHTTP(ctx, s, address, func(url string) {
		a.notef("%s is at %s (ctrl+c stops it)\n", name, url)
	})
}
