package score

import (
	"math"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A field is one of the tools' fields, with what the set's cases show of its values.
type field struct {
	cases.Field
	isSetting  bool // the tool only echoes it from its input
	decides    bool // a condition reads it
	isCount    bool // every known value is whole
	isFraction bool // every known value lies between 0 and 1
	cleanTexts map[string]bool
}

func fieldsOf(set *cases.Set) map[string]*field {
	fields := map[string]*field{}
	deciding := slices.Concat(set.Report.StopWhen.Fields(), set.Report.WarnWhen.Fields())
	for _, known := range set.Fields {
		tool, _ := set.Tool(known.Tool)
		fields[known.Name] = &field{
			Field:      known,
			isSetting:  slices.ContainsFunc(tool.Inputs, func(input cases.Input) bool { return input.Name == known.Key }),
			decides:    slices.Contains(deciding, known.Name),
			isCount:    true,
			isFraction: true,
			cleanTexts: map[string]bool{},
		}
	}
	for _, c := range append([]cases.Case{{Result: set.Base()}}, set.Cases...) {
		isClean := set.Standing(c.Result) == cases.Clean
		for name, value := range c.Result {
			f := fields[name]
			f.isCount = f.isCount && value.Decimals == 0
			f.isFraction = f.isFraction && 0 <= value.Number && value.Number <= 1
			if isClean {
				f.cleanTexts[value.Text] = true
			}
		}
	}
	return fields
}

func (f *field) role() role {
	switch f.Kind {
	case cases.Number:
		return quantity
	case cases.Flag:
		return flag
	default:
		return caption
	}
}

// shortNames returns what people may make of a field's name: "skipped tests", "vulnerabilities", "efficiency".
func (f *field) shortNames() []string {
	words := slices.DeleteFunc(strings.Fields(cases.InWords(f.Key[strings.LastIndex(f.Key, ".")+1:])), isPadding)
	names := []string{strings.Join(words, " ")}
	if len(words) == 2 {
		names = append(names, words[1]+" "+words[0])
	}
	if f.Kind == cases.Number {
		names = append(names, words...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return len(name) < 3 })
}

// isPadding reports whether a word of a field's name gives only its type or unit.
func isPadding(word string) bool {
	return slices.Contains([]string{"has", "is", "was", "n", "num", "count", "pct", "percent", "ms", "flag"}, word)
}

// read returns the number that a figure gives for the field: "91.2%" is 91.2 unless the field holds fractions.
func (f *field) read(n english.Number) english.Number {
	name := strings.ToLower(f.Key)
	if n.Percent && (!f.isFraction || strings.Contains(name, "pct") || strings.Contains(name, "percent")) {
		n.Value, n.Decimals = n.Value*100, n.Decimals-2
	}
	return n
}

// suits reports whether a figure has the form of the field's values.
func (f *field) suits(t *term) bool {
	switch {
	case f.isCount && f.isSetting:
		return t.whole() && t.number.Value >= f.Example.Number/4
	case f.isCount:
		return t.whole() || !t.number.Percent && t.number.Value > 1
	case f.isFraction:
		return !t.whole() || t.number.Value <= 1
	default:
		return true
	}
}

// alarms reports whether a flag's value is the one that makes a case flagged or stopped.
func (f *field) alarms(value bool) bool { return f.decides && value != f.Example.Flag }

// numberCalled returns the first number field whose name ends in one of the words, or "".
func (v *vocabulary) numberCalled(words ...string) string {
	for _, f := range v.set.Fields {
		name := cases.InWords(f.Key)
		if f.Kind == cases.Number && slices.Contains(words, name[strings.LastIndex(name, " ")+1:]) {
			return f.Name
		}
	}
	return ""
}

// limitsOf returns the figures of the conditions, but for the digits in a name such as q30.
func limitsOf(conditions ...*cases.Condition) []float64 {
	var limits []float64
	for _, condition := range conditions {
		if condition == nil {
			continue
		}
		words := english.Words(condition.String())
		for _, n := range english.Numbers(words) {
			if n.From == 0 || words[n.From-1].Kind != english.Letters || words[n.From-1].End < n.Start {
				limits = append(limits, n.Value)
			}
		}
	}
	return limits
}

// same reports whether two numbers are equal but for the error of scaling a percentage.
func same(a, b float64) bool { return math.Abs(a-b) <= 1e-12*math.Abs(b) }

// holds reports whether a returned value is the one that a report gives, or is a list with it inside.
func holds(returned, given cases.Value) bool {
	switch {
	case returned.Kind == cases.List && given.Kind != cases.List:
		return slices.ContainsFunc(returned.Items(), func(item cases.Value) bool { return holds(item, given) })
	case returned.Kind != given.Kind:
		return false
	case returned.Kind == cases.Number:
		return same(given.Number, returned.Number)
	default:
		return returned.Flag == given.Flag && strings.EqualFold(returned.Text, given.Text)
	}
}

// returned reports whether any of the results has that value for the field.
func returned(results []cases.Result, name string, given cases.Value) bool {
	return slices.ContainsFunc(results, func(result cases.Result) bool {
		value, ok := result[name]
		return ok && holds(value, given)
	})
}

// fieldsWith returns the fields that have a figure's value.
func (v *vocabulary) fieldsWith(t *term, results ...cases.Result) []string {
	var names []string
	for i := range v.set.Fields {
		f := v.fields[v.set.Fields[i].Name]
		if returned(results, f.Name, cases.Value{Kind: cases.Number, Number: f.read(t.number).Value}) {
			names = append(names, f.Name)
		}
	}
	return names
}
