package main

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// -C always names a command's folder. Without it:
//
//	openWorkspace  the course's commands: this folder, ./tissue-lab, or else a starter in memory
//	openProject    those for any project: this folder if it is one, ./tissue-lab, or else this folder
//	openHere       grade and review: this folder

// defaultDir is where the workspace goes when the current folder is not one.
const defaultDir = "tissue-lab"

// workspaceDir returns the folder that commands work in, and whether it is there.
func (a *app) workspaceDir() (dir string, found bool) {
	switch {
	case a.dir != "":
		return a.dir, store.Exists(os.DirFS(a.dir), ".")
	case isWorkspace("."), capabilities.Declared(os.DirFS(".")):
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

// openHere opens -C or the current folder, whatever it holds.
func (a *app) openHere() (*store.Workspace, error) { return store.Open(cmp.Or(a.dir, ".")) }

// inProject reports whether the current folder is a project of any kind.
func inProject() bool {
	here := os.DirFS(".")
	return store.Exists(here, ".claude") || capabilities.Declared(here)
}

// projectDir returns -C, or this folder if it is a project, or else the workspace below it.
func (a *app) projectDir() string {
	if dir, found := a.workspaceDir(); found && !inProject() {
		return dir
	}
	return cmp.Or(a.dir, ".")
}

// openProject opens the folder of the commands that work on any project.
func (a *app) openProject() (*store.Workspace, error) { return store.Open(a.projectDir()) }

// openHereIf is openWorkspace, unless the current folder is known to be the right one.
func (a *app) openHereIf(right bool) (*store.Workspace, error) {
	if right {
		return a.openHere()
	}
	return a.openWorkspace()
}

// underDir takes a relative path from -C, if there is such a file there.
func (a *app) underDir(path string) string {
	joined := filepath.Join(a.dir, path)
	if _, err := os.Stat(joined); err != nil || filepath.IsAbs(path) {
		return path
	}
	return joined
}

func (a *app) allUnderDir(paths []string) (found []string) {
	for _, path := range paths {
		found = append(found, a.underDir(path))
	}
	return found
}

// homeFiles returns the user's home folder, or nil if they have none.
func homeFiles() fs.FS {
	dir, err := os.UserHomeDir()
	if err != nil {
		return nil
	}
	return os.DirFS(dir)
}

// An action is what a command does in its folder.
type action func(ctx context.Context, ws *store.Workspace, args []string) error

// inFolder returns a RunE that keeps a folder open for the length of an action.
func inFolder(open func() (*store.Workspace, error), act action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ws, err := open()
		if err != nil {
			return err
		}
		defer ws.Close()
		return act(cmd.Context(), ws, args)
	}
}
