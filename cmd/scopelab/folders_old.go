package main

import "example.com/scopelab/data/store"

// These names go once their callers use those of folders.go.

func (a *app) openWorkspace() (*store.Workspace, error) { return a.findProject().openOrStarter() }
func (a *app) projectDir() string                       { return a.findProject().dir }
func inProject() bool                                   { return false }

func (a *app) workspaceDir() (string, bool) {
	found := a.findWorkspace()
	return found.dir, found.kind == courseWorkspace
}

func (a *app) openHereIf(right bool) (*store.Workspace, error) {
	if right {
		return a.openHere()
	}
	return a.openProjectOrStarter()
}
