package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/board"
	"example.com/scopelab/tui/plain"
)

// onClass makes a command's body out of one that needs the class's folder, whether or not the server is running.
func (a *app) onClass(run func(c *class.Class, args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		c, err := class.Open(a.classDir())
		if err != nil {
			return err
		}
		defer c.Close()
		return run(c, args)
	}
}

func (a *app) classBoardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "board",
		Short:   "Print where each learner is, and the room's predictions",
		Example: "  scopelab class board --json",
		Args:    cobra.NoArgs,
		RunE: a.onClass(func(c *class.Class, _ []string) error {
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			room, err := c.Room(course)
			if err != nil {
				return err
			}
			return a.printResult(room, func() {
				for _, line := range board.Lines(room) {
					a.printf("%s\n", plain.Line(line))
				}
			})
		}),
	}
	a.courseFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

// classSteeringCommands do what the board's keys do, for a server without a terminal or an instructor with two.
func (a *app) classSteeringCommands() []*cobra.Command {
	bring := &cobra.Command{
		Use: "bring STEP", Short: "Bring everyone to a step, keeping their work",
		Example: "  scopelab class bring 14", Args: cobra.ExactArgs(1), RunE: a.onClass(a.bringClass),
	}
	a.courseFlag(bring)
	return []*cobra.Command{bring, {
		Use: "hold", Short: "Stop everyone's keys until you release them",
		Example: "  scopelab class hold", Args: cobra.NoArgs,
		RunE: a.onClass(func(c *class.Class, _ []string) error { return c.Hold(true) }),
	}, {
		Use: "release", Short: "Let everyone go on after a hold",
		Example: "  scopelab class release", Args: cobra.NoArgs,
		RunE: a.onClass(func(c *class.Class, _ []string) error { return c.Hold(false) }),
	}, {
		Use: "say MESSAGE", Short: "Send everyone a message",
		Example: `  scopelab class say "Five minutes left"`, Args: cobra.MinimumNArgs(1),
		RunE: a.onClass(func(c *class.Class, words []string) error { return c.Say(strings.Join(words, " ")) }),
	}, {
		Use: "hint NAME", Short: "Uncover a learner's next hint",
		Example: "  scopelab class hint learner-01", Args: cobra.ExactArgs(1),
		RunE: a.onClass(func(c *class.Class, names []string) error { return c.Hint(names[0]) }),
	}, {
		Use: "rejoin NAME", Short: "Give a learner a new rejoin code",
		Long: `Rejoin prints a new rejoin code for a seat. The old code and the SSH key that made
the seat stop working, and whoever is in the seat is disconnected. The work is kept.`,
		Example: "  scopelab class rejoin learner-01", Args: cobra.ExactArgs(1), RunE: a.onClass(a.reissueCode),
	}}
}

func (a *app) bringClass(c *class.Class, ids []string) error {
	course, err := a.loadCourse()
	if err != nil {
		return err
	}
	step, err := course.Step(ids[0])
	if err != nil {
		return err
	}
	return c.Bring(step)
}

func (a *app) reissueCode(c *class.Class, names []string) error {
	code, err := c.Reissue(names[0])
	if err == nil {
		a.printf("The rejoin code of %s is now %s\n", names[0], code)
	}
	return err
}
