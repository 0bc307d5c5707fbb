package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/scenarios/chance"
)

// repeatCount is the value of --repeat. It is 0 if the flag is not given.
type repeatCount int

func (a *app) repeatFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&a.repeat, "repeat", "make every run `N` times, and show pass rates with their 95% intervals")
}

func (r *repeatCount) String() string { return strconv.Itoa(int(*r)) }
func (r *repeatCount) Type() string   { return "int" }

func (r *repeatCount) Set(written string) error {
	n, err := strconv.Atoi(written)
	if err != nil || n < 1 || n > chance.MaxRepeats {
		return fmt.Errorf("give a whole number from 1 to %d", chance.MaxRepeats)
	}
	*r = repeatCount(n)
	return nil
}

func (r *repeatCount) times() int { return max(1, int(*r)) }

// announceRuns says, before any is made, what so many prompts will spend on a live model.
func (a *app) announceRuns(prompts int, options bench.Options) {
	if options.Live() {
		a.notef("%s\n", options.Spending(prompts*a.repeat.times()))
	}
}

// printRatesKey explains the rates above it, and names the runs that they leave out.
func (a *app) printRatesKey(options bench.Options, lost []chance.Loss) {
	a.printf("\nIn brackets: where the true rate lies, with 95%% confidence.\n")
	if options.Offline() {
		a.printf("The offline model always does the same. Choose a live one with --model to see chance at work.\n")
	}
	for _, loss := range lost {
		a.printf("Run %d is not counted: %s\n", loss.Run, loss.Why)
	}
}
