package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// Every word of a clause can be accounted for and its rules still be wrong. These checks find the rules that few would
// mean, and that a lost or misread condition would give.

// isUnlikely reports whether a rule is one that a lost or misread condition would give.
func (d *draft) isUnlikely(rule Rule) bool {
	when := d.when
	if !rule.When.Always() {
		when = rule.When
	}
	switch {
	case when.Always():
		return rule.Do == Warn && d.mayHaveCondition() || rule.Do == Say && d.asks(sClaim) && !d.asks(sAlways)
	case d.callsVerdict(rule): // "drop unusable slides, and grade the rest"
		dropsOthers := has(d.tokens, sOmit) && !has(d.tokens, sBut, sUsual) && !d.cancelsItself()
		return d.troubled && d.stated() && (dropsOthers || has(d.tokens, sUnless) || d.asks(sTool))
	case rule.Do == Call: // A tool cannot wait for its own result.
		return !d.stated() && d.scope.when.same(when) && when.anyTest(func(test Condition) bool {
			field := d.fieldToken(test.field).field
			return field != nil && field.Tool == rule.Field && at(d.tokens, 0).name == rule.Field
		})
	case rule.alerts() && d.troubled && d.soundsReassuring(rule.Text),
		rule.Do == Warn && d.isSampleWarning():
		return true
	case !rule.bearsOnTrust():
		return false
	}
	isBorrowed := !d.stated() && !d.asks(sStop) && !has(d.tokens, sOtherwise, sIfSo) && !when.same(d.scope.when)
	warnsOnFlag := rule.Do == Warn && !isForEveryCase(d.tokens) && when.value.Kind == cases.Nothing
	if (rule.Do == Stop || warnsOnFlag) && isBorrowed && !d.isTrouble(when) {
		return true
	}
	isSpelledOut := len(d.tests) == 1 && d.test.same(when) && d.spellsOutAnd(d.tests[0])
	return when.anyTest(Condition.isImpossible) && !isSpelledOut ||
		(rule.Do == Stop || rule.Do == Warn) && slices.ContainsFunc(when.alternatives(), d.isGuessedOrdinary)
}

// isSampleWarning spots "Warning: low score" in a template, which may be a rule or the words of every report.
func (d *draft) isSampleWarning() bool {
	return d.isContent() && d.stated() && d.scope.when.Always() && d.tokens[0].is(sWarn) &&
		at(d.tokens, 1).is(sColon) && !has(d.tokens, sIf, sUnless, sOnly, sFor)
}

// spellsOutAnd reports whether the writer joined a run of tests with "and", where a comma or a bracket only implies it.
func (t *terms) spellsOutAnd(run token) bool {
	return has(t.tokenizeText(run.text), sAnd) && !strings.Contains(run.text, "(")
}

// mayHaveCondition reports whether a clause that warns in every case has words that could have picked some out.
func (d *draft) mayHaveCondition() bool {
	if isForEveryCase(d.tokens) || d.isContent() {
		return false
	}
	return slices.ContainsFunc(d.tokens, func(t token) bool {
		return t.is(sClaim, sFor, sThat, sOnly) && !t.says("with") || t.says("whether")
	})
}

// isGuessedOrdinary reports whether a condition on flags or text holds on an ordinary day, and is the reader's own
// inference rather than what was written.
func (d *draft) isGuessedOrdinary(when Condition) bool {
	if d.isTrouble(when) {
		return false
	}
	isWritten := slices.ContainsFunc(d.tests, func(test token) bool {
		isBareFlag := (when.op == isTrue || when.op == isFalse) && !has(d.tokenizeText(test.text), sTrue, sFalse)
		return test.test != nil && test.test.anyTest(when.same) && test.leftover == nil && !isBareFlag
	})
	return (d.stated() || has(d.tokens, sOtherwise, sIfSo)) && !isWritten &&
		!when.anyTest(func(test Condition) bool { return test.value.Kind == cases.Number || test.other != "" })
}

// isImpossible reports whether a condition asks for a test and its opposite, or for one value and others too.
func (c Condition) isImpossible() bool {
	return c.op == allOf && slices.ContainsFunc(c.parts, func(a Condition) bool {
		return slices.ContainsFunc(c.parts, func(b Condition) bool {
			return a.same(b.negated()) || a.op == equals && !a.same(b) && a.field == b.field
		})
	})
}

func isForEveryCase(words []token) bool { return has(words, sAlways, sEvenIf) || isSaidOfEach(words) }

func isSaidOfEach(words []token) bool {
	written := strings.Fields(strings.ToLower(merge(sOther, words).text))
	return slices.Contains(written, "each") || slices.Contains(written, "every")
}
