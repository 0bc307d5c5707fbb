package tissue

// The grey levels that sort tiles, on a scale of 0 (black) to 255.
const (
	BackgroundLevel = 230 // a tile with a pixel this bright is background
	EdgeContrast    = 140 // a tile whose pixels span more than this is hard-edged
)

// A Tile is what the measurement found in one square of a slide, as a set of flags.
type Tile uint8

// Only tissue can be damaged or hard-edged, and it can be both.
const (
	Background Tile = 0
	Tissue     Tile = 1 << (iota - 1)
	Damaged
	HardEdged
)

// Is reports whether the tile has a flag.
func (t Tile) Is(flag Tile) bool { return t&flag != 0 }

// Counts say how many tiles have each flag.
type Counts struct {
	Tissue, Damaged, HardEdged int
}

func count(tiles []Tile) Counts {
	var alike [HardEdged << 1]int
	for _, t := range tiles {
		alike[t]++
	}
	var c Counts
	for flags, n := range alike {
		c.Tissue += n * oneIf(Tile(flags).Is(Tissue))
		c.Damaged += n * oneIf(Tile(flags).Is(Damaged))
		c.HardEdged += n * oneIf(Tile(flags).Is(HardEdged))
	}
	return c
}

func (c *Counts) add(more Counts) {
	c.Tissue += more.Tissue
	c.Damaged += more.Damaged
	c.HardEdged += more.HardEdged
}

// oneIf compiles to no branch. Neighbouring tiles differ at random, so a
// branch on them would be mispredicted about as often as not.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
