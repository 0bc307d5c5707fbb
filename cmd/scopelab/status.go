package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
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
		RunE: inFolder(a.openProgress, func(_ context.Context, ws *store.Workspace, _ []string) error {
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			status, err := course.Status(ws.FS())
			if err != nil {
				return err
			}
			return a.printResult(status, func() { a.printStatus(status) })
		}),
	}
	a.jsonFlag(cmd)
	a.courseFlag(cmd)
	return cmd
}

// openProgress opens the workspace. Someone who has not begun still gets the list of steps.
func (a *app) openProgress() (*store.Workspace, error) {
	if a.findWorkspace().kind == noProject {
		return a.openProjectOrStarter()
	}
	return a.openCourseWorkspace()
}

func (a *app) printStatus(status lessons.Status) {
	for _, step := range status.Steps {
		sign, note := theme.Pending, ""
		if step.Finished {
			sign = theme.Tick
		}
		switch {
		case step.Excused:
			note = " (added since you finished)"
		case step.TasksDone > 0 && !step.Finished || len(step.Unearned) > 0:
			note = fmt.Sprintf(" (%d of %d tasks%s)", step.TasksDone, step.Tasks, tally(step.Unearned))
		}
		if step.ID == status.Step {
			note += "  ← you are here"
		}
		a.printf("%s %-5s %-3s %s%s\n", sign, step.Part, step.ID, step.Title, note)
	}
	a.printf("\n%d of %d steps done; design questions answered: %d\n",
		status.Finished, len(status.Steps), len(status.Answered))
}

// tally counts the ways in which tasks were passed by, as in "; 5 not run".
func tally(ways []string) string {
	counts := map[string]int{}
	for _, way := range ways {
		counts[way]++
	}
	var text strings.Builder
	for _, way := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&text, "; %d %s", counts[way], way)
	}
	return text.String()
}
