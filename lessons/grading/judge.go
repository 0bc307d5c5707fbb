package grading

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A judge decides one criterion.
type judge struct {
	criterion              string
	patterns, against      []pattern
	reference, description []word // their terms, less the prompt's
	phrases                []markedPhrase
	classifier             *classifier
	regression             *regression
	// checked counts the examples that a person stands behind, by whether they meet the criterion.
	checked map[bool]int
}

// A sample is an answer in each of the forms that a judge needs.
type sample struct {
	reading reading
	bag     bag
	// misconceptions are those whose patterns match.
	misconceptions []Misconception
}

// The signs that speak for or against a criterion. After these comes one for each pattern.
const (
	signConstant    = iota
	signClassifier  // its log odds
	signReference   // the share of the reference's terms that the answer has
	signDescription // the same for the criterion's description
	signAnyPattern
	signDistanced   // the best sentence has a stance that is not mild
	signHedged      // it has a mild one
	signRetracted   // a later sentence has a stance that is not mild
	signAsked       // it is a question
	signDeniedAfter // what it matches is the subject of a denial
	signOpposite    // the answer shows a misconception that the criterion would rule out
	signMistaken    // it shows another
	commonSigns
)

func (j *judge) priors() []prior {
	common := []prior{
		signConstant:    {-1.5, 1},
		signClassifier:  {0.7, 0.3},
		signReference:   {3, 1},
		signDescription: {3, 1},
		signAnyPattern:  {2, 1},
		signDistanced:   {-2, 0.7},
		signHedged:      {-0.7, 0.7},
		signRetracted:   {-1, 0.7},
		signAsked:       {-1, 0.7},
		signDeniedAfter: {-1, 0.7},
		signOpposite:    {-1, 0.7},
		signMistaken:    {-0.5, 0.5},
	}
	pro, con := []prior{{0.7, 0.6}}, []prior{{-0.7, 0.6}}
	return slices.Concat(common, slices.Repeat(pro, len(j.patterns)), slices.Repeat(con, len(j.against)))
}

// fit learns from the examples and the reference. The regression sees only scores from classifiers
// that had not seen the example, or it would trust them too far. Their mean then marks new answers.
func (j *judge) fit(sp *space, examples []sample, met []bool, reference sample) {
	bags := make([]bag, len(examples))
	for i, example := range examples {
		bags[i] = example.bag
	}
	j.classifier = &classifier{weights: make([]float64, len(sp.values))}
	signs := make([][]float64, len(examples))
	bags, labels := append(bags, reference.bag), append(slices.Clip(met), true)
	for fold := range folds {
		c := fitClassifier(sp, bags, labels, func(i int) bool { return i%folds != fold || i == len(examples) })
		for i := fold; i < len(examples); i += folds {
			signs[i] = j.examine(examples[i], c).signs
		}
		floats.AddScaled(j.classifier.weights, 1.0/folds, c.weights)
		j.classifier.bias += c.bias / folds
	}
	j.regression = fitRegression(j.priors(), signs, met)
}

// A finding is what a judge sees in one answer.
type finding struct {
	signs []float64
	// chance is that of the criterion being met.
	chance float64
	// phrase is the marked one that settled it, if one did.
	phrase string
	// best is the number of the sentence that speaks most for the criterion.
	best int
	// matches are by sentence.
	matches []matches
}

// matches are the words of a sentence that a criterion's patterns match.
type matches struct{ pro, con places }

func (j *judge) examine(answer sample, c *classifier) finding {
	const loudest = 6 // No classifier is so sure that the patterns cannot be heard.
	x := make([]float64, commonSigns+len(j.patterns)+len(j.against))
	pros, cons := x[commonSigns:], x[commonSigns+len(j.patterns):]
	f := finding{signs: x, matches: make([]matches, len(answer.reading))}
	credit := make([]float64, len(answer.reading))
	x[signConstant], x[signClassifier] = 1, max(-loudest, min(loudest, c.score(answer.bag, credit)))
	if len(j.patterns) == 0 { // Patterns know better than a count of shared words.
		said := stemsOf(answer.reading.words())
		x[signReference], x[signDescription] = said.cover(j.reference), said.cover(j.description)
	}
	for i, s := range answer.reading {
		found := &f.matches[i]
		for k, p := range j.against {
			if words := p.match(s, 0); words != 0 {
				found.con, cons[k] = found.con|words, 1
			}
		}
		for k, p := range j.patterns {
			if words := p.match(s, found.con); words != 0 {
				found.pro, pros[k], x[signAnyPattern] = found.pro|words, 1, 1
				credit[i]++
			}
		}
	}
	for _, m := range answer.misconceptions {
		if m.Unless == j.criterion {
			x[signOpposite] = 1
		} else {
			x[signMistaken] = 1
		}
	}
	f.best = floats.MaxIdx(credit)
	if best, words := answer.reading[f.best], f.matches[f.best].pro; words != 0 {
		x[signDistanced] = indicator(best.distances())
		x[signHedged] = indicator(best.stance != nil && best.stance.mild)
		x[signRetracted] = indicator(slices.ContainsFunc(answer.reading[f.best+1:], sentence.distances))
		x[signAsked] = indicator(best.asks())
		x[signDeniedAfter] = indicator(best.deniesAfter(words))
	}
	return f
}

func (j *judge) weigh(answer sample) finding {
	f := j.examine(answer, j.classifier)
	f.chance = j.regression.chance(f.signs)
	return f
}

func (f finding) verdict(criterion string, answer reading) Verdict {
	v := Verdict{ID: criterion, Met: f.chance > 0.5, Phrase: f.phrase}
	v.Certainty = min(mostCertain, max(f.chance, 1-f.chance))
	opposed := slices.IndexFunc(f.matches, func(m matches) bool { return m.con != 0 })
	switch {
	case v.Met:
		v.Evidence = answer[f.best].text
	case f.phrase != "" || f.matches[f.best].pro != 0:
		v.Closest = answer[f.best].text
	case opposed >= 0:
		v.Closest = answer[opposed].text
	case v.Certainty < mostCertain:
		v.Closest = answer[f.best].text
	}
	return v
}
