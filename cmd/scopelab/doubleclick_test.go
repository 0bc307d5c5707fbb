package main

import (
	"path/filepath"
	"testing"

	"example.com/scopelab/agents/bench"
)

func TestOnlyADoubleClickResumesTheLastWorkspace(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	t.Chdir(home)
	if dir := new(app).chooseWorkbenchDir(); dir != defaultDir {
		t.Errorf("a first start chose %s", dir)
	}
	last, err := bench.CreateWorkspace(filepath.Join(t.TempDir(), "my lab"))
	if err != nil {
		t.Fatal(err)
	}
	defer last.Close()
	rememberWorkspace(last.Dir())
	if dir := new(app).chooseWorkbenchDir(); dir != last.Dir() {
		t.Errorf("a start in the home folder chose %s", dir)
	}
	t.Chdir(t.TempDir())
	if dir := new(app).chooseWorkbenchDir(); dir != defaultDir {
		t.Errorf("a start in another folder chose %s", dir)
	}
}
