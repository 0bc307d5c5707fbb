package class

import (
	"slices"
	"strings"

	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/talk"
)

// A questionTask says where in the course a graded question is asked, so that grading need not know the course.
type questionTask struct {
	ID   string `json:"id"`
	Step string `json:"step"`
	// After is the task that comes before the question's, or "" if the step opens with it.
	After    string `json:"after,omitempty"`
	Homework bool   `json:"homework,omitempty"`
}

// Follow notes the plan that the class is being served with.
func (c *Class) Follow(plan talk.Plan) error {
	var questions []questionTask
	for _, step := range slices.Concat(plan.Steps, plan.Homework) {
		after := ""
		for _, task := range step.Tasks {
			if task.Answer != "" {
				questions = append(questions, questionTask{
					ID: task.Answer, Step: step.ID, After: after, Homework: slices.Contains(plan.Homework, step),
				})
			}
			after = task.ID
		}
	}
	return c.update(func(r *register) error {
		r.Minutes, r.Questions = plan.Limit, questions
		return nil
	})
}

// Minutes returns the length that the class was planned for, or 0 if it takes the whole course.
func (c *Class) Minutes() (int, error) {
	r, err := c.read()
	return r.Minutes, err
}

// A Question says how much of a class came to one of the graded questions.
type Question struct {
	ID string
	// Homework is set if the question did not fit in the class's time.
	Homework bool
	// Reached counts the Seats that came to the question, or wrote anything for it.
	Reached, Seats int
}

// Asked reports whether the class got this far. One quick learner does not make it a 0 for all the rest.
func (q Question) Asked() bool { return q.Reached > 0 && 2*q.Reached >= q.Seats }

// Questions returns the course's graded questions, or none if the register does not list them.
func (c *Class) Questions() ([]Question, error) {
	r, err := c.read()
	seats := c.seats(r)
	var questions []Question
	for _, task := range r.Questions {
		question := Question{ID: task.ID, Homework: task.Homework, Seats: len(seats)}
		for _, seat := range seats {
			if task.reachedBy(seat.Progress) {
				question.Reached++
			}
		}
		questions = append(questions, question)
	}
	return questions, err
}

func (q questionTask) reachedBy(p progress.Progress) bool {
	switch {
	case strings.TrimSpace(p.Answers[q.ID].Final()) != "":
		return true
	case q.After == "":
		return p.Step == q.Step || len(p.Steps[q.Step].Done) > 0
	}
	return p.Steps[q.Step].IsDone(q.After)
}
