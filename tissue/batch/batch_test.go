package batch

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/tissue"
)

func grey(side int) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, "P5 %d %d 255\n%s", side, side, strings.Repeat("x", side*side))}
}

func TestFind(t *testing.T) {
	first := fstest.MapFS{
		"in/a.pgm": {}, "in/B.PGM": {}, "in/._a.pgm": {}, "in/notes.txt": {},
		"[1].pgm": {}, "1.pgm": {}, "bare/x.png": {},
	}
	second := fstest.MapFS{"in/c.pgm": {}}
	for arg, want := range map[string]string{
		"./in/a.pgm":   "in/a.pgm",
		"in/":          "in/B.PGM in/a.pgm",
		"in/a*":        "in/a.pgm",
		"in/notes.txt": "in/notes.txt",
		"in/c.pgm":     "in/c.pgm",
		"[1].pgm":      "[1].pgm",
		"bare":         "the folder bare holds no .pgm file",
		"in/[.pgm":     "in/[.pgm does not exist",
	} {
		slides, err := Find(arg, first, second)
		var got []string
		for _, slide := range slides {
			got = append(got, slide.Name)
		}
		if err != nil {
			cause, _, _ := strings.Cut(err.Error(), ";")
			got = append(got, cause)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", arg, got, want)
		}
	}
}

func TestAnalyzeGoesOnAfterABadSlideAndReportsProgress(t *testing.T) {
	slides, _ := Find(".", fstest.MapFS{"a.pgm": grey(2000), "b.pgm": {Data: []byte("P5")}, "c.pgm": grey(64)})
	var (
		shares []float64
		failed []bool
	)
	progress := func(share float64) { shares = append(shares, share) }
	for _, err := range Analyze(t.Context(), slides, tissue.Defaults(), progress) {
		failed = append(failed, err != nil)
	}
	if !slices.Equal(failed, []bool{false, true, false}) {
		t.Errorf("failed: %v, want only the second", failed)
	}
	midway := func(share float64) bool { return share > 0.4 && share < 0.6 }
	if !slices.IsSorted(shares) || !slices.ContainsFunc(shares, midway) || slices.Max(shares) != 1 {
		t.Errorf("progress went %v, want a steady rise to 1", shares)
	}
}

func TestAnalyzeStopsInsideASlideWhenCancelled(t *testing.T) {
	slides, _ := Find(".", fstest.MapFS{"a.pgm": grey(2000), "b.pgm": grey(64)})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var furthest float64
	for result, err := range Analyze(ctx, slides, tissue.Defaults(), func(share float64) {
		if furthest = share; share > 0.1 {
			cancel()
		}
	}) {
		t.Errorf("got %+v and %v after cancelling", result, err)
	}
	if furthest > 0.5 {
		t.Errorf("it read on to %v", furthest)
	}
}
