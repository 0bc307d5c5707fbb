package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// reach is how many meaningless words may stand between a field and its value.
const reach = 7

func flagIs(field *cases.Field, value bool) Condition {
	return Condition{op: isTrue, field: field.Name}.negatedIf(!value)
}

func textIs(field *cases.Field, op operator, text string) Condition {
	if field.Kind == cases.List {
		op = mentions
	}
	return Condition{op: op, field: field.Name, value: cases.TextOf(text)}
}

// predicate reads what is said of a field, from in[i] on.
func (f *folder) predicate(field *cases.Field, i int) (test Condition, end int, ok bool) {
	negate, link := false, token{}
	isGlossed := field.Kind == cases.Flag && at(f.in, i-2).is(sNot) // "not usable (usable: false)" has two tests
	for j := i; j < min(i+reach, len(f.in)); j++ {
		if test, end, ok := f.value(field, j, link); ok {
			return test.negatedIf(negate), end, true
		}
		switch t := f.in[j]; {
		case t.is(sNot):
			negate = !negate
		case f.links(t, field):
			link = t
		case t.isField() && t.field == field: // the rest of its name: "the seal is not intact"
			if field.Kind == cases.Flag && !at(f.in, j-1).is(sColon) && !after(f.in, j, sIs, sNot).is(sFalse, sTrue) {
				return flagIs(field, !negate), j + 1, true
			}
		case field.Kind == cases.Flag && t.is(sOut) && hasRoot(field, t.text): // "the sensor was off" for probe_off
			return flagIs(field, !negate), j + 1, true
		case t.is(sOther, sFlagged, sColon, sSubject, sFor, sThat, sNumbers, sExact, sOmit, sRest, sUsual, sIt,
			sAlways),
			t.is(sBracket) && !isGlossed && !negate && (f.inIf || operatorOf(at(f.in, j+1)) != always),
			t.is(sBracket) && !isGlossed && !negate && (at(f.in, j+1).field == field || at(f.in, j-1).field == field),
			f.inIf && f.tellsSource(j):
		default: // "if usable is not, ..."
			isDenied := negate && link.symbol != sEdge && t.isBreak() && j-i <= 3
			return flagIs(field, false), j, isDenied && field.Kind == cases.Flag
		}
	}
	return Condition{}, 0, false
}

// tellsSource spots the words that only say where a value came from: "if the score from the tool comes out low".
func (f *folder) tellsSource(i int) bool {
	t, next := f.in[i], at(f.in, i+1)
	return t.is(sTool, sJudge, sObtain, sCheck) || t.is(sOut) && !next.says("of", "from") ||
		t.says("from") && after(f.in, i, sOther).is(sTool, sJudge)
}

// links reports whether t is a verb that can join a field to its value.
func (f *folder) links(t token, field *cases.Field) bool {
	return t.is(sIs, sContains) || t.is(sSay) && (f.inIf && !t.says("tell", "give") || t.endsIn("s")) ||
		t.is(sFirst, sLast) && t.kind == verb && f.inIf && field.Kind == cases.Text // "starts with"
}

// value reads the value at in[i] that a field is compared with, after the verb that joins the two, if there is one.
func (f *folder) value(field *cases.Field, i int, link token) (Condition, int, bool) {
	t, linked := f.in[i], link.symbol != sEdge
	switch {
	case field.Kind == cases.Flag:
		return f.flagValue(field, i, linked)
	case field.Kind == cases.List && contents.has(t.text):
		return Condition{op: isFilled, field: field.Name}, i + 1, !f.acted || f.inIf
	case field.Kind != cases.Number && t.is(sEmpty):
		return Condition{op: isEmpty, field: field.Name}, i + 1, linked || f.inIf || !f.acted
	case field.Kind == cases.Number && t.is(sLow, sHigh, sOK):
		return f.vaguely(field, t), i + 1, linked || f.inIf
	case field.Kind == cases.Number, field.Kind == cases.List && !t.is(sQuote):
		if test, end, ok := f.comparison(field, i); ok {
			return test, end, test.op != equals || f.isPlainlyEqual(i)
		}
	}
	if field.Kind == cases.Number || !linked && !f.inIf && f.acted && !at(f.in, i-2).says("whose") {
		return Condition{}, 0, false
	}
	return f.textValue(field, i, link)
}

func (f *folder) flagValue(field *cases.Field, i int, linked bool) (Condition, int, bool) {
	switch t := f.in[i]; {
	case t.is(sTrue, sFalse):
		if t.text == "" && at(f.in, i+1).field == field { // "an invalid calibration"
			i++
		}
		return flagIs(field, t.is(sTrue)), i + 1, true
	case t.is(sNumber), t.says("no") && at(f.in, i+1).isBreak():
		return flagIs(field, t.number != 0), i + 1, linked && (t.number == 0 || t.number == 1)
	case field.Example.Flag && (passing.has(t.text) || failing.has(t.text)):
		if f.in[i].kind = ""; t.field == field && at(f.in, i+1).is(sFalse) { // "invalid" is two tokens
			i++
		}
		return flagIs(field, passing.has(t.text)), i + 1, true
	case t.is(sLow, sHigh):
		test := f.vaguely(field, t)
		return test, i + 1, test.op != unreadable && !at(f.in, i+1).isField()
	}
	return Condition{}, 0, false
}

