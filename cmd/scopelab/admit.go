package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/data/store"
)

// admitFlags name the parts of a run that are put to the gates.
type admitFlags struct{ manifest, task, taskFile, calls, packet string }

func (f *admitFlags) addTask(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.task, "task", "", "the task's `text`")
	cmd.Flags().StringVar(&f.taskFile, "task-file", "", "the `file` that holds the task")
	cmd.MarkFlagsMutuallyExclusive("task", "task-file")
}

func (a *app) admitCommand() *cobra.Command {
	var flags admitFlags
	cmd := &cobra.Command{
		Use:   "admit [AGENT...]",
		Short: "Check a subagent's definition, invocation, tool calls and report against your policy",
		Long: `Admit applies a project's own policy, which is stricter than Claude Code, at four
gates. Alone, it judges the definition of each AGENT (a name or a file; the default
is all). With --manifest it judges one run: its definition, its invocation and, if
given, its calls and its packet. It exits with 1 if any gate refuses.`,
		Example: `  scopelab admit
  scopelab admit bind tissue-analyst data --task "Classify data/case_001.pgm" > run.json
  scopelab admit --manifest run.json --task "Classify data/case_001.pgm"`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, names []string) error {
			return a.withGates(cmd.Context(), func(gates admission.Gates, _ *store.Workspace) error {
				report, err := a.admit(gates, names, flags)
				if err != nil {
					return err
				}
				return verdict(a.printText(report), report.Admitted())
			})
		},
	}
	cmd.Flags().StringVar(&flags.manifest, "manifest", "", "the run's manifest `file`")
	flags.addTask(cmd)
	cmd.Flags().StringVar(&flags.calls, "calls", "", "a `file` with a JSON list of the run's tool calls")
	cmd.Flags().StringVar(&flags.packet, "packet", "", "a `file` with the agent's last message")
	a.jsonFlag(cmd)
	cmd.AddCommand(a.admitInitCommand(), a.admitBindCommand(), a.admitBriefCommand())
	return cmd
}

func (a *app) admit(gates admission.Gates, names []string, flags admitFlags) (admission.Report, error) {
	switch {
	case flags == admitFlags{}:
		return gates.Definitions(names...)
	case flags.manifest == "":
		return admission.Report{}, errors.New("a task, calls and a packet are judged against a manifest; " +
			"write one with `scopelab admit bind`, and add --manifest")
	case len(names) > 0:
		return admission.Report{}, errors.New("the manifest names the agent; leave out " + names[0])
	}
	submission, err := a.readSubmission(flags)
	if err != nil {
		return admission.Report{}, err
	}
	return gates.Admit(submission), nil
}

func (a *app) readSubmission(flags admitFlags) (s admission.Submission, err error) {
	if s.Manifest, err = a.readManifest(flags.manifest); err != nil {
		return s, err
	}
	if s.Task, err = a.readTask(flags); err != nil {
		return s, err
	}
	err = s.ReadWork(a.readNamed, flags.calls, flags.packet)
	return s, err
}

func (a *app) admitInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init",
		Short:   "Write the built-in policy to " + admission.PolicyPath + ", to edit",
		Long:    "Init gives the project a policy file, with a comment on each key. It overwrites nothing.",
		Example: "  scopelab admit init",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withGates(cmd.Context(), func(_ admission.Gates, ws *store.Workspace) error {
				if err := admission.WritePolicy(ws); err != nil {
					return err
				}
				a.printf("Wrote %s. Edit it, and then run `scopelab admit`.\n", admission.PolicyPath)
				return nil
			})
		},
	}
}

func (a *app) admitBindCommand() *cobra.Command {
	var (
		flags admitFlags
		draft admission.Manifest
	)
	cmd := &cobra.Command{
		Use:   "bind AGENT TARGET...",
		Short: "Print a manifest that binds one run to the head, a task and some files",
		Long: `Bind prints a manifest for one run of an agent. It fills in the git head and the
task's SHA-256. Each TARGET is a file or a folder, from the top of the project.`,
		Example: `  scopelab admit bind tissue-analyst data --task "Classify data/case_001.pgm" > run.json`,
		Args: argsBetween(2, math.MaxInt,
			`bind needs an agent and what it may read: scopelab admit bind reviewer src --task "Review src/main.go"`),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := a.readTask(flags)
			if err != nil {
				return err
			}
			draft.AgentName, draft.TargetPaths = args[0], args[1:]
			return a.withGates(cmd.Context(), func(gates admission.Gates, _ *store.Workspace) error {
				manifest := gates.Bind(draft, task)
				if invocation := gates.Invocation(manifest, task); !invocation.Admitted {
					a.notef("%s", invocation)
					return errCheckFailed
				}
				a.printf("%s", manifest)
				return nil
			})
		},
	}
	flags.addTask(cmd)
	cmd.Flags().StringArrayVar(&draft.Exclusions, "exclude", nil,
		"keep the files that match this `pattern` from the run")
	cmd.Flags().StringVar(&draft.StopCondition, "stop", "",
		"the `condition` that ends the run (default: the policy's limit on findings, or a missing input)")
	cmd.Flags().BoolVar(&draft.Mutate, "mutate", false, "let the run use the policy's write_tools on its targets")
	return cmd
}

func (a *app) admitBriefCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "brief MANIFEST",
		Short: "Print what an agent must be told of its manifest and its packet",
		Long: `Brief prints the limits of a run and the form of its packet, to hand to an agent
that runs elsewhere. ask --manifest tells the agent the same by itself.`,
		Example: "  scopelab admit brief run.json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			manifest, err := a.readManifest(paths[0])
			if err != nil {
				return err
			}
			return a.withGates(cmd.Context(), func(gates admission.Gates, _ *store.Workspace) error {
				a.printf("%s", gates.Brief(manifest))
				return nil
			})
		},
	}
}

// withGates opens the project and its gates for the length of one call.
func (a *app) withGates(ctx context.Context, use func(admission.Gates, *store.Workspace) error) error {
	ws, err := a.openProject()
	if err != nil {
		return err
	}
	defer ws.Close()
	gates, err := admission.Open(ctx, ws)
	if err != nil {
		return err
	}
	gates.Home = homeFiles()
	return use(gates, ws)
}

func (a *app) readNamed(path string) (string, error) {
	return store.ReadTextFile(a.underDir(path))
}

func (a *app) readManifest(path string) (admission.Manifest, error) {
	text, err := a.readNamed(path)
	if err != nil {
		return admission.Manifest{}, fmt.Errorf("%w; `scopelab admit bind` writes a manifest", err)
	}
	return admission.ParseManifest(path, text)
}

func (a *app) readTask(flags admitFlags) (string, error) {
	switch {
	case flags.taskFile != "":
		return a.readNamed(flags.taskFile)
	case flags.task == "":
		return "", errors.New("a manifest is bound to a task; give it with --task or --task-file")
	default:
		return flags.task, nil
	}
}
