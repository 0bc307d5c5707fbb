package synth

import (
	"image"
	"math"

	"example.com/scopelab/tissue"
)

// Grey levels either side of the background rule, with room for rounding.
const (
	palestTissue = tissue.BackgroundLevel - 2
	dullestGlass = tissue.BackgroundLevel + 1
	glass        = 245
)

// A section is the piece of tissue that lies on the glass.
type section struct {
	centre complex128
	radius float64 // of a disc of the same area
	tiles  []tile  // those wholly inside it

	distance plane   // from the centre, in pixels, and bent so as to give a ragged outline
	edge     float64 // the distance at which the tissue ends
}

// cutSection finds an outline that holds exactly n whole tiles.
func (p painter) cutSection(n int) section {
	size, side := p.grey.size, tissue.Defaults().TileSide()
	middle := float64(size) / 2
	s := section{
		centre:   complex(middle, middle),
		radius:   math.Sqrt(float64(n*side*side)/math.Pi) + float64(side)/2,
		distance: newPlane(size),
	}
	stretch := p.between(0.9, 1.1)
	for y := range size {
		for x := range size {
			dx, dy := (float64(x)-middle)*stretch, (float64(y)-middle)/stretch
			s.distance.row(y)[x] = math.Sqrt(dx*dx + dy*dy)
		}
	}
	s.distance.addNoise(p.rng, int(0.6*s.radius)+side, 0.15*s.radius)
	s.distance.addNoise(p.rng, 13, 2.5)

	var all []tile
	for y := 0; y < size; y += side {
		for x := 0; x < size; x += side {
			all = append(all, tile{image.Rect(x, y, x+side, y+side)})
		}
	}
	nearest := rank(all, func(t tile) float64 { return s.distance.summarise(t).high })
	s.tiles, s.edge = nearest.first(n), nearest.level(n)
	return s
}

// mount wipes everything outside the section back to bare glass, and softens its edge.
func (p painter) mount(s section) {
	for i, distance := range s.distance.values {
		grey := &p.grey.values[i]
		if depth := s.edge - distance; depth > 0 {
			*grey = mix(palest, *grey, clamp(depth, 1))
		} else {
			*grey = mix(dullestGlass, glass, clamp(-depth/1.5, 1))
		}
	}
}
