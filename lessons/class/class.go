// Package class is a class's folder on disk: who has a seat, what proves it,
// and each learner's workspace. It has no screen and no network. Every call
// reads the folder afresh, so a second process can follow a class that is being served.
package class

import (
	"errors"
	"fmt"
	"os"

	"github.com/gofrs/flock"

	"example.com/scopelab/data/store"
)

// DefaultDir is where a class is kept when no folder is named.
const DefaultDir = "tissue-class"

// privateDir holds the class's secrets. It lies outside every learner's workspace.
const privateDir = store.StateDir + "/class"

// A Class is an open class folder. It is safe for concurrent use.
type Class struct {
	folder *store.Workspace
	// hosting is held by the one process that serves the class.
	hosting *flock.Flock
}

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

// Dir returns the folder's absolute path.
func (c *Class) Dir() string { return c.folder.Dir() }

// Close releases the folder.
func (c *Class) Close() error {
	if c.hosting != nil {
		return errors.Join(c.hosting.Unlock(), c.folder.Close())
	}
	return c.folder.Close()
}

// Code returns the class code.
func (c *Class) Code() (string, error) {
	r, err := c.read()
	return r.Code, err
}

// Name tells the class from any other by when it began, since every term's may be kept in a folder of one name.
func (c *Class) Name() (string, error) {
	r, err := c.read()
	return r.Began.Format("class-2006-01-02-150405"), err
}
