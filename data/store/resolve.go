package store

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Resolve turns a path as a person or a model writes it (absolute, with
// backslashes, through links) into the name of the file that it leads to,
// which need not exist. A path that leaves the workspace gives [ErrOutside].
func (w *Workspace) Resolve(written string) (string, error) {
	name := filepath.Clean(strings.ReplaceAll(written, `\`, "/"))
	resolved, err := w.files.resolve(name)
	if err != nil {
		return "", fmt.Errorf("%s: %w", written, err)
	}
	if !filepath.IsLocal(resolved) {
		return "", fmt.Errorf("%s is %w", written, ErrOutside)
	}
	return filepath.ToSlash(resolved), nil
}
