package viewer

import (
	"cmp"
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/tissue"
)

// describePicture says what a slide looks like. Like the drawing, it follows from the pixels alone.
func describePicture(picture tissue.Picture) []string {
	counts := picture.Counts
	if picture.Grey == nil || counts.Tissue == 0 {
		return []string{"No tile of the slide holds tissue, so there is nothing to measure."}
	}
	tiles := func(count int, are string, kind tissue.Tile, field string) string {
		if count == 0 {
			return fmt.Sprintf("No tile is %s, so %s is 0.", are, field)
		}
		share := float64(count) / float64(counts.Tissue)
		return fmt.Sprintf("%d of them are %s, %s, so %s is %.3f.", count, are, where(picture, kind), field, share)
	}
	return []string{
		fmt.Sprintf("The slide is %d by %d pixels, and %d of its tiles hold tissue.",
			picture.Width, picture.Height, counts.Tissue),
		tiles(counts.Damaged, "damaged", tissue.Damaged, "damage_fraction"),
		tiles(counts.HardEdged, "hard-edged", tissue.HardEdged, "hard_edge_rate"),
		darkest(picture),
	}
}

var regions = [3][3]string{
	{"top left", "top", "top right"},
	{"left", "middle", "right"},
	{"bottom left", "bottom", "bottom right"},
}

// where names the ninths of a slide that hold most of the tiles of a kind.
func where(picture tissue.Picture, kind tissue.Tile) string {
	size := picture.Grey.Rect.Size()
	var pixels [3][3]int
	total := 0
	for y := range size.Y {
		for x := range size.X {
			if picture.TileAt(x, y).Is(kind) {
				pixels[3*y/size.Y][3*x/size.X]++
				total++
			}
		}
	}
	var names []string
	for row := range pixels {
		for column, count := range pixels[row] {
			if count > total/8 { // An even spread would give each a ninth.
				names = append(names, regions[row][column])
			}
		}
	}
	if len(names) == 0 || len(names) > 4 {
		return "spread over the slide"
	}
	return "mostly at the " + wording.List(names, "and")
}

// darkest describes the pixels that the drawing gives solid ink: a band, if they lie along a line.
func darkest(picture tissue.Picture) string {
	const (
		leastShare     = 0.005
		leastAlignment = 0.8 // 0 for a disc, 1 for a line
	)
	size := picture.Grey.Rect.Size()
	var xs, ys []float64
	for y := range size.Y {
		for x := range size.X {
			if picture.Grey.GrayAt(x, y).Y < inkSolid {
				xs, ys = append(xs, float64(x)), append(ys, float64(y))
			}
		}
	}
	if float64(len(xs)) < max(leastShare*float64(size.X*size.Y), 2) {
		return "No part of it is nearly black."
	}
	across, down, both := stat.Variance(xs, nil), stat.Variance(ys, nil), stat.Covariance(xs, ys, nil)
	if math.Hypot(across-down, 2*both) < leastAlignment*(across+down) {
		return "It has nearly black patches, which form no one line."
	}
	// The angle of the long axis, in eighths of a turn.
	eighths := int(math.Round(math.Atan2(2*both, across-down) / 2 / (math.Pi / 4)))
	directions := map[int]string{0: "left to right", 1: "top left to bottom right", -1: "bottom left to top right"}
	return "One narrow, nearly black band with sharp edges runs across it, from " +
		cmp.Or(directions[eighths], "top to bottom") + "."
}
