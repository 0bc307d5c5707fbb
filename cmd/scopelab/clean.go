package main

import (
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/labs/capabilities"
)

func (a *app) cleanCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "clean",
		Short: "Remove the files and MCP entries that install wrote",
		Long: `Clean removes the agent files, skills and MCP entries that install wrote. It keeps any
that were edited since, and touches neither capabilities.yaml nor anything else.`,
		Example: "  scopelab clean",
		Args:    cobra.NoArgs,
		RunE:    a.changeInstalled(capabilities.Clean),
	}
	a.jsonFlag(cmd)
	return cmd
}
