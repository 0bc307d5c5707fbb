package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func wantMode(t *testing.T, w *Workspace, name string, want fs.FileMode) {
	t.Helper()
	info, err := fs.Stat(w.FS(), name)
	must(t, err)
	if got := info.Mode().Perm(); got != want && runtime.GOOS != "windows" {
		t.Errorf("%s has mode %o, want %o", name, got, want)
	}
}

func chmod(t *testing.T, w *Workspace, name string, mode fs.FileMode) {
	t.Helper()
	must(t, os.Chmod(filepath.Join(w.Dir(), name), mode))
}

func TestAnyWriteMakesTheStateFolderPrivate(t *testing.T) {
	const name = StateDir + "/a/b"
	for _, write := range []func(*Workspace) error{
		func(w *Workspace) error { return w.Put(name, []byte("x")) },
		func(w *Workspace) error { return w.Append(name, []byte("x")) },
	} {
		w := onDisk(t, t.TempDir())
		must(t, os.Mkdir(filepath.Join(w.Dir(), StateDir), 0o755)) // as an earlier release left it
		must(t, write(w))
		wantMode(t, w, StateDir, 0o700)
		wantMode(t, w, StateDir+"/a", 0o700)
		wantMode(t, w, name, 0o600)
		wantText(t, w, StateDir+"/.gitignore", "*\n")

		must(t, os.RemoveAll(filepath.Join(w.Dir(), StateDir))) // as git clean would
		must(t, write(w))
		wantText(t, w, StateDir+"/.gitignore", "*\n")
	}
}

func TestAUsersOwnIgnoreRulesStay(t *testing.T) {
	w := onDisk(t, t.TempDir())
	must(t, w.Save(StateDir+"/.gitignore", []byte("*\n!installed.json\n")))
	must(t, w.Put(StateDir+"/a", []byte("x")))
	wantText(t, w, StateDir+"/.gitignore", "*\n!installed.json\n")
}

func TestAFileKeepsItsModeAndItsCopyIsPrivate(t *testing.T) {
	for mode, ofCopy := range map[fs.FileMode]fs.FileMode{0o600: 0o600, 0o640: 0o600, 0o740: 0o700} {
		w := onDisk(t, t.TempDir())
		chmod(t, w, "notes/a.md", mode)
		must(t, w.Save("notes/a.md", []byte("second")))
		versions, err := w.Versions()
		must(t, err)
		wantMode(t, w, versions[0].Path(), ofCopy)
		must(t, w.Restore(versions[0]))
		wantMode(t, w, "notes/a.md", mode)

		must(t, w.Remove("notes/a.md"))
		must(t, w.Restore(versions[0]))
		wantMode(t, w, "notes/a.md", ofCopy)
	}
}

func TestSavePrivate(t *testing.T) {
	w := onDisk(t, t.TempDir())
	must(t, os.WriteFile(filepath.Join(w.Dir(), ".gitignore"), []byte("*.csv\r\nmine"), 0o600))
	for _, name := range []string{"marks.csv", "hand[in].json"} {
		must(t, w.SavePrivate(name, []byte("first")))
		wantMode(t, w, name, 0o600)
	}
	if Exists(w.FS(), StateDir) || KeepsVersions(w.FS()) {
		t.Error("a new file left a state folder beside it")
	}
	must(t, w.SavePrivate("hand[in].json", []byte("second")))
	wantText(t, w, ".gitignore", "*.csv\r\nmine\n/hand\\[in].json\n")

	must(t, w.SavePrivate("notes/a.md", []byte("first"))) // It holds that already, for all to read.
	wantMode(t, w, "notes/a.md", 0o600)
	wantText(t, w, "notes/.gitignore", "/a.md\n")
	if got := keptNames(t, w); got != "hand[in].json" || !KeepsVersions(w.FS()) {
		t.Errorf("kept %s", got)
	}
}

func TestOnlyANewFolderIsMadePrivate(t *testing.T) {
	old := t.TempDir()
	for dir, want := range map[string]bool{old: false, filepath.Join(old, "marks"): true} {
		w, err := OpenOrMakePrivate(dir)
		must(t, err)
		if Exists(w.FS(), ".gitignore") != want {
			t.Errorf("%s: want private to be %v", dir, want)
		}
		if want {
			wantMode(t, w, ".", 0o700)
		}
		must(t, w.Close())
	}
}

func keptNames(t *testing.T, w *Workspace) string {
	t.Helper()
	versions, err := w.Versions()
	must(t, err)
	var names []string
	for _, version := range versions {
		names = append(names, version.Name)
	}
	return strings.Join(names, " ")
}

func TestIgnoreInGitAddsOneLineAndPassesOverAFolder(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "run.jsonl")
	must(t, os.WriteFile(file, nil, privateFileMode))
	must(t, os.Mkdir(filepath.Join(dir, "runs"), privateDirMode))
	for _, name := range []string{file, file, filepath.Join(dir, "runs")} {
		must(t, IgnoreInGit(name))
	}
	if rules, err := os.ReadFile(filepath.Join(dir, gitIgnore)); string(rules) != "/run.jsonl\n" {
		t.Errorf("the rules are %q, %v", rules, err)
	}
}
