package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
)

func (a *app) resetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reset [STEP]",
		Short: "Start a step, or the whole course, again",
		Long: `Reset forgets your ticks and predictions, for one step or for all. Your written
answers and your files stay as they are. It also sets aside a damaged progress file.`,
		Example: "  scopelab reset 14\n  scopelab reset",
		Args:    cobra.MaximumNArgs(1),
		RunE: inFolder(a.openCourseWorkspace, func(_ context.Context, ws *store.Workspace, args []string) error {
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			var step *lessons.Step
			what := "The course"
			if len(args) > 0 {
				if step, err = course.Step(args[0]); err != nil {
					return err
				}
				what = "Step " + step.ID
			}
			if err := lessons.Reset(course, ws, step); err != nil {
				return err
			}
			a.printf("%s starts afresh. No answer or file of yours was deleted.\n", what)
			return nil
		}),
	}
	a.courseFlag(cmd)
	return cmd
}
