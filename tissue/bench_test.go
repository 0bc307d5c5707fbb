package tissue

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
)

func BenchmarkMeasureRaw(b *testing.B) {
	file := patchwork(rand.New(rand.NewPCG(1, 0)), 4096, 4096).raw()
	for _, magnification := range Magnifications() {
		b.Run(fmt.Sprint(magnification), func(b *testing.B) {
			benchmarkMeasure(b, file, Options{magnification, 0.45})
		})
	}
}

func BenchmarkMeasurePlain(b *testing.B) {
	benchmarkMeasure(b, patchwork(rand.New(rand.NewPCG(1, 0)), 256, 256).plain(), Defaults())
}

func benchmarkMeasure(b *testing.B, file []byte, o Options) {
	b.SetBytes(int64(len(file)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Measure(bytes.NewReader(file), "slide", o); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMap(b *testing.B) {
	file := patchwork(rand.New(rand.NewPCG(1, 0)), 4096, 4096).raw()
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := Map(bytes.NewReader(file), Defaults()); err != nil {
			b.Fatal(err)
		}
	}
}
