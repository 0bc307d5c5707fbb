package reader

import (
	"slices"
	"strings"
)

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
	tokens := foldEchoes(m.foldConditions(foldClaims(disambiguate(dropReasons(sentence)))))
	var all []clause
	from := 0
	for i := range tokens {
		if cut := cutBefore(tokens, from, i); cut > from {
			all, from = append(all, newClause(tokens[from:cut])), cut
		}
	}
	last := tokens[from:]
	// "Start with the label if ..., and with the notes if ..." has one verb for two clauses.
	if verb := slices.IndexFunc(tokens[:from], func(t token) bool { return t.is(sFirst, sLast) }); verb >= 0 && at(last, 1).says("with") {
		last = slices.Insert(slices.Clone(last), 1, tokens[verb])
	}
	return append(all, newClause(last))
}

// cutBefore returns where a new clause begins, given that tokens[i] follows tokens[from:i], or 0.
func cutBefore(tokens []token, from, i int) int {
	t, sofar := tokens[i], tokens[from:i]
	switch {
	case t.is(sSemicolon) && !inBrackets(sofar), t.is(sOtherwise, sIfSo) && slices.ContainsFunc(sofar, isMeaningful):
		return i
	case t.is(sColon) && has(sofar, sQuestion) && has(sofar, sTest) && has(sofar, sIs) && at(tokens, i+1).lead == " " && t.lead == " ":
		tokens[i].symbol = sOtherwise // of "a ? b : c"
		return i
	case t.is(sComma) && has(sofar, sUnless) && has(sofar, sTest) && hasAction(sofar) && at(tokens, i+1).says("where", "when", "then") && !has(tokens[i:], sTest):
		tokens[i+1].symbol = sIfSo // "..., except for flagged slides, where ..."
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
	case has(sofar, sTest) && joint < opening && hasAction(tokens[max(joint, from):opening+1]) && hasAction(rest) && at(tokens, skip(tokens, opening+1, 1, sOther)).opensRule():
		return opening + 1 // two rules with no mark between them
	case joint < from || tokens[joint].is(sTest):
		return 0
	case has(sofar, sTest):
		if !hasAction(tokens[joint:]) && !at(tokens, joint+1).says("with") || !hasAction(sofar) && !has(sofar, sUsual, sField, sRest) || has(tokens[opening+1:i], sUnless) && !hasAction(rest) {
			return 0
		}
	case !hasAction(tokens[from:joint]) || !hasAction(tokens[joint:]):
		return 0
	case !tokens[joint].is(sBut) && !has(sofar, sAlways, sMeasure) && (joint != opening || !tokens[joint].is(sAnd, sThen)):
		return 0
	}
	return joint
}

func (t token) opensRule() bool { return t.says("if") || t.is(sTest) && strings.Contains(t.lead, "\n") }

func inBrackets(tokens []token) bool {
	last := slices.IndexFunc(tokens, func(t token) bool { return t.text == "(" })
	return last >= 0 && !slices.ContainsFunc(tokens[last:], func(t token) bool { return t.text == ")" })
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
		c.exclusive = c.exclusive || has(opening, sUnless, sOnly) || has(tokens[:i], sClassify) && (has(tokens[:i], sOnly) || slices.ContainsFunc(tokens[:i], func(t token) bool { return t.says("needs", "requires") }) || strings.Contains(t.text, "must")) || at(tokens, skip(tokens, i+1, 1, sSlide)).is(sOnly)
		c.stated, c.testLines = true, append(c.testLines, t.line)
	}
	if hasStrayCondition(tokens) {
		c.test = Condition{op: unreadable}
		c.when, c.stated = c.test, true
	}
	return c
}

// awaitsAction tells "If confidence is low," from a remark such as "A folded slide fools the classifier."
func (c clause) awaitsAction() bool {
	return has(c.tokens, sIf, sUnless, sFor, sMeans, sColon, sQuestion) || c.test.number != 0 && c.test.op != equals
}

// hasStrayCondition reports whether a clause has a piece of a condition that no test took up.
func hasStrayCondition(tokens []token) bool {
	aboutArguments := slices.ContainsFunc(tokens, func(t token) bool { return isArgument(t.field) || t.is(sExample, sRound, sExact) })
	for i, t := range tokens {
		switch {
		case t.is(sIf, sUnless) && !has(tokens, sTest, sIfSo) && (i < 2 || !t.says("where", "once")),
			t.is(sOnly) && at(tokens, i+1).is(sIf, sFor) && !has(tokens[i:], sTest),
			t.is(sNumber) && t.number > 0 && t.number < 1 && !aboutArguments:
			return true
		}
	}
	return false
}

// foldEchoes finds a condition that only points back to the last one: "if this one does", "when you get one".
func foldEchoes(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		end := skip(tokens, i+1, 1, sOther, sIt, sThat, sIs, sSlide, sNot, sPeople)
		next, last := at(tokens, end), at(tokens, end-1)
		points := last.says("one", "it", "that", "this", "does", "do", "did", "is", "happens", "so", "there") || last.is(sNot)
		if !tokens[i].is(sIf) || !points || end-i > 6 || !next.is(sComma, sColon, sThen, sMeans, sFirst, sWarn, sStop, sProceed) && next.symbol != "" {
			continue
		}
		echo := token{symbol: sIfSo, line: tokens[i].line}
		if has(tokens[i:end], sNot) {
			echo.symbol = sOtherwise
		}
		tokens = slices.Replace(tokens, i, end, echo)
	}
	return tokens
}

// dropReasons removes what only explains: "because ...", "so that ...".
func dropReasons(tokens []token) []token {
	kept, dropping := make([]token, 0, len(tokens)), false
	for i, t := range tokens {
		dropping = t.is(sBecause) && !placesSomething(tokens[i:]) || dropping && (!t.is(sComma, sSemicolon, sColon) || tokens[0].says("todo"))
		if !dropping {
			kept = append(kept, t)
		}
	}
	return kept
}

// disambiguate settles the words whose meaning depends on others in the sentence.
func disambiguate(tokens []token) []token {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.is(sLeave) && has(tokens[i:], sOut):
			t.symbol = sOmit
		case t.is(sLeave):
			t.symbol = sSay
		case t.says("flag") && (i == 0 || tokens[i-1].says("to", "and", ",", "please", "always")):
			t.symbol = sWarn
		case t.says("above all") && i == 0:
			t.symbol = sOther
		case t.isField(fieldUsable) && has(tokens[:i], sTreat) && likens(tokens[:i]): // "treat it as unusable"
			if j := skip(tokens, i+1, 1, sIs); at(tokens, j).is(sFalse) {
				t.symbol, t.field, tokens[j].symbol = sStop, "", sWarn
			} else if tokens[i-1].is(sNot) {
				t.symbol, t.field, tokens[i-1].symbol = sStop, "", sWarn
			}
		}
	}
	return tokens
}

func likens(tokens []token) bool {
	return slices.ContainsFunc(tokens[max(0, len(tokens)-4):], func(t token) bool { return t.says("as", "like", "same as") })
}

// placesSomething spots a purpose that is itself an order: "so that it comes before the label".
func placesSomething(tokens []token) bool {
	return tokens[0].says("so that", "to make sure", "so it is") && has(tokens, sBefore, sFirst) && !has(tokens, sNot)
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
