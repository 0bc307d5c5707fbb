package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// These checks of the audit look for words of which the plan shows no trace.

// lostOrder returns a sentence that gave no rule, though it has what a rule on trust is made of.
func (a auditor) lostOrder(rec record) []token {
	words := rec.words
	if len(rec.rules) > 0 || rec.isUsed || at(words, len(words)-1).is(sColon, sQuestion) {
		return nil
	}
	isTrouble := func(t token) bool { return t.leftover == nil && t.test.field != "" && a.isTrouble(*t.test) }
	opensWithTrouble := at(words, 0).is(sIf, sFor, sTreat, sIs) && slices.ContainsFunc(rec.tests, isTrouble)
	renames := has(words, sSay) && hasKind(words, naming) || hasWord(words, "as normal")
	if opensWithTrouble && !has(words, sOK) || renames && has(words, sVerdict) && has(words, sValue) ||
		limitsVerdict(words) || speaksOfStep(words) {
		return words
	}
	return nil
}

// limitsVerdict reports whether words could withhold or place the verdict or a warning.
func limitsVerdict(words []token) bool {
	hasCondition := slices.ContainsFunc(words, func(t token) bool { return t.is(sIf, sUnless) && t.kind != weak })
	switch {
	case hasCondition && has(words, sNot, sOmit, sFirst, sBefore):
		return has(words, sVerdict, sJudge, sWarn, sReason, sDoubt)
	case at(words, 0).is(sReason):
		return has(words, sNot, sOmit) && has(words, sSay)
	}
	return has(words, sOnly) && has(words, sVerdict) && has(words, sValue) ||
		at(words, index(words, sVerdict)-1).says("no") && has(words, sSubject, sMeans, sNumber) ||
		has(words, sBefore) && after(words, index(words, sBefore), sOther).is(sVerdict)
}

// speaksOfStep spots a statement about another of the file's steps: "Step 6 is cancelled".
func speaksOfStep(words []token) bool {
	step := index(words, sStep)
	isNumbered := at(words, step+1).is(sNumber) && !at(words, step-1).is(sBetween)
	return step >= 0 && (isNumbered || has(words, sNot)) && has(words, sIs, sIf)
}

// lostTests returns the signs of trouble that are listed beside the cause of a warning or a stop, and decide nothing.
func (a auditor) lostTests(rec record) []token {
	words := rec.words
	if has(words, sEvenIf) {
		return nil
	}
	if !slices.ContainsFunc(rec.rules, Rule.bearsOnTrust) && (len(rec.rules) > 0 || !rec.isUsed || !has(words, sOr)) {
		return a.idleTests(rec)
	}
	lost := where(rec.tests, func(t token) bool {
		i := max(0, slices.IndexFunc(words, func(word token) bool { return word.Start >= t.Start }))
		isListed := has(words, sOr) || has(words[max(0, i-3):], sAnd) && !has(words[:i], sSay, sFirst, sLast)
		return len(rec.tests) > 1 && isListed && t.test.field != "" && t.test.field != a.Reason &&
			a.isTrouble(*t.test) && !a.decidesOn(t.test.field)
	})
	for i, t := range words {
		isSign := (t.kind == "" || t.kind == partial && has(words, sOr)) &&
			(t.isTroubleFlag() || t.holds(cases.List) && isBlank(t.field.Example))
		standsAsCause := (i == 0 || words[i-1].isDeterminer() || has(words[:i], sIf, sFor)) && !has(words[:i], sSay) &&
			!at(words, i+1).is(sWarn, sColon, sBracket)
		if isSign && standsAsCause && has(words[i:], sWarn, sStop, sQuote, sOr) && !a.decidesOn(t.field.Name) {
			lost = append(lost, t)
		}
	}
	return lost
}

// idleTests returns the tests for trouble that lead only to a field's being reported, and decide nothing elsewhere.
func (a auditor) idleTests(rec record) []token {
	if !does(rec.rules, Show) || isImperative(rec.words) || has(rec.words, sSay, sFirst, sLast) {
		return nil
	}
	return where(rec.tests, func(t token) bool {
		return t.test.field != "" && a.isTrouble(*t.test) && !a.decidesOn(t.test.field)
	})
}

// lostLimit returns a number that is compared with something, and is in no condition.
func (a auditor) lostLimit(rec record) []token {
	words := rec.words
	isRemark := has(words, sTool, sJudge, sPeople) || !hasField(words) && !has(words, sSame, sQuestion)
	if isRemark && !slices.ContainsFunc(rec.rules, Rule.bearsOnTrust) {
		return nil
	}
	for i, t := range words {
		if !t.is(sNumber) || t.text == "" || operatorOf(before(words, i, sOther)) == always {
			continue
		}
		// A test has the number on its field's scale.
		isInRule := func(test token) bool { return test.contains(t) && a.limits[test.test.tests()[0].value.Number] }
		if !a.limits[t.number] && !slices.ContainsFunc(rec.tests, isInRule) && !has(words[:i], sWarn, sEvenIf) {
			return words[i : i+1]
		}
	}
	return nil
}

