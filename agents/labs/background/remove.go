package background

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"time"

	"example.com/scopelab/data/store"
)

// ErrRefused begins the error of a removal that might have lost work.
var ErrRefused = errors.New("refused")

// Stop ends a run, if it is running, and keeps its worktree and log.
func Stop(ctx context.Context, ws *store.Workspace, name string) (Run, error) {
	if err := withRun(ctx, ws, name, func(r Run) error { return stop(ctx, ws, r) }); err != nil {
		return Run{}, err
	}
	return Find(ctx, ws, name)
}

// Remove deletes a run's worktree, branch and record, and keeps its log as an earlier version.
// Unless forced, it gives [ErrRefused] while the run is running or holds unsaved work.
func Remove(ctx context.Context, ws *store.Workspace, name string, force bool) error {
	return withRun(ctx, ws, name, func(r Run) error {
		makeReady := refuseLoss
		if force {
			makeReady = stop
		}
		if err := makeReady(ctx, ws, r); err != nil {
			return err
		}
		return discard(ctx, ws, r)
	})
}

// KeptLog returns the absolute path of the latest copy of a removed run's log.
func KeptLog(ws *store.Workspace, name string) (file string, kept bool) {
	versions, _ := ws.Versions() // What cannot be listed cannot be pointed to.
	for _, version := range versions {
		if version.Name == path.Join(runsDir, name, logFile) {
			return filepath.Join(ws.Dir(), version.Path()), true
		}
	}
	return "", false
}

func refuseLoss(ctx context.Context, ws *store.Workspace, r Run) error {
	const override = "To discard it instead, add --force."
	if r.Status == Running {
		return fmt.Errorf("%w: %s is still running. Wait for it with `scopelab bg logs %[2]s --follow`, "+
			"or end it with `scopelab bg stop %[2]s`.\n%s", ErrRefused, r.Name, override)
	}
	tree := r.Tree(ws)
	switch work, err := tree.Unsaved(ctx); {
	case err != nil:
		return fmt.Errorf("%w: %s may hold unsaved work: %w\n%s", ErrRefused, r.Name, err, override)
	case !work.Empty():
		return fmt.Errorf("%w: %s holds unsaved work: %s\n%s%s", ErrRefused, r.Name, work, tree.HowToCollect(work),
			override)
	}
	return nil
}

// stop asks by a file, which works alike on every system and can reach no other process.
func stop(ctx context.Context, ws *store.Workspace, r Run) error {
	const patience = 10 * time.Second
	if r.Status != Running {
		return nil
	}
	err := os.WriteFile(fileOf(ws, r.Name, stopFile), nil, 0o600)
	for asked := time.Now(); err == nil && r.Status == Running; {
		if time.Since(asked) > patience {
			return fmt.Errorf("%s does not answer; end process %d yourself, and try again", r.Name, r.PID)
		}
		if err = pause(ctx); err == nil {
			r, err = look(ws, r.Name)
		}
	}
	return err
}

// discard removes the record last, so that a removal that fails can be tried again.
func discard(ctx context.Context, ws *store.Workspace, r Run) error {
	if err := r.Tree(ws).Remove(ctx); err != nil {
		return err
	}
	// The log holds the run's answer, which is nowhere else.
	if err := ws.Remove(path.Join(runsDir, r.Name, logFile)); err != nil {
		return err
	}
	return os.RemoveAll(fileOf(ws, r.Name, ""))
}
