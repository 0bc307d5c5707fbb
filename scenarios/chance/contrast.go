package chance

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"
)

// A Pair holds the rates of two versions on one case.
type Pair struct{ Old, New Rate }

// A Verdict says how the new version stands to the old.
type Verdict string

// The verdicts.
const (
	Better  Verdict = "better"
	Worse   Verdict = "worse"
	Unclear Verdict = "unclear" // chance could account for the difference
)

// A Contrast is the outcome of a test between two versions.
type Contrast struct {
	Verdict Verdict `json:"verdict"`
	// P is how likely two versions that are alike would be to differ so much, either way.
	P float64 `json:"p"`
}

// Compare applies Fisher's exact test, stratified by case so that an easy case
// cannot hide a hard one. The p-value is twice the smaller tail. It is multiplied
// by tests, the number of such questions being put to the same runs (Bonferroni).
func Compare(tests int, pairs ...Pair) Contrast {
	// odds[k] is the chance that, of all the passes seen, k would fall to the new version.
	odds, seen := []float64{1}, 0
	for _, pair := range pairs {
		odds = convolve(odds, pair.odds())
		seen += pair.New.Passed
	}
	asFew, asMany := floats.Sum(odds[:seen+1]), floats.Sum(odds[seen:])
	c := Contrast{Verdict: Unclear, P: min(1, 2*float64(tests)*min(asFew, asMany))}
	switch {
	case c.P >= level:
	case asMany < asFew:
		c.Verdict = Better
	default:
		c.Verdict = Worse
	}
	return c
}

// odds is the hypergeometric distribution of the new version's passes.
func (p Pair) odds() []float64 {
	logWays := func(n, k int) float64 { return combin.LogGeneralizedBinomial(float64(n), float64(k)) }
	passed := p.Old.Passed + p.New.Passed
	odds := make([]float64, p.New.Runs+1)
	for k := max(0, passed-p.Old.Runs); k <= min(passed, p.New.Runs); k++ {
		allWays := logWays(p.Old.Runs+p.New.Runs, passed)
		odds[k] = math.Exp(logWays(p.New.Runs, k) + logWays(p.Old.Runs, passed-k) - allWays)
	}
	return odds
}

// convolve returns the distribution of the sum of two counts.
func convolve(a, b []float64) []float64 {
	sum := make([]float64, len(a)+len(b)-1)
	for i, p := range a {
		floats.AddScaled(sum[i:i+len(b)], p, b)
	}
	return sum
}
