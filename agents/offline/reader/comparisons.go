package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
	"example.com/scopelab/tissue"
)

// memory is what a sentence may refer back to.
type memory struct {
	fields []string             // what "it" may mean, the latest first
	bound  float64              // what "that" means in "under that"
	names  map[string]Condition // what the file has defined: "call it suspect when ..."
}

func (m *memory) recall(field string) {
	m.fields = append([]string{field}, m.fields[:min(len(m.fields), 2)]...)
}

// A folder replaces the words of each condition in a sentence with one sTest token.
type folder struct {
	*memory
	in  []token
	out []token
	// inIf is true from an "if" to the end of its phrase, and acted once the clause has had a verb.
	inIf, acted bool
}

// reach is how many meaningless words may stand between a field and its value.
const reach = 6

func (m *memory) foldConditions(tokens []token) []token {
	f := folder{memory: m, in: tokens}
	for i := 0; i < len(tokens); i++ {
		if test, end, ok := f.testAt(i); ok {
			if tokens[i].is(sField) && tokens[i].field != test.field {
				f.recall(tokens[i].field)
			}
			f.push(test, i, end)
			i = end - 1
			continue
		}
		t := tokens[i]
		switch {
		case t.is(sIf, sUnless, sEvenIf), i == 0 && (t.says("should", "is", "was", "does", "did") || t.is(sFor)):
			f.inIf = true
		case t.is(sSemicolon, sOtherwise):
			f.inIf, f.acted = false, false
		case t.is(sComma, sMeans, sThen, sQuestion), t.is(sColon) && !at(tokens, i-1).is(sIf):
			f.inIf = t.is(sComma) && f.inIf && at(tokens, i+1).is(sOr)
		case t.is(sSay, sWarn, sStop, sFirst, sLast, sLeave, sClassify) && (!f.inIf || has(f.out, sTest)):
			f.inIf, f.acted = false, true
		case t.is(sField) && t.field != fieldLabel && (!f.acted || !has(f.out, sTest)):
			f.recall(t.field)
		}
		f.out = append(f.out, t)
	}
	return f.out
}

// push adds a test, with any "not" before it, and joins it to the test before if only a conjunction parts them.
func (f *folder) push(test Condition, from, to int) {
	if i := skip(f.out, len(f.out)-1, -1, sOther, sIs, sSlide, sFlagged, sIt); at(f.out, i).is(sNot, sWithout) && len(f.out)-i <= 3 && (f.inIf || f.out[i].says("not", "no", "without", "!", "~", "") && !at(f.out, i-1).says("do", "don't")) {
		test = test.negated()
		f.out = slices.Delete(f.out, i, i+1)
	}
	if test.field != "" {
		f.recall(test.field)
		f.bound = test.number
	}
	i := skip(f.out, len(f.out)-1, -1, sOther, sIs, sSlide, sFlagged, sIt, sIf, sFor, sAnd, sOr, sBut, sComma, sColon, sBracket, sThat, sRest, sNumbers, sExample)
	if !at(f.out, i).is(sTest) || len(f.out)-i > reach+2 || f.startsNewRule(f.out[i+1:], i) {
		f.out = append(f.out, token{symbol: sTest, test: test, line: f.in[from].line, lead: f.in[from].lead, text: textOf(f.in[from:to])})
		return
	}
	between, last := f.out[i+1:], &f.out[i]
	switch {
	case has(between, sOr):
		last.test = last.test.or(test)
	case at(between, 0).is(sBracket) && !has(between, sAnd) || has(between, sExample):
		if last.test.describesTrouble() == test.describesTrouble() {
			last.test = test // a gloss, and the more exact of the two: "doubtful (confidence < 0.7)"
		}
	case has(between, sComma, sColon) && has(between, sIs) && !has(between, sAnd, sBut, sIf): // "if ..., the result is low confidence"
		f.out = append(f.out, token{symbol: sDoubt, line: f.in[from].line})
		return
	case has(between, sComma) && !has(between, sAnd, sBut) && has(f.in[to:min(to+2, len(f.in))], sOr):
		last.test = last.test.or(test)
	default:
		last.test = last.test.and(test)
	}
	f.out = f.out[:i+1]
}

