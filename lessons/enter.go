package lessons

import (
	"context"
	"slices"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/lessons/progress"
)

// enter makes a step the current one, wherever the learner comes from and whatever they have changed since they left it.
func (t *Tutor) enter(ctx context.Context, step *Step) error {
	if step != t.step {
		if err := t.endExperiment(); err != nil {
			return err
		}
	}
	if err := t.update(func(p *progress.Progress) { p.Step = step.ID }); err != nil {
		return err
	}
	t.step, t.unmet, t.reflecting, t.attempt = step, nil, nil, attempt{}
	if t.next() == nil {
		return nil
	}
	if err := t.reopenUndoneChanges(ctx); err != nil {
		return err
	}
	if err := t.rewind(); err != nil {
		return err
	}
	return t.findUnmetNeeds(ctx)
}

// reopenUndoneChanges unticks each change, such as step 8's rules, that another step has since undone.
func (t *Tutor) reopenUndoneChanges(ctx context.Context) error {
	for i := range t.step.Tasks {
		task := &t.step.Tasks[i]
		if task.Change == nil || task.Experiment != "" || !t.done(task) {
			continue
		}
		result, err := t.verify(ctx, task.Checks, run.Turn{})
		if err == nil && result.Failed {
			err = t.untick(task.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rewind goes back to the last task that does not rest on a conversation, for when that conversation is gone.
func (t *Tutor) rewind() error {
	var ids []string
	for i := t.nextIndex(); i > 0 && i < len(t.step.Tasks) && t.step.Tasks[i].Follows; i-- {
		ids = append(ids, t.step.Tasks[i-1].ID)
	}
	return t.untick(ids...)
}

func (t *Tutor) findUnmetNeeds(ctx context.Context) error {
	var last run.Turn
	if len(t.turns) > 0 {
		last = t.turns[len(t.turns)-1]
	}
	changed := t.filesChangedByStep()
	for _, name := range t.step.Needs {
		need := t.course.Needs[name]
		// A need is for the step's beginning. Setting it up now would undo the step's own work.
		withdraws := need.Setup.ApproveServer != nil && !*need.Setup.ApproveServer && len(t.record().Done) > 0
		if withdraws || slices.ContainsFunc(need.Setup.Files(data.AgentPath), func(file string) bool { return slices.Contains(changed, file) }) {
			continue
		}
		result, err := t.verify(ctx, need.Checks, last)
		if err != nil {
			return err
		}
		if result.Failed {
			t.unmet = append(t.unmet, need)
		}
	}
	return nil
}

func (t *Tutor) filesChangedByStep() []string {
	var files []string
	for i := range t.step.Tasks {
		task := &t.step.Tasks[i]
		if task.Experiment == "" && t.done(task) || task.Experiment != "" && t.inExperiment(task) {
			files = append(files, task.files()...)
		}
	}
	return files
}
