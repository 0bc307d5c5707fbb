package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// A mention is a token of a clause, with what the words around it make of it.
type mention struct {
	token
	index  int  // among the clause's tokens
	phrase int  // counts the breaks before it
	denied bool // "do not grade", "no warning"
	target bool // something else is placed by it: "before the label"
	place  Place
}

// A draft is a clause on its way to becoming rules.
type draft struct {
	clause
	*terms
	// when is the clause's own condition, or the one that its context implies.
	when     Condition
	troubled bool
	// isCalled is true if a rule above has called the verdict's tool for an ordinary result.
	isCalled bool
	scope    *scope
	form     form
	mentions []mention
	// moved is where the clause puts warnings, whether or not it asks for one.
	moved Place
	// named are the words with which it names its condition.
	named []token
}

func (r *reading) newDraft(c clause, s *scope, f form) *draft {
	when := r.current.when
	d := &draft{
		clause: c, terms: r.terms, when: when, troubled: r.isTrouble(when), isCalled: r.isCalled, scope: s, form: f,
	}
	if c.stated() || has(c.tokens, sOtherwise) {
		d.named = c.nameGiven()
	}
	d.mention()
	d.locate()
	return d
}

// mention cuts the clause into phrases and finds what is denied.
func (d *draft) mention() {
	d.mentions = make([]mention, 0, len(d.tokens))
	outline := make([]english.Word, 0, len(d.tokens))
	phrase := 0
	for i, t := range d.tokens {
		word := d.roleInDenial(i)
		if word == "," || word == ";" || word == "without" {
			phrase++
		}
		if word != "" {
			outline = append(outline, english.Word{Text: word})
		}
		isSource := t.is(sTool) && at(d.tokens, i-1).says("from") && d.isContent()
		if t.is(sOther) || isSource || d.leadsUpToTest(i) || d.isName(t) && i < index(d.tokens, sTest) {
			continue
		}
		if t.says("until") && word == "without" {
			t.symbol = sFirst // "no label until you have warned"
		}
		denied := word == "not" || word != "without" && english.Negated(outline, len(outline)-1)
		d.mentions = append(d.mentions, mention{token: t, index: i, phrase: phrase, denied: denied})
		backward := t.negates() && d.deniesBackward(i)
		for j := len(d.mentions) - 1; backward && j >= 0 && d.mentions[j].phrase == phrase; j-- {
			d.mentions[j].denied = true
		}
	}
	if d.scope.denied && !slices.ContainsFunc(d.tokens, token.negates) {
		for i := range d.mentions {
			d.mentions[i].denied = true
		}
	}
}

// roleInDenial returns a plain word that does for the reach of a denial what tokens[i] does, or none if it
// does nothing.
func (d *draft) roleInDenial(i int) string {
	t := d.tokens[i]
	switch {
	case t.negates():
		return "not"
	case t.is(sWithout), t.is(sUnless) && !after(d.tokens, i, sOther, sIs, sIt, sSubject, sFor).is(sTest):
		return "without"
	case t.is(sComma, sAnd) && d.continuesList(i):
		return "or"
	case t.is(sTest) && !has(d.tokens[:i], sIf, sUnless), t.is(sColon) && i <= 2 && before(d.tokens, i).negates():
		return "it" // "never grade an unfinished run", "DON'T: ..."
	case t.isBreak(), t.is(sOnly), t.says("so", "just", "instead"):
		return ";"
	case t.is(sOther):
		return ""
	}
	return "it"
}

// continuesList reports whether the break at i lies between two like things, as in "omit a, b and c".
func (d *draft) continuesList(i int) bool {
	previous, next := at(d.tokens, i-1), after(d.tokens, i, sOther, sAnd, sOr)
	if previous.is(sFiles, sShell, sEdits) {
		return next.is(sFiles, sShell, sEdits, sExact)
	}
	if previous.is(sWarn) && next.is(sReason) && at(d.tokens, i+2).is(sOr) {
		return true
	}
	denies := slices.ContainsFunc(d.tokens[:i], token.negates)
	return denies && previous.is(sField, sVerdict) && next.is(sField) && !at(d.tokens, i-2).says("no")
}

// leadsUpToTest reports whether tokens[i] is part of a condition's wording: "if the classifier says ...".
func (d *draft) leadsUpToTest(i int) bool {
	filler := []symbol{
		sOther, sRest, sNumbers, sSay, sThat, sJudge, sTool, sIs, sIt, sSubject, sFor, sCheck, sFlagged, sWarn, sObtain,
	}
	return d.tokens[i].is(filler...) && before(d.tokens, i, filler...).is(sIf, sUnless) &&
		after(d.tokens, i, filler...).is(sTest)
}

// deniesBackward reports whether the "not" at i denies what went before: "the notes are not needed".
func (d *draft) deniesBackward(i int) bool {
	next := after(d.tokens, i, sOther, sIs, sSay, sOut, sFor, sIf, sUnless, sOnly, sObtain, sSubject, sAlways)
	subject := before(d.tokens, i, sOther, sIs, sSame)
	if d.tokens[i].says("no") && (at(d.tokens, i-1).is(sExact) || at(d.tokens, i-1).is(sJudge) && next.is(sVerdict)) {
		return true // "make up no value", "assign no grade"
	}
	return (next.is(sEdge) || next.isBreak()) && !d.tokens[i].says("nothing") &&
		(subject.isField() || subject.is(sJudge, sTool, sWarn, sNumbers))
}

