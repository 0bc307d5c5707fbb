package reader

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A tick is earned. Each word of an order must be accounted for: by a rule, or as a word that
// changes no rule. The others are left over, and their line is marked. Headings, reasons,
// examples and remarks ask for nothing, so they have no leftovers.

func (r *reading) markWords(words []token, matters bool) {
	for _, t := range words {
		if t.Start == t.End || t.is(sComma, sColon, sSemicolon, sBracket, sQuestion) {
			continue
		}
		for _, line := range r.plan.source.linesOf([]token{{Span: t.Span}}) {
			r.plan.marks = append(r.plan.marks, mark{line: line, words: t.Span, matters: matters})
		}
	}
}

// markIfUnreadable marks the whole of a sentence that is too long or is not in English.
func (r *reading) markIfUnreadable(sentence []token) bool {
	foreign := isForeign(sentence)
	if !foreign && len(sentence) <= maxSentence {
		return false
	}
	from := len(r.plan.marks)
	r.markWords([]token{merge(sOther, sentence)}, true)
	for i := from; i < len(r.plan.marks); i++ {
		r.plan.marks[i].foreign = foreign
	}
	r.current = r.current.and(guard{when: Condition{op: unreadable}})
	r.remember(branch{test: r.current.when, taken: r.current.when, lines: r.plan.source.linesOf(sentence)})
	return true
}

// isForeign reports whether the words that are known to be of another language, with the unknown ones, outnumber the
// English. The tools' names count for neither.
func isForeign(sentence []token) bool {
	var native, strange, certain int
	for _, t := range sentence {
		switch {
		case t.kind == foreign, t.kind == unknown && strings.ContainsFunc(t.text, isBeyondASCII):
			certain++
		case t.kind == unknown:
			strange++
		case t.isField(), t.is(sTool, sJudge, sTrue, sFalse, sNumber, sQuote, sPath), t.isBreak(), len(t.text) < 3:
		default:
			native++
		}
	}
	return certain > 0 && 2*certain+strange > 2*native
}

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

// markUnfollowed marks a clause whose condition could not be read, unless it asks for nothing.
func (r *reading) markUnfollowed(d *draft, rules []Rule) {
	// Which cases count as "good" is no matter if nothing is asked for them.
	first := at(d.tests, 0)
	isOrdinary := !first.denied && (first.says("normal") || d.meaningOf(first.text).is(sHigh, sSound))
	asksNothing := !slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.exclusive
	if d.form == formHeading || rules == nil && d.isStyle(d.tokens) || isOrdinary && asksNothing {
		return
	}
	switch {
	case d.stated() && d.clause.when.has(unreadable):
		orders := d.isOrder() || isImperative(d.tokens[max(0, index(d.tokens, sComma)):])
		if rules != nil || orders || d.asks(sStep) || d.tokens[0].is(sUnless, sOnly) {
			r.markWords(d.tests, true)
		}
	case rules != nil:
		r.markWords(d.tokens, true)
	}
}

func (r *reading) markLeftovers(d *draft, rules []Rule) {
	var words []token
	switch {
	case d.form == formHeading && rules == nil, d.when.op == toolFails:
	case d.describesJob(rules):
	case rules == nil && !d.isOrder() && (d.stated() || !d.mayBeRule() && !r.mayPlaceLastAlarm(d)):
	case rules == nil && !d.isOrder():
		words = d.tokens
	default:
		words = d.leftovers(rules)
	}
	if words != nil {
		r.markWords(words, d.couldMatter(rules))
		r.markTakingBack(words, len(r.plan.Rules))
	}
}

// describesJob spots "You check builds for the mobile team".
func (d *draft) describesJob(rules []Rule) bool {
	return at(d.tokens, 0).says("you", "your") && !d.stated() && !slices.ContainsFunc(rules, Rule.bearsOnTrust) &&
		!hasKind(d.tokens, modal) && !has(d.tokens, sWarn, sStop, sStep, sNot, sOmit, sAlways, sValue, sIf)
}

// mayBeRule reports whether a statement from which no rule came speaks of the rules themselves: "Warnings
// are optional."
func (d *draft) mayBeRule() bool {
	isTitle := len(d.tokens) <= 4 && at(d.tokens, len(d.tokens)-1).is(sColon)
	return !isTitle && !has(d.tokens, sPeople) && !hasWord(d.tokens, "they") && d.find(func(m mention) bool {
		switch m.symbol {
		case sOnly:
			return d.tokens[0].says("this", "that")
		case sStep:
			return m.kind != weak
		case sQuote:
			return d.soundsAlarming(m.text)
		}
		return m.is(sWarn, sStop)
	})
}

// mayPlaceLastAlarm spots a statement that may say where the warning before it goes: "That is the opener."
func (r *reading) mayPlaceLastAlarm(d *draft) bool {
	lacksPlace := r.recently(func(rule Rule) bool { return rule.alerts() && rule.Place == Unplaced })
	return lacksPlace && !r.hasStopped() && has(d.tokens, sIt, sThat) &&
		(hasKind(d.tokens, unknown) || has(d.tokens, sFirst, sBefore))
}

