package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// The audit looks for what the second opinion cannot see: whether a field, a number or a place that one sentence names
// has any effect in the whole plan.

// ofPlace is a doubt that the audit and the second opinion can both have.
const ofPlace = "whether the warning is to come first"

func (r *reading) audit() {
	o, exact := r.overview, exactFields(r.records)
	for i, rec := range r.records {
		r.doubtSentence(&r.records[i], "whether this is part of the condition", o.lostTests(rec))
		r.doubtSentence(&r.records[i], "what this limit is for", o.lostLimit(rec))
		r.doubtSentence(&r.records[i], "which side of this number is meant", o.guessedLimit(rec, exact))
	}
	if o.hasUnplaced && !o.leads { // Its place may have been given in any other sentence.
		r.doubt(ofPlace, r.idlePlaces)
		if r.announced != nil && !r.announced.verdictSeen {
			r.doubt(ofPlace, r.announced.words)
		}
	}
}

// lostTests returns the tests for trouble whose fields decide nothing, in a sentence that was not taken for a remark.
func (o overview) lostTests(rec record) []token {
	if rec.isIdle() || has(rec.sentence, sEvenIf) || !has(rec.sentence, sOr, sAnd) {
		return nil
	}
	return where(rec.tests, func(t token) bool {
		return t.test.field != "" && t.test.field != o.Reason && o.isTrouble(*t.test) && !o.decides[t.test.field]
	})
}

// lostLimit returns a number that is compared with something, and is in no condition.
func (o overview) lostLimit(rec record) []token {
	if !has(rec.sentence, sNumber) {
		return nil
	}
	words := dropAsides(slices.Clone(rec.sentence))
	isRemark := has(words, sTool, sJudge, sPeople) || !hasField(words) && !has(words, sSame, sQuestion)
	if isRemark && !slices.ContainsFunc(rec.rules, Rule.bearsOnTrust) {
		return nil
	}
	for i, t := range words {
		if !t.is(sNumber) || t.text == "" || operatorOf(before(words, i, sOther)) == always {
			continue
		}
		// A test has the number on its field's scale.
		isInRule := func(test token) bool { return test.contains(t) && o.limits[test.test.tests()[0].value.Number] }
		if !o.limits[t.number] && !slices.ContainsFunc(rec.tests, isInRule) && !has(words[:i], sWarn, sEvenIf) {
			return words[i : i+1]
		}
	}
	return nil
}

// guessedLimit returns the tests of a rule on trust for which a measurement must equal a number, unless its field is
// one of the exact.
func (o overview) guessedLimit(rec record, exact map[string]bool) []token {
	isGuess := func(test Condition) bool {
		return (test.op == equals || test.op == differs) && test.value.Kind == cases.Number && test.value.Number != 0 &&
			!o.fieldToken(test.field).is(sInput) && !exact[test.field]
	}
	hasGuess := func(rule Rule) bool { return rule.bearsOnTrust() && rule.When.anyTest(isGuess) }
	switch {
	case !slices.ContainsFunc(rec.rules, hasGuess):
		return nil
	case rec.tests == nil:
		return rec.sentence
	}
	return rec.tests
}

// exactFields returns the fields that the file says, in so many words, must equal a number.
func exactFields(records []record) map[string]bool {
	exact := map[string]bool{}
	for _, rec := range records {
		for _, t := range rec.tests {
			if t.test.op == differs || t.test.op == equals && hasWord(rec.sentence, "=", "==", "equals", "exactly") {
				exact[t.test.field] = true
			}
		}
	}
	return exact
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