func (d *draft) isName(t token) bool {
	return slices.ContainsFunc(d.named, func(name token) bool { return name.Span == t.Span })
}

func (d *draft) find(match func(mention) bool) bool { return slices.ContainsFunc(d.mentions, match) }

// asks reports whether the clause has one of the symbols, and neither denies it nor uses it as a landmark.
func (d *draft) asks(symbols ...symbol) bool {
	return d.find(func(m mention) bool { return m.is(symbols...) && !m.denied && !m.target })
}

func (d *draft) denies(symbols ...symbol) bool {
	return d.find(func(m mention) bool { return m.is(symbols...) && m.denied && !m.target })
}

// phraseOf returns the mentions that no break parts from m.
func (d *draft) phraseOf(m mention) []token {
	var tokens []token
	for _, other := range d.mentions {
		if other.phrase == m.phrase {
			tokens = append(tokens, other.token)
		}
	}
	return tokens
}

// isAlarm reports whether a mention is of something that can warn a reader.
func (m mention) isAlarm() bool {
	return m.is(sWarn, sQuote, sClaim, sDoubt, sTopic, sReason) || m.is(sSound) && m.denied
}

func (d *draft) hasAlarm() bool {
	return d.find(func(m mention) bool { return m.isAlarm() && !m.denied })
}

// cancelsItself spots "leave this line out if ...", whose condition says when not to act.
func (d *draft) cancelsItself() bool {
	for i, t := range d.tokens {
		next := skip(d.tokens, i+1, 1, sOther, sIt, sOut, sThat)
		if t.is(sOmit) && at(d.tokens, next).is(sIf, sUnless, sFor) && !at(d.tokens, next+1).is(sJudge, sWarn) &&
			!d.deniesBackward(i) {
			return true
		}
	}
	return false
}

// isAboutPeople reports whether a clause tells of people and asks for nothing: "I stop reading at the label".
func (c clause) isAboutPeople() bool {
	i := skip(c.tokens, 0, 1, sOther, sOtherwise, sSemicolon, sComma, sAnd, sBut)
	subject, deed := at(c.tokens, i), after(c.tokens, i, sOther, sNot, sObtain)
	isAgent := subject.says("i", "we") && deed.is(sTool, sJudge, sWarn) && !deed.endsIn("ed")
	return subject.is(sPeople) && !isAgent && !has(c.tokens, sTest, sLayout, sStep) && !hasKind(c.tokens, modal)
}

// isOrder tells an instruction from a remark that happens to use the same words.
func (d *draft) isOrder() bool {
	start := 0
	if at(d.tokens, 0).is(sEvenIf, sFor, sUnder, sOver) { // "Whatever the result, ...", "Underneath, ..."
		start = max(0, index(d.tokens, sComma))
	}
	if colon := index(d.tokens, sColon); colon >= 0 && isImperative(d.tokens[colon:]) {
		return true
	}
	return isImperative(d.tokens[start:]) || d.asks(sAlways) || at(d.tokens, 0).is(sEvenIf) || d.isContent() ||
		hasKind(d.tokens, modal) || at(d.tokens, index(d.tokens, sTest)).kind == weak
}

// isImperative reports whether words begin with a verb that has no subject.
func isImperative(words []token) bool {
	i := 0
	for at(words, i).isBreak() || at(words, i).kind == adverb || at(words, i).is(sOtherwise, sIfSo, sAlways, sOnly) {
		i++
	}
	t, next := at(words, i), at(words, i+1)
	switch {
	case bidding.has(t.text), t.is(sNot) && !t.says("nothing"), t.says("you") && !next.is(sIs) && hasAction(words):
		return true
	case t.endsIn("s", "ing") && !t.endsIn("ss"):
		return false
	case t.is(sOther) && t.kind == "" && isTelling(t) && !t.endsIn("ed", "ly"):
		return next.kind == definite && hasKind(words, unknown) // "Count the nuclei"
	case t.kind == unknown: // "Pretend it is fine", but not "Accuracy matters"
		isObject := next.is(sOut, sWarn, sIt, sRest, sTest, sTool, sJudge, sValue, sQuote, sNumbers, sSubject, sFor) ||
			next.isDeterminer() || next.kind == pronoun || next.isField() || next.is(sNumber)
		isOfCases := at(words, i+2).is(sSubject) && at(words, i+2).endsIn("s")
		isObject = isObject || next.kind == unknown && !next.endsIn("s", "ed") && at(words, i+2).isDeterminer()
		return isObject && next.lead != "-" || isOfCases || strings.Contains(t.text, " ")
	}
	return t.says("replace") || t.is(sFiles, sEdits) && next.isDeterminer() ||
		t.is(sSay, sWarn, sFirst, sLast, sStop, sBefore, sAfter, sOmit, sObtain, sJudge, sTool) ||
		t.is(sCheck, sTreat, sRefuse, sProceed, sRound, sSave)
}

// soundsAlarming reports whether words that the agent is to say would warn a reader.
func (t *terms) soundsAlarming(text string) bool {
	d := draft{clause: clause{tokens: t.tokenizeText(text)}, terms: t, scope: &scope{}}
	d.mention()
	namesTrouble := d.find(func(m mention) bool { return m.isTroubleFlag() && !m.denied }) && !d.asks(sSay)
	return d.asks(sWarn, sDoubt, sTopic) || d.denies(sSound) || namesTrouble
}

// isContent reports whether the clause stands in a template or a list of what the report holds, where it needs no verb.
func (d *draft) isContent() bool { return d.scope.layout != nil || d.scope.place != Unplaced }
