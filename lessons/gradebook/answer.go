package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.com/scopelab/lessons/grading"
)

// An Answer is what one learner wrote for one question, and what was made of it.
type Answer struct {
	// Attempt is the one that is graded.
	Attempt
	// History holds every other text that came in, oldest first as far as that is known.
	History []OtherAttempt `json:"history,omitempty"`
	// Doubt says why a person should check that this is the right text to grade.
	Doubt string `json:"doubt,omitempty"`
	// CopyOf names the classmate whose answer is nearly the same, and came first.
	CopyOf string `json:"copy_of,omitempty"`

	// Mark is the grader's. [Answer.Result] lays the decision over it.
	Mark grading.Mark `json:"mark"`
	// Untaught is the mark from before the grader learned from any decision, if that is not Mark.
	Untaught *grading.Mark `json:"untaught,omitempty"`
	// Reconsidered lists the criteria that the grader was sure of, and would now mark otherwise.
	Reconsidered []string `json:"reconsidered,omitempty"`
	// Sampled says that the mark skipped review, and was drawn for a person to check.
	Sampled bool `json:"sampled,omitempty"`
	// Recheck lists the criteria on which a like mark in the sample was overturned.
	Recheck []string `json:"recheck,omitempty"`
	// Opinion is a second reader's marks. Where they differ from Mark, the answer waits for a person.
	Opinion *grading.Opinion `json:"opinion,omitempty"`
	// Advice is what the second reader said, for the reviewer.
	Advice string `json:"advice,omitempty"`

	Decision Decision `json:"decision,omitzero"`
}

// A Decision is what a person made of an answer.
type Decision struct {
	// Met holds the criteria that they decided, which need not be all.
	Met map[string]bool `json:"met,omitempty"`
	// Phrases are the words that they marked in it, which settle other answers too.
	Phrases    []grading.Phrase `json:"phrases,omitempty"`
	Adjustment Adjustment       `json:"adjustment,omitzero"`
	// Comment is for the learner.
	Comment string `json:"comment,omitempty"`
	Stamp
}

// IsZero reports whether the decision says nothing.
func (d Decision) IsZero() bool { return d.says(Decision{}) }

func (d Decision) says(other Decision) bool {
	return d.Comment == other.Comment && d.Adjustment.says(other.Adjustment) &&
		maps.Equal(d.Met, other.Met) && slices.Equal(d.Phrases, other.Phrases)
}

// With returns a copy of the decision that also decides one criterion.
func (d Decision) With(criterion string, met bool) Decision {
	all := map[string]bool{}
	maps.Copy(all, d.Met)
	all[criterion] = met
	d.Met = all
	return d
}

// Decides reports whether a criterion is decided.
func (d Decision) Decides(criterion string) bool {
	_, decided := d.Met[criterion]
	return decided
}

// An Adjustment adds points or takes them away, for a reason that the learner is told.
type Adjustment struct {
	Points float64 `json:"points"`
	Reason string  `json:"reason"`
	Stamp
}

// IsZero reports whether nothing is adjusted.
func (a Adjustment) IsZero() bool { return a.Points == 0 }

func (a Adjustment) says(other Adjustment) bool {
	return a.Points == other.Points && a.Reason == other.Reason
}

// String gives the points and the reason, or "" if there are none.
func (a Adjustment) String() string {
	if a.IsZero() {
		return ""
	}
	return fmt.Sprintf("%+g (%s)", a.Points, a.Reason)
}

func (a Adjustment) apply(points float64) float64 {
	return max(grading.RoundPoints(points+a.Points), 0)
}

// Decided reports whether a person has decided every criterion.
func (a *Answer) Decided() bool {
	return !slices.ContainsFunc(a.Mark.Criteria, func(v grading.Verdict) bool { return !a.Decision.Decides(v.ID) })
}

// Doubts returns why the answer needs a person, or "" if the grader's mark can stand.
func (a *Answer) Doubts() string {
	switch doubt := a.doubtOfWhole(); {
	case doubt != "":
		return doubt
	case len(a.Reconsidered) > 0:
		return "the grader would now mark it otherwise, as it has learned from other answers"
	case len(a.Recheck) > 0:
		return "a mark like this one was overturned in the sample"
	default:
		return ""
	}
}

// doubtOfWhole returns why a person should decide every criterion, or "".
func (a *Answer) doubtOfWhole() string {
	decidedBefore := func(other OtherAttempt) bool { return !other.Decision.IsZero() }
	earnsPoints := func(v grading.Verdict) bool { return v.Met }
	switch {
	case a.Doubt != "":
		return a.Doubt
	case slices.ContainsFunc(a.History, decidedBefore):
		return "the answer has changed since a person decided it"
	case a.CopyOf != "" && slices.ContainsFunc(a.Mark.Criteria, earnsPoints):
		return "it is nearly the same as the answer of " + a.CopyOf
	case a.Mark.Review:
		return cmp.Or(a.Mark.Reason, "the grader is unsure")
	default:
		return a.Opinion.Dispute(a.Mark)
	}
}

// Waits reports whether a criterion waits for a person.
func (a *Answer) Waits(criterion string) bool {
	if a.Decision.Decides(criterion) {
		return false
	}
	return a.doubtOfWhole() != "" || slices.Contains(a.Reconsidered, criterion) || slices.Contains(a.Recheck, criterion)
}

// Pending reports whether any criterion waits for a person.
func (a *Answer) Pending() bool {
	return slices.ContainsFunc(a.Mark.Criteria, func(v grading.Verdict) bool { return a.Waits(v.ID) })
}

// Result returns the mark as it stands: the person's word where there is one, else the grader's.
func (a *Answer) Result() grading.Mark {
	result := grading.Mark{Criteria: slices.Clone(a.Mark.Criteria), Misconceptions: a.Mark.Misconceptions}
	for i, v := range result.Criteria {
		if met, decided := a.Decision.Met[v.ID]; decided {
			if met != v.Met {
				v.Evidence, v.Closest = "", v.Deciding()
			}
			v.Met, v.Certainty = met, 1
			result.Criteria[i] = v
		}
	}
	if a.Pending() {
		result.Review, result.Reason = true, a.Doubts()
	}
	return result
}

// Points returns what the result earns, as adjusted. While the answer is pending, that is only a suggestion.
func (a *Answer) Points(q grading.Question) float64 {
	return a.Decision.Adjustment.apply(q.Points(a.Result()))
}

// Confirmed returns the decision that makes the answer's present result final.
func (a *Answer) Confirmed() Decision {
	decision := a.Decision
	for _, v := range a.Result().Criteria {
		decision = decision.With(v.ID, v.Met)
	}
	return decision
}

// Certainty is the grader's on the criterion that it is least sure of.
func (a *Answer) Certainty() float64 {
	least := 1.0
	for _, v := range a.Mark.Criteria {
		least = min(least, v.Certainty)
	}
	return least
}

// DecidedBy names who the result comes from.
func (a *Answer) DecidedBy() string {
	switch {
	case a.Pending():
		return "no one yet"
	case len(a.Decision.Met) == 0:
		return "the grader"
	default:
		return a.Decision.By
	}
}

// forgetMarks clears all that was worked out from the text and the rubric.
func (a *Answer) forgetMarks() {
	*a = Answer{Attempt: a.Attempt, History: a.History, Doubt: a.Doubt, Decision: a.Decision}
}