// startsNewRule spots the join in "stop if A, and if B, warn".
func (f *folder) startsNewRule(between []token, previous int) bool {
	return has(between, sIf) && has(between, sComma, sBut, sColon) && !has(between, sOr) && has(f.out[:previous], sSay, sWarn, sStop, sFirst, sClassify)
}

// testAt reads the condition that begins at in[i], and returns the index after it.
func (f *folder) testAt(i int) (test Condition, end int, ok bool) {
	t := f.in[i]
	if named, ok := f.names[prose.Stem(strings.ToLower(t.text))]; ok && f.expected(i, i+1) {
		return named, i + 1, true
	}
	switch {
	case t.is(sField):
		test, end, ok = f.predicate(t.field, i+1)
		if !ok && t.isFlag() {
			return flagIs(t.field, true), i + 1, f.expected(i, i+1) || t.field == fieldLowConfidence && f.isOnlyCause(i)
		}
		// "Print low_confidence: true" tests nothing.
		printed := at(f.in, skip(f.in, i-1, -1, sOther, sComma, sOr, sFlagged, sIs, sFor)).is(sSay, sFirst, sLast, sField, sTrue, sFalse) && f.acted && at(f.in, i-1).text != "/"
		return test, end, ok && (!printed || f.expected(i, end) || at(f.in, end).is(sMeans))
	case t.is(sTrue, sFalse) && at(f.in, i+1).isFlag() && at(f.in, i-1).says("a"):
		return flagIs(f.in[i+1].field, t.is(sTrue)), i + 2, true
	case t.is(sLow, sHigh):
		j := skip(f.in, i+1, 1, sOther)
		if test, ok = vaguely(at(f.in, j).field, t); ok && j <= i+2 {
			return test, j + 1, f.expected(i, j+1)
		}
	case t.is(sFlagged, sSound, sDoubt, sFold):
		return f.state(i)
	case t.is(sError, sAsked):
		return f.circumstance(i)
	}
	return f.elliptical(i)
}

// expected reports whether in[from:to] stands where a condition would: after "if" or "for", or before "slide" or an arrow.
func (f *folder) expected(from, to int) bool {
	before := at(f.in, skip(f.in, from-1, -1, sOther, sSlide, sIs, sNot, sFlagged, sThat))
	after := at(f.in, skip(f.in, to, 1, sFlagged))
	opens := !f.acted && (before.symbol == "" || before.is(sSemicolon, sComma, sAnd, sOr, sBut, sColon, sRest))
	switch {
	case f.inIf, before.is(sFor) && !before.says("with"), before.is(sTreat), after.is(sSlide), (after.isField(fieldLabel) || after.is(sRest)) && !strings.Contains(f.in[from].text, "_"), after.is(sQuestion) && after.lead == " ":
		return true
	case before.is(sFor):
		return !f.acted || at(f.in, skip(f.in, from-1, -1, sOther, sFor)).is(sSlide)
	case after.is(sAnd, sOr, sBut) && opens:
		return has(f.in[to:], sMeans, sColon, sQuestion, sTrue, sFalse)
	}
	ofSlide := at(f.in, skip(f.in, from-1, -1, sOther, sIs, sNot, sFlagged, sThat)).is(sSlide)
	return ofSlide && !f.acted || opens && (after.is(sMeans, sColon, sQuestion, sRest, sNumbers) || after.is(sFor) && f.in[from].is(sField))
}

// isOnlyCause reports whether the flag at in[i] is all that the sentence's warning or stop can hang on: "low confidence = stop".
func (f *folder) isOnlyCause(i int) bool {
	listed := func(step int) bool {
		t := at(f.in, skip(f.in, i+step, step, sComma, sAnd, sOther))
		return t.is(sField, sNumbers) && t.field != fieldNotes
	}
	placesNotes := has(f.in, sFirst, sBefore, sLast) && slices.ContainsFunc(f.in, func(t token) bool { return t.isField(fieldNotes) })
	return (has(f.in, sWarn, sStop) || placesNotes) && !has(f.out, sTest, sNot) && !has(f.in, sIf, sUnless, sAlways, sTrue, sFalse) && !listed(1) && !listed(-1)
}

