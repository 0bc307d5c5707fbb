package lessons

import (
	"io/fs"
	"maps"
	"slices"

	"example.com/scopelab/lessons/progress"
)

// Status is a learner's progress, set against a course.
type Status struct {
	// Step is where the workbench will open.
	Step     string       `json:"step"`
	Finished int          `json:"finished"`
	Steps    []StepStatus `json:"steps"`
	// Answered holds the id of each design question that has some text.
	Answered []string `json:"answered"`
}

// StepStatus is one row of a [Status].
type StepStatus struct {
	ID        string `json:"id"`
	Part      string `json:"part"`
	Title     string `json:"title"`
	Finished  bool   `json:"finished"`
	Tasks     int    `json:"tasks"`
	TasksDone int    `json:"tasks_done"`
}

// Status reads a workspace's progress through the course.
func (c *Course) Status(workspace fs.FS) (Status, error) {
	stored, err := progress.Load(workspace)
	if err != nil {
		return Status{}, err
	}
	status := Status{Step: c.Resume(stored).ID, Answered: []string{}}
	for _, step := range c.Steps {
		record := stored.Steps[step.ID]
		if record.Finished {
			status.Finished++
		}
		status.Steps = append(status.Steps, StepStatus{
			ID: step.ID, Part: step.Part, Title: step.Title, Finished: record.Finished, Tasks: len(step.Tasks), TasksDone: len(record.Done),
		})
	}
	for _, id := range slices.Sorted(maps.Keys(stored.Answers)) {
		if stored.Answers[id].Final() != "" {
			status.Answered = append(status.Answered, id)
		}
	}
	return status, nil
}
