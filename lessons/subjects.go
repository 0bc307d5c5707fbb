package lessons

import (
	"cmp"

	"example.com/scopelab/data"
	"example.com/scopelab/scenarios"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/scenarios/trial"
)

// Subjects are what each screen should open on, at this point of the lesson.
type Subjects struct {
	// Editable is the file for the editor, and Slide the one for the viewer.
	Editable, Slide string
	// Old and New are the sides of the diff.
	Old, New trial.Version
	// Covered are the cases of the expected table that would spoil a later step.
	Covered []string
}

func (t *Tutor) subjects() Subjects {
	s := Subjects{Editable: t.editable(), Slide: cmp.Or(t.attempt.result.Slide, t.lastSlide())}
	s.Old, s.New = t.version("v1"), t.version("")
	if s.Old.Text == s.New.Text {
		s.New = t.version("v2")
	}
	if task := t.task(); task != nil {
		if task.Look != nil {
			s.Slide = cmp.Or(task.Look.Slide, s.Slide)
		}
		if task.Look != nil && task.Look.Screen == DiffScreen {
			s.Old, s.New = t.version(task.Look.Old), t.version(task.Look.New)
		}
	}
	for _, step := range t.course.Steps {
		if record := t.progress.Steps[step.ID]; step.Uncovers != "" && !record.Finished && len(record.Done) == 0 {
			s.Covered = append(s.Covered, step.Uncovers)
		}
	}
	return s
}

// editable returns the file that the task in hand changes, or else the course's agent.
func (t *Tutor) editable() string {
	if task := t.task(); task != nil {
		if files := task.files(); len(files) > 0 {
			return files[len(files)-1]
		}
	}
	return data.AgentPath
}

// version returns v1, v2, the file at a path or, given "", the learner's agent.
func (t *Tutor) version(name string) trial.Version {
	text, _ := scenarios.Source(t.ws, cmp.Or(name, data.AgentPath)) // The diff screen says why an empty version does not load.
	labels := map[string]string{"": "yours", "v1": "version 1", "v2": "version 2"}
	return trial.Version{Name: cmp.Or(labels[name], name), Text: text}
}

// lastSlide returns the one measured in the last turn, or else the table's first.
func (t *Tutor) lastSlide() string {
	if n := len(t.turns); n > 0 {
		if scores := score.For(t.course.Cases).Reply(t.turns[n-1]); len(scores) > 0 && scores[0].Subject != "" {
			return scores[0].Subject
		}
	}
	return t.course.Cases.Cases[0].Subject
}
