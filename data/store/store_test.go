package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

var starter = fstest.MapFS{"notes/a.md": {Data: []byte("first")}, "results/.gitkeep": {}}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, dir string) *Workspace {
	t.Helper()
	w, err := Create(dir, starter)
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func onBoth(t *testing.T, test func(t *testing.T, w *Workspace)) {
	t.Helper()
	t.Run("disk", func(t *testing.T) { test(t, onDisk(t, t.TempDir())) })
	t.Run("scratch", func(t *testing.T) { test(t, Scratch(starter)) })
}

func wantText(t *testing.T, w *Workspace, name, want string) {
	t.Helper()
	if got, err := w.ReadText(name); err != nil || got != want {
		t.Errorf("%s = %q, %v; want %q", name, got, err, want)
	}
}

func TestReplacedAndRemovedFilesCanBeRestored(t *testing.T) {
	onBoth(t, func(t *testing.T, w *Workspace) {
		must(t, w.Save("notes/a.md", []byte("second")))
		must(t, w.Save("notes/a.md", []byte("second")))
		must(t, w.Remove("notes/a.md"))
		if entries, _ := fs.ReadDir(w.FS(), "notes"); len(entries) != 0 || Exists(w.FS(), "notes/a.md") {
			t.Fatalf("the removed file is still there: %v", entries)
		}
		versions, err := w.Versions()
		must(t, err)
		if len(versions) != 2 {
			t.Fatalf("versions = %v, want two", versions)
		}
		for i, want := range []string{"second", "first"} {
			must(t, w.Restore(versions[i]))
			wantText(t, w, "notes/a.md", want)
		}
	})
}

func TestCreateOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	must(t, onDisk(t, dir).Save("notes/a.md", []byte("mine")))
	wantText(t, onDisk(t, dir), "notes/a.md", "mine")
}

func TestScratchLeavesItsBaseAlone(t *testing.T) {
	base := onDisk(t, t.TempDir())
	w := Scratch(base.FS())
	must(t, w.Save("notes/a.md", []byte("changed")))
	must(t, w.Append("notes/b.md", []byte("new")))
	wantText(t, base, "notes/a.md", "first")
	names, err := fs.Glob(w.FS(), "notes/*")
	must(t, err)
	if want := []string{"notes/a.md", "notes/b.md"}; !slices.Equal(names, want) {
		t.Errorf("scratch lists %v, want %v", names, want)
	}
}

func TestResolve(t *testing.T) {
	w := onDisk(t, t.TempDir())
	if err := os.Symlink(t.TempDir(), filepath.Join(w.Dir(), "away")); err != nil {
		t.Skip("no links here:", err)
	}
	must(t, os.Symlink("../notes/a.md", filepath.Join(w.Dir(), "results", "link.json")))
	for written, want := range map[string]string{
		`.\notes\a.md`:                         "notes/a.md",
		filepath.Join(w.Dir(), "new", "b.txt"): "new/b.txt",
		"results/link.json":                    "notes/a.md",
		"../x":                                 "",
		"away/x":                               "",
	} {
		got, err := w.Resolve(written)
		if got != want || errors.Is(err, ErrOutside) != (want == "") {
			t.Errorf("Resolve(%q) = %q, %v; want %q", written, got, err, want)
		}
	}
	for _, out := range []string{"results/link.json", "notes/x.json", "results/x.txt", "results/../x.json"} {
		if w.SaveResult(out, []byte("{}")) == nil {
			t.Errorf("SaveResult(%q) was not refused", out)
		}
	}
	wantText(t, w, "notes/a.md", "first")
}

func TestUpdatesFromTwoCopiesAreAllKept(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for range 2 {
		w := onDisk(t, dir)
		writers.Go(func() {
			for range 20 {
				if err := w.Update("count", func(old []byte) ([]byte, error) { return append(old, 'x'), nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	wantText(t, onDisk(t, dir), "count", strings.Repeat("x", 40))
}

func TestDecodeText(t *testing.T) {
	for _, raw := range []string{"é", "\ufeffé", "\xff\xfe\xe9\x00"} {
		if got, err := DecodeText(strings.NewReader(raw), "f"); got != "é" || err != nil {
			t.Errorf("DecodeText(%q) = %q, %v", raw, got, err)
		}
	}
	if _, err := DecodeText(strings.NewReader(strings.Repeat("x", MaxTextFile+1)), "f"); err == nil {
		t.Error("a file past the limit was read")
	}
}
