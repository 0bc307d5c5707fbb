package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

func (a *app) mcpCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve the two tissue tools over MCP",
		Long: `Serve analyze_tissue and classify_tissue as the MCP server "tissue-analyzer".

Claude Code starts this command from .mcp.json and talks to it on stdin and stdout.
With --http it serves streamable HTTP instead, to this machine only. The tools read
inside the workspace and write only .json files under results/.`,
		Example: `  scopelab mcp
  scopelab mcp -C tissue-lab --http 127.0.0.1:8765`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ws, err := a.openServed()
			if err != nil {
				return err
			}
			defer ws.Close()
			server := mcpserver.New(ws)
			if address == "" {
				return mcpserver.ServeStdio(cmd.Context(), server, a.stdin, a.stdout)
			}
			return mcpserver.ServeHTTP(cmd.Context(), server, address, func(url string) {
				a.notef("%s is at %s (ctrl+c stops it)\n", tissue.ServerName, url)
			})
		},
	}
	cmd.Flags().StringVar(&address, "http", "", "serve streamable HTTP at this loopback `address` or port")
	return cmd
}

// openServed opens the folder that the server's paths are relative to. Claude Code
// starts it beside a .mcp.json, in a project that need not hold the course's files.
func (a *app) openServed() (*store.Workspace, error) {
	if store.Exists(os.DirFS("."), agents.ServersPath) {
		return a.openProject()
	}
	return a.openWorkspace()
}
