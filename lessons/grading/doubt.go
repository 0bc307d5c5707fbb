package grading

import (
	"cmp"
	"slices"
)

// These were chosen by cross-validation on the course's examples, and by BenchmarkNewQuestion.
const (
	// tolerance is how many wrong verdicts may be expected, for an answer and again for each of its criteria,
	// before a person is asked.
	tolerance = 0.075
	// To give a point takes this many examples that earn it. To refuse one also takes this many
	// that do not, since there are many ways to be right.
	examplesToGive, examplesToRefuse = 2, 4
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
		if v.Phrase == "" && !m.judges[c].hasGrounds(v.Met, findings[c]) {
			return "the rubric has too few examples to tell whether it " + m.question.Criteria[c].Description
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
	return slips <= tolerance*float64(1+len(verdicts))
}

// hasGrounds reports whether the judge has seen enough for a verdict to stand. Until it has seen
// wrong answers it likes any, so it gives a point only to one that is like what the rubric asks for.
func (j *judge) hasGrounds(met bool, f finding) bool {
	knowsWrong := j.checked[false] >= examplesToRefuse
	if !met {
		return knowsWrong && j.checked[true] >= examplesToGive
	}
	likeRubric := f.signs[signAnyPattern] > 0 || f.signs[signReference]+f.signs[signDescription] >= 1.0/3
	return j.checked[true] >= examplesToGive && (knowsWrong || likeRubric)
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
