package tissue

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
)

func TestMapShowsEachBlockAndTheTileAtItsMiddle(t *testing.T) {
	for _, tc := range []struct{ width, height, block int }{
		{1, 1, 1}, {100, 61, 1}, {512, 20, 1}, {513, 20, 2}, {1100, 999, 3}, {9, 30_001, 59},
	} {
		slide := patchwork(rand.New(rand.NewPCG(1, 0)), tc.width, tc.height)
		picture, err := Map(bytes.NewReader(slide.raw()), Defaults())
		if err != nil {
			t.Fatal(err)
		}
		want := image.Rect(0, 0, ceilDiv(tc.width, tc.block), ceilDiv(tc.height, tc.block))
		if picture.Grey.Rect != want {
			t.Fatalf("%+v: the picture is %v, want %v", tc, picture.Grey.Rect, want)
		}
		if want := slide.counts(Defaults()); picture.Counts != want {
			t.Errorf("%+v: counts are %+v, want %+v", tc, picture.Counts, want)
		}
		for i, grey := range picture.Grey.Pix {
			at := image.Pt(i%picture.Grey.Stride, i/picture.Grey.Stride)
			whole := image.Rect(0, 0, tc.width, tc.height)
			block := image.Rectangle{at.Mul(tc.block), at.Add(image.Pt(1, 1)).Mul(tc.block)}.Intersect(whole)
			middle := block.Min.Add(block.Max).Div(2)
			want := slide.tileAt(middle.X, middle.Y, Defaults())
			if picture.TileAt(at.X, at.Y) != want || grey != slide.mean(block) {
				t.Fatalf("%+v at %v: got grey %d and tile %03b, want %d and %03b",
					tc, at, grey, picture.TileAt(at.X, at.Y), slide.mean(block), want)
			}
		}
		if picture.TileAt(-1, 0) != Background || picture.TileAt(0, 512) != Background {
			t.Errorf("%+v: there is tissue outside the picture", tc)
		}
	}
}

func TestStainKeepsDarkDarkerThanLight(t *testing.T) {
	previous := 0
	for grey := range 256 {
		c := Stain(uint8(grey))
		brightness := int(c.R) + int(c.G) + int(c.B)
		if brightness < previous {
			t.Errorf("grey %d is stained darker than the one before it", grey)
		}
		previous = brightness
	}
}
