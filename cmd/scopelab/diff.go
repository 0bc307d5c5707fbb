package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/scenarios/score"
)

// allCases is the value of --case that stands for every slide in data/.
const allCases = "all"

func (a *app) diffCommand() *cobra.Command {
	var cases []string
	cmd := &cobra.Command{
		Use:   "diff [OLD NEW]",
		Short: "Run two versions of an agent, and name the lines that make the difference",
		Long: `Diff runs two agent files on the same slide and shows both reports, both scores
and the changed instructions. It then undoes each change in NEW and applies each
alone to OLD, to find the lines that change what the agent does: its scores, its
tool calls, the tools that it holds, or whether a request that names no agent
reaches it. With no files it compares the course's version 1 with version 2.

The workspace is left as it is. With a live model the lines are not traced, and
one run proves little: --repeat says whether NEW beats OLD by more than chance.`,
		Example: `  scopelab diff
  scopelab diff --case all
  scopelab diff docs/subagent_versions/v1_has_a_gap.md .claude/agents/tissue-analyst.md`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 0 && len(args) != 2 {
				return errors.New("name two agent files, the old and then the new, or none to compare version 1 with version 2")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(a.model.agentFiles) > 0 {
				return errors.New("diff takes its agent files as arguments: scopelab diff OLD.md NEW.md")
			}
			return a.withBench(func(ws *store.Workspace, options bench.Options) error {
				return a.diff(cmd.Context(), ws, options, args, cases)
			})
		},
	}
	cmd.Flags().StringSliceVar(&cases, "case", []string{compare.DefaultCase}, "the `name` or path of a slide, or all; may be repeated")
	a.modelFlags(cmd)
	a.repeatFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) diff(ctx context.Context, ws *store.Workspace, options bench.Options, files, cases []string) (err error) {
	var versions [2]compare.Version
	for i, course := range [...]string{data.V1Path, data.V2Path} {
		if len(files) == 0 {
			versions[i], err = compare.Load(ws, course)
		} else {
			versions[i], err = readVersion(ws, files[i])
		}
		if err != nil {
			return err
		}
	}
	if len(cases) == 1 && cases[0] == allCases {
		if cases, err = compare.Slides(ws); err != nil {
			return err
		}
	}
	a.announceRuns(compare.DiffRuns(versions[0], versions[1], len(cases)), options)
	var comparison compare.Comparison
	if a.repeat > 0 {
		comparison, err = compare.DiffRepeatedly(ctx, ws, options, a.repeat.times(), versions[0], versions[1], cases...)
	} else {
		comparison, err = compare.Diff(ctx, ws, options, versions[0], versions[1], cases...)
	}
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

func (a *app) printRepeats(r *compare.Repeats, options bench.Options) {
	a.printf("\nThat was the first run. Pass rates over all of them:\n")
	for _, rates := range r.Cases {
		a.printf("\n%s\n  %-10s %-24s %s\n", rates.Name, "", "old", "new")
		for _, q := range chance.Questions() {
			a.printf("  %-10s %-24s %s\n", q, rates.Old[q], rates.New[q])
		}
	}
	a.printRatesKey(options, r.Lost)
	a.printf("\n%s\n", r.Summary())
}

func (a *app) printComparison(c compare.Comparison) {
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
		a.printf("  line %d%s: %s\n%s", cause.Line, removed, cause.Text, indent("    ", compare.Describe(cause.Effects)...))
	}
	if c.Note != "" {
		a.printf("%s", indent("  ", append(compare.Describe(c.Effects), c.Note)...))
	}
	a.printUnread("the old file", c.Cases[0].Old.Unread)
	a.printUnread("the new file", c.Cases[0].New.Unread)
}

func (a *app) printTrial(title string, trial compare.Trial) {
	a.printf("\n%s\n%s", title, indent("  │ ", trial.Report))
	if trial.Score == nil {
		a.printf("  %s\n", compare.Unscored)
		return
	}
	var verdicts, faults []string
	for _, q := range score.Questions() {
		if !trial.Score.Verdict(q) {
			for _, finding := range trial.Score.Evidence(q) {
				faults = append(faults, finding.Text)
			}
		}
		verdicts = append(verdicts, mark(trial.Score.Verdict(q))+" "+string(q))
	}
	a.printf("  %s\n%s", strings.Join(verdicts, "  "), indent("    ", faults...))
}

// wordDiff writes a line as git diff --word-diff does.
func wordDiff(line compare.Line) string {
	if line.Edit != compare.Reworded {
		return line.Text()
	}
	var text strings.Builder
	for _, piece := range line.Pieces() {
		text.WriteString(piece.String())
	}
	return text.String()
}

// readVersion reads an agent file that the user named. A path that leads nowhere
// from the current folder is looked for in the workspace, as -C suggests.
func readVersion(ws *store.Workspace, file string) (compare.Version, error) {
	if _, err := os.Stat(file); err != nil {
		if name, err := ws.Resolve(file); err == nil && store.Exists(ws.FS(), name) {
			text, err := ws.ReadText(name)
			return compare.Version{Name: file, Text: text}, err
		}
	}
	text, err := store.ReadTextFile(file)
	return compare.Version{Name: file, Text: text}, err
}
