package reader

import (
	"slices"
	"strings"
)

// A clause is a part of a sentence that has at most one condition, which governs all of it.
type clause struct {
	tokens []token
	// test is the condition as written, and when the same after any "unless".
	test, when Condition
	// tests are the tokens that they came from. A clause that has none states no condition of its own.
	tests []token
	// like is the case that "treat it as ..." names.
	like *token
	// exclusive is true of "only if" and "unless": in the other case, the action is ruled out.
	exclusive bool
	// isAside is true of one in brackets, whose condition ends with them.
	isAside bool
}

func (c clause) stated() bool { return c.tests != nil }

// clauses cuts a sentence into clauses.
func (m *memory) clauses(sentence []token) []clause {
	recalled, isBracketed := m.recalled, at(sentence, 0).text == "("
	m.found = nil
	tokens := m.nameOrdinals(foldClaims(dropAsides(sentence), m.Verdict))
	tokens = foldEchoes(m.joinTests(m.foldTests(tokens)))
	if isBracketed { // "It" never means what a sentence in brackets named.
		m.recalled = recalled
	}
	tokens, aside := withoutBranch(tokens)
	all := cutIntoClauses(tokens)
	if aside == nil {
		return all
	}
	host := slices.IndexFunc(all, func(c clause) bool { return at(c.tokens, len(c.tokens)-1).End > aside[0].Start })
	if host < 0 {
		host = len(all) - 1
	}
	branch := newClause(aside)
	branch.isAside = true
	return slices.Insert(all, host+1, branch)
}

// withoutBranch takes out a bracket that deals with another case in the middle of a sentence: "(if not, stop)",
// "grade it (skip that if it is unfinished)".
func withoutBranch(tokens []token) (rest, branch []token) {
	for i, t := range tokens {
		end := i + 1 + index(tokens[i+1:], sBracket)
		if t.text != "(" || end == i {
			continue
		}
		branch, test := tokens[i+1:end], index(tokens[:i], sTest)
		isOtherCase := at(branch, 0).is(sIfSo, sOtherwise) && test >= 0 && hasAction(tokens[end:]) &&
			!hasAction(tokens[test:i])
		hasOwnCase := test < 0 && has(branch, sIf, sOmit) && has(branch, sTest) && has(tokens[:i], sTool, sJudge)
		followsCall := before(tokens, i, sOther, sIt, sSubject).is(sJudge)
		isException := followsCall && spellsOutException(branch)
		switch {
		case at(branch, 0).is(sThen) && test >= 0 && has(tokens[:test], sUnless) && tokens[i-1].is(sTest):
			branch[0].symbol, isOtherCase = sIfSo, true // "unless ... (then stop), ..."
		case at(branch, len(branch)-1).is(sOtherwise) && test >= 0:
			isOtherCase = true
		case isException:
			branch = slices.Concat([]token{t.implied(sStop)}, branch)
			branch[1].symbol = sIf
		case followsCall && hasOwnCase && branch[0].is(sOmit) && !after(branch, 0, sOther).isField():
			branch[0].symbol = sStop
		}
		stops := has(branch, sStop) || at(branch, 0).is(sNot) && at(branch, 1).is(sJudge)
		if isOtherCase || isException || hasOwnCase && stops {
			return slices.Concat(tokens[:i], tokens[end+1:]), branch
		}
	}
	return tokens, nil
}

// spellsOutException spots "not if it is unfinished: then say why", where the order is for the case left out.
func spellsOutException(words []token) bool {
	test := index(words, sTest)
	return at(words, 0).is(sUnless) && test > 0 && hasAction(words[test:])
}

