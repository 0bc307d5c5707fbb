package grading

import (
	"cmp"
	"slices"
)

// These were chosen by cross-validation on the course's examples.
const (
	// tolerance is the share of an answer's verdicts that may be expected to be wrong before a person is asked.
	tolerance = 0.1
	// leastCertain is the floor for any one verdict, however sure the others are.
	leastCertain = 0.75
	// unexplainedTerms is how many terms make a sentence long enough to change what an answer means.
	unexplainedTerms = 4
)

const (
	reasonMisconception = "it earns points beside a misconception"
	reasonUnexplained   = "it earns points beside a sentence that the examples do not explain"
)

// doubt says why the verdicts on a new answer cannot stand without review, or nothing if they can.
func (m *marker) doubt(answer reading, mark Mark, findings []finding) string {
	for c, v := range mark.Criteria {
		if m.judges[c].untrained && v.Phrase == "" {
			return "the rubric has too few examples of an answer that " + m.question.Criteria[c].Description
		}
	}
	if mark.count() == 0 && (len(mark.Misconceptions) > 0 || slices.ContainsFunc(answer, sentence.distances)) {
		return "" // It earns nothing, and gives a reason to think so.
	}
	if reason := m.doubtPoints(answer, mark, findings); reason != "" {
		return reason
	}
	weakest := slices.MinFunc(mark.Criteria, func(a, b Verdict) int { return cmp.Compare(a.Certainty, b.Certainty) })
	if weakest.Certainty >= leastCertain && sureEnough(mark.Criteria) {
		return ""
	}
	return "the grader is unsure whether it " + m.question.Criteria[m.question.criterion(weakest.ID)].Description
}

func sureEnough(verdicts []Verdict) bool {
	slips := 0.0
	for _, v := range verdicts {
		slips += 1 - v.Certainty
	}
	return slips/float64(len(verdicts)) <= tolerance
}

// doubtPoints looks for a sign that an answer does not mean the words that earned its points.
// Nearly all marks that are sure and wrong are too generous.
func (m *marker) doubtPoints(answer reading, mark Mark, findings []finding) string {
	met := mark.count()
	if met == 0 {
		return ""
	}
	if len(mark.Misconceptions) > 0 {
		return reasonMisconception
	}
	partial := met < len(mark.Criteria)
	for i, s := range answer {
		var earns, bears bool
		for c, f := range findings {
			earns = earns || mark.Criteria[c].Met && (f.best == i || f.matches[i].pro != 0)
			bears = bears || f.matches[i] != matches{}
		}
		// A stance in a sentence about a missed criterion has been understood. Elsewhere it may take a point back.
		unexplained := !earns && !bears
		takesStance := s.distances() || s.stance != nil && partial
		switch {
		case takesStance && (earns || unexplained):
			return s.stance.reason
		case unexplained && partial && count(s.words, isTerm) >= unexplainedTerms:
			return reasonUnexplained
		}
	}
	return ""
}

func isTerm(w word) bool { return !w.glue }
