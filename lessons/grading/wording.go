package grading

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A wording model scores how much an answer sounds like those that meet one
// criterion. It is a logistic regression on each sentence, and the answer scores
// as its best sentences do, so that a long answer does not drown its one good line.
type wording struct {
	weights []float64
	bias    float64
}

// score returns the answer's log odds, and fills in each sentence's share of them.
func (w *wording) score(b bag, shares []float64) float64 {
	const limit = 30 // These keep the total finite and above zero.
	total := math.SmallestNonzeroFloat64
	for i, features := range b {
		sum := w.bias
		for _, f := range features {
			sum += w.weights[f]
		}
		if len(b) == 1 { // Most answers are one sentence, and need no exponential.
			shares[0] = 1
			return min(sum, limit)
		}
		shares[i] = math.Exp(min(sum, limit))
		total += shares[i]
	}
	for i := range b {
		shares[i] /= total
	}
	return math.Log(total)
}

// fitWording runs stochastic gradient descent over the chosen examples, with
// the same random choices every time.
func fitWording(sp *space, bags []bag, met []bool, chosen func(i int) bool) *wording {
	const passes, firstRate = 12, 0.2
	var order []int
	for i := range bags {
		if chosen(i) {
			order = append(order, i)
		}
	}
	w := &wording{weights: make([]float64, len(sp.values)), bias: -1}
	random := rand.NewPCG(1, 1)
	var thinned bag
	var shares []float64
	for pass := range passes {
		rate := firstRate * (1 - float64(pass)/passes)
		rand.New(random).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for _, i := range order {
			thinned = bags[i].thin(thinned, random)
			shares = slices.Grow(shares[:0], len(thinned))[:len(thinned)]
			step := rate * (indicator(met[i]) - logistic(w.score(thinned, shares)))
			w.bias += 2 * step
			for s, features := range thinned {
				for _, f := range features {
					w.weights[f] += step * shares[s] * sp.values[f]
				}
			}
		}
	}
	return w
}

// thin copies b into the memory of old, less three in eight of its features. A model
// that learns from thinned examples cannot lean on one word that the next writer may not use.
func (b bag) thin(old bag, random *rand.PCG) bag {
	thinned := slices.Grow(old[:0], len(b))[:len(b)]
	for s, features := range b {
		kept, n := slices.Grow(thinned[s][:0], len(features))[:len(features)], 0
		var keep uint64
		for i, f := range features {
			if i%64 == 0 {
				half, otherHalf := random.Uint64(), random.Uint64()
				keep = random.Uint64() | half&otherHalf
			}
			kept[n] = f
			n += int(keep >> (i % 64) & 1)
		}
		thinned[s] = kept[:n]
	}
	return thinned
}

// heldOutScores scores each example with a model that was fitted without it.
func heldOutScores(sp *space, bags []bag, met []bool) []float64 {
	scores := make([]float64, len(bags))
	for fold := range folds {
		w := fitWording(sp, bags, met, func(i int) bool { return i%folds != fold })
		for i := fold; i < len(bags); i += folds {
			scores[i] = w.score(bags[i], make([]float64, len(bags[i])))
		}
	}
	return scores
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
