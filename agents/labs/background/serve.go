package background

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gofrs/flock"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

var errStopped = errors.New("it was stopped")

// OptionsFor returns the options for a prompt, in the run's own copy of the project.
type OptionsFor func(apart *store.Workspace, prompt string) (bench.Options, error)

// Serve is the detached process's whole life. It tells [Start], through ready, that the
// run is alive, answers the prompt in the worktree, and records how that ended.
func Serve(
	ctx context.Context, ws *store.Workspace, name string, optionsFor OptionsFor,
	ready io.Writer, emit func(run.Event),
) error {
	if err := worktree.CheckName(name); err != nil {
		return err
	}
	alive := flock.New(fileOf(ws, name, aliveFile))
	if err := alive.Lock(); err != nil {
		return err
	}
	defer alive.Close()
	r, err := load(ws, name)
	if err != nil {
		return err
	}
	if r.Status != Running || r.PID != 0 {
		return fmt.Errorf("%s has had its run; start another with `scopelab bg start`", name)
	}
	r.PID = os.Getpid()
	if err := save(ws, r); err != nil {
		return err
	}
	fmt.Fprintln(ready)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		awaitStop(ctx, ws, name)
		stop()
	}()
	err = answer(ctx, ws, r, optionsFor, emit)
	if errors.Is(err, context.Canceled) {
		err = errStopped
	}
	if r.Status, r.Ended = Done, time.Now().UTC(); err != nil {
		r.Status, r.Error = Failed, err.Error()
	}
	return save(ws, r)
}

func awaitStop(ctx context.Context, ws *store.Workspace, name string) {
	for pause(ctx) == nil {
		if _, err := os.Stat(fileOf(ws, name, stopFile)); err == nil {
			return
		}
	}
}

func answer(ctx context.Context, project *store.Workspace, r Run, optionsFor OptionsFor, emit func(run.Event)) error {
	ws, err := store.Open(r.Tree(project).ProjectCopy())
	if err != nil {
		return err
	}
	defer ws.Close()
	options, err := optionsFor(ws, r.Prompt)
	if err != nil {
		return err
	}
	options.Transcripts, options.Approve = true, approver(ws, r.Allow, emit)
	session, err := bench.Open(ctx, ws, options)
	if err != nil {
		return err
	}
	defer session.Close()
	return withSettings(project, ws, func() error { return session.Run(ctx, r.Prompt, emit) })
}
