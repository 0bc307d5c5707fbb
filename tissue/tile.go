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
	var c Counts
	for _, t := range tiles {
		c.Tissue += oneIf(t.Is(Tissue))
		c.Damaged += oneIf(t.Is(Damaged))
		c.HardEdged += oneIf(t.Is(HardEdged))
	}
	return c
}

func (c *Counts) add(more Counts) {
	c.Tissue += more.Tissue
	c.Damaged += more.Damaged
	c.HardEdged += more.HardEdged
}

// greys sums up the pixels of a tile. Its extremes may be stretched to take in mid-grey.
type greys struct {
	darkest, brightest, sum int
}

// tile applies the tile rules. A tile is damaged if its sum is below damagedBelow.
func (g greys) tile(damagedBelow int) Tile {
	flags := int(Tissue) |
		int(Damaged)*oneIf(g.sum < damagedBelow) |
		int(HardEdged)*oneIf(g.brightest-g.darkest > EdgeContrast)
	return Tile(flags * oneIf(g.brightest < BackgroundLevel))
}

// oneIf compiles to no branch. Neighbouring tiles differ at random, so a
// branch on them would be mispredicted about as often as not.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
