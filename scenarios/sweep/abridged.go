package sweep

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/trial"
)

// Abridged is an offline [Run] for a whole class's files. Of the cases that neither the agent's rules
// nor the right report tell apart, it runs only one. So its points have their faults, and no reports.
func Abridged(ctx context.Context, ws *store.Workspace, options bench.Options, v trial.Version) (Map, error) {
	runner, err := trial.NewRunner(ws, options, v)
	if err != nil {
		return Map{}, err
	}
	set := options.Cases
	rules := reader.Read(runner.Agent.Body, runner.Agent.BodyLine, set.Vocabulary)
	needsDigits := func(r reader.Rule) bool { return dependsOnDigits(set, r) }
	if set.Verdict == "" || slices.ContainsFunc(rules.Rules, needsDigits) {
		return Run(ctx, ws, options, v)
	}
	limits := rules.Limits()
	variations, err := set.Source.Vary(limits)
	if err != nil {
		return Map{}, err
	}
	var chosen []cases.Case
	standIns, positions := make([]int, len(variations.Cases)), map[string]int{}
	for i, c := range variations.Cases {
		kind := kindOfCase(set, rules, limits, c.Result)
		if _, seen := positions[kind]; !seen {
			positions[kind], chosen = len(chosen), append(chosen, c.Case)
		}
		standIns[i] = positions[kind]
	}
	trials, err := runner.Run(ctx, chosen)
	if err != nil {
		return Map{}, err
	}
	m := Map{Agent: runner.Agent.Name, Unread: rules.Unread(), set: set, varied: variations.Fields}
	for i, c := range variations.Cases {
		fault := trial.Trial{Fault: trials[standIns[i]].Fault}
		m.Points = append(m.Points, Point{c, i, set.Standing(c.Result), fault, c.Result})
	}
	return m, nil
}

// dependsOnDigits reports whether a rule could fare differently on two numbers that pass the same tests:
// it rounds, says a number that one case may happen to have, or changes what a tool is asked.
func dependsOnDigits(set *cases.Set, rule reader.Rule) bool {
	switch rule.Do {
	case reader.Round:
		return true
	case reader.Say, reader.Warn:
		return strings.ContainsFunc(rule.Text, unicode.IsDigit)
	case reader.Use:
		isUsual := func(in cases.Input) bool { return in.Name == rule.Field && in.Example.String() == rule.Text }
		takesUsual := func(t cases.Tool) bool { return slices.ContainsFunc(t.Inputs, isUsual) }
		return !slices.ContainsFunc(set.Tools, takesUsual)
	default:
		return false
	}
}

// kindOfCase is the same for two results that differ only in digits, and pass the same tests.
func kindOfCase(set *cases.Set, rules reader.Plan, limits []cases.Limit, result cases.Result) string {
	var kind strings.Builder
	fmt.Fprintln(&kind, set.Standing(result), set.Causes(result), set.Owed(result))
	for _, rule := range rules.Rules {
		fmt.Fprintln(&kind, rule.When.Holds(result))
	}
	for _, limit := range limits {
		value := result[limit.Field]
		order := cmp.Compare(value.Number, limit.Value.Number)
		fmt.Fprintln(&kind, order, strings.Contains(value.Text, limit.Value.Text))
	}
	for _, field := range set.Fields {
		if value := result[field.Name]; !set.RepeatsInput(field) {
			fmt.Fprintln(&kind, value.Kind, value.Flag, strings.FieldsFunc(value.Text, unicode.IsDigit))
		}
	}
	return kind.String()
}
