package synth

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/scopelab/tissue"
)

func counts(t *testing.T, file []byte) tissue.Counts {
	t.Helper()
	picture, err := tissue.Map(bytes.NewReader(file), tissue.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	return picture.Counts
}

func TestDrawGivesExactlyTheCountsAsked(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for seed := range uint64(150) {
		across := 1 + rng.IntN(20)
		want := tissue.Counts{Tissue: 1 + rng.IntN(across*across)}
		want.Damaged, want.HardEdged = rng.IntN(want.Tissue+1), rng.IntN(want.Tissue+1)/(1+rng.IntN(5))
		creased, all := rng.IntN(want.HardEdged+1), float64(want.Tissue)
		spec := Spec{
			Seed: seed, Size: 8 * across, Tissue: want.Tissue, Damage: float64(want.Damaged) / all,
			Fold: float64(creased) / all, Specks: float64(want.HardEdged-creased) / all,
		}
		if got := counts(t, Draw(spec).PGM()); got != want {
			t.Errorf("Draw(%+v) measures %+v, want %+v", spec, got, want)
		}
	}
}

func TestDrawAtTheLimits(t *testing.T) {
	for name, tc := range map[string]struct {
		spec Spec
		want tissue.Counts
	}{
		"bare glass":          {Spec{}, tissue.Counts{}},
		"one tile too few":    {Spec{Tissue: 39}, tissue.Counts{Tissue: 39}},
		"at the edge rate":    {Spec{Tissue: 500, Fold: 0.08}, tissue.Counts{Tissue: 500, HardEdged: 40}},
		"one tile past it":    {Spec{Tissue: 500, Fold: 0.082}, tissue.Counts{Tissue: 500, HardEdged: 41}},
		"all fold, no damage": {Spec{Tissue: 200, Fold: 1}, tissue.Counts{Tissue: 200, HardEdged: 200}},
		"more than there is": {Spec{Tissue: 5000, Damage: 7, Fold: 2, Specks: 2},
			tissue.Counts{Tissue: 1024, Damaged: 1024, HardEdged: 1024}},
		"less than nothing":    {Spec{Size: -8, Tissue: 3, Damage: -1, Fold: math.Inf(-1)}, tissue.Counts{Tissue: 1}},
		"part of a tile spare": {Spec{Size: 30, Tissue: 20}, tissue.Counts{Tissue: 9}},
	} {
		t.Run(name, func(t *testing.T) {
			if got := counts(t, Draw(tc.spec).PGM()); got != tc.want {
				t.Errorf("got %+v, want %+v", got, tc.want)
			}
		})
	}
}

func TestTheSeedAloneChangesThePicture(t *testing.T) {
	spec := Spec{Seed: 1, Size: 64, Tissue: 30, Damage: 0.3, Fold: 0.1}
	first := Draw(spec).PGM()
	if !bytes.Equal(first, Draw(spec).PGM()) {
		t.Error("one spec gave two slides")
	}
	spec.Seed++
	if bytes.Equal(first, Draw(spec).PGM()) {
		t.Error("two seeds gave one slide")
	}
}

func TestPlainFileHoldsTheSamePixels(t *testing.T) {
	slide := Draw(Spec{Size: 40, Tissue: 12})
	picture, err := tissue.Map(bytes.NewReader(slide.PlainPGM()), tissue.Defaults())
	if err != nil || !bytes.Equal(picture.Grey.Pix, slide.Pix) {
		t.Errorf("the plain file reads back differently (error %v)", err)
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, spec := range map[string]Spec{
		"full size": {Tissue: 550, Damage: 0.25, Fold: 0.15},
		"small":     {Size: 128, Tissue: 125, Damage: 0.25, Fold: 0.08},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Draw(spec)
			}
		})
	}
}
