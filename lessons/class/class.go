// Package class is a class's folder on disk: who has a seat, what proves it,
// and each learner's workspace. It has no screen and no network. Every call
// reads the folder afresh, so a second process can follow a class that is being served.
package class

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"example.com/scopelab/data/store"
)

// DefaultDir is where a class is kept when no folder is named.
const DefaultDir = "tissue-class"

// privateDir holds the class's secrets. It lies outside every learner's workspace.
const (
	privateDir  = store.StateDir + "/class"
	privateMode = 0o700
)

// A Class is an open class folder. It is safe for concurrent use.
type Class struct{ folder *store.Workspace }

// Is reports whether dir is a class's folder.
func Is(dir string) bool { return store.Exists(os.DirFS(dir), registerPath) }

// Open opens an existing class. It writes nothing.
func Open(dir string) (*Class, error) {
	if !Is(dir) {
		return nil, fmt.Errorf("%s is not a class's folder; name the one that scopelab class made", dir)
	}
	folder, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	c := &Class{folder: folder}
	if _, err := c.read(); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

// Create opens a class, making it if need be. A code replaces the class code;
// with none, the class keeps the one that it has or is given a random one.
func Create(dir, code string) (*Class, error) {
	if err := os.MkdirAll(filepath.Join(dir, privateDir), privateMode); err != nil {
		return nil, fmt.Errorf("cannot make the class's folder: %w; choose another with -C", err)
	}
	folder, err := store.Create(dir, embed.FS{})
	if err != nil {
		return nil, err
	}
	c := &Class{folder: folder}
	err = c.update(func(r *register) error {
		switch {
		case code != "":
			r.Code = code
		case r.Code == "":
			r.Code = newCode(classCodeGroups)
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

// Dir returns the folder's absolute path.
func (c *Class) Dir() string { return c.folder.Dir() }

// Close releases the folder.
func (c *Class) Close() error { return c.folder.Close() }

// Code returns the class code.
func (c *Class) Code() (string, error) {
	r, err := c.read()
	return r.Code, err
}
