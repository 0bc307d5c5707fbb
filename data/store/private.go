package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const (
	privateDirMode  = 0o700
	privateFileMode = 0o600
	gitIgnore       = ".gitignore"
)

// isState reports whether a name lies in [StateDir], where everything is private.
func isState(name string) bool { return strings.HasPrefix(name, StateDir+"/") }

// OpenOrMakePrivate is [OpenOrMake] for a folder of private files, such as a class's marks.
// A folder that it has to make is closed to other users and ignored by git.
func OpenOrMakePrivate(dir string) (*Workspace, error) {
	_, missing := os.Stat(dir)
	w, err := OpenOrMake(dir)
	if err != nil || missing == nil {
		return w, err
	}
	if err := w.MakePrivate("."); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// MakePrivate makes a folder if need be, closes it to other users, and has git ignore all that it holds.
// [StateDir] needs no call: the first write makes it so.
func (w *Workspace) MakePrivate(dir string) error { return saveError(dir, w.files.makePrivate(dir)) }

// SavePrivate is [Workspace.Save] for a file that holds names, answers or codes. Only its
// owner can read it, and the .gitignore beside it gains a line for it if it has none.
func (w *Workspace) SavePrivate(name string, content []byte) error {
	if err := w.ignoreInGit(name); err != nil {
		return saveError(name, err)
	}
	how := writing{mode: privateFileMode, durable: true}
	if !Exists(w.FS(), name) {
		// With no version to keep there is no need to lock, which would leave a StateDir in any folder.
		return saveError(name, w.write(name, content, how))
	}
	return w.save(name, content, how)
}

// IgnoreInGit gives a private file that another package writes a line in the .gitignore beside it.
func IgnoreInGit(file string) error {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return err // A device, a pipe or a link has no content for git to take.
	}
	w, err := Open(filepath.Dir(file))
	if err != nil {
		return err
	}
	defer w.Close()
	return saveError(file, w.ignoreInGit(filepath.Base(file)))
}

func (w *Workspace) ignoreInGit(name string) error {
	dir, file := path.Split(name)
	rules, err := ReadOptional(w.FS(), dir+gitIgnore)
	if err != nil {
		return err
	}
	for rule := range strings.Lines(rules) {
		if matches, _ := path.Match(strings.TrimPrefix(strings.TrimSpace(rule), "/"), file); matches {
			return nil
		}
	}
	rule := "/" + patternEscaper.Replace(file) + "\n"
	if rules != "" && !strings.HasSuffix(rules, "\n") {
		rule = "\n" + rule
	}
	return w.files.extend(dir+gitIgnore, []byte(rule))
}

var patternEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "\n", "?")

// readyStateDir is asked before every write, so as a rule it only looks that the folder has not been deleted.
func (d *disk) readyStateDir() error {
	_, err := os.Lstat(filepath.Join(d.root.Name(), StateDir, gitIgnore))
	if err != nil || !d.stateIsPrivate.Load() {
		err = d.makePrivate(StateDir)
		d.stateIsPrivate.Store(err == nil)
	}
	return err
}

func (d *disk) makePrivate(dir string) error {
	if err := d.root.MkdirAll(dir, privateDirMode); err != nil {
		return err
	}
	// Some drives have no modes to set, and a folder that colleagues share is not ours to close.
	_ = d.root.Chmod(dir, privateDirMode)
	if _, err := d.root.Lstat(path.Join(dir, gitIgnore)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return d.root.WriteFile(path.Join(dir, gitIgnore), []byte("*\n"), privateFileMode)
}
