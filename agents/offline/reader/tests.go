package reader

import (
	"slices"
	"strings"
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

// A folder goes through a sentence in search of tests.
type folder struct {
	*memory
	in  []token
	out []token
	// inIf is true from an "if" to the end of its phrase, and acted once the clause has had a verb.
	inIf, acted bool
	// guessed is true if the test being read takes its field or its bound from elsewhere.
	guessed bool
}

// foldTests replaces the words of each single test in a sentence with one sTest token.
func (m *memory) foldTests(tokens []token) []token {
	f := folder{memory: m, in: tokens, out: make([]token, 0, len(tokens))}
	for i := 0; i < len(tokens); {
		f.guessed = false
		if test, end, ok := f.testAt(i); ok {
			f.push(test, i, end)
			if at(tokens, end).says("results") { // "doubtful results" are slides, and no part of a report
				tokens[end].symbol = sSlide
			}
			i = end
		} else {
			f.pass(i)
			i++
		}
	}
	return f.out
}

// pass copies a token that is no part of a test, and notes what it says of the words to come.
func (f *folder) pass(i int) {
	t := f.in[i]
	asksQuestion := i == 0 && t.says("should", "is", "was", "does", "did")
	switch {
	case t.is(sIf, sUnless, sEvenIf), i == 0 && t.is(sFor), asksQuestion:
		f.inIf = true
	case t.is(sSemicolon, sOtherwise):
		f.inIf, f.acted = false, false
	case t.is(sComma):
		f.inIf = f.inIf && at(f.in, i+1).is(sOr)
	case t.is(sMeans, sThen, sQuestion), t.is(sColon) && !at(f.in, i-1).is(sIf):
		f.inIf = false
	case t.is(sSay, sWarn, sStop, sFirst, sLast, sClassify) && (!f.inIf || has(f.out, sTest)):
		f.inIf, f.acted = false, true
	case t.is(sNumber) && t.number < 1:
		f.bound = t.number
	case t.is(sField) && t.field != fieldLabel && (!f.acted || !has(f.out, sTest)):
		f.recall(t.field)
	}
	f.out = append(f.out, t)
}

// push adds a test in place of its words, and takes in a "not" just before them.
func (f *folder) push(test Condition, from, to int) {
	words, rest := f.in[from:to], f.in[to:]
	first, last := words[0], words[len(words)-1]
	subject := at(f.in, skip(f.in, from-1, -1, sIs, sNot, sNumbers))
	i := skip(f.out, len(f.out)-1, -1, sOther, sIs, sSlide, sFlagged, sIt)
	// In "do not classify" and "never a flagged slide", the denial belongs to the action.
	ofTest := f.inIf || at(f.out, i).says("not", "no", "without", "!", "~", "") && !at(f.out, i-1).says("do", "don't")
	if at(f.out, i).is(sNot, sWithout) && len(f.out)-i <= 3 && ofTest {
		test, f.out = test.negated(), slices.Delete(f.out, i, i+1)
	}
	if first.is(sField) && first.field != test.field {
		f.recall(first.field)
	}
	if test.field != "" {
		f.recall(test.field)
		f.bound = test.number
	}
	// In "if sharpness is under 0.3", the word before may be the real subject.
	unknown := f.guessed && test.number != 0 && subject.unknown || len(words) == 1 && first.isFlag() && at(rest, 0).is(sIs) && at(rest, 1).unknown
	f.out = append(f.out, token{
		symbol: sTest, test: &test, vague: !has(words, sTrue, sFalse, sNumber, sQuote, sOK), guessed: f.guessed || anyUnknown(words), unknown: unknown,
		text: textOf(words), lead: first.lead, line: first.line, wraps: last.line - first.line,
	})
}

// testAt reads the test that begins at in[i], and returns the index after it.
func (f *folder) testAt(i int) (test Condition, end int, ok bool) {
	t, next := f.in[i], at(f.in, i+1)
	if len(f.names) > 0 {
		if named, ok := f.names[t.stem()]; ok && f.expected(i, i+1) {
			return named, i + 1, true
		}
	}
	switch {
	case t.is(sField):
		return f.fieldFirst(i)
	case t.is(sTrue, sFalse) && next.isFlag() && at(f.in, i-1).says("a"):
		return flagIs(next.field, t.is(sTrue)), i + 2, true
	case t.is(sLow, sHigh):
		j := min(skip(f.in, i+1, 1, sOther), i+2)
		if test, ok = vaguely(at(f.in, j).field, t); ok {
			return test, j + 1, f.expected(i, j+1)
		}
	case t.is(sOutcome):
		return labelled(t), i + 1, f.expected(i, i+1)
	case t.is(sFlagged, sSound, sDoubt, sFold):
		return f.state(i)
	case t.is(sError, sAsked):
		return f.circumstance(i)
	case t.is(sOther, sSay, sComma): // the commonest tokens, which begin no test
		return Condition{}, 0, false
	}
	for _, read := range [...]func(int) (Condition, int, bool){f.comparisonFirst, f.valueFirst, f.pronoun} {
		if test, end, ok = read(i); ok {
			break
		}
	}
	return test, end, ok
}

// fieldFirst reads "confidence is below 0.6", or a flag that stands alone.
func (f *folder) fieldFirst(i int) (Condition, int, bool) {
	t := f.in[i]
	test, end, ok := f.predicate(t.field, i+1)
	if !ok && t.isFlag() {
		return flagIs(t.field, true), i + 1, f.expected(i, i+1) || f.describesCase(i) || t.field == fieldLowConfidence && f.isOnlyCause(i)
	}
	// "Print low_confidence: true" tests nothing.
	verb := at(f.in, skip(f.in, i-1, -1, sOther, sComma, sOr, sFlagged, sIs, sFor))
	if verb.is(sTrue, sFalse) && has(f.out, sTest) {
		return test, end, ok // it goes on a list of tests
	}
	printed := f.acted && verb.is(sSay, sFirst, sLast, sField, sTrue, sFalse) && at(f.in, i-1).text != "/"
	return test, end, ok && (!printed || f.expected(i, end) || at(f.in, end).is(sMeans))
}

// expected reports whether in[from:to] stands where a condition would: after "if" or "for", or before "slide" or an arrow.
func (f *folder) expected(from, to int) bool {
	before := at(f.in, skip(f.in, from-1, -1, sOther, sSlide, sIs, sNot, sFlagged, sThat))
	after := at(f.in, skip(f.in, to, 1, sFlagged))
	isAdjective := after.is(sSlide) || (after.isField(fieldLabel) || after.is(sRest)) &&
		(at(f.in, from-1).says("a", "any", "every") || !strings.Contains(f.in[from].text, "_"))
	goesOn := before.is(sAnd, sOr, sBut) && at(f.out, skip(f.out, len(f.out)-1, -1, sAnd, sOr, sBut, sNot, sIs)).is(sTest)
	isTernary := after.is(sQuestion) && after.lead == " "
	opens := !f.acted && before.is(sEdge, sSemicolon, sComma, sAnd, sOr, sBut, sColon, sRest)
	switch {
	case f.inIf, goesOn, isAdjective, isTernary, before.is(sFor, sTreat) && !before.says("with"):
		return true
	case before.is(sFor): // "for a slide with ...", but not "begin with ..."
		return !f.acted || at(f.in, skip(f.in, from-1, -1, sOther, sFor)).is(sSlide)
	case opens && after.is(sAnd, sOr, sBut):
		return has(f.in[to:], sMeans, sColon, sQuestion, sTrue, sFalse)
	case opens && (after.is(sMeans, sColon, sQuestion, sRest, sNumbers) || after.is(sFor) && f.in[from].is(sField)):
		return true
	}
	return (!f.acted || at(f.in, from-1).is(sFlagged)) && at(f.in, skip(f.in, from-1, -1, sOther, sIs, sNot, sFlagged, sThat)).is(sSlide)
}

// describesCase spots a flag in a sentence that only sets out a case: "Case A, not usable." or "Usable, confidence below 0.6."
func (f *folder) describesCase(i int) bool {
	if f.acted || hasAction(f.in[:i]) {
		return false
	}
	next := skip(f.in, i+1, 1, sComma, sAnd, sOr, sBut, sFor, sOther)
	if at(f.in, next).is(sSound) && at(f.in, next+1).is(sSlide) {
		return true
	}
	if at(f.in, next).is(sField) {
		if _, _, ok := f.predicate(f.in[next].field, next+1); ok {
			return true
		}
	}
	return at(f.in, i-1).says("not") || at(f.in, i+1).is(sEdge) && at(f.in, skip(f.in, i-1, -1, sOther, sSlide)).is(sColon, sIs) && !has(f.in[:i], sField, sCheck)
}

// isOnlyCause reports whether the flag at in[i] is all that the sentence's warning or stop can hang on: "low confidence = stop".
func (f *folder) isOnlyCause(i int) bool {
	listed := func(step int) bool {
		t := at(f.in, skip(f.in, i+step, step, sComma, sAnd, sOther))
		return t.is(sField, sNumbers) && t.field != fieldNotes
	}
	placesNotes := has(f.in, sFirst, sBefore, sLast) && namesField(f.in, fieldNotes)
	return (has(f.in, sWarn, sStop) || placesNotes) && !has(f.out, sTest, sNot, sOmit) && !has(f.in, sIf, sUnless, sAlways, sTrue, sFalse) && !listed(1) && !listed(-1)
}

// state reads a word that describes a slide by itself: "flagged", "clean", "doubtful", "folded".
func (f *folder) state(i int) (Condition, int, bool) {
	t, end := f.in[i], i+1
	previous := at(f.out, skip(f.out, len(f.out)-1, -1, sOther, sIs, sSlide, sMeans))
	if !f.expected(i, end) || previous.is(sTest) || t.is(sFlagged) && at(f.in, skip(f.in, end, 1, sOther, sFor)).isFlag() {
		return Condition{}, 0, false
	}
	field := fieldLowConfidence
	f.guessed = true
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
	opening := skip(f.out, len(f.out)-1, -1, sOther, sNot, sIs, sField, sIt, sAnd, sOr) + 1
	unstated := has(f.out[opening:], sNot) && f.in[i].is(sAsked)
	f.out = f.out[:opening]
	if unstated { // "If no magnification is given" brings in a default, and the task outweighs those anyway.
		return Condition{}, end, true
	}
	if f.in[i].is(sError) {
		return Condition{op: toolFails}, end, true
	}
	return Condition{op: requested, text: topicOf(f.in[i:end])}, end, true
}

// comparisonFirst reads "fewer than 40 tiles", or "over 0.1" said of a number that was named before.
func (f *folder) comparisonFirst(i int) (Condition, int, bool) {
	test, end, ok := f.comparison("", i)
	if !ok {
		return test, 0, false
	}
	field, named := "", false
	// In "10% of the tiles have hard edges", the tiles are not the subject.
	for j := end; j < end+reach && at(f.in, j).is(sOther, sIs, sField, sSlide, sFor) && (!named || field == fieldTiles); j++ {
		if isNumber(f.in[j].field) {
			field, end, named = f.in[j].field, j+1, true
		}
	}
	if at(f.in, end).is(sSound) { // "under 80% sure"
		field, end, named = fieldConfidence, end+1, true
	}
	if k := slices.IndexFunc(f.fields, isNumber); !named && k >= 0 {
		field, f.guessed = f.fields[k], true
	}
	test, _, _ = f.comparison(field, i)
	return test, end, field != "" && (named || !f.acted || f.inIf || at(f.in, i-1).is(sFor))
}

// valueFirst reads `0.5 <= confidence < 0.8` and `"fold" is in the notes`.
func (f *folder) valueFirst(i int) (Condition, int, bool) {
	t := f.in[i]
	if op, field := operatorOf(at(f.in, i+1)), at(f.in, i+2).field; t.is(sNumber) && op != always && isNumber(field) {
		mirrored := map[operator]operator{below: above, atMost: atLeast, above: below, atLeast: atMost}[op]
		upper, end, _ := f.comparison(field, i+3)
		return Condition{op: mirrored, field: field, number: t.number}.and(upper), max(end, i+3), true
	}
	j := skip(f.in, i+1, 1, sOther, sIs, sNot, sSay)
	if !t.is(sQuote, sFold) || !f.inIf || !at(f.in, j).isField(fieldNotes) {
		return Condition{}, 0, false
	}
	test, _, _ := f.textValue(fieldNotes, i, true)
	return test.negatedIf(has(f.in[i:j], sNot)), j + 1, true
}

// pronoun reads a test of a field that was named earlier: "if it is true", "false: stop".
func (f *folder) pronoun(i int) (Condition, int, bool) {
	t, before := f.in[i], at(f.in, skip(f.in, i-1, -1, sOther, sIs))
	opens := !f.acted && before.is(sEdge, sIf, sUnless, sSemicolon, sOr, sAnd, sColon)
	isPronoun := t.is(sIt, sThat) && f.inIf
	isBareValue := t.is(sNot, sTrue, sFalse, sLow, sHigh, sOK, sRest) && opens && !at(f.in, i+1).is(sFlagged)
	if !isPronoun && !isBareValue {
		return Condition{}, 0, false
	}
	for k, field := range f.fields {
		// "If it is not" fits any flag, so it can mean only the latest field.
		if test, end, ok := f.predicate(field, skip(f.in, i, 1, sIt, sThat, sRest)); ok && (k == 0 || !f.in[end-1].is(sNot)) {
			f.guessed = true
			return test, end, f.inIf || has(f.in[end:], sMeans, sColon, sQuestion, sComma, sStop) || has(f.in[i:end], sQuote)
		}
	}
	return Condition{}, 0, false
}
