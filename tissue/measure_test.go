package tissue

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestTileRulesAtTheirLimits(t *testing.T) {
	for name, tc := range map[string]struct {
		ground, odd byte
		want        Tile
	}{
		"a pixel of 229":       {200, 229, Tissue},
		"a pixel of 230":       {200, 230, Background},
		"dark, with glass":     {10, 255, Background},
		"mean exactly 114.75":  {115, 99, Tissue},
		"mean just below":      {115, 98, Tissue | Damaged},
		"contrast of 140":      {229, 89, Tissue},
		"contrast of 141":      {229, 88, Tissue | HardEdged},
		"dark contrast of 140": {0, 140, Tissue | Damaged},
		"dark contrast of 141": {0, 141, Tissue | Damaged | HardEdged},
	} {
		t.Run(name, func(t *testing.T) {
			// 64 tiles put the odd pixel in each possible place.
			slide := tileRow(slices.Repeat([][2]byte{{tc.ground, tc.odd}}, 64)...)
			picture, err := Map(bytes.NewReader(slide.raw()), Defaults())
			if err != nil {
				t.Fatal(err)
			}
			for i := range 64 {
				if got := picture.TileAt(8*i, 0); got != tc.want {
					t.Fatalf("tile %d is %03b, want %03b", i, got, tc.want)
				}
			}
		})
	}
}

func TestEveryPairOfGreysIsSortedTheObviousWay(t *testing.T) {
	for ground := range 256 {
		pairs := make([][2]byte, 256)
		for odd := range pairs {
			pairs[odd] = [2]byte{byte(ground), byte(odd)}
		}
		slide := tileRow(pairs...)
		got, _, _ := countTiles(bytes.NewReader(slide.raw()), Defaults())
		if want := slide.counts(Defaults()); got != want {
			t.Errorf("on a ground of %d: got %+v, want %+v", ground, got, want)
		}
	}
}

func TestCountsMatchTheObviousWay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	// The first sizes span several bands, so that workers share them.
	sizes := [][2]int{{1003, 1001}, {20_001, 37}, {17, 40_003}}
	for range 60 {
		sizes = append(sizes, [2]int{32 + rng.IntN(100), 32 + rng.IntN(100)})
	}
	for _, size := range sizes {
		slide := patchwork(rng, size[0], size[1])
		for _, magnification := range Magnifications() {
			o := Options{magnification, rng.Float64()}
			got, edges, _ := countTiles(bytes.NewReader(slide.raw()), o)
			if want := slide.counts(o); got != want {
				t.Errorf("%v at %+v: got %+v, want %+v", size, o, got, want)
			}
			if want := slide.counts(Options{20, o.DamageThreshold}); edges != want {
				t.Errorf("%v at %+v: edges are judged on %+v, want %+v", size, o, edges, want)
			}
		}
	}
}

func FuzzCountsMatchTheObviousWay(f *testing.F) {
	f.Add(patchwork(rand.New(rand.NewPCG(1, 0)), 20, 17).pixels, uint8(19), uint8(115))
	f.Fuzz(func(t *testing.T, pixels []byte, lastColumn, threshold uint8) {
		width := int(lastColumn) + 1
		slide := testSlide{width, len(pixels) / width, pixels[:len(pixels)/width*width]}
		for _, magnification := range Magnifications() {
			o := Options{magnification, float64(threshold) / 255}
			got, _, err := countTiles(bytes.NewReader(slide.raw()), o)
			if want := slide.counts(o); got != want || (err != nil) != (want.Tissue == 0) {
				t.Errorf("%+v: got %+v and %v, want %+v", o, got, err, want)
			}
		}
	})
}

func TestConfidence(t *testing.T) {
	for name, tc := range map[string]struct {
		counts               Counts
		edgeRate, confidence float64
		low, usable          bool
		notes                string
	}{
		"40 tiles":                {Counts{Tissue: 40}, 0, 0.95, false, true, NotesOK},
		"39 tiles":                {Counts{Tissue: 39}, 0, 0.45, true, false, NotesSparse},
		"edge rate at the limit":  {Counts{Tissue: 100, HardEdged: 8}, 0.08, 0.95, false, true, NotesOK},
		"above it until rounded":  {Counts{Tissue: 10000, HardEdged: 801}, 0.08, 0.55, true, true, NotesFold},
		"sparse and folded":       {Counts{Tissue: 10, HardEdged: 5}, 0.5, 0.05, true, false, NotesSparse},
		"an exact tie, to even":   {Counts{Tissue: 80, HardEdged: 5}, 0.062, 0.95, false, true, NotesOK},
		"a near tie, by its bits": {Counts{Tissue: 2000, HardEdged: 9}, 0.004, 0.95, false, true, NotesOK},
	} {
		t.Run(name, func(t *testing.T) {
			m := tc.counts.measurement(tc.counts, "slide", Defaults())
			if m.HardEdgeRate != tc.edgeRate || m.Confidence != tc.confidence ||
				m.LowConfidence != tc.low || m.Usable != tc.usable || m.Notes != tc.notes {
				t.Errorf("got %+v, want %+v", m, tc)
			}
		})
	}
}

func TestMeasureRefuses(t *testing.T) {
	good := tileRow([2]byte{150, 150}).raw()
	for want, tc := range map[string]struct {
		file    []byte
		options Options
	}{
		"10, 20 or 40, not 25":               {good, Options{25, 0.45}},
		"if you meant 45%, use 0.45":         {good, Options{20, 45}},
		"if you meant 1.1%, use 0.011":       {good, Options{20, 1.1}},
		"from 0 to 1, not -0.1":              {good, Options{20, -0.1}},
		"from 0 to 1, not NaN":               {good, Options{20, math.NaN()}},
		"a.pgm: no tissue found: every tile": {tileRow([2]byte{150, 240}).raw(), Defaults()},
		"holds no whole tile of 16 x 16":     {good, Options{10, 0.45}},
		"a.pgm: the file is truncated":       {good[:30], Defaults()},
	} {
		_, err := Measure(bytes.NewReader(tc.file), "a.pgm", tc.options)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAFailedReadIsNeverAPartialResult(t *testing.T) {
	file := patchwork(rand.New(rand.NewPCG(1, 0)), 1024, 1024).raw()
	unplugged := errors.New("unplugged")
	r := io.MultiReader(bytes.NewReader(file[:len(file)*3/4]), iotest.ErrReader(unplugged))
	if m, err := Measure(r, "slide", Defaults()); !errors.Is(err, unplugged) {
		t.Errorf("got %+v and %v, want the read's error", m, err)
	}
}
