// Package background runs one prompt in a process of its own and a git worktree
// of its own, so that it outlives the terminal and leaves the project alone.
//
// A run is alive exactly while its process holds the run's lock. The system frees
// a lock however a process ends, so a crash or a reused process id fools nobody.
package background

import (
	"cmp"
	"encoding/json"
	"path"
	"path/filepath"
	"strings"
	"time"

	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

// runsDir holds a folder for each run, with these files.
const (
	runsDir    = store.StateDir + "/background"
	recordFile = "run.json"
	logFile    = "log.txt"
	aliveFile  = "alive.lock"
	stopFile   = "stop"
)

const recordFormat = 1

// A Status says how a run stands.
type Status string

// The statuses. A crashed run ended without saying how.
const (
	Running Status = "running"
	Done    Status = "done"
	Failed  Status = "failed"
	Crashed Status = "crashed"
)

// A Run is what is known of one background run.
type Run struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	// Error says why it failed.
	Error  string   `json:"error,omitempty"`
	Prompt string   `json:"prompt"`
	Allow  []string `json:"allow,omitempty"`
	// Base and Prefix are those of its [worktree.Tree].
	Base   string `json:"base"`
	Prefix string `json:"prefix,omitempty"`
	// PID is for people. No status rests on it, and no signal is sent to it.
	PID     int       `json:"pid,omitempty"`
	Started time.Time `json:"started,omitzero"`
	Ended   time.Time `json:"ended,omitzero"`
}

type record struct {
	Format int `json:"format"`
	Run
}

// WorktreeDir returns the top of the checkout in which a project's run of that name works.
func WorktreeDir(projectDir, name string) string {
	return worktree.Tree{Project: projectDir, Name: name}.Dir()
}

// Tree returns the run's worktree.
func (r Run) Tree(ws *store.Workspace) worktree.Tree {
	return worktree.Tree{Project: ws.Dir(), Name: r.Name, Base: r.Base, Prefix: r.Prefix}
}

// fileOf returns the absolute path of one of a run's files.
func fileOf(ws *store.Workspace, name, file string) string {
	return filepath.Join(ws.Dir(), runsDir, name, file)
}

func save(ws *store.Workspace, r Run) error {
	return ws.Update(path.Join(runsDir, r.Name, recordFile), func([]byte) ([]byte, error) {
		return store.EncodeJSON(record{recordFormat, r})
	})
}

// load reads a run's record. A damaged one gives a crashed run, which can still be listed and removed.
func load(ws *store.Workspace, name string) (Run, error) {
	file := path.Join(runsDir, name, recordFile)
	text, err := store.ReadOptional(ws.FS(), file)
	if err != nil {
		return Run{}, err
	}
	var r record
	parsed := json.Unmarshal([]byte(text), &r) == nil
	if err := store.CheckFormat(file, r.Format, recordFormat); err != nil {
		return Run{}, err
	}
	if !parsed || r.Name != name || !isCommitID(r.Base) || !filepath.IsLocal(cmp.Or(r.Prefix, ".")) {
		return Run{Name: name, Status: Crashed, Error: file + " is missing or damaged"}, nil
	}
	return r.Run, nil
}

func isCommitID(id string) bool { return id != "" && strings.Trim(id, "0123456789abcdef") == "" }
