package linear

import (
	"math"
	"math/rand/v2"
)

// An Example is a question with its right answer.
type Example struct {
	Question Feature
	Features []Feature
	Yes      bool
	// Stress is how many more times than usual it counts.
	Stress float64
}

// dropout is the share of an example's features that is hidden at each step, so that no answer rests on a few of them.
const dropout = 0.3

type weight struct {
	value float64
	// learned is the sum of the squares of its slopes so far.
	learned float64
}

// Fit returns the model for some examples, which is the same every time. It runs stochastic gradient descent.
func Fit(examples []Example) Model {
	const passes = 6
	random := rand.New(rand.NewPCG(1, 2))
	weights := make([]weight, size)
	var shown []*weight
	for range passes {
		for _, i := range random.Perm(len(examples)) {
			shown = shown[:0]
			for _, f := range examples[i].Features {
				if random.Float64() >= dropout {
					shown = append(shown, &weights[slot(examples[i].Question, f)])
				}
			}
			step(examples[i], shown)
		}
	}
	model := make([]byte, size)
	for i, w := range weights {
		model[i] = byte(int8(max(math.MinInt8, min(math.Round(w.value*(1-dropout)/unit), math.MaxInt8))))
	}
	return Model(model)
}

// step moves weights toward an example's answer. Each slows down as it learns, so that rare features catch up with
// common ones.
func step(e Example, weights []*weight) {
	const rate = 0.1
	sum := 0.0
	for _, w := range weights {
		sum += w.value
	}
	miss := -logistic(sum * scale(e.Features))
	if e.Yes {
		miss++
	}
	slope := miss * scale(e.Features) * (1 + e.Stress)
	for _, w := range weights {
		w.learned += slope * slope
		w.value += rate * slope / math.Sqrt(1+w.learned)
	}
}
