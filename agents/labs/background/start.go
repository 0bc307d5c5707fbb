package background

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

// A Job is a run to be started.
type Job struct {
	Name, Prompt string
	// Allow holds permission rules. A call that needs approval gets it if one of them covers it.
	Allow []string
	// Args are the arguments with which this same program calls [Serve] for the run.
	Args []string
}

// Start detaches a job, and returns once it is running. Unseen lists the project's
// uncommitted files, which the run lacks. After an error nothing of the run is left.
func Start(ctx context.Context, ws *store.Workspace, job Job) (r Run, unseen []string, err error) {
	err = errors.Join(worktree.CheckName(job.Name), bench.CheckPrompt(job.Prompt), checkRules(job.Allow))
	if err != nil {
		return Run{}, nil, err
	}
	taken := fmt.Errorf("there is already a run named %s; choose another name, "+
		"or remove it with `scopelab bg rm %[1]s`", job.Name)
	if exists(ws, job.Name) {
		return Run{}, nil, taken
	}
	tree, err := worktree.Plan(ctx, ws, job.Name)
	if err != nil {
		return Run{}, nil, err
	}
	if err := ws.MakePrivate(runsDir); err != nil {
		return Run{}, nil, err
	}
	r = Run{
		Name: job.Name, Status: Running, Prompt: job.Prompt, Allow: job.Allow,
		Base: tree.Base, Prefix: tree.Prefix, Started: time.Now().UTC(),
	}
	err = alone(ctx, ws, func() error {
		if exists(ws, job.Name) {
			return taken
		}
		// The record comes first, so that a start that is killed leaves a run that can be removed.
		if err := save(ws, r); err != nil {
			return err
		}
		if unseen, err = tree.Add(ctx, ws); err == nil {
			err = detach(ws, job.Args, fileOf(ws, job.Name, logFile))
		}
		if err != nil {
			return errors.Join(err, discard(context.WithoutCancel(ctx), ws, r))
		}
		return nil
	})
	return r, unseen, err
}

// detach starts this program apart from the terminal, and waits until it says that it holds its lock.
func detach(ws *store.Workspace, args []string, logPath string) error {
	self, err := ownProgram(ws)
	if err != nil {
		return err
	}
	log, err := os.OpenFile(logPath, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.Command(self, args...) //nolint:noctx // It must outlive every context.
	cmd.Stderr, cmd.SysProcAttr = log, detached()
	ready, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		ended := cmd.Wait()
		lastWords, _ := store.ReadTextFile(logPath) // Without them, the exit code is all that there is to say.
		return fmt.Errorf("the run did not start (%w): %s", ended,
			strings.TrimPrefix(strings.TrimSpace(lastWords), "scopelab: "))
	}
	go cmd.Wait() //nolint:errcheck // This only reaps it, should the caller outlive it. The record has the outcome.
	return nil
}
