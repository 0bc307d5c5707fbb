package agents

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLinkedFoldersAreFollowedOrReported(t *testing.T) {
	project, team := t.TempDir(), t.TempDir()
	own := filepath.Join(project, Dir)
	err := errors.Join(
		os.MkdirAll(own, 0o700),
		os.WriteFile(filepath.Join(own, "near.md"), []byte("---\nname: near\ndescription: d\n---\n"), 0o600),
		os.WriteFile(filepath.Join(team, "far.md"), []byte("---\nname: far\ndescription: d\n---\n"), 0o600),
		os.Symlink(team, filepath.Join(own, "team")),
		os.Symlink(own, filepath.Join(team, "loop")),
	)
	if err != nil {
		t.Skip("no links here:", err)
	}
	if found, skipped := Discover(os.DirFS(project)); len(found) != 2 || skipped != nil {
		t.Errorf("found %d agents, and %v", len(found), skipped)
	}

	confined, err := os.OpenRoot(project)
	if err != nil {
		t.Fatal(err)
	}
	defer confined.Close()
	found, skipped := Discover(confined.FS())
	if len(found) != 1 || len(skipped) != 1 || !strings.Contains(skipped[0].Error(), Dir+"/team") {
		t.Errorf("confined to the project, found %d agents, and %v", len(found), skipped)
	}
}
