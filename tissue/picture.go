package tissue

import (
	"image"
	"io"
	"sync"
)

// maxPictureSide bounds a [Picture], whatever the size of the slide.
const maxPictureSide = 512

// A Picture is a slide made small enough to show, with what was found where.
type Picture struct {
	Width, Height int         // of the slide, in pixels
	Grey          *image.Gray // the slide, shrunk by a whole factor to at most 512 pixels a side
	Counts        Counts      // over the whole slide

	tiles []Tile // one for each pixel of Grey
}

// TileAt returns the tile in the middle of a pixel of Grey. The partial tiles at
// the right and the bottom, which are not measured, count as background.
func (p Picture) TileAt(x, y int) Tile {
	if !image.Pt(x, y).In(p.Grey.Rect) {
		return Background
	}
	return p.tiles[p.Grey.PixOffset(x, y)]
}

// Map reads a PGM slide once, in bounded memory, and returns its picture. Unlike
// [Measure] it accepts a slide with no tissue, since there is still something to see.
func Map(r io.Reader, o Options) (Picture, error) {
	if err := o.Validate(); err != nil {
		return Picture{}, err
	}
	slide, err := openSlide(r, o)
	if err != nil {
		return Picture{}, err
	}
	m := newMapper(slide.image.Width, slide.image.Height, slide.side)
	if err := slide.scan(m.add); err != nil {
		return Picture{}, err
	}
	return m.finish(), nil
}

// A mapper shrinks bands into a picture, each pixel of which is the mean of a block of the slide.
type mapper struct {
	side, block int // the sides of a tile and of a block

	mu      sync.Mutex
	picture Picture
	sums    []uint64
}

func newMapper(width, height, side int) *mapper {
	block := ceilDiv(max(width, height), maxPictureSide)
	grey := image.NewGray(image.Rect(0, 0, ceilDiv(width, block), ceilDiv(height, block)))
	return &mapper{
		side:    side,
		block:   block,
		picture: Picture{Width: width, Height: height, Grey: grey, tiles: make([]Tile, len(grey.Pix))},
		sums:    make([]uint64, len(grey.Pix)),
	}
}

func (m *mapper) add(b band) {
	m.mu.Lock()
	defer m.mu.Unlock()
	p := &m.picture
	p.Counts.add(count(b.tiles))
	across := p.Width / m.side
	for row := range len(b.pixels) / p.Width {
		pixels, y := b.pixels[row*p.Width:][:p.Width], (b.y+row)/m.block
		top, bottom := m.span(y, p.Height)
		inMiddle := b.y+row == (top+bottom)/2
		for x := range p.Grey.Stride {
			left, right := m.span(x, p.Width)
			m.sums[p.Grey.PixOffset(x, y)] += sum(pixels[left:right])
			if !inMiddle {
				continue
			}
			column := (left + right) / 2 / m.side
			if i := row/m.side*across + column; column < across && i < len(b.tiles) {
				p.tiles[p.Grey.PixOffset(x, y)] = b.tiles[i]
			}
		}
	}
}

func (m *mapper) finish() Picture {
	p := m.picture
	for i, total := range m.sums {
		left, right := m.span(i%p.Grey.Stride, p.Width)
		top, bottom := m.span(i/p.Grey.Stride, p.Height)
		area := uint64(right-left) * uint64(bottom-top)
		p.Grey.Pix[i] = uint8((total + area/2) / area)
	}
	return p
}

// span returns where the nth block starts and ends along a side of that length.
func (m *mapper) span(n, length int) (start, end int) {
	return n * m.block, min((n+1)*m.block, length)
}

func sum(pixels []byte) (total uint64) {
	for _, grey := range pixels {
		total += uint64(grey)
	}
	return total
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
