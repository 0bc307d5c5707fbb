package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/labs"
)

func (a *app) installCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install",
		Short: "Write the subagents of capabilities.yaml for Claude Code and Cursor",
		Long: `Install writes each subagent of capabilities.yaml as an agent file, with an MCP entry
that serves only its tools. It works on any project. For example:

  providers: [claude-code, cursor]
  servers:
    - {id: tissue, type: mcp, def: {cmd: scopelab, args: [mcp]}}
  tools:
    - {id: analyze, type: mcp, def: {server: "@tissue", tool: analyze_tissue}}
  subagents:
    - id: measurer
      description: Use to measure the damage in a tissue slide, without a label.
      tools: [analyze]
      instructions: Measure the slide, and report the numbers exactly.

Run it again after any change; the files of a removed subagent then go. A file or
entry that it did not write, or that was edited since, is left alone. If one of those
is in the way, it installs the rest and exits with 1.`,
		Example: `  scopelab install
  scopelab install -C my-project --json`,
		Args: cobra.NoArgs,
		RunE: a.changeInstalled(install),
	}
	a.jsonFlag(cmd)
	return cmd
}

func install(ctx context.Context, ws *store.Workspace) (capabilities.Report, error) {
	config, err := capabilities.Load(ws, labs.OwnServer())
	if err != nil {
		return capabilities.Report{}, err
	}
	self, err := bench.LastingServer(ws)
	if err != nil {
		return capabilities.Report{}, err
	}
	return capabilities.Install(ctx, ws, config, self.Command)
}

type installer func(context.Context, *store.Workspace) (capabilities.Report, error)

// changeInstalled returns the RunE of install or clean, which prints what was done, even before an error.
func (a *app) changeInstalled(change installer) func(*cobra.Command, []string) error {
	return inFolder(a.openProject, func(ctx context.Context, ws *store.Workspace, _ []string) error {
		report, err := change(ctx, ws)
		if err != nil && len(report.Changes) == 0 {
			return err
		}
		return verdict(errors.Join(err, a.printText(report)), !report.Failed())
	})
}
