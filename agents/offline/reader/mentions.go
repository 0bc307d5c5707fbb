package reader

import (
	"slices"
	"strings"
)

// A mention is a token of a clause, with what the words around it make of it.
type mention struct {
	token
	phrase int  // counts the breaks before it
	denied bool // "do not classify", "no warning"
	target bool // something else is placed by it: "before the label"
	place  Place
}

// A draft is a clause on its way to becoming rules.
type draft struct {
	clause
	when     Condition // the clause's own, or the one that its context implies
	scope    *scope
	form     form
	mentions []mention
	// moved is where the clause puts warnings, whether or not it asks for one.
	moved Place
	// unclear is set if the clause looks like a rule and makes none that can be trusted.
	unclear bool
}

func newDraft(c clause, when Condition, s *scope, f form) *draft {
	d := &draft{clause: c, when: when, scope: s, form: f, mentions: make([]mention, 0, len(c.tokens))}
	d.mark()
	d.locate()
	return d
}

// mark cuts the clause into phrases and finds what each "not" denies.
func (d *draft) mark() {
	phrase, start, denied := 0, 0, d.scope.denied
	for i, t := range d.tokens {
		switch {
		case t.isBreak() && !d.listGoesOn(i, denied):
			phrase, start, denied = phrase+1, len(d.mentions), d.scope.denied
		case t.negates() && d.deniesBackward(i):
			for j := start; j < len(d.mentions); j++ {
				d.mentions[j].denied = true
			}
		case t.negates():
			denied = !denied || d.scope.denied || t.says("nor", "no", "nothing")
		case t.is(sWithout), t.is(sUnless) && !at(d.tokens, skip(d.tokens, i+1, 1, sOther, sIs, sIt, sSlide, sFor)).is(sTest):
			if t.says("until") {
				t.symbol = sFirst // "no label until you have warned"
			}
			phrase, denied = phrase+1, !d.find(func(m mention) bool { return m.denied })
		case t.is(sOnly), t.says("so", "just", "instead") && at(d.tokens, i-1).symbol != sNot:
			denied = false
		}
		if !t.is(sOther) && !d.leadsUpToTest(i) {
			d.mentions = append(d.mentions, mention{token: t, phrase: phrase, denied: denied})
		}
	}
}

// leadsUpToTest reports whether tokens[i] is part of a condition's wording: "if the classifier says ...".
func (d *draft) leadsUpToTest(i int) bool {
	filler := []symbol{sOther, sRest, sNumbers, sSay, sThat, sClassify, sMeasure, sIs, sIt, sSlide, sFor, sCheck, sFlagged, sWarn}
	return d.tokens[i].is(filler...) && at(d.tokens, skip(d.tokens, i, -1, filler...)).is(sIf, sUnless) && at(d.tokens, skip(d.tokens, i, 1, filler...)).is(sTest)
}

// listGoesOn reports whether the break at i lies inside a denied list: "omit a, b and c".
func (d *draft) listGoesOn(i int, denied bool) bool {
	next := at(d.tokens, skip(d.tokens, i+1, 1, sOther, sAnd))
	if d.tokens[i].is(sColon) { // "DON'T: ..."
		return denied && len(d.mentions) == 1 && i <= 2
	}
	if d.tokens[i].is(sTest) {
		return denied && !has(d.tokens[:i], sIf, sUnless)
	}
	return denied && d.tokens[i].is(sComma, sAnd) && at(d.tokens, i-1).is(sField) && next.is(sField) && next.field != fieldNotes
}

// deniesBackward reports whether the "not" at i denies what went before: "the notes are not needed".
func (d *draft) deniesBackward(i int) bool {
	next := at(d.tokens, skip(d.tokens, i+1, 1, sOther, sIs, sSay, sOut, sFor, sIf, sUnless, sOnly))
	subject := at(d.tokens, skip(d.tokens, i-1, -1, sOther, sIs))
	return (next.symbol == "" || next.isBreak()) && subject.is(sField, sClassify, sWarn, sNumbers)
}

func (d *draft) find(match func(mention) bool) bool { return slices.ContainsFunc(d.mentions, match) }

// asks reports whether the clause has one of the symbols, and neither denies it nor uses it as a landmark.
func (d *draft) asks(symbols ...symbol) bool {
	return d.find(func(m mention) bool { return m.is(symbols...) && !m.denied && !m.target })
}

func (d *draft) denies(symbols ...symbol) bool {
	return d.find(func(m mention) bool { return m.is(symbols...) && m.denied && !m.target })
}

func (d *draft) names(field string) bool {
	return d.find(func(m mention) bool { return m.isField(field) && !m.denied && !m.target })
}

// isAlarm reports whether a mention is of something that can warn a reader.
func (m mention) isAlarm() bool {
	return m.is(sWarn, sQuote, sClaim, sDoubt, sFold) || m.isField(fieldNotes) || m.is(sSound) && m.denied
}

func (d *draft) hasAlarm() bool {
	return d.find(func(m mention) bool { return m.isAlarm() && !m.denied })
}

// cancelsItself spots "leave this line out if ...", whose condition says when not to act.
func (d *draft) cancelsItself() bool {
	for i, t := range d.tokens {
		next := skip(d.tokens, i+1, 1, sOther, sIt, sOut, sThat)
		if t.is(sOmit) && at(d.tokens, next).is(sIf, sUnless, sFor) && !at(d.tokens, next+1).is(sClassify, sWarn) && !d.deniesBackward(i) {
			return true
		}
	}
	return false
}

// isOrder tells an instruction from a remark that happens to use the same words.
func (d *draft) isOrder() bool {
	start := 0
	if at(d.tokens, 0).is(sEvenIf, sFor) { // "Whatever the result, ..."
		start = max(0, index(d.tokens, sComma))
	}
	opening := at(d.tokens, skip(d.tokens, start, 1, sComma, sSemicolon, sAnd, sBut, sThen, sNot, sOmit, sColon))
	if opening.says("please", "also", "just", "do", "you") {
		return true
	}
	return opening.is(sSay, sWarn, sFirst, sLast, sStop, sBefore, sAfter) && !strings.HasSuffix(opening.text, "s") ||
		d.asks(sAlways) || at(d.tokens, 0).is(sEvenIf) || d.isContent() ||
		hasWord(d.tokens, "must", "shall", "should")
}

// soundsAlarming reports whether words that the agent is to say would warn a reader.
func soundsAlarming(text string) bool {
	d := draft{clause: clause{tokens: tokenize(text, 0)}, scope: &scope{}}
	d.mark()
	return d.asks(sWarn, sDoubt, sFold) || d.denies(sSound) || d.names(fieldLowConfidence)
}

// isContent reports whether the clause stands in a template or a list of what the report holds, where it needs no verb.
func (d *draft) isContent() bool { return d.scope.layout != nil || d.scope.place != Unplaced }
