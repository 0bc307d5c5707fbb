package reader

import (
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A Condition is a test of a result. Its zero value always holds.
type Condition struct {
	op    operator
	field string
	// value is what the field is compared with, unless that is another field.
	value cases.Value
	other string
	parts []Condition
}

// An operator is named as it reads in a sentence.
type operator string

const (
	always   operator = ""
	never    operator = "never"
	allOf    operator = "and"
	anyOf    operator = "or"
	isTrue   operator = "is true"
	isFalse  operator = "is false"
	isEmpty  operator = "is empty"
	isFilled operator = "is not empty"
	below    operator = "is below"
	atMost   operator = "is at most"
	above    operator = "is above"
	atLeast  operator = "is at least"
	equals   operator = "is"
	differs  operator = "is not"
	mentions operator = "mentions"
	lacks    operator = "does not mention"

	// These three hold for no result.
	toolFails  operator = "a tool fails"
	requested  operator = "the task asks"
	unreadable operator = "(not understood)"
)

var opposites = [...][2]operator{
	{always, never}, {allOf, anyOf}, {isTrue, isFalse}, {isEmpty, isFilled},
	{below, atLeast}, {above, atMost}, {equals, differs}, {mentions, lacks},
}

// undefined is a word such as "doubtful", which names nothing that a tool returns. Beside a real test it
// only heads that.
var undefined = Condition{op: unreadable, value: cases.Value{Text: "undefined"}}

// maxTests bounds a condition, so that a long chain of "otherwise" cannot grow without end.
const maxTests = 32

// Always reports whether the condition is no condition at all.
func (c Condition) Always() bool { return c.op == always }

// Holds tests a result. A test of a field that the result lacks does not hold, and nor does its opposite.
func (c Condition) Holds(result cases.Result) bool {
	switch c.op {
	case always:
		return true
	case allOf:
		return !slices.ContainsFunc(c.parts, func(part Condition) bool { return !part.Holds(result) })
	case anyOf:
		return slices.ContainsFunc(c.parts, func(part Condition) bool { return part.Holds(result) })
	}
	value, ok := result[c.field]
	if c.other != "" {
		c.value = result[c.other]
		ok = ok && c.value.Kind == cases.Number
	}
	return ok && c.accepts(value)
}

func (c Condition) accepts(value cases.Value) bool {
	switch c.op {
	case isTrue, isFalse:
		return value.Flag == (c.op == isTrue)
	case isEmpty, isFilled:
		return isBlank(value) == (c.op == isEmpty)
	case mentions, lacks:
		return strings.Contains(plainText(value.String()), plainText(c.value.Text)) == (c.op == mentions)
	}
	if c.value.Kind == cases.Text {
		return (plainText(value.String()) == plainText(c.value.Text)) == (c.op == equals)
	}
	number := value.Number
	if value.Kind == cases.List {
		number = float64(len(value.Items()))
	}
	switch {
	case value.Kind == cases.Nothing:
		return false
	case number < c.value.Number:
		return c.op == below || c.op == atMost || c.op == differs
	case number > c.value.Number:
		return c.op == above || c.op == atLeast || c.op == differs
	}
	return c.op == equals || c.op == atMost || c.op == atLeast
}

func isBlank(value cases.Value) bool {
	text := strings.ToLower(value.String())
	return text == "" || text == "none"
}

// plainText lets "Mild injury" meet mild_injury, and "folds" meet "fold".
func plainText(text string) string {
	var stems []string
	for _, word := range english.Words(text) {
		stems = append(stems, english.Stem(word.Text))
	}
	return strings.Join(stems, " ")
}

// negated returns the opposite condition, with the negation pushed down to the single tests.
func (c Condition) negated() Condition {
	if c.op == toolFails || c.op == requested {
		return Condition{}
	}
	c.parts = slices.Clone(c.parts)
	for i, part := range c.parts {
		c.parts[i] = part.negated()
	}
	for _, pair := range opposites {
		if i := slices.Index(pair[:], c.op); i >= 0 {
			c.op = pair[1-i]
			break
		}
	}
	return c
}

func (c Condition) negatedIf(negate bool) Condition {
	if negate {
		return c.negated()
	}
	return c
}

func (c Condition) and(other Condition) Condition { return join(allOf, c, other) }
func (c Condition) or(other Condition) Condition  { return join(anyOf, c, other) }

func join(op operator, a, b Condition) Condition {
	if b.Always() || b.op == never {
		a, b = b, a
	}
	switch {
	case a.Always() && op == allOf, a.op == never && op == anyOf:
		return b
	case a.Always(), a.op == never, a.same(b), op == allOf && b.same(undefined):
		return a
	case op == allOf && a.same(undefined):
		return b
	case len(a.tests())+len(b.tests()) > maxTests:
		return Condition{op: unreadable}
	}
	joined := Condition{op: op}
	for _, side := range []Condition{a, b} {
		parts := []Condition{side}
		if side.op == op {
			parts = side.parts
		}
		for _, part := range parts {
			if !slices.ContainsFunc(joined.parts, part.same) {
				joined.parts = append(joined.parts, part)
			}
		}
	}
	return joined
}

// without returns the condition less one of the parts that must all hold.
func (c Condition) without(part Condition) Condition {
	var rest Condition
	if c.op != allOf && !c.same(part) {
		return c
	}
	for _, other := range c.parts {
		if !other.same(part) && !c.same(part) {
			rest = rest.and(other)
		}
	}
	return rest
}

// requirements returns the parts that must all hold.
func (c Condition) requirements() []Condition {
	if c.op == allOf {
		return c.parts
	}
	return []Condition{c}
}

// tests returns the single tests that the condition is made of.
func (c Condition) tests() []Condition {
	if len(c.parts) == 0 {
		return []Condition{c}
	}
	var tests []Condition
	for _, part := range c.parts {
		tests = append(tests, part.tests()...)
	}
	return tests
}

func (c Condition) same(other Condition) bool {
	return c.op == other.op && c.field == other.field && c.other == other.other && c.value.Equal(other.value) &&
		slices.EqualFunc(c.parts, other.parts, Condition.same)
}

// anyTest reports whether the condition, or any part of it, matches.
func (c Condition) anyTest(match func(Condition) bool) bool {
	return match(c) || slices.ContainsFunc(c.parts, func(part Condition) bool { return part.anyTest(match) })
}

func (c Condition) has(op operator) bool {
	return c.anyTest(func(test Condition) bool { return test.op == op })
}

func (c Condition) names(field string) bool {
	return field != "" && c.anyTest(func(test Condition) bool { return test.field == field })
}

// Reason says why the condition holds for a result, leaving out the alternatives that do not.
func (c Condition) Reason(result cases.Result) string {
	var reasons []string
	for _, test := range c.tests() {
		if test.Holds(result) && !test.Always() {
			reasons = append(reasons, test.String())
		}
	}
	return strings.Join(reasons, " and ")
}

// String writes the condition in English.
func (c Condition) String() string {
	switch {
	case len(c.parts) > 0:
		parts := make([]string, len(c.parts))
		for i, part := range c.parts {
			if parts[i] = part.String(); len(part.parts) > 0 {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		return strings.Join(parts, " "+string(c.op)+" ")
	case c.field == "":
		return string(c.op)
	case c.other != "":
		return c.field + " " + string(c.op) + " " + c.other
	case c.value.Kind == cases.Number:
		return c.field + " " + string(c.op) + " " + c.value.String()
	case c.value.Kind == cases.Text:
		return c.field + " " + string(c.op) + " " + strconv.Quote(c.value.Text)
	}
	return c.field + " " + string(c.op)
}
