package lessons

import (
	"context"
	"errors"
	"fmt"

	"example.com/scopelab/agents/run"
)

// Reach advances until stop accepts the state. It gives up if a solution fails its check.
func (t *Tutor) Reach(ctx context.Context, stop func(State) bool) error {
	for state := t.State(); !stop(state); {
		if state.Action == End {
			return errors.New("the course ended first")
		}
		if err := t.Advance(ctx, nil); err != nil {
			return fmt.Errorf("step %s: %w", state.Step.ID, err)
		}
		if state = t.State(); state.Result.Failed {
			return fmt.Errorf("step %s, task %s fails on its solution: wanted %s, saw %s",
				state.Step.ID, state.Task.ID, state.Result.Wanted, state.Result.Saw)
		}
	}
	return nil
}

// Advance does what a learner who knows every answer would do next.
func (t *Tutor) Advance(ctx context.Context, emit func(run.Event)) error {
	switch state := t.State(); state.Action {
	case SetUp:
		return t.SetUp(ctx, emit)
	case Pick:
		return t.Pick(state.Question.Right())
	case Run, Check:
		return t.Try(ctx, emit)
	case Apply, Edit:
		return t.Solve(ctx)
	case Open:
		return t.Looked()
	case Write:
		question, err := t.course.Question(state.Task.Answer)
		if err == nil {
			_, err = t.Submit(question.ID, question.Reference)
		}
		return err
	}
	return t.GoOn(ctx)
}
