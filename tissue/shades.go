package tissue

import (
	"encoding/binary"
	"sync"
)

// This file sorts tiles, and is where a large slide spends its time. Most tiles
// are even, which can be seen eight pixels at a time. For the others, finding the
// darkest and brightest pixels takes two comparisons a pixel; noting which of 64
// shades are there takes one look-up, and settles all but a few.

const (
	shadeGreys = 4 // grey levels in a shade

	// shadeOffset makes a shade begin at BackgroundLevel.
	shadeOffset     = (shadeGreys - BackgroundLevel%shadeGreys) % shadeGreys
	backgroundShade = (BackgroundLevel + shadeOffset) / shadeGreys

	// Shades further apart than this make a hard edge, and closer ones do not.
	// At just this distance it depends on the pixels.
	edgeShades = EdgeContrast / shadeGreys
	_          = uint(-(EdgeContrast % shadeGreys)) // fails to compile unless that is a whole number
)

// Masks for the eight pixels of a word.
const (
	everyByte   = 0x0101_0101_0101_0101
	evenBytes   = 0x00ff_00ff_00ff_00ff
	addQuarters = 0x0001_0001_0001_0001
)

// A palette has, for each grey level, the bit of its shade.
type palette [256]uint64

var shadeBits = sync.OnceValue(func() *palette {
	var bits palette
	for grey := range bits {
		bits[grey] = 1 << min((grey+shadeOffset)/shadeGreys, backgroundShade)
	}
	return &bits
})

func (p *palette) ofFour(greys []byte) uint64 {
	return p[greys[0]] | p[greys[1]] | p[greys[2]] | p[greys[3]]
}

// A patch sums up some pixels.
type patch struct {
	shades uint64 // a bit for each that is present
	sum    int
}

func (p patch) merge(other patch) patch { return patch{p.shades | other.shades, p.sum + other.sum} }

// spans reports whether the darkest and brightest shades are at least so far apart.
func (p patch) spans(shades int) bool { return p.shades>>shades >= p.shades&-p.shades }

// fourColumns sums up the first four pixels of rows that start stride apart.
func (p *palette) fourColumns(pixels []byte, stride, rows int) (found patch) {
	for at, end := 0, rows*stride; at < end; at += stride {
		row := pixels[at : at+4 : at+4]
		found = found.merge(patch{p.ofFour(row), int(row[0]) + int(row[1]) + int(row[2]) + int(row[3])})
	}
	return found
}

// eightColumns is fourColumns for a whole word, whose pixels can be added all at once.
func (p *palette) eightColumns(pixels []byte, stride, rows int) patch {
	var shades, sums uint64 // a sum for each pair of columns, in 16 bits
	for at, end := 0, rows*stride; at < end; at += stride {
		word := binary.LittleEndian.Uint64(pixels[at : at+8 : at+8])
		sums += word&evenBytes + word>>8&evenBytes
		row := (*[8]byte)(pixels[at : at+8 : at+8])
		shades |= p.ofFour(row[:4]) | p.ofFour(row[4:])
	}
	return patch{shades, int(sums * addQuarters >> 48)}
}

// evenTile sorts an 8-pixel tile that is glass on average, or whose pixels
// all lie within 128 greys that are darker than glass. Any other is not settled.
func evenTile(pixels []byte, stride, damagedBelow int) (tile Tile, settled bool) {
	row := func(y int) uint64 { return binary.LittleEndian.Uint64(pixels[y*stride:]) }
	pairs := func(word uint64) uint64 { return word&evenBytes + word>>8&evenBytes }
	a, b, c, d, e, f, g, h := row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)
	quarters := pairs(a) + pairs(b) + pairs(c) + pairs(d) + pairs(e) + pairs(f) + pairs(g) + pairs(h)
	sum := int(quarters * addQuarters >> 48)
	if sum >= 64*BackgroundLevel {
		return Background, true
	}
	// Less the floor, a pixel that lies outside those greys has its top bit set.
	floor := uint64(min(max(sum>>6-64, 0), BackgroundLevel-128)) * everyByte
	spill := (a - floor) | (b - floor) | (c - floor) | (d - floor) |
		(e - floor) | (f - floor) | (g - floor) | (h - floor)
	return Tissue | Damaged*Tile(oneIf(sum < damagedBelow)), spill&(0x80*everyByte) == 0
}

// sortTiles fills one row of tiles from the rows of pixels that it covers.
// A tile is damaged if its sum is below damagedBelow.
func sortTiles(tiles []Tile, pixels []byte, stride, side, damagedBelow int) {
	bits, uneven, mostlyEven := shadeBits(), 0, side == 8
	for i := range tiles {
		var tile patch
		corner := pixels[i*side:]
		if mostlyEven {
			if even, settled := evenTile(corner, stride, damagedBelow); settled {
				tiles[i] = even
				continue
			}
			uneven++
			mostlyEven = uneven < 16+i/4 // In a busy row, trying it first would only cost time.
		}
		switch side {
		case 4:
			tile = bits.fourColumns(corner, stride, side)
		case 8:
			tile = bits.eightColumns(corner, stride, side)
		default:
			tile = bits.eightColumns(corner, stride, side).merge(bits.eightColumns(corner[8:], stride, side))
		}
		hardEdged := oneIf(tile.spans(edgeShades + 1))
		if oneIf(tile.spans(edgeShades)) != hardEdged {
			hardEdged = oneIf(contrast(corner, stride, side) > EdgeContrast)
		}
		flags := int(Tissue) | int(Damaged)*oneIf(tile.sum < damagedBelow) | int(HardEdged)*hardEdged
		tiles[i] = Tile(flags * oneIf(tile.shades < 1<<backgroundShade))
	}
}

// contrast returns how far a tile's brightest pixel is from its darkest.
func contrast(pixels []byte, stride, side int) int {
	darkest, brightest := 255, 0
	for row := range side {
		for _, grey := range pixels[row*stride:][:side] {
			darkest, brightest = min(darkest, int(grey)), max(brightest, int(grey))
		}
	}
	return brightest - darkest
}
