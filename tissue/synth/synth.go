// Package synth draws slides that look like stained tissue and measure as asked.
//
// A slide is painted freehand, layer by layer, with roughly the right amount of
// lesion and crease. Then the few tiles that fell on the wrong side of a rule are
// retouched, so that the measurement finds exactly the counts of the [Spec].
package synth

import (
	"cmp"
	"math"
	"math/rand/v2"

	"example.com/scopelab/tissue"
)

//go:generate go run ./gen ../../data/workspace

const defaultSize = 256

// A Spec says what a slide measures at [tissue.Defaults]. Shares are rounded to
// whole tiles, and anything out of range is brought to the nearest value in it.
type Spec struct {
	Seed   uint64  // the same Spec always gives the same slide
	Size   int     // the side of the slide in pixels, in whole tiles; 0 means 256, which is 1,024 tiles
	Tissue int     // the number of tissue tiles
	Damage float64 // the share of them that is damaged
	Fold   float64 // the share that a crease makes hard-edged
	Specks float64 // the share that scattered dense nuclei make hard-edged; the edge rate is Fold + Specks
}

// Draw paints the slide that spec describes.
func Draw(spec Spec) Slide {
	side := tissue.Defaults().TileSide()
	across := max(1, cmp.Or(spec.Size, defaultSize)/side)
	tiles := min(max(spec.Tissue, 0), across*across)
	share := func(s float64) int { return int(math.Round(min(max(s, 0), 1) * float64(tiles))) }
	damaged, creased := share(spec.Damage), share(spec.Fold)
	hardEdged := max(creased, share(spec.Fold+spec.Specks))

	p := painter{rng: rand.New(rand.NewPCG(spec.Seed, 0)), grey: newPlane(across * side)}
	section := p.cutSection(tiles)
	p.paintStroma()
	p.paintGlands(section)
	health := p.paintLesions(section, damaged-int(darkShareOfCrease*float64(creased)))
	p.paintSpecks(section, health, hardEdged-creased)
	p.paintCreases(section, creased)
	p.mount(section)
	p.retouch(section.tiles, damaged, hardEdged)
	return newSlide(p.grey)
}

// A painter holds the slide in the making and the source of every random choice.
type painter struct {
	rng  *rand.Rand
	grey plane
}

// between returns a random number from low to high.
func (p painter) between(low, high float64) float64 { return mix(low, high, p.rng.Float64()) }
