// Package chance repeats runs whose outcome varies, and says how much the
// counts prove. Its intervals and tests are exact, since a run costs money and
// there are seldom more than ten.
package chance

import (
	"encoding/json"
	"fmt"

	"gonum.org/v1/gonum/mathext"

	"example.com/scopelab/scenarios/score"
)

// level is how often an interval may miss, or a test see a difference where there is none.
const level = 0.05

// A Rate counts the runs that passed. Its zero value is ready for [Rate.Add].
type Rate struct{ Passed, Runs int }

// Add counts one run.
func (r *Rate) Add(passed bool) {
	r.Runs++
	if passed {
		r.Passed++
	}
}

// Interval returns the Clopper-Pearson 95% interval for the true rate.
func (r Rate) Interval() (low, high float64) {
	passed, failed := float64(r.Passed), float64(r.Runs-r.Passed)
	low, high = 0, 1
	if passed > 0 {
		low = mathext.InvRegIncBeta(passed, failed+1, level/2)
	}
	if failed > 0 {
		high = mathext.InvRegIncBeta(passed+1, failed, 1-level/2)
	}
	return low, high
}

// String gives the count and its interval: "7 of 10 (35-93%)".
func (r Rate) String() string {
	low, high := r.Interval()
	return fmt.Sprintf("%d of %d (%.0f-%.0f%%)", r.Passed, r.Runs, 100*low, 100*high)
}

// MarshalJSON adds the interval.
func (r Rate) MarshalJSON() ([]byte, error) {
	low, high := r.Interval()
	return json.Marshal(struct {
		Passed int     `json:"passed"`
		Runs   int     `json:"runs"`
		Low    float64 `json:"low"`
		High   float64 `json:"high"`
	}{r.Passed, r.Runs, low, high})
}

// All stands for passing every one of the scorer's four questions.
const All score.Question = "all"

// Questions returns the four questions, and then [All].
func Questions() []score.Question { return append(score.Questions(), All) }

// A Tally holds a rate for each of the [Questions].
type Tally map[score.Question]Rate

// Add counts one run, which passes a question if each of its scores does.
// A run with no score gave no result, and so fails.
func (t Tally) Add(scores ...score.Score) {
	for _, q := range Questions() {
		passed := len(scores) > 0
		for _, s := range scores {
			passed = passed && (s.Pass() || q != All && s.Verdict(q))
		}
		rate := t[q]
		rate.Add(passed)
		t[q] = rate
	}
}
