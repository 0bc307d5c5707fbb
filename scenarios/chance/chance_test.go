package chance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"example.com/scopelab/scenarios/score"
)

func TestIntervalsMatchThePublishedTables(t *testing.T) {
	for rate, want := range map[Rate]string{
		{0, 10}: "0 of 10 (0-31%)", {7, 10}: "7 of 10 (35-93%)", {10, 10}: "10 of 10 (69-100%)",
		{50, 100}: "50 of 100 (40-60%)", {0, 0}: "0 of 0 (0-100%)",
	} {
		if got := rate.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCompare(t *testing.T) {
	sure := Pair{Rate{0, 2}, Rate{2, 2}}
	for name, tc := range map[string]struct {
		tests int
		pairs []Pair
		want  Contrast
	}{
		"three runs prove nothing":  {1, []Pair{{Rate{0, 3}, Rate{3, 3}}}, Contrast{Unclear, 2. / 20}},
		"four can":                  {1, []Pair{{Rate{0, 4}, Rate{4, 4}}}, Contrast{Better, 2. / 70}},
		"but not as one of several": {4, []Pair{{Rate{0, 4}, Rate{4, 4}}}, Contrast{Unclear, 8. / 70}},
		"the lady tasting tea":      {1, []Pair{{Rate{1, 4}, Rate{3, 4}}}, Contrast{Unclear, 34. / 70}},
		"worse":                     {1, []Pair{{Rate{5, 5}, Rate{0, 5}}}, Contrast{Worse, 2. / 252}},
		"alike":                     {1, []Pair{{Rate{1000, 1000}, Rate{1000, 1000}}}, Contrast{Unclear, 1}},
		"cases add up":              {1, []Pair{sure, sure, sure}, Contrast{Better, 2. / 216}},
		"an easy case hides none": {1, []Pair{{Rate{0, 4}, Rate{4, 4}}, {Rate{9, 9}, Rate{9, 9}}},
			Contrast{Better, 2. / 70}},
	} {
		if got := Compare(tc.tests, tc.pairs...); got.Verdict != tc.want.Verdict || math.Abs(got.P-tc.want.P) > 1e-9 {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
}

// Every outcome is weighed by its probability, so these rates are exact.
func TestFalseAlarmsAndMissedIntervalsStayBelowTheLevel(t *testing.T) {
	for _, runs := range []int{1, 5, 10, 30} {
		for p := 0.05; p < 1; p += 0.15 {
			odds := distuv.Binomial{N: float64(runs), P: p}
			var missed, alarms float64
			for a := range runs + 1 {
				if low, high := (Rate{a, runs}).Interval(); p < low || p > high {
					missed += odds.Prob(float64(a))
				}
				for b := range runs + 1 {
					if Compare(1, Pair{Rate{a, runs}, Rate{b, runs}}).Verdict != Unclear {
						alarms += odds.Prob(float64(a)) * odds.Prob(float64(b))
					}
				}
			}
			if missed > level+1e-9 || alarms > level {
				t.Errorf("%d runs at %.2f: %.3f of intervals miss, and %.3f of tests raise a false alarm",
					runs, p, missed, alarms)
			}
		}
	}
}

func TestARunPassesOnlyIfEverySlideDoes(t *testing.T) {
	good := score.Score{Complete: true, Exact: true, Grounded: true, Trust: true}
	tally := Tally{}
	tally.Add(good)
	tally.Add(good, score.Score{Exact: true})
	tally.Add()
	if tally[All] != (Rate{1, 3}) || tally[score.Exact] != (Rate{2, 3}) || tally[score.Trust] != (Rate{1, 3}) {
		t.Errorf("got %v", tally)
	}
}

func TestRepeatGoesOnUntilTheServiceSeemsDown(t *testing.T) {
	// In outcomes, x is a lost run and c the learner's cancelling.
	for _, tc := range []struct {
		outcomes    string
		tried, lost int
		err         string
	}{
		{"...", 3, 0, ""}, {"xx.xx.", 6, 4, ""}, {"xx", 2, 2, "down"}, {"xxx..", 3, 3, "down"},
		{".xxx.", 4, 3, "stopped after 3"}, {".c.", 2, 0, "context canceled"},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		tried := 0
		lost, err := Repeat(ctx, len(tc.outcomes), func(take int) error {
			if tried++; tc.outcomes[take] == '.' {
				return nil
			}
			if tc.outcomes[take] == 'c' {
				cancel()
			}
			return errors.New("down")
		})
		cancel()
		if tried != tc.tried || len(lost) != tc.lost || !strings.HasPrefix(fmt.Sprint(err), cmp.Or(tc.err, "<nil>")) {
			t.Errorf("%s: tried %d and lost %d (%v), want %+v", tc.outcomes, tried, len(lost), err, tc)
		}
	}
}
