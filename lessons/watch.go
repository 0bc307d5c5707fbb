package lessons

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
)

// Polling works with editors that save by renaming, and on folders that send no file events.
const pollInterval = 400 * time.Millisecond

// AwaitEdit returns true once a file that the lesson depends on has been changed
// by someone other than the tutor, or false when ctx ends.
func (t *Tutor) AwaitEdit(ctx context.Context) bool {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return false
		case <-ticker.C:
			t.mu.Lock()
			// Two copies that each took an experiment back unasked would never stop.
			changed := t.fingerprint() != t.files && !t.lostExperiment()
			t.mu.Unlock()
			if changed {
				return true
			}
		}
	}
}

// Edited says that the learner has edited a file. If that is what the task asked for, the task is done.
func (t *Tutor) Edited(ctx context.Context) error {
	return t.act(func() error {
		if t.phase() == SettingUp {
			return t.enter(ctx, t.step)
		}
		if t.phase() != Working {
			return nil
		}
		task := t.task()
		t.attempt.edited = true
		if task.Change == nil {
			t.attempt.forgetVerdict()
			return nil
		}
		// An edit that falls short may be half done, so it is not a miss.
		result, err := t.verify(ctx, task.Checks, run.Turn{})
		if t.attempt.result = result; err != nil || result.Failed {
			return err
		}
		return t.tick(task, run.Turn{})
	})
}

func (t *Tutor) fingerprint() string {
	names := []string{t.agentPath, data.SettingsPath}
	if task := t.task(); task != nil {
		names = append(names, task.files(t.agentPath)...)
	}
	var stamps strings.Builder
	for _, name := range names {
		if info, err := fs.Stat(t.ws.FS(), name); err == nil {
			fmt.Fprintln(&stamps, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamps.String()
}
