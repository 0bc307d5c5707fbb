package tissue

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
)

// A testSlide is a picture that tests can write as a file and count the slow, obvious way.
type testSlide struct {
	width, height int
	pixels        []byte
}

// patchwork returns noisy patches that do not line up with the tiles, so that every kind of tile occurs.
func patchwork(rng *rand.Rand, width, height int) testSlide {
	const patch = 6
	s := testSlide{width, height, make([]byte, width*height)}
	shades := make([]int, width/patch+1)
	for y := range height {
		if y%patch == 0 {
			for i := range shades {
				shades[i] = 10 + rng.IntN(218)
			}
		}
		for x := range width {
			s.pixels[y*width+x] = byte(shades[x/patch] + rng.IntN(12))
		}
	}
	return s
}

// tileRow returns a row of 8-pixel tiles, each of its first grey but for one pixel of its second.
func tileRow(tiles ...[2]byte) testSlide {
	s := testSlide{8 * len(tiles), 8, make([]byte, 64*len(tiles))}
	for i := range s.pixels {
		s.pixels[i] = tiles[i%s.width/8][0]
	}
	for i, tile := range tiles {
		s.pixels[i%8*s.width+8*i+i/8%8] = tile[1]
	}
	return s
}

func (s testSlide) raw() []byte {
	return append(fmt.Appendf(nil, "P5\n%d %d\n255\n", s.width, s.height), s.pixels...)
}

func (s testSlide) plain() []byte {
	file := fmt.Appendf(nil, "P2\n%d %d\n255\n", s.width, s.height)
	for _, grey := range s.pixels {
		file = fmt.Appendln(file, grey)
	}
	return file
}

// tileAt judges the tile that holds a pixel, straight from the rules.
func (s testSlide) tileAt(x, y int, o Options) Tile {
	side := o.TileSide()
	left, top := x-x%side, y-y%side
	if left+side > s.width || top+side > s.height {
		return Background
	}
	var pixels []byte
	for row := top; row < top+side; row++ {
		pixels = append(pixels, s.pixels[row*s.width+left:][:side]...)
	}
	if slices.Max(pixels) >= 230 {
		return Background
	}
	tile := Tissue
	if float64(sum(pixels))/float64(len(pixels)) < o.DamageThreshold*255 {
		tile |= Damaged
	}
	if slices.Max(pixels)-slices.Min(pixels) > 140 {
		tile |= HardEdged
	}
	return tile
}

func (s testSlide) counts(o Options) Counts {
	tally := map[Tile]int{}
	for y := 0; y < s.height; y += o.TileSide() {
		for x := 0; x < s.width; x += o.TileSide() {
			for _, flag := range []Tile{Tissue, Damaged, HardEdged} {
				tally[s.tileAt(x, y, o)&flag]++
			}
		}
	}
	return Counts{Tissue: tally[Tissue], Damaged: tally[Damaged], HardEdged: tally[HardEdged]}
}

func (s testSlide) mean(block image.Rectangle) uint8 {
	total := 0.0
	for y := block.Min.Y; y < block.Max.Y; y++ {
		total += float64(sum(s.pixels[y*s.width:][block.Min.X:block.Max.X]))
	}
	return uint8(math.Round(total / float64(block.Dx()*block.Dy())))
}
