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
	// Unearned says of each task that the learner went past without doing it how they did, such as "not run".
	Unearned []string `json:"unearned,omitempty"`
	// Excused is set if the course was finished before it had this step.
	Excused bool `json:"excused,omitempty"`
}

// Status reads a workspace's progress through the course.
func (c *Course) Status(workspace fs.FS) (Status, error) {
	stored, err := progress.Load(workspace)
	if err != nil {
		return Status{}, err
	}
	if err := c.owns(stored); err != nil {
		return Status{}, err
	}
	status := Status{Step: c.Resume(stored).ID, Answered: []string{}}
	for _, step := range c.Steps {
		record := stored.Steps[step.ID]
		if record.Finished {
			status.Finished++
		}
		status.Steps = append(status.Steps, step.status(record))
	}
	for _, id := range slices.Sorted(maps.Keys(stored.Answers)) {
		if stored.Answers[id].Final() != "" {
			status.Answered = append(status.Answered, id)
		}
	}
	return status, nil
}

func (s *Step) status(record progress.Step) StepStatus {
	row := StepStatus{
		ID: s.ID, Part: s.Part, Title: s.Title, Tasks: len(s.Tasks), Finished: record.Finished, Excused: record.Excused,
	}
	for _, task := range s.Tasks {
		if how := record.Done[task.ID].Unearned; how != "" {
			row.Unearned = append(row.Unearned, how)
		} else if record.IsDone(task.ID) {
			row.TasksDone++
		}
	}
	return row
}
