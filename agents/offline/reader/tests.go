package reader

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// testAt reads the test that begins at in[i], and returns the index after it.
func (f *folder) testAt(i int) (test Condition, end int, ok bool) {
	t, next := f.in[i], at(f.in, i+1)
	switch {
	case t.isField() && !f.inIf && isPartOfForm(f.in, i):
		return Condition{}, 0, false
	case t.isField():
		return f.fieldFirst(i)
	case t.is(sTrue, sFalse) && next.holds(cases.Flag) && at(f.in, i-1).kind == indefinite:
		return flagIs(next.field, t.is(sTrue)), i + 2, true
	case next.holds(cases.Flag) && !next.isTroubleFlag() &&
		(failing.has(t.text) || passing.has(t.text) && !t.is(sSave, sFor)): // "a bad checksum"
		return flagIs(next.field, passing.has(t.text)), i + 2, true
	case t.is(sLow, sHigh) && next.isField() && isChoice(next.field, t): // "strong inhibition"
		test, _ = f.textValues(next.field, i, equals)
		return test, i + 2, true
	case t.is(sLow, sHigh) && next.isField():
		test = f.vaguely(next.field, t)
		return test, i + 2, f.expected(i, i+2) && !next.is(sVerdict, sReason)
	case t.is(sValue) && t.field.Kind == cases.List:
		return f.item(i)
	case t.is(sValue) && next.is(sFor) && at(f.in, i+2).field == t.field: // "positive for mycoplasma"
		return textIs(t.field, equals, t.name), i + 3, true
	case t.is(sValue) && next.is(sOther) && hasRoot(t.field, strings.ToLower(next.text)): // "a truncated file"
		test = textIs(t.field, equals, t.name)
		return test, i + 2, f.expected(i, i+2) || f.isTrouble(test) && (!f.acted || at(f.in, i-1).kind == indefinite)
	case t.is(sValue) && !next.holds(cases.Text):
		test, end = f.textValues(t.field, i, equals)
		return test, end, f.expected(i, end)
	case t.is(sValue):
		test = textIs(t.field, equals, t.name) // "a failed build"
		isCase := !f.acted && (f.isTrouble(test) || at(f.in, i-1).is(sNot)) || at(f.in, i+2).is(sAnd, sOr)
		return test, i + 2, next.field == t.field && (f.expected(i, i+2) || isCase)
	case t.is(sFlagged, sSound, sDoubt, sTopic, sWarn):
		return f.state(i)
	case t.is(sError, sAsked):
		return f.circumstance(i)
	case t.is(sOther, sSay, sComma): // the commonest tokens, which begin no test
		return Condition{}, 0, false
	}
	for _, read := range [...]func(int) (Condition, int, bool){f.valueFirst, f.comparisonFirst, f.pronoun} {
		if test, end, ok = read(i); ok {
			break
		}
	}
	return test, end, ok
}

// item reads "crosstalk is among the issues", or the item of a list by itself.
func (f *folder) item(i int) (Condition, int, bool) {
	list := f.in[i].field
	test, end := f.textValues(list, i, mentions)
	name := skip(f.in, end, 1, sOther, sIs, sNot, sSay, sBetween, sFor)
	if name-end > reach || !at(f.in, name).holds(cases.List) || f.in[name].field != list {
		return test, end, f.expected(i, end)
	}
	return test.negatedIf(has(f.in[end:name], sNot)), name + 1, true
}

