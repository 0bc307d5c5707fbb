package grading

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// fewExamples is how many examples a criterion needs, both of meeting it and
// of missing it, before its verdicts can stand without review.
const fewExamples = 4

// A judge decides one criterion.
type judge struct {
	patterns, against      []pattern
	reference, description []word // their terms, less the prompt's
	phrases                []markedPhrase
	wording                *wording
	scale                  *scale
	untrained              bool
}

// A sample is an answer in each of the forms that a judge needs.
type sample struct {
	reading reading
	bag     bag
}

// The signs that speak for or against a criterion. After these comes one for each pattern.
const (
	signConstant    = iota
	signWording     // the wording model's log odds
	signReference   // the share of the reference's terms that the answer has
	signDescription // the same for the criterion's description
	signAnyPattern
	commonSigns
)

func (j *judge) beliefs() []belief {
	common := []belief{
		signConstant:    {-1.5, 1},
		signWording:     {0.7, 0.3},
		signReference:   {3, 1},
		signDescription: {3, 1},
		signAnyPattern:  {2, 1},
	}
	pro, con := []belief{{0.7, 0.6}}, []belief{{-0.7, 0.6}}
	return slices.Concat(common, slices.Repeat(pro, len(j.patterns)), slices.Repeat(con, len(j.against)))
}

// fit learns from the examples and the reference. The scale sees only wording
// scores from models that had not seen the example, or it would trust them too far.
func (j *judge) fit(sp *space, examples []sample, met []bool, reference sample) {
	bags := make([]bag, len(examples))
	yes := 0
	for i, example := range examples {
		bags[i] = example.bag
		yes += int(indicator(met[i]))
	}
	j.untrained = min(yes, len(met)-yes) < fewExamples
	signs := make([][]float64, len(examples))
	for i, score := range heldOutScores(sp, bags, met) {
		signs[i] = j.signs(examples[i], score, make([]float64, len(bags[i])))
	}
	j.scale = fitScale(j.beliefs(), signs, met)
	j.wording = fitWording(sp, append(bags, reference.bag), append(met, true), func(int) bool { return true })
}

// signs also adds to the credit of each sentence in which a pattern matches.
func (j *judge) signs(answer sample, score float64, credit []float64) []float64 {
	const loudest = 6 // No wording is so sure that the patterns cannot be heard.
	x := make([]float64, commonSigns+len(j.patterns)+len(j.against))
	x[signConstant], x[signWording] = 1, max(-loudest, min(loudest, score))
	if len(j.patterns) == 0 { // Patterns know better than a count of shared words.
		said := stemsOf(answer.reading.words())
		x[signReference], x[signDescription] = said.cover(j.reference), said.cover(j.description)
	}
	for i, s := range answer.reading {
		var hidden places
		for k, p := range j.against {
			if words := p.match(s, 0); words != 0 {
				hidden |= words
				x[commonSigns+len(j.patterns)+k] = 1
			}
		}
		for k, p := range j.patterns {
			if p.match(s, hidden) != 0 {
				x[signAnyPattern], x[commonSigns+k] = 1, 1
				credit[i]++
			}
		}
	}
	return x
}

// weigh returns the chance that the answer meets the criterion, and the sentence that speaks most for it.
func (j *judge) weigh(answer sample) (chance float64, evidence string) {
	credit := make([]float64, len(answer.bag))
	score := j.wording.score(answer.bag, credit)
	chance = j.scale.chance(j.signs(answer, score, credit))
	return chance, answer.reading[floats.MaxIdx(credit)].text
}
