package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// RunRepeatedly runs every scenario so many times. Each outcome is that of the
// scenario's first failure if it had one, with the pass rate of the runs that could
// be finished. The error says why the runs were stopped early, if they were.
func RunRepeatedly(
	ctx context.Context, ws *store.Workspace, options bench.Options, all []Scenario, times int,
) ([]Outcome, error) {
	runs := make([][]Outcome, len(all))
	_, err := chance.Repeat(ctx, times, func(take int) error {
		options.Take = take
		round, finished := Run(ctx, ws, options, all), 0
		var fault error
		for i, outcome := range round {
			runs[i] = append(runs[i], outcome)
			if outcome.Status == Errored {
				fault = errors.New(outcome.Error)
			} else if Prompts(options, all[i]) > 0 {
				finished++
			}
		}
		if finished > 0 {
			return ctx.Err()
		}
		return fault
	})
	outcomes := make([]Outcome, len(all))
	for i := range all {
		outcomes[i] = sumUp(runs[i])
	}
	return outcomes, err
}

func sumUp(runs []Outcome) Outcome {
	first := func(status Status) int {
		return slices.IndexFunc(runs, func(o Outcome) bool { return o.Status == status })
	}
	at := first(Failed)
	if at < 0 {
		at = max(0, first(Passed))
	}
	sum := runs[at]
	sum.Rate, sum.Notes, sum.Seconds = &chance.Rate{}, nil, 0
	noted := map[string]int{}
	for _, o := range runs {
		sum.Seconds += o.Seconds
		if o.Status != Errored {
			sum.Rate.Add(o.Status == Passed)
		} else if sum.Status != Errored {
			noted["Not counted: "+o.Error]++
		}
		for _, note := range o.Notes {
			noted[note]++
		}
	}
	for _, note := range slices.Sorted(maps.Keys(noted)) {
		sum.Notes = append(sum.Notes, fmt.Sprintf("%s (in %d of %d runs)", note, noted[note], len(runs)))
	}
	return sum
}

// Prompts counts the prompts that one run of some scenarios puts to a model.
func Prompts(options bench.Options, all ...Scenario) int {
	count := 0
	for _, s := range all {
		for i, turn := range s.Turns {
			if i == 0 && s.Case != "" || turn.Prompt != "" && !bench.IsBuiltin(turn.Prompt) {
				count++
			}
			for _, check := range turn.Checks {
				if check.Sweeps() {
					options := options
					options.Cases = cmp.Or(s.Cases, options.Cases)
					count += sweep.Runs(options, trial.Version{})
				}
			}
		}
	}
	return count
}
