// Package batch finds the slides that a command line names, wherever they are,
// and analyzes them with reports of progress.
package batch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A Slide is a file to analyze.
type Slide struct {
	Name string // as it is shown and reported
	Size int64  // in bytes, or 0 if that is not known

	open func() (fs.File, error)
}

// Find returns the slides that one argument names: a file, the .pgm files of a
// folder, or the matches of a pattern, which a Windows shell leaves unexpanded.
// It looks in each place in turn, and stops at the first that has any.
func Find(arg string, places ...fs.FS) ([]Slide, error) {
	name := filepath.ToSlash(filepath.Clean(arg))
	for _, place := range places {
		slides, err := findIn(place, name)
		if err != nil || len(slides) > 0 {
			return slides, err
		}
	}
	return nil, fmt.Errorf("%s does not exist; check the path, or name the workspace with -C", arg)
}

func findIn(place fs.FS, name string) ([]Slide, error) {
	info, err := fs.Stat(place, name)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	case err != nil:
		return slidesMatching(place, name)
	case !info.IsDir():
		return slidesAt(place, []string{name}), nil
	}

	entries, err := fs.ReadDir(place, name)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		// macOS leaves a "._name.pgm" of metadata beside each file on a USB drive.
		if n := entry.Name(); strings.EqualFold(path.Ext(n), ".pgm") && !strings.HasPrefix(n, ".") {
			names = append(names, path.Join(name, n))
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("the folder %s holds no .pgm file; "+
			"name the slides, or the folder that they are in", name)
	}
	return slidesAt(place, names), nil
}

func slidesMatching(place fs.FS, pattern string) ([]Slide, error) {
	names, err := fs.Glob(place, pattern)
	if errors.Is(err, path.ErrBadPattern) {
		err = nil // then it was only a name that does not exist
	}
	return slidesAt(place, names), err
}

func slidesAt(place fs.FS, names []string) []Slide {
	slides := make([]Slide, len(names))
	for i, name := range names {
		slides[i] = Slide{Name: name, open: func() (fs.File, error) { return place.Open(name) }}
		if info, err := fs.Stat(place, name); err == nil { // opening it will report an error
			slides[i].Size = info.Size()
		}
	}
	return slides
}

// Anywhere is the whole machine as a place for [Find]. Unlike [os.DirFS] it
// takes absolute names, and names that start with "..".
type Anywhere struct{}

// Open implements [fs.FS].
func (Anywhere) Open(name string) (fs.File, error) { return os.Open(name) }

// Stat implements [fs.StatFS], so that a named pipe is opened only once.
func (Anywhere) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }
