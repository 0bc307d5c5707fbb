package lessons

import (
	"slices"

	"example.com/scopelab/lessons/progress"
)

// Hint uncovers the next stage of help with the task in hand.
func (t *Tutor) Hint() error {
	return t.act(func() error {
		if t.phase() != Working {
			t.notice = "Hints are for tasks. A guess costs nothing, and Enter always goes on."
			return nil
		}
		stages := len(t.hints())
		return t.updateStep(func(s *progress.Step) { s.Hints = min(s.Hints+1, stages) })
	})
}

// hints returns the stages of help with the task in hand. The last is its solution.
func (t *Tutor) hints() []string {
	task := t.task()
	var solution string
	switch question := t.quiz(); {
	case question != nil:
		solution = "The answer is: " + question.Options[question.Right()].Text
	case task.Change != nil:
		solution = "Enter makes this change for you."
	case task.Edit != "":
		solution = "Enter now puts our solution in place. Yours is kept, and `scopelab restore` brings it back."
	case task.Prompt != "":
		solution = "Enter sends a prompt that works."
	case task.Command != nil:
		solution = "Enter runs it."
	case task.Design != nil:
		solution = "Enter at every question builds a worked example."
	case task.Look != nil:
		solution = "Enter opens it."
	default:
		// A written answer is graded, so it is never given away.
		solution = "Write anything and press Enter. The feedback points to what is missing."
	}
	return append(slices.Clip(task.Hints), solution)
}
