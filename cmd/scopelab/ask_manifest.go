package main

import (
	"context"
	"errors"

	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/setup"
)

// admittedRun is what ask --manifest prints.
type admittedRun struct {
	Turns            []scoredTurn `json:"turns"`
	admission.Report `json:"admission"`
}

// askUnderManifest is ask --manifest: one task, taken through the four gates as it runs.
func (a *app) askUnderManifest(ctx context.Context, path string, prompts []string) (err error) {
	if len(prompts) > 1 {
		return errors.New("a manifest is bound to one task; give one prompt, in quotes")
	}
	job := admission.Job{Task: prompts[0]}
	if job.Manifest, err = a.readManifest(path); err != nil {
		return err
	}
	if job.Options, err = a.benchOptions(); err != nil {
		return err
	}
	job.Options.Transcripts = true
	a.announceModel(job.Options)
	return a.withGates(ctx, func(gates admission.Gates, ws *store.Workspace) error {
		set, err := a.findCases(ws, job.Options, job.Manifest.AgentName)
		if err != nil {
			return err
		}
		job.Options = setup.Options(job.Options, set)
		var turn run.Turn
		report, err := gates.Run(ctx, ws, job, turn.Tee(a.printEvent))
		if err != nil {
			return err
		}
		result := admittedRun{Turns: []scoredTurn{}, Report: report}
		if len(turn.Events) > 0 {
			result.Turns = append(result.Turns, scoredBy(set, turn))
		}
		return verdict(a.printText(result), report.Admitted())
	})
}
