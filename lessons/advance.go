package lessons

import (
	"context"

	"example.com/scopelab/agents/run"
)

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
		question, err := t.course.question(state.Task.Answer)
		if err == nil {
			_, err = t.Submit(question.ID, question.Reference)
		}
		return err
	}
	return t.GoOn(ctx)
}
