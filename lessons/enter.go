package lessons

import (
	"cmp"
	"context"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/setup"
)

// enter makes a step the current one, wherever the learner comes from and
// whatever they have changed since they left it.
func (t *Tutor) enter(ctx context.Context, step *Step) error {
	if step.ID != t.step.ID {
		if err := t.endExperiment(); err != nil {
			return err
		}
	}
	if err := t.update(func(p *progress.Progress) { p.Step, p.Agent = step.ID, t.course.Agent }); err != nil {
		return err
	}
	t.step, t.unmet, t.reflecting, t.attempt = step, nil, nil, attempt{}
	if err := t.dealVariant(); err != nil {
		return err
	}
	if err := t.turnToAgent(ctx); err != nil {
		return err
	}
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

// turnToAgent gives the bench the tools of the step's agent: one that the
// learner has made, a variant's or the course's.
func (t *Tutor) turnToAgent(ctx context.Context) error {
	set := t.course.casesOf(t.step)
	if name := t.record().Made; name != "" {
		made, err := cases.Load(t.ws.FS(), name)
		if err != nil {
			t.notice = err.Error() // The learner has broken the file, which must not lock them out of the step.
		}
		set = cmp.Or(made, set)
	}
	if t.agentPath = t.course.AgentPath; set != t.course.Cases {
		t.agentPath = agents.PathFor(set.Agent)
	}
	if set == t.options.Cases {
		return nil
	}
	options := setup.Options(t.options, set)
	options.AskServer = set == t.course.Cases && t.course.declaresServer()
	return t.reopen(ctx, options)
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
	isChanged := func(file string) bool { return slices.Contains(changed, file) }
	for _, name := range t.step.Needs {
		need := t.course.Needs[name]
		// A need is for the step's beginning. Setting it up now would undo the step's own work.
		withdraws := need.Setup.ApproveServer != nil && !*need.Setup.ApproveServer && len(t.record().Done) > 0
		if withdraws || slices.ContainsFunc(need.Setup.Files(t.agentPath), isChanged) {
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
			files = append(files, task.files(t.agentPath)...)
		}
	}
	return files
}
