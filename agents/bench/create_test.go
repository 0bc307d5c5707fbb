package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheServersProgramOutlastsGoRun(t *testing.T) {
	for folder, lasts := range map[string]bool{
		"bin":                  true,
		"go-build123/b001/exe": false,
		"cache/ab/" + strings.Repeat("ab", 32) + "-d": false,
	} {
		self := write(t, filepath.Join(t.TempDir(), folder, "scopelab"), "the program")
		ws, err := createWorkspace(t.TempDir(), self)
		if err != nil {
			t.Fatal(err)
		}
		servers, err := agents.Servers(ws.FS())
		if ws.Close(); err != nil || len(servers) != 1 {
			t.Fatal(servers, err)
		}
		content, _ := os.ReadFile(servers[0].Command)
		if string(content) != "the program" || (servers[0].Command == self) != lasts {
			t.Errorf("run from %s, the server is %s", folder, servers[0].Command)
		}
	}
}

func TestAnExistingFolderIsOnlyAddedTo(t *testing.T) {
	dir := t.TempDir()
	own := map[string]string{agents.ServersPath: `{"mcpServers": {}}`, data.AgentPath: "my own"}
	for name, text := range own {
		write(t, filepath.Join(dir, name), text)
	}
	ws, err := createWorkspace(dir, write(t, filepath.Join(t.TempDir(), "go-build1/exe/scopelab"), ""))
	if err != nil {
		t.Fatal(err)
	}
	defer ws.Close()
	for name, want := range own {
		if got, _ := ws.ReadText(name); got != want {
			t.Errorf("%s now holds %q", name, got)
		}
	}
	if !store.Exists(ws.FS(), data.V2Path) || store.Exists(ws.FS(), keptProgram()) {
		t.Error("it should gain the missing files, and no copy of the program")
	}
}