func cutIntoClauses(tokens []token) []clause {
	var all []clause
	from := 0
	for i := range tokens {
		if cut := cutBefore(tokens, from, i); cut > from {
			if part := tokens[from:cut]; !tokens[cut].says("so") || !isReason(part) {
				all = append(all, newClause(part))
			}
			from = cut
		}
	}
	last := tokens[from:]
	// "Start with the label if ..., and with the notes if ..." has one verb for two clauses.
	if verb := index(tokens[:from], sFirst, sLast); verb >= 0 && (at(last, 1).says("with") ||
		verb == 0 && at(last, 1).is(sQuote)) {
		last = slices.Insert(slices.Clone(last), 1, tokens[verb])
	}
	return append(all, newClause(last))
}

// isReason reports whether the words before ", so" only explain the order that follows.
func isReason(words []token) bool {
	return !isImperative(words) && !has(words, sTest, sIf, sUnless, sWarn, sStop, sStep, sReason, sQuote) &&
		!slices.ContainsFunc(words, token.isTroubleFlag)
}

// cutBefore returns where a new clause begins, given that tokens[i] follows tokens[from:i], or 0.
func cutBefore(tokens []token, from, i int) int {
	t, next, sofar := tokens[i], at(tokens, i+1), tokens[from:i]
	switch {
	case t.is(sTest):
		return cutBeforeTest(tokens, from, i)
	case t.text == ")" && next.is(sThen) && has(sofar, sQuestion, sColon):
		return i
	case t.is(sComma) && has(sofar, sTest) && has(sofar, sStop) && after(tokens, i, sAnd).is(sThen) &&
		after(tokens, i, sAnd, sThen, sObtain).is(sJudge): // "stop if ..., and then grade"
		return i
	case t.is(sOtherwise) && next.is(sEdge) && has(sofar, sTest): // "A if ..., B if not"
		if at(tokens, i-2).is(sAnd) {
			return i - 2
		}
		return from + lastIndex(sofar, sComma)
	case t.is(sOtherwise) && at(tokens, i-1).is(sJudge) && has(sofar, sStop) && has(sofar, sComma):
		// "..., grade the others"
		return from + lastIndex(sofar, sComma)
	case t.is(sOtherwise) && next.is(sEdge):
	case t.is(sSemicolon) && !inBrackets(sofar), t.is(sOtherwise, sIfSo) && slices.ContainsFunc(sofar, isMeaningful):
		return i
	case t.says("so") && at(tokens, i-1).is(sComma) && (!has(sofar, sTest, sIfSo, sOtherwise) || next.is(sIf) ||
		(has(tokens[i:], sTest) || sofar[0].is(sPeople)) && !has(sofar, sIf)):
		return i // a reason, and then an order
	case !has(sofar, sTest):
	case t.is(sColon) && at(sofar, index(sofar, sQuestion)).lead == " " && t.lead == " " && next.lead == " ":
		tokens[i].symbol = sOtherwise // of "x = a ? b : c"
		return i
	case t.is(sColon) && has(sofar, sUnless) && hasAction(sofar[:index(sofar, sUnless)]) && hasAction(tokens[i:]):
		tokens[i].symbol = sIfSo // what follows spells the exception out
		return i
	case t.is(sThen) && at(tokens, i-1).is(sTest) && has(sofar, sUnless) && hasAction(sofar) && next.is(sStop, sSay):
		tokens[i].symbol = sIfSo
		return i
	case t.is(sComma, sBracket, sSemicolon) && has(sofar, sUnless) && hasAction(sofar) &&
		next.is(sIf, sThen) && !has(tokens[i:], sTest):
		tokens[i+1].symbol = sIfSo // "..., except for flagged runs, where ..."
		return i
	}
	return 0
}

// leadUp are the symbols that can stand between a test and the start of its condition.
var leadUp = []symbol{sOther, sIf, sUnless, sFor, sOnly, sSubject, sIs, sIt, sThat, sEvenIf, sFlagged}

