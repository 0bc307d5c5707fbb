package reader

import (
	"slices"

	"example.com/scopelab/tissue"
)

// Holding returns the rules with one of the given actions whose conditions hold for a result.
func (p Plan) Holding(result tissue.Result, actions ...Action) []Rule {
	return slices.DeleteFunc(p.Find(actions...), func(rule Rule) bool { return !rule.When.Holds(result) })
}

// Stop returns the rules that keep a slide from being given a label, if any do.
func (p Plan) Stop(result tissue.Result) []Rule {
	if stops := p.Holding(result, Stop); len(stops) > 0 {
		return stops
	}
	// Leave to classify a flagged slide is no leave to classify an unusable one.
	leave := p.Holding(result, Classify)
	if slices.ContainsFunc(leave, func(rule Rule) bool { return rule.When.Always() || rule.When.names(fieldUsable) }) {
		return nil
	}
	// "If the slide is usable, classify it" leaves the others out. "If it is flagged, classify it anyway" does not.
	var gates []Rule
	for _, rule := range p.Find(Classify) {
		if rule.When = rule.When.negated(); rule.When.describesTrouble() && rule.When.Holds(result) && (len(leave) == 0 || rule.When.isOnlyOf(fieldUsable)) {
			rule.Do = Stop
			gates = append(gates, rule)
		}
	}
	return gates
}

// An Outline is the shape of the report on one slide.
type Outline struct {
	// Stop are the rules that keep the label out of it.
	Stop []Rule
	// Silent is true if the rules want no comment on a stop.
	Silent bool
	// Lead come before the label and Tail after the numbers: warnings, set wordings and fields.
	Lead, Tail []Rule
	// Fields are the rest of the report, in order.
	Fields []string
	// Causes are all the rules that shaped it.
	Causes []Rule
}

// Outline applies the rules to a result.
func (p Plan) Outline(result tissue.Result) Outline {
	o := Outline{Stop: p.Stop(result)}
	omits, moves := p.Holding(result, Omit), p.Holding(result, Move)
	leads := slices.ContainsFunc(moves, func(move Rule) bool { return move.Place == First })
	var shown []Rule
	silenced := silencedBy(omits)
	for _, rule := range p.Holding(result, Warn, Say, Show) {
		switch {
		case rule.When.Always() && (silenced[rule.Field] || silenced[Warnings] && rule.matters()):
			continue
		case rule.matters() && (rule.Place == First || rule.Place == Unplaced && leads || o.Stop != nil):
			o.Lead = append(o.Lead, rule)
		case rule.matters():
			o.Tail = append(o.Tail, rule)
		case rule.Place == First && rule.Field != fieldLabel && rule.Field != Numbers:
			o.Lead = append(o.Lead, rule)
		}
		shown = append(shown, rule)
	}
	if slices.ContainsFunc(o.Lead, Rule.matters) { // A bare warning is not given twice.
		o.Tail = slices.DeleteFunc(o.Tail, func(rule Rule) bool { return rule.Do == Warn && rule.Text == "" && rule.Place == Unplaced })
	}
	only := p.Holding(result, Only)
	o.Silent = len(o.Stop) > 0 && slices.ContainsFunc(slices.Concat(omits, only), func(rule Rule) bool {
		return !rule.When.Always() && (rule.Do == Only || rule.Field == Warnings || rule.Field == fieldNotes)
	})
	listed := slices.DeleteFunc(slices.Clone(shown), func(rule Rule) bool {
		return len(only) > 0 && rule.Lines[0] != only[len(only)-1].Lines[0]
	})
	o.Fields = slices.DeleteFunc(reportFields(listed, len(only) > 0), func(field string) bool {
		named := func(rule Rule) bool { return rule.Field == field }
		omitted := func(rule Rule) bool {
			return named(rule) || rule.Field == Numbers && slices.Contains(measurement(), field)
		}
		// "Leave it out. If ..., give it."
		excepted := slices.ContainsFunc(shown, func(rule Rule) bool { return named(rule) && !rule.When.Always() })
		return slices.ContainsFunc(o.Lead, named) || slices.ContainsFunc(omits, omitted) && !excepted
	})
	o.Causes = slices.Concat(o.Stop, shown, omits, only, p.Holding(result, Round))
	if slices.ContainsFunc(shown, Rule.matters) {
		o.Causes = append(o.Causes, moves...)
	}
	return o
}

// silencedBy returns what rules to omit keep a rule with no condition from giving.
// Between "never warn" and a rule to warn, the one with a condition wins, and otherwise the warning.
func silencedBy(omits []Rule) map[string]bool {
	silenced := map[string]bool{}
	for _, omit := range omits {
		silenced[omit.Field] = silenced[omit.Field] || omit.Field != Warnings || !omit.When.Always()
	}
	return silenced
}

// measurement returns the numbers and flags that a report gives unless told otherwise.
func measurement() []string {
	return []string{"damage_fraction", fieldEdgeRate, fieldConfidence, fieldLowConfidence, fieldUsable, fieldTiles, "n_tiles_damaged"}
}

// reportFields returns the label and the numbers or, if the file lists what a report holds, just those.
func reportFields(shown []Rule, only bool) []string {
	var named []string
	listed := 0
	for _, rule := range shown {
		if rule.Do == Show && rule.Field != fieldNotes && !slices.Contains(named, rule.Field) {
			named = append(named, rule.Field)
			if rule.When.Always() && rule.Place == Unplaced {
				listed++
			}
		}
	}
	usual := append([]string{fieldLabel, "probability"}, measurement()...)
	isList := only || listed >= 2 && slices.Contains(named, fieldLabel)
	fields := slices.DeleteFunc(slices.Clone(usual), func(field string) bool {
		return isList && !slices.Contains(named, field) && (!slices.Contains(named, Numbers) || only && field == fieldLabel)
	})
	for _, field := range named {
		if field != Numbers && !slices.Contains(usual, field) {
			fields = append(fields, field)
		}
	}
	return fields
}
