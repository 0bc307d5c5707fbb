package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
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
				err := w.Update("count", func(old []byte) ([]byte, error) { return append(old, 'x'), nil })
				if err != nil {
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

func TestAResultThatDiffersIsKeptAndCanBeGuarded(t *testing.T) {
	w := onDisk(t, t.TempDir())
	for _, content := range []string{"mine", "computed", "computed"} {
		must(t, w.SaveResult("results/r.json", []byte(content)))
	}
	if got := keptNames(t, w); got != "results/r.json" {
		t.Errorf("kept %q, want one copy", got)
	}
	guarded := w.GuardingResults(func(string) error { return fs.ErrPermission })
	must(t, guarded.SaveResult("results/r.json", []byte("computed")))
	must(t, guarded.SaveResult("results/new.json", []byte("new")))
	if err := guarded.SaveResult("results/r.json", nil); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	wantText(t, w, "results/r.json", "computed")
}

func TestKeepCopiesOnlyWhatIsThere(t *testing.T) {
	onBoth(t, func(t *testing.T, w *Workspace) {
		must(t, w.Keep("notes/a.md"))
		must(t, w.Keep("notes/none.md"))
		must(t, w.Remove("notes/none.md"))
		must(t, w.Put(versionsDir+"/not-a-time/b.md", []byte("x")))
		must(t, w.Put(versionsDir+"/20200101T090000.000000000Z/"+lockedDraft+"x", []byte("x")))
		if got := keptNames(t, w); got != "notes/a.md" {
			t.Errorf("kept %q", got)
		}
		wantText(t, w, "notes/a.md", "first")
	})
}

func TestAFailedUpdateChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, w *Workspace) {
		fail := func([]byte) ([]byte, error) { return []byte("half"), fs.ErrInvalid }
		if err := w.Update("notes/a.md", fail); !errors.Is(err, fs.ErrInvalid) {
			t.Errorf("got %v", err)
		}
		must(t, w.Append("notes/a.md", []byte(" more")))
		wantText(t, w, "notes/a.md", "first more")
		for _, err := range []error{w.Put("notes", nil), w.Save("notes", nil), w.Save("../out", nil)} {
			if err == nil {
				t.Error("a folder, or a file outside, was written")
			}
		}
	})
}

func TestPruneRemovesOnlyEmptyFolders(t *testing.T) {
	w := onDisk(t, t.TempDir())
	must(t, os.MkdirAll(filepath.Join(w.Dir(), "notes/b/c"), 0o700))
	must(t, os.WriteFile(filepath.Join(w.Dir(), "notes/b/c", lockedDraft), nil, 0o600))
	w.Prune("notes/b/c")
	w.Prune("notes/a.md")
	if Exists(w.FS(), "notes/b") || !Exists(w.FS(), "notes/a.md") {
		t.Error("want notes/b gone, and notes/a.md there")
	}
}

func TestADraftLeftByAKillIsClearedAway(t *testing.T) {
	w := onDisk(t, t.TempDir())
	must(t, os.WriteFile(filepath.Join(w.Dir(), "notes", lockedDraft), nil, 0o600))
	must(t, w.Save("notes/a.md", []byte("second")))
	if entries, _ := fs.ReadDir(w.FS(), "notes"); len(entries) != 1 {
		t.Errorf("got %v", entries)
	}
}

func TestAWorkspaceThatHasMovedIsNotWrittenTo(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "lab")
	w := onDisk(t, dir)
	if err := os.Rename(dir, dir+"-moved"); err != nil {
		t.Skip("an open folder cannot be moved here:", err)
	}
	if err := w.Save("notes/a.md", nil); !errors.Is(err, errGone) {
		t.Errorf("got %v", err)
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "scopelab init") {
		t.Errorf("got %v", err)
	}
}

func TestASaveErrorGivesTheRemedy(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{
		syscall.EACCES: "read-only", syscall.EROFS: "read-only", syscall.ENOSPC: "disk is full",
		syscall.EDQUOT: "disk is full", syscall.ENOTDIR: "a file stands", syscall.EIO: "cannot save a.md: write draft",
	} {
		err := saveError("a.md", &fs.PathError{Op: "write", Path: "draft", Err: cause})
		if !errors.Is(err, cause) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestText(t *testing.T) {
	files := fstest.MapFS{
		"le": {Data: []byte("\xff\xfea\x00")}, "be": {Data: []byte("\xfe\xff\x00a")},
		"full": {Data: []byte(strings.Repeat("x", MaxTextFile))},
	}
	for name, want := range map[string]bool{"le": true, "be": true, "full": false, "none": false} {
		if _, err := ReadOptional(files, name); err != nil || IsUTF16(files, name) != want {
			t.Errorf("%s: got %v, or IsUTF16 is not %v", name, err, want)
		}
	}
	if got := UnifyLineEnds("a\r\nb\rc\n"); got != "a\nb\nc\n" {
		t.Errorf("got %q", got)
	}
	if Digest("a\r\n") != Digest("a\n") || Digest("a") == Digest("b") {
		t.Error("a digest must follow the text, and not its line ends")
	}
	if CheckFormat("f", 2, 2) != nil || CheckFormat("f", 3, 2) == nil {
		t.Error("only a newer format is to be refused")
	}
}

// A spy notes how the last file was written.
type spy struct {
	backend
	last writing
}

func (s *spy) replace(name string, content []byte, how writing) error {
	s.last = how
	return s.backend.replace(name, content, how)
}

func TestWhatCannotBeMadeAgainIsWrittenToSurviveAPowerCut(t *testing.T) {
	w := onDisk(t, t.TempDir())
	files := &spy{backend: w.files}
	w.files = files
	want := func(err error, durable, locked bool) {
		t.Helper()
		if must(t, err); files.last.durable != durable || files.last.locked != locked {
			t.Errorf("written with %+v", files.last)
		}
	}
	want(w.SaveResult("results/r.json", []byte("x")), false, false)
	want(w.Put(StateDir+"/progress", []byte("x")), true, true)
	want(w.SavePrivate("marks", []byte("x")), true, false)
	want(w.Keep("marks"), true, true)
	want(w.Save("notes/b.md", []byte("x")), true, true)
	versions, err := w.Versions()
	must(t, err)
	must(t, w.Remove("marks"))
	want(w.Restore(versions[0]), true, true)
}

func TestAFailedWriteLeavesNoDraft(t *testing.T) {
	w := onDisk(t, t.TempDir())
	before, _ := fs.ReadDir(w.FS(), ".")
	err := w.files.replace("notes", nil, writing{}) // A file cannot take a folder's place.
	if after, _ := fs.ReadDir(w.FS(), "."); err == nil || len(after) != len(before) {
		t.Errorf("got %v, and %v", err, after)
	}
}

func TestScratchListsAFileThatIsWrittenAgainAndKeepsNoOldResults(t *testing.T) {
	w := Scratch(starter)
	must(t, w.Remove("notes/a.md"))
	must(t, w.Put("notes/a.md", []byte("again")))
	must(t, w.SaveResult("results/r.json", []byte("one")))
	must(t, w.SaveResult("results/r.json", []byte("two")))
	if entries, _ := fs.ReadDir(w.FS(), "notes"); len(entries) != 1 || keptNames(t, w) != "notes/a.md" {
		t.Errorf("it lists %v, and has kept %s", entries, keptNames(t, w))
	}
}
