package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/theme"
)

func (a *app) statusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "status",
		Short:   "Show how far you have come",
		Long:    "Status lists the steps, with the tasks done in each and the design questions answered.",
		Example: "  scopelab status\n  scopelab status -C my-lab --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			ws, err := a.openWorkspace()
			if err != nil {
				return err
			}
			defer ws.Close()
			status, err := course.Status(ws.FS())
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(status)
			}
			a.printStatus(status)
			return nil
		},
	}
	a.jsonFlag(cmd)
	a.courseFlag(cmd)
	return cmd
}

func (a *app) printStatus(status lessons.Status) {
	for _, step := range status.Steps {
		mark, note := theme.Pending, ""
		switch {
		case step.Finished:
			mark = theme.Tick
		case step.TasksDone > 0:
			note = fmt.Sprintf(" (%d of %d tasks)", step.TasksDone, step.Tasks)
		}
		if step.ID == status.Step {
			note += "  ← you are here"
		}
		a.printf("%s %-5s %-3s %s%s\n", mark, step.Part, step.ID, step.Title, note)
	}
	a.printf("\n%d of %d steps done; design questions answered: %d\n", status.Finished, len(status.Steps), len(status.Answered))
}