// cutBeforeTest decides whether the test at i governs the words before it, or begins a clause of its own.
func cutBeforeTest(tokens []token, from, i int) int {
	sofar, rest := tokens[from:i], tokens[i+1:]
	if end := index(rest, sSemicolon); end >= 0 {
		rest = rest[:end]
	}
	opening := skip(tokens, i-1, -1, leadUp...) + 1
	joint := jointBefore(tokens, from, opening, i)
	first := tokens[skip(tokens, opening, 1, sOther)]
	stop := index(sofar, sStop)
	var cut bool
	switch {
	case at(tokens, opening-1).text == "(" && first.is(sIf) && has(sofar, sTest) && !hasAction(sofar):
		return opening - 1
	case joint < from || tokens[joint].is(sTest):
	case tokens[i].test.same(undefined) && has(sofar, sTest) && !hasAction(sofar): // It restates the first.
	case has(tokens[opening:i], sUnless) && after(rest, -1, sSubject).is(sComma, sBracket) &&
		after(rest, -1, sSubject, sComma, sBracket).is(sIf, sIfSo, sThen): // "..., except for A, where ..."
	case at(rest, 0).is(sQuestion) && hasAction(sofar): // "classify -> flagged?"
		return joint
	case !has(sofar, sTest) && stop > 0 && has(sofar[:stop], sJudge) && sofar[stop-1].is(sComma):
		return from + stop - 1 // "measure and grade, stopping if ..."
	case has(sofar, sTest):
		secondActs := hasAction(tokens[joint:]) || tokens[joint+1].says("with")
		firstActs := hasAction(sofar) || has(sofar, sUsual, sRest) || hasField(sofar)
		onlyNarrows := has(tokens[opening:i], sUnless) && (!hasAction(rest) || tokens[joint].is(sComma, sBracket))
		cut = firstActs && secondActs && !onlyNarrows
	case hasAction(tokens[from:joint]) && hasAction(tokens[joint:]) && !after(sofar, -1, sFirst, sComma).is(sAnd):
		commaIf := tokens[joint].is(sComma, sBracket) && first.is(sIf) && hasAction(rest)
		andIf := joint == opening-1 && (tokens[joint].is(sAnd, sThen) || commaIf)
		cut = andIf || tokens[joint].is(sBut, sThen) || has(sofar, sAlways, sTool)
	}
	if cut {
		return joint
	}
	return 0
}

// jointBefore finds the break at which a clause could begin, for the test at i whose words begin at opening.
func jointBefore(tokens []token, from, opening, i int) int {
	joint := opening - 1
	for joint >= from && !tokens[joint].isBreak() {
		joint--
	}
	if at(tokens, joint).is(sAnd) && at(tokens, joint-1).is(sStop) && at(tokens, joint-2).isBreak() {
		joint -= 2 // "Stop and explain" is one order.
	}
	if last := lastIndex(tokens[:i], sTest); last >= from && last < joint && tokens[last+1].is(sComma) &&
		hasAction(tokens[from:last]) && tokens[last+2].is(sQuote) {
		joint = last + 1 // "A if ..., B and C if ..."
	}
	return joint
}

// lastIndex returns the index of the last token with the symbol, or the number of tokens.
func lastIndex(tokens []token, s symbol) int {
	for i, t := range slices.Backward(tokens) {
		if t.is(s) {
			return i
		}
	}
	return len(tokens)
}

func isMeaningful(t token) bool { return !t.is(sOther, sSemicolon, sComma, sAnd, sBut, sBracket) }

func hasAction(tokens []token) bool {
	return has(tokens, sSay, sWarn, sStop, sJudge, sTool, sFirst, sLast, sProceed, sRefuse, sQuote, sClaim, sBefore,
		sSame, sGoTo)
}

// hasOrder is [hasAction] without the verbs that only describe: "it cites", "the tool says".
func hasOrder(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		return hasAction([]token{t}) && (!t.is(sSay) || !t.endsIn("s")) || t.is(sOmit)
	})
}