// isPlainlyEqual tells "score is 0.6" from "score grazes 0.6", where the word before may be a comparison, and from
// "compare it with 0.6", which only names a bound.
func (f *folder) isPlainlyEqual(i int) bool {
	previous := at(f.in, i-1)
	return previous.is(sIs, sColon, sNot, sExact, sSay) || previous.isField() || atWords.has(previous.text)
}

func (f *folder) textValue(field *cases.Field, i int, link token) (Condition, int, bool) {
	t, op, isReason := f.in[i], f.textOperator(field, i, link), field.Name == f.Reason
	input, isInput := f.input(field.Key)
	switch {
	case isInput && input.Role == cases.Subject: // No tool says what a name means.
		return Condition{op: unreadable}, i + 1, t.is(sQuote, sTopic, sValue) || t.kind == unknown
	case isReason && (t.is(sOK) || t.is(sQuote) && t.says(field.Example.Text)):
		return f.trouble().negated(), i + 1, f.inIf || !at(f.in, i-1).is(sFor)
	case isReason && (t.is(sWarn, sDoubt, sReason) || t.says("text", "content", "something")):
		return f.trouble(), i + 1, f.inIf
	case isChoice(field, t), t.is(sTopic) && isReason && link.symbol != sEdge:
	case t.is(sQuote) && (link.symbol != sEdge || f.inIf || has(f.in[:i], sCheck)):
		if !f.inIf && !has(f.in[i:], sMeans, sColon, sStop) && f.acted {
			return Condition{}, 0, false
		}
	case t.is(sOK, sSound) && !isReason && link.symbol != sEdge:
		f.doubted = append(f.doubted, t)
		return textIs(field, equals, field.Example.Text), i + 1, true
	case link.symbol == sEdge || !f.inIf && !has(f.in[i:], sMeans, sColon) || !f.isBareValue(i):
		return Condition{}, 0, false
	case (link.is(sIs) || field.Kind == cases.List) && !isSetOff(t):
		f.doubted = append(f.doubted, t) // It is no value that the field is known to take.
	}
	test, end := f.textValues(field, i, op)
	return test, end, true
}

// textOperator tells whether a text must be the value at in[i], or only have it. The reason is a sentence, so it need
// only have it, unless the writer insists.
func (f *folder) textOperator(field *cases.Field, i int, link token) operator {
	insists := link.text == "==" || has(f.in[max(0, i-2):i], sExact)
	if link.is(sContains, sFirst, sLast) || field.Name == f.Reason && !insists ||
		link.is(sSay) && field.Choices == nil {
		return mentions
	}
	return equals
}

// isSetOff reports whether a word is written as a value is: in backticks or in capitals.
func isSetOff(t token) bool {
	return strings.HasSuffix(t.lead, "`") || t.text == strings.ToUpper(t.text)
}

// isBareValue reports whether in[i] is a word that ends its phrase, and so may be a value that has no quotes.
func (f *folder) isBareValue(i int) bool {
	t, next := at(f.in, i), at(f.in, i+1)
	if t.endsIn("ed") && !t.isField() && at(f.in, i-1).is(sOr) && at(f.in, i-2).is(sValue) {
		return true // "aborted or cancelled", whatever the second means elsewhere
	}
	isVerb := t.is(sStop, sOmit) && at(f.in, i-1).is(sIs, sOr) && next.is(sComma, sOr) // "is hold or reject,"
	isWord := (isVerb || t.is(sOther, sError, sDoubt, sTopic, sLow, sHigh)) && isTelling(t)
	return isWord && (next.isBreak() || next.is(sEdge, sOr, sStop, sWarn, sFirst, sSay, sNot))
}

func isChoice(field *cases.Field, t token) bool {
	_, ok := choiceOf(field, t)
	return ok
}

// choiceOf returns the value of a field that a token stands for.
func choiceOf(field *cases.Field, t token) (string, bool) {
	if t.is(sValue) && t.field == field {
		return t.name, true
	}
	i := slices.IndexFunc(field.Choices, func(c cases.Choice) bool { return plainText(c.Text) == plainText(t.text) })
	if i < 0 {
		return "", false
	}
	return field.Choices[i].Text, true
}

// textValues reads one value from in[i], or a list such as "failed, cancelled or aborted".
func (f *folder) textValues(field *cases.Field, i int, op operator) (Condition, int) {
	test := Condition{op: never}
	for {
		text, isKnown := choiceOf(field, f.in[i])
		switch {
		case f.in[i].is(sTopic):
			text = f.in[i].name
		case !isKnown:
			text = f.in[i].text
		}
		test, f.in[i].kind = test.or(textIs(field, op, text)), ""
		next := skip(f.in, i+1, 1, sOr, sComma)
		if at(f.in, next).kind == indefinite {
			next++
		}
		isListed := next > i+1 && has(f.in[i:min(next+reach, len(f.in))], sOr)
		if !isListed || !isChoice(field, at(f.in, next)) && !at(f.in, next).is(sQuote, sTopic) && !f.isBareValue(next) {
			return test, i + 1
		}
		i = next
	}
}
