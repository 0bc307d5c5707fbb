package diff

import (
	"fmt"
	"strings"

	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/scenarios/suite"
)

// Repeats says how often each version passed, and whether they differ by more than chance.
type Repeats struct {
	Cases []CaseRates `json:"cases"`
	// Contrasts has a test for each of [chance.Questions], over all the cases.
	Contrasts map[score.Question]chance.Contrast `json:"contrasts"`
	Lost      []chance.Loss                      `json:"lost"`

	ofScenarios bool
}

// CaseRates are the pass rates of both versions on one case.
type CaseRates struct {
	Name string       `json:"case"`
	Old  chance.Tally `json:"old"`
	New  chance.Tally `json:"new"`
}

func repeatsOf(p probe, before, after behaviour, lost []chance.Loss) *Repeats {
	r := &Repeats{Lost: lost}
	for i, item := range p.items {
		rates := CaseRates{Name: item.name, Old: chance.Tally{}, New: chance.Tally{}}
		for take := range before {
			rates.Old.Add(before[take].runs[i].scores()...)
			rates.New.Add(after[take].runs[i].scores()...)
		}
		r.Cases, r.ofScenarios = append(r.Cases, rates), item.scenario != nil
	}
	r.Contrasts = contrasts(r.Cases, r.Questions())
	return r
}

// Questions returns those that have rates. A scenario has only the one for all together.
func (r *Repeats) Questions() []score.Question {
	if r.ofScenarios {
		return []score.Question{chance.All}
	}
	return chance.Questions()
}

// scores is empty unless a tool gave a result: a report of nothing can be faultless, and still not do the job.
func (r Run) scores() []score.Score {
	switch {
	case r.Scenario == suite.Passed:
		return []score.Score{{Complete: true, Exact: true, Grounded: true, Trust: true}}
	case r.Score == nil || !r.Called:
		return nil
	default:
		return []score.Score{*r.Score}
	}
}

func contrasts(cases []CaseRates, questions []score.Question) map[score.Question]chance.Contrast {
	all := map[score.Question]chance.Contrast{}
	for _, q := range questions {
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
	what := "all four questions"
	if r.ofScenarios {
		what = "the scenarios"
	}
	switch main := r.Contrasts[chance.All]; main.Verdict {
	case chance.Better:
		fmt.Fprintf(&text, "The new version passes %s more often than the old, by more than chance (p = %.2g).",
			what, main.P)
	case chance.Worse:
		fmt.Fprintf(&text, "The new version passes %s less often than the old, by more than chance (p = %.2g).",
			what, main.P)
	default:
		fmt.Fprintf(&text, "On passing %s, these runs cannot tell the versions apart (p = %.2g). More runs might.",
			what, main.P)
	}
	for _, q := range score.Questions() {
		if c, ok := r.Contrasts[q]; ok && c.Verdict != chance.Unclear {
			fmt.Fprintf(&text, "\nOn %s, the new version is %s by more than chance (p = %.2g).", q, c.Verdict, c.P)
		}
	}
	return text.String()
}
