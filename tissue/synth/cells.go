package synth

import (
	"math"
	"math/cmplx"
	"slices"

	"example.com/scopelab/tissue"
)

// The grey levels of healthy and of injured tissue. They span less than
// [tissue.EdgeContrast], so that only specks and creases make hard edges.
const (
	palest     = 212
	stroma     = 184
	epithelium = 158
	lesion     = 100
	nucleus    = 88
	debris     = 74
)

// paintStroma lays the pink ground: wavy collagen, with the thin nuclei of its cells.
func (p painter) paintStroma() {
	for i := range p.grey.values {
		p.grey.values[i] = stroma
	}
	p.grey.addNoise(p.rng, 37, 7)
	flow := newPlane(p.grey.size/4 + 1) // the direction of the fibres, at a quarter of the scale
	flow.addNoise(p.rng, 14, 2)
	for range len(p.grey.values) / 45 {
		at := p.anywhere()
		fibre := ellipse{at, cmplx.Rect(1, flow.at(at/4)), p.between(2.5, 5), 0.6}
		grey := p.between(stroma-26, stroma+24)
		if p.rng.IntN(5) == 0 {
			fibre.along, fibre.across, grey = p.between(2, 3), 0.9, p.between(nucleus, nucleus+30)
		}
		p.grey.paint(fibre, grey)
	}
}

// paintGlands packs the section with tubes cut across: a ring of cells round a pale lumen.
func (p painter) paintGlands(s section) {
	var glands []ellipse
	for range len(p.grey.values) / 45 {
		across := p.between(7.5, 11.5)
		gland := ellipse{p.anywhere(), p.heading(), across * p.between(1, 1.45), across}
		if s.distance.at(gland.centre) < s.edge-across/3 && !slices.ContainsFunc(glands, gland.crowds) {
			glands = append(glands, gland)
			p.paintGland(gland)
		}
	}
}

func (e ellipse) crowds(other ellipse) bool {
	gap, room := e.centre-other.centre, (e.along+e.across+other.along+other.across)/2+0.5
	return real(gap)*real(gap)+imag(gap)*imag(gap) < room*room
}

func (e ellipse) shrunk(by float64) ellipse {
	return ellipse{e.centre, e.heading, e.along - by, e.across - by}
}

func (p painter) paintGland(gland ellipse) {
	p.grey.paint(gland.shrunk(-1), stroma+16)
	p.grey.paint(gland, epithelium+p.between(-8, 8))
	p.grey.paint(gland.shrunk(6), palest)

	ring := gland.shrunk(2.3)
	cells := int(math.Pi * (ring.along + ring.across) / 4.3)
	for i := range cells {
		outward := cmplx.Rect(1, 2*math.Pi*(float64(i)+p.between(-0.15, 0.15))/float64(cells))
		at := ring.centre + ring.heading*complex(ring.along*real(outward), ring.across*imag(outward))
		shape := ellipse{at, ring.heading * outward, p.between(1.6, 2.2), p.between(1.1, 1.5)}
		p.grey.paint(shape, p.between(debris, nucleus+16))
	}
}

// paintLesions darkens patches that cover about n tiles, and returns a map
// that is lowest at their hearts.
func (p painter) paintLesions(s section, n int) plane {
	health := newPlane(p.grey.size)
	for i, distance := range s.distance.values {
		health.values[i] = 0.15 * distance // lesions favour the middle
	}
	health.addNoise(p.rng, 34, 22)
	health.addNoise(p.rng, 19, 12)
	health.addNoise(p.rng, 7, 4)
	level := rank(s.tiles, func(t tile) float64 { return health.at(t.centre()) }).level(n)

	// In a lesion the glands fade to ghosts, and broken nuclei litter it.
	for i, grey := range p.grey.values {
		ghost := lesion + 0.3*(grey-epithelium)
		p.grey.values[i] = mix(grey, ghost, smoothstep((level-health.values[i])/14+0.7))
	}
	for range len(p.grey.values) / 22 {
		if at := p.anywhere(); health.at(at) < level+p.between(0, 8) {
			grey := float64(debris)
			if p.rng.IntN(4) == 0 {
				grey = epithelium - 15
			}
			p.grey.paint(disc(at, p.between(0.7, 1.5)), grey)
		}
	}
	return health
}

// paintSpecks makes n tiles at the hearts of lesions hard-edged with a dying
// cell: a shrunken, dense nucleus in an empty space. Specks come in clumps that
// share one tile of the lowest magnification, or there they would pass for a fold.
func (p painter) paintSpecks(s section, health plane, n int) {
	const denseNucleus = 45
	clump := tissue.Options{Magnification: slices.Min(tissue.Magnifications())}.TileSide()
	hearts := rank(s.tiles, func(t tile) float64 {
		corner := t.Min.Div(clump).Mul(clump)
		return health.row(corner.Y)[corner.X]
	})
	for _, t := range hearts.first(n) {
		at, aside := t.centre()+p.heading()*1.3, p.heading()
		p.grey.paint(ellipse{at + aside, p.heading(), p.between(1.5, 2.2), 1.4}, palest-12)
		p.grey.paint(disc(at-aside, 1.3), denseNucleus)
	}
}

func (p painter) anywhere() complex128 {
	size := float64(p.grey.size)
	return complex(p.between(0, size), p.between(0, size))
}

func (p painter) heading() complex128 { return cmplx.Rect(1, p.between(0, 2*math.Pi)) }
