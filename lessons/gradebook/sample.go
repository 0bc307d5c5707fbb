package gradebook

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/chance"
)

// The sample is a tenth of the answers that skipped review, within these bounds.
const (
	smallestSample = 20
	largestSample  = 60
)

// skippedReview reports whether the answer's points would rest on the grader alone, but for the sample.
func (a *Answer) skippedReview() bool {
	if a.Sampled && len(a.Decision.Met) > 0 {
		return true
	}
	return a.Text != "" && len(a.Decision.Met) == 0 && a.doubtOfWhole() == "" && len(a.Reconsidered) == 0
}

// overturned returns the grader's verdicts that a person has reversed.
func (a *Answer) overturned() []grading.Verdict {
	return slices.DeleteFunc(slices.Clone(a.Mark.Criteria), func(v grading.Verdict) bool {
		met, decided := a.Decision.Met[v.ID]
		return !decided || met == v.Met
	})
}

// drawSample chooses the marks for a person to check. Each answer has a fixed
// lot, so the sample stays put, and one that comes late has the same chance as the rest.
func (b *Book) drawSample() {
	if b.Finalised != nil {
		return
	}
	type entry struct {
		answer *Answer
		lot    uint64
	}
	var entries []entry
	for i, q := range b.Rubric.Questions {
		for l, a := range b.Answers(q.ID) {
			if b.Asked.Counts(q.ID) && a.skippedReview() {
				entries = append(entries, entry{a, rand.NewPCG(b.Seed+uint64(i), uint64(l.Number)).Uint64()})
			}
			a.Sampled = a.Sampled && len(a.Decision.Met) > 0
		}
	}
	slices.SortFunc(entries, func(x, y entry) int { return cmp.Compare(x.lot, y.lot) })
	size := min(max(len(entries)/10, smallestSample), largestSample, len(entries))
	for _, e := range entries[:size] {
		e.answer.Sampled = true
	}
	for _, q := range b.Rubric.Questions {
		b.widenQueue(q.ID)
	}
}

// widenQueue asks for a check of every verdict that is the same as one overturned in the sample.
func (b *Book) widenQueue(question string) {
	type verdict struct {
		criterion string
		met       bool
	}
	wrong := map[verdict]bool{}
	for _, a := range b.Answers(question) {
		if a.Sampled {
			for _, v := range a.overturned() {
				wrong[verdict{v.ID, v.Met}] = true
			}
		}
	}
	for _, a := range b.Answers(question) {
		a.Recheck = nil
		for _, v := range a.Mark.Criteria {
			if a.Text != "" && wrong[verdict{v.ID, v.Met}] {
				a.Recheck = append(a.Recheck, v.ID)
			}
		}
	}
}

// A Sample says how the marks that skipped review stood up to a person's check. It counts answers.
type Sample struct {
	// Unseen are those whose points rest, in whole or part, on the grader alone.
	Unseen     int `json:"unseen"`
	Drawn      int `json:"drawn"`
	Checked    int `json:"checked"`
	Overturned int `json:"overturned"`
	// Low and High bound the share of such answers that the grader marks wrongly, with 95% confidence.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Sample counts up the check.
func (b *Book) Sample() Sample {
	s := Sample{High: 1}
	for _, q := range b.Questions() {
		for _, a := range b.Answers(q.ID) {
			s.add(a)
		}
	}
	if s.Checked > 0 {
		s.Low, s.High = chance.Rate{Passed: s.Overturned, Runs: s.Checked}.Interval()
	}
	return s
}

func (s *Sample) add(a *Answer) {
	if a.Sampled {
		s.Drawn++
	}
	switch {
	case a.Sampled && a.Decided():
		s.Checked++
		s.Overturned += min(len(a.overturned()), 1)
	case written(a) && !a.Decided() && !a.Pending():
		s.Unseen++
	}
}

// Left is how many answers of the sample are still to be checked.
func (s Sample) Left() int { return s.Drawn - s.Checked }

// String gives the error seen and its interval, or "" if no mark skipped review.
func (s Sample) String() string {
	unseen := wording.Count(s.Unseen, "answer")
	switch {
	case s.Checked == 0 && s.Unseen == 0:
		return ""
	case s.Checked == 0:
		return fmt.Sprintf("The grader alone marked %s, and no sample of them has been checked.", unseen)
	}
	return fmt.Sprintf("Random sample of the marks that skipped review: %d of %d overturned.\n"+
		"That is an error of %.0f%% (95%% interval %.0f-%.0f%%). The grader alone marked %s.",
		s.Overturned, s.Checked, 100*float64(s.Overturned)/float64(s.Checked),
		math.Floor(100*s.Low), math.Ceil(100*s.High), unseen)
}
