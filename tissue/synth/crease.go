package synth

import (
	"math"
	"math/cmplx"
)

// Rules of thumb for drawing about the right amount. Retouching makes up the difference.
const (
	creasePerTile     = 2.7  // pixels of crease that make one tile hard-edged
	darkShareOfCrease = 0.62 // of those tiles, how many it darkens enough to count as damaged
)

const (
	creaseRadius = 6.5
	creaseGrey   = 34
)

// paintCreases folds the section over on itself along enough of a line to make
// about n tiles hard-edged. What one crease cannot hold goes into branches.
func (p painter) paintCreases(s section, n int) {
	heading := cmplx.Rect(1, p.between(0.6, 0.95)+math.Pi/2*float64(p.rng.IntN(2)))
	left := creasePerTile * float64(n)
	length := min(left, 2*s.radius)
	trunk := p.path(s.centre-heading*complex(length/2, 0), heading, length)
	paths := [][]ellipse{trunk}
	for left -= length; left > creaseRadius; left -= length {
		length = min(left, s.radius)
		fork := trunk[len(trunk)/3+p.rng.IntN(len(trunk)/3+1)]
		turn := p.between(0.6, 0.9) + math.Pi*float64(len(paths))
		paths = append(paths, p.path(fork.centre, fork.heading*cmplx.Rect(1, turn), length))
	}

	// The tissue beside a fold is pulled thin; the fold itself is three layers thick.
	for _, path := range paths {
		for _, step := range path {
			p.grey.paint(step.shrunk(-3), palestTissue-4)
		}
	}
	for _, path := range paths {
		for _, step := range path {
			p.grey.paint(step, creaseGrey+p.between(-6, 6))
		}
	}
	for _, path := range paths {
		for _, step := range path {
			aside := step.heading * complex(0, step.across*p.between(-0.7, 0.7))
			p.grey.paint(ellipse{step.centre + aside, step.heading, 5, 0.5}, creaseGrey+p.between(10, 45))
		}
	}
}

// path returns the discs along a gently winding line that tapers at its end.
func (p painter) path(at, heading complex128, length float64) []ellipse {
	const stride = 2
	sway, swell := p.between(0, 2*math.Pi), p.between(0, 2*math.Pi)
	var steps []ellipse
	for gone := 0.0; gone < length; gone += stride {
		direction := heading * cmplx.Rect(1, 0.3*math.Sin(sway+gone/24))
		radius := creaseRadius * (1 + 0.15*math.Sin(swell+gone/11)) * mix(0.35, 1, smoothstep((length-gone)/30))
		steps = append(steps, ellipse{at, direction, radius, radius})
		at += stride * direction
	}
	return steps
}