// fieldFirst reads "coverage is below 80", or a field that stands alone: "if it has vulnerabilities".
func (f *folder) fieldFirst(i int) (Condition, int, bool) {
	t := f.in[i]
	test, end, ok := f.predicate(t.field, i+1)
	if !ok {
		return f.fieldAlone(i)
	}
	if t.is(sInput) && !f.inIf {
		return test, end, false // "magnification 40" sets it
	}
	isShown := end == i+2 && test.value.Number != math.Trunc(test.value.Number) ||
		f.in[i+1].is(sColon) && !hasAction(f.in)
	if test.op == equals && test.value.Kind == cases.Number && isShown &&
		!f.inIf && !at(f.in, i-1).is(sIs) && !at(f.in, end).is(sMeans, sColon, sQuestion) {
		return test, end, false // "damage 0.104" is a sample of a report
	}
	if t.is(sVerdict) && i == 0 && f.in[1].is(sColon) && !hasAction(f.in) && !has(f.in[2:], sMeans, sColon) {
		return test, end, false // and so is "Grade: pass"
	}
	// "Print complete: true" tests nothing.
	verb := before(f.in, i, sOther, sComma, sOr, sFlagged, sIs, sFor)
	listed := verb.isField() || verb.is(sTrue, sFalse) && !has(f.out, sTest)
	isCompared := operatorOf(after(f.in, i, sIs)) != always
	printed := f.acted && !isCompared && (verb.is(sSay, sFirst, sLast) || listed) && at(f.in, i-1).text != "/"
	return test, end, !printed || f.expected(i, end) || at(f.in, end).is(sMeans)
}

func (f *folder) fieldAlone(i int) (Condition, int, bool) {
	t, previous, next := f.in[i], before(f.in, i, sOther), at(f.in, i+1)
	if t.holds(cases.Flag) {
		// In "the seal is old", what is said of it was not understood.
		if said := after(f.in, i, sIs, sNot); next.is(sIs) &&
			(said.kind == unknown || t.kind == partial && said.is(sOther)) {
			f.doubted = append(f.doubted, said)
		}
		isMentioned := at(f.in, i-1).kind == indefinite && t.isTroubleFlag() && previous.is(sSay, sOr, sComma)
		return flagIs(t.field, true), i + 1,
			f.expected(i, i+1) || f.describesCase(i) || f.isOnlyCause(i) || f.narrowsVerdict(i) || isMentioned
	}
	// "If there are any alerts" asks whether it holds anything.
	isQuantified := at(f.in, i-1).says("any") || at(f.in, i-1).says("no") && at(f.in, i-2).is(sIs)
	exists := at(f.in, i-1).says("any", "no", "one", "both") ||
		previous.is(sIs) && !hasKind(f.in[max(0, i-1):i], definite)
	phrase := restOfPhrase(f.in, i)
	if or := index(phrase, sOr); or >= 0 {
		phrase = phrase[:or]
	}
	compared := has(phrase, sNumber, sLess, sMore, sUnder, sOver, sLow, sHigh)
	switch {
	case t.holds(cases.List) && after(f.in, i, sColon, sComma).says("if any", "if there are any"):
		return Condition{op: isFilled, field: t.field.Name}, i + 1, true
	case !f.inIf && !f.expected(i, i+1) && (f.acted || !isQuantified) || t.is(sInput, sVerdict):
	case t.is(sReason):
		return f.trouble(), i + 1, exists && f.inIf
	case t.holds(cases.Number):
		exists = exists || t.field.Example.Number == 0
		isCount := t.field.Example.Decimals == 0
		return numberIs(t.field, above, token{}), i + 1, exists && isCount && !compared
	case rootOf(t.field.Example.Text) == rootOf("present"): // "no ethics statement"
		return textIs(t.field, equals, t.field.Example.Text), i + 1, exists
	default:
		return Condition{op: isFilled, field: t.field.Name}, i + 1,
			(exists || t.holds(cases.List)) && isBlank(t.field.Example)
	}
	return Condition{}, 0, false
}

