package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/scenarios/diff"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/scenarios/trial"
)

// allCases is the value of --case that stands for every case.
const allCases = "all"

func (a *app) diffCommand() *cobra.Command {
	var request diff.Request
	var suites []string
	cmd := &cobra.Command{
		Use:   "diff [OLD NEW]",
		Short: "Run two versions of an agent, and name the lines that make the difference",
		Long: `Diff runs two agent files on the same cases and shows both reports, both scores
and the changed instructions. It then undoes each change in NEW and applies each
alone to OLD, to find the lines that change what the agent does: its scores, its
tool calls, the tools that it holds, or whether a request that names no agent
reaches it. With no files it compares the course's version 1 with version 2.
An agent with no cases, such as one that only reads files, is compared on a --suite.

The project is left as it is. With a live model one run proves little: --repeat
says whether NEW beats OLD by more than chance, and with --max-calls the lines are
traced too.`,
		Example: `  scopelab diff
  scopelab diff --case all
  scopelab diff v1.md v2.md --cases cases/run-qc.yaml
  scopelab diff v1.md v2.md --suite reviewer.yaml --model ollama:qwen3 --repeat 8 --max-calls 500`,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) != 0 && len(args) != 2:
				return errors.New("name two agent files, the old and then the new, " +
					"or none to compare version 1 with version 2")
			case len(a.model.agentFiles) > 0:
				return errors.New("diff takes its agent files as arguments: scopelab diff OLD.md NEW.md")
			case request.MaxCalls != 0 && (a.repeat < 2 || request.MaxCalls < 0):
				return errors.New("--max-calls takes a number above 0, and needs --repeat: " +
					"one run cannot tell a cause from chance")
			default:
				return nil
			}
		},
		RunE: a.onBench(func(ctx context.Context, ws *store.Workspace, options bench.Options, files []string) error {
			request.Workspace, request.Options, request.Repeat = ws, options, int(a.repeat)
			if err := a.fillRequest(&request, files, suites); err != nil {
				return err
			}
			return a.diff(ctx, request)
		}),
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&request.Cases, "case", nil,
		"the `name` of a case, or all; may be repeated (default: the course's fold slide, or all)")
	flags.StringArrayVar(&suites, "suite", nil, "compare on the scenarios of this `file`, in place of cases")
	flags.IntVar(&request.MaxCalls, "max-calls", 0,
		"with --repeat, spend up to `N` more calls on a live model to find causes")
	cmd.MarkFlagsMutuallyExclusive("case", "suite")
	a.modelFlags(cmd)
	a.casesFlag(cmd)
	a.repeatFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

// fillRequest reads the versions, and what they are to be run on.
func (a *app) fillRequest(r *diff.Request, files, suites []string) (err error) {
	if len(files) == 0 && !store.Exists(r.Workspace.FS(), data.V1Path) {
		return errors.New("name two agent files, the old and then the new: scopelab diff OLD.md NEW.md")
	}
	for i, version := range []*trial.Version{&r.Old, &r.New} {
		if len(files) == 0 {
			*version, err = trial.Load(r.Workspace, []string{data.V1Path, data.V2Path}[i])
		} else {
			*version, err = readVersion(r.Workspace, files[i])
		}
		if err != nil {
			return err
		}
	}
	set, err := a.casesOf(r.Workspace, r.New, r.Old)
	if err != nil {
		return err
	}
	r.Options = setup.Options(r.Options, set)
	if r.Suite, err = suite.ReadAll(suites, store.ReadTextFile); err != nil || len(r.Suite) > 0 {
		return err
	}
	if set == nil {
		return fmt.Errorf("%w. An agent that only reads files can be compared on a --suite, with a live --model",
			trial.ErrNoCases)
	}
	if slices.Equal(r.Cases, []string{allCases}) {
		r.Cases, r.EveryCase = nil, true
	}
	return nil
}

func (a *app) diff(ctx context.Context, request diff.Request) error {
	options := request.Options
	a.announceRuns(request.Runs(), options)
	if options.Live() && request.MaxCalls > 0 {
		a.notef("Finding the causes makes up to %d more.\n", request.MaxCalls)
	}
	comparison, err := diff.Compare(ctx, request)
	if len(comparison.Cases) == 0 {
		return err
	}
	return errors.Join(err, a.printResult(comparison, func() {
		a.printModel(options)
		a.printComparison(comparison)
		if comparison.Repeats != nil {
			a.printRepeats(comparison.Repeats, options)
		}
	}))
}

func (a *app) printRepeats(r *diff.Repeats, options bench.Options) {
	a.printf("\nThat was the first run. Pass rates over all of them:\n")
	for _, rates := range r.Cases {
		a.printf("\n%s\n  %-10s %-24s %s\n", rates.Name, "", "old", "new")
		for _, q := range r.Questions() {
			a.printf("  %-10s %-24s %s\n", q, rates.Old[q], rates.New[q])
		}
	}
	a.printRatesKey(options, r.Lost)
	a.printf("\n%s\n", r.Summary())
}

func (a *app) printComparison(c diff.Comparison) {
	a.printf("old: %s\nnew: %s\n", c.Old, c.New)
	for _, one := range c.Cases {
		if len(c.Cases) > 1 && !c.Differs(one) {
			a.printf("\n%s: both behave alike\n", one.Name)
			continue
		}
		a.printTrial(one.Name+", old", one.Old)
		a.printTrial(one.Name+", new", one.New)
	}

	heading := "\nChanged instructions\n"
	for _, line := range c.Lines {
		if line.Changed() {
			a.printf("%s%5d %s %s\n", heading, line.Number(), line.Edit.Sign(), wordDiff(line))
			heading = ""
		}
	}

	a.printf("\nWhat made the difference\n")
	for _, cause := range c.Causes {
		removed := ""
		if cause.Removed {
			removed = " of the old file, removed"
		}
		effects := indent("    ", diff.Describe(cause.Effects)...)
		a.printf("  line %d%s: %s\n%s", cause.Line, removed, cause.Text, effects)
	}
	if c.Note != "" {
		a.printf("%s", indent("  ", append(diff.Describe(c.Effects), c.Note)...))
	}
	a.printUnread("the old file", c.Cases[0].Old.Unread)
	a.printUnread("the new file", c.Cases[0].New.Unread)
}

func (a *app) printTrial(title string, run diff.Run) {
	a.printf("\n%s\n%s", title, indent("  │ ", run.Report))
	switch {
	case run.Scenario != "":
		a.printf("  %s %s\n%s", mark(run.Scenario == suite.Passed), run.Scenario, indent("    ", run.Failure))
		return
	case run.Score == nil:
		a.printf("  %s\n", trial.Unscored)
		return
	}
	var verdicts, faults []string
	for _, q := range score.Questions() {
		if !run.Score.Verdict(q) {
			for _, finding := range run.Score.Evidence(q) {
				faults = append(faults, finding.Text)
			}
		}
		verdicts = append(verdicts, run.Score.Mark(q)+" "+string(q))
	}
	a.printf("  %s\n%s", strings.Join(verdicts, "  "), indent("    ", faults...))
}

// wordDiff writes a line as git diff --word-diff does.
func wordDiff(line diff.Line) string {
	if line.Edit != diff.Reworded {
		return line.Text()
	}
	var text strings.Builder
	for _, piece := range line.Pieces() {
		text.WriteString(piece.String())
	}
	return text.String()
}
