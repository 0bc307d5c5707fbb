package reader

import (
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/tissue"
)

// A Condition is a test of a result. Its zero value always holds.
type Condition struct {
	op     operator
	field  string
	number float64
	text   string
	parts  []Condition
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

// maxTests bounds a condition, so that a long chain of "otherwise" cannot grow without end.
const maxTests = 32

func flagIs(field string, value bool) Condition {
	return Condition{op: isTrue, field: field}.negatedIf(!value)
}

func notesNameFold() Condition { return Condition{op: mentions, field: fieldNotes, text: "fold"} }

// Always reports whether the condition is no condition at all.
func (c Condition) Always() bool { return c.op == always }

// Holds tests a result. A test of a field that the result lacks does not hold, and nor does its opposite.
func (c Condition) Holds(result tissue.Result) bool {
	switch c.op {
	case always:
		return true
	case allOf:
		return !slices.ContainsFunc(c.parts, func(part Condition) bool { return !part.Holds(result) })
	case anyOf:
		return slices.ContainsFunc(c.parts, func(part Condition) bool { return part.Holds(result) })
	}
	value, ok := result.Value(c.field)
	return ok && c.accepts(value)
}

func (c Condition) accepts(value tissue.Value) bool {
	switch c.op {
	case isTrue, isFalse:
		return value.Flag == (c.op == isTrue)
	case below, atLeast:
		return value.Number < c.number == (c.op == below)
	case above, atMost:
		return value.Number > c.number == (c.op == above)
	case mentions, lacks:
		return strings.Contains(plainText(value.Text), plainText(c.text)) == (c.op == mentions)
	default:
		return (value.Number == c.number && plainText(value.Text) == plainText(c.text)) == (c.op == equals)
	}
}

func plainText(text string) string { return strings.ReplaceAll(strings.ToLower(text), "_", " ") }

// negated returns the opposite condition, with the negation pushed down to the single tests.
func (c Condition) negated() Condition {
	switch c.op {
	case toolFails, requested:
		return Condition{}
	case unreadable:
		return c
	}
	c.parts = slices.Clone(c.parts)
	for i, part := range c.parts {
		c.parts[i] = part.negated()
	}
	for _, pair := range [...][2]operator{
		{always, never}, {allOf, anyOf}, {isTrue, isFalse}, {below, atLeast}, {above, atMost}, {equals, differs}, {mentions, lacks},
	} {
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
	if b.Always() {
		a, b = b, a
	}
	switch {
	case a.Always() && op == allOf:
		return b
	case a.Always() || a.same(b):
		return a
	case len(a.tests())+len(b.tests()) > maxTests:
		return Condition{op: unreadable}
	}
	joined := Condition{op: op}
	for _, side := range []Condition{a, b} {
		if side.op == op {
			joined.parts = append(joined.parts, side.parts...)
		} else {
			joined.parts = append(joined.parts, side)
		}
	}
	return joined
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
	return c.op == other.op && c.field == other.field && c.number == other.number && c.text == other.text &&
		slices.EqualFunc(c.parts, other.parts, Condition.same)
}

func (c Condition) has(op operator) bool {
	return c.op == op || slices.ContainsFunc(c.parts, func(part Condition) bool { return part.has(op) })
}

func (c Condition) names(field string) bool {
	return c.field == field || slices.ContainsFunc(c.parts, func(part Condition) bool { return part.names(field) })
}

// isOnlyOf reports whether every test is of the one field.
func (c Condition) isOnlyOf(field string) bool {
	return !slices.ContainsFunc(c.tests(), func(test Condition) bool { return test.field != field })
}

// isOfTheTask reports whether the condition is about the request or a tool's failure, and not about a result.
func (c Condition) isOfTheTask() bool { return c.has(toolFails) || c.has(requested) }

// Reason says why the condition holds for a result, leaving out the alternatives that do not.
func (c Condition) Reason(result tissue.Result) string {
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
	}
	test := c.field + " " + string(c.op)
	switch kindOf(c.field) {
	case tissue.Number:
		return test + " " + strconv.FormatFloat(c.number, 'f', -1, 64)
	case tissue.Text:
		return test + " " + strconv.Quote(c.text)
	default:
		return test
	}
}

// describesTrouble tells a condition that picks out bad slides from one that picks
// out good ones, by trying it on a flawless result. "Say so" is a warning only under the first.
func (c Condition) describesTrouble() bool {
	return !c.Holds(probes().flawless)
}
