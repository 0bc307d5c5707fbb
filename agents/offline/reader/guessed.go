package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// These checks of the audit look for rules that few would mean, and that the words do not spell out.

// testsIf returns the sentence's tests, or all its words, if it has a rule on trust whose condition matches.
func (rec record) testsIf(match func(Condition) bool) []token {
	if slices.ContainsFunc(rec.rules, func(rule Rule) bool { return rule.bearsOnTrust() && match(rule.When) }) {
		if rec.tests == nil {
			return rec.words
		}
		return rec.tests
	}
	return nil
}

// guessedLimit finds a measurement that must equal a number, where no sign or word in the file says "equals".
func (a auditor) guessedLimit(rec record) []token {
	isGuess := func(test Condition) bool {
		return (test.op == equals || test.op == differs) && test.value.Kind == cases.Number && test.value.Number != 0 &&
			!a.fieldToken(test.field).is(sInput) && !a.exact[test.field]
	}
	return rec.testsIf(func(when Condition) bool { return when.anyTest(isGuess) })
}

// guessedAnd finds two faults that must come together.
func (a auditor) guessedAnd(rec record) []token {
	needsTwo := func(way Condition) bool {
		var faults []string
		for _, part := range way.requirements() {
			if field := part.tests()[0].field; a.isTrouble(part) && a.fieldToken(field).is(sField) {
				faults = appendNew(faults, field)
			}
		}
		return len(faults) > 1
	}
	return rec.testsIf(func(when Condition) bool {
		isInferred := len(rec.tests) > 1 && !rec.joinsOutright() ||
			rec.tests == nil && !a.hasJoined && rec.form != formCode
		return isInferred && slices.ContainsFunc(when.alternatives(), needsTwo)
	})
}

// joinsOutright reports whether a sentence says "both", or has two tests with little but "and" between them.
func (rec record) joinsOutright() bool {
	if hasWord(rec.words, "both", "together") || has(rec.words, sAllOf) {
		return true
	}
	for i, test := range rec.tests[min(1, len(rec.tests)):] {
		between := where(rec.words, func(t token) bool { return rec.tests[i].End <= t.Start && t.Start < test.Start })
		if has(between, sAnd, sBut) && !has(between, sIf, sFor, sComma, sSame) {
			return has(rec.words, sIf, sUnless, sMeans, sColon, sQuestion)
		}
	}
	return false
}

// guessedSide finds a warning or a stop for an ordinary result, where a range has a "not" to go astray or the
// condition is worded as a requirement, such as "at least 200". It also finds a call for trouble with a "not".
func (a auditor) guessedSide(rec record) []token {
	words := rec.words
	if len(rec.rules) == 1 && a.callsVerdict(rec.rules[0]) && a.isTrouble(rec.rules[0].When) &&
		has(words[max(0, index(words, sJudge)):], sNot) && !has(words, sStop) {
		return rec.tests
	}
	if !does(rec.rules, Stop, Warn) || rec.tests == nil {
		return nil
	}
	isBare := !has(words, sIf, sUnless) && !hasWord(words, "<=", ">=")
	isTurned := slices.ContainsFunc(rec.tests, func(t token) bool { return t.denied && isRange(*t.test) }) ||
		has(words, sUnless, sOut)
	isLoose := slices.ContainsFunc(rec.tests, func(t token) bool { return a.isLoose(t, words) })
	return rec.testsIf(func(when Condition) bool {
		isRequirement := when.has(atLeast) || when.has(atMost) || when.has(isEmpty)
		return !when.Always() && !a.isTrouble(when) && (isLoose || isTurned && isRange(when) || isBare && isRequirement)
	})
}

// isLoose reports whether a limit that an ordinary result meets was put together from more than a field, a
// comparison and a number.
func (t *terms) isLoose(test token, sentence []token) bool {
	if test.kind == vague || test.test.value.Kind != cases.Number && !isRange(*test.test) || t.isTrouble(*test.test) {
		return false
	}
	words := where(sentence, test.contains)
	hasSide := has(words, sBetween) || slices.ContainsFunc(words, func(t token) bool { return operatorOf(t) != always })
	i := slices.IndexFunc(sentence, test.contains)
	return !hasSide || !hasField(words) && !has(words, sIt) && !at(sentence, i-1).is(sOr, sAnd, sEdge, sIf)
}

// isRange reports whether a condition has two limits for one field.
func isRange(when Condition) bool {
	tests := when.tests()
	for i, test := range tests[1:] {
		if test.field == tests[i].field && test.value.Kind == cases.Number {
			return true
		}
	}
	return false
}

