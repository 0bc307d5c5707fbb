package gradebook

import (
	"cmp"
	"maps"
	"slices"

	"example.com/scopelab/lessons/grading"
)

// An Answer is what one learner wrote for one question, and what was made of it.
type Answer struct {
	Attempts
	// Source is the file or folder that it was read from.
	Source string `json:"source"`
	// Mark is the grader's. [Answer.Result] lays the decision over it.
	Mark     grading.Mark `json:"mark"`
	Decision Decision     `json:"decision,omitzero"`
	// Superseded keeps each decision on a text that the learner has since replaced, by that text.
	Superseded map[string]Decision `json:"superseded,omitempty"`
	// Advice is a second opinion on Text. It is shown to the reviewer and moves no mark.
	Advice string `json:"advice,omitempty"`
	// Opinion is a second reader's marks for Text. Where they differ from Mark, the answer waits for a person.
	Opinion *grading.Opinion `json:"opinion,omitempty"`
}

// Attempts are a learner's first and last answers to a question. The last, Text, is graded.
type Attempts struct {
	Text  string `json:"text"`
	First string `json:"first,omitempty"`
	// Doubt says why a person should check that Text is the right one to grade.
	Doubt string `json:"doubt,omitempty"`
}

// A Decision is what a person made of an answer.
type Decision struct {
	// Met holds the criteria that they decided, which need not be all.
	Met map[string]bool `json:"met,omitempty"`
	// Comment is for the learner.
	Comment string `json:"comment,omitempty"`
	Stamp
}

// IsZero reports whether the decision says nothing.
func (d Decision) IsZero() bool { return len(d.Met) == 0 && d.Comment == "" }

// With returns a copy of the decision that also decides one criterion.
func (d Decision) With(criterion string, met bool) Decision {
	all := map[string]bool{}
	maps.Copy(all, d.Met)
	all[criterion] = met
	d.Met = all
	return d
}

// Decided reports whether a person has decided every criterion.
func (a *Answer) Decided() bool {
	return !slices.ContainsFunc(a.Mark.Criteria, func(v grading.Verdict) bool {
		_, decided := a.Decision.Met[v.ID]
		return !decided
	})
}

// Doubts returns why the answer needs a person, or "" if the grader's mark can stand.
func (a *Answer) Doubts() string {
	switch {
	case a.Doubt != "":
		return a.Doubt
	case len(a.Superseded) > 0:
		return "the answer has changed since a person decided it"
	case a.Mark.Review:
		return cmp.Or(a.Mark.Reason, "the grader is unsure")
	default:
		return a.Opinion.Dispute(a.Mark)
	}
}

// Pending reports whether the answer waits for a person.
func (a *Answer) Pending() bool { return a.Doubts() != "" && !a.Decided() }

// Result returns the mark as it stands: the person's word where there is one, else the grader's.
func (a *Answer) Result() grading.Mark {
	result := grading.Mark{Criteria: slices.Clone(a.Mark.Criteria), Misconceptions: a.Mark.Misconceptions}
	for i, v := range result.Criteria {
		if met, decided := a.Decision.Met[v.ID]; decided {
			if met != v.Met {
				v.Evidence = ""
			}
			v.Met, v.Certainty = met, 1
			result.Criteria[i] = v
		}
		if v.Met {
			result.Points++
		}
	}
	if a.Pending() {
		result.Review, result.Reason = true, a.Doubts()
	}
	return result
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