// state reads a word that describes a result by itself: "flagged", "clean", "doubtful". It names something that a
// tool returns only where the tool is the one that says so. What the agent is to judge for itself is not followed.
func (f *folder) state(i int) (Condition, int, bool) {
	t, end := f.in[i], i+1
	opening := f.in[skip(f.in, i-1, -1, sOther, sIs, sSubject, sNot, sSay, sTool, sThat, sIt, sFor, sRest,
		sCheck)+1 : i]
	isTools := has(opening, sTool) || hasWord(opening, "tool", "tools")
	restates := before(f.out, len(f.out), sOther, sIs, sSubject, sMeans).is(sTest) ||
		t.is(sDoubt) && !f.inIf && !f.acted && has(f.out, sTest) && !at(f.in, end).is(sSubject, sColon, sMeans)
	isObject := f.acted && !f.inIf && !after(f.in, i, sFlagged).is(sSubject, sRest, sVerdict) || // "warn of a fold"
		at(f.in, i-1).kind == naming
	switch {
	case !f.expected(i, end), restates, isObject, t.is(sWarn) && (!f.inIf || !isTools),
		t.is(sFlagged) && after(f.in, i, sOther, sFor).holds(cases.Flag):
		return Condition{}, 0, false
	case t.is(sFlagged), isTools:
	case t.is(sDoubt) && t.says("rejected") && f.stopped != nil:
		return *f.stopped, end, true
	case t.is(sDoubt):
		f.doubted = append(f.doubted, t)
		return undefined, end, true
	case t.is(sTopic) && (at(f.in, end).is(sOther, sCheck) && isTelling(f.in[end]) || at(f.in, end+1).says("you")),
		hasWord(opening, seeing.words()...):
		return Condition{op: unreadable}, end, true
	default:
		f.doubted = append(f.doubted, t)
	}
	test := f.trouble().negatedIf(t.is(sSound))
	if t.is(sTopic) {
		test = Condition{op: mentions, field: f.Reason, value: cases.TextOf(t.name)}
	}
	if next := skip(f.in, end, 1, sIs); t.is(sFlagged) && at(f.in, next).is(sTrue, sFalse) {
		return test.negatedIf(f.in[next].is(sFalse)), next + 1, true
	}
	return test, end, true
}

// circumstance reads a condition on the task or on a tool's failure. It runs to the end of its phrase.
func (f *folder) circumstance(i int) (Condition, int, bool) {
	end := i + 1
	for end < len(f.in) && !f.in[end].is(sComma, sColon, sMeans, sThen, sSemicolon, sRefuse, sStop, sField) {
		end++
	}
	if f.in[i].is(sError) && (at(f.in, i-1).is(sSubject) && end > i+1 || at(f.in, i+1).is(sSubject)) {
		return Condition{}, 0, false // "if the run fails our criteria", "a failed run"
	}
	subject := f.out[min(len(f.out), lastIndex(f.out, sIf)):]
	if f.in[i].is(sError) && (hasField(subject) || has(subject, sNumber, sSubject) && !has(subject, sTool, sJudge)) {
		return Condition{}, 0, false // "if the seal is not found intact"
	}
	if !f.inIf || has(f.out, sTest) && !at(f.out, len(f.out)-1).is(sOr) || at(f.in, end).is(sField) {
		return Condition{}, 0, false
	}
	opening := skip(f.out, len(f.out)-1, -1, sOther, sNot, sIs, sInput, sIt, sAnd, sOr, sTool, sJudge, sSay,
		sObtain) + 1
	unstated := has(f.out[opening:], sNot) && f.in[i].is(sAsked)
	f.out = f.out[:opening]
	for j := i; j < end; j++ {
		f.in[j].kind = "" // Whatever is asked for, the rule is the same.
	}
	switch {
	case unstated: // "If no magnification is given" brings in a default, and the task outweighs those anyway.
		return Condition{}, end, true
	case f.in[i].is(sError):
		return Condition{op: toolFails}, end, true
	}
	return Condition{op: requested, value: cases.Value{Text: topicOf(f.in[i:end])}}, end, true
}

