package synth

import (
	"math"
	"math/cmplx"
	"slices"
)

// Rules of thumb for drawing about the right amount. Retouching makes up the difference.
const (
	creasePerTile     = 2.6 // pixels of crease that make one tile hard-edged
	darkShareOfCrease = 0.5 // of those tiles, how many it darkens enough to count as damaged
)

const creaseRadius = 6

// paintCreases folds the section over on itself, from its rim inwards, far enough
// to make about n tiles hard-edged. What one crease cannot hold goes into branches.
func (p painter) paintCreases(s section, n int) {
	if n == 0 {
		return
	}
	heading := cmplx.Rect(1, p.between(0.6, 0.95)+math.Pi/2*float64(p.rng.IntN(4)))
	left := creasePerTile * float64(n)
	length := min(left, 2*s.radius)
	const overhang = 15 // so that it meets the rim at full width
	trunk := p.path(s.centre-heading*complex(s.radius+overhang, 0), heading, length+2*overhang)
	steps := slices.Clone(trunk)
	for left -= length; left > 3*creaseRadius; left -= length {
		length = min(left, s.radius)
		fork := trunk[len(trunk)/3+p.rng.IntN(len(trunk)/3)]
		turn := p.between(0.5, 0.8) + math.Pi*float64(p.rng.IntN(2))
		steps = append(steps, p.path(fork.centre, fork.heading*cmplx.Rect(1, turn), length+overhang)...)
	}

	// The tissue beside a fold is pulled thin and pale. The fold itself is three
	// layers thick, and its cells show through darkly.
	pulled, folded := newPlane(p.grey.size), newPlane(p.grey.size)
	for _, step := range steps {
		pulled.paint(step.shrunk(-p.between(3, 6)), 0.6)
		pulled.paint(step.shrunk(-p.between(1, 3)), 1)
		folded.paint(step.shrunk(p.between(0, 0.8)), 1)
	}
	for i, grey := range p.grey.values {
		p.grey.values[i] = mix(mix(grey, palest+0.06*(grey-epithelium), pulled.values[i]), 0.26*grey, folded.values[i])
	}
	for _, step := range steps {
		aside := step.heading * complex(0, step.across*p.between(-0.6, 0.6))
		p.grey.paint(ellipse{step.centre + aside, step.heading, p.between(3, 7), 0.5}, p.between(20, 85))
	}
}

// path returns the discs along a gently winding line that tapers at its end.
func (p painter) path(at, heading complex128, length float64) []ellipse {
	const stride = 2
	sway, swell := p.between(0, 2*math.Pi), p.between(0, 2*math.Pi)
	var steps []ellipse
	for gone := 0.0; gone < length; gone += stride {
		direction := heading * cmplx.Rect(1, 0.3*math.Sin(sway+gone/24))
		radius := creaseRadius * (1 + 0.2*math.Sin(swell+gone/11)) * mix(0.35, 1, smoothstep((length-gone)/30))
		steps = append(steps, ellipse{at, direction, radius, radius})
		at += stride * direction
	}
	return steps
}