// state reads a word that describes a slide by itself: "flagged", "clean", "doubtful", "folded".
func (f *folder) state(i int) (Condition, int, bool) {
	t, end := f.in[i], i+1
	previous := at(f.out, skip(f.out, len(f.out)-1, -1, sOther, sIs, sSlide, sMeans))
	if !f.expected(i, end) || previous.is(sTest) || t.is(sFlagged) && at(f.in, skip(f.in, end, 1, sOther, sFor)).isFlag() {
		return Condition{}, 0, false
	}
	field := fieldLowConfidence
	switch {
	case t.is(sFold):
		return notesNameFold(), end, true
	case t.is(sFlagged):
		if test, end, ok := f.predicate(field, end); ok {
			return test, end, true
		}
	}
	return flagIs(field, !t.is(sSound)), end, true
}

// circumstance reads a condition on the task or on a tool's failure. It runs to the end of its phrase.
func (f *folder) circumstance(i int) (Condition, int, bool) {
	end := i + 1
	for end < len(f.in) && !f.in[end].is(sComma, sColon, sMeans, sThen, sSemicolon, sRefuse, sStop, sField) {
		end++
	}
	if !f.inIf || has(f.out, sTest) && !at(f.out, len(f.out)-1).is(sOr) || at(f.in, end).isFlag() {
		return Condition{}, 0, false
	}
	f.out = slices.DeleteFunc(f.out, func(t token) bool { return t.is(sNot) && !f.acted })
	if f.in[i].is(sError) {
		return Condition{op: toolFails}, end, true
	}
	return Condition{op: requested, text: topicOf(f.in[i:end])}, end, true
}

// elliptical reads a test whose field comes after it ("fewer than 40 tiles") or went before ("if it is true").
func (f *folder) elliptical(i int) (Condition, int, bool) {
	t := f.in[i]
	if test, end, ok := f.comparison("", i); ok && (test.op != equals || f.inIf) {
		field := ""
		if k := slices.IndexFunc(f.fields, func(name string) bool { return kindOf(name) == tissue.Number }); k >= 0 {
			field = f.fields[k]
		}
		known := field
		for j := end; j < end+reach && at(f.in, j).is(sOther, sIs, sField, sSlide, sFor) && (field == known || field == fieldTiles); j++ {
			if f.in[j].is(sField) && kindOf(f.in[j].field) == tissue.Number {
				field, end = f.in[j].field, j+1
			}
		}
		test, _, _ = f.comparison(field, i)
		return test, end, field != "" && kindOf(field) == tissue.Number && (!f.acted || f.inIf || at(f.in, i-1).is(sFor) || f.in[end-1].is(sField))
	}
	if t.is(sNumber) && comparisons(at(f.in, i+1)) != always && at(f.in, i+2).is(sField) { // 0.5 <= confidence < 0.8
		lower := Condition{op: comparisons(f.in[i+1]), field: f.in[i+2].field, number: t.number}
		lower.op = map[operator]operator{below: above, atMost: atLeast, above: below, atLeast: atMost}[lower.op]
		upper, end, _ := f.comparison(lower.field, i+3)
		return lower.and(upper), max(end, i+3), true
	}
	if j := skip(f.in, i+1, 1, sOther, sIs, sNot, sSay); t.is(sQuote, sFold) && f.inIf && at(f.in, j).isField(fieldNotes) { // "fold" is in the notes
		test, _, _ := f.textValue(fieldNotes, i, true)
		return test.negatedIf(has(f.in[i:j], sNot)), j + 1, true
	}
	return f.pronoun(i)
}