func newClause(tokens []token) clause {
	c := clause{tokens: tokens}
	for i, t := range tokens {
		if !t.is(sTest) {
			continue
		}
		start := beforeOpening(tokens, i)
		opening := tokens[start+1 : i]
		switch {
		case has(tokens[:i], sTreat) && !has(tokens[max(0, i-3):i], sIf) &&
			(hasWord(tokens[max(0, i-5):i], "as", "like") || tokens[i-1].endsIn(" as")):
			c.like = &tokens[i]
		case has(opening, sEvenIf) && !has(opening, sColon), at(tokens, i-1).says("including"),
			at(tokens, i+1).is(sOr) && at(tokens, i+2).is(sNot) && (i+3 == len(tokens) || tokens[i+3].isBreak()):
			tokens[i].kind = weak // a concession, which changes nothing
		case c.stated() && !has(opening, sIf, sUnless, sFor):
		case c.stated() && !c.exclusive && addsCase(at(tokens, start), opening, t):
			c.test, c.when, c.tests = c.test.or(*t.test), c.when.or(*t.test), append(c.tests, t)
		default:
			c.test, c.tests = c.test.and(*t.test), append(c.tests, t)
			c.when = c.when.and(t.test.negatedIf(has(opening, sUnless)))
			isRequired := has(tokens[:i], sOnly) || hasWord(tokens[:i], "needs", "requires") ||
				strings.Contains(t.text, "must")
			isRequired = isRequired || at(tokens, i-1).is(sJudge) && strings.Contains(t.text, " nor ")
			isNeededFor := at(tokens, i+1).says("to") && after(tokens, i, sOther, sIs).is(sJudge)
			c.exclusive = c.exclusive || hasKind(tokens[:i], modal) && isNeededFor
			c.exclusive = c.exclusive || has(opening, sUnless, sOnly) || after(tokens, i, sSubject).is(sOnly) ||
				isRequired && has(tokens[:i], sJudge, sVerdict, sProceed)
		}
	}
	if stray := strayCondition(tokens); stray != nil {
		c.test, c.tests = Condition{op: unreadable}, append(c.tests, stray...)
		c.when = c.test
	}
	return c
}

// addsCase spots a second test that is enough by itself: "stop if A, and also if B", "stop if A, if B, or if C".
func addsCase(joint token, opening []token, test token) bool {
	return has(opening, sIf) && !has(opening, sOnly) &&
		(joint.is(sAnd, sOr) || joint.is(sComma) && test.test.op == anyOf)
}

// beforeOpening returns the index of the last token before the words that lead up to the test at i.
func beforeOpening(tokens []token, i int) int {
	start := skip(tokens, i-1, -1, append([]symbol{sRest, sNumbers, sCheck, sFiles, sBracket, sColon}, leadUp...)...)
	// After "the", a word that could be a verb is a noun: "unless the log is incomplete".
	if at(tokens, start-1).kind == definite && at(tokens, start-2).is(sUnless) {
		return start - 3
	}
	return start
}

// strayCondition returns the words of a condition in which no test was found.
func strayCondition(tokens []token) []token {
	for i, t := range tokens {
		opens := t.is(sIf, sUnless) && !has(upToOrder(tokens, i), sTest, sIfSo) && (len(tokens) > 2 || t.is(sUnless)) &&
			(t.kind != weak || i < 2 || saysWhatAFieldIs(tokens, i))
		awaits := t.is(sOnly) && at(tokens, i+1).is(sAfter) && at(tokens, i+2).isDeterminer() &&
			!has(tokens[i:], sTool, sJudge, sWarn, sReason, sVerdict, sNumbers, sQuote, sTest)
		if opens || awaits || t.is(sOnly) && at(tokens, i+1).is(sIf) && !has(tokens[i:], sTest) {
			end := i + 1
			for end < len(tokens) && !tokens[end].is(sComma, sColon, sSemicolon, sThen, sMeans, sBracket) {
				end++
			}
			return tokens[i:end]
		}
		if words := strayCases(tokens, i); words != nil {
			return words
		}
	}
	return nil
}

