package cases

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// otherText is a value of a text field that no rule is likely to name.
const otherText = "something else"

// limitsOf returns the constants with which the parts compare a field.
func limitsOf(parts []*Condition) []Limit {
	var limits []Limit
	for _, part := range parts {
		for _, field := range part.fields {
			for _, constant := range part.constants {
				limits = append(limits, Limit{field, constant})
			}
		}
	}
	return limits
}

// trialValues returns the values worth trying in a field, in order: both sides
// of each of its limits, and both values of a flag. It is empty if nothing turns on the field.
func (s *Set) trialValues(field Field, limits []Limit) []Value {
	var values []Value
	if field.Kind == Flag {
		values = []Value{FlagOf(false), FlagOf(true)}
	}
	for _, limit := range limits {
		if limit.Field == field.Name {
			values = append(values, s.around(field, limit.Value)...)
		}
	}
	return Sorted(values)
}

// around returns the values that tell one side of a limit from the other.
func (s *Set) around(field Field, limit Value) []Value {
	switch kind := cmp.Or(field.Kind, limit.Kind); {
	case limit.Kind == Nothing:
		return []Value{limit, s.notNull(field)}
	case kind == Number && limit.Kind == Number:
		return s.aroundNumber(field, limit)
	case kind == Text && limit.Kind == Text:
		values := []Value{limit, field.Example}
		if field.Name != s.Reason && len(field.Choices) <= maxChoices {
			for _, choice := range field.Choices {
				values = append(values, TextOf(choice.Text))
			}
		}
		if !field.listed { // "is not succeeded" and "is failed" differ only on a third value.
			values = append(values, TextOf(otherText))
		}
		return values
	case kind == List && limit.Kind == Number: // a limit on its length
		length := int(min(max(limit.Number, 0), maxChoices))
		return []Value{listOf(otherText, max(length-1, 0)), listOf(otherText, length), listOf(otherText, length+1)}
	case kind == List && limit.Kind == Text:
		return []Value{listOf("", 0), listOf(limit.Text, 1), listOf(otherText, 1)}
	default:
		return nil
	}
}

// notNull returns a value that the field can have when it has one.
func (s *Set) notNull(field Field) Value {
	value := field.Example
	for _, c := range s.Cases {
		value = cmp.Or(value, c.Result[field.Name])
	}
	return cmp.Or(value, TextOf(otherText))
}

// maxChoices is more values than a field of fixed choices has.
const maxChoices = 20

// aroundNumber steps by the last decimal that the limit or the field is written with.
func (s *Set) aroundNumber(field Field, limit Value) []Value {
	decimals, lowest := limit.Decimals, min(limit.Number, field.Example.Number, 0)
	for _, c := range s.Cases {
		value := c.Result[field.Name]
		decimals, lowest = max(decimals, value.Decimals), min(lowest, value.Number)
	}
	scale := math.Pow10(min(max(decimals, field.Example.Decimals), 12))
	var values []Value
	for _, step := range []float64{-1, 0, 1} {
		// A field that is never negative is a count or a rate.
		if n := (math.Round(limit.Number*scale) + step) / scale; (n >= 0 || lowest < 0) && !math.IsInf(n, 0) {
			values = append(values, field.fit(NumberOf(n)))
		}
	}
	return values
}

func listOf(item string, length int) Value {
	text, _ := json.Marshal(slices.Repeat([]string{item}, length)) // Text always has a JSON form.
	return Value{Kind: List, Text: string(text)}
}

// maxMixes bounds the search for the ways in which one condition can hold.
const maxMixes = 20_000

// mixes returns a result for each mix of true and false parts that can be reached from
// start by changing only the condition's fields. The second result is false if some may have been missed.
func (s *Set) mixes(c *Condition, start Result) ([]Result, bool) {
	parts := c.parts()
	complete := !slices.ContainsFunc(parts, func(part *Condition) bool { return !part.simple })
	results := []Result{start}
	for _, name := range c.Fields() {
		values := s.valuesFor(name, parts, start)
		if len(results)*len(values) > maxMixes {
			return distinct(parts, results), false
		}
		for _, result := range results {
			for _, value := range values {
				results = append(results, result.With(name, value))
			}
		}
		if complete { // Each part reads one field, so the fields cannot act together.
			results = distinct(parts, results)
		}
	}
	return distinct(parts, results), complete
}

// valuesFor adds some guesses to a field's trial values, where a part does more than compare it with a constant.
func (s *Set) valuesFor(name string, parts []*Condition, start Result) []Value {
	field, _ := s.Field(name)
	limits := limitsOf(parts)
	var guesses []Value
	for _, part := range parts {
		if part.simple || !slices.Contains(part.fields, name) {
			continue
		}
		for _, other := range part.fields {
			limits = append(limits, Limit{name, start[other]})
			if n := start[other].Number; field.Kind == Number {
				guesses = append(guesses, field.fit(NumberOf(n/2)), field.fit(NumberOf(n*2)), field.fit(NumberOf(n*10)))
			}
		}
		for _, c := range s.Cases[:min(len(s.Cases), maxChoices)] {
			guesses = append(guesses, c.Result[name])
		}
	}
	return append(s.trialValues(field, limits), guesses...)
}

// distinct keeps the first result for each mix of true and false parts.
func distinct(parts []*Condition, results []Result) []Result {
	seen := map[string]bool{}
	return slices.DeleteFunc(results, func(result Result) bool {
		var mix strings.Builder
		for _, part := range parts {
			mix.WriteString(FlagOf(part.Holds(result)).String())
		}
		repeated := seen[mix.String()]
		seen[mix.String()] = true
		return repeated
	})
}

// CanHold refuses a condition with a way of holding that no result can meet.
func (s *Set) CanHold(c *Condition) error {
	for _, way := range c.Alternatives() {
		if results, complete := s.mixes(way, s.Base()); complete && !slices.ContainsFunc(results, way.Holds) {
			return fmt.Errorf(`no result can meet %q; check its signs, and whether "and" should be "or"`, way)
		}
	}
	return nil
}

// Changes returns the fields in which a result differs from the tools' examples, in order.
func (v *Vocabulary) Changes(result Result) []string {
	var names []string
	for _, field := range v.Fields {
		if value, ok := result[field.Name]; ok && !value.Equal(field.Example) {
			names = append(names, field.Name)
		}
	}
	return names
}

// Equal reports whether two results hold the same values.
func (r Result) Equal(other Result) bool { return maps.EqualFunc(r, other, Value.Equal) }
