package lessons

import (
	"errors"
	"io/fs"
	"slices"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
)

func (t *Tutor) inExperiment(task *Task) bool {
	running := t.progress.Experiment
	return running != nil && task != nil && running.Step == t.step.ID && running.Name == task.Experiment
}

// settleExperiment undoes an experiment that the learner has left, and begins one that they have reached.
func (t *Tutor) settleExperiment() error {
	task := t.task()
	if t.inExperiment(task) {
		return nil
	}
	if err := t.endExperiment(); err != nil {
		return err
	}
	if task = t.task(); t.phase() != Working || task.Experiment == "" {
		return nil
	}
	experiment := &progress.Experiment{Step: t.step.ID, Name: task.Experiment, Files: map[string]*string{}}
	for _, member := range t.step.experiment(task.Experiment) {
		for _, name := range member.files() {
			switch content, err := fs.ReadFile(t.ws.FS(), name); {
			case errors.Is(err, fs.ErrNotExist):
				experiment.Files[name] = nil
			case err != nil:
				return err
			default:
				experiment.Files[name] = new(string(content))
			}
		}
	}
	return t.update(func(p *progress.Progress) { p.Experiment = experiment })
}

func (t *Tutor) endExperiment() error {
	if t.progress.Experiment == nil {
		return nil
	}
	updated, restored, err := undoExperiment(t.course, t.ws, t.progress)
	if err != nil {
		return err
	}
	t.progress = updated
	if restored {
		t.notice = "The experiment is undone: your files are as they were."
	}
	return nil
}

// undoExperiment puts the learner's files back. An experiment that was cut short must be done again from its start.
func undoExperiment(course *Course, ws *store.Workspace, stored progress.Progress) (updated progress.Progress, restored bool, err error) {
	experiment := stored.Experiment
	for name, before := range experiment.Files {
		now, readErr := fs.ReadFile(ws.FS(), name)
		switch {
		case before == nil && readErr == nil:
			restored, err = true, ws.Remove(name)
		case before != nil && (readErr != nil || string(now) != *before):
			restored, err = true, ws.Save(name, []byte(*before))
		}
		if err != nil {
			return stored, false, err
		}
	}
	var tasks []Task
	if step, err := course.Step(experiment.Step); err == nil {
		tasks = step.experiment(experiment.Name)
	}
	updated, err = progress.Update(ws, func(p *progress.Progress) {
		p.Experiment = nil
		done := p.Steps[experiment.Step].Done
		if slices.ContainsFunc(tasks, func(task Task) bool { _, is := done[task.ID]; return !is }) {
			for _, task := range tasks {
				delete(done, task.ID)
			}
		}
	})
	return updated, restored, err
}

func (s *Step) experiment(name string) []Task {
	return slices.DeleteFunc(slices.Clone(s.Tasks), func(task Task) bool { return task.Experiment != name })
}
