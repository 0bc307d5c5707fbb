package reader

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/cases"
)

// numberIs puts a number on the field's own scale: 80% is 0.8 of a fraction, and 80 of a percentage.
func numberIs(field *cases.Field, op operator, number token) Condition {
	value := number.number
	if number.percent && isPercentage(field) {
		value = scaled(value, 2)
	}
	return Condition{op: op, field: field.Name, value: cases.NumberOf(value)}
}

// scaled moves a number's decimal point.
func scaled(number float64, places int) float64 { return tidy(number * math.Pow10(places)) }

// onScaleOf lends a number the percent sign of the one that it is paired with: "90 to 110%", "50% ± 10".
func (t token) onScaleOf(other token) token {
	if other.percent && !t.percent {
		t.number, t.percent = scaled(t.number, -2), true
	}
	return t
}

// tidy drops the error of binary arithmetic, so that 23.4% is exactly 23.4.
func tidy(number float64) float64 {
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 14, 64), 64)
	return number
}

func isPercentage(field *cases.Field) bool {
	return field.Example.Number > 1 || hasRoot(field, "percent")
}

// hasRoot reports whether a word, in any form, is part of the field's name.
func hasRoot(field *cases.Field, word string) bool {
	return slices.ContainsFunc(strings.Fields(cases.InWords(field.Key)), func(part string) bool {
		return rootOf(part) == rootOf(word)
	})
}

// seconds returns the length of a unit of time, or 0 for any other word.
func seconds(word string) float64 {
	if word = strings.ToLower(word); len(word) > 2 {
		word = strings.TrimSuffix(word, "s")
	}
	return map[string]float64{
		"ms": 0.001, "millisecond": 0.001, "s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60,
		"h": 3600, "hr": 3600, "hour": 3600, "day": 86400, "week": 7 * 86400,
	}[word]
}

// quantity returns the number at in[i] and the index after its unit. A time is put in the field's own unit.
func (f *folder) quantity(field *cases.Field, i int) (token, int) {
	number, j := f.in[i], i+1
	if at(f.in, j).kind == indefinite { // "half an hour"
		j++
	}
	written, own := seconds(at(f.in, j).text), 0.0
	for k, word := range strings.Fields(cases.InWords(field.Key)) {
		if k > 0 || strings.HasSuffix(word, "s") { // not "min_score" or "day_rate"
			own = max(own, seconds(word))
		}
	}
	if written == 0 || own == 0 {
		return number, f.afterUnit(field, i+1)
	}
	number.number = number.number * written / own
	return number, j + 1
}

// afterUnit returns the index after the unit at in[i], if there is one. A unit that is not the field's is doubted.
func (f *folder) afterUnit(field *cases.Field, i int) int {
	t := at(f.in, i)
	if t.text == "(" && at(f.in, i+1).is(sNumber) && at(f.in, i+2).text == ")" {
		if !numberIs(field, equals, f.in[i-1]).same(numberIs(field, equals, f.in[i+1])) {
			f.doubted = append(f.doubted, f.in[i+1])
		}
		return i + 3 // "2% (0.02)"
	}
	isCounted := t.holds(cases.Number) && at(f.in, i+1).is(sOr) && operatorOf(at(f.in, i+2)) != always
	if t.field == field && t.kind == partial || isCounted { // part of its name, or all of it: "3 copies or fewer"
		return i + 1
	}
	if t.kind != unit {
		return i
	}
	namesUnit := slices.ContainsFunc(f.tokenizeWords(cases.InWords(field.Key)), func(t token) bool {
		return t.kind == unit
	})
	written, per, _ := strings.Cut(strings.ToLower(t.text), "/")
	if namesUnit && len(written) > 1 && !hasRoot(field, written) &&
		!strings.HasSuffix(strings.ToLower(field.Key), written+per) {
		f.doubted = append(f.doubted, t)
	}
	return i + 1
}

// tokenizeWords returns the meaning of each word of a text, taken alone.
func (t *terms) tokenizeWords(text string) []token {
	var tokens []token
	for word := range strings.FieldsSeq(text) {
		tokens = append(tokens, t.meaningOf(word))
	}
	return tokens
}
