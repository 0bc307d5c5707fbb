package tissue

import "encoding/binary"

// This file sums up tiles eight pixels at a time, by treating a 64-bit word as
// eight lanes of one byte. It is where a large slide spends its time.
//
// Comparing lanes needs a spare bit in each, and the rules leave one. Tissue stays
// under BackgroundLevel, so it can span EdgeContrast only from below mid-grey to
// above it. It is thus enough to know how far the pixels reach from mid-grey in
// each direction, and that fits in seven bits.

const (
	wordPixels = 8
	midGrey    = 128

	topBits   = 0x8080_8080_8080_8080
	evenLanes = 0x00ff_00ff_00ff_00ff
	lowHalf   = 0x0000_0000_ffff_ffff
)

// These fail to compile if the rules change so as to take the spare bit away.
const (
	_ = uint(EdgeContrast - midGrey)
	_ = uint(midGrey + EdgeContrast - BackgroundLevel)
)

// raise lifts each seven-bit lane of reach to the low seven bits of the same
// lane of word, where that is higher and the word's top bit is set.
func raise(reach, word uint64) uint64 {
	gain := (word | topBits) - reach // a lane keeps its top bit unless it had to borrow
	higher := gain & word & topBits
	return reach + gain&(higher-higher>>7)
}

// greater returns the greater of each pair of seven-bit lanes.
func greater(a, b uint64) uint64 { return raise(a, b|topBits) }

// A quad sums up four adjacent columns of pixels.
type quad struct {
	reach uint64 // four lanes of how far above mid-grey, then four of how far below
	sums  uint64 // two 16-bit sums
}

// readQuads sums up the first eight columns of rows that start stride apart.
func readQuads(pixels []byte, stride, rows int) (left, right quad) {
	var above, below, sums uint64
	for at, end := 0, rows*stride; at < end; at += stride {
		word := binary.LittleEndian.Uint64(pixels[at : at+wordPixels : at+wordPixels])
		sums += word&evenLanes + word>>8&evenLanes
		above = raise(above, word)
		below = raise(below, ^word)
	}
	return quad{above&lowHalf | below<<32, sums & lowHalf}, quad{above>>32 | below&^lowHalf, sums >> 32}
}

func (q quad) merge(other quad) quad {
	return quad{greater(q.reach, other.reach), q.sums + other.sums}
}

// greys folds the four columns into one.
func (q quad) greys() greys {
	reach := greater(q.reach, q.reach>>16)
	reach = greater(reach, reach>>8)
	return greys{
		darkest:   midGrey - 1 - int(uint8(reach>>32)),
		brightest: midGrey + int(uint8(reach)),
		sum:       int(uint16(q.sums + q.sums>>16)),
	}
}

// sortTiles fills one row of tiles from the rows of pixels that it covers,
// which must be followed by a word of slack.
func sortTiles(tiles []Tile, pixels []byte, stride, side, damagedBelow int) {
	for i := 0; i < len(tiles); i++ {
		tile, right := readQuads(pixels[i*side:], stride, side)
		switch {
		case side == 2*wordPixels:
			third, fourth := readQuads(pixels[i*side+wordPixels:], stride, side)
			tile = tile.merge(right).merge(third.merge(fourth))
		case side == wordPixels:
			tile = tile.merge(right)
		case i+1 < len(tiles): // a word spans two tiles
			tiles[i] = tile.greys().tile(damagedBelow)
			tile, i = right, i+1
		}
		tiles[i] = tile.greys().tile(damagedBelow)
	}
}
