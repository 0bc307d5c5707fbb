package gradebook

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
)

// mark grades the answers to some questions with a grader that has learned from
// a person's decisions. A mark that a person has worked on, or that is frozen, stays.
func (b *Book) mark(ctx context.Context, questions ...grading.Question) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, q := range questions {
		grader := grading.New(b.Rubric).Teach(q.ID, b.examples(q.ID)...)
		workers.Go(func() error { return b.markQuestion(ctx, grader, q) })
	}
	return workers.Wait()
}

func (b *Book) markQuestion(ctx context.Context, grader *grading.Grader, q grading.Question) error {
	for _, l := range b.Learners {
		a := l.Answers[q.ID]
		if a == nil || a.Mark.Criteria != nil && (b.Finalised != nil || len(a.Decision.Met) > 0) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		mark, err := markOne(grader, q, a.Text)
		if err != nil {
			return fmt.Errorf("cannot grade question %s: %w", q.ID, err)
		}
		a.Mark = mark
	}
	return nil
}

// markOne passes an overlong answer to a person, so that it does not hold up its class.
func markOne(grader *grading.Grader, q grading.Question, text string) (grading.Mark, error) {
	if len(text) <= store.MaxTyped {
		return grader.Grade(q.ID, text)
	}
	mark := grading.Mark{Review: true, Reason: "it is longer than the limit of 64 KiB, so the grader did not read it"}
	for _, c := range q.Criteria {
		mark.Criteria = append(mark.Criteria, grading.Verdict{ID: c.ID})
	}
	return mark, nil
}

// examples returns the answers to a question on which a person has decided every criterion.
func (b *Book) examples(question string) []grading.Example {
	q, _ := b.Rubric.Question(question)
	var examples []grading.Example
	for _, l := range b.Learners {
		a := l.Answers[question]
		if a == nil || a.Text == "" || len(a.Text) > store.MaxTyped {
			continue
		}
		example, whole := grading.Example{Text: a.Text}, true
		for _, c := range q.Criteria {
			met, decided := a.Decision.Met[c.ID]
			if whole = whole && decided; met {
				example.Met = append(example.Met, c.ID)
			}
		}
		if whole {
			examples = append(examples, example)
		}
	}
	return examples
}
