package grading

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A classifier scores how much an answer sounds like those that meet one
// criterion. It is a logistic regression on each sentence, and the answer scores
// as its best sentences do, so that a long answer does not drown its one good line.
type classifier struct {
	weights []float64
	bias    float64
}

// score returns the answer's log odds, and fills in each sentence's share of them.
func (c *classifier) score(b bag, shares []float64) float64 {
	const limit = 30 // These keep the total finite and above zero.
	total := math.SmallestNonzeroFloat64
	for i, features := range b {
		sum := c.bias
		for _, f := range features {
			sum += c.weights[f]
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

// fitClassifier runs stochastic gradient descent over the chosen examples, with
// the same random choices every time.
func fitClassifier(sp *space, bags []bag, met []bool, chosen func(i int) bool) *classifier {
	const firstRate = 0.35
	var order []int
	for i := range bags {
		if chosen(i) {
			order = append(order, i)
		}
	}
	passes := 12
	if len(order) > 400 { // So many examples teach as much in fewer.
		passes = 8
	}
	c := &classifier{weights: make([]float64, len(sp.values)), bias: -1}
	random := rand.NewPCG(1, 1)
	var dropped bag
	var shares []float64
	for pass := range passes {
		rate := firstRate * (1 - float64(pass)/float64(passes))
		rand.New(random).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for _, i := range order {
			dropped = bags[i].dropout(dropped, random)
			shares = slices.Grow(shares[:0], len(dropped))[:len(dropped)]
			step := rate * (indicator(met[i]) - logistic(c.score(dropped, shares)))
			c.bias += 2 * step
			for s, features := range dropped {
				for _, f := range features {
					c.weights[f] += step * shares[s] * sp.values[f]
				}
			}
		}
	}
	return c
}

// dropout copies b into the memory of old, leaving out each feature with a chance of 3 in 8.
// A classifier that learns from such copies cannot lean on one word that the next writer may not use.
func (b bag) dropout(old bag, random *rand.PCG) bag {
	dropped := slices.Grow(old[:0], len(b))[:len(b)]
	for s, features := range b {
		kept, n := slices.Grow(dropped[s][:0], len(features))[:len(features)], 0
		var keep uint64
		for i, f := range features {
			if i%64 == 0 {
				half, otherHalf := random.Uint64(), random.Uint64()
				keep = random.Uint64() | half&otherHalf
			}
			kept[n] = f
			n += int(keep >> (i % 64) & 1)
		}
		dropped[s] = kept[:n]
	}
	return dropped
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
