package reader

import (
	"math"
	"slices"
	"strings"
)

// This file says, for each kind of word, what the rules must hold for it to be accounted for.

// accounts reports whether the rules account for tokens[i].
func (d *draft) accounts(i int, rules []Rule) bool {
	j := slices.IndexFunc(d.mentions, func(m mention) bool { return m.index == i })
	if j < 0 {
		return d.accountsForPlainWord(i, rules)
	}
	m := d.mentions[j]
	switch m.symbol {
	case sTest:
		return d.accountsForTest(m)
	case sNumber:
		isSample := d.isContent() && does(rules, Show) && !has(d.tokens, sIf, sUnless)
		return does(rules, Round, Use) || !d.mayTakeNumber(rules) || isSample || d.onlyCounts(i) ||
			d.asks(sCheck) && rules == nil
	case sLess, sMore, sAtLeast, sAtMost, sLow, sHigh, sTrue, sFalse, sEmpty, sValue, sError:
		return d.accountsForValue(m, rules)
	case sWarn, sQuote, sClaim, sReason, sDoubt, sTopic, sFlagged, sUsual, sSound, sOK:
		return m.kind != unknown && d.accountsForRemark(m, rules)
	case sFirst, sLast, sBefore, sAfter, sOver, sUnder:
		return d.accountsForPlace(m, rules)
	case sNot, sOmit:
		return d.accountsForDenial(m, rules)
	case sStep:
		return d.accountsForStep(m, rules)
	case sField:
		return d.accountsForField(m, rules)
	case sOnly:
		next := at(d.tokens, i+1)
		narrows := at(d.tokens, i-1).is(sBut) && d.troubled && !next.is(sAfter, sThen, sLast, sIfSo)
		return d.exclusive || does(rules, Only) || !next.is(sFor, sIf) && !narrows
	case sIf, sUnless: // A second condition needs a test of its own.
		if m.says("until") && d.stated() {
			return does(rules, Stop, Call) // Nothing is done over and over.
		}
		return m.kind == weak || has(d.tokens[i:], sTest, sIfSo, sOtherwise) || !d.stated()
	case sPeople: // "above the cutoff in our rules"
		return !d.isInCondition(m.token) || m.index < index(d.tokens, sTest) || !m.says("our", "my")
	case sSubject: // "... and an image of it"
		isAskedFor := at(d.tokens, i-1).kind == indefinite && !at(d.tokens, i-2).is(sFor, sTest)
		return !isAskedFor || !has(d.tokens[:i], sWarn) || has(d.tokens[i:], sTest)
	}
	return d.accountsForVerb(m, rules)
}

func (d *draft) accountsForPlainWord(i int, rules []Rule) bool {
	switch d.tokens[i].kind {
	case hedge:
		return !slices.ContainsFunc(rules, Rule.bearsOnTrust) || i < index(d.tokens, sTest) || d.named != nil
	case outside:
		return !d.troubled && !slices.ContainsFunc(rules, Rule.bearsOnTrust) || d.isPartOfWarning(i) ||
			after(d.tokens, i, sIs, sOther).is(sTest)
	case unknown, foreign:
		isCaption := d.isContent() && hasKind(d.tokens, placeholder) && !has(d.tokens, sIf, sUnless, sOnly)
		isManner := d.tokens[i].endsIn("ly") && !slices.ContainsFunc(rules, Rule.bearsOnTrust) && !steers(d.tokens[i:])
		if isCaption || isManner {
			return true
		}
		// It may be the verb of a tool or a path, or describe a warning: "a reliability warning".
		isPlainStep := d.when.Always() && does(rules, Save, Call) && !steers(d.tokens) && !has(d.tokens, sNumber)
		describes := after(d.tokens, i, sOther).is(sWarn, sNumbers) ||
			after(d.tokens[:min(i+4, len(d.tokens))], i, sOther, sComma).is(sSay) && d.when.Always()
		return i == 0 && isPlainStep && !strings.Contains(d.tokens[0].text, " ") ||
			at(d.tokens, i-1).isDeterminer() && describes
	}
	return true
}

// accountsForTest reports whether a test is the clause's condition, or a concession, or only restates the condition.
func (d *draft) accountsForTest(m mention) bool {
	isOwn := slices.ContainsFunc(d.tests, func(test token) bool { return test.Span == m.Span })
	if before(d.tokens, m.index, sOther).is(sTreat) && strings.Contains(m.text, " as ") {
		return false // "Treat the flag as false."
	}
	restates := m.kind == vague && d.isTrouble(*m.test) == d.troubled
	return isOwn || m.kind == weak || d.like == &d.tokens[m.index] || restates
}

