package store

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	versionsDir = StateDir + "/versions"
	// versionStamp sorts by time and is a legal folder name on every system.
	versionStamp = "20060102T150405.000000000Z"
)

// A Version is what a learner's file held before scopelab replaced or removed it.
type Version struct {
	Name string    `json:"file"`
	Kept time.Time `json:"kept"`
}

// Path returns the name of the copy in the workspace.
func (v Version) Path() string {
	return path.Join(versionsDir, v.Kept.UTC().Format(versionStamp), v.Name)
}

// KeepsVersions reports whether a folder holds earlier versions of any file.
func KeepsVersions(folder fs.FS) bool { return Exists(folder, versionsDir) }

// KeepsVersionOf reports whether a folder holds an earlier version of the file at a path.
func KeepsVersionOf(dir, file string) bool {
	w, err := Open(dir)
	if err != nil {
		return false
	}
	defer w.Close()
	// What cannot be found or listed matches nothing.
	absolute, _ := filepath.Abs(file)
	name, _ := w.Resolve(absolute)
	versions, _ := w.Versions()
	return slices.ContainsFunc(versions, func(v Version) bool { return v.Name == name })
}

// Versions lists the earlier versions of every file, newest first.
func (w *Workspace) Versions() ([]Version, error) {
	var versions []Version
	err := fs.WalkDir(w.FS(), versionsDir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), draftPrefix) {
			return err
		}
		stamp, file, _ := strings.Cut(strings.TrimPrefix(name, versionsDir+"/"), "/")
		if kept, err := time.Parse(versionStamp, stamp); err == nil {
			versions = append(versions, Version{Name: file, Kept: kept})
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	slices.Reverse(versions)
	return versions, err
}

// Restore puts a version back. What it replaces becomes a version in turn.
func (w *Workspace) Restore(v Version) error {
	content, err := fs.ReadFile(w.FS(), v.Path())
	if err != nil {
		return err
	}
	how := writing{durable: true}
	if !Exists(w.FS(), v.Name) {
		how.mode = w.ownersMode(v.Path()) // It may have been private.
	}
	return w.save(v.Name, content, how)
}

// Keep saves a version of a learner's file, if there is one, before another program changes it.
func (w *Workspace) Keep(name string) error {
	return w.locked(name, func() error {
		_, err := w.keepIfThere(name)
		return err
	})
}

func (w *Workspace) keepIfThere(name string) (kept bool, err error) {
	content, err := fs.ReadFile(w.FS(), name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err == nil {
		err = w.keep(name, content)
	}
	return err == nil, err
}

func (w *Workspace) keep(name string, content []byte) error {
	version := Version{Name: name, Kept: time.Now()}
	// A coarse clock can give two saves the same time.
	for Exists(w.FS(), version.Path()) {
		version.Kept = version.Kept.Add(time.Nanosecond)
	}
	return w.write(version.Path(), content, writing{mode: w.ownersMode(name), durable: true, locked: true})
}

// ownersMode returns the mode of a private copy of a file. A program's copy can still be run.
func (w *Workspace) ownersMode(name string) fs.FileMode {
	if info, err := fs.Stat(w.FS(), name); err == nil {
		return privateFileMode | info.Mode()&privateDirMode
	}
	return privateFileMode
}