// comparisonFirst reads "fewer than 40 tiles", or "over 0.1" said of a number that was named before.
func (f *folder) comparisonFirst(i int) (Condition, int, bool) {
	name := skip(f.in, i+1, 1, sOther)
	limit := skip(f.in, name+1, 1, sOther)
	if op := operatorOf(f.in[i]); op != always && at(f.in, name).holds(cases.Number) && at(f.in, limit).is(sNumber) &&
		limit-i <= 4 { // "beyond passage 25", "below a score of 0.6"
		return numberIs(f.in[name].field, op, f.in[limit]), limit + 1, true
	}
	named := at(f.in, i+1)
	test, end, ok := f.comparison(&cases.Field{}, i)
	if !ok {
		return test, 0, false
	}
	// Of the fields in "10% of the tiles have hard edges", the last is meant.
	var field *cases.Field
	for j := end; j < end+reach &&
		(at(f.in, j).is(sOther, sIs, sField, sSubject, sFor) || at(f.in, j).text == "(") && !f.in[j].says("to"); j++ {
		if f.in[j].holds(cases.Number) || f.in[j].holds(cases.List) {
			field, end = f.in[j].field, j+1
		}
	}
	if f.in[i].is(sNumber) && named.holds(cases.Number) && !test.same(numberIs(&cases.Field{}, equals, f.in[i])) {
		field = named.field
	}
	if field == nil && !has(f.in[i:end], sNumber) && after(f.in, i, sOther).is(sThat) {
		field = f.bound.field
	}
	subject := before(f.in, i, sIs, sNot, sThat, sOther)
	if field = cmp.Or(field, f.fieldWithUnit(f.in[end-1], subject)); field == nil {
		k := slices.IndexFunc(f.recalled, func(field *cases.Field) bool { return field.Kind == cases.Number })
		isBareNumber := test.op == equals && !before(f.in, i, sIs, sIt, sNot).is(sIf, sUnless)
		if k < 0 || isBareNumber || f.isInAction(i) {
			return test, 0, false
		}
		field = f.recalled[k]
		isFraction := field.Example.Number > 0 && field.Example.Number < 1
		if f.hasOwnSubject(i, end) || isFraction && test.value.Number > 1 {
			return Condition{op: unreadable}, end, f.inIf
		}
	}
	test, _, _ = f.comparison(field, i)
	return test, end, test.op != equals || f.inIf || !at(f.in, i-1).is(sSay) // "add 0.2 to the score"
}

// isInAction reports whether the comparison at in[i] is part of what is to be done, and so tests no field: "put it
// above the grade, not below it".
func (f *folder) isInAction(i int) bool {
	isPlace := f.in[i].is(sUnder, sOver) && at(f.in, i+1).says("it") && at(f.in, i-1).is(sNot)
	return isPlace || f.acted && !f.inIf && !at(f.in, i-1).is(sFor) && !f.goesOnFromTest()
}

// hasOwnSubject reports whether the comparison in[from:to] is of something that no tool returns, and not of the field
// that was last named: "if sharpness is under 0.3", "if there are more than 3 folds".
func (f *folder) hasOwnSubject(from, to int) bool {
	verb := skip(f.in, from-1, -1, sIs, sNot)
	subject, counted := at(f.in, verb), at(f.in, to)
	isNoun := subject.is(sPeople, sTool, sJudge) ||
		subject.is(sOther) && isTelling(subject) && (verb < from-1 || subject.kind == unknown)
	isCompound := subject.is(sOther) && subject.lead == "_"
	return isNoun && !measures.has(subject.text) || isCompound ||
		counted.is(sTopic, sFiles) || counted.kind == unknown && counted.endsIn("s")
}

// onlyField returns the field that matches, unless none or several do.
func (t *terms) onlyField(match func(*cases.Field) bool) (found *cases.Field) {
	for i := range t.Fields {
		if match(&t.Fields[i]) {
			if found != nil {
				return nil
			}
			found = &t.Fields[i]
		}
	}
	return found
}

// fieldWithUnit returns the one field whose name has the unit, as amount_eur has for "over 1000 euros". Of several, it
// is the one that is named after the subject, as pit_depth_cm is for "a pit under 100 cm".
func (t *terms) fieldWithUnit(word, subject token) *cases.Field {
	name := map[string]string{"£": "gbp", "$": "usd", "€": "eur"}[strings.TrimSpace(word.lead)]
	if word.kind == unit {
		name = strings.ReplaceAll(strings.ToLower(word.text), "/", "")
	}
	hasUnit := func(field *cases.Field) bool { return name != "" && hasRoot(field, name) }
	return cmp.Or(t.onlyField(hasUnit), t.onlyField(func(field *cases.Field) bool {
		return hasUnit(field) && subject.is(sSubject) && hasRoot(field, strings.ToLower(subject.text))
	}))
}

