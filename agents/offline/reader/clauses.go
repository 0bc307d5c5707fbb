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
	dropsTest  bool // it compares a number that is no part of its condition
	exclusive  bool // "only if" or "unless": in the other case, the action is ruled out
}

// clauses cuts a sentence into clauses.
func (m *memory) clauses(sentence []token) []clause {
	tokens := foldEchoes(joinTests(m.foldTests(foldClaims(disambiguate(dropReasons(sentence))))))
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
	t, next, sofar := tokens[i], at(tokens, i+1), tokens[from:i]
	switch {
	case t.is(sTest):
		return cutBeforeTest(tokens, from, i)
	case t.is(sOtherwise) && next.is(sEdge) && has(sofar, sTest): // "A if ..., B if not"
		return from + skipBackTo(sofar, sComma)
	case t.is(sSemicolon) && !inBrackets(sofar), t.is(sOtherwise, sIfSo) && slices.ContainsFunc(sofar, isMeaningful):
		return i
	case !has(sofar, sTest):
	case t.is(sColon) && has(sofar, sQuestion) && has(sofar, sIs) && t.lead == " " && next.lead == " ":
		tokens[i].symbol = sOtherwise // of "x = a ? b : c"
		return i
	case t.is(sColon) && has(sofar, sUnless) && hasAction(sofar[:index(sofar, sUnless)]) && has(tokens[i:], sTest, sUsual):
		return i // what follows only spells the exception out
	case t.is(sComma) && has(sofar, sUnless) && hasAction(sofar) && next.says("where", "when", "then") && !has(tokens[i:], sTest):
		tokens[i+1].symbol = sIfSo // "..., except for flagged slides, where ..."
		return i
	}
	return 0
}

// cutBeforeTest decides whether the test at i governs the words before it, or begins a clause of its own.
func cutBeforeTest(tokens []token, from, i int) int {
	sofar, rest := tokens[from:i], tokens[i+1:]
	opening := skip(tokens, i-1, -1, sOther, sIf, sUnless, sFor, sOnly, sSlide, sIs, sIt, sThat, sEvenIf, sFlagged) + 1
	joint := opening - 1
	for joint >= from && !tokens[joint].isBreak() {
		joint--
	}
	first := tokens[skip(tokens, opening, 1, sOther)]
	opensRule := first.says("if") || first.is(sTest) && strings.Contains(first.lead, "\n")
	var cut bool
	switch {
	case has(sofar, sTest) && opensRule && hasAction(tokens[min(joint+1, opening):opening]) && hasAction(rest):
		return opening // two rules with no mark between them
	case joint < from || tokens[joint].is(sTest):
	case has(sofar, sTest):
		secondActs := hasAction(tokens[joint:]) || tokens[joint+1].says("with")
		firstActs := hasAction(sofar) || has(sofar, sUsual, sField, sRest)
		onlyNarrows := has(tokens[opening:i], sUnless) && (!hasAction(rest) || tokens[joint].is(sComma, sBracket))
		cut = firstActs && secondActs && !onlyNarrows
	case hasAction(tokens[from:joint]) && hasAction(tokens[joint:]):
		andIf := joint == opening-1 && tokens[joint].is(sAnd, sThen)
		cut = andIf || tokens[joint].is(sBut) || has(sofar, sAlways, sMeasure)
	}
	if cut {
		return joint
	}
	return 0
}

// skipBackTo returns the index of the last token with the symbol, or the number of tokens.
func skipBackTo(tokens []token, s symbol) int {
	for i, t := range slices.Backward(tokens) {
		if t.is(s) {
			return i
		}
	}
	return len(tokens)
}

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
		start := skip(tokens, i-1, -1, sOther, sIf, sUnless, sFor, sOnly, sSlide, sIs, sIt, sThat, sEvenIf, sRest, sNumbers, sFlagged, sCheck, sBracket, sColon)
		opening := tokens[start+1 : i]
		concedes := has(opening, sEvenIf) && !has(opening, sColon)
		describes := c.stated && !has(opening, sIf, sUnless, sFor)
		if concedes || describes {
			c.dropsTest = c.dropsTest || !concedes && t.test.number != 0
			continue
		}
		c.test = c.test.and(*t.test)
		c.when = c.when.and(t.test.negatedIf(has(opening, sUnless)))
		c.stated, c.testLines = true, append(c.testLines, linesOf(tokens[i:i+1])...)
		isRequired := has(tokens[:i], sOnly) || hasWord(tokens[:i], "needs", "requires") || strings.Contains(t.text, "must")
		c.exclusive = c.exclusive || has(opening, sUnless, sOnly) || at(tokens, skip(tokens, i+1, 1, sSlide)).is(sOnly) ||
			isRequired && has(tokens[:i], sClassify)
	}
	if hasStrayCondition(tokens) {
		c.test = Condition{op: unreadable}
		c.when, c.stated = c.test, true
	}
	return c
}

// awaitsAction tells "If confidence is low," from a remark such as "A folded slide fools the classifier."
func (c clause) awaitsAction() bool {
	if i := index(c.tokens, sIf); i > 0 && has(c.tokens[:i], sTest, sField) && !has(c.tokens[i:], sColon) {
		return false // "The tool sets the flag when confidence is under 0.6."
	}
	return len(c.tokens) == 1 || has(c.tokens, sIf, sUnless, sFor, sMeans, sColon, sQuestion) || c.test.number != 0 && c.test.op != equals
}

// hasStrayCondition reports whether a clause has a piece of a condition that no test took up.
func hasStrayCondition(tokens []token) bool {
	aboutArguments := slices.ContainsFunc(tokens, func(t token) bool { return isArgument(t.field) || t.is(sExample, sRound, sExact) })
	for i, t := range tokens {
		switch {
		case t.is(sIf, sUnless) && !has(tokens, sTest, sIfSo) && (i < 2 || !t.says("where", "once")) && len(tokens) > 2,
			t.is(sOnly) && at(tokens, i+1).is(sIf, sFor) && !has(tokens[i:], sTest),
			t.is(sNumber) && t.number > 0 && t.number < 1 && !aboutArguments:
			return true
		}
	}
	return false
}

// isRemark reports whether a clause tells of people and asks for nothing: "I stop reading at the label".
func (c clause) isRemark() bool {
	subject := at(c.tokens, skip(c.tokens, 0, 1, sOther, sOtherwise, sSemicolon, sComma, sAnd, sBut))
	return subject.is(sPeople) && !c.stated && !has(c.tokens, sLayout) && !hasWord(c.tokens, "want", "need", "like", "expect", "must", "should")
}
