package main

import (
	"context"
	"sync"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/tui"
)

// makeWorkbench makes the bare command open the workbench.
func (a *app) makeWorkbench(root *cobra.Command) {
	var config tui.Config
	var plain bool
	root.Flags().BoolVar(&plain, "plain", false, "lines of text and numbered choices, for a screen reader or a pipe")
	root.Flags().StringVar(&config.Step, "step", "", "open at this `step` (default: where you left off)")
	root.Flags().StringVar(&config.Theme, "theme", "", "dark, light or contrast (default: the last one used)")
	a.modelFlags(root)
	a.courseFlag(root)
	root.RunE = func(cmd *cobra.Command, _ []string) error { return a.runWorkbench(cmd.Context(), config, plain) }
}

func (a *app) runWorkbench(ctx context.Context, config tui.Config, plain bool) (err error) {
	show := tui.Run
	if plain {
		show = func(ctx context.Context, config tui.Config) error {
			return tui.RunPlain(ctx, config, a.stdin, a.stdout)
		}
	} else if err := a.needTerminal("the workbench", "`scopelab --plain` works without one"); err != nil {
		return err
	}
	if config.Course, err = a.loadCourse(); err != nil {
		return err
	}
	if config.Options, err = a.benchOptions(); err != nil {
		return err
	}
	config.Options.Transcripts = true
	if config.Workspace, err = bench.CreateWorkspace(a.chooseWorkbenchDir()); err != nil {
		return err
	}
	defer config.Workspace.Close()
	var remembering sync.WaitGroup // The first frame need not wait for the disk.
	remembering.Go(func() { rememberWorkspace(config.Workspace.Dir()) })
	defer remembering.Wait()
	if err := show(ctx, config); err != nil {
		return err
	}
	a.printf("Your work is saved in %s\n", config.Workspace.Dir())
	return nil
}
