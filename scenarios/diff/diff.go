// Package diff runs two versions of an agent side by side, and finds the lines that make the difference.
package diff

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/scenarios/trial"
)

// A Request says what to compare.
type Request struct {
	Workspace *store.Workspace
	Options   bench.Options
	Old, New  trial.Version
	// Cases are the names of those to run. With none, it is every case or, unless EveryCase is set, the set's hard one.
	Cases     []string
	EveryCase bool
	// Suite, if it has scenarios, is run in place of cases.
	Suite []suite.Scenario
	// Repeat, if set, makes each run so many times, and counts only a difference that is more than chance.
	Repeat int
	// MaxCalls, with Repeat, is how many calls on a live model may be spent on finding causes.
	MaxCalls int
}

// A Comparison says how two versions differ, in their text and in what they do.
type Comparison struct {
	// Model names what played the agents, and says if it was a replay.
	Model string `json:"model"`
	Old   string `json:"old"`
	New   string `json:"new"`
	Lines []Line `json:"-"`
	// Cases hold the first run of each.
	Cases []Case `json:"cases"`
	// Effects are all the differences in behaviour, and Causes the changed lines that make them.
	Effects []Effect `json:"effects"`
	Causes  []Cause  `json:"causes"`
	// Note says why there are no causes, or why there may be more.
	Note string `json:"note,omitempty"`
	// Repeats is set if the runs were repeated.
	Repeats *Repeats `json:"repeats,omitempty"`
}

// A Case is what both versions did with one case or scenario.
type Case struct {
	Name    string `json:"case"`
	Subject string `json:"slide,omitempty"`
	Old     Run    `json:"old"`
	New     Run    `json:"new"`
}

// A Run is a trial or, with only a report and Failure, a scenario's outcome.
type Run struct {
	trial.Trial
	// Scenario is how a scenario ended, and Failure what its check looked for and saw.
	Scenario suite.Status `json:"status,omitempty"`
	Failure  string       `json:"failure,omitempty"`
}

// Compare runs both versions. If the name or the description has changed, it also
// sees whether a request that names no agent reaches each. Where repeated runs are
// stopped early, the error comes with the comparison so far.
func Compare(ctx context.Context, r Request) (Comparison, error) {
	p, err := r.probe()
	if err != nil {
		return Comparison{}, err
	}
	// Both must load before either is run, since a run may cost money.
	for _, v := range []trial.Version{r.Old, r.New} {
		if _, err := agents.Parse(v.Name, v.Text); err != nil {
			return Comparison{}, err
		}
	}
	seen, lost, err := p.observe(ctx, r.Old, r.New)
	before, after := seen[0], seen[1]
	if len(after) == 0 {
		return Comparison{}, err
	}
	c := Comparison{
		Model: r.Options.Label(), Old: r.Old.Name, New: r.New.Name, Lines: align(r.Old.Text, r.New.Text),
		Effects: effectsBetween(before, after, r.Options.Offline()), Causes: []Cause{},
	}
	for i, item := range p.items {
		c.Cases = append(c.Cases, Case{item.name, item.Subject, before[0].runs[i], after[0].runs[i]})
	}
	if r.Repeat > 0 {
		c.Repeats = repeatsOf(p, before, after, lost)
	}
	if err == nil {
		err = c.explain(ctx, r, p, before, after)
	}
	return c, err
}

// Runs returns how many prompts one round of [Compare] puts to a live model.
func (r Request) Runs() int {
	p, _ := r.probe() // Compare reports what is wrong.
	runs := suite.Prompts(r.Options, r.Suite...)
	if len(r.Suite) == 0 {
		runs = len(p.items)
	}
	if p.routed != nil {
		runs++
	}
	return 2 * runs
}

// explain finds the causes, or says why not.
func (c *Comparison) explain(ctx context.Context, r Request, p probe, before, after behaviour) (err error) {
	switch {
	case !slices.ContainsFunc(c.Lines, Line.Changed) && len(c.Effects) == 0:
		c.Note = "The two files say the same."
	case len(c.Effects) == 0 && r.Repeat > 1 && !r.Options.Offline():
		c.Note = "No difference between the versions is more than chance in so few runs, so there is none to trace."
	case len(c.Effects) == 0:
		c.Note = "No change alters a score, a tool call, the tools held or who gets the task."
	case !r.Options.Offline() && (r.Repeat < 2 || r.MaxCalls == 0 || r.Options.Replays()):
		c.Note = "A live model's answers vary by chance, so causes are traced only with repeats and a cap " +
			"on what they may cost, such as --repeat 8 --max-calls 500."
	default:
		c.Causes, err = findCauses(ctx, p.narrowed(c.Effects).capped(r.MaxCalls), c, before, after)
		c.Note = noteOnTracing(err, len(c.Causes), r.MaxCalls)
		if errors.Is(err, errTooMuchToTrace) || errors.Is(err, chance.ErrSpent) {
			err = nil
		}
	}
	return err
}

func noteOnTracing(err error, causes, maxCalls int) string {
	switch {
	case errors.Is(err, errTooMuchToTrace):
		return "Not every cause is traced, because the files differ in many places, and are very long or were " +
			"run on very many cases. Compare two versions that are closer, or name one case."
	case errors.Is(err, chance.ErrSpent):
		return fmt.Sprintf("Not every cause is traced, because the cap of %d calls was reached. "+
			"Raise --max-calls.", maxCalls)
	case err == nil && causes == 0:
		return "No change makes the difference alone, and undoing any one leaves it: several act together."
	default:
		return ""
	}
}

// Differs reports whether the versions behave differently on a case, beyond the wording of their reports.
func (c Comparison) Differs(on Case) bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Case == on.Name })
}

// IsCause reports whether a line is among the causes.
func (c Comparison) IsCause(line Line) bool {
	return slices.ContainsFunc(c.Causes, func(cause Cause) bool {
		return cause.Line == line.Number() && cause.Removed == (line.Edit == Removed)
	})
}
