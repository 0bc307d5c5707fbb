package main

import (
	"context"
	"errors"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/git"
	"example.com/scopelab/agents/labs/background"
	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/setup"
)

func (a *app) bgCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bg",
		Short: "Run a prompt in the background, in a git worktree of its own",
		Long: `Bg runs a prompt while you keep working. The run has its own git worktree and
branch, made from your last commit, and goes on after the terminal is closed.`,
		Example: `  scopelab bg start survey "Use tissue-analyst on data/case_001.pgm"
  scopelab bg logs survey --follow
  scopelab bg rm survey`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(a.bgStartCommand(), a.bgListCommand(), a.bgLogsCommand(), a.bgStopCommand(), a.bgRemoveCommand(),
		a.bgServeCommand())
	return cmd
}

// withProject makes a command of an action on the project that takes so many arguments.
func (a *app) withProject(cmd *cobra.Command, arguments int, act action) *cobra.Command {
	cmd.Args = argsBetween(arguments, arguments, "the form is `scopelab bg "+cmd.Use+"`, as in\n"+cmd.Example)
	cmd.RunE = inFolder(a.openProject, act)
	return cmd
}

func (a *app) bgStartCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "start NAME PROMPT",
		Short: "Start a background run",
		Long: `Start checks your last commit out in a new worktree, and runs the prompt there.
Nobody can be asked for approval, so a call that needs it is refused unless an
--allow rule covers it. The tissue tools, or those of an agent's cases, need none.`,
		Example: `  scopelab bg start survey "Use tissue-analyst on data/case_001.pgm"
  scopelab bg start notes "Write a summary to NOTES.md" --model ollama:qwen3 --allow "Edit(NOTES.md)"`,
	}
	allow := cmd.Flags().StringArray("allow", nil,
		"approve the calls that this permission `rule` covers; may be repeated")
	a.modelFlags(cmd)
	return a.withProject(cmd, 2, func(ctx context.Context, ws *store.Workspace, args []string) error {
		options, err := bench.Options{}.WithModel(a.model.name, a.model.baseURL)
		if err != nil {
			return err
		}
		serve := append([]string{"bg", "serve", args[0], "--workspace=" + ws.Dir()}, a.model.flags()...)
		r, unseen, err := background.Start(ctx, ws,
			background.Job{Name: args[0], Prompt: args[1], Allow: *allow, Args: serve})
		if err != nil {
			return err
		}
		a.printModel(options)
		a.printf("Started %s from commit %s, on branch %s in\n  %s\n", r.Name, git.Short(r.Base), r.Tree(ws).Branch(),
			r.Tree(ws).ProjectCopy())
		if len(unseen) > 0 {
			a.printf("It will not see your uncommitted changes to %s.\n", worktree.Some(unseen))
		}
		a.printf("Watch it with `scopelab bg logs %s --follow`.\n", r.Name)
		return nil
	})
}

// bgServeCommand is the process that start detaches. Its stdout leads back to start, and its stderr is the log.
func (a *app) bgServeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve NAME", Hidden: true}
	a.modelFlags(cmd)
	return a.withProject(cmd, 1, func(ctx context.Context, ws *store.Workspace, args []string) error {
		options, err := a.benchOptions()
		if err != nil {
			return err
		}
		log := &app{stdout: a.stderr, stderr: a.stderr}
		log.printModel(options)
		withCases := func(apart *store.Workspace, prompt string) (bench.Options, error) {
			set, err := a.findCases(apart, options, prompt)
			return setup.Options(options, set), err
		}
		return background.Serve(ctx, ws, args[0], withCases, a.stdout, log.printEvent)
	})
}

