// Package linear is a logistic regression on hashed features. A fitted model is a string of bytes, which can be
// embedded and needs no loading.
package linear

import "math"

// A Feature is the hash of something that is seen in an example.
type Feature uint32

// Of returns the feature that stands for a text.
func Of(text string) Feature {
	f := Feature(len(text))
	for i := range len(text) {
		f = f.With(Feature(text[i]))
	}
	return f
}

// With returns the feature that stands for f and then next.
func (f Feature) With(next Feature) Feature {
	const odd = 0x9e3779b97f4a7c15 // Multiplying by it spreads every bit over the upper half.
	mixed := (uint64(f)<<32 | uint64(next) + 1) * odd
	return Feature((mixed ^ mixed>>32) * odd >> 32)
}

// A Model answers any number of yes-or-no questions. It has one signed byte for each weight, and the few features
// that fall on the same byte share it.
type Model string

const (
	size = 1 << 20
	// unit is the weight that a byte of 1 stands for.
	unit = 1.0 / 48
)

// slot returns where a feature's weight for one question is kept.
func slot(question, f Feature) int { return int((question + f) % size) }

// Chance returns how likely it is that the answer to a question is yes.
func (m Model) Chance(question Feature, features []Feature) float64 {
	sum := 0
	for _, f := range features {
		sum += int(int8(m[slot(question, f)]))
	}
	return logistic(unit * float64(sum) * scale(features))
}

// scale keeps a long example from seeming surer than a short one only for having more features.
func scale(features []Feature) float64 {
	const usual = 200
	return math.Sqrt(usual / float64(max(1, len(features))))
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
