package class

import (
	"time"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
)

// stuckAfter is how many failed checks and hints on one task count as being stuck.
const stuckAfter = 2

// A Standing is where one learner is in a course.
type Standing struct {
	Name string `json:"name"`
	Step string `json:"step"`
	// Task is the title of the one in hand, or "" if the step is finished.
	Task     string `json:"task"`
	Finished int    `json:"steps_finished"`
	Stuck    bool   `json:"stuck"`
	Misses   int    `json:"misses"`
	Hints    int    `json:"hints"`
	// Check is what the last failed check looked for, or why the seat cannot be read.
	Check string `json:"check,omitempty"`
	// Tried is the prompt or the option that failed it, and Saw is what it found.
	Tried      string    `json:"tried,omitempty"`
	Saw        string    `json:"saw,omitempty"`
	Updated    time.Time `json:"updated,omitzero"`
	ModelCalls int       `json:"model_calls"`
}

func (s Seat) standing(course *lessons.Course) Standing {
	step := course.Resume(s.Progress)
	record := s.Progress.Steps[step.ID]
	standing := Standing{
		Name: s.Name, Step: step.ID, Stuck: record.Misses+record.Hints >= stuckAfter,
		Misses: record.Misses, Hints: record.Hints, Check: record.Stuck, Tried: record.Tried, Saw: record.Saw,
		Updated: s.Progress.Updated, ModelCalls: s.ModelCalls,
	}
	if s.Fault != nil {
		standing.Stuck, standing.Check = true, s.Fault.Error()
	}
	if task := s.taskInHand(step); task != nil {
		standing.Task = task.Title
	}
	for _, step := range course.Steps {
		if s.Progress.Steps[step.ID].Finished {
			standing.Finished++
		}
	}
	return standing
}

// taskInHand returns the first task of a step that is not done, or nil.
func (s Seat) taskInHand(step *lessons.Step) *lessons.Task {
	for i, task := range step.Tasks {
		if !s.Progress.Steps[step.ID].IsDone(task.ID) {
			return &step.Tasks[i]
		}
	}
	return nil
}

// An Attempt is what an instructor needs in order to help a learner with the task in hand.
type Attempt struct {
	Standing
	// Work is the file or the answer that the task is about, as it stands, and WorkName says which.
	WorkName, Work string
	// Added has the lines of Work that are the learner's own, if it is the course's agent.
	Added string
	// NextHint is what [Class.Hint] would uncover. It is "" once only the solution is left.
	NextHint string
}

// Attempt reads a learner's last attempt.
func (c *Class) Attempt(name string, course *lessons.Course) (Attempt, error) {
	seat, err := c.Seat(name)
	if err != nil {
		return Attempt{}, err
	}
	attempt := Attempt{Standing: seat.standing(course)}
	task := seat.taskInHand(course.Resume(seat.Progress))
	if task == nil {
		return attempt, nil
	}
	if attempt.Hints < len(task.Hints) {
		attempt.NextHint = task.Hints[attempt.Hints]
	}
	switch {
	case task.Answer != "":
		attempt.WorkName, attempt.Work = "answer to "+task.Answer, seat.Progress.Answers[task.Answer].Draft
	case task.Edit != "":
		attempt.WorkName = task.Edit
		attempt.Work, err = store.ReadOptional(seat.Files, task.Edit)
		if task.Edit == course.AgentPath {
			attempt.Added = addedLines(course, attempt.Work)
		}
	}
	return attempt, err
}
