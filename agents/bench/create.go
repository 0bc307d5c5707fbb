package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

// CreateWorkspace opens dir as a workspace, and adds each starter file that it
// lacks. It overwrites nothing, so it is safe on a folder that is already in use.
func CreateWorkspace(dir string) (*store.Workspace, error) {
	self, err := ownProgram()
	if err != nil {
		return nil, err
	}
	return createWorkspace(dir, self)
}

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

func createWorkspace(dir, self string) (*store.Workspace, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	program := lastingProgram(absolute, self)
	starter, err := starterWith(program)
	if err == nil {
		err = describeSlidesIn(os.DirFS(dir), starter)
	}
	if err != nil {
		return nil, err
	}
	ws, err := store.Create(dir, starter.FS())
	if err != nil || program == self {
		return ws, err
	}
	// A folder that came with its own servers needs no copy.
	ours, _ := starter.ReadText(agents.ServersPath)
	if text, _ := ws.ReadText(agents.ServersPath); text == ours {
		if err := keepProgram(ws, self); err != nil {
			return nil, errors.Join(err, ws.Close())
		}
	}
	return ws, nil
}

// describeSlidesIn gives the starter's CLAUDE.md a second place, which Claude Code reads too, if a folder
// that is new to scopelab has its own. The course's prompts rest on what ours says of the slides.
func describeSlidesIn(folder fs.FS, starter *store.Workspace) error {
	const first, second = "CLAUDE.md", ".claude/CLAUDE.md"
	ours, err := starter.ReadText(first)
	if theirs, missing := store.ReadText(folder, first); err != nil || missing != nil || theirs == ours || store.Exists(folder, store.StateDir) {
		return err
	}
	return starter.Update(second, func([]byte) ([]byte, error) { return []byte(ours), nil })
}

// CreateGuestWorkspace is [CreateWorkspace] for a learner on someone else's machine,
// with room for so many bytes. Its .mcp.json finds scopelab on the PATH, wherever it is taken.
func CreateGuestWorkspace(dir string, bytes int64) (*store.Workspace, error) {
	starter, err := starterWith("scopelab")
	if err != nil {
		return nil, err
	}
	return store.CreateForGuest(dir, starter.FS(), bytes)
}

// starterWith returns the starter files, with a .mcp.json that names a program.
func starterWith(program string) (*store.Workspace, error) {
	starter := store.Scratch(data.Starter())
	return starter, starter.Update(agents.ServersPath, func([]byte) ([]byte, error) { return serverConfig(program) })
}

// serverConfig returns a .mcp.json with which Claude Code starts the tissue server.
func serverConfig(program string) ([]byte, error) {
	config, err := json.MarshalIndent(map[string]map[string]agents.Server{
		"mcpServers": {tissue.ServerName: serverEntry(program)},
	}, "", "  ")
	return append(config, '\n'), err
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
	// It is large, and of use on this computer only.
	ignore := path.Join(path.Dir(keptProgram()), ".gitignore")
	if err := ws.Update(ignore, func([]byte) ([]byte, error) { return []byte("*\n"), nil }); err != nil {
		return err
	}
	return os.Chmod(filepath.Join(ws.Dir(), keptProgram()), 0o755)
}
