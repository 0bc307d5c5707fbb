package class

import (
	"time"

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
	Check      string    `json:"check,omitempty"`
	Updated    time.Time `json:"updated,omitzero"`
	ModelCalls int       `json:"model_calls"`
}

func (s Seat) standing(course *lessons.Course) Standing {
	step := course.Resume(s.Progress)
	record := s.Progress.Steps[step.ID]
	standing := Standing{
		Name: s.Name, Step: step.ID, Stuck: record.Misses+record.Hints >= stuckAfter,
		Misses: record.Misses, Hints: record.Hints, Check: record.Stuck, Updated: s.Progress.Updated, ModelCalls: s.ModelCalls,
	}
	if s.Fault != nil {
		standing.Stuck, standing.Check = true, s.Fault.Error()
	}
	for _, task := range step.Tasks {
		if !record.IsDone(task.ID) {
			standing.Task = task.Title
			break
		}
	}
	for _, step := range course.Steps {
		if s.Progress.Steps[step.ID].Finished {
			standing.Finished++
		}
	}
	return standing
}
