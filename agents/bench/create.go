package bench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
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
	if err != nil || store.Exists(folder, store.StateDir) {
		return err
	}
	if theirs, _ := store.ReadOptional(folder, first); theirs == ours || !store.Exists(folder, first) {
		return nil
	}
	return starter.Put(second, []byte(ours))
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
	return store.EncodeJSON(map[string]map[string]agents.Server{
		"mcpServers": {data.OwnServer: serverEntry(program)},
	})
}
