package main

import (
	"cmp"
	"os"
	"path/filepath"

	"example.com/scopelab/agents/capabilities"
	"example.com/scopelab/data/store"
)

// inProject reports whether the current folder is a project of any kind.
func inProject() bool { return store.Exists(os.DirFS("."), ".claude") || declaresHere() }

// declaresHere reports whether the current folder has a capabilities file.
func declaresHere() bool { return capabilities.Declared(os.DirFS(".")) }

// projectDir returns -C, or this folder if it is a project, or else the workspace below it.
func (a *app) projectDir() string {
	if dir, found := a.workspaceDir(); found && !inProject() {
		return dir
	}
	return cmp.Or(a.dir, ".")
}

// openProjectOrWorkspace is openWorkspace, but prefers this folder if it is a project.
func (a *app) openProjectOrWorkspace() (*store.Workspace, error) {
	if inProject() {
		return a.openProject()
	}
	return a.openWorkspace()
}

// underDir takes each relative path from -C, if there is such a file there.
func (a *app) underDir(paths []string) []string {
	var found []string
	for _, path := range paths {
		if _, err := os.Stat(filepath.Join(a.dir, path)); err == nil && !filepath.IsAbs(path) {
			path = filepath.Join(a.dir, path)
		}
		found = append(found, path)
	}
	return found
}
