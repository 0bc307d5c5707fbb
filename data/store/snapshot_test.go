package store_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data/store"
)

func TestSnapshotKeepsSmallFilesAndStreamsLargeOnes(t *testing.T) {
	large := strings.Repeat("x", 100_000)
	base := fstest.MapFS{"a/small.md": {Data: []byte("before")}, "a/large.pgm": {Data: []byte(large)}}
	snapshot := store.Snapshot(base)
	expect := func(wantLarge string) {
		t.Helper()
		for name, want := range map[string]string{"a/small.md": "before", "a/large.pgm": wantLarge} {
			if got, err := store.ReadText(snapshot, name); got != want || err != nil {
				t.Errorf("%s holds %.10q (%v), want %.10q", name, got, err, want)
			}
		}
		if _, err := snapshot.Open("a/new.md"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("opening a missing file gave %v", err)
		}
		if entries, err := fs.ReadDir(snapshot, "a"); len(entries) != 2 {
			t.Errorf("the folder holds %v (%v), want two files", entries, err)
		}
	}
	expect(large)
	for _, name := range []string{"a/small.md", "a/large.pgm", "a/new.md"} {
		base[name] = &fstest.MapFile{Data: []byte("after")}
	}
	expect("after")
}
