package main

import (
	"context"
	"errors"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/chance"
)

// askRepeatedly holds the same conversation afresh for each run.
func (a *app) askRepeatedly(ctx context.Context, ws *store.Workspace, options bench.Options, prompts []string) error {
	a.announceRuns(len(prompts), options)
	var runs []conversation
	rates := make([]chance.PromptRates, len(prompts))
	lost, err := chance.Repeat(ctx, a.repeat.times(), func(take int) error {
		if options.Take = take; !a.json {
			a.printf("Run %d of %d\n", take+1, a.repeat)
		}
		// No run may find the results that an earlier one saved.
		turns, err := a.converse(ctx, store.Scratch(ws.FS()), options, prompts)
		if errors.Is(err, run.ErrStuck) {
			a.notef("Run %d counts as a failure: %s\n", take+1, err)
		} else if err != nil {
			return err
		}
		for i, prompt := range prompts {
			turn := run.Turn{Prompt: prompt} // A stuck model never came to it.
			if i < len(turns) {
				turn = turns[i].Turn
			}
			rates[i].Add(options.Cases, turn)
		}
		runs = append(runs, conversation{turns})
		return nil
	})
	switch {
	case len(runs) == 0:
		return err
	case a.json:
		return errors.Join(err, a.printJSON(struct {
			conversation
			Runs  []conversation       `json:"runs"`
			Rates []chance.PromptRates `json:"rates"`
			Lost  []chance.Loss        `json:"lost"`
		}{runs[0], runs, rates, lost}))
	}
	a.printf("Pass rates, %s\n", options.Label())
	for _, r := range rates {
		a.printf("\n> %s\n  %-10s %s\n", r.Prompt, "delegated", r.Delegated)
		for _, q := range chance.Questions() {
			if r.Scored > 0 {
				a.printf("  %-10s %s\n", q, r.Questions[q])
			}
		}
	}
	a.printRatesKey(options, lost)
	return err
}
