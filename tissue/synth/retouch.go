package synth

import "example.com/scopelab/tissue"

// margin keeps a tile on its side of a rule when its pixels are rounded.
const margin = 1.1

// retouch makes exactly so many tiles damaged and hard-edged. It picks those
// that are nearest to being so already, which keeps every change small.
func (p painter) retouch(tiles []tile, damaged, hardEdged int) {
	wanted := make(map[tile]tissue.Tile, len(tiles))
	for _, t := range rank(tiles, func(t tile) float64 { return p.grey.summarise(t).mean }).first(damaged) {
		wanted[t] |= tissue.Damaged
	}
	for _, t := range rank(tiles, func(t tile) float64 { return -p.grey.summarise(t).contrast() }).first(hardEdged) {
		wanted[t] |= tissue.HardEdged
	}
	for _, t := range tiles {
		for p.nudge(t, wanted[t]) {
		}
	}
}

// nudge moves a tile's brightness and contrast towards what is wanted, and
// reports whether it had to.
func (p painter) nudge(t tile, wanted tissue.Tile) bool {
	s := p.grey.summarise(t)
	brighten := shortfall(s.mean, tissue.Defaults().DamageThreshold*255, !wanted.Is(tissue.Damaged))
	widen := shortfall(s.contrast(), tissue.EdgeContrast, wanted.Is(tissue.HardEdged))
	if brighten == 0 && widen == 0 {
		return false
	}
	gain := 1 + widen/max(s.contrast(), 1)
	for y := t.Min.Y; y < t.Max.Y; y++ {
		row := p.grey.row(y)[t.Min.X:t.Max.X]
		for x, v := range row {
			grain := p.between(-0.5, 0.5) // parts pixels that clamping made equal, which no gain could
			row[x] = clamp(s.mean+brighten+(v-s.mean)*gain+grain, palestTissue)
		}
	}
	return true
}

// shortfall returns what to add to a value so that it lies clearly above a
// limit, or clearly below it. It overshoots, since clamping takes some back.
func shortfall(value, limit float64, above bool) float64 {
	switch {
	case above && value < limit+margin:
		return limit + 2*margin - value
	case !above && value > limit-margin:
		return limit - 2*margin - value
	default:
		return 0
	}
}
