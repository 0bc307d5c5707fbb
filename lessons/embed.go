// Package lessons is the course: its steps, read from Markdown files, and the
// [Tutor] that takes one learner through them.
package lessons

import (
	"embed"
	"io/fs"
)

//go:embed course
var embedded embed.FS

// Builtin returns the files of the course that ships with scopelab.
func Builtin() fs.FS {
	course, _ := fs.Sub(embedded, "course") // Sub fails only on a malformed name.
	return course
}
