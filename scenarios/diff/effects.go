package diff

import (
	"fmt"
	"slices"

	"example.com/scopelab/scenarios/chance"
	"example.com/scopelab/scenarios/score"
)

// An Effect is one way in which two versions behave differently.
type Effect struct {
	// Case is empty for an aspect that holds on every case.
	Case string `json:"case,omitempty"`
	// Aspect is tools, picked, measured, classified, warning, one of the four questions, or scenario.
	Aspect string `json:"aspect"`
	// Old and New are the values that came most often.
	Old string `json:"old"`
	New string `json:"new"`
}

// The aspects that belong to no case.
const (
	toolsAspect  = "tools"
	pickedAspect = "picked"
)

// aspectWords are the words for the aspects whose names do not explain themselves.
var aspectWords = map[string]string{"measured": "calls a tool", "classified": "calls the verdict's tool"}

// hasAspectOf returns a test of whether an effect is on the same case and aspect as one of these.
func hasAspectOf(effects []Effect) func(Effect) bool {
	known := map[aspect]bool{}
	for _, e := range effects {
		known[aspect{on: e.Case, name: e.Aspect}] = true
	}
	return func(e Effect) bool { return known[aspect{on: e.Case, name: e.Aspect}] }
}

// Describe puts effects into words: one line for each case, and one for each aspect that belongs to none.
func Describe(effects []Effect) []string {
	var lines []string
	for i, e := range effects {
		name := e.Aspect
		if words, ok := aspectWords[name]; ok {
			name = words
		}
		switch change := fmt.Sprintf("%s → %s", e.Old, e.New); {
		case e.Aspect == pickedAspect:
			lines = append(lines, "picked for a request that names no agent: "+change)
		case e.Aspect == toolsAspect:
			lines = append(lines, "tools: "+change)
		case i > 0 && effects[i-1].Case == e.Case:
			lines[len(lines)-1] += ", " + name + " " + change
		default:
			lines = append(lines, e.Case+": "+name+" "+change)
		}
	}
	return lines
}

// An aspect is one thing that a run came to. The wording of a report is none.
type aspect struct{ on, name, value string }

func (r Run) aspects(on string) []aspect {
	if r.Scenario != "" {
		return []aspect{{on, "scenario", string(r.Scenario)}}
	}
	aspects := []aspect{{on, "measured", yesNo(r.Called)}, {on, "classified", yesNo(r.CalledVerdict)}}
	if r.Score == nil {
		return aspects
	}
	aspects = append(aspects, aspect{on, "warning", string(r.Score.Warning)})
	for _, q := range score.Questions() {
		aspects = append(aspects, aspect{on, string(q), yesNo(r.Score.Verdict(q))})
	}
	return aspects
}

// values returns what each aspect came to in each round, and the aspects in order.
func (b behaviour) values() (map[aspect][]string, []aspect) {
	values := map[aspect][]string{}
	var order []aspect
	for _, r := range b {
		for _, a := range r.aspects {
			key := aspect{on: a.on, name: a.name}
			if values[key] == nil {
				order = append(order, key)
			}
			values[key] = append(values[key], a.value)
		}
	}
	return values, order
}

// effectsBetween lists what differs between two behaviours. Unless the model
// always does the same, a difference in repeated runs must be more than chance.
func effectsBetween(before, after behaviour, alwaysSame bool) []Effect {
	olds, order := before.values()
	news, _ := after.values()
	effects := []Effect{}
	var pairs []chance.Pair
	for _, key := range order {
		if len(news[key]) == 0 {
			continue
		}
		if was, is := commonest(olds[key]), commonest(news[key]); was != is {
			effects = append(effects, Effect{key.on, key.name, was, is})
			pairs = append(pairs, chance.Pair{Old: rateOf(is, olds[key]), New: rateOf(is, news[key])})
		}
	}
	if alwaysSame || len(before) == 1 && len(after) == 1 {
		return effects
	}
	// The aspects of one case rise and fall together, so each case counts as one test.
	tests := len(before[0].runs) + 1
	beyondChance := []Effect{}
	for i, e := range effects {
		untested := e.Aspect == toolsAspect || e.Aspect == pickedAspect && pairs[i].New.Runs == 1
		if untested || chance.Compare(tests, pairs[i]).Verdict != chance.Unclear {
			beyondChance = append(beyondChance, e)
		}
	}
	return beyondChance
}

func commonest(values []string) string {
	return slices.MaxFunc(values, func(a, b string) int { return rateOf(a, values).Passed - rateOf(b, values).Passed })
}

func rateOf(value string, values []string) (rate chance.Rate) {
	for _, v := range values {
		rate.Add(v == value)
	}
	return rate
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