// couldMatter reports whether a clause's leftovers could change a verdict or a warning. They cannot where it is about
// something else altogether: files, or a tool's inputs.
func (d *draft) couldMatter(rules []Rule) bool {
	isElsewhere := does(rules, Forbid, Refuse, Exact, Save, Use) || d.asks(sTool) || d.when.has(requested)
	return !isElsewhere || d.stated() && !d.when.has(requested) ||
		has(d.tokens, sWarn, sStop, sReason, sStep, sDoubt, sOmit) || d.denies(sJudge, sVerdict)
}

func (d *draft) unknownWords() []token {
	var words []token
	for _, t := range d.tokens {
		if words = append(words, t.leftover...); t.kind == unknown {
			words = append(words, t)
		}
	}
	return words
}

// leftovers returns the words of an order that its rules do not account for.
func (d *draft) leftovers(rules []Rule) []token {
	words := d.unreadParts()
	for from, to := 0, 1; from < len(d.tokens); from, to = to, to+1 {
		for to < len(d.tokens) && !d.tokens[to].is(sComma, sColon, sSemicolon, sBracket, sAnd, sBut, sThen, sMeans) {
			to++
		}
		if phrase := d.tokens[from:to]; d.isStyle(phrase) || d.isExplanation(from, to) || d.isTitle(from, to, rules) {
			continue
		}
		for i := from; i < to; i++ {
			t := d.tokens[i]
			if t.kind != vague || d.troubled || has(d.tokens, sOnly) || slices.ContainsFunc(rules, Rule.bearsOnTrust) {
				words = append(words, t.leftover...) // Who counts as "clean" is no matter if nothing is asked for them.
			}
			if !d.accounts(i, rules) || d.isIdleVerb(i, from, to) {
				words = append(words, t)
			}
		}
	}
	return slices.DeleteFunc(words, d.isName)
}

// isIdleVerb spots an everyday word that gives an order of its own: "... and email the lab".
func (d *draft) isIdleVerb(i, from, to int) bool {
	t, next, phrase := d.tokens[i], at(d.tokens, i+1), d.tokens[from:to]
	opens := i == from && !t.isBreak() || i == from+1 && d.tokens[from].isBreak()
	takesObject := next.isDeterminer() || next.kind == pronoun
	isVerb := t.is(sOther) && t.kind == "" && isTelling(t) && !t.endsIn("s", "ing", "ed") || t.is(sSave, sCheck)
	return opens && takesObject && isVerb && d.troubled && !hasAction(phrase) &&
		!has(phrase, sTest, sReason, sPath, sVerdict)
}

// unreadParts returns the parts of the clause's condition in which no test was found: "and the moon is full".
func (d *draft) unreadParts() []token {
	var unread []token
	words := d.conditionWords()
	for from, to := 0, 0; has(words, sIf, sUnless) && from < len(words); from = to + 1 {
		for to = from; to < len(words) && !words[to].is(sAnd, sOr, sBut); {
			to++
		}
		if part := words[from:to]; !has(part, sTest, sIfSo, sOtherwise) && slices.ContainsFunc(part, isTelling) {
			unread = append(unread, part...)
		}
	}
	return unread
}

func isTelling(t token) bool { return t.kind != adverb && !english.IsGrammar(strings.ToLower(t.text)) }

// steers reports whether words have any that a rule about the verdict or a warning is made of.
func steers(words []token) bool {
	return has(words, sWarn, sStop, sReason, sJudge, sVerdict, sTest, sQuote, sClaim, sDoubt, sTopic, sSound, sOK) ||
		slices.ContainsFunc(words, func(t token) bool { return t.is(sStep) && t.kind != weak })
}

// isStyle spots a wish about tone or length, which the offline model has no way to grant or to break.
func (d *draft) isStyle(phrase []token) bool { return hasKind(phrase, style) && !steers(phrase) }

// isExplanation spots a phrase that has a subject of its own and orders nothing: "..., it scares the students".
func (d *draft) isExplanation(from, to int) bool {
	phrase := d.tokens[from:to]
	opener := after(phrase, -1, sComma, sColon, sBracket, sAnd, sBut)
	leadsToOrder := at(d.tokens, to+1).says("so") && !has(phrase, sTest, sWarn, sStop)
	hasSubject := opener.is(sPeople) || opener.says("it", "they", "it's", "that", "this") && !has(phrase, sIs, sSay)
	return leadsToOrder || hasSubject && !hasKind(phrase, modal) && !steers(phrase) && !hasAction(phrase)
}

// isTitle spots the few words that head a sentence: "Important: ...". Before a warning that has no
// other condition they may be one.
func (d *draft) isTitle(from, to int, rules []Rule) bool {
	const longest = 4
	mayBeCondition := d.when.Always() && slices.ContainsFunc(rules, Rule.bearsOnTrust)
	return from == 0 && to <= longest && at(d.tokens, to).is(sColon) && !mayBeCondition &&
		!has(d.tokens[:to], sTest, sNumber, sNot, sOmit)
}

