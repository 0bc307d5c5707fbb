package reader

import (
	"strings"

	"example.com/scopelab/tissue"
)

// reach is how many meaningless words may stand between a field and its value.
const reach = 6

// predicate reads what is said of a field, from in[i] on.
func (f *folder) predicate(field string, i int) (test Condition, end int, ok bool) {
	negate, linked := false, false
	for j := i; j < min(i+reach, len(f.in)); j++ {
		if test, end, ok := f.value(field, j, linked); ok {
			// In "confidence grazes 0.6", the unknown word may be a comparison.
			if before := at(f.in, j-1); test.op == equals && isNumber(field) && before.is(sOther) && !before.says("of", "at", "only", "just", "against") {
				test = Condition{op: unreadable}
			} else if test.op == equals && isNumber(field) && before.says("with", "against") { // "Compare it with 0.08" only names a bound.
				f.bound = test.number
				return test, 0, false
			}
			return test.negatedIf(negate), end, true
		}
		switch t := f.in[j]; {
		case t.is(sNot):
			negate = !negate
		case f.links(t, field):
			linked = true
		case t.is(sOther, sFlagged, sColon, sSlide, sFor, sThat, sNumbers, sExact, sOmit, sRest, sUsual, sIt), t.is(sBracket) && f.inIf:
		default: // "if usable is not, ..."
			return flagIs(field, false), j, negate && linked && kindOf(field) == tissue.Flag && t.isBreak()
		}
	}
	return Condition{}, 0, false
}

// links reports whether t is a verb that can join a field to its value.
func (f *folder) links(t token, field string) bool {
	return t.is(sIs, sContains) || t.is(sSay) && (f.inIf || strings.HasSuffix(t.text, "s")) ||
		t.is(sFirst, sLast) && f.inIf && field == fieldNotes // "starts with"
}

// value reads the value at in[i] that a field is compared with. Linked says that a verb joins the two.
func (f *folder) value(field string, i int, linked bool) (Condition, int, bool) {
	t := f.in[i]
	switch kind := kindOf(field); {
	case kind == tissue.Flag && t.is(sTrue, sFalse):
		return flagIs(field, t.is(sTrue)), i + 1, true
	case kind == tissue.Flag && t.is(sNumber):
		return flagIs(field, t.number != 0), i + 1, linked && (t.number == 0 || t.number == 1)
	case kind == tissue.Flag:
		test, ok := vaguely(field, t)
		return test, i + 1, ok && !at(f.in, i+1).is(sField)
	case kind == tissue.Number:
		if test, ok := vaguely(field, t); ok {
			return test, i + 1, true
		}
		test, end, ok := f.comparison(field, i)
		return test, end, ok && (test.op != equals || f.inIf || !isArgument(field))
	}
	return f.textValue(field, i, linked || f.inIf || !f.acted && t.is(sOK))
}

func (f *folder) textValue(field string, i int, linked bool) (Condition, int, bool) {
	t, end := f.in[i], i+1
	test := Condition{op: mentions, field: field, text: t.text}
	switch {
	case !linked:
		return test, end, false
	case field == fieldLabel:
		return labelled(t), end, t.is(sQuote, sOutcome) || t.says("normal", "mild")
	case t.is(sOK), t.is(sQuote) && t.says("ok"):
		test.op, test.text = equals, "ok"
	case t.is(sEmpty):
		test.op, test.text = equals, ""
	case t.is(sFold) && !t.says("tear"):
		test = notesNameFold()
	case t.is(sWarn, sDoubt) || t.isField(fieldNotes):
		test.op, test.text = differs, "ok"
		return test, end, f.inIf
	case !t.is(sQuote, sFold):
		return test, end, false
	}
	for at(f.in, end).is(sOr, sComma) && at(f.in, end+1).is(sQuote) && has(f.in[end:min(end+4, len(f.in))], sOr) {
		test, end = test.or(Condition{op: mentions, field: field, text: f.in[end+1].text}), end+2
	}
	return test, end, f.inIf || !f.acted && !t.is(sQuote) || has(f.in[end:], sMeans, sColon, sStop) || t.says("ok")
}

// comparison reads "below 0.6", "between 0.5 and 0.8", "under that", or a number and what follows it.
func (f *folder) comparison(field string, i int) (test Condition, end int, ok bool) {
	t, next := at(f.in, i), skip(f.in, i+1, 1, sOther, sIs)
	object := at(f.in, next)
	test = Condition{op: operatorOf(t), field: field, number: object.number}
	switch {
	case t.is(sNumber):
		return f.afterNumber(field, i)
	case t.is(sBetween) && object.is(sNumber):
		test.op = atLeast
		last := skip(f.in, next+1, 1, sOther, sAnd, sColon, sAtMost, sUnder, sLess)
		if !at(f.in, last).is(sNumber) { // "from 0.8 upward"
			return test, next + 1, t.says("from")
		}
		upper := Condition{op: atMost, field: field, number: f.in[last].number}
		if has(f.in[next:last], sUnder, sLess) {
			upper.op = below
		}
		return test.and(upper), last + 1, true
	case test.op == always:
		return test, 0, false
	case object.is(sNumber):
		return test, next + 1, next-i < reach-1
	}
	refersBack := object.says("that", "this", "it") || at(f.in, i-1).says("anything", "any") || object.is(sEdge, sComma, sQuestion, sColon, sMeans) && (f.inIf || t.is(sLess, sMore) && next == i+1)
	test.number, f.guessed = f.bound, true
	return test, skip(f.in, i+1, 1, sThat, sIt), refersBack && f.bound != 0 && (!f.acted || f.inIf)
}

// afterNumber reads "0.85 or more", "0.5 to 0.8" or a bare number.
func (f *folder) afterNumber(field string, i int) (Condition, int, bool) {
	test := Condition{op: equals, field: field, number: f.in[i].number}
	joint, second := at(f.in, i+1), at(f.in, i+2)
	switch op := operatorOf(second); {
	case joint.text == "+":
		test.op = atLeast
		return test, i + 2, true
	case joint.is(sOr, sAnd) && op == below:
		test.op = atMost
	case joint.is(sOr, sAnd) && op == above:
		test.op = atLeast
	case joint.says("to", "-", "–") && second.is(sNumber):
		test.op = atLeast
		test = test.and(Condition{op: atMost, field: field, number: second.number})
	default:
		return test, i + 1, field != ""
	}
	return test, i + 3, true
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

func labelled(t token) Condition {
	return Condition{op: mentions, field: fieldLabel, text: strings.Replace(strings.ToLower(t.text), "necrotic", "necrosis", 1)}
}

// vaguely reads "low" or "high" by the tool's own judgment of the field, where it has one.
func vaguely(field string, t token) (Condition, bool) {
	low := t.is(sLow)
	switch {
	case !t.is(sLow, sHigh, sOK):
	case field == fieldConfidence || field == fieldLowConfidence:
		return flagIs(fieldLowConfidence, low), true
	case field == fieldEdgeRate:
		return notesNameFold().negatedIf(!t.is(sHigh)), true
	case field == fieldTiles:
		return flagIs(fieldUsable, !low), true
	}
	return Condition{}, false
}
