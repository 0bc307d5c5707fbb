package reader

import (
	"slices"
	"strconv"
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

func newDraft(c clause, when Condition, s *scope, st statement) *draft {
	d := &draft{clause: c, when: when, scope: s, form: st.form}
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
		if t.is(sOmit) && at(d.tokens, next).is(sIf, sUnless, sFor) && !d.deniesBackward(i) {
			return true
		}
	}
	return false
}

// rules returns what the clause asks for. A rule with no condition takes the clause's.
func (d *draft) rules() []Rule {
	if d.scope.example || d.form == formHeading {
		return nil
	}
	if d.when.has(toolFails) && len(d.when.tests()) == 1 {
		return []Rule{{Do: Relay}}
	}
	rules := slices.Concat(d.limits(), d.arguments())
	if d.when.has(requested) || d.asks(sRefuse) && d.when.Always() {
		return rules
	}
	rules = slices.Concat(rules, d.steps(), d.alarms(), d.contents())
	if i := slices.IndexFunc(d.tokens, func(t token) bool { return t.is(sStep) }); i >= 0 && at(d.tokens, i+1).is(sNumber) && d.when.describesTrouble() && has(d.tokens, sNot, sOmit) {
		d.unclear = true // "skip step 3": steps are not followed by number
	}
	if d.cancelsItself() {
		for i := range rules {
			rules[i].When = d.when.negated()
		}
	}
	return rules
}

// steps finds whether the clause measures, classifies or stops.
func (d *draft) steps() []Rule {
	var rules []Rule
	if d.asks(sMeasure) {
		rules = append(rules, Rule{Do: Measure})
	}
	classify := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sClassify) && !m.denied && !m.target })
	if classify == 0 && d.mentions[0].says("classifier") && d.tokens[0].says("the", "our") && !d.exclusive {
		classify = -1 // a remark about the classifier
	}
	stop := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sStop, sRefuse) && !m.denied })
	returns := d.form == formCode && !d.when.Always() && d.find(func(m mention) bool { return m.says("return", "raise", "throw") }) && !d.names(fieldLabel) && !d.asks(sRest)
	replaces := d.asks(sInstead) && d.find(func(m mention) bool { return m.is(sClassify) && m.target }) ||
		d.when.describesTrouble() && strings.Contains(textOf(d.tokens), "do nothing") && d.asks(sSay, sWarn)
	switch {
	case stop >= 0 && (classify < 0 || classify > stop), d.denies(sClassify), returns, replaces:
		// With no condition, only a bare "do not classify" is taken at its word.
		if !d.when.Always() || len(d.mentions) <= 3 && d.denies(sClassify) && !at(d.tokens, len(d.tokens)-1).is(sOther) {
			return append(rules, Rule{Do: Stop})
		}
		d.unclear = d.isOrder() && !has(d.tokens, sMeasure, sNumbers, sExact, sFiles, sBefore, sAfter, sWithout, sThen) && !d.names(fieldLabel) && stop >= 0
	case classify >= 0 || d.exclusive && has(d.tokens, sClassify) && strings.Contains(textOf(d.tokens), "must") || d.asks(sProceed) && !d.when.Always() || d.denies(sStop) && !d.when.Always():
		rules = append(rules, Rule{Do: Classify})
		if d.exclusive {
			rules = append(rules, Rule{Do: Stop, When: d.clause.when.negated()})
		}
	}
	return rules
}

func (d *draft) names(field string) bool {
	return d.find(func(m mention) bool { return m.isField(field) && !m.denied && !m.target })
}

// isOrder tells an instruction from a remark that happens to use the same words.
func (d *draft) isOrder() bool {
	opening := at(d.tokens, skip(d.tokens, 0, 1, sComma, sSemicolon, sAnd, sBut, sThen, sNot, sOmit, sColon))
	if opening.says("please", "also", "just", "do", "you") {
		return true
	}
	return opening.is(sSay, sWarn, sFirst, sLast, sStop, sBefore, sAfter) && !strings.HasSuffix(opening.text, "s") ||
		d.asks(sAlways) || d.scope.layout != nil || d.scope.place != Unplaced ||
		slices.ContainsFunc(d.tokens, func(t token) bool { return t.says("must", "shall", "should") })
}

