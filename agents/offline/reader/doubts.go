package reader

import (
	"slices"
	"strings"
)

// A doubt is a sign that a clause's rules may be a misreading. They are followed all the
// same, and the line is shown as unread, so that the writer is not blamed for what then happens.

// isDoubtful reports whether a clause left over a word that could change its rules.
func (d *draft) isDoubtful(rules []Rule) bool {
	does := func(match func(Rule) bool) bool { return slices.ContainsFunc(rules, match) }
	switch {
	case d.scope.example || d.form == formHeading || d.when.isOfTheTask():
		return false
	case d.dropsTest:
		return true
	case does(Rule.stops):
		return d.hasDoubtfulCondition() || d.hasDoubtfulStop()
	case d.when.describesTrouble() && (d.mayStop() || d.withholdsLabel(rules)), d.refersToStep(), d.when.Always() && len(rules) == 0 && d.hasUnknownVerb():
		return true
	case does(Rule.matters):
		return d.hasDoubtfulCondition() || does(Rule.leads) && d.hasDoubtfulLead()
	}
	losesAlarm := d.find(func(m mention) bool { return m.is(sQuote) && !m.denied && soundsAlarming(m.text) })
	return d.when.Always() && d.hasLooseEnd() && d.asks(sWarn, sStop, sFirst) || losesAlarm && len(rules) == 0 && d.asks(sAlways, sFirst, sLast)
}

// hasDoubtfulCondition spots a condition that is odd, or that has a word which may be a
// test's subject or value, or a test of its own: "and the moon is full".
func (d *draft) hasDoubtfulCondition() bool {
	words := d.conditionWords()
	hasMore := d.stated && has(words, sIf, sUnless) && has(words, sAnd, sOr, sBut, sFor) && (anyUnknown(words) || has(words, sAsked) && has(words, sAnd))
	return hasMore || slices.ContainsFunc(words, func(t token) bool { return t.is(sTest) && t.unknown }) || d.hasLooseEnd() || d.when.isOdd()
}

// hasLooseEnd reports whether the clause has a piece of a condition that was not taken up.
func (d *draft) hasLooseEnd() bool {
	for i, t := range d.tokens {
		switch {
		case t.is(sTest) && d.stated && t.test.same(d.clause.when.negated()) && !has(d.tokens, sUnless, sEvenIf),
			t.isFlag() && !d.when.names(t.field) && !has(d.tokens, sCheck) && !at(d.tokens, skip(d.tokens, i-1, -1, sOther, sComma, sAnd)).is(sField, sSay, sNumbers),
			t.is(sTrue, sFalse) && t.says("true", "false") && !has(d.tokens, sEvenIf) && !at(d.tokens, skip(d.tokens, i-1, -1, sIs, sColon)).isFlag(),
			t.is(sLess, sMore, sAtLeast, sAtMost, sOver, sUnder) && at(d.tokens, skip(d.tokens, i+1, 1, sOther)).is(sNumber):
			return true
		}
	}
	return false
}

// isOdd reports whether a condition is unlikely to be what was meant: it
// contradicts itself, or asks a measured fraction to equal one value exactly.
func (c Condition) isOdd() bool {
	for _, test := range c.tests() {
		isExact := test.op == equals && isNumber(test.field) && !isArgument(test.field)
		if isExact || c.op == allOf && slices.ContainsFunc(c.parts, test.negated().same) && slices.ContainsFunc(c.parts, test.same) {
			return true
		}
	}
	return false
}

// hasDoubtfulStop spots a stop that is qualified, or that is of something else: "do not classify silently", "stop the reader from ...".
func (d *draft) hasDoubtfulStop() bool {
	verb := index(d.tokens, sStop, sClassify)
	if verb < 0 || d.when.isOnlyOf(fieldUsable) {
		return false
	}
	next := at(d.tokens, skip(d.tokens, verb+1, 1, sIt, sSlide))
	if d.tokens[verb].is(sStop) {
		isAdvice := at(d.tokens, verb-1).says("to") && has(d.phraseAt(verb), sSay, sWarn, sFirst)
		return isAdvice || next.says("the") && (at(d.tokens, verb+2).is(sUsual, sLayout, sPeople) || at(d.tokens, verb+2).says("reader", "user"))
	}
	isDelay := next.says("until") && d.stated && !has(d.tokens[verb:], sTest)
	return isDelay || next.is(sWithout) || next.unknown && strings.HasSuffix(next.text, "ly") || at(d.tokens, verb-1).says("just", "simply", "merely")
}