// accountsForValue reports whether a value or a comparison that is in no test is an ordinary word here.
func (d *draft) accountsForValue(m mention, rules []Rule) bool {
	mayBeCondition := d.when.Always() && slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.asks(sAlways)
	setsField := before(d.tokens, m.index, sOther, sIs, sAlways).isField() && d.form != formCode
	isDictated := (m.is(sValue) || m.is(sTrue, sFalse) && at(d.tokens, m.index-1).says("as")) && d.tells()
	return !mayBeCondition && !setsField && !isDictated && !d.isInCondition(m.token)
}

// accountsForRemark is for the words with which a report says that all is well, or that it is not.
func (d *draft) accountsForRemark(m mention, rules []Rule) bool {
	switch m.symbol {
	case sUsual, sSound, sOK:
		// "Report the label as normal."
		dictatesVerdict := before(d.tokens, m.index, sOther, sIs).is(sVerdict) && !m.endsIn(" way")
		return !dictatesVerdict && (m.is(sUsual) || m.denied || !d.tells() || !d.troubled && d.stated())
	case sDoubt, sTopic, sFlagged:
		asksAboutIt := m.endsIn("'s") || d.tells() && hasWord(d.tokens[:m.index], "what", "how")
		if m.is(sTopic) && asksAboutIt {
			return false // The tools name the trouble, and tell nothing more of it.
		}
		return !d.when.Always() || d.asks(sAlways) || !slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.tells()
	}
	if m.is(sQuote) && m.says("ok") && (d.troubled || has(d.tokens, sInstead, sEvenIf)) {
		return false // It hides what the tool said.
	}
	standsForField := at(d.tokens, m.index+1).says("for", "as") && after(d.tokens, m.index+1, sOther).isField()
	if m.is(sQuote) && (at(d.tokens, m.index-1).says("as") || standsForField) && d.when.Always() {
		return false // "Report them as "ok"."
	}
	isOnlyNamed := !d.tells() && (m.is(sReason) || m.is(sQuote) && !d.soundsAlarming(m.text))
	return m.target || isOnlyNamed || m.denied && !d.when.Always() ||
		does(rules, Warn, Say, Explain, Move, Omit, Refuse)
}

func (d *draft) accountsForVerb(m mention, rules []Rule) bool {
	switch m.symbol {
	case sStop, sRefuse:
		endsReport := d.when.Always() && d.asks(sThen, sAfter, sVerdict) && !has(d.tokens, sWithout, sBut)
		return m.denied || m.target || endsReport || does(rules, Stop, Refuse)
	case sJudge, sTool:
		isCall := m.is(sJudge) && !m.target && !m.denied
		isOverruled := isCall && does(rules, Stop) && !does(rules, Call) && !d.exclusive &&
			before(d.tokens, m.index, sOther).is(sAnd, sThen, sBut) && !at(d.tokens, m.index+1).is(sRest)
		return !isOverruled && (!m.denied || does(rules, Stop, Skip) || has(d.tokens, sBefore, sWithout))
	case sExact:
		return m.kind != weak || m.denied || has(d.tokens, sNot, sTool)
	case sSave:
		return !d.troubled || has(d.tokens, sJudge, sTool) || !m.says("save", "store")
	case sOut:
		return !at(d.tokens, m.index+1).is(sJudge) || does(rules, Stop)
	case sRound:
		return m.denied || does(rules, Round)
	case sFiles, sEdits, sShell:
		return m.denied || m.kind == weak || does(rules, Refuse) || has(d.tokens, sNot)
	case sTreat, sSame:
		return rules != nil || d.like != nil || d.named != nil || d.asks(sUsual)
	}
	return true
}

// onlyCounts spots a number that sets no limit: "step 2", "all four arguments".
func (d *draft) onlyCounts(i int) bool {
	number, next := d.tokens[i].number, at(d.tokens, i+1)
	isOrdinal := i == 0 || d.tokens[i-1].is(sStep, sLayout, sSubject) || next.text == ")" && number < 10
	if !next.endsIn("s") && next.is(sOther) {
		next = at(d.tokens, i+2) // "your two MCP tools"
	}
	isPlural := next.endsIn("s") || strings.Contains(next.text, "s ")
	countsThings := next.is(sOther, sNumbers, sStep, sReason, sCheck) && isPlural && next.kind != unit
	return (isOrdinal || countsThings) && number == math.Trunc(number)
}

func (d *draft) isInCondition(t token) bool {
	words := d.conditionWords()
	return has(words, sIf, sUnless) && slices.ContainsFunc(words, func(word token) bool { return word.Span == t.Span })
}

// accountsForStep reports whether a reference to the file's own steps leaves them as they are.
func (d *draft) accountsForStep(m mention, rules []Rule) bool {
	borrowsStep := d.troubled && at(d.tokens, m.index+1).is(sNumber) // "as in step 2"
	if m.kind == weak && !m.denied && !borrowsStep {
		return rules != nil || !d.stated()
	}
	return d.asks(sProceed) && !m.denied || does(rules, Stop) && m.denied
}