// accounts reports whether the rules account for tokens[i].
func (d *draft) accounts(i int, rules []Rule) bool {
	t := d.tokens[i]
	j := slices.IndexFunc(d.mentions, func(m mention) bool { return m.index == i })
	if j < 0 {
		if t.kind == hedge {
			return !slices.ContainsFunc(rules, Rule.bearsOnTrust) || i < index(d.tokens, sTest) || d.named != nil
		}
		describesWarning := after(d.tokens, i, sOther).is(sWarn, sNumbers) && at(d.tokens, i-1).isDeterminer()
		return t.kind != unknown && t.kind != foreign || describesWarning
	}
	if t.kind == unknown {
		return false
	}
	switch m := d.mentions[j]; m.symbol {
	case sTest:
		isOwn := slices.ContainsFunc(d.tests, func(test token) bool { return test.Span == t.Span })
		return isOwn || t.kind == weak || d.like == &d.tokens[i] ||
			t.kind == vague && d.isTrouble(*t.test) == d.troubled
	case sNumber:
		return does(rules, Round, Use) || d.onlyCounts(i) || d.asks(sCheck) && rules == nil
	case sLess, sMore, sAtLeast, sAtMost, sLow, sHigh, sTrue, sFalse, sEmpty, sValue, sError:
		mayBeCondition := d.when.Always() && slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.asks(sAlways)
		setsField := before(d.tokens, i, sOther, sIs, sAlways).isField() && d.form != formCode
		return !mayBeCondition && !setsField && !d.isInCondition(t) && !(m.is(sValue) && d.tells())
	case sIt: // "Use that line to warn them."
		return !t.endsIn("line") || d.moved != Unplaced || !slices.ContainsFunc(rules, Rule.alerts)
	case sUsual, sSound, sOK: // "Report the label as normal"
		return !before(d.tokens, i, sOther, sIs).is(sVerdict) &&
			(m.is(sUsual) || m.denied || !d.tells() || !d.troubled && d.stated())
	case sStep:
		return d.accountsForStep(m, rules)
	case sStop, sRefuse:
		return m.denied || m.target || does(rules, Stop, Refuse) || d.when.Always() && d.asks(sThen, sAfter, sVerdict)
	case sWarn, sQuote, sClaim, sReason:
		return m.target || m.denied && !d.when.Always() || does(rules, Warn, Say, Explain, Move, Omit, Refuse) ||
			m.is(sQuote) && !d.soundsAlarming(m.text) && !d.tells() || m.is(sReason) && !d.tells()
	case sDoubt, sTopic, sFlagged:
		return !d.when.Always() || !slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.tells() || d.asks(sAlways)
	case sFirst, sLast, sBefore, sAfter, sOver, sUnder:
		return d.accountsForPlace(m, rules)
	case sNot, sOmit:
		return d.accountsForDenial(m, rules)
	case sJudge, sTool:
		return !m.denied || does(rules, Stop, Skip) || has(d.tokens, sBefore, sWithout)
	case sOnly:
		return d.exclusive || does(rules, Only) || !at(d.tokens, i+1).is(sFor, sIf)
	case sExact:
		return m.kind != weak || m.denied
	case sSave:
		return !d.troubled || has(d.tokens, sJudge, sTool) || !t.says("save", "store")
	case sRound:
		return m.denied || does(rules, Round)
	case sFiles, sEdits, sShell:
		return m.denied || m.kind == weak || does(rules, Refuse)
	case sField:
		return d.accountsForField(m, rules)
	case sTreat, sSame:
		return rules != nil || d.like != nil || d.named != nil || d.asks(sUsual)
	}
	return true
}

// onlyCounts spots a number that sets no limit: "step 2", "all four arguments".
func (d *draft) onlyCounts(i int) bool {
	number, next := d.tokens[i].number, at(d.tokens, i+1)
	isOrdinal := i == 0 || d.tokens[i-1].is(sStep, sLayout) || next.text == ")" && number < 10
	countsThings := next.is(sOther, sNumbers) && next.endsIn("s") && next.kind != unit
	return isOrdinal || countsThings && number == math.Trunc(number)
}

func (d *draft) isInCondition(t token) bool {
	words := d.conditionWords()
	return has(words, sIf, sUnless) && slices.ContainsFunc(words, func(word token) bool { return word.Span == t.Span })
}

// accountsForStep reports whether a reference to the file's own steps leaves them as they are.
func (d *draft) accountsForStep(m mention, rules []Rule) bool {
	if m.kind == weak && !m.denied && !(d.troubled && at(d.tokens, m.index+1).is(sNumber)) {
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
	case does(rules, Omit, Stop, Skip, Forbid, Refuse, Exact), d.cancelsItself():
		return true
	case does(rules, Move, Call) || d.moved != Unplaced:
		return m.is(sNot) || has(phrase, sWarn, sReason, sFirst, sLast)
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
	mayBeCause := d.when.Always() && does(rules, Warn, Stop) && !d.asks(sAlways, sVerdict) ||
		d.when.Always() && does(rules, Explain) && m.holds(cases.Flag) && !d.asks(sAlways, sVerdict)
	return !mayBeCause && (!m.denied || rules != nil)
}