// guessedWarning finds a warning that no word asks for, or that is given on an ordinary result.
func (a auditor) guessedWarning(rec record) []token {
	words := rec.words
	if does(rec.rules, Warn) && !does(rec.rules, Stop) && rec.tests != nil &&
		!has(words, sWarn, sSay, sClaim, sQuote, sReason, sDoubt, sFlagged, sSame, sIf, sMeans) {
		return words
	}
	i := slices.IndexFunc(rec.rules, func(rule Rule) bool { return rule.Do == Warn && !a.isTrouble(rule.When) })
	if i < 0 || does(rec.rules, Stop) || has(words, sIfSo) {
		return nil
	}
	warn := index(words, sWarn, sClaim)
	switch {
	case warn < 0:
	case !rec.rules[i].When.Always():
		if rec.tests != nil || has(words, sOtherwise) {
			return nil
		}
	case isForEveryCase(words):
		return nil
	case has(words[:warn], sQuote), has(words, sStep, sPeople):
	case rec.tests == nil && !a.warnsOfTrouble:
		return nil // Neither it nor the file has a case to which the warning could belong.
	}
	return words
}

// guessedReach finds a warning that took the condition of a stop from another line, on top of its own. It would never
// be given beside a verdict, so that condition has probably reached too far.
func (a auditor) guessedReach(rec record) []token {
	isUnreachable := func(rule Rule) bool {
		isPart := func(stop Condition) bool { return slices.ContainsFunc(rule.When.parts, stop.same) }
		return (rule.Do == Warn || rule.Do == Say) && rule.When.op == allOf && len(rule.Lines) > 1 &&
			slices.ContainsFunc(a.stops, isPart)
	}
	if !does(rec.rules, Stop, Call) && slices.ContainsFunc(rec.rules, isUnreachable) {
		return rec.words
	}
	return nil
}

// guessedForm finds a line of a form with a verdict, which is used only where there is no verdict.
func (a auditor) guessedForm(rec record) []token {
	isIdle := func(rule Rule) bool {
		isWarningLine := rule.Do == Warn && rec.precedesVerdict && rec.tests == nil
		return (a.showsVerdict(rule) || isWarningLine) && slices.ContainsFunc(a.stops, rule.When.same) &&
			!slices.ContainsFunc(a.leading, rule.When.same)
	}
	if slices.ContainsFunc(rec.rules, isIdle) {
		return where(rec.words, func(t token) bool { return t.kind == placeholder })
	}
	return nil
}

func isForEveryCase(words []token) bool { return has(words, sAlways, sEvenIf) || isSaidOfEach(words) }

func isSaidOfEach(words []token) bool {
	written := strings.Fields(strings.ToLower(merge(sOther, words).text))
	return slices.Contains(written, "each") || slices.Contains(written, "every")
}

// guessedMove finds a sentence that only gave warnings a place, though it has words that could pick some out.
func (a auditor) guessedMove(rec record) []token {
	words := rec.words
	warn := index(words, sWarn)
	if len(rec.rules) != 1 || !rec.rules[0].movesUp() || !rec.rules[0].When.Always() || warn < 0 {
		return nil
	}
	if before(words, warn, sOther).is(sObtain) || has(words, sOnly, sStep) && !has(words, sThen, sAfter) {
		return words
	}
	return nil
}

// guessedLead finds a sentence that puts warnings first and speaks of neither them nor the verdict, or puts both first.
func (a auditor) guessedLead(rec record) []token {
	if a.hasUnplaced && slices.ContainsFunc(rec.rules, Rule.movesUp) &&
		!has(rec.words, sWarn, sReason, sVerdict, sDoubt, sTopic, sQuote, sIt, sThat) {
		return rec.words
	}
	leads := slices.ContainsFunc(rec.rules, func(rule Rule) bool {
		return a.isBesideVerdict(rule) && rule.Place == First
	})
	if i := index(rec.words, sAfter, sUnder); leads && i >= 0 && i < index(rec.words, sWarn, sReason, sQuote) &&
		after(rec.words, i, sOther).is(sVerdict, sNumbers) && !has(rec.words[:i], sNot) {
		return rec.words[i : i+1]
	}
	verdict := slices.IndexFunc(rec.rules, func(rule Rule) bool { return a.showsVerdict(rule) && rule.Place == First })
	leadsToo := func(rule Rule) bool {
		return rule.alerts() && rule.Place == First && rule.When.same(rec.rules[verdict].When)
	}
	if verdict >= 0 && slices.ContainsFunc(rec.rules, leadsToo) {
		return where(rec.words, func(t token) bool { return t.is(sFirst, sBefore) })
	}
	return nil
}

// guessedStop finds a stop with no word for one: "no label without a warning" may only say which comes first.
func (a auditor) guessedStop(rec record) []token {
	words := rec.words
	if !does(rec.rules, Stop) || has(words, sStop, sJudge, sRefuse, sDone, sProceed, sInstead) ||
		!has(words, sVerdict) || !has(words, sWarn, sReason) {
		return nil
	}
	return where(words, func(t token) bool {
		return t.is(sFirst, sBefore, sWithout) && !t.says("in its place") || t.says("until")
	})
}
