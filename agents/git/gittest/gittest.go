// Package gittest makes repositories for tests, with none of the machine's git configuration.
package gittest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// New returns a repository whose one commit holds the files. It skips the test where git is missing.
func New(t *testing.T, files fs.FS) (dir string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	home := t.TempDir()
	Write(t, home, "config", "[user]\nname = learner-01\nemail = learner-01@example.com\n")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "config"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("XDG_CONFIG_HOME", home)
	// Inside a git hook, these would lead to the developer's own repository.
	for _, name := range []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"} {
		t.Setenv(name, "") // so that it is put back
		os.Unsetenv(name)
	}
	dir = t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	Git(t, dir, "init")
	Commit(t, dir)
	return dir
}

// Git runs git in a folder, and returns what it printed.
func Git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Commit commits all that is in a folder.
func Commit(t *testing.T, dir string) {
	t.Helper()
	Git(t, dir, "add", ".")
	Git(t, dir, "commit", "--allow-empty", "--message", "work")
}

// Write saves a file under a folder.
func Write(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
