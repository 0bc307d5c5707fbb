package viewer

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/muesli/termenv"

	"example.com/scopelab/tissue"
	"example.com/scopelab/tui/theme"
)

// Picture draws a slide in its stain's colours, as large as it fits, in the
// middle of exactly size.Height rows of size.Width cells. In plain mode it describes the slide.
func Picture(t *theme.Theme, picture tissue.Picture, size theme.Size) []string {
	if t.InWords {
		return describePicture(picture)
	}
	return newCanvas(t, 0).draw(picture, size)
}

// A dot is the part of a slide that falls in half a cell.
type dot struct {
	grey uint8
	// marked is set if most of it lies in tiles that the overlay picks out.
	marked bool
}

// A canvas turns dots into cells, two to each.
type canvas struct {
	profile termenv.Profile
	overlay tissue.Tile // the tiles to pick out, or 0
	colours map[dot]termenv.Color
}

func newCanvas(t *theme.Theme, overlay tissue.Tile) canvas {
	return canvas{profile: t.Renderer().ColorProfile(), overlay: overlay, colours: map[dot]termenv.Color{}}
}

func (c canvas) draw(picture tissue.Picture, size theme.Size) []string {
	var dots image.Point
	if picture.Grey != nil {
		dots = fitDots(picture.Grey.Rect.Size(), size)
	}
	left, top := (size.Width-dots.X)/2, (size.Height-dots.Y/2)/2
	rows := make([]string, max(size.Height, 0))
	for i := range rows {
		y := 2 * (i - top)
		if y < 0 || y >= dots.Y {
			rows[i] = strings.Repeat(" ", max(size.Width, 0))
			continue
		}
		cells := make([][2]dot, dots.X)
		for x := range cells {
			cells[x] = [2]dot{c.sample(picture, x, y, dots), c.sample(picture, x, y+1, dots)}
		}
		rows[i] = strings.Repeat(" ", left) + c.row(cells) + strings.Repeat(" ", size.Width-left-dots.X)
	}
	return rows
}

// fitDots returns how many dots across and down keep a picture's shape. A cell is two dots tall.
func fitDots(pixels image.Point, size theme.Size) image.Point {
	if size.Width < 1 || size.Height < 1 {
		return image.Point{}
	}
	across := max(min(size.Width, 2*size.Height*pixels.X/pixels.Y), 1)
	rows := min(max((across*pixels.Y/pixels.X+1)/2, 1), size.Height)
	return image.Pt(across, 2*rows)
}

// sample averages the pixels under one dot.
func (c canvas) sample(picture tissue.Picture, x, y int, dots image.Point) dot {
	pixels := picture.Grey.Rect.Size()
	left, top := x*pixels.X/dots.X, y*pixels.Y/dots.Y
	right, bottom := max((x+1)*pixels.X/dots.X, left+1), max((y+1)*pixels.Y/dots.Y, top+1)
	var sum, marked int
	for py := top; py < bottom; py++ {
		for px := left; px < right; px++ {
			sum += int(picture.Grey.GrayAt(px, py).Y)
			if picture.TileAt(px, py).Is(c.overlay) {
				marked++
			}
		}
	}
	area := (right - left) * (bottom - top)
	// A lone tile may straddle four dots, and must still show in one.
	return dot{grey: uint8(sum / area), marked: 5*marked >= 2*area}
}

// inkOnly is also true of sixteen colours, which make a blot of a slide.
func (c canvas) inkOnly() bool { return c.profile == termenv.Ascii || c.profile == termenv.ANSI }

// row draws cells, each an upper and a lower dot.
func (c canvas) row(cells [][2]dot) string {
	var row strings.Builder
	if c.inkOnly() {
		for _, cell := range cells {
			row.WriteString(c.shade(cell[0], cell[1]))
		}
		return row.String()
	}
	for i, cell := range cells {
		if i == 0 || cell != cells[i-1] {
			upper, lower := c.colour(cell[0]).Sequence(false), c.colour(cell[1]).Sequence(true)
			row.WriteString(termenv.CSI + upper + ";" + lower + "m")
		}
		row.WriteString("▀")
	}
	return row.String() + termenv.CSI + termenv.ResetSeq + "m"
}

// colour shows marked tiles at full strength over a washed-out slide, so that
// they stand out by lightness as well as by hue.
func (c canvas) colour(d dot) termenv.Color {
	if c.profile == termenv.ANSI256 {
		return c.paletteColour(d)
	}
	if known, ok := c.colours[d]; ok {
		return known
	}
	rgb := tissue.Stain(d.grey)
	switch {
	case d.marked && c.overlay == tissue.HardEdged:
		rgb = blend(rgb, color.RGBA{R: 0, G: 110, B: 120}, 85)
	case d.marked:
		rgb = blend(rgb, color.RGBA{R: 190, G: 60, B: 0}, 80)
	case c.overlay != 0:
		rgb = blend(rgb, tissue.Stain(245), 55)
	}
	c.colours[d] = termenv.RGBColor(fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B))
	return c.colours[d]
}

// paletteColour picks from the 256 colours by a table, since the nearest to a stain is often a muddy grey.
func (c canvas) paletteColour(d dot) termenv.ANSI256Color {
	// From black to white, in steps of 16 grey levels.
	stain := [...]termenv.ANSI256Color{17, 17, 17, 53, 54, 91, 97, 133, 169, 175, 211, 218, 218, 225, 255, 231}
	washed := [...]termenv.ANSI256Color{182, 182, 182, 182, 182, 182, 182, 182, 225, 225, 225, 225, 225, 225, 255, 231}
	switch {
	case d.marked && c.overlay == tissue.HardEdged:
		return 30
	case d.marked:
		return 166
	case c.overlay != 0:
		return washed[d.grey/16]
	default:
		return stain[d.grey/16]
	}
}

func blend(from, to color.RGBA, percent int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 255}
}

// The grey levels below which a dot gets more ink, where there is no colour.
const (
	inkSolid = 70
	inkHalf  = 125
	inkLight = 222
)

// shade draws a cell in ink alone.
// Only the very darkest gets solid ink, by the half cell, which is what makes a crease plain.
func (c canvas) shade(upper, lower dot) string {
	solid := func(d dot) bool { return d.marked || c.overlay == 0 && d.grey < inkSolid }
	switch grey := (int(upper.grey) + int(lower.grey)) / 2; {
	case solid(upper) && solid(lower):
		return "█"
	case solid(upper):
		return "▀"
	case solid(lower):
		return "▄"
	case grey < inkHalf && c.overlay == 0:
		return "▒"
	case grey < inkLight:
		return "░"
	default:
		return " "
	}
}

// swatch returns two cells of one dot, for a legend.
func (c canvas) swatch(d dot) string { return c.row([][2]dot{{d, d}, {d, d}}) }