func (d *draft) accountsForPlace(m mention, rules []Rule) bool {
	if !slices.ContainsFunc(rules, Rule.alerts) {
		return !d.troubled || rules != nil || m.denied
	}
	// "Before you finish" and "the top of the appendix" may not be the start of the report.
	next := after(d.tokens, m.index, sOther)
	isElsewhere := m.is(sFirst, sBefore, sOver) && !m.denied && next.is(sLast, sNumber)
	isOverruled := m.is(sLast) && m.kind != weak && !m.denied &&
		!d.find(func(m mention) bool { return m.place == Last })
	return !isElsewhere && !isOverruled &&
		(d.moved != Unplaced || does(rules, Stop) || m.denied || m.is(sAfter, sLast, sUnder))
}

// accountsForDenial reports whether what a "not" denies is left undone, or was never going to be done.
func (d *draft) accountsForDenial(m mention, rules []Rule) bool {
	phrase := d.phraseOf(m)
	switch {
	case does(rules, Omit, Stop, Skip, Forbid, Refuse, Exact), d.cancelsItself(), has(phrase, sRound):
		return true
	case does(rules, Move, Call) || d.moved != Unplaced:
		return m.is(sNot) || has(phrase, sWarn, sReason, sFirst, sLast)
	case !d.troubled && !d.when.Always() && rules == nil: // "Otherwise skip this item."
		return true
	case d.when.Always():
		return !has(phrase, sIt, sThat, sOver, sUnder, sRest, sFlagged, sCheck, sFirst, sLast, sStop) &&
			len(d.tokens) > 2
	}
	return !has(phrase, sFirst, sLast, sBefore, sAfter) &&
		(rules == nil || has(phrase, sSound, sOther, sSay, sVerdict, sUsual))
}

// accountsForField reports whether a field is reported, or is named where that needs no rule.
func (d *draft) accountsForField(m mention, rules []Rule) bool {
	if d.isInCondition(m.token) {
		return d.when.names(m.field.Name)
	}
	// A warning in every report may have been meant to hang on the field.
	mayBeCause := d.when.Always() && does(rules, Warn, Stop) && !d.asks(sAlways, sVerdict)
	isOtherCause := m.isTroubleFlag() && !d.stated() && d.troubled && d.moved == First &&
		!d.when.names(m.field.Name) && !d.asks(sVerdict)
	isSubject := m.isTroubleFlag() && slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.when.names(m.field.Name) &&
		!has(d.tokens[:m.index], sSay, sFirst, sLast, sWarn, sReason, sVerdict) && !d.isContent()
	return !mayBeCause && !d.isAlternative(m) && !isOtherCause && !isSubject && (!m.denied || rules != nil)
}

// isAlternative reports whether a field is listed beside the clause's test, and so was meant for another.
func (d *draft) isAlternative(m mention) bool {
	between := d.tokens[m.index:max(m.index, index(d.tokens, sTest))]
	isListed := has(between, sOr, sAnd) && !has(between, sIf, sUnless, sFor, sWarn, sFirst, sLast, sReason, sColon)
	return isListed && !d.when.names(m.field.Name) && !before(d.tokens, m.index, sOther).is(sSay)
}

// isPartOfWarning reports whether tokens[i] stands in the phrase that first asks for a warning, or in one that gives it
// a place: "warn the technician". In any other phrase it belongs to an errand: "... and tell the technician".
func (d *draft) isPartOfWarning(i int) bool {
	from := i
	for from > 0 && !d.tokens[from-1].isBreak() {
		from--
	}
	phrase := restOfPhrase(d.tokens, from)
	isVerb := i == from && at(d.tokens, i+1).isDeterminer()
	isElsewhere := at(d.tokens, i-2).says("to") && d.tokens[i-1].kind == indefinite
	if isVerb || isElsewhere || strings.Contains(d.tokens[i].text, "/") {
		return false // "email the notes", "move them to a separate file"
	}
	isFirst := !has(d.tokens[:from], sWarn, sReason, sStop, sClaim, sQuote)
	places := has(phrase, sFirst, sBefore, sLast, sAfter) && has(phrase, sWarn, sReason, sIt, sVerdict)
	isOnlySpokenOf := !isImperative(phrase) && !d.isInCondition(d.tokens[i]) && i > from
	return places || isFirst && has(phrase, sWarn, sReason, sSay) || isOnlySpokenOf
}

// mayTakeNumber reports whether a number in the clause could be a limit or a value.
func (d *draft) mayTakeNumber(rules []Rule) bool {
	namesValue := hasField(d.tokens) || has(d.tokens, sInput, sNumbers, sStep, sRound)
	return !d.when.Always() || namesValue || steers(d.tokens) ||
		slices.ContainsFunc(rules, Rule.bearsOnTrust) || hasWord(d.tokens, "x")
}
