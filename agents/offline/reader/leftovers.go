package reader

import (
	"slices"
	"strings"
	"unicode"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A tick is earned. Each word of an order must be accounted for: by a rule, or as a word that
// changes no rule. The others are left over, and their line is marked. Headings, reasons,
// examples and remarks ask for nothing, so they have no leftovers.

func (r *reading) markWords(words []token, matters bool) { r.markAs(mark{matters: matters}, words) }

// markAs gives a mark of the same kind to each of the words.
func (r *reading) markAs(m mark, words []token) {
	for _, t := range words {
		if t.Start == t.End || t.is(sComma, sColon, sSemicolon, sBracket, sQuestion) {
			continue
		}
		for _, m.line = range r.plan.source.linesOf([]token{{Span: t.Span}}) {
			m.words = t.Span
			r.plan.marks = append(r.plan.marks, m)
		}
	}
}

// markIfUnreadable marks the whole of a sentence that is too long or is not in English.
func (r *reading) markIfUnreadable(sentence []token) bool {
	foreign := isForeign(sentence)
	if !foreign && len(sentence) <= maxSentence {
		return false
	}
	r.markAs(mark{foreign: foreign, matters: true}, []token{merge(sOther, sentence)})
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
	asksNothing := !slices.ContainsFunc(rules, Rule.bearsOnTrust) && !d.exclusive && !has(d.tokens, sValue)
	if d.form == formHeading || rules == nil && d.isStyle(d.tokens) || isOrdinary && asksNothing {
		return
	}
	switch {
	case d.stated() && d.clause.when.has(unreadable):
		orders := d.isOrder() || isImperative(d.tokens[max(0, index(d.tokens, sComma)):])
		opener := after(d.tokens, -1, sBracket, sBut)
		if rules != nil || orders || d.asks(sStep, sFirst) || opener.is(sUnless, sOnly) || opener.says("if") {
			r.markWords(d.tests, true)
		}
	case rules != nil:
		r.markWords(d.tokens, true)
	}
}

func (r *reading) markLeftovers(d *draft, rules []Rule) {
	var words []token
	switch {
	case d.form == formHeading && rules == nil:
	case d.when.op == toolFails: // The error is passed on, in whatever words. Nothing else is done.
		for i, t := range d.tokens {
			isOrder := t.kind == unknown && at(d.tokens, i-1).isBreak() && at(d.tokens, i+1).isDeterminer()
			isLimit := t.is(sTest) && strings.ContainsFunc(t.text, unicode.IsDigit)
			if isOrder || isLimit || t.is(sValue) {
				words = append(words, t)
			}
		}
	case d.describesJob(rules), d.isIdleBan():
	case rules == nil && !d.isOrder():
		if d.speaksOfRules() {
			words = d.tokens
		}
	default:
		words = d.leftovers(rules)
	}
	r.markWords(words, d.couldMatter(rules))
	r.markTakingBack(words, len(r.plan.Rules), d.cancels())
}

// describesJob spots "You check builds for the mobile team".
func (d *draft) describesJob(rules []Rule) bool {
	return at(d.tokens, 0).says("you", "your") && !d.stated() && !slices.ContainsFunc(rules, Rule.bearsOnTrust) &&
		!hasKind(d.tokens, modal) && !has(d.tokens, sWarn, sStop, sStep, sNot, sOmit, sAlways, sValue, sIf)
}

func (d *draft) isBareTitle() bool {
	return len(d.tokens) <= 4 && at(d.tokens, len(d.tokens)-1).is(sColon)
}

// speaksOfRules spots a statement about the file's own rules: "Step 2 is optional."
func (d *draft) speaksOfRules() bool {
	return !d.isBareTitle() && d.find(func(m mention) bool { return m.is(sStep) && m.kind != weak })
}

// couldMatter reports whether a clause's leftovers could change a verdict or a warning. They cannot where it is about
// something else altogether: files, or a tool's inputs.
func (d *draft) couldMatter(rules []Rule) bool {
	isElsewhere := does(rules, Forbid, Refuse, Exact, Save, Use) || d.asks(sTool) || d.when.has(requested)
	return !isElsewhere || d.stated() && !d.when.has(requested) ||
		has(d.tokens, sWarn, sStop, sReason, sStep, sDoubt, sTopic, sOmit) || d.denies(sJudge, sVerdict)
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
			if !d.accounts(i, rules) {
				words = append(words, t)
			}
		}
	}
	return slices.DeleteFunc(words, d.isName)
}

// unreadParts returns the parts of the clause's condition in which no test was found: "and the moon is full".
func (d *draft) unreadParts() []token {
	var unread []token
	words := d.conditionWords()
	for from, to := 0, 0; has(words, sIf, sUnless) && from < len(words); from = to + 1 {
		for to = from; to < len(words) && !words[to].is(sAnd, sOr, sBut, sComma); {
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
func (d *draft) isStyle(phrase []token) bool {
	return hasKind(phrase, style) && !steers(phrase) && (!hasField(phrase) || !has(phrase, sNumber))
}

// isIdleBan spots a clause that forbids what the offline model never does, in whatever words: "Do not suggest
// treatment". It has nothing that a verdict or a warning could hang on.
func (d *draft) isIdleBan() bool {
	not := skip(d.tokens, 0, 1, sOther, sSay, sSemicolon, sAnd)
	isBan := at(d.tokens, not).is(sNot) && !d.tokens[not].says("none", "nothing")
	if !d.when.Always() || !isBan || !slices.ContainsFunc(d.tokens[not+1:], isTelling) {
		return false
	}
	for i, t := range d.tokens {
		next := at(d.tokens, i+1)
		isVague := t.is(sRest) && t.endsIn("thing") && (next.kind == unknown || next.is(sLow, sError))
		pointsBack := t.is(sIt, sThat) && next.is(sEdge)
		isReader := t.is(sPeople) || t.kind == pronoun && !t.says("yourself")
		alarms := t.is(sWarn) && t.kind != unknown || t.is(sClaim) && d.soundsAlarming(t.text) || t.holds(cases.Flag)
		if isVague || pointsBack || isReader || alarms || t.is(sFirst, sLast, sAlways, sThen) ||
			t.is(sStop, sReason, sJudge, sTest, sDoubt, sTopic, sFlagged, sValue, sStep) {
			return false
		}
	}
	return true
}

// isExplanation spots a phrase that has a subject of its own and orders nothing: "..., it scares the students".
func (d *draft) isExplanation(from, to int) bool {
	phrase := d.tokens[from:to]
	opener := after(phrase, -1, sComma, sColon, sBracket, sAnd, sBut)
	leadsToOrder := at(d.tokens, to+1).says("so") && !has(phrase, sTest, sWarn, sStop)
	hasSubject := opener.is(sPeople) || remarkOpeners.has(opener.text) && !has(phrase, sIs, sSay)
	return leadsToOrder || hasSubject && !hasKind(phrase, modal) && !steers(phrase) && !hasAction(phrase)
}

// isTitle spots the few words that head a sentence: "Important: ...". Before a warning that has no
// other condition they may be one.
func (d *draft) isTitle(from, to int, rules []Rule) bool {
	const longest = 4
	mayBeCondition := d.when.Always() && slices.ContainsFunc(rules, Rule.bearsOnTrust)
	return from == 0 && to <= longest && at(d.tokens, to).is(sColon) && !mayBeCondition &&
		!has(d.tokens[:to], sTest, sNot, sOmit) && !hasKind(d.tokens[:to], cancelling)
}
