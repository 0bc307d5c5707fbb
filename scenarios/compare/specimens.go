package compare

import (
	"bytes"
	"fmt"
	"math"
	"sync"

	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/synth"
)

// The three axes of a sweep. Each has values on both sides of the tool's own
// limits, and as close to them as whole tiles allow, since that is where a rule
// with a threshold of its own goes wrong. There is one damage for each label.
var (
	tileCounts = [...]int{250, tissue.MinTiles, tissue.MinTiles - 1}
	damages    = [...]float64{0.05, 0.25, 0.60}
	edgeRates  = [...]float64{0, 0.02, 0.04, 0.06, tissue.MaxEdgeRate, 0.084, 0.10, 0.12, 0.16, 0.30}
)

// A place is a slide's position on the three axes.
type place struct {
	tiles            int
	damage, edgeRate float64
}

// tellingPlaces are all that a live model is given: a clean slide that looks bad,
// one with barely enough tissue, the faintest fold, a plain one, and too little tissue.
var tellingPlaces = [...]place{
	{tileCounts[0], damages[2], 0.06},
	{tileCounts[1], damages[0], 0},
	{tileCounts[0], damages[0], 0.084},
	{tileCounts[0], damages[1], 0.16},
	{tileCounts[2], damages[1], 0},
}

// A specimen is a slide of the sweep, with what the tool finds in its pixels.
type specimen struct {
	place
	// path says nothing of what the slide holds, so that a rule cannot go by its name.
	path        string
	pgm         []byte
	measurement tissue.Measurement
}

// specimens are drawn once, and shared by every sweep of the process.
var specimens = sync.OnceValues(func() ([]specimen, error) {
	var all []specimen
	for _, tiles := range tileCounts {
		for _, damage := range damages {
			for _, edgeRate := range edgeRates {
				s, err := draw(place{tiles, damage, edgeRate}, len(all)+1)
				if err != nil {
					return nil, err
				}
				all = append(all, s)
			}
		}
	}
	return all, nil
})

func draw(p place, number int) (s specimen, err error) {
	const fill = 0.55 // of the slide that the tissue covers
	tiles := float64(p.tiles)
	spec := synth.Spec{
		Seed: uint64(number), Tissue: p.tiles, Damage: p.damage,
		Size: int(math.Ceil(math.Sqrt(tiles/fill))) * tissue.Defaults().TileSide(),
	}
	// Whole tiles must not carry a rate across the limit, so it is rounded away from there.
	const slack = 1e-9 // 0.084 × 250 is a hair over 21
	if p.edgeRate > tissue.MaxEdgeRate {
		spec.Fold = math.Ceil(p.edgeRate*tiles-slack) / tiles
	} else {
		spec.Specks = math.Floor(p.edgeRate*tiles+slack) / tiles
	}
	s = specimen{place: p, path: fmt.Sprintf("%s/drawn_%02d.pgm", slideDir, number), pgm: synth.Draw(spec).PGM()}
	s.measurement, err = tissue.Measure(bytes.NewReader(s.pgm), s.path, tissue.Defaults())
	return s, err
}
