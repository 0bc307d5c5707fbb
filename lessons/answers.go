package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/progress"
)

// Feedback is what the grader makes of a written answer.
type Feedback = grading.Feedback

// Submit stores an attempt at a design question and grades it. Any attempt ticks the task: feedback never blocks.
func (t *Tutor) Submit(questionID, text string) (Feedback, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return Feedback{}, errors.New("write something first; a rough answer can be revised")
	case len(text) > store.MaxTyped:
		return Feedback{}, fmt.Errorf("an answer may have %d KiB; shorten this one", store.MaxTyped>>10)
	}
	t.Draft(questionID, text)
	if err := t.act(func() error { return t.recordAttempt(questionID, text) }); err != nil {
		return Feedback{}, err
	}
	return t.course.Feedback(questionID, text)
}

func (t *Tutor) recordAttempt(questionID, text string) error {
	if err := t.SaveDrafts(); err != nil {
		return err
	}
	err := t.update(func(p *progress.Progress) {
		answer := p.Answers[questionID]
		answer.First, answer.Last = cmp.Or(answer.First, text), text
		p.Answers[questionID] = answer
	})
	if err != nil {
		return err
	}
	for i := range t.step.Tasks {
		if task := &t.step.Tasks[i]; task.Answer == questionID && !t.done(task) {
			return t.tick(task, run.Turn{})
		}
	}
	return nil
}

// Feedback grades an answer without storing it.
func (c *Course) Feedback(questionID, text string) (Feedback, error) {
	question, err := c.Question(questionID)
	if err != nil {
		return Feedback{}, err
	}
	grader, err := c.Grader()
	if err != nil {
		return Feedback{}, err
	}
	mark, err := grader.Grade(questionID, text)
	if err != nil {
		return Feedback{}, err
	}
	return question.Feedback(mark), nil
}

// Question returns a design question of the course's rubric.
func (c *Course) Question(id string) (grading.Question, error) {
	rubric, err := c.Rubric()
	if err != nil {
		return grading.Question{}, err
	}
	question, found := rubric.Question(id)
	if !found {
		return question, fmt.Errorf("%s has no question %q", RubricPath, id)
	}
	return question, nil
}