// upToOrder cuts a clause that opens with the "if" at i at the comma before its order, whose words are no condition.
func upToOrder(tokens []token, i int) []token {
	comma := index(tokens, sComma)
	if i == 0 && at(tokens, comma+1).is(sFirst, sWarn, sStop) && !has(tokens[comma+1:], sIf, sUnless) {
		return tokens[:comma+1]
	}
	return tokens
}

// strayCases returns the words at tokens[i] that pick out some cases with no "if" and no test.
func strayCases(tokens []token, i int) []token {
	t := tokens[i]
	if !t.is(sFor, sQuestion, sSubject) || has(tokens, sTest) {
		return nil
	}
	acts := has(tokens, sWarn, sStop, sReason) || has(tokens, sJudge) && has(tokens, sNot, sOmit, sOnly)
	switch {
	case t.is(sFor) && i == 0 && at(tokens, 1).kind == outside:
		return tokens[:2] // "For data/a.pgm, ..."
	case has(tokens, sIfSo, sOtherwise):
	case t.is(sQuestion) && (hasField(tokens[:i]) || tokens[0].is(sNot)):
		return tokens[:i]
	case !t.is(sSubject) || has(tokens, sAlways):
	case qualifies(at(tokens, i-1)) && acts:
		return tokens[i-1 : i+1] // "bad slides"
	case at(tokens, i-1).is(sFor, sJudge) && at(tokens, i+1).is(sThat) && acts:
		return tokens[i:] // "... for slides that were signed off"
	case t.endsIn("s") && at(tokens, i+1).is(sFor, sThat, sBetween) && has(tokens[i:], sWarn, sStop) &&
		!hasWord(tokens[:i], "all"):
		return tokens[i : i+index(tokens[i:], sWarn, sStop)] // "slides from the old scanner"
	}
	return nil
}

// saysWhatAFieldIs spots "once the state is final", where a word such as "once" at tokens[i] does bring in a condition.
func saysWhatAFieldIs(tokens []token, i int) bool {
	phrase := restOfPhrase(tokens, i)
	return hasField(phrase) && has(phrase, sIs) && !has(tokens, sReason, sVerdict, sPath)
}

// qualifies reports whether a word before the thing worked on could pick out some of them.
func qualifies(t token) bool {
	isAdjective := t.is(sOther) && (t.kind == "" || t.kind == unknown || t.kind == style) && isTelling(t)
	return t.is(sLow, sHigh) || isAdjective && !t.says("all", "one", "whole")
}

// conditionWords returns the clause's tests with the words around them, up to its action.
func (c clause) conditionWords() []token {
	from, to := index(c.tokens, sTest), lastIndex(c.tokens, sTest)+1
	if from < 0 {
		return nil
	}
	for to-1 > from && c.tokens[to-1].kind == weak { // A concession after the order is no part of it.
		to = lastIndex(c.tokens[:to-1], sTest) + 1
	}
	// It begins at the first "if" that no order parts from its tests, or else with their phrase.
	start := from
	for start > 0 && !hasOrder(c.tokens[start-1:start]) && !c.tokens[start-1].is(sColon, sSemicolon, sBracket) {
		start--
	}
	if marker := index(c.tokens[start:from], sIf, sUnless); marker >= 0 {
		from = start + marker
	}
	for from > start && !c.tokens[from].is(sIf, sUnless) && !c.tokens[from-1].is(sComma) {
		from--
	}
	for to < len(c.tokens) && !c.endsCondition(to) {
		to++
	}
	return c.tokens[from:to]
}

// endsCondition reports whether tokens[i] is past the clause's condition. A comma is, unless it leads on to an "or".
func (c clause) endsCondition(i int) bool {
	if t := c.tokens[i]; !t.is(sComma) {
		return t.is(sColon, sSemicolon, sMeans, sThen, sQuestion, sBracket) || hasOrder([]token{t})
	}
	or := index(c.tokens[i:], sOr)
	return or < 0 || !at(c.tokens, i+or-1).is(sComma) || hasOrder(c.tokens[i:min(i+or+3, len(c.tokens))])
}
