package tissue

import "encoding/binary"

// wordPixels is how many pixels are loaded at once.
const wordPixels = 8

// lanes is a 64-bit word used as four 16-bit numbers, so that one machine
// instruction works on four grey levels. The upper byte of each lane is
// headroom: sums grow into it and subtractions borrow from it, and so no lane
// disturbs its neighbour.
type lanes uint64

const (
	lowBytes  lanes = 0x00ff_00ff_00ff_00ff
	ninthBits lanes = 0x0100_0100_0100_0100
)

// excess returns max(a-b, 0) in each lane, for lanes of up to 255. So the
// greater of the two is b+excess(a, b), and the lesser is a-excess(a, b).
func excess(a, b lanes) lanes {
	difference := (a | ninthBits) - b
	notBorrowed := difference & ninthBits
	return difference & (notBorrowed - notBorrowed>>8)
}

// A strip sums up eight adjacent columns of pixels, two to a lane.
type strip struct {
	darkest, brightest, sum lanes
}

// readStrip sums up the first eight pixels of rows that start stride apart.
func readStrip(pixels []byte, stride, rows int) strip {
	darkest, brightest, sum := lowBytes, lanes(0), lanes(0)
	for at := 0; at < rows*stride; at += stride {
		word := lanes(binary.LittleEndian.Uint64(pixels[at : at+wordPixels]))
		even, odd := word&lowBytes, word>>8&lowBytes
		gap := excess(even, odd)
		darkest -= excess(darkest, even-gap)
		brightest += excess(odd+gap, brightest)
		sum += even + odd
	}
	return strip{darkest, brightest, sum}
}

// merge combines two strips lane by lane.
func (s strip) merge(t strip) strip {
	return strip{
		darkest:   s.darkest - excess(s.darkest, t.darkest),
		brightest: s.brightest + excess(t.brightest, s.brightest),
		sum:       s.sum + t.sum,
	}
}

// from drops the lanes before the nth.
func (s strip) from(n int) strip {
	return strip{s.darkest >> (16 * n), s.brightest >> (16 * n), s.sum >> (16 * n)}
}

// first returns the first lane.
func (s strip) first() greys {
	return greys{int(uint16(s.darkest)), int(uint16(s.brightest)), int(uint16(s.sum))}
}

// sortTiles fills one row of tiles from the rows of pixels that it covers,
// which must be followed by a word of slack.
func sortTiles(tiles []Tile, pixels []byte, stride, side, damagedBelow int) {
	for i := 0; i < len(tiles); i++ {
		s := readStrip(pixels[i*side:], stride, side)
		if side > wordPixels { // two strips make a tile
			s = s.merge(readStrip(pixels[i*side+wordPixels:], stride, side))
		}
		s = s.merge(s.from(1)) // the first lane now holds four columns, and the third the next four
		if side >= wordPixels {
			s = s.merge(s.from(2))
		}
		tiles[i] = s.first().tile(damagedBelow)
		if side < wordPixels && i+1 < len(tiles) { // the strip holds a second tile
			i++
			tiles[i] = s.from(2).first().tile(damagedBelow)
		}
	}
}
