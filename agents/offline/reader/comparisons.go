package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// comparison reads "below 0.6", "between 0.5 and 0.8", "under that", or a number and what follows it.
func (f *folder) comparison(field *cases.Field, i int) (test Condition, end int, ok bool) {
	t, next := at(f.in, i), skip(f.in, i+1, 1, sOther, sIs, sBetween, sHigh)
	if at(f.in, next).is(sThat) && at(f.in, next+1).is(sNumber) { // a slip for "than"
		next++
	}
	op, object := operatorOf(t), at(f.in, next)
	switch {
	case t.is(sNumber):
		return f.afterNumber(field, i)
	case t.is(sBetween) && object.is(sNumber):
		last := skip(f.in, f.afterUnit(field, next+1), 1, sOther, sAnd, sColon, sAtMost, sUnder, sLess)
		switch {
		case at(f.in, last).is(sNumber):
		case t.says("within"):
			object, end = f.quantity(field, next)
			return numberIs(field, atMost, object), end, !at(f.in, end).says("of")
		default: // "from 0.8 upward"
			return numberIs(field, atLeast, object), next + 1, t.says("from")
		}
		return f.between(field, next, last), f.afterUnit(field, last+1), true
	case t.is(sBetween) && f.span.names(field.Name) && (object.is(sThat, sIt) || object.isBreak()):
		return f.span, skip(f.in, i+1, 1, sOther, sThat, sIt, sBetween), true // "outside that band"
	case op == always:
		return test, 0, false
	case object.is(sNumber):
		object, end = f.quantity(field, next)
		return numberIs(field, direction(field, t, object), object), end, next-i < reach-1
	}
	isOtherField := object.holds(cases.Number) && object.field != field && !at(f.in, next+1).is(sNumber)
	if isOtherField && field.Kind == cases.Number && f.inIf {
		for _, word := range f.in[i-1 : next] {
			if word.is(sOther) && isTelling(word) { // "much lower than"
				f.doubted = append(f.doubted, word)
			}
		}
		return Condition{op: op, field: field.Name, other: object.field.Name}, next + 1, true
	}
	refersBack := object.is(sThat, sIt) || at(f.in, i-1).says("anything", "any") ||
		object.is(sEdge, sComma, sQuestion, sColon, sMeans) && next == i+1 && (f.inIf || t.is(sLess, sMore))
	ok = refersBack && f.bound.is(sNumber) && (!f.acted || f.inIf)
	return numberIs(field, op, f.bound), skip(f.in, i+1, 1, sThat, sIt), ok
}

// between reads the range from in[first] to in[last]. In "90 to 110%", both are percentages.
func (f *folder) between(field *cases.Field, first, last int) Condition {
	lower, upper, op := f.in[first].onScaleOf(f.in[last]), f.in[last], atMost
	if has(f.in[first:last], sUnder, sLess) {
		op = below
	}
	if lower.number > upper.number {
		lower, upper = upper, lower
	}
	f.span = numberIs(field, atLeast, lower).and(numberIs(field, op, upper))
	return f.span
}

// afterNumber reads "0.85 or more", "0.5 to 0.8" or a bare number.
func (f *folder) afterNumber(field *cases.Field, i int) (Condition, int, bool) {
	number, j := f.quantity(field, i)
	joint, second := at(f.in, j), at(f.in, j+1)
	endsPhrase := second.is(sEdge) || second.isBreak()
	isSuffix := joint.is(sOr, sAnd) && !after(f.in, j+1, sOther).is(sNumber)
	switch op := direction(field, second, number); {
	case joint.text == "+", joint.says("min", "minimum"), joint.is(sAtLeast) && endsPhrase:
		f.in[j].kind = ""
		return numberIs(field, atLeast, number), j + 1, true
	case joint.says("max", "maximum") && !second.isField(), joint.is(sAtMost) && endsPhrase:
		f.in[j].kind = ""
		return numberIs(field, atMost, number), j + 1, true
	case isSuffix && op == below:
		return numberIs(field, atMost, number), j + 2, true
	case isSuffix && op == above:
		return numberIs(field, atLeast, number), j + 2, true
	case joint.is(sNumber) && slices.Contains([]string{"-", "..", "~", " ~ "}, joint.lead):
		return f.between(field, i, j), f.afterUnit(field, j+1), true
	case joint.says("to", "-", "–") && second.is(sNumber):
		return f.between(field, i, j+1), f.afterUnit(field, j+2), true
	}
	return numberIs(field, equals, number), j, true
}

// direction is [operatorOf], but knows that "worse" than a number is away from the field's ordinary value, and that
// "slower" is more of a time and less of a speed.
func direction(field *cases.Field, t, number token) operator {
	if t.kind == weak && field.Example.Number < 0.9*numberIs(field, equals, number).value.Number ||
		t.says("slower", "faster", "quicker") && isSpeed(field) {
		return map[operator]operator{below: above, above: below}[operatorOf(t)]
	}
	return operatorOf(t)
}

func isSpeed(field *cases.Field) bool {
	return slices.ContainsFunc(strings.Fields(strings.Join(field.Aliases, " ")), speeds.has)
}

func operatorOf(t token) operator {
	switch t.symbol {
	case sLess, sUnder:
		return below
	case sMore, sOver:
		return above
	case sAtMost:
		return atMost
	case sAtLeast:
		return atLeast
	}
	return always
}
