package lessons

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/suite"
)

// A Proof is the outcome of trying one step every way that its file lists.
type Proof struct {
	Step  string `json:"step"`
	Title string `json:"title"`
	Tasks int    `json:"tasks"`
	// Rejected counts the wrong solutions that failed, as they should.
	Rejected int `json:"rejected"`
	// Notes say which of its checks could not be made here.
	Notes []string `json:"notes,omitempty"`
	// Problem is empty if the step is sound.
	Problem string `json:"problem,omitempty"`
}

// Prove shows, for each step, that every task fails untouched and on its wrong
// solutions and passes on its solution, with the offline model in copies of starter.
// Its last two proofs are of the whole course, done in order, and of its scenarios.
func Prove(ctx context.Context, course *Course, starter fs.FS) []Proof {
	proofs := make([]Proof, len(course.Steps)+2)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	prove := func(i int, proof Proof, try func(*prover) error) {
		group.Go(func() error {
			p := &prover{course: course, starter: starter}
			if err := try(p); err != nil {
				proof.Problem = err.Error()
			}
			proof.Rejected, proof.Notes = p.rejected, slices.Compact(p.notes)
			proofs[i] = proof
			return nil
		})
	}
	for i, step := range course.Steps {
		prove(i, Proof{Step: step.ID, Title: step.Title, Tasks: len(step.Tasks)}, func(p *prover) error { return p.proveStep(ctx, step) })
	}
	prove(len(proofs)-2, Proof{Title: "Every step in order"}, func(p *prover) error {
		return p.walk(ctx, course.Steps[0], func(s State) bool { return s.Action == End }, nil)
	})
	prove(len(proofs)-1, Proof{Title: "The course's scenarios"}, func(p *prover) error { return p.proveScenarios(ctx) })
	_ = group.Wait() // Each failure is in its proof.
	return proofs
}

type prover struct {
	course   *Course
	starter  fs.FS
	decline  bool
	rejected int
	notes    []string
}

func (p *prover) proveScenarios(ctx context.Context) error {
	all, err := p.course.Scenarios()
	if err != nil {
		return err
	}
	for _, o := range suite.Run(ctx, store.Scratch(p.starter), p.course.Options(bench.Options{}), all) {
		if o.Status != suite.Passed {
			return fmt.Errorf("%s, %q: %s", o.Suite, o.Name, cmp.Or(o.Error, "wanted "+o.Wanted+", saw "+o.Saw))
		}
	}
	return nil
}

func (p *prover) proveStep(ctx context.Context, step *Step) error {
	finished := func(s State) bool {
		p.notes = append(p.notes, s.Result.Notes...)
		return s.Phase == Finished
	}
	if err := p.walk(ctx, step, finished, nil); err != nil {
		return err
	}
	for i := range step.Tasks {
		if err := p.proveTask(ctx, step, &step.Tasks[i]); err != nil {
			return fmt.Errorf("task %s: %w", step.Tasks[i].ID, err)
		}
	}
	return nil
}

func (p *prover) proveTask(ctx context.Context, step *Step, task *Task) error {
	reached := func(s State) bool { return s.Task == task }
	if err := p.walk(ctx, step, reached, func(t *Tutor) error { return p.failsUntouched(ctx, t, task) }); err != nil {
		return err
	}
	for i, wrong := range task.Wrong {
		err := p.walk(ctx, step, reached, func(t *Tutor) error { return p.failsOn(ctx, t, task, wrong) })
		if err != nil {
			return fmt.Errorf("wrong solution %d: %w", i+1, err)
		}
		p.rejected++
	}
	return nil
}

// walk starts a step in a new workspace, solves tasks until stop says so, and then hands the tutor to then.
func (p *prover) walk(ctx context.Context, step *Step, stop func(State) bool, then func(*Tutor) error) error {
	p.decline = false
	t, err := NewTutor(ctx, p.course, store.Scratch(p.starter), bench.Options{Approve: p.approve}, step.ID)
	if err != nil {
		return err
	}
	defer t.Close()
	if err := t.Reach(ctx, stop); err != nil || then == nil {
		return err
	}
	return then(t)
}

func (p *prover) approve(_ context.Context, question bench.Approval) bench.Answer {
	if p.decline || question.Call.Is("Bash") {
		return bench.No
	}
	return bench.Once
}

func (p *prover) failsUntouched(ctx context.Context, t *Tutor, task *Task) error {
	if question := t.State().Question; question != nil {
		return p.rejectsWrongOptions(t, task, question)
	}
	switch {
	case task.CheckFirst && len(task.Wrong) == 0:
		return errors.New("it may pass untouched, so it needs a wrong solution to show that it can fail")
	case task.CheckFirst || len(task.Checks) == 0:
		return nil
	}
	result, err := t.verify(ctx, task.Checks, run.Turn{})
	if err == nil && !result.Failed {
		err = errors.New("its checks pass before anything is done")
	}
	return err
}

func (p *prover) rejectsWrongOptions(t *Tutor, task *Task, question *Question) error {
	before := p.rejected
	for i, option := range question.Options {
		if option.Right {
			continue
		}
		if err := t.Pick(i); err != nil {
			return err
		}
		if t.State().Done(task) {
			return fmt.Errorf("the wrong option %q passes", option.Text)
		}
		p.rejected++
	}
	if p.rejected == before {
		return errors.New("it has no wrong option")
	}
	return nil
}

func (p *prover) failsOn(ctx context.Context, t *Tutor, task *Task, wrong Attempt) error {
	p.decline = wrong.Decline
	if err := wrong.Change.Apply(t.ws, t.course.Cases); err != nil {
		return err
	}
	var err error
	if prompt := cmp.Or(wrong.Prompt, task.Prompt); prompt != "" {
		err = t.Ask(ctx, prompt, nil)
	} else {
		err = t.Try(ctx, nil)
	}
	if err == nil && t.State().Done(task) {
		err = errors.New("it passes")
	}
	return err
}
