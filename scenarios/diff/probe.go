package diff

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/suite"
	"example.com/scopelab/scenarios/trial"
)

// A probe says what to find out about a version.
type probe struct {
	ws      *store.Workspace
	options bench.Options
	items   []item
	// routed is the case of a request that names no agent, or nil to make none.
	routed *cases.Case
	// routeOnce makes that request in the first round only, to spare a live model.
	routeOnce bool
	times     int
}

// An item is a case or, if scenario is set, that.
type item struct {
	cases.Case
	name     string
	scenario *suite.Scenario
}

// A behaviour is what a version did, in each of the rounds that were finished.
type behaviour []round

// A round runs a version once on every item of a probe.
type round struct {
	runs []Run
	// aspects are what the runs came to.
	aspects []aspect
}

func (r Request) probe() (probe, error) {
	p := probe{ws: r.Workspace, options: r.Options, times: max(r.Repeat, 1), routeOnce: r.MaxCalls == 0}
	for i := range r.Suite {
		p.items = append(p.items, item{name: r.Suite[i].Name, scenario: &r.Suite[i]})
	}
	if len(p.items) > 0 {
		return p, nil
	}
	names := r.Cases
	if set := r.Options.Cases; len(names) == 0 && !r.EveryCase && set != nil && set.Hard != "" {
		names = []string{set.Hard}
	}
	found, err := trial.Find(r.Workspace, r.Options.Cases, names...)
	for _, c := range found {
		p.items = append(p.items, item{Case: c, name: c.Name})
	}
	if err == nil && advertisedDifferently(r.Old, r.New) {
		p.routed = &found[0]
	}
	return p, err
}

// advertisedDifferently reports whether the main agent, which never sees the instructions, can tell the versions apart.
func advertisedDifferently(older, newer trial.Version) bool {
	a, _ := agents.Parse(older.Name, older.Text) // Compare reports a file that does not load.
	b, _ := agents.Parse(newer.Name, newer.Text)
	return a.Name != b.Name || a.Description != b.Description
}

// narrowed returns the part of the probe that can show these effects.
func (p probe) narrowed(effects []Effect) probe {
	if !hasAspectOf(effects)(Effect{Aspect: pickedAspect}) {
		p.routed = nil
	}
	affected := map[string]bool{}
	for _, e := range effects {
		affected[e.Case] = true
	}
	p.items = slices.DeleteFunc(slices.Clone(p.items), func(item item) bool { return !affected[item.name] })
	if p.options.Offline() {
		p.times = 1
	}
	return p
}

// capped returns a probe that fails with [chance.ErrSpent] once it has made so many calls on a live model.
func (p probe) capped(calls int) probe {
	var made atomic.Int64
	mayCall := p.options.MayCall
	p.options.MayCall = func() error {
		if made.Add(1) > int64(calls) {
			return chance.ErrSpent
		}
		if mayCall != nil {
			return mayCall()
		}
		return nil
	}
	return p
}

// observe runs some versions. They take turns, so a service that drifts affects
// all alike, and a round that one of them cannot finish counts for none.
func (p probe) observe(ctx context.Context, versions ...trial.Version) ([]behaviour, []chance.Loss, error) {
	seen := make([]behaviour, len(versions))
	lost, err := chance.Repeat(ctx, p.times, func(take int) (err error) {
		p.options.Take = take
		rounds := make([]round, len(versions))
		for i, v := range versions {
			if rounds[i], err = p.round(ctx, v); err != nil {
				return err
			}
		}
		for i := range seen {
			seen[i] = append(seen[i], rounds[i])
		}
		if p.routeOnce {
			p.routed = nil
		}
		return nil
	})
	return seen, lost, err
}

func (p probe) round(ctx context.Context, v trial.Version) (r round, err error) {
	agent, err := agents.Parse(v.Name, v.Text)
	if err != nil {
		return round{}, err
	}
	var picked bool
	if len(p.items) > 0 && p.items[0].scenario != nil {
		r.runs, err = p.runScenarios(ctx, v)
	} else if len(p.items) > 0 || p.routed != nil {
		r.runs, picked, err = p.runCases(ctx, v)
	}
	if err != nil {
		return round{}, err
	}
	for i, one := range r.runs {
		r.aspects = append(r.aspects, one.aspects(p.items[i].name)...)
	}
	r.aspects = append(r.aspects, aspect{name: toolsAspect, value: p.heldTools(agent)})
	if p.routed != nil {
		r.aspects = append(r.aspects, aspect{name: pickedAspect, value: yesNo(picked)})
	}
	return r, nil
}

func (p probe) runCases(ctx context.Context, v trial.Version) (runs []Run, picked bool, err error) {
	runner, err := trial.NewRunner(p.ws, p.options, v)
	if err != nil {
		return nil, false, err
	}
	var on []cases.Case
	for _, item := range p.items {
		on = append(on, item.Case)
	}
	trials, err := runner.Run(ctx, on)
	for _, t := range trials {
		runs = append(runs, Run{Trial: t})
	}
	if err == nil && p.routed != nil {
		picked, err = runner.Picked(ctx, *p.routed)
	}
	return runs, picked, err
}

func (p probe) runScenarios(ctx context.Context, v trial.Version) ([]Run, error) {
	var all []suite.Scenario
	for _, item := range p.items {
		all = append(all, *item.scenario)
	}
	p.options.AgentFiles = map[string]string{v.Name: v.Text}
	var runs []Run
	for _, o := range suite.Run(ctx, p.ws, p.options, all) {
		if o.Err != nil {
			return nil, errors.Join(o.Err, ctx.Err())
		}
		one := Run{Trial: trial.Trial{Report: o.LastReply, Unread: o.Unread}, Scenario: o.Status}
		if o.Failed {
			one.Failure = "Looked for " + o.Wanted + ", and saw " + o.Saw + "."
		}
		runs = append(runs, one)
	}
	return runs, nil
}

func (p probe) heldTools(agent agents.Agent) string {
	if agent.Inherits() && len(agent.DisallowedTools) == 0 {
		return "every tool"
	}
	return wording.Commas(run.ShortNames(agent.EffectiveTools(p.options.Tools())))
}
