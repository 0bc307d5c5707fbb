package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// A folder goes through a sentence in search of tests.
type folder struct {
	*memory
	in, out []token
	// inIf is true from an "if" to the end of its phrase, and acted once the clause has had a verb.
	inIf, acted bool
	// doubted are the words of the test being read that it could only guess at.
	doubted []token
}

// foldTests replaces the words of each single test in a sentence with one sTest token.
func (m *memory) foldTests(tokens []token) []token {
	f := folder{memory: m, in: tokens, out: make([]token, 0, len(tokens))}
	isOpenQuestion := has(tokens, sColon) || hasWord(tokens, "what", "how")
	f.inIf = at(tokens, len(tokens)-1).is(sQuestion) && !hasAction(tokens) && !isOpenQuestion
	for i := 0; i < len(tokens); {
		f.doubted = nil
		named, end, opposite := m.definitions.at(tokens, i)
		if named != nil && (f.expected(i, end) || f.opensWith(i, end)) {
			named.used = true
			use := f.push(named.when.negatedIf(opposite), i, end)
			use.definedOn, use.leftover, i = named.lines, nil, end
		} else if test, end, ok := f.testAt(i); ok && !f.hidesName(i, end) {
			f.push(test, i, end)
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
	t := f.resolve(i)
	asksQuestion := i == 0 && (t.is(sIs) && !strings.Contains(t.text, " ") || t.says("should", "does", "did"))
	switch {
	case t.is(sIf, sUnless, sEvenIf), i == 0 && t.is(sFor), asksQuestion:
		f.inIf = true
	case t.is(sSemicolon, sOtherwise):
		f.inIf, f.acted = false, false
	case t.is(sComma):
		f.inIf = f.inIf && f.listsMoreTests(i)
	case t.is(sMeans, sThen, sQuestion), t.is(sColon) && !at(f.in, i-1).is(sIf):
		f.inIf = false
	case t.is(sSay) && t.endsIn("s") && (f.inIf || t.says("says") || at(f.in, i-1).says("tool")):
		// "if it cites ..." orders nothing
	case t.is(sSay, sWarn, sStop, sFirst, sLast, sJudge) && (!f.inIf || f.endsInTest()):
		f.inIf, f.acted = false, true
	case t.is(sNumber):
		f.bound = t
	case t.kind == outside && at(f.in, i-1).kind == definite: // After "look at the name", "it" is no field.
		f.recalled = nil
	case t.isField() && !t.is(sVerdict) && (!has(f.out, sTest) || !f.acted && !has(f.out, sColon, sMeans)):
		f.recall(t.field)
	}
	f.out = append(f.out, t)
}

// resolve returns in[i], as what it points back to if it is the "there" of "put it there" or the "it" of "call it".
func (f *folder) resolve(i int) token {
	t, previous, next := f.in[i], at(f.in, i-1), at(f.in, i+1)
	isPlace := t.says("that line") || t.says("there") && previous.is(sWarn, sReason, sIt) ||
		t.says("where") && previous.is(sIs) && at(f.in, i-2).is(sThat)
	isCall := t.says("it") && previous.says("call", "run") && !next.is(sFirst) && !canName(next)
	switch {
	case t.is(sFirst, sLast):
		f.end = t.symbol
	case t.is(sTool, sJudge):
		f.tool = t
	case isPlace && f.end != sEdge:
		t.symbol, t.kind = f.end, ""
	case isCall && f.tool.is(sJudge) && f.tool.text == f.verdictTool:
		t.symbol = sJudge
	}
	return t
}

// hidesName reports whether the test in[from:to] has a name among its words, which counts whatever it means elsewhere.
func (f *folder) hidesName(from, to int) bool {
	if hasField(f.in[from:to]) {
		return false
	}
	for i := from + 1; i < to; i++ {
		if named, _, _ := f.definitions.at(f.in, i); named != nil {
			return true
		}
	}
	return false
}

// opensWith reports whether a name opens a sentence or describes a result: "An amber report opens with ...".
func (f *folder) opensWith(from, to int) bool {
	return (before(f.in, from, sOther, sOnly).is(sEdge) || at(f.in, to).is(sNumbers, sRest)) &&
		(f.definitions.complete && at(f.in, to).is(sSubject) || !f.isBeingDefined(from, to))
}

// endsInTest reports whether a test has been read since the last conjunction.
func (f *folder) endsInTest() bool {
	for _, t := range slices.Backward(f.out) {
		if t.is(sTest, sAnd, sOr, sIf, sUnless) {
			return t.is(sTest) || t.is(sAnd) && has(f.out, sTest)
		}
	}
	return false
}

// goesOnFromTest reports whether only a conjunction has been read since the last test.
func (f *folder) goesOnFromTest() bool {
	return has(f.out[max(0, len(f.out)-1):], sAnd, sOr) && before(f.out, len(f.out), sAnd, sOr, sComma).is(sTest)
}

// listsMoreTests reports whether the comma at in[i] stands inside a list of tests: "if A, B or C".
func (f *folder) listsMoreTests(i int) bool {
	rest := f.in[i+1:]
	joint := index(rest, sOr, sAnd)
	return joint >= 0 && !hasOrder(rest[:joint]) && !has(rest[:joint], sOmit, sSemicolon, sColon) &&
		(rest[joint].is(sOr) || !hasAction(rest[joint:min(joint+3, len(rest))]))
}

// push adds a test in place of its words, and takes in a "not" just before them.
func (f *folder) push(test Condition, from, to int) *token {
	words := f.in[from:to]
	not := f.denialOfTest(to)
	if not >= 0 {
		test, f.out = test.negated(), slices.Delete(f.out, not, not+1)
	}
	for _, t := range words {
		switch {
		case t.holds(cases.Flag):
			f.recallMeasure(t.field)
			f.recall(t.field)
		case t.field != nil:
			f.recall(t.field)
		case t.is(sNumber):
			f.bound = t
		case t.kind == unknown, t.kind == foreign:
			f.doubted = append(f.doubted, t)
		}
	}
	if field := f.fieldToken(test.field).field; field != nil && test.value.Kind == cases.Number {
		f.recall(field) // Its unit may be all that named it.
		f.bound.field = field
	}
	// "Doubtful results" and "a doubtful result" are no part of a report.
	if next := at(f.in, to); next.is(sRest) && (next.endsIn("s") || at(f.in, from-1).kind == indefinite) {
		f.in[to].symbol = sSubject
	}
	folded := merge(sTest, words)
	folded.test, folded.leftover, folded.denied = &test, f.doubted, not >= 0 || has(words, sNot)
	folded.plural = words[0].namesCases() || at(f.in, to).is(sSubject) && at(f.in, to).endsIn("s")
	if !has(words, sTrue, sFalse, sNumber, sQuote, sOK, sValue) && test.other == "" {
		folded.kind = vague
	}
	f.out, f.found = append(f.out, folded), append(f.found, folded)
	return &f.out[len(f.out)-1]
}

// denialOfTest returns where in out a "not" stands that belongs to the test which ends at in[end], or -1.
// In "do not grade unfinished runs" and "no unfinished run is graded", it belongs to the action.
func (f *folder) denialOfTest(end int) int {
	const reach = 4
	i := skip(f.out, len(f.out)-1, -1, sOther, sIs, sSubject, sFlagged, sIt)
	if !at(f.out, i).is(sNot, sWithout) || len(f.out)-i > reach {
		return -1
	}
	not, owner := f.out[i], before(f.out, i, sOther, sIs)
	isDoNot := at(f.out, i-1).says("do", "don't", "dont") && !owner.is(sThat, sSubject)
	isOrder := isDoNot || not.says("never") || strings.Contains(not.text, " ") && !owner.is(sThat)
	if !f.inIf && (isOrder || not.says("no") && at(f.in, end).is(sSubject)) {
		return -1
	}
	return i
}

// expected reports whether in[from:to] stands where a condition would: after "if" or "for", or before "run"
// or an arrow.
func (f *folder) expected(from, to int) bool {
	opener := before(f.in, from, sOther, sSubject, sIs, sNot, sFlagged, sThat)
	owner := before(f.in, from, sOther, sIs, sNot, sFlagged, sThat, sFor)
	next := at(f.in, skip(f.in, to, 1, sFlagged))
	goesOn := (opener.is(sAnd, sOr, sBut) || opener.is(sComma) && after(f.in, to-1, sComma).is(sOr)) &&
		before(f.out, len(f.out), sAnd, sOr, sBut, sNot, sIs, sComma, sOther).is(sTest) &&
		!at(f.in, to).is(sIs, sFirst, sLast)
	opens := !f.acted && opener.is(sEdge, sSemicolon, sComma, sAnd, sOr, sBut, sColon, sRest, sBracket)
	switch {
	case f.isBeingDefined(from, to):
		return false
	case f.inIf, owner.says("anything"), goesOn, f.isLacked(from, to), f.describesNoun(from, next),
		next.is(sQuestion) && (next.lead == " " || at(f.in, from-1).is(sBracket, sThen)):
		return true
	case opener.is(sFor, sTreat) && (!opener.says("with") || !f.acted), owner.is(sSubject),
		opener.is(sFor) && before(f.in, from, sOther, sFor, sSubject, sIt).is(sJudge):
		return !owner.is(sSubject) || !f.acted || !at(f.in, from-1).says("as")
	case !f.acted && before(f.in, from, sOther, sNot).says("be") && hasKind(f.in[:from], modal):
		return f.in[from].field != nil // "it must not be a duplicate"
	case opens && (next.is(sAnd, sOr, sBut) || after(f.in, to-1, sComma).is(sOr)):
		isSign := f.in[from].isTroubleFlag() || f.in[from].holds(cases.List) // "a bulge, or less than 3 mm of tread"
		return has(f.in[to:], sMeans, sColon, sQuestion, sTrue, sFalse) || isSign && has(f.in[to:], sNumber)
	}
	isDefined := next.is(sMeans, sColon, sQuestion, sRest, sNumbers, sTreat)
	return opens && (isDefined || next.is(sFor) && f.in[from].isField())
}

// isLacked spots the flag or the value in "without a seal, stop" and "no seal, no assessment".
func (f *folder) isLacked(from, to int) bool {
	isOfCase := !f.acted || before(f.in, from, sOther, sWithout).is(sSubject, sBut)
	isHeading := at(f.in, from-1).says("no") && (at(f.in, to+1).says("no") || !f.acted && has(f.in[to:], sStop, sWarn))
	return (f.in[from].is(sValue) || f.in[from].holds(cases.Flag)) &&
		(before(f.in, from, sOther, sSound).is(sWithout) && isOfCase || isHeading)
}

// describesNoun reports whether the words from in[from] on describe the next: "unfinished runs", "a failed result".
func (f *folder) describesNoun(from int, next token) bool {
	t := f.in[from]
	switch {
	case next.is(sSubject), t.namesCases():
		return true
	case next.is(sWarn):
		return t.holds(cases.Flag) && !has(f.out, sIf, sTest)
	case next.is(sNumbers):
		return strings.Contains(t.text, "-")
	}
	return next.is(sVerdict, sRest) && (at(f.in, from-1).kind == indefinite || !strings.Contains(t.text, "_"))
}

// isBeingDefined spots the name in "A run is suspect if ..." and "A suspect run is one with ...".
func (f *folder) isBeingDefined(from, to int) bool {
	rest := f.in[to:]
	if f.inIf || f.acted || f.in[from].isField() && !at(f.in, from-1).is(sIs) {
		return false
	}
	isTitle := from == 0 && at(rest, 0).is(sColon) && (hasField(rest) || at(rest, 1).is(sNot)) &&
		!hasAction(rest) && !has(rest, sReason, sVerdict)
	return isTitle || after(rest, -1, sOnly).is(sIf) ||
		after(rest, -1, sSubject).is(sIs, sMeans) && hasField(rest) && !hasAction(rest) && !has(rest, sReason, sVerdict)
}

// describesCase spots a flag in a sentence that only sets out a case: "Case A: not usable." or "Usable, score below 1."
func (f *folder) describesCase(i int) bool {
	if f.acted || hasAction(f.in[:i]) {
		return false
	}
	next := skip(f.in, i+1, 1, sComma, sAnd, sOr, sBut, sFor, sOther)
	if at(f.in, next).isField() {
		if _, _, ok := f.predicate(f.in[next].field, next+1); ok {
			return true
		}
	}
	isAnswer := at(f.in, i+1).is(sEdge) && before(f.in, i, sOther, sSubject).is(sColon, sIs, sEdge)
	isDenied := at(f.in, i-1).says("not") || at(f.in, i-1).says("no") && has(f.in, sNumber)
	return isDenied || isAnswer && !hasField(f.in[:i]) && !has(f.in[:i], sCheck)
}

// isOnlyCause reports whether the flag at in[i] is all that the sentence's warning or stop can hang on, as in
// "vulnerabilities = stop". It must be one that is not set on an ordinary day.
func (f *folder) isOnlyCause(i int) bool {
	listed := func(t token) bool { return t.is(sField, sVerdict, sNumbers) }
	isKeyword := at(f.in, i+1).is(sComma) && at(f.in, i+3).is(sComma)
	inList := isKeyword || listed(before(f.in, i, sComma, sAnd, sOther)) || listed(after(f.in, i, sComma, sAnd, sOther))
	isTold := (before(f.in, i, sOther).is(sSay) || i == 0 && hasKind(f.in, modal) && has(f.in, sSay, sFirst)) &&
		strings.ContainsAny(f.in[i].text, " -") && !f.in[i].endsIn("value", "field")
	acts := has(f.in, sWarn, sStop) || isTold || has(f.in, sFirst, sBefore, sLast) && has(f.in, sReason)
	hasOther := has(f.out, sTest, sNot, sOmit) || has(f.in, sIf, sUnless, sAlways, sTrue, sFalse)
	return acts && !hasOther && !inList && !f.in[i].field.Example.Flag
}

// narrowsVerdict reports whether the flag at in[i] says which cases get a verdict: "grade (complete only)". A flag that
// is to be reported stands in a list, or after a verb of saying.
func (f *folder) narrowsVerdict(i int) bool {
	from := i
	for from > 0 && !f.in[from-1].is(sSemicolon, sThen, sSay, sCheck, sObtain) {
		from--
	}
	isListed := before(f.in, i, sComma, sAnd, sOther).isField() || after(f.in, i, sComma, sAnd, sOther).isField()
	return has(f.in[from:i], sJudge, sStop) && !isListed && !at(f.in, i+1).is(sIs, sNumbers)
}
