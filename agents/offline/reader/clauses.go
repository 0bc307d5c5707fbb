package reader

import "slices"

// maxSentence is the number of tokens past which a sentence is left unread, so that reading takes linear time.
const maxSentence = 200

// A clause is a part of a sentence that has at most one condition, which governs all of it.
type clause struct {
	tokens []token
	// test is the condition as written, and when the same after any "unless".
	test, when Condition
	testLines  []int
	stated     bool // the clause has a condition of its own
	exclusive  bool // "only if" or "unless": in the other case, the action is ruled out
}

// clauses cuts a sentence into clauses.
func (m *memory) clauses(sentence []token) []clause {
	tokens := m.foldConditions(foldClaims(dropReasons(sentence)))
	var all []clause
	from := 0
	for i := range tokens {
		if cut := cutBefore(tokens, from, i); cut > from {
			all, from = append(all, newClause(tokens[from:cut])), cut
		}
	}
	return append(all, newClause(tokens[from:]))
}

// cutBefore returns where a new clause begins, given that tokens[i] follows tokens[from:i], or 0.
func cutBefore(tokens []token, from, i int) int {
	t, sofar := tokens[i], tokens[from:i]
	switch {
	case t.is(sSemicolon), t.is(sOtherwise, sIfSo) && slices.ContainsFunc(sofar, isMeaningful):
		return i
	case t.is(sColon) && has(sofar, sQuestion) && has(sofar, sTest) && has(sofar, sIs) && at(tokens, i+1).lead == " " && t.lead == " ":
		tokens[i].symbol = sOtherwise // of "a ? b : c"
		return i
	case !t.is(sTest):
		return 0
	}
	opening := skip(tokens, i-1, -1, sOther, sIf, sUnless, sFor, sOnly, sSlide, sIs, sIt, sThat, sEvenIf, sFlagged)
	joint := opening
	for joint >= from && !tokens[joint].isBreak() {
		joint--
	}
	switch rest := tokens[i+1:]; {
	case joint < from || tokens[joint].is(sTest):
		return 0
	case has(sofar, sTest):
		if !hasAction(tokens[joint:]) || !hasAction(sofar) && !has(sofar, sUsual, sField, sRest) || has(tokens[opening+1:i], sUnless) && !hasAction(rest) {
			return 0
		}
	case !hasAction(tokens[from:joint]) || !hasAction(tokens[joint:]):
		return 0
	case !tokens[joint].is(sBut) && !has(sofar, sAlways, sMeasure) && (joint != opening || !tokens[joint].is(sAnd, sThen)):
		return 0
	}
	return joint
}

func isMeaningful(t token) bool { return !t.is(sOther, sSemicolon, sComma, sAnd, sBut, sBracket) }

func hasAction(tokens []token) bool {
	return has(tokens, sSay, sWarn, sStop, sClassify, sMeasure, sFirst, sLast, sProceed, sRefuse, sQuote, sClaim, sBefore, sSame)
}

func newClause(tokens []token) clause {
	c := clause{tokens: tokens}
	for i, t := range tokens {
		if !t.is(sTest) {
			continue
		}
		opening := tokens[skip(tokens, i-1, -1, sOther, sIf, sUnless, sFor, sOnly, sSlide, sIs, sIt, sThat, sEvenIf, sRest, sNumbers, sFlagged, sCheck, sBracket, sColon)+1 : i]
		switch {
		case has(opening, sEvenIf) && !has(opening, sColon):
			continue
		case c.stated && !has(opening, sIf, sUnless, sFor):
			continue // it describes the case, and does not narrow it
		}
		c.test = c.test.and(t.test)
		c.when = c.when.and(t.test.negatedIf(has(opening, sUnless)))
		c.exclusive = c.exclusive || has(opening, sUnless, sOnly) || has(tokens[:i], sOnly) && has(tokens[:i], sClassify) || at(tokens, skip(tokens, i+1, 1, sSlide)).is(sOnly)
		c.stated, c.testLines = true, append(c.testLines, t.line)
	}
	if !has(tokens, sTest) && has(tokens, sIf, sUnless) && !has(tokens, sIfSo) {
		c.test = Condition{op: unreadable}
		c.when, c.stated = c.test, true
	}
	return c
}

// dropReasons removes what only explains: "because ...", "so that ...".
func dropReasons(tokens []token) []token {
	kept, dropping := make([]token, 0, len(tokens)), false
	for i, t := range tokens {
		dropping = t.is(sBecause) || dropping && !t.is(sComma, sSemicolon, sColon)
		if t.is(sLeave) {
			t.symbol = sSay
			if slices.ContainsFunc(tokens[i:], func(t token) bool { return t.is(sOut) }) {
				t.symbol = sNot
			}
		}
		if !dropping {
			kept = append(kept, t)
		}
	}
	return kept
}

// foldClaims makes one token of what is to be said in "warn the reader that ...", so that its words are not taken for orders.
func foldClaims(tokens []token) []token {
	var folded []token
	inIf := false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		folded = append(folded, t)
		inIf = t.is(sIf, sUnless) || inIf && !t.isBreak()
		verb := skip(tokens, i-1, -1, sOther, sPeople, sFirst)
		if inIf || !t.is(sThat) || !at(tokens, verb).is(sSay, sWarn) || i-verb > 4 {
			continue
		}
		end := i + 1
		for end < len(tokens) && !endsClaim(tokens, end) {
			end++
		}
		if claim := tokens[i+1 : end]; len(claim) >= 2 && !claim[0].is(sIs) {
			folded[len(folded)-1] = token{symbol: sClaim, text: textOf(claim), line: t.line}
			i = end - 1
		}
	}
	return folded
}

func endsClaim(tokens []token, i int) bool {
	t := tokens[i]
	if t.is(sAnd) {
		return hasAction(tokens[i:min(i+3, len(tokens))]) || at(tokens, skip(tokens, i+1, 1, sOther, sNot)).is(sField)
	}
	return t.is(sComma, sSemicolon, sColon, sBracket, sThen, sBut, sIf, sUnless, sFirst, sLast, sBefore, sAfter, sOver, sQuote)
}
