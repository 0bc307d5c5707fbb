package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/tui/theme"
)

func (a *app) testCommand() *cobra.Command {
	var junit string
	cmd := &cobra.Command{
		Use:   "test [SUITE.yaml...]",
		Short: "Run scenarios against your agents",
		Long: `Test runs each scenario in a copy of the project, and checks its calls, contexts
and reports. With no file it runs the suites in the project's scenarios/ folder, and
every named case that those leave out. In the course's workspace it
also runs the course's suite: the expected table, the edge probes and the boundary
cases. It exits 1 if a check fails, and 2 if a scenario could not be run. With
--repeat, a scenario fails if any of its runs does.`,
		Example: `  scopelab test
  scopelab test my-suite.yaml --junit report.xml
  scopelab test --cases cases/run-qc.yaml --agent-file v2.md`,
		RunE: a.onBench(func(ctx context.Context, ws *store.Workspace, options bench.Options, files []string) error {
			all, err := a.findScenarios(ws, options, files)
			if err != nil {
				return err
			}
			if options.Live() {
				a.announceRuns(suite.Prompts(options, all...), options)
			}
			if a.repeat == 0 {
				return a.reportOutcomes(suite.Run(ctx, ws, options, all), options, junit)
			}
			outcomes, stopped := suite.RunRepeatedly(ctx, ws, options, all, a.repeat.times())
			return cmp.Or(stopped, a.reportOutcomes(outcomes, options, junit))
		}),
	}
	a.casesFlag(cmd)
	cmd.Flags().StringVar(&junit, "junit", "", "also write a JUnit report to this .xml `file`")
	a.jsonFlag(cmd)
	a.modelFlags(cmd)
	a.repeatFlag(cmd)
	a.courseFlag(cmd)
	return cmd
}

func (a *app) reportOutcomes(outcomes []suite.Outcome, options bench.Options, junit string) error {
	summary := struct {
		Passed    int             `json:"passed"`
		Failed    int             `json:"failed"`
		Errors    int             `json:"errors"`
		Scenarios []suite.Outcome `json:"scenarios"`
		Model     string          `json:"model"`
	}{
		suite.Count(outcomes, suite.Passed), suite.Count(outcomes, suite.Failed), suite.Count(outcomes, suite.Errored),
		outcomes, options.Label(),
	}

	err := a.printResult(summary, func() {
		a.printModel(options)
		a.printf("%s", describeOutcomes(outcomes))
		if a.repeat > 0 {
			a.printRatesKey(options, nil)
		}
		a.printf("\n%d passed, %d failed\n", summary.Passed, summary.Failed)
	})
	if err = errors.Join(err, writeJUnit(junit, outcomes)); err == nil && summary.Errors > 0 {
		return fmt.Errorf("%d of the scenarios could not be run, which is no verdict on the agent", summary.Errors)
	}
	return verdict(err, summary.Failed == 0)
}

func describeOutcomes(outcomes []suite.Outcome) string {
	var text strings.Builder
	for _, o := range outcomes {
		if o.Rate != nil && o.Rate.Runs > 0 {
			o.Name += ": " + o.Rate.String()
		}
		switch o.Status {
		case suite.Passed:
			fmt.Fprintln(&text, theme.Tick, o.Name)
		case suite.Failed:
			fmt.Fprintf(&text, "%s %s\n    looked for: %s\n    saw: %s\n", theme.Cross, o.Name, o.Wanted, o.Saw)
		case suite.Errored:
			fmt.Fprintf(&text, "%s %s\n    not run: %s\n", theme.Alert, o.Name, o.Error)
		}
		for _, line := range o.Unread {
			fmt.Fprintf(&text, "    the offline model could not read line %d: %s\n", line.Number, line.Text)
		}
		for _, note := range o.Notes {
			fmt.Fprintln(&text, "   ", note)
		}
	}
	return text.String()
}

func writeJUnit(path string, outcomes []suite.Outcome) error {
	if path == "" {
		return nil
	}
	// A forgotten file name would otherwise let "--junit suite.yaml" overwrite the suite.
	if !strings.HasSuffix(strings.ToLower(path), ".xml") {
		return fmt.Errorf("the JUnit report was not written: --junit takes a name that ends in .xml, not %q", path)
	}
	var report bytes.Buffer
	if err := suite.WriteJUnit(&report, outcomes); err != nil {
		return err
	}
	// An earlier report is there to be replaced. Of any other file a copy is kept.
	if old, err := os.ReadFile(path); errors.Is(err, fs.ErrNotExist) || bytes.Contains(old, []byte("<testsuites")) {
		return os.WriteFile(path, report.Bytes(), 0o644)
	}
	folder, err := store.OpenOrMake(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Save(filepath.Base(path), report.Bytes())
}
