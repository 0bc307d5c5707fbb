package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// The audit is a second look, which knows no grammar. It holds each sentence's words against the finished plan, and
// marks those of which the plan shows no trace. So a misreading must get past two different readers to earn a tick.

// A record is what was made of one sentence.
type record struct {
	// words are all its tokens but the reasons, and tests the single tests that were found among them.
	words, tests []token
	// from and to bound its rules in the plan.
	from, to int
	// isProse is true in a paragraph, where the order of sentences says nothing of the report's.
	isProse bool
	// isUsed is true of one that made no rule, but set out a condition or changed a rule.
	isUsed bool
}

// An auditor knows what the whole plan does.
type auditor struct {
	*terms
	// decisive are the conditions under which it warns, stops or goes on, and stops those under which it stops.
	decisive, stops []Condition
	// leading are those under which it puts a warning before the verdict.
	leading    []Condition
	neverStops bool
}

func (r *reading) audit() {
	a := newAuditor(r.plan)
	verdictSeen := false
	for i, rec := range r.records {
		rules := r.plan.Rules[rec.from:rec.to]
		r.markWords(a.lostTests(rec, rules), true)
		r.markWords(a.doubtfulTests(rec, rules), true)
		r.markWords(a.lostOrder(rec, rules), true)
		r.markWords(a.guessedStop(rec.words, rules), true)
		r.markWords(a.guessedWarning(rec, rules), true)
		if a.leadsTwice(rules) {
			r.markWords(slices.DeleteFunc(slices.Clone(rec.words), func(t token) bool { return !t.is(sFirst, sBefore) }), true)
		}
		r.markWords(a.lostStop(rec.words), true)
		if a.leading == nil {
			r.markWords(a.lostWarning(rec, rules), true)
		}
		var next []token
		if i+1 < len(r.records) && !rec.isProse && !verdictSeen {
			next = r.records[i+1].words
		}
		r.markWords(a.lostPlace(rec.words, next, rules), true)
		verdictSeen = verdictSeen || slices.ContainsFunc(rules, r.showsVerdict)
	}
}

func newAuditor(p Plan) auditor {
	// Keeping a bounded number of conditions keeps the time linear.
	const most = 4 * maxTests
	a := auditor{terms: p.terms}
	for _, rule := range p.Rules {
		if (rule.bearsOnTrust() || a.callsVerdict(rule)) && !rule.When.Always() && len(a.decisive) < most {
			if a.decisive = append(a.decisive, rule.When); rule.Do == Stop {
				a.stops = append(a.stops, rule.When)
			}
		}
	}
	movesUp := slices.ContainsFunc(p.Find(Move), func(move Rule) bool { return move.Place == First })
	for _, rule := range p.Rules {
		if a.isBesideVerdict(rule) && (rule.Place == First || rule.Place == Unplaced && movesUp) && len(a.leading) < most {
			a.leading = append(a.leading, rule.When)
		}
	}
	a.neverStops = !does(p.Rules, Stop) && a.stops == nil && !slices.ContainsFunc(p.Rules, func(rule Rule) bool {
		return a.callsVerdict(rule) && !rule.When.Always() && !a.isTrouble(rule.When)
	})
	return a
}

// isBesideVerdict reports whether a rule gives a warning that is not just part of a stop.
func (a auditor) isBesideVerdict(rule Rule) bool {
	isOfStop := func(stop Condition) bool { return stop.covers(rule.When) }
	return rule.alerts() && (rule.When.Always() || !slices.ContainsFunc(a.stops, isOfStop))
}

func (a auditor) decidesOn(field string) bool {
	return slices.ContainsFunc(a.decisive, func(when Condition) bool { return when.names(field) })
}

// lostTests returns the signs of trouble that are listed beside the cause of a warning or a stop, and decide nothing.
func (a auditor) lostTests(rec record, rules []Rule) []token {
	words := rec.words
	if !slices.ContainsFunc(rules, Rule.bearsOnTrust) || has(words, sEvenIf) {
		return nil
	}
	isListed := func(t token) bool {
		i := slices.IndexFunc(words, func(word token) bool { return word.Start >= t.Start })
		return has(words, sOr) || has(words[max(0, i-3):], sAnd) && !has(words[:max(i, 0)], sSay, sFirst, sLast)
	}
	var lost []token
	for _, t := range rec.tests {
		field := t.test.field
		if field != "" && field != a.Reason && a.isTrouble(*t.test) && !a.decidesOn(field) && isListed(t) && len(rec.tests) > 1 {
			lost = append(lost, t)
		}
	}
	for i, t := range words {
		isSign := t.isTroubleFlag() || t.holds(cases.List) && isBlank(t.field.Example)
		isBare := i == 0 || at(words, i-1).isDeterminer() || has(words[:i], sIf, sFor)
		if isSign && isBare && t.kind == "" && !at(words, i+1).is(sWarn, sColon) && has(words[i:], sWarn, sStop) && !has(words[:i], sSay) && !a.decidesOn(t.field.Name) {
			lost = append(lost, t)
		}
	}
	return lost
}