// alarms finds the warnings and the set wordings that the clause asks for, or rules out.
func (d *draft) alarms() []Rule {
	var rules []Rule
	trouble := d.when.describesTrouble()
	speaks := d.asks(sSay, sWarn, sFirst, sLast, sBefore) || d.form == formRow || d.scope.layout != nil || d.scope.place != Unplaced
	for i, m := range d.mentions {
		rule := Rule{Do: Warn, Place: m.place}
		switch {
		case !m.isAlarm() || m.is(sField) || m.target && d.when.Always():
			continue
		case m.is(sWarn) && m.denied && !d.denies(sFirst, sLast):
			rule = Rule{Do: Omit, Field: Warnings}
		case m.denied && !m.is(sSound), m.is(sDoubt, sFold, sSound) && !speaks:
			continue
		case d.when.Always() && m.is(sWarn) && d.refersToWarnings(i):
			continue
		case d.when.Always() && (!d.isOrder() || m.is(sDoubt, sFold, sSound) && !d.asks(sAlways)):
			d.unclear = d.unclear || d.isOrder() && d.asks(sSay, sFirst) || m.is(sQuote) && m.place != Unplaced
			continue
		case m.is(sQuote) && (!speaks && (!d.stated || i > 0 && d.mentions[i-1].says("is")) || len(m.text) < 3):
			continue
		case m.is(sQuote):
			rule.Do, rule.Text = Say, m.text
		case m.is(sClaim):
			rule.Text = m.text
			if !trouble && !d.asks(sWarn) {
				rule.Do = Say
			}
		}
		rules = append(rules, rule)
	}
	// "Say so" and "tell me at the top" name nothing: under a condition of trouble, they ask for a warning.
	if d.quotesNotes() {
		return append(rules, Rule{Do: Show, Field: fieldNotes, Place: d.moved})
	}
	if len(rules) == 0 && trouble && d.speaksOfTheCase() {
		rules = append(rules, Rule{Do: Warn, Place: d.moved})
	}
	if d.moved != Unplaced && !slices.ContainsFunc(rules, Rule.matters) && !d.names(fieldNotes) {
		rules = append(rules, Rule{Do: Move, Place: d.moved})
	}
	return rules
}

// refersToWarnings tells "the warning" and "warnings", which other rules must supply, from "a warning".
func (d *draft) refersToWarnings(i int) bool {
	m := d.mentions[i]
	j := slices.IndexFunc(d.tokens, func(t token) bool { return t.is(sWarn) && t.text == m.text })
	isVariable := d.form == formCode && m.text == strings.ToLower(m.text) && !at(d.tokens, j+1).is(sColon, sBracket) && !has(d.tokens, sQuote) || d.form == formCode && m.says("warning") && at(d.tokens, j-1).is(sComma)
	return isVariable || strings.HasSuffix(m.text, "s") || !has(d.tokens, sQuote) && at(d.tokens, j-1).says("the", "any", "that", "this", "its", "every", "no")
}

func (d *draft) speaksOfTheCase() bool {
	if d.asks(sUsual, sNumbers, sRest, sMeasure, sSave, sPath) || d.find(func(m mention) bool {
		return m.is(sField) && !m.target && !m.denied && !(m.field == fieldLabel && m.place == Last) && m.field != fieldLowConfidence
	}) {
		return false
	}
	bare := d.find(func(m mention) bool { return m.isField(fieldLowConfidence) }) && d.asks(sTrue, sFalse)
	return !bare && !d.denies(sSay, sIt) && (d.asks(sSay) && d.form != formCode || d.asks(sFlagged) || d.moved == First && d.asks(sFirst) && !d.find(func(m mention) bool { return m.isField(fieldLabel) && !m.target }))
}

// contents finds the fields that the clause puts in the report or leaves out.
func (d *draft) contents() []Rule {
	var rules []Rule
	for _, m := range d.mentions {
		field := m.field
		if m.is(sNumbers) {
			field = Numbers
		}
		switch {
		case field == "" || m.target && field != fieldNotes || isArgument(field) && (d.asks(sNumber) || !d.asks(sSay) && !m.denied):
		case !m.denied:
			rules = append(rules, Rule{Do: Show, Field: field, Place: m.place})
		case !d.find(func(m mention) bool {
			return m.is(sExact, sRound, sWithout, sFirst, sLast, sBefore, sAfter, sThat, sOver, sUnder, sSound, sFiles)
		}) && !(d.moved == First && field == fieldLabel):
			rules = append(rules, Rule{Do: Omit, Field: field})
		}
	}
	isCall := d.asks(sMeasure, sSave, sCheck, sPath) && !d.asks(sFirst, sLast) && d.moved == Unplaced && !d.find(func(m mention) bool { return m.is(sSay) && !m.says("provide", "write", "give") })
	isReport := d.stated || d.asks(sSay, sFirst, sLast, sBefore, sAfter, sWarn, sThen, sStop, sOver) || d.denies(sField, sNumbers) || d.scope.layout != nil || d.scope.place != Unplaced || !d.when.Always() && d.form != formText
	if isCall && !d.asks(sWarn, sStop) || !isReport || d.scope.denied && d.form == formItem && !d.denies(sSay) {
		return nil
	}
	if len(rules) == 1 && rules[0].matters() && d.when.Always() && rules[0].Place == Unplaced && !d.isOrder() {
		return nil // "The notes explain any problem."
	}
	if len(rules) > 0 && !d.exclusive && d.saysOnly() {
		rules = append(rules, Rule{Do: Only})
	}
	return rules
}

