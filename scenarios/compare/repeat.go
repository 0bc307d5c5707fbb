package compare

import (
	"context"
	"fmt"
	"strings"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/score"
)

// Repeats says how often each version passed, and whether they differ by more than chance.
type Repeats struct {
	Cases []CaseRates `json:"cases"`
	// Contrasts has a test for each of [chance.Questions], over all the cases.
	Contrasts map[score.Question]chance.Contrast `json:"contrasts"`
	Lost      []chance.Loss                      `json:"lost"`
}

// CaseRates are the pass rates of both versions on one slide.
type CaseRates struct {
	Name string       `json:"case"`
	Old  chance.Tally `json:"old"`
	New  chance.Tally `json:"new"`
}

// DiffRepeatedly is [Diff], with both versions then run again until each has had
// so many runs. They take turns, so a service that drifts affects both alike. If
// the runs are stopped early, the error comes with the comparison so far: its
// Repeats are nil only if no run finished.
func DiffRepeatedly(ctx context.Context, ws *store.Workspace, options bench.Options, times int, older, newer Version, cases ...string) (Comparison, error) {
	var c Comparison
	lost, err := chance.Repeat(ctx, times, func(take int) (err error) {
		if options.Take = take; c.Repeats != nil {
			return c.Repeats.again(ctx, ws, options, older, newer, c.Cases)
		}
		if c, err = Diff(ctx, ws, options, older, newer, cases...); err != nil {
			return err
		}
		c.Repeats = &Repeats{}
		for i, one := range c.Cases {
			c.Repeats.Cases = append(c.Repeats.Cases, CaseRates{Name: one.Name, Old: chance.Tally{}, New: chance.Tally{}})
			c.Repeats.Cases[i].add(one.Old, one.New)
		}
		return nil
	})
	if c.Repeats != nil {
		c.Repeats.Lost, c.Repeats.Contrasts = lost, contrasts(c.Repeats.Cases)
	}
	return c, err
}

func (r *Repeats) again(ctx context.Context, ws *store.Workspace, options bench.Options, older, newer Version, cases []Case) (err error) {
	var slides []string
	for _, one := range cases {
		slides = append(slides, one.Slide)
	}
	var trials [2][]Trial
	for i, v := range [...]Version{older, newer} {
		if trials[i], err = Try(ctx, ws, options, v, slides...); err != nil {
			return err
		}
	}
	for i, rates := range r.Cases {
		rates.add(trials[0][i], trials[1][i])
	}
	return nil
}

func (r CaseRates) add(older, newer Trial) {
	r.Old.Add(older.scores()...)
	r.New.Add(newer.scores()...)
}

// scores is empty unless the slide was measured: a report of nothing can be faultless, and still not do the job.
func (t Trial) scores() []score.Score {
	if t.Score == nil || !t.Measured {
		return nil
	}
	return []score.Score{*t.Score}
}

func contrasts(cases []CaseRates) map[score.Question]chance.Contrast {
	all := map[score.Question]chance.Contrast{}
	for _, q := range chance.Questions() {
		var pairs []chance.Pair
		for _, rates := range cases {
			pairs = append(pairs, chance.Pair{Old: rates.Old[q], New: rates.New[q]})
		}
		// Passing all four is the one main test. Among the single questions, a fluke has four chances.
		tests := len(score.Questions())
		if q == chance.All {
			tests = 1
		}
		all[q] = chance.Compare(tests, pairs...)
	}
	return all
}

// Summary says whether the new version beats the old by more than chance.
func (r *Repeats) Summary() string {
	var text strings.Builder
	switch main := r.Contrasts[chance.All]; main.Verdict {
	case chance.Better:
		fmt.Fprintf(&text, "The new version passes all four questions more often than the old, by more than chance (p = %.2g).", main.P)
	case chance.Worse:
		fmt.Fprintf(&text, "The new version passes all four questions less often than the old, by more than chance (p = %.2g).", main.P)
	default:
		fmt.Fprintf(&text, "On passing all four questions, these runs cannot tell the versions apart (p = %.2g). More runs might.", main.P)
	}
	for _, q := range score.Questions() {
		if c := r.Contrasts[q]; c.Verdict != chance.Unclear {
			fmt.Fprintf(&text, "\nOn %s, the new version is %s by more than chance (p = %.2g).", q, c.Verdict, c.P)
		}
	}
	return text.String()
}
