package reader

import (
	"slices"
	"strconv"
	"strings"
)

// rules returns what the clause asks for. A rule with no condition takes the clause's.
func (d *draft) rules() []Rule {
	switch {
	case d.scope.example || d.form == formHeading:
		return nil
	case d.when.op == toolFails:
		return []Rule{{Do: Relay}}
	}
	if refusal, ok := d.refusal(); ok {
		return []Rule{refusal}
	}
	if d.when.has(requested) {
		d.unclear = len(d.arguments()) > 0
		return nil
	}
	rules := slices.Concat(d.steps(), d.arguments(), d.alarms(), d.contents(), d.limits())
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
	isRole := d.when.Always() && at(d.tokens, 0).says("you", "your") && !strings.Contains(textOf(d.tokens), "_tissue")
	if d.asks(sMeasure) && !isRole {
		rules = append(rules, Rule{Do: Measure})
	}
	switch stops := d.stops(); {
	case stops && !d.when.Always():
		return append(rules, Rule{Do: Stop})
	case stops && d.denies(sClassify): // With no condition, only a bare "do not classify" is taken at its word.
		rest := d.tokens[index(d.tokens, sClassify)+1:]
		if next := at(rest, skip(rest, 0, 1, sSlide, sIt)); next.is(sEdge, sComma, sSemicolon, sColon) && len(d.mentions) <= len(rest)+3 {
			return append(rules, Rule{Do: Stop})
		}
		d.unclear = anyUnknown(rest) && !has(rest, sBefore, sAfter, sWithout, sUnless)
	case stops:
		d.unclear = d.isOrder() && !d.names(fieldLabel) && !has(d.tokens, sMeasure, sNumbers, sExact, sFiles, sBefore, sAfter, sWithout, sThen)
	case d.classifies() && d.exclusive:
		return append(rules, Rule{Do: Classify}, Rule{Do: Stop, When: d.clause.when.negated()})
	case d.classifies() && !isRole:
		return append(rules, Rule{Do: Classify})
	}
	return rules
}

// classifierCall returns the index of the mention that calls the classifier, or -1.
func (d *draft) classifierCall() int {
	i := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sClassify) && !m.denied && !m.target })
	if i == 0 && d.mentions[0].says("classifier") && d.tokens[0].says("the", "our") && !d.exclusive {
		return -1 // a remark about it
	}
	return i
}

func (d *draft) stops() bool {
	call := d.classifierCall()
	stop := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sStop, sRefuse) && !m.denied })
	if stop > 0 && d.mentions[stop-1].is(sInstead) {
		stop = -1
	}
	returnsEarly := d.form == formCode && hasWord(d.tokens, "return", "raise", "throw") && !strings.Contains(textOf(d.tokens), fieldLabel) && !d.names(fieldLabel) && !d.asks(sRest)
	replacesCall := d.asks(sInstead) && d.find(func(m mention) bool { return m.is(sClassify) && m.target })
	endsEarly := d.when.describesTrouble() && d.asks(sDone) && call < 0 && !d.names(fieldLabel)
	return stop >= 0 && (call < 0 || call > stop) || d.denies(sClassify) ||
		(returnsEarly || d.denies(sProceed)) && !d.when.Always() || replacesCall || endsEarly
}

func (d *draft) classifies() bool {
	isPrecondition := d.exclusive && has(d.tokens, sClassify) && strings.Contains(textOf(d.tokens), "must")
	goesOn := !d.when.Always() && (d.asks(sProceed) || d.denies(sStop))
	return d.classifierCall() >= 0 || isPrecondition || goesOn
}

// contents finds the fields that the clause puts in the report or leaves out.
func (d *draft) contents() []Rule {
	if !d.isAboutReport() {
		return nil
	}
	var rules []Rule
	// "Do not round the probability" and "not the label first" leave nothing out.
	qualified := has(d.tokens, sExact, sRound, sWithout, sFirst, sLast, sBefore, sAfter, sThat, sOver, sUnder, sSound, sFiles)
	for _, m := range d.mentions {
		field := m.field
		if m.is(sNumbers) {
			field = Numbers
		}
		switch {
		case field == "" || m.target && field != fieldNotes:
		case m.denied && !qualified && (field != fieldLabel || d.moved != First):
			rules = append(rules, Rule{Do: Omit, Field: field})
		case !m.denied && (!isArgument(field) || hasWord(d.tokens, "report", "state", "mention", "show") && !d.asks(sNumber)):
			rules = append(rules, Rule{Do: Show, Field: field, Place: m.place})
		}
	}
	switch {
	case len(rules) == 1 && rules[0].matters() && rules[0].Place == Unplaced && d.when.Always() && !d.isOrder():
		return nil // "The notes explain any problem."
	case len(rules) > 0 && !d.exclusive && d.saysOnly():
		return append(rules, Rule{Do: Only})
	}
	return rules
}

// isAboutReport tells a clause on what to report from one on what to pass, save or look at.
func (d *draft) isAboutReport() bool {
	tells := d.asks(sWarn, sStop, sFirst, sLast) || d.moved != Unplaced ||
		d.find(func(m mention) bool { return m.is(sSay) && !m.says("provide", "write", "writing", "give") })
	if d.asks(sMeasure, sSave, sCheck, sPath) && !tells || d.scope.denied && d.form == formItem && !d.denies(sSay) {
		return false
	}
	return d.stated || d.isContent() || d.asks(sLayout) && d.names(fieldLabel) || !d.when.Always() && d.form != formText ||
		d.asks(sSay, sFirst, sLast, sBefore, sAfter, sWarn, sThen, sStop, sOver) || d.denies(sField, sNumbers)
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

// refusal finds a rule to turn a request down, which is more than a rule not to do something.
func (d *draft) refusal() (Rule, bool) {
	rule := Rule{Do: Refuse, Field: topicOf(d.tokens), Text: at(d.tokens, index(d.tokens, sQuote)).text}
	for _, test := range d.when.tests() {
		if test.op != requested {
			continue
		}
		if test.text != OtherWork {
			rule.Field = test.text
		}
		return rule, d.asks(sRefuse, sStop) || has(d.tokens, sNot) || test.text != OtherWork && d.asks(sClaim, sQuote)
	}
	evenIfAsked := d.denies(sFiles, sEdits, sShell) && (hasWord(d.tokens, "refuse to") || has(d.tokens, sEvenIf))
	return rule, d.when.Always() && d.asks(sRefuse) || evenIfAsked
}

// limits finds what the clause forbids, and what it says of precision.
func (d *draft) limits() []Rule {
	if number := at(d.tokens, index(d.tokens, sNumber)); d.asks(sRound) && number.is(sNumber) && number.number < 10 {
		return []Rule{{Do: Round, Text: strconv.Itoa(int(number.number))}}
	}
	if !d.when.Always() {
		return nil
	}
	var rules []Rule
	for _, m := range d.mentions {
		if m.is(sFiles, sEdits, sShell) && (m.denied || m.says("unopened") || m.is(sEdits) && strings.HasPrefix(m.stem(), "read")) {
			rules = append(rules, Rule{Do: Forbid, Field: topicOf([]token{m.token})})
		}
	}
	if has(d.tokens, sExact) && !has(d.tokens, sLayout) || d.denies(sRound) {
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
