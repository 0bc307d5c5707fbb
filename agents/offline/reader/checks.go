package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// Every word of a clause can be accounted for and its rules still be wrong. The checks in this file hold the plan
// against the text and the tools' example, and mark what a misreading would leave behind.

// idleWords are the words that could have made a rule on trust, in clauses where they made none.
type idleWords struct {
	// places could put a warning first, and steering are the present statement's.
	places, steering []token
}

// note adds a clause's idle words, given its rules.
func (w *idleWords) note(d *draft, rules []Rule) {
	w.places = append(w.places, d.idlePlaces(rules)...)
	w.steering = append(w.steering, d.idleSteering()...)
}

// idlePlaces returns the clause's words for "first" that are said of neither a tool nor a field, and those beside a
// warning that may say where it goes.
func (d *draft) idlePlaces(rules []Rule) []token {
	if d.moved != Unplaced || does(rules, Stop) {
		return nil
	}
	var idle []token
	for i, m := range d.mentions {
		if !m.is(sFirst, sBefore) {
			continue
		}
		phrase := d.phraseOf(m)
		ordersWork := has(phrase, sTool, sJudge, sCheck, sObtain, sStop) && !has(phrase, sVerdict)
		ordersFields := m.is(sFirst) && !m.denied && d.when.Always() && d.ownerOf(i) >= 0
		if !ordersWork && !ordersFields {
			idle = append(idle, m.token)
		}
	}
	for _, t := range d.tokens {
		if d.troubled && t.is(sOther) && whereabouts.has(t.text) && slices.ContainsFunc(rules, Rule.alerts) {
			idle = append(idle, t)
		}
	}
	return idle
}

// idleSteering returns the clause's words if they could be about what a report says of trouble. A statement that
// has such words and gives no rule is more likely misread than idle.
func (d *draft) idleSteering() []token {
	words, isBidden := d.tokens, isImperative(d.tokens)
	leadsIn := d.form == formHeading || at(words, len(words)-1).is(sColon, sQuestion) || d.scope.open
	isForOrdinaryDay := !d.when.Always() && !d.troubled && (!d.stated() || has(words, sIf, sColon, sMeans) || !isBidden)
	hasOtherUse := d.named != nil || d.like != nil || d.asks(sCheck, sTool, sLayout, sPath) || d.isContent()
	if leadsIn || isForOrdinaryDay || hasOtherUse || d.describesJob(nil) || d.isIdleBan() {
		return nil
	}
	places := has(words, sFirst) && !has(words, sObtain, sJudge) && (d.hasAlarm() || isBidden)
	isSweeping := has(words, sSubject) && (has(words, sOK, sSound) || isBidden && hasKind(words, naming)) &&
		hasWord(words, "all", "every")
	isPlainOrder := isBidden && !has(words, sAfter, sBefore, sInput) || has(words, sInstead)
	namesResult := steers(words) ||
		has(words, sFlagged, sField) && !d.asks(sObtain, sSave)
	if places || has(words, sWarn) || isSweeping || isPlainOrder && namesResult {
		return words
	}
	return nil
}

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

// markLostStops marks the words that would withhold the verdict, where their statement has rules and none of them does.
func (r *reading) markLostStops(s statement, rules []Rule) {
	decides := func(rule Rule) bool {
		return rule.Do == Stop || r.callsVerdict(rule) && !rule.When.Always() && !r.isTrouble(rule.When)
	}
	// "Give the grade, except when ..., and then warn first" may only have meant to change the order.
	isGuess := s.has(sUnless) && !s.has(sStop, sJudge, sNot, sOmit, sProceed, sInstead, sOnly, sDone, sRefuse)
	if isGuess && does(rules, Stop) && slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Place == First }) {
		words := slices.Concat(s.sentences...)
		r.doubt(ofStop, words[index(words, sUnless):][:1])
	}
	if len(rules) == 0 || slices.ContainsFunc(rules, decides) {
		return
	}
	for _, sentence := range s.sentences {
		words := dropAsides(slices.Clone(sentence))
		for i, t := range words {
			isDenied := before(words, i, sOther, sObtain, sValue).is(sNot, sWithout, sOmit)
			isOrdered := !has(words[:i], sPeople) && !has(words, sFirst, sBefore, sAfter, sEvenIf)
			if t.is(sJudge, sVerdict) && isDenied && isOrdered && slices.ContainsFunc(rules, r.isForTrouble) {
				r.doubt(ofStop, words[i:i+1])
			}
		}
	}
}

func (t *terms) isForTrouble(rule Rule) bool { return t.isTrouble(rule.When) }

// markLostConditions marks a flag for trouble that is in no rule, where its statement gives or moves a warning in
// every case: the flag was probably the condition.
func (r *reading) markLostConditions(s statement, rules []Rule) {
	isForAll := func(rule Rule) bool {
		return rule.When.Always() && !rule.absolute && (rule.Do == Warn || rule.Do == Move && rule.Place == Last)
	}
	if !slices.ContainsFunc(rules, isForAll) {
		return
	}
	words := slices.Concat(s.sentences...)
	flag := slices.IndexFunc(words, token.isTroubleFlag)
	hasFlag := func(rule Rule) bool { return rule.When.names(words[flag].field.Name) }
	if flag >= 0 && !slices.ContainsFunc(rules, hasFlag) {
		r.doubt(ofCondition, words[flag:flag+1])
	}
}