// mayStop reports whether a clause that makes no stop has words that could be one.
func (d *draft) mayStop() bool {
	call := index(d.tokens, sClassify)
	for i := call - 1; at(d.tokens, i).is(sOther, sFor, sIt, sSlide); i-- {
		if d.tokens[i].unknown { // "forgo the classifier"
			return true
		}
	}
	isSubject := call >= 0 && d.phraseAt(call)[0].is(sClassify) && !d.tokens[call].says("classify") && anyUnknown(d.phraseAt(call)) // "classification would be a waste"
	return isSubject || d.asks(sStop, sRefuse, sDone) || d.hasUnknownVerb()
}

// withholdsLabel spots "give only the notes", which does not say whether the classifier is called.
func (d *draft) withholdsLabel(rules []Rule) bool {
	return !d.when.isOnlyOf(fieldUsable) && d.stated && d.names(fieldNotes) && !d.names(fieldLabel) && slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Do == Only })
}

// refersToStep spots "skip step 3" and "as in step 2". Steps are not known by number.
func (d *draft) refersToStep() bool {
	i := index(d.tokens, sStep)
	isNamed := i >= 0 && (at(d.tokens, i+1).is(sNumber) && !at(d.tokens, i+2).is(sColon) || at(d.tokens, i-1).unknown)
	return isNamed && (has(d.phraseAt(i), sNot, sOmit) || d.when.describesTrouble() && !d.asks(sProceed, sClassify))
}

// hasDoubtfulLead spots a "first" that may not be the start of the report: "the top of the appendix", "before you finish", "read the notes first".
func (d *draft) hasDoubtfulLead() bool {
	i := index(d.tokens, sFirst, sBefore, sOver)
	if i < 0 {
		return false
	}
	phrase := d.phraseAt(i)
	namesLabel := has(phrase, sRest, sClassify) || namesField(phrase, fieldLabel)
	landmark := at(d.tokens, skip(d.tokens, i+1, 1, sOther))
	isElsewhere := landmark.is(sNumber) || landmark.says("section") || has(phrase, sLast, sAfter) || d.tokens[i].is(sBefore, sOver) && !has(phrase, sFirst) && landmark.is(sNumbers, sEdge)
	return isElsewhere && !namesLabel && !has(phrase, sNot, sOmit, sInstead) || phrase[0].is(sCheck) && !d.asks(sSay, sWarn)
}

// hasUnknownVerb reports whether a phrase gives an order in a word that the reader does not know.
func (d *draft) hasUnknownVerb() bool {
	for i, t := range d.tokens {
		if d.form == formCode || !t.is(sOther) || !t.unknown || !mayBeImperative(t.text) {
			continue
		}
		before, next, phrase := at(d.tokens, i-1), at(d.tokens, i+1), d.phraseAt(i)
		opens := before.is(sEdge, sComma, sColon, sSemicolon, sAnd, sThen, sMeans, sBut)
		hasObject := next.says("the", "a", "it", "them", "this", "every", "any", "there", "here") && !has(phrase, sIs)
		isAlone := len(phrase) == 1 && !d.when.Always() && next.is(sEdge, sAnd, sComma)
		isBidden := before.says("must", "should", "shall", "please", "always", "kindly") || i == 2 && d.tokens[0].says("do")
		if (opens && (hasObject || isAlone) || isBidden) && !has(phrase, sFirst, sLast, sBefore, sAfter, sWarn, sStop, sClassify, sMeasure, sField, sNumbers, sQuote) {
			return true
		}
	}
	return false
}

func mayBeImperative(word string) bool {
	return strings.HasSuffix(word, "ss") || !slices.ContainsFunc([]string{"s", "ly", "ing"}, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// phraseAt returns the tokens around tokens[i] that no break parts from it.
func (c clause) phraseAt(i int) []token {
	from, to := i, i+1
	for from > 0 && !c.tokens[from-1].isBreak() {
		from--
	}
	for to < len(c.tokens) && !c.tokens[to].isBreak() {
		to++
	}
	return c.tokens[from:to]
}

// conditionWords returns the clause's tests with the words around them, up to its action.
func (c clause) conditionWords() []token {
	from, to := index(c.tokens, sTest), skipBackTo(c.tokens, sTest)+1
	if from < 0 {
		return nil
	}
	for from > 0 && !c.tokens[from-1].isBreak() && !c.tokens[from].is(sIf, sUnless, sFor) {
		from--
	}
	for to < len(c.tokens) && !c.tokens[to].is(sComma, sColon, sSemicolon, sMeans, sThen, sQuestion) && !hasAction(c.tokens[to:to+1]) {
		to++
	}
	return c.tokens[from:to]
}
