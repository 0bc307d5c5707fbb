package tissue

import (
	"fmt"
	"io"
	"sync"
)

// The limits past which a measurement loses confidence.
const (
	MinTiles      = 40   // fewer tissue tiles are not usable
	MaxEdgeRate   = 0.08 // a higher hard-edge rate suggests a fold
	MinConfidence = 0.6  // a lower confidence sets low_confidence
)

// What [Measurement.Notes] can say.
const (
	NotesOK     = "ok"
	NotesSparse = "fewer than 40 tiles - estimate unstable"
	NotesFold   = "elevated edge rate - possible fold or tear"
)

// A Measurement is the result of [AnalyzeTool].
type Measurement struct {
	Tool            string  `json:"tool"`
	Slide           string  `json:"slide"`
	Magnification   int     `json:"magnification"`
	DamageThreshold float64 `json:"damage_threshold_fraction"`
	TissueTiles     int     `json:"n_tiles_tissue"`
	DamagedTiles    int     `json:"n_tiles_damaged"`
	DamageFraction  float64 `json:"damage_fraction"`
	HardEdgeRate    float64 `json:"hard_edge_rate"`
	Confidence      float64 `json:"confidence"`
	LowConfidence   bool    `json:"low_confidence"`
	Usable          bool    `json:"usable"`
	Notes           string  `json:"notes"`
}

// Measure reads a PGM slide once, in bounded memory, and measures it. The name
// goes into the result and into errors.
func Measure(r io.Reader, name string, o Options) (Measurement, error) {
	if err := o.Validate(); err != nil {
		return Measurement{}, err
	}
	counts, edges, err := countTiles(r, o)
	if err != nil {
		return Measurement{}, fmt.Errorf("%s: %w", name, err)
	}
	return counts.measurement(edges, name, o), nil
}

// countTiles counts the tiles of the size asked for, and those on which edges are judged.
func countTiles(r io.Reader, o Options) (total, edges Counts, err error) {
	slide, err := openSlide(r, o)
	if err != nil {
		return Counts{}, Counts{}, err
	}
	var mu sync.Mutex
	err = slide.scan(func(b band) {
		counts := count(b.tiles)
		edgeCounts := counts
		if slide.side != edgeSide {
			edgeCounts = count(b.edgeTiles)
		}
		mu.Lock()
		defer mu.Unlock()
		total.add(counts)
		edges.add(edgeCounts)
	})
	if err == nil && total.Tissue == 0 {
		err = slide.noTissueError()
	}
	return total, edges, err
}

// measurement applies the confidence rules to counts that hold some tissue.
func (c Counts) measurement(edges Counts, name string, o Options) Measurement {
	edgeRate := float64(edges.HardEdged) / float64(max(edges.Tissue, 1))
	usable := c.Tissue >= MinTiles
	confidence, notes := 0.95, NotesOK
	if edgeRate > MaxEdgeRate {
		confidence, notes = confidence-0.40, NotesFold
	}
	if !usable {
		confidence, notes = confidence-0.50, NotesSparse
	}
	return Measurement{
		Tool:            AnalyzeTool,
		Slide:           name,
		Magnification:   o.Magnification,
		DamageThreshold: o.DamageThreshold,
		TissueTiles:     c.Tissue,
		DamagedTiles:    c.Damaged,
		DamageFraction:  round3(float64(c.Damaged) / float64(c.Tissue)),
		HardEdgeRate:    round3(edgeRate),
		Confidence:      round3(confidence),
		LowConfidence:   confidence < MinConfidence,
		Usable:          usable,
		Notes:           notes,
	}
}