// doubtfulTests returns the tests of a warning or a stop whose condition is one that few would mean, unless it is
// spelled out: a measurement that must equal a number, or two faults that must come together.
func (a auditor) doubtfulTests(rec record, rules []Rule) []token {
	isDoubtful := func(rule Rule) bool {
		return rule.bearsOnTrust() &&
			(a.needsExactValue(rule.When) && !hasWord(rec.words, "=", "==", "!=", "equals", "equal to", "exactly") ||
				len(rec.tests) > 1 && a.needsTwoFaults(rule.When) && !joinsOutright(rec))
	}
	if slices.ContainsFunc(rules, isDoubtful) {
		return rec.tests
	}
	return nil
}

func (t *terms) needsExactValue(when Condition) bool {
	return when.anyTest(func(test Condition) bool {
		return test.op == equals && test.value.Kind == cases.Number && test.value.Number != 0 &&
			!t.fieldToken(test.field).is(sInput)
	})
}

func (t *terms) needsTwoFaults(when Condition) bool {
	return slices.ContainsFunc(when.alternatives(), func(way Condition) bool {
		var faults []string
		for _, part := range way.requirements() {
			if field := part.tests()[0].field; t.isTrouble(part) && field != t.Reason && field != t.Verdict && !t.fieldToken(field).is(sInput) {
				faults = appendNew(faults, field)
			}
		}
		return len(faults) > 1
	})
}

// joinsOutright reports whether a sentence says "both", or has two tests with little but "and" between them.
func joinsOutright(rec record) bool {
	if hasWord(rec.words, "both", "together", "at the same time") || has(rec.words, sAllOf) {
		return true
	}
	for i := 1; i < len(rec.tests); i++ {
		between := slices.DeleteFunc(slices.Clone(rec.words), func(t token) bool {
			return t.Start < rec.tests[i-1].End || t.Start >= rec.tests[i].Start
		})
		if has(between, sAnd, sBut) && !has(between, sIf, sFor, sComma, sSame) {
			return has(rec.words, sIf, sUnless, sMeans, sColon, sQuestion)
		}
	}
	return false
}

// lostWarning returns the words that ask for a warning, if the sentence gives none, moves none and rules none out.
func (a auditor) lostWarning(rec record, rules []Rule) []token {
	if does(rules, Warn, Say, Explain, Omit, Stop, Relay, Move) || has(rec.words, sNot, sOmit) && !has(rec.words, sFirst, sBefore) {
		return nil
	}
	var lost []token
	for _, t := range rec.words {
		isPlaced := t.is(sReason) && (has(rec.words, sFirst, sBefore) || t.kind == placeholder)
		isQuoted := t.is(sQuote) && a.soundsAlarming(t.text) && has(rec.words, sSay, sFirst, sLast)
		if t.is(sWarn) && t.kind != unknown && has(rec.words, sFirst, sBefore, sIf, sSay) || isQuoted || isPlaced {
			lost = append(lost, t)
		}
	}
	return lost
}

// lostPlace returns the words that may put a warning first, where the plan has it after the verdict. A verdict that
// follows the warning in the text, in the same sentence or the next line of a list, may be meant to follow it there too.
func (a auditor) lostPlace(words, next []token, rules []Rule) []token {
	i := slices.IndexFunc(rules, func(rule Rule) bool {
		isLed := func(when Condition) bool { return when.Always() || when.covers(rule.When) }
		return a.isBesideVerdict(rule) && !slices.ContainsFunc(a.leading, isLed)
	})
	alarm := index(words, sWarn, sReason, sQuote)
	if i < 0 || !a.isTrouble(rules[i].When) && !rules[i].When.Always() {
		return nil
	}
	verdict := index(words, sVerdict)
	saysLast := slices.ContainsFunc(words, func(t token) bool { return t.is(sLast) }) ||
		before(words, max(verdict, 0), sOther).is(sAfter, sUnder)
	for j, t := range words {
		if !t.is(sFirst, sBefore) || saysLast || has(words[:j], sNot) && !has(words, sWithout) {
			continue
		}
		near := []token{before(words, j, sOther, sIs, sSay, sColon, sFor), after(words, j, sOther, sFor, sSay, sIs, sColon, sObtain)}
		if !has(near, sTool, sJudge, sCheck, sStop) && (t.is(sBefore) || !has(near, sVerdict, sRest, sNumbers)) {
			return words[j : j+1]
		}
	}
	follows := alarm >= 0 && (verdict > alarm || verdict < 0 && has(next[:min(len(next), 4)], sVerdict))
	if rules[i].Place == Unplaced && follows && !saysLast {
		return words[alarm : alarm+1]
	}
	return nil
}

