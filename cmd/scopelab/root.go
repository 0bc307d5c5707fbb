package main

import "github.com/spf13/cobra"

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "scopelab",
		Short:         "Learn to design a scoped Claude Code subagent: run one, catch it failing, fix it",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "workspace", "C", "",
		"the workspace `folder` (default: this folder if it is one, else ./"+defaultDir+")")
	a.makeWorkbench(root)
	root.AddCommand(a.commands()...)
	return root
}