// lostWarning returns the words that ask for a warning, if the sentence gives none and the plan leads with none.
func (a auditor) lostWarning(rec record) []token {
	words := rec.words
	places := has(words, sFirst, sBefore)
	if a.leading != nil || does(rec.rules, Warn, Say, Explain, Omit, Stop, Relay) ||
		(a.warns || has(words, sNot)) && does(rec.rules, Move) ||
		has(words, sNot, sOmit) && !places {
		return nil
	}
	return where(words, func(t token) bool {
		return t.is(sWarn) && t.kind != unknown && (places || has(words, sIf, sSay)) ||
			t.is(sReason) && (places || t.kind == placeholder) ||
			t.is(sQuote) && has(words, sSay, sFirst, sLast) && a.soundsAlarming(t.text)
	})
}

// lostPlace returns the word that may put a warning first, where the plan has it after the verdict. Where the verdict
// follows the warning in the text, it may be meant to follow it in the report too.
func (a auditor) lostPlace(rec record) []token {
	i := slices.IndexFunc(rec.rules, func(rule Rule) bool {
		isLed := func(when Condition) bool { return when.Always() || when.covers(rule.When) }
		return a.isBesideVerdict(rule) && !slices.ContainsFunc(a.leading, isLed) &&
			(rule.When.Always() || a.isTrouble(rule.When))
	})
	words := rec.words
	alarm, verdict := index(words, sWarn, sReason, sQuote), index(words, sVerdict)
	if i < 0 || has(words, sLast) || before(words, max(verdict, 0), sOther).is(sAfter, sUnder) {
		return nil
	}
	for j := range words {
		if mayPlaceWarning(words, j) {
			return words[j : j+1]
		}
	}
	follows := verdict > alarm || verdict < 0 && rec.precedesVerdict ||
		alarm >= 0 && (has(words[alarm:], sThen) && verdict < 0 || before(words, alarm, sOther).is(sAfter, sUnder))
	if rec.rules[i].Place == Unplaced && alarm >= 0 && follows {
		return words[alarm : alarm+1]
	}
	return nil
}

// mayPlaceWarning reports whether words[i] means "first" or "before", and is not plainly said of something else.
func mayPlaceWarning(words []token, i int) bool {
	if !words[i].is(sFirst, sBefore) || has(words[:i], sNot) && !has(words, sWithout) {
		return false
	}
	filler := []symbol{sOther, sIs, sSay, sColon, sFor, sObtain}
	near := []token{before(words, i, filler...), after(words, i, filler...)}
	return !has(near, sTool, sJudge, sCheck, sStop) && (words[i].is(sBefore) || !has(near, sVerdict, sRest, sNumbers))
}

// lostStop returns a word that may withhold the verdict, in a sentence that does not. Where the plan never does, it
// takes less to raise the doubt.
func (a auditor) lostStop(rec record) []token {
	words := rec.words
	if does(rec.rules, Stop) || has(words, sEvenIf) || does(rec.rules, Relay) && !has(words, sIt) {
		return nil
	}
	for i, t := range words {
		isDenied := before(words, i, sOther, sObtain).is(sNot, sOmit, sWithout)
		deniesCall := t.is(sJudge) && (isDenied || after(words, i, sIs).is(sNot)) &&
			!has(restOfPhrase(words, i), sBefore, sFirst) && !has(words[:i], sBefore, sFirst)
		isIdle := len(rec.rules) == 0 && !rec.isUsed && (!has(words, sIs) || isDenied && has(words[:i], sComma))
		if deniesCall && isIdle || !a.withholds && (deniesCall || !isDenied && a.mayStop(rec, i)) {
			return words[i : i+1]
		}
	}
	return nil
}

// mayStop reports whether a sentence's word i could be part of a rule to stop.
func (a auditor) mayStop(rec record, i int) bool {
	words, t := rec.words, rec.words[i]
	isOfWork := (rec.tests != nil || has(words, sJudge, sTool)) && !does(rec.rules, Omit)
	switch t.symbol {
	case sStop:
		return !has(words[:i], sPeople, sNot)
	case sDone, sOmit, sInstead:
		return isOfWork
	case sOnly:
		narrowsWarning := does(rec.rules, Warn, Explain) && at(words, i+1).is(sIf, sFor)
		return isOfWork && !narrowsWarning && !at(words, i+1).is(sThen)
	case sNot:
		return rec.tests != nil && has(words, sObtain, sJudge) && !has(words, sInput) && !rec.isInTest(t)
	case sValue:
		return t.field.Name != a.Verdict && rec.tests == nil && has(words, sJudge)
	}
	return false
}
