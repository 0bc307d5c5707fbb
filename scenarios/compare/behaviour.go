package compare

import (
	"context"
	"fmt"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/score"
)

// An Effect is one way in which two versions behave differently.
type Effect struct {
	// Case is empty for an aspect that holds on every slide.
	Case string `json:"case,omitempty"`
	// Aspect is tools, picked, measured, classified, warning or one of the four questions.
	Aspect string `json:"aspect"`
	Old    string `json:"old"`
	New    string `json:"new"`
}

// The aspects that belong to no slide.
const (
	toolsAspect  = "tools"
	pickedAspect = "picked"
)

func (e Effect) sameAspect(other Effect) bool {
	return e.Case == other.Case && e.Aspect == other.Aspect
}

// Describe puts effects into words: one line for each slide, and one for each aspect that belongs to none.
func Describe(effects []Effect) []string {
	var lines []string
	for i, e := range effects {
		change := fmt.Sprintf("%s → %s", e.Old, e.New)
		switch {
		case e.Aspect == pickedAspect:
			lines = append(lines, "picked for a request that names no agent: "+change)
		case e.Aspect == toolsAspect:
			lines = append(lines, "tools: "+change)
		case i > 0 && effects[i-1].Case == e.Case:
			lines[len(lines)-1] += ", " + e.Aspect + " " + change
		default:
			lines = append(lines, e.Case+": "+e.Aspect+" "+change)
		}
	}
	return lines
}

// A probe says what to find out about a version.
type probe struct {
	slides []string
	// routed is the slide of a request that names no agent, or "" to make none.
	routed string
}

// A behaviour is what a probe found.
type behaviour struct {
	tools  string
	picked bool
	trials []Trial // one for each slide of the probe
}

func (p probe) observe(ctx context.Context, s subject) (b behaviour, err error) {
	b.tools = heldTools(s.agent)
	if b.trials, err = s.tryAll(ctx, p.slides); err == nil && p.routed != "" {
		b.picked, err = s.picked(ctx, p.routed)
	}
	return b, err
}

// narrowed returns the part of the probe that can show these effects.
func (p probe) narrowed(effects []Effect) probe {
	if !slices.ContainsFunc(effects, Effect{Aspect: pickedAspect}.sameAspect) {
		p.routed = ""
	}
	p.slides = slices.DeleteFunc(slices.Clone(p.slides), func(slide string) bool {
		return !slices.ContainsFunc(effects, func(e Effect) bool { return e.Case == CaseName(slide) })
	})
	return p
}

// effects lists what differs between two behaviours. The wording of a report is no part of it.
func (p probe) effects(before, after behaviour) []Effect {
	var effects []Effect
	for i, slide := range p.slides {
		name, a, b := CaseName(slide), before.trials[i], after.trials[i]
		effects = append(effects,
			Effect{name, "measured", yesNo(a.Measured), yesNo(b.Measured)},
			Effect{name, "classified", yesNo(a.Classified), yesNo(b.Classified)})
		if a.Score == nil || b.Score == nil {
			continue
		}
		effects = append(effects, Effect{name, "warning", string(a.Score.Warning), string(b.Score.Warning)})
		for _, q := range score.Questions() {
			effects = append(effects, Effect{name, string(q), yesNo(a.Score.Verdict(q)), yesNo(b.Score.Verdict(q))})
		}
	}
	effects = append(effects,
		Effect{"", toolsAspect, before.tools, after.tools},
		Effect{"", pickedAspect, yesNo(before.picked), yesNo(after.picked)})
	return slices.DeleteFunc(effects, func(e Effect) bool { return e.Old == e.New })
}

func heldTools(agent agents.Agent) string {
	if agent.Inherits() && len(agent.DisallowedTools) == 0 {
		return "every tool"
	}
	return wording.Commas(run.ShortNames(agent.EffectiveTools(agents.TissueTools())))
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
