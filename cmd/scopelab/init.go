package main

import (
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
)

func (a *app) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Create a workspace",
		Long: `Init creates a workspace: a Claude Code project with the slides, the subagent,
the slash command and the tissue server. In a folder that is already there, it
adds the files that are missing and overwrites nothing.`,
		Example: `  scopelab init
  scopelab init my-lab`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := a.workspaceToMake()
			if len(args) > 0 {
				dir = args[0]
			}
			ws, err := bench.CreateWorkspace(dir)
			if err != nil {
				return err
			}
			defer ws.Close()
			return a.printResult(map[string]string{"workspace": ws.Dir()}, func() {
				a.printf("The workspace is ready in %s\nGo to that folder and run scopelab to start the course.\n",
					ws.Dir())
			})
		},
	}
	a.jsonFlag(cmd)
	return cmd
}

// workspaceToMake returns -C, or the workspace that the user already has, or else ./tissue-lab.
func (a *app) workspaceToMake() string {
	if found := a.findWorkspace(); found.kind == courseWorkspace || a.dir != "" {
		return found.dir
	}
	return defaultDir
}