// valueFirst reads `0.5 <= score < 0.8` and `"fold" is in the notes`.
func (f *folder) valueFirst(i int) (Condition, int, bool) {
	name := skip(f.in, i+2, 1, sOther)
	t, subject := f.in[i], at(f.in, name)
	sign := at(f.in, i+1)
	op, isSign := operatorOf(sign), strings.ContainsAny(sign.text, "<>≤≥")
	if t.is(sNumber) && op != always && isSign && subject.holds(cases.Number) {
		mirrored := map[operator]operator{below: above, atMost: atLeast, above: below, atLeast: atMost}[op]
		upper, end, ok := f.comparison(subject.field, name+1)
		if !ok {
			upper, end = Condition{}, name+1
		}
		return numberIs(subject.field, mirrored, t).and(upper), end, true
	}
	j := skip(f.in, i+1, 1, sOther, sIs, sNot, sSay)
	isExpected := f.inIf || before(f.in, i, sIs).is(sNot) || !f.acted && at(f.in, j).holds(cases.List)
	if !t.is(sQuote) || !isExpected || !at(f.in, j).holds(cases.Text) && !at(f.in, j).holds(cases.List) {
		return Condition{}, 0, false
	}
	if f.in[j].is(sInput) {
		return Condition{op: unreadable}, j + 1, true // No tool says what a name means.
	}
	return textIs(f.in[j].field, mentions, t.text).negatedIf(has(f.in[i:j], sNot)), j + 1, true
}

// pronoun reads a test of a field that was named earlier: "if it is true", "false: stop".
func (f *folder) pronoun(i int) (Condition, int, bool) {
	t := f.in[i]
	opens := (!f.acted || at(f.in, i-1).is(sIf) && t.is(sTrue, sFalse)) &&
		before(f.in, i, sOther, sIs).is(sEdge, sIf, sUnless, sSemicolon, sOr, sAnd, sColon)
	opens = opens && before(f.in, i, sIs).kind != unknown && before(f.in, i, sIs).lead != "_"
	isPronoun := t.is(sIt, sThat) && f.inIf
	isValue := t.is(sNot, sTrue, sFalse, sLow, sHigh, sOK, sRest, sQuote, sContains)
	isBareValue := isValue && opens && !at(f.in, i+1).is(sFlagged)
	if !isPronoun && !isBareValue {
		return Condition{}, 0, false
	}
	for k, field := range f.recalled {
		// "If it is not" fits any flag, so it can mean only the latest field.
		test, end, ok := f.predicate(field, skip(f.in, i, 1, sIt, sThat, sRest))
		if said := at(f.in, end-1).text; field.Kind == cases.Flag && (passing.has(said) || failing.has(said)) {
			ok = ok && hasRoot(field, said) // "If it is good" could be said of anything.
		}
		if ok && (k == 0 || !f.in[end-1].is(sNot)) && !at(f.in, end).isField() && f.doubted == nil {
			return test, end, f.inIf || has(f.in[end:], sMeans, sColon, sQuestion, sComma, sStop) && !t.is(sQuote) ||
				at(f.in, end).is(sMeans, sColon) || strings.HasPrefix(strings.ToLower(t.text), "anything ")
		}
		f.doubted = nil
	}
	return Condition{}, 0, false
}

// vaguely reads "low" or "high" by the tool's own flag for it, as in low_confidence, where there is one.
func (f *folder) vaguely(field *cases.Field, degree token) Condition {
	for i := range f.Fields {
		flag, words := &f.Fields[i], strings.Fields(f.Fields[i].Aliases[0])
		about := slices.ContainsFunc(strings.Fields(field.Aliases[0]), func(word string) bool {
			return slices.Contains(words, word) && !english.IsGrammar(word)
		})
		if low := slices.Contains(words, "low"); flag.Kind == cases.Flag && about &&
			(low || slices.Contains(words, "high")) {
			return flagIs(flag, !degree.is(sOK) && degree.is(sLow) == low)
		}
	}
	return Condition{op: unreadable}
}
