package background

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

// glance is how often a waiting process looks again.
const glance = 25 * time.Millisecond

// List returns the project's runs, oldest first.
func List(ctx context.Context, ws *store.Workspace) ([]Run, error) {
	runs := []Run{}
	if !store.Exists(ws.FS(), runsDir) {
		return runs, nil
	}
	err := alone(ctx, ws, func() error {
		entries, err := fs.ReadDir(ws.FS(), runsDir)
		for _, entry := range entries {
			if entry.IsDir() && worktree.CheckName(entry.Name()) == nil {
				r, err := look(ws, entry.Name())
				if err != nil {
					return err
				}
				runs = append(runs, r)
			}
		}
		return err
	})
	slices.SortStableFunc(runs, func(a, b Run) int { return a.Started.Compare(b.Started) })
	return runs, err
}

// Find returns one run as it now stands.
func Find(ctx context.Context, ws *store.Workspace, name string) (found Run, err error) {
	err = withRun(ctx, ws, name, func(r Run) error {
		found = r
		return nil
	})
	return found, err
}

// withRun acts on a run while no other command can.
func withRun(ctx context.Context, ws *store.Workspace, name string, act func(Run) error) error {
	if err := worktree.CheckName(name); err != nil {
		return err
	}
	missing := fmt.Errorf("there is no background run named %s; `scopelab bg list` shows this project's", name)
	if !store.Exists(ws.FS(), runsDir) {
		return missing
	}
	return alone(ctx, ws, func() error {
		// The listing has the true spelling, even where file names ignore case.
		entries, err := fs.ReadDir(ws.FS(), runsDir)
		if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name }) {
			return errors.Join(missing, err)
		}
		r, err := look(ws, name)
		if err != nil {
			return err
		}
		return act(r)
	})
}

// alone keeps other commands out, so that none sees a run half started or takes another's look at a lock for life.
func alone(ctx context.Context, ws *store.Workspace, act func() error) error {
	turn := flock.New(filepath.Join(ws.Dir(), runsDir, "commands.lock"))
	if _, err := turn.TryLockContext(ctx, glance); err != nil {
		return err
	}
	defer turn.Close()
	return act()
}

// look reads a run with its true status. The lock comes first: once it is free, the record is final.
func look(ws *store.Workspace, name string) (Run, error) {
	alive := flock.New(fileOf(ws, name, aliveFile))
	free, err := alive.TryLock()
	if err = errors.Join(err, alive.Close()); err != nil {
		return Run{}, err
	}
	r, err := load(ws, name)
	if !free {
		r.Status = Running
	} else if r.Status != Done && r.Status != Failed {
		r.Status = Crashed
	}
	return r, err
}

func exists(ws *store.Workspace, name string) bool {
	return store.Exists(ws.FS(), path.Join(runsDir, name))
}

// pause waits for a glance, or until ctx ends.
func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(glance):
		return nil
	}
}
