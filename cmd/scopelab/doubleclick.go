package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"

	"github.com/inconshreveable/mousetrap"

	"example.com/scopelab/data/store"
)

const lastWorkspacePath = "last-workspace"

// openUserState opens the folder for what belongs to the user and to no workspace. All of it can be lost without harm.
func openUserState() (*store.Workspace, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	return store.OpenOrMake(filepath.Join(cache, "scopelab"))
}

// chooseWorkbenchDir is workspaceToMake, except that a double click resumes the last workspace and starts no new one.
func (a *app) chooseWorkbenchDir() string {
	dir := a.workspaceToMake()
	if projectAt(dir).kind == courseWorkspace || a.dir != "" || !doubleClicked() {
		return dir
	}
	// From a shortcut or from inside a zip file, Windows starts a program in a folder that is not the user's.
	if home, err := os.UserHomeDir(); err == nil && mousetrap.StartedByExplorer() {
		dir = filepath.Join(home, defaultDir)
	}
	state, err := openUserState()
	if err != nil {
		return dir
	}
	defer state.Close()
	if last, err := state.ReadText(lastWorkspacePath); err == nil && projectAt(last).kind == courseWorkspace {
		return last
	}
	return dir
}

func rememberWorkspace(dir string) {
	if state, err := openUserState(); err == nil {
		defer state.Close()
		// If this fails, a double click starts a new workspace, and the old one stays as it is.
		_ = state.Put(lastWorkspacePath, []byte(dir))
	}
}

// doubleClicked goes by the working folder, which a file manager sets to the home folder or to the program's own.
func doubleClicked() bool {
	self, _ := os.Executable()
	return mousetrap.StartedByExplorer() || isHome(".") || sameFolder(".", filepath.Dir(self))
}

// holdWindow keeps an error on view in a window that Windows would close with the program.
func (a *app) holdWindow() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprintln(a.stderr, "Press Enter to close this window.")
		bufio.NewScanner(a.stdin).Scan()
	}
}
