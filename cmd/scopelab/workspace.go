package main

import (
	"os"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// defaultDir is where the workspace goes when the current folder is not one.
const defaultDir = "tissue-lab"

// workspaceDir returns the folder that commands work in, and whether it is there.
func (a *app) workspaceDir() (dir string, found bool) {
	switch {
	case a.dir != "":
		return a.dir, store.Exists(os.DirFS(a.dir), ".")
	case isWorkspace("."), declaresHere():
		return ".", true
	default:
		return defaultDir, isWorkspace(defaultDir)
	}
}

// isWorkspace also accepts the original course's folder, which has only the agent.
func isWorkspace(dir string) bool {
	files := os.DirFS(dir)
	return store.Exists(files, data.AgentPath) || store.Exists(files, data.V1Path)
}

// openWorkspace opens the workspace or, where there is none, a temporary copy of the starter.
func (a *app) openWorkspace() (*store.Workspace, error) {
	dir, found := a.workspaceDir()
	if !found && a.dir == "" {
		return store.Scratch(data.Starter()), nil
	}
	return store.Open(dir)
}

// openProject opens -C or the current folder, for the commands that work on any project.
func (a *app) openProject() (*store.Workspace, error) {
	if a.dir != "" {
		return store.Open(a.dir)
	}
	return store.Open(".")
}