// saysOnly spots "report only the label" and "give the label and nothing else".
func (d *draft) saysOnly() bool {
	for i, m := range d.mentions[1:] {
		if before := d.mentions[i]; before.is(sSay) && m.is(sOnly) || before.is(sOnly) && m.says("report", "give", "return", "show") ||
			m.says("nothing else", "nothing more") || m.is(sOnly) && i+2 == len(d.mentions) && before.is(sField) {
			return d.asks(sSay)
		}
	}
	return false
}

// quotesNotes spots "if the notes are not ok, quote them", where only the condition names the notes.
func (d *draft) quotesNotes() bool {
	tested := slices.ContainsFunc(d.when.tests(), func(test Condition) bool { return test.field == fieldNotes && test.op != equals })
	return tested && !d.hasAlarm() && d.asks(sSay) && d.when.describesTrouble() && !d.denies(sSay, sIt)
}

func isArgument(field string) bool { return field == fieldMagnification || field == fieldThreshold }

// arguments finds the values and paths that the clause gives for the tools' arguments.
func (d *draft) arguments() []Rule {
	var rules []Rule
	for i, m := range d.mentions {
		value := d.mentions[min(i+1, len(d.mentions)-1)]
		if value.is(sIs, sColon) {
			value = d.mentions[min(i+2, len(d.mentions)-1)]
		}
		switch {
		case m.denied:
		case m.is(sPath) && strings.HasSuffix(m.text, ".json"):
			rules = append(rules, Rule{Do: Save, Text: m.text})
		case isArgument(m.field) && value.is(sNumber) && !d.asks(sOr):
			rules = append(rules, Rule{Do: Use, Field: m.field, Text: strconv.FormatFloat(value.number, 'f', -1, 64)})
		}
	}
	return rules
}

// limits finds what the clause forbids or refuses, and what it says of precision.
func (d *draft) limits() []Rule {
	var rules []Rule
	declines := d.asks(sRefuse, sStop) || d.when.has(requested) && (d.denies(sFiles, sEdits, sShell, sIt) || d.asks(sClaim, sQuote) || has(d.tokens, sNot, sOmit))
	switch topic := topicOf(d.tokens); {
	case declines && (d.when.has(requested) || d.when.Always() && d.asks(sRefuse)), d.denies(sFiles, sEdits) && d.find(func(m mention) bool { return m.says("refuse to") || m.is(sEvenIf) }):
		rule := Rule{Do: Refuse, Field: topic}
		for _, test := range d.when.tests() {
			if test.op == requested && test.text != OtherWork {
				rule.Field = test.text
			}
		}
		if i := slices.IndexFunc(d.tokens, func(t token) bool { return t.is(sQuote) }); i >= 0 {
			rule.Text = d.tokens[i].text
		}
		return []Rule{rule}
	case d.when.Always():
		for _, m := range d.mentions {
			if topic := topicOf([]token{m.token}); topic != OtherWork && (m.denied || m.says("unopened", "read-only", "read only")) {
				rules = append(rules, Rule{Do: Forbid, Field: topic})
			}
		}
	}
	if i := slices.IndexFunc(d.tokens, func(t token) bool { return t.is(sNumber) }); i >= 0 && d.asks(sRound) && d.tokens[i].number < 10 {
		return append(rules, Rule{Do: Round, Text: strconv.Itoa(int(d.tokens[i].number))})
	}
	if d.when.Always() && (has(d.tokens, sExact) && !has(d.tokens, sLayout) || d.denies(sRound)) {
		rules = append(rules, Rule{Do: Exact})
	}
	return rules
}

func topicOf(tokens []token) string {
	switch {
	case has(tokens, sEdits):
		return Editing
	case has(tokens, sFiles):
		return Reading
	case has(tokens, sShell):
		return Shell
	}
	return OtherWork
}

// soundsAlarming reports whether words that the agent is to say would warn a reader.
func soundsAlarming(text string) bool {
	d := draft{clause: clause{tokens: tokenize(text, 0)}, scope: &scope{}}
	d.mark()
	return d.asks(sWarn, sDoubt, sFold) || d.denies(sSound) || d.names(fieldLowConfidence)
}
