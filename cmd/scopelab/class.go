package main

import (
	"cmp"
	"context"
	"log"

	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom"
	"example.com/scopelab/tui/classroom/board"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

type classServerFlags struct {
	listen, code, theme string
	limits              classroom.Limits
}

func (a *app) classCommand() *cobra.Command {
	var f classServerFlags
	cmd := &cobra.Command{
		Use:   "class",
		Short: "Serve the workbench to a class over SSH",
		Long: `Class gives each learner the workbench, in a workspace of their own, with
nothing to install but ssh. The SSH user is the learner's name, and the class
code is the first password. From then on their seat opens to their SSH key or to
their personal rejoin code.

You see who is on which step, who is stuck, and what the room predicts: as a live
board or, without a terminal, as a log. The class is kept in ./` + class.DefaultDir + `, or the
folder of -C. The same command resumes it, and scopelab grade marks it.

Only this machine can join until you give --listen.`,
		Example: `  scopelab class
  scopelab class --listen :2222
  scopelab -C autumn-class class --listen :2222 --code fold-artifact`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.hostClass(cmd.Context(), f) },
	}
	flags, limits := cmd.Flags(), classroom.DefaultLimits()
	flags.StringVar(&f.listen, "listen", classroom.DefaultAddress, "the `address` to serve on; :2222 is every network")
	flags.StringVar(&f.code, "code", "", "the class `code` (default: the one that the class has, or a random one)")
	flags.IntVar(&f.limits.Seats, "seats", limits.Seats, "the most learners that may join")
	flags.IntVar(&f.limits.DiskMiB, "disk", limits.DiskMiB, "the `MiB` of files that a seat may hold")
	flags.IntVar(&f.limits.ModelCalls, "model-calls", limits.ModelCalls, "the most requests that a seat may make to a live model")
	flags.StringVar(&a.model.name, "model", bench.OfflineModel, "the `model` that plays everyone's agents: offline, anthropic:NAME, openai:NAME or ollama:NAME")
	flags.StringVar(&a.model.baseURL, "base-url", "", baseURLUsage)
	flags.StringVar(&f.theme, "theme", "", "the board's colours: dark, light or contrast")
	a.courseFlag(cmd)
	cmd.AddCommand(a.classBoardCommand(), a.classRejoinCommand())
	return cmd
}

// classDir returns -C, or else this folder if it is a class's, or else the usual one.
func (a *app) classDir() string {
	if a.dir == "" && class.Is(".") {
		return "."
	}
	return cmp.Or(a.dir, class.DefaultDir)
}

func (a *app) hostClass(ctx context.Context, f classServerFlags) error {
	look, err := theme.New(lipgloss.NewRenderer(a.stdout), f.theme)
	if err != nil {
		return err
	}
	config := classroom.Config{Dir: a.classDir(), Address: f.listen, Code: f.code, Limits: f.limits, Model: a.model.name, BaseURL: a.model.baseURL}
	if config.Course, err = a.loadCourse(); err != nil {
		return err
	}
	config.Faults = log.New(a.stderr, "", log.Ltime)
	var faults *board.Faults
	if a.onTerminal() {
		faults = new(board.Faults)
		config.Faults.SetOutput(faults)
	}
	server, err := classroom.Open(config)
	if err != nil {
		return err
	}
	defer server.Close()
	source := board.Source{Class: server.Class(), Course: config.Course, Present: server.Present}
	err = server.ServeWhile(ctx, func(ctx context.Context) error {
		if faults != nil {
			return board.Run(ctx, source, server.Invitation(), faults, look)
		}
		a.printInvitation(server.Invitation())
		board.Log(ctx, source, log.New(a.stdout, "", log.Ltime))
		return nil
	})
	if err == nil {
		a.printf("The class is saved in %s\nThe same command resumes it, and scopelab grade with that folder marks it.\n", server.Class().Dir())
	}
	return err
}

func (a *app) printInvitation(invitation classroom.Invitation) {
	for _, command := range invitation.Commands {
		a.printf("To join   %s\n", command)
	}
	a.printf("Password  %s\nHost key  %s\n", invitation.Code, invitation.Fingerprint)
	if invitation.Local {
		a.printf("%s\n", classroom.LocalOnly)
	}
}

func (a *app) classBoardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "board",
		Short: "Print where each learner is, and the room's predictions",
		Long:  "Board prints once what the live board shows. It reads the class's folder, whether or not the server is running.",
		Example: `  scopelab class board
  scopelab class board --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			c, err := class.Open(a.classDir())
			if err != nil {
				return err
			}
			defer c.Close()
			room, err := c.Room(course)
			if err != nil {
				return err
			}
			return a.printResult(room, func() {
				for _, line := range board.Lines(room) {
					a.printf("%s\n", plain.Line(line))
				}
			})
		},
	}
	a.courseFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) classRejoinCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rejoin NAME",
		Short: "Give a learner a new rejoin code",
		Long: `Rejoin prints a new rejoin code for a seat. The old code, and the SSH key that made
the seat, stop working at once. The learner's work is untouched.`,
		Example: "  scopelab class rejoin learner-01",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, names []string) error {
			c, err := class.Open(a.classDir())
			if err != nil {
				return err
			}
			defer c.Close()
			code, err := c.Reissue(names[0])
			if err == nil {
				a.printf("The rejoin code of %s is now %s\n", names[0], code)
			}
			return err
		},
	}
}