func (a *app) bgListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the background runs",
		Long:    "List shows each run as running, done, failed (it ended with an error) or crashed (its process died).",
		Example: "  scopelab bg list --json",
	}
	a.jsonFlag(cmd)
	return a.withProject(cmd, 0, func(ctx context.Context, ws *store.Workspace, _ []string) error {
		runs, err := background.List(ctx, ws)
		switch {
		case err != nil:
			return err
		case a.json:
			return a.printJSON(listedRuns(ws, runs))
		case len(runs) == 0:
			a.printf("No background runs. Start one with `scopelab bg start NAME PROMPT`.\n")
		}
		width := 0
		for _, r := range runs {
			width = max(width, len(r.Name))
		}
		for _, r := range runs {
			prompt := ansi.Truncate(wording.OneLine(r.Prompt), max(50-width, 20), "…")
			a.printf("%-*s  %-7s  %s  %s\n", width, r.Name, r.Status, r.Started.Local().Format("Jan _2 15:04"), prompt)
		}
		return nil
	})
}

type listedRun struct {
	background.Run
	Branch   string `json:"branch"`
	Worktree string `json:"worktree"`
}

func listedRuns(ws *store.Workspace, runs []background.Run) []listedRun {
	listed := make([]listedRun, len(runs))
	for i, r := range runs {
		listed[i] = listedRun{r, r.Tree(ws).Branch(), background.WorktreeDir(ws.Dir(), r.Name)}
	}
	return listed
}

func (a *app) bgLogsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "logs NAME",
		Short: "Show what a background run has printed",
		Long: `Logs shows a run's conversation so far, how it stands, and how to collect its work.
With --follow, the exit code is 1 if the run failed or crashed.`,
		Example: "  scopelab bg logs survey --follow",
	}
	follow := cmd.Flags().BoolP("follow", "f", false, "keep printing until the run ends")
	return a.withProject(cmd, 1, func(ctx context.Context, ws *store.Workspace, args []string) error {
		r, err := background.Log(ctx, ws, args[0], *follow, func(lines string) { a.printf("%s", lines) })
		if err != nil {
			return err
		}
		a.printStanding(ctx, r, r.Tree(ws))
		return verdict(nil, !*follow || r.Status == background.Done)
	})
}

func (a *app) printStanding(ctx context.Context, r background.Run, tree worktree.Tree) {
	a.printf("%s: %s\n", r.Name, r.Status)
	if r.Error != "" {
		a.printf("  %s\n", r.Error)
	}
	if r.Status == background.Running {
		return
	}
	if work, err := tree.Unsaved(ctx); err != nil {
		a.notef("note: %s\n", err)
	} else if !work.Empty() {
		a.printf("It holds unsaved work: %s\n%s", work, tree.HowToCollect(work))
	}
}

func (a *app) bgStopCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stop NAME",
		Short:   "End a background run, and keep its work",
		Long:    "Stop ends a run that is still running. Its worktree and log stay until you remove it.",
		Example: "  scopelab bg stop survey",
	}
	return a.withProject(cmd, 1, func(ctx context.Context, ws *store.Workspace, args []string) error {
		r, err := background.Stop(ctx, ws, args[0])
		if err == nil {
			a.printStanding(ctx, r, r.Tree(ws))
		}
		return err
	})
}

func (a *app) bgRemoveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rm NAME",
		Short: "Remove a background run",
		Long: `Rm removes a run's worktree, branch and transcripts, and keeps a copy of its log. It refuses,
with exit code 1, while the run is running or holds files or commits that are nowhere else.`,
		Example: "  scopelab bg rm survey",
	}
	force := cmd.Flags().Bool("force", false, "stop the run, and discard its unsaved work")
	return a.withProject(cmd, 1, func(ctx context.Context, ws *store.Workspace, args []string) error {
		err := background.Remove(ctx, ws, args[0], *force)
		if errors.Is(err, background.ErrRefused) {
			a.printf("%s\n", err)
			return errCheckFailed
		} else if err != nil {
			return err
		}
		a.printf("Removed %s, with its worktree and branch.\n", args[0])
		if log, kept := background.KeptLog(ws, args[0]); kept {
			a.printf("Its log is kept in %s\n", log)
		}
		return nil
	})
}
