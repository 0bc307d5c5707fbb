package bench_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
)

// All sessions share one connection to the tissue server.
func TestEachSessionMeasuresItsOwnSlide(t *testing.T) {
	for i := range 8 {
		label := []string{"necrosis", "mild_injury"}[i%2]
		t.Run(fmt.Sprint(label, i), func(t *testing.T) {
			t.Parallel()
			ws := store.Scratch(data.Starter())
			slide, _ := fs.ReadFile(ws.FS(), data.SlidePath(label))
			if err := ws.Save("data/mine.pgm", slide); err != nil {
				t.Fatal(err)
			}
			session, err := bench.Open(t.Context(), ws, bench.Options{Cases: histology.Cases()})
			if err != nil {
				t.Fatal(err)
			}
			defer session.Close()
			turn, err := session.Ask(t.Context(), "/analyze-slide data/mine.pgm")
			if err != nil || !strings.Contains(turn.Reply, label) {
				t.Errorf("got %q (%v), want %s", turn.Reply, err, label)
			}
			if saved, _ := fs.ReadDir(ws.FS(), store.ResultsDir); len(saved) == 0 {
				t.Error("no result was saved in the session's workspace")
			}
		})
	}
}
