// Package lessons is the course: its steps, read from Markdown files, and the
// [Tutor] that takes one learner through them.
package lessons

import (
	"embed"
	"io/fs"

	"example.com/scopelab/data/store"
)

//go:embed course
var embedded embed.FS

// Builtin returns the files of the course that ships with scopelab.
func Builtin() fs.FS {
	course, _ := fs.Sub(embedded, "course") // Sub fails only on a malformed name.
	return course
}

// Copy writes a course's files into a folder, for an instructor to change. It overwrites nothing.
func Copy(course fs.FS, dir string) error {
	ws, err := store.Create(dir, course)
	if err != nil {
		return err
	}
	return ws.Close()
}
