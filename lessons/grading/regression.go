package grading

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// A prior is what is expected of a sign's weight before any example is seen.
// It is all that a rubric with two examples has to go on.
type prior struct{ mean, spread float64 }

// A regression weighs the signs. It is a Bayesian logistic regression, so it knows
// how unsure its own weights are, and is less certain with fewer examples.
type regression struct {
	weights    []float64
	covariance mat.SymDense
}

// fitRegression finds the likeliest weights by Newton's method.
func fitRegression(priors []prior, examples [][]float64, met []bool) *regression {
	n := len(priors)
	s := &regression{weights: make([]float64, n)}
	for i, b := range priors {
		s.weights[i] = b.mean
	}
	var curvature mat.Cholesky
	for range 50 {
		slope, hessian := mat.NewVecDense(n, nil), mat.NewSymDense(n, nil)
		for i, b := range priors {
			precision := 1 / (b.spread * b.spread)
			slope.SetVec(i, (b.mean-s.weights[i])*precision)
			hessian.SetSym(i, i, precision)
		}
		for i := range examples {
			x := mat.NewVecDense(n, examples[i])
			p := logistic(floats.Dot(s.weights, examples[i]))
			slope.AddScaledVec(slope, indicator(met[i])-p, x)
			hessian.SymRankOne(hessian, p*(1-p), x)
		}
		// The prior keeps the Hessian positive definite, so it always factorises and inverts.
		curvature.Factorize(hessian)
		var step mat.VecDense
		_ = curvature.SolveVecTo(&step, slope)
		size := mat.Norm(&step, 2)
		floats.AddScaled(s.weights, 1/max(1, size), step.RawVector().Data) // A long step can overshoot.
		if size < 1e-4 {
			break
		}
	}
	_ = curvature.InverseTo(&s.covariance)
	return s
}

// chance is the probability that the criterion is met, drawn toward a half by the doubt in the weights.
func (s *regression) chance(x []float64) float64 {
	v := mat.NewVecDense(len(x), x)
	variance := mat.Inner(v, &s.covariance, v)
	return logistic(floats.Dot(s.weights, x) / math.Sqrt(1+math.Pi*variance/8))
}
