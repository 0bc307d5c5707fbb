package lessons

import (
	"context"
	"errors"
	"fmt"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/lessons/newagent"
)

// Reach advances until stop accepts the state. It gives up if a solution fails its check.
func (t *Tutor) Reach(ctx context.Context, stop func(State) bool) error {
	const mostMoves = 20 // far more than any one task takes
	moves := 0
	for state := t.State(); !stop(state); moves++ {
		if state.Action == End {
			return errors.New("the course ended first")
		}
		if moves > mostMoves {
			return fmt.Errorf("step %s goes no further on its solutions. %s", state.Step.ID, state.Notice)
		}
		before := state
		if err := t.Advance(ctx, nil); err != nil {
			return fmt.Errorf("step %s: %w", state.Step.ID, err)
		}
		if state = t.State(); state.Result.Failed {
			return fmt.Errorf("step %s, task %s fails on its solution: wanted %s, saw %s",
				state.Step.ID, state.Task.ID, state.Result.Wanted, state.Result.Saw)
		}
		if state.Step != before.Step || len(state.Record().Done) > len(before.Record().Done) {
			moves = 0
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
		return t.pickRightly(ctx, state, emit)
	case Run, Check:
		return t.tryForVerdict(ctx, emit)
	case Interview:
		return t.NewAgent(ctx, takeDefault)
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

func (t *Tutor) pickRightly(ctx context.Context, state State, emit func(run.Event)) error {
	right := state.Question.Right()
	if state.Task != nil && state.Task.Spot != "" {
		if err := t.probe(ctx, state.Question.Options[right].Text, emit); err != nil {
			return err
		}
	}
	return t.Pick(right)
}

// tryForVerdict is Try for one who means what their file says, and has no line left to reword.
func (t *Tutor) tryForVerdict(ctx context.Context, emit func(run.Event)) error {
	if err := t.Try(ctx, emit); err != nil {
		return err
	}
	switch state := t.State(); {
	case state.Build:
		return fmt.Errorf("the offline model cannot read line %d of %s", state.BuildLine, state.AgentPath)
	case state.Question == &whetherMeant:
		return t.Pick(meant)
	default:
		return nil
	}
}

func takeDefault(_ context.Context, question newagent.Question) (string, error) {
	if question.Problem != "" {
		return "", fmt.Errorf("the example's %s: %s", question.Topic, question.Problem)
	}
	return "", nil
}
