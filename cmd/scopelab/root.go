package main

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// release is set when an archive is built.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(release, info.Main.Version)
	}
	return release
}

func (a *app) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // Cobra would otherwise refuse to start on a double click in Windows.
	root := &cobra.Command{
		Use:   "scopelab",
		Short: "Learn to design a scoped Claude Code subagent: run one, catch it failing, fix it",
		Long: `Scopelab teaches you to design a scoped Claude Code subagent: run one, catch it
failing, and fix it. With no command it opens the course where you left off.
It needs no account and no network.`,
		Example: `  scopelab
  scopelab --step 14
  scopelab ask "/analyze-slide data/case_fold_artifact_histology.pgm"`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "workspace", "C", "",
		"the project's `folder` (default: the project that you are in, or ./"+defaultDir+")")
	a.makeWorkbench(root)
	a.addCommands(root)
	return root
}
