package lessons

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// A Proof is the outcome of trying one step every way that its file lists.
type Proof struct {
	Step  string `json:"step"`
	Title string `json:"title"`
	Tasks int    `json:"tasks"`
	// Accepted counts the right attempts in other words that passed, and Rejected the wrong ones that failed.
	Accepted int `json:"accepted"`
	Rejected int `json:"rejected"`
	// Notes say which of its checks could not be made here.
	Notes []string `json:"notes,omitempty"`
	// Problem is empty if the step is sound.
	Problem string `json:"problem,omitempty"`
}

// Prove shows, for each step, that every task fails untouched and on its wrong attempts,
// and passes on its solution and its right attempts, with the offline model in workspaces of its own.
// Its last two proofs are of the whole course, done in order, and of its scenarios.
func Prove(ctx context.Context, course *Course) []Proof {
	proofs := make([]Proof, len(course.Steps)+2)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	prove := func(i int, proof Proof, try func(*prover) error) {
		group.Go(func() error {
			p := &prover{course: course}
			if err := try(p); err != nil {
				proof.Problem = err.Error()
			}
			proof.Accepted, proof.Rejected, proof.Notes = p.accepted, p.rejected, slices.Compact(p.notes)
			proofs[i] = proof
			return nil
		})
	}
	for i, step := range course.Steps {
		proof := Proof{Step: step.ID, Title: step.Title, Tasks: len(step.Tasks)}
		prove(i, proof, func(p *prover) error { return p.proveVariants(ctx, step) })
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
	decline  bool
	accepted int
	rejected int
	notes    []string
}

func (p *prover) proveScenarios(ctx context.Context) error {
	all, err := p.course.Scenarios()
	if err != nil {
		return err
	}
	for _, o := range suite.Run(ctx, store.Scratch(p.course.Starter), p.course.Options(bench.Options{}), all) {
		if o.Status != suite.Passed {
			return fmt.Errorf("%s, %q: %s", o.Suite, o.Name, cmp.Or(o.Error, "wanted "+o.Wanted+", saw "+o.Saw))
		}
	}
	return nil
}

func (p *prover) proveVariants(ctx context.Context, step *Step) error {
	if len(step.variants) == 0 {
		return p.proveStep(ctx, step)
	}
	for _, s := range step.variants {
		if err := p.proveStep(ctx, s); err != nil {
			return fmt.Errorf("variant %s: %w", s.variant.name, err)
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
	for i, right := range task.Right {
		err := p.walk(ctx, step, reached, func(t *Tutor) error { return p.passesOn(ctx, t, task, right) })
		if err != nil {
			return fmt.Errorf("right attempt %d: %w", i+1, err)
		}
		p.accepted++
	}
	return nil
}

// walk starts a step in a new workspace, solves tasks until stop says so, and then hands the tutor to then.
func (p *prover) walk(ctx context.Context, step *Step, stop func(State) bool, then func(*Tutor) error) error {
	p.decline = false
	ws := store.Scratch(p.course.Starter)
	if step.variant != nil {
		deal := func(s *progress.Step) { s.Variant = step.variant.name }
		if _, err := progress.Update(ws, func(p *progress.Progress) { p.ChangeStep(step.ID, deal) }); err != nil {
			return err
		}
	}
	t, err := NewTutor(ctx, p.course, ws, bench.Options{Approve: p.approve}, step.ID)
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
	if task.Spot != "" {
		if err := mishandlesOnly(ctx, t, task.Spot); err != nil {
			return err
		}
	}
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

// mishandlesOnly runs every case, as a thorough learner would, and demands that just the named one goes wrong.
func mishandlesOnly(ctx context.Context, t *Tutor, name string) error {
	set := t.options.Cases
	for _, c := range set.Cases {
		if err := t.probe(ctx, c.Subject, nil); err != nil {
			return err
		}
		fault := trial.Of(set, t.turns[len(t.turns)-1], set.Agent, c).Fault
		if (fault != cases.Right) != (c.Name == name) {
			return fmt.Errorf("only the case %s should be mishandled, and %s shows: %s",
				name, c.Name, sweep.Legend(fault))
		}
	}
	return nil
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
	err := p.attempt(ctx, t, task, wrong)
	if err == nil && t.State().Done(task) {
		err = errors.New("it passes")
	}
	return err
}

// passesOn also finishes the step, since later tasks rest on what the attempt did.
func (p *prover) passesOn(ctx context.Context, t *Tutor, task *Task, right Attempt) error {
	if err := p.attempt(ctx, t, task, right); err != nil {
		return err
	}
	if state := t.State(); !state.Done(task) {
		result := state.Result
		if t.attempt.withheld.Failed {
			result = t.attempt.withheld
		}
		return fmt.Errorf("it fails: %s", cmp.Or(state.Notice, "wanted "+result.Wanted+", saw "+result.Saw))
	}
	return t.Reach(ctx, func(s State) bool { return s.Phase == Finished })
}

func (p *prover) attempt(ctx context.Context, t *Tutor, task *Task, a Attempt) error {
	p.decline = a.Decline
	if err := a.Change.Apply(t.ws, t.options.Cases); err != nil {
		return err
	}
	if prompt := cmp.Or(a.Prompt, task.Prompt); prompt != "" {
		return t.Ask(ctx, prompt, nil)
	}
	return t.Try(ctx, nil)
}
