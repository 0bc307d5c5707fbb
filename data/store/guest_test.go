package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func newGuest(t *testing.T, bytes int64) (*Workspace, string) {
	dir := filepath.Join(t.TempDir(), "private-place")
	w, err := CreateForGuest(dir, fstest.MapFS{"data/slide": {Data: []byte("pixels")}}, bytes)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.Close() })
	return w, dir
}

func TestAGuestIsToldNothingOfThisMachine(t *testing.T) {
	w, dir := newGuest(t, 1<<20)
	_, readFolder := w.ReadText("data")
	_, listFile := fs.ReadDir(w.FS(), "data/slide")
	_, missing := w.ReadText("data/slide/below")
	for i, err := range []error{
		readFolder, listFile, missing, w.Save("data", nil), w.Save("data/slide/below", nil), w.Append("data", nil),
	} {
		if err == nil || strings.Contains(err.Error()+w.Dir(), "private-place") {
			t.Errorf("%d: got %v, want an error without the folder's place", i, err)
		}
	}
	// Whether an outside path exists, and what it is, makes no difference to the answer.
	if err := os.WriteFile(filepath.Join(dir, "..", "file"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{
		"../file/below", "../absent/below", "../private-place/data/slide", filepath.Join(dir, "data"),
	} {
		if _, err := w.Resolve(path); !errors.Is(err, ErrOutside) {
			t.Errorf("%s: got %v, want ErrOutside", path, err)
		}
	}
}

func TestAFullGuestStillKeepsItsRecords(t *testing.T) {
	const limit = 256 << 10
	page := func(i int) []byte { return []byte(strings.Repeat(string(rune('a'+i%26)), 20<<10)) }
	for way, write := range map[string]func(*Workspace, int) error{
		"versions": func(w *Workspace, i int) error { return w.Save("notes.md", page(i)) },
		"a log":    func(w *Workspace, i int) error { return w.Append("log", page(i)) },
		"folders": func(w *Workspace, i int) error {
			return w.SaveResult("results/"+strings.Repeat("d/", 2*i)+"r.json", nil)
		},
	} {
		w, dir := newGuest(t, limit)
		var err error
		for i := 0; err == nil && i < 50; i++ {
			err = write(w, i)
		}
		if taken, _ := roomTaken(os.DirFS(dir)); !errors.Is(err, ErrFull) || taken > limit || taken < limit/3 {
			t.Errorf("%s: got %v with %d bytes taken", way, err, taken)
		}
		err = w.Update(StateDir+"/record", func([]byte) ([]byte, error) { return make([]byte, limit), nil })
		if err != nil {
			t.Errorf("%s: %v", way, err)
		}
	}
}

func TestWritingOverAResultUsesNoMoreOfAGuestsRoom(t *testing.T) {
	w, _ := newGuest(t, 256<<10)
	for range 50 {
		if err := w.SaveResult("results/r.json", make([]byte, 20<<10)); err != nil {
			t.Fatal(err)
		}
	}
}