// pronoun reads a test of a field that was named earlier: "if it is true", "false: stop".
func (f *folder) pronoun(i int) (Condition, int, bool) {
	t, before := f.in[i], at(f.in, skip(f.in, i-1, -1, sOther, sIs))
	opens := !f.acted && (before.symbol == "" || before.is(sIf, sUnless, sSemicolon, sOr, sAnd, sColon))
	if !opens && !(f.inIf && t.is(sIt, sThat)) || !t.is(sIt, sThat, sNot, sTrue, sFalse, sLow, sHigh, sOK, sRest) {
		return Condition{}, 0, false
	}
	for k, field := range f.fields {
		if test, end, ok := f.predicate(field, skip(f.in, i, 1, sIt, sThat, sRest)); ok && (k == 0 || !f.in[end-1].is(sNot)) {
			return test, end, f.inIf || !t.is(sIt, sThat) && (has(f.in[end:], sMeans, sColon, sQuestion, sComma, sStop) || has(f.in[i:end], sQuote))
		}
	}
	return Condition{}, 0, false
}

// predicate reads what is said of a field, from in[i] on.
func (f *folder) predicate(field string, i int) (test Condition, end int, ok bool) {
	negate, linked := false, false
	for j := i; j < min(i+reach, len(f.in)); j++ {
		t := f.in[j]
		if test, end, ok := f.value(field, j, linked); ok {
			if test.op == equals && kindOf(field) == tissue.Number && j > i && f.in[j-1].is(sOther) && !f.in[j-1].says("of", "at", "to", "only", "just") {
				test = Condition{op: unreadable} // an unknown word may be a comparison
			}
			return test.negatedIf(negate), end, true
		}
		switch {
		case t.is(sNot):
			negate = !negate
		case t.is(sIs, sContains), t.is(sFirst, sLast) && f.inIf && field == fieldNotes, t.is(sSay) && (f.inIf || strings.HasSuffix(t.text, "s")):
			linked = true
		case t.is(sOther, sFlagged, sColon, sSlide, sFor, sThat, sNumbers, sExact, sOmit, sRest, sUsual, sIt), t.is(sBracket) && f.inIf:
		case negate && linked && kindOf(field) == tissue.Flag && t.isBreak():
			return flagIs(field, false), j, true
		default:
			return Condition{}, 0, false
		}
	}
	return Condition{}, 0, false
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
		test.text = strings.ToLower(t.text)
		return test, end, t.is(sQuote) || t.says("normal", "mild", "necrosis")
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

// comparison reads "below 0.6", "0.85 or more", "between 0.5 and 0.8", "under that" or a bare number.
func (f *folder) comparison(field string, i int) (test Condition, end int, ok bool) {
	t := at(f.in, i)
	test = Condition{op: comparisons(t), field: field}
	next := skip(f.in, i+1, 1, sOther, sIs)
	switch number := at(f.in, next); {
	case t.is(sBetween) && number.is(sNumber):
		last := skip(f.in, next+1, 1, sOther, sAnd, sColon, sAtMost, sUnder, sLess)
		upper := Condition{op: atMost, field: field, number: at(f.in, last).number}
		if !at(f.in, last).is(sNumber) { // "from 0.8 upward"
			return Condition{op: atLeast, field: field, number: number.number}, next + 1, t.says("from")
		}
		if has(f.in[next:last], sUnder, sLess) {
			upper.op = below
		}
		return Condition{op: atLeast, field: field, number: number.number}.and(upper), last + 1, true
	case test.op != always && number.is(sNumber) && next-i <= 4:
		test.number = number.number
		return test, next + 1, true
	case test.op != always && f.bound != 0 && (number.is(sThat) || number.says("this", "it") || at(f.in, i-1).says("anything", "any") || f.inIf && (number.symbol == "" || number.is(sComma))):
		test.number = f.bound
		return test, skip(f.in, i+1, 1, sThat, sIt), !f.acted || f.inIf
	case !t.is(sNumber):
		return test, 0, false
	}
	test.number = t.number
	switch op := comparisons(at(f.in, i+2)); {
	case at(f.in, i+1).is(sOr, sAnd) && (op == below || op == above):
		test.op = map[operator]operator{below: atMost, above: atLeast}[op]
		return test, i + 3, true
	case at(f.in, i+1).says("to", "-", "–") && at(f.in, i+2).is(sNumber):
		test.op = atLeast
		return test.and(Condition{op: atMost, field: field, number: f.in[i+2].number}), i + 3, true
	}
	test.op = equals
	return test, i + 1, field != ""
}

func comparisons(t token) operator {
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
