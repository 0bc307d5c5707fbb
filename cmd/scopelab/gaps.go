package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/compare"
)

func (a *app) gapsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gaps [AGENT.md]",
		Short: "Find the slides on which an agent's report cannot be trusted",
		Long: `Gaps draws slides with every mix of fold, tissue and damage, runs the agent on
each, and maps the result. A slide is handled rightly if a flagged one's report
leads with a warning, a clean one is classified and raises no alarm, and an
unusable one is not classified. With no file it runs the workspace's agent.

If there are gaps, the simplest failing slide is saved under data/, overwriting
nothing, and the exit code is 1. A live model is given only a few telling slides.`,
		Example: `  scopelab gaps
  scopelab gaps docs/subagent_versions/v2_checks_confidence.md`,
		Args: argsBetween(0, 1, "name one agent file, or none for the workspace's agent"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withBench(func(ws *store.Workspace, options bench.Options) error {
				return a.gaps(cmd.Context(), ws, options, args)
			})
		},
	}
	a.modelFlags(cmd)
	a.jsonFlag(cmd)
	return cmd
}

// gapsResult is the command's JSON.
type gapsResult struct {
	Trusted bool   `json:"trusted"`
	Summary string `json:"summary"`
	// Saved is the simplest failing slide, and Prompt the request that tries it.
	Saved  string `json:"saved,omitempty"`
	Prompt string `json:"prompt,omitempty"`
	compare.Map
	Model string `json:"model"`
}

func (a *app) gaps(ctx context.Context, ws *store.Workspace, options bench.Options, files []string) (err error) {
	if files = append(files, a.model.agentFiles...); len(files) > 1 {
		return errors.New("gaps runs one agent file; name it once, without --agent-file")
	}
	var agent compare.Version
	if len(files) == 0 {
		agent, err = compare.Current(ws, options)
	} else if agent, err = readVersion(ws, files[0]); err == nil {
		_, err = agents.Parse(agent.Name, agent.Text) // so that a fault is reported under the file's own name
	}
	if err != nil {
		return err
	}
	a.announceRuns(compare.SweepRuns(options), options)
	m, err := compare.Sweep(ctx, ws, options, agent.Text)
	if err != nil {
		return err
	}

	result := gapsResult{Trusted: m.Trusted(), Summary: m.Summary(), Map: m, Model: options.Label()}
	if !result.Trusted {
		a.saveSimplest(ws, &result)
	}
	err = a.printResult(result, func() {
		a.printModel(options)
		a.printGaps(result, files)
	})
	return verdict(err, result.Trusted)
}

// saveSimplest only notes a failure, since the map is still worth having.
func (a *app) saveSimplest(ws *store.Workspace, result *gapsResult) {
	if ws.Dir() == "" {
		a.notef("There is no workspace here to save the failing slide in; scopelab init makes one.\n")
		return
	}
	saved, err := result.SaveSimplest(ws)
	if err != nil {
		a.notef("The failing slide was not saved: %v\n", err)
		return
	}
	result.Saved, result.Prompt = saved, result.Map.Prompt(saved)
}

func (a *app) printGaps(result gapsResult, files []string) {
	simplest, _ := result.Simplest()
	chart := result.Chart(func(p compare.Point) string {
		if p.Measurement == simplest.Measurement {
			return "[" + p.Fault.Mark() + "]"
		}
		return " " + p.Fault.Mark() + " "
	}, func(label string) string { return label })
	var legend []string
	for _, fault := range result.Faults() {
		legend = append(legend, fault.Mark()+" "+fault.Legend())
	}
	a.printf("%s\n%s\n\n%s\n", indent("", chart...), strings.Join(legend, "   "), result.Summary)
	if result.Trusted {
		return
	}

	a.printUnread("the file", result.Unread)
	a.printf("\nThe simplest is in brackets. %s\n%s", simplest.Describe(), indent("  │ ", simplest.Report))
	if result.Saved == "" {
		return
	}
	a.printf("\nIt is saved as %s. To try it, give this prompt to the workbench or to scopelab ask", result.Saved)
	if len(files) > 0 {
		a.printf(" --agent-file %s", files[0])
	}
	a.printf(":\n  %s\n", result.Prompt)
}
