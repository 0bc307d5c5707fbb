package synth

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// A plane is a square of numbers, one for each pixel.
type plane struct {
	size   int
	values []float64
}

func newPlane(size int) plane { return plane{size, make([]float64, size*size)} }

func (p plane) row(y int) []float64 { return p.values[y*p.size:][:p.size] }

// at returns the value nearest to a point. Points are complex numbers, since
// those add, scale and turn with Go's own operators.
func (p plane) at(point complex128) float64 {
	last := float64(p.size - 1)
	return p.row(int(clamp(imag(point), last)))[int(clamp(real(point), last))]
}

// addNoise adds smooth bumps of up to ±height, about width pixels apart.
func (p plane) addNoise(rng *rand.Rand, width int, height float64) {
	knots := newPlane(p.size/width + 3)
	for i := range knots.values {
		knots.values[i] = height * (2*rng.Float64() - 1)
	}
	ease := make([]float64, width)
	for i := range ease {
		ease[i] = smoothstep(float64(i) / float64(width))
	}
	// Each layer starts at its own offset, so that no grid shows through.
	left, top := rng.IntN(width), rng.IntN(width)
	for y := range p.size {
		above, below, down := knots.row((top+y)/width), knots.row((top+y)/width+1), ease[(top+y)%width]
		row, phase := p.row(y), left
		for k := 0; len(row) > 0; k++ {
			from, to := mix(above[k], below[k], down), mix(above[k+1], below[k+1], down)
			run := ease[phase:min(width, phase+len(row))]
			for x, t := range run {
				row[x] += mix(from, to, t)
			}
			row, phase = row[len(run):], 0
		}
	}
}

// An ellipse is the one brush. Its heading is a unit vector along its length.
type ellipse struct {
	centre, heading complex128
	along, across   float64 // radii
}

func disc(centre complex128, radius float64) ellipse { return ellipse{centre, 1, radius, radius} }

// paint fills an ellipse with a grey, fading out over its last pixel.
func (p plane) paint(e ellipse, grey float64) {
	reach := max(e.along, e.across) + 0.5
	cx, cy := real(e.centre), imag(e.centre)
	box := image.Rect(int(cx-reach+1), int(cy-reach+1), int(cx+reach+1), int(cy+reach+1)).
		Intersect(image.Rect(0, 0, p.size, p.size))
	hx, hy, squeeze := real(e.heading), imag(e.heading), e.across/e.along
	outer := e.across + 0.5
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := p.row(y)
		for x := box.Min.X; x < box.Max.X; x++ {
			dx, dy := float64(x)-cx, float64(y)-cy
			u, v := (dx*hx+dy*hy)*squeeze, dy*hx-dx*hy
			if squared := u*u + v*v; squared < outer*outer {
				row[x] = mix(row[x], grey, clamp(outer-math.Sqrt(squared), 1))
			}
		}
	}
}

// A tile is a square of pixels that the measurement judges as one.
type tile struct{ image.Rectangle }

func (t tile) centre() complex128 {
	return complex(float64(t.Min.X+t.Max.X-1)/2, float64(t.Min.Y+t.Max.Y-1)/2)
}

// A summary describes the values of a plane in one tile.
type summary struct{ low, high, mean float64 }

func (s summary) contrast() float64 { return s.high - s.low }

func (p plane) summarise(t tile) summary {
	s := summary{low: math.Inf(1), high: math.Inf(-1)}
	for y := t.Min.Y; y < t.Max.Y; y++ {
		for _, v := range p.row(y)[t.Min.X:t.Max.X] {
			if v < s.low {
				s.low = v
			}
			if v > s.high {
				s.high = v
			}
			s.mean += v
		}
	}
	s.mean /= float64(t.Dx() * t.Dy())
	return s
}

// A ranking is a list of tiles in rising order of a score.
type ranking []ranked

type ranked struct {
	tile
	score float64
}

func rank(tiles []tile, score func(tile) float64) ranking {
	r := make(ranking, len(tiles))
	for i, t := range tiles {
		r[i].tile, r[i].score = t, score(t)
	}
	slices.SortStableFunc(r, func(a, b ranked) int { return cmp.Compare(a.score, b.score) })
	return r
}

// level returns a score that exactly the first n tiles are below.
func (r ranking) level(n int) float64 {
	switch {
	case n <= 0:
		return math.Inf(-1)
	case n >= len(r):
		return math.Inf(1)
	default:
		return (r[n-1].score + r[n].score) / 2
	}
}

func (r ranking) first(n int) []tile {
	tiles := make([]tile, n)
	for i := range tiles {
		tiles[i] = r[i].tile
	}
	return tiles
}

func mix(from, to, t float64) float64 { return from + (to-from)*t }

// clamp holds v from 0 to high, without the care that min and max take over NaN and -0.
func clamp(v, high float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > high:
		return high
	default:
		return v
	}
}

// smoothstep eases from 0 at t ≤ 0 to 1 at t ≥ 1.
func smoothstep(t float64) float64 {
	t = clamp(t, 1)
	return t * t * (3 - 2*t)
}
