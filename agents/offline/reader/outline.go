package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// Calling returns the rules that ask for a tool, given by its short name.
func (p Plan) Calling(tool string, result cases.Result) []Rule {
	return slices.DeleteFunc(p.Holding(result, Call), func(rule Rule) bool { return rule.Field != tool })
}

// Skips returns the rules that keep a tool from being called, given the result so far.
func (p Plan) Skips(tool string, result cases.Result) []Rule {
	if tool == p.terms.verdictTool {
		return p.Stop(result)
	}
	var skips []Rule
	asked := false // A stop does not take back a call that stands above it.
	for _, rule := range p.Holding(result, Call, Skip, Stop) {
		asked = asked || rule.Do == Call && rule.Field == tool
		if rule.Do == Skip && rule.Field == tool || rule.Do == Stop && !asked && !rule.When.Always() {
			skips = append(skips, rule)
		}
	}
	return skips
}

// Stop returns the rules that withhold the verdict, if any do.
func (p Plan) Stop(result cases.Result) []Rule {
	if stops := p.Holding(result, Stop); len(stops) > 0 {
		return stops
	}
	// "If it is complete, grade it" leaves the others out. "If it is flagged, grade it anyway" does not.
	var gates []Rule
	leave := p.Calling(p.terms.verdictTool, result)
	for _, rule := range p.Rules {
		if !p.terms.isGate(rule) || rule.lenient {
			continue
		}
		rule.Do, rule.When = Stop, rule.When.negated()
		lifts := func(other Rule) bool {
			return !p.terms.isTrouble(other.When) || other.When.sharesField(rule.When) || rule.When.op != isFalse
		}
		if rule.When.Holds(result) && !slices.ContainsFunc(leave, lifts) {
			gates = append(gates, rule)
		}
	}
	return gates
}

func (c Condition) sharesField(other Condition) bool {
	return c.anyTest(func(test Condition) bool { return other.names(test.field) })
}

// An Outline is the shape of the report on one result.
type Outline struct {
	// Stop are the rules that keep the verdict out of it.
	Stop []Rule
	// Silent is true if the rules want no comment on a stop.
	Silent bool
	// Lead come before the verdict and Tail after the numbers: warnings, set wordings and fields.
	Lead, Tail []Rule
	// Fields are the rest of the report, in order.
	Fields []string
	// Causes are all the rules that shaped it.
	Causes []Rule
}

// Outline applies the rules to a result.
func (p Plan) Outline(result cases.Result) Outline {
	o := Outline{Stop: p.Stop(result)}
	omits, moves, only := p.Holding(result, Omit), p.Holding(result, Move), p.Holding(result, Only)
	shown := withoutOmitted(p.Holding(result, Warn, Say, Explain, Show), omits)
	moved := slices.ContainsFunc(moves, func(move Rule) bool { return move.Place == First })
	for _, rule := range shown {
		placed := rule.Place != Unplaced && rule.Field != p.terms.Verdict && rule.Field != Numbers
		switch {
		case rule.alerts() && (rule.Place == Unplaced && moved || o.Stop != nil), placed && rule.Place == First,
			rule.leads():
			o.Lead = append(o.Lead, rule)
		case rule.alerts(), placed:
			o.Tail = append(o.Tail, rule)
		}
	}
	if slices.ContainsFunc(o.Lead, Rule.alerts) { // A bare warning is not given twice.
		o.Tail = slices.DeleteFunc(o.Tail, func(rule Rule) bool {
			return rule.Do == Warn && rule.Text == "" && rule.Place == Unplaced
		})
	}
	o.Silent = o.Stop != nil && slices.ContainsFunc(slices.Concat(omits, only), func(rule Rule) bool {
		return !rule.When.Always() && (rule.Do == Only || rule.Field == Warnings || rule.Field == p.terms.Reason)
	})
	o.Fields = p.terms.reportFields(shown, only, omits)
	for _, rule := range slices.Concat(o.Lead, o.Tail) {
		o.Fields = slices.DeleteFunc(o.Fields, func(field string) bool { return field == rule.Field })
	}
	o.Causes = slices.Concat(o.Stop, shown, omits, only, p.Holding(result, Round))
	if slices.ContainsFunc(shown, Rule.alerts) {
		o.Causes = append(o.Causes, moves...)
	}
	return o
}

// withoutOmitted drops what a rule with no condition gives and another omits. A rule with a condition is an exception.
func withoutOmitted(shown, omits []Rule) []Rule {
	omitted := map[string]bool{}
	for _, omit := range omits {
		omitted[omit.Field] = omitted[omit.Field] || omit.Field != Warnings || !omit.When.Always()
	}
	return slices.DeleteFunc(shown, func(rule Rule) bool {
		return rule.When.Always() && (omitted[rule.Field] || omitted[Warnings] && rule.alerts())
	})
}

// reportFields returns the verdict and the numbers or, if the file lists what a report holds, just those.
func (t *terms) reportFields(shown, only, omits []Rule) []string {
	var named []string
	listed := 0
	for _, rule := range shown {
		if rule.Do != Show || len(only) > 0 && rule.Lines[0] != only[len(only)-1].Lines[0] {
			continue
		}
		if !slices.Contains(named, rule.Field) && rule.When.Always() && rule.Place == Unplaced {
			listed++
		}
		named = appendNew(named, rule.Field)
	}
	var fields []string
	if slices.Contains(named, t.Verdict) || len(only) == 0 {
		fields = appendNew(fields, t.Verdict)
	}
	if isList := len(only) > 0 || listed >= 2 && slices.Contains(named, t.Verdict); !isList {
		named = append([]string{Numbers}, named...)
	}
	for _, field := range named {
		if field == Numbers {
			fields = appendNew(fields, t.numbers...)
		} else {
			fields = appendNew(fields, field)
		}
	}
	return slices.DeleteFunc(fields, func(field string) bool {
		omitted := slices.ContainsFunc(omits, func(rule Rule) bool {
			return rule.Field == field || rule.Field == Numbers && slices.Contains(t.numbers, field)
		})
		return field == "" || omitted && !slices.Contains(named, field)
	})
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
