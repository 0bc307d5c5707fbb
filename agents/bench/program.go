package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

// LastingServer returns the entry of .mcp.json with which Claude Code starts the
// tissue server. If this program will not last, it copies it into the workspace first.
func LastingServer(ws *store.Workspace) (agents.Server, error) {
	self, err := ownProgram()
	if err != nil {
		return agents.Server{}, err
	}
	program := lastingProgram(ws.Dir(), self)
	if program != self {
		err = keepProgram(ws, self)
	}
	return serverEntry(program), err
}

func ownProgram() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("cannot find scopelab's own program, which %s must name: %w", agents.ServersPath, err)
	}
	return self, nil
}

// lastingProgram returns the path by which the workspace in an absolute dir is to know this program.
func lastingProgram(dir, self string) string {
	if builtByGoRun(self) || inTempDir(self) && !inTempDir(dir) {
		return filepath.Join(dir, keptProgram())
	}
	return self
}

func serverEntry(program string) agents.Server {
	return agents.Server{Command: program, Args: []string{"mcp"}}
}

// builtByGoRun reports whether a program lies where `go run` puts one: in a
// folder that Go deletes on exit, or in the build cache, which Go trims.
func builtByGoRun(program string) bool {
	const hashDigits = 64
	folder := filepath.Base(filepath.Dir(program))
	hash, cached := strings.CutSuffix(folder, "-d")
	return cached && len(hash) == hashDigits || folder == "exe" && strings.Contains(program, "go-build")
}

func inTempDir(name string) bool {
	relative, err := filepath.Rel(os.TempDir(), name)
	return err == nil && filepath.IsLocal(relative)
}

// keptProgram names the workspace's own copy of a program that will not last.
func keptProgram() string {
	if runtime.GOOS == "windows" {
		return store.StateDir + "/bin/scopelab.exe"
	}
	return store.StateDir + "/bin/scopelab"
}

func keepProgram(ws *store.Workspace, self string) error {
	if err := ws.Update(keptProgram(), func([]byte) ([]byte, error) { return os.ReadFile(self) }); err != nil {
		return err
	}
	return os.Chmod(filepath.Join(ws.Dir(), keptProgram()), 0o700)
}