// guessedStop returns the words of order in a sentence that gave a stop and has no word for one: "no label without a
// warning" may only say which comes first.
func (a auditor) guessedStop(words []token, rules []Rule) []token {
	if !does(rules, Stop) || has(words, sStop, sJudge, sRefuse, sDone, sProceed, sInstead) || !has(words, sVerdict) {
		return nil
	}
	i := slices.IndexFunc(words, func(t token) bool { return t.is(sFirst, sBefore, sWithout) || t.says("until") })
	if i < 0 || !has(words, sWarn, sReason) || words[i].says("in its place") {
		return nil
	}
	return words[i : i+1]
}

// guessedWarning returns a sentence that gave a warning for an ordinary result, unless it plainly asks for that.
func (a auditor) guessedWarning(rec record, rules []Rule) []token {
	i := slices.IndexFunc(rules, func(rule Rule) bool { return rule.Do == Warn && !a.isTrouble(rule.When) })
	if i < 0 || does(rules, Stop) || has(rec.words, sIfSo) {
		return nil
	}
	isPlain := has(rec.words, sWarn, sClaim)
	if rules[i].When.Always() {
		isPlain = isPlain && (isForEveryCase(rec.words) || rec.tests == nil && len(a.decisive) <= 2*len(a.stops) &&
			!has(rec.words[:index(rec.words, sWarn, sClaim)], sQuote))
	}
	if isPlain && (rules[i].When.Always() || rec.tests != nil || has(rec.words, sOtherwise)) {
		return nil
	}
	return rec.words
}

func isForEveryCase(words []token) bool {
	text := strings.Fields(strings.ToLower(merge(sOther, words).text))
	return has(words, sAlways, sEvenIf) || slices.ContainsFunc(text, func(word string) bool { return word == "each" || word == "every" })
}

// leadsTwice reports whether rules put both the verdict and a warning first, in the same case.
func (a auditor) leadsTwice(rules []Rule) bool {
	verdict := slices.IndexFunc(rules, func(rule Rule) bool { return a.showsVerdict(rule) && rule.Place == First })
	return verdict >= 0 && slices.ContainsFunc(rules, func(rule Rule) bool {
		return rule.alerts() && rule.Place == First && rule.When.same(rules[verdict].When)
	})
}

// lostOrder returns a sentence that gave no rule, though it has what a rule on trust is made of: something to
// decide on, and a word that could decide it.
func (a auditor) lostOrder(rec record, rules []Rule) []token {
	words := rec.words
	if len(rules) > 0 || rec.isUsed || at(words, len(words)-1).is(sColon, sQuestion) {
		return nil
	}
	isCondition := slices.ContainsFunc(words, func(t token) bool { return t.is(sIf, sUnless) && t.kind != weak })
	step := slices.IndexFunc(words, func(t token) bool { return t.is(sStep) })
	switch {
	case isCondition && has(words, sNot, sOmit, sFirst, sBefore) && has(words, sVerdict, sJudge, sWarn, sReason, sDoubt),
		at(words, index(words, sVerdict)-1).says("no") && has(words, sSubject, sMeans, sNumber),
		has(words, sBefore) && after(words, index(words, sBefore), sOther).is(sVerdict),
		has(words, sReason) && has(words, sNot, sOmit) && has(words, sSay) && words[0].is(sReason),
		step >= 0 && (at(words, step+1).is(sNumber) && !at(words, step-1).is(sBetween) || has(words, sNot)) && has(words, sIs, sIf):
		return words
	}
	return nil
}

// lostStop returns a word that may withhold the verdict, where the plan never does.
func (a auditor) lostStop(words []token) []token {
	for i, t := range words {
		isDenied := before(words, i, sOther, sObtain).is(sNot, sOmit, sWithout)
		isOrdered := t.is(sStop) && !isDenied && !has(words[:i], sPeople, sNot) ||
			t.is(sJudge) && (isDenied || after(words, i, sIs).is(sNot)) && !has(words, sBefore, sFirst)
		if a.neverStops && isOrdered {
			return words[i : i+1]
		}
	}
	return nil
}
