package grading

import (
	"cmp"
	"math"
	"slices"

	"example.com/scopelab/data/english"
)

// These were chosen by cross-validation on the course's examples, and by BenchmarkNewQuestion.
const (
	// A person is asked when more wrong verdicts than these are expected, for an answer and for each criterion.
	slipsPerAnswer, slipsPerCriterion = 0.21, 0.03
	// To give a point takes this many examples that earn it. To refuse one also takes this many
	// that do not, since there are many ways to be right.
	examplesToGive, examplesToRefuse = 2, 4
	// leastCertain is the floor for any one verdict, however sure the others are.
	leastCertain = 0.75
)

// How many times more often a verdict is wrong than its certainty says, in an answer that has these.
const (
	riskUnexplained  = 2.5  // some of the points, and a sentence that bears on none
	riskStance       = 2    // points, and a stance anywhere
	riskDoubleDenial = 1.3  // a sentence with two negations
	riskNewWord      = 1.15 // for each word that no example has, up to mostNewWords
	riskOpposed      = 0.5  // no points, and a stance or misconception that shows why

	mostNewWords = 4
)

const reasonUnexplained = "it earns points beside a sentence that the examples do not explain"

// doubt says why the verdicts on a new answer cannot stand without review, or nothing if they can.
func (m *marker) doubt(answer reading, mark Mark, findings []finding) string {
	slips := 0.0
	for c, v := range mark.Criteria {
		if v.Phrase == "" && !m.judges[c].hasGrounds(v.Met, findings[c]) {
			return "the rubric has too few examples to tell whether it " + m.question.Criteria[c].Description
		}
		slips += 1 - v.Certainty
	}
	partial, unexplained := mark.count() < len(mark.Criteria), false
	for i, s := range answer {
		earns, bears := roleOf(i, mark, findings)
		if earns && (s.distances() || s.stance != nil && partial) {
			return s.stance.reason
		}
		unexplained = unexplained || !earns && !bears
	}
	risk, reason := riskOfSense(answer, mark, unexplained && partial)
	slips *= risk * m.riskOfWording(answer)
	weakest := slices.MinFunc(mark.Criteria, func(a, b Verdict) int { return cmp.Compare(a.Certainty, b.Certainty) })
	if weakest.Certainty >= leastCertain && slips <= slipsPerAnswer+slipsPerCriterion*float64(len(mark.Criteria)) {
		return ""
	}
	weakestCriterion := m.question.Criteria[m.question.criterion(weakest.ID)]
	return cmp.Or(reason, "the grader is unsure whether it "+weakestCriterion.Description)
}

// hasGrounds reports whether the judge has seen enough for a verdict to stand. Until it has seen
// wrong answers it likes any, so it gives a point only to one that is like what the rubric asks for.
func (j *judge) hasGrounds(met bool, f finding) bool {
	if !met {
		return j.knowsWrong() && j.checked[true] >= examplesToGive
	}
	likeRubric := f.signs[signAnyPattern] > 0 || f.signs[signReference]+f.signs[signDescription] >= 1.0/3
	return j.checked[true] >= examplesToGive && (j.knowsWrong() || likeRubric)
}

func (j *judge) knowsWrong() bool { return j.checked[false] >= examplesToRefuse }

// roleOf reports whether a sentence earns a point, and whether any pattern, for or against, matches it.
func roleOf(sentence int, mark Mark, findings []finding) (earns, bears bool) {
	for c, f := range findings {
		earns = earns || mark.Criteria[c].Met && (f.best == sentence || f.matches[sentence].pro != 0)
		bears = bears || f.matches[sentence] != matches{}
	}
	return earns, bears
}

// riskOfSense weighs the signs that an answer does not mean what it was marked for, and names one.
func riskOfSense(answer reading, mark Mark, unexplained bool) (risk float64, reason string) {
	risk = 1
	if mark.count() == 0 {
		if len(mark.Misconceptions) > 0 || slices.ContainsFunc(answer, sentence.distances) {
			risk = riskOpposed
		}
		return risk, ""
	}
	if unexplained {
		risk, reason = risk*riskUnexplained, reasonUnexplained
	}
	if at := slices.IndexFunc(answer, func(s sentence) bool { return s.stance != nil }); at >= 0 {
		risk, reason = risk*riskStance, answer[at].stance.reason
	}
	return risk, reason
}

// riskOfWording weighs the signs that an answer was misread.
func (m *marker) riskOfWording(answer reading) float64 {
	newWords := count(answer.words(), func(w word) bool { return m.space.stems[w.stem] == 0 })
	risk := math.Pow(riskNewWord, float64(min(newWords, mostNewWords)))
	if slices.ContainsFunc(answer, func(s sentence) bool { return count(s.words, isNegation) > 1 }) {
		risk *= riskDoubleDenial
	}
	return risk
}

func isNegation(w word) bool { return english.IsNegation(w.stem) || w.stem == nothingStem }

var nothingStem = english.Stem("nothing")
