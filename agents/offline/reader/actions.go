package reader

import (
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/cases"
)

// rules returns what the clause asks for. A rule with no condition takes the clause's.
func (d *draft) rules() []Rule {
	switch {
	case d.form == formHeading && !d.stated():
		return nil
	case d.when.op == toolFails:
		return []Rule{{Do: Relay}}
	}
	if refusal, ok := d.refusal(); ok {
		return []Rule{refusal}
	}
	if d.when.has(requested) || d.isWordList() {
		return nil
	}
	rules := slices.Concat(d.calls(), d.verdictStep(), d.inputs(), d.alarms(), d.contents(), d.limits())
	leadsWithVerdict := func(rule Rule) bool { return d.showsVerdict(rule) && rule.Place == First }
	if d.exclusive && !d.troubled && slices.ContainsFunc(rules, leadsWithVerdict) {
		// "The label comes first, unless ..." leaves that place to the warning.
		rules = append(rules, Rule{Do: Move, Place: First, When: d.clause.when.negated()})
	}
	if d.cancelsItself() && d.stated() {
		for i := range rules {
			rules[i].When = d.scope.when.and(d.clause.when.negated())
		}
	}
	return rules
}

// settles reports whether the clause says what to do under its condition, even if that is nothing.
func (d *draft) settles(rules []Rule) bool {
	acts := slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Do != Move && rule.Do != Exact })
	wantsNothing := d.asks(sUsual) && !at(d.tokens, 0).is(sPeople) || d.asks(sOK) && !d.troubled
	return acts || d.like != nil || d.asks(sGoTo) || wantsNothing || d.denies(sSay, sIt, sWarn, sFirst)
}

// prepares reports whether the clause has a use though it gives no rule: for later ones, or for an ordinary result.
func (d *draft) prepares() bool {
	return d.scope.open || d.like != nil || d.asks(sGoTo) || !d.when.Always() && !d.troubled
}

// isStory spots "The classifier only knows clean slides": a vague word in a statement that orders nothing.
func (d *draft) isStory() bool {
	isVague := len(d.tests) == 1 && d.tests[0].kind == vague && d.tests[0].leftover != nil
	test := index(d.tokens, sTest)
	isInProse := test > 1 || len(d.tokens) > 5 && !hasOrder(d.tokens) && !has(d.tokens, sNot)
	return isVague && isInProse && !d.isOrder() && !has(d.tokens[test:], sColon) &&
		!has(d.tokens, sIf, sUnless, sWarn, sStop, sFirst, sReason) && (!has(d.tokens, sOnly) || d.describesTool())
}

// describesTool spots a statement whose subject is a tool: "The classifier was trained on clean slides".
func (d *draft) describesTool() bool {
	i := index(d.tokens, sTool, sJudge)
	return at(d.tokens, i-1).kind == definite && !has(d.tokens[:i], sObtain, sSay, sFor) && !hasKind(d.tokens, modal) &&
		!after(d.tokens, i, sIs, sOnly).is(sFor, sIf, sObtain)
}

// isWordList spots a list of bare words that say nothing together: "warning, first, notes, fold".
func (d *draft) isWordList() bool {
	const longestTerseRule = 7
	hasGrammar := slices.ContainsFunc(d.tokens, func(t token) bool {
		return !t.is(sTest) && t.isBreak() || t.is(sOther, sIf, sUnless, sIs, sSay, sFor, sOr, sNot, sStop, sQuote)
	})
	if len(d.tokens) > longestTerseRule && !hasGrammar || strings.Count(merge(sOther, d.tokens).text, " #") > 1 {
		return true
	}
	return !d.stated() && d.find(func(m mention) bool {
		return m.is(sFirst, sTopic) && at(d.tokens, m.index-1).is(sComma) && at(d.tokens, m.index+1).is(sComma) &&
			at(d.tokens, m.index-3).is(sComma, sColon)
	})
}

// isDefinition spots an entry of a glossary: "warning: a message that comes first".
func (d *draft) isDefinition() bool {
	return at(d.tokens, 0).is(sWarn) && at(d.tokens, 1).is(sColon) && at(d.tokens, 2).kind == indefinite &&
		after(d.tokens, 2, sOther).is(sThat, sSay) && !d.stated() && !d.isContent() && !has(d.tokens, sReason)
}

// isRole spots "You are a helper with no other tools".
func (d *draft) isRole() bool {
	return !has(d.tokens, sIf, sUnless) && at(d.tokens, 0).endsIn("you", "you're") && at(d.tokens, 1).is(sIs) &&
		!d.asks(sWarn, sFirst)
}

// describesRole spots "You measure and classify slides", which asks for no call.
func (d *draft) describesRole() bool {
	spellsTool := d.find(func(m mention) bool {
		return m.is(sTool, sJudge) && (m.text == m.name || m.text == d.verdictTool)
	})
	return d.when.Always() && !spellsTool && (at(d.tokens, 0).says("you", "your") || !d.isOrder() && !d.asks(sThen))
}

// calls finds the tools other than the verdict's that the clause calls or leaves out.
func (d *draft) calls() []Rule {
	var rules []Rule
	for _, m := range d.mentions {
		switch {
		case !m.is(sTool) || m.target || d.describesRole():
		case !m.denied:
			rules = append(rules, Rule{Do: Call, Field: m.name})
		case d.isFlatDenial(m) && !has(d.tokens[:m.index], sThat, sRest, sSay):
			rules = append(rules, Rule{Do: Skip, Field: m.name})
		}
	}
	return rules
}

// isFlatDenial tells "do not grade it" from "do not grade it twice" and "do not grade before you have measured".
func (d *draft) isFlatDenial(m mention) bool {
	rest := d.tokens[m.index+1:]
	if after(rest, -1, sIs).is(sNot) {
		rest = rest[index(rest, sNot)+1:]
	}
	for i, t := range rest {
		isEveryCase := t.is(sAlways) || t.is(sFor) && at(rest, i+1).says("any")
		if !t.isDeterminer() && t.kind != adverb && !t.is(sSubject, sIt) && !t.says("anything") && !isEveryCase {
			return !d.when.Always() || t.is(sComma, sSemicolon, sColon, sAnd, sEvenIf)
		}
	}
	return true
}

// verdictStep finds whether the clause calls the verdict's tool or stops short of it.
func (d *draft) verdictStep() []Rule {
	call := Rule{Do: Call, Field: d.verdictTool}
	forbidsCall := func(m mention) bool { return m.is(sJudge) && m.denied && !m.target && d.isFlatDenial(m) }
	givesVerdict := d.asks(sVerdict) && !has(d.tokens, sFirst, sLast, sBefore, sAfter, sWarn, sReason)
	switch stops := d.stops(); {
	case stops && d.troubled && d.followsCallInCode():
		return []Rule{{Do: Omit, Field: d.Verdict}} // A program cannot take back a call.
	case stops && (!d.when.Always() || has(d.tokens, sEvenIf) && d.asks(sStop) && d.verdictCall() < 0),
		d.find(forbidsCall), d.callsOneToolOnly():
		return []Rule{{Do: Stop}}
	case stops:
	case d.exclusive && (d.goesOn() || givesVerdict):
		return []Rule{call, {Do: Stop, When: d.clause.when.negated()}}
	case d.goesOn() && !d.describesRole():
		return []Rule{call}
	}
	return nil
}

// followsCallInCode reports whether a line of a program comes after the call for the verdict, and neither opens with
// a stop nor names that call.
func (d *draft) followsCallInCode() bool {
	return d.form == formCode && d.scope.layout != nil && d.scope.layout.hasCalled &&
		!d.tokens[0].is(sStop) && !has(d.tokens, sJudge)
}

// callsOneToolOnly spots "Call measure and nothing else".
func (d *draft) callsOneToolOnly() bool {
	tool := index(d.tokens, sTool)
	next := after(d.tokens, tool, sAnd)
	return tool > 0 && d.tokens[tool-1].is(sObtain) && !has(d.tokens, sJudge, sNot) &&
		(next.kind == content || next.is(sOnly) && after(d.tokens, tool, sOnly).is(sEdge, sAnd))
}

// verdictCall returns the index of the mention that calls the verdict's tool, or -1.
func (d *draft) verdictCall() int {
	return slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sJudge) && !m.denied && !m.target })
}

func (d *draft) stops() bool {
	call := d.verdictCall()
	stop := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sStop, sRefuse) && !m.denied && !m.target })
	replacesCall := d.asks(sInstead) && d.find(func(m mention) bool { return m.is(sJudge) && m.target })
	saysNoMore := d.asks(sDone) || d.asks(sReason, sWarn) && d.find(func(m mention) bool { return m.kind == content })
	endsEarly := d.troubled && saysNoMore && call < 0 && !d.asks(sVerdict)
	withholds := d.troubled && call < 0 && d.find(func(m mention) bool {
		isOnlyLeftOut := d.isCalled && has(d.phraseOf(m), sOut)
		return m.is(sVerdict) && m.denied && !m.target && !d.isQualified(m) && !isOnlyLeftOut
	})
	test := index(d.tokens, sTest) // "drop unusable slides"
	dropsCase := d.troubled && before(d.tokens, test, sOther).is(sOmit) && at(d.tokens, test+1).is(sSubject)
	forgoesIt := d.troubled && call < 0 && d.find(func(m mention) bool { // "do not fetch it", "only measure"
		next := at(d.tokens, m.index+1)
		isOfVerdict := next.says("it", "one") || m.says("call") && (next.is(sEdge) || next.isBreak())
		return m.is(sObtain) && m.denied && isOfVerdict ||
			m.is(sOnly) && next.is(sTool)
	})
	saysStop := stop >= 0 && (call < 0 || call > stop)
	return saysStop || dropsCase || forgoesIt || d.denies(sJudge) || replacesCall || endsEarly || withholds ||
		(d.returnsEarly() || d.denies(sProceed)) && !d.when.Always()
}

// returnsEarly spots a line of code that leaves with no verdict.
func (d *draft) returnsEarly() bool {
	givesVerdict := func(t token) bool { return d.holdsVerdict(t.text) }
	return d.form == formCode && hasWord(d.tokens, "return", "raise", "throw") && !d.isCalled &&
		!d.asks(sVerdict, sRest) && !slices.ContainsFunc(d.tokens, givesVerdict)
}

// isQualified reports whether a denial is of how something is given: "do not round the score", "not the label first".
func (d *draft) isQualified(m mention) bool {
	phrase := d.phraseOf(m)
	isContrast := after(phrase, -1, sComma, sAnd, sBut).says("not", "never") && !has(phrase, sSay)
	awaitsWarning := (has(d.tokens, sWithout) || hasWord(d.tokens, "until")) && d.hasAlarm()
	isDemoted := m.is(sVerdict) && d.moved == First && m.place == Last
	return isContrast || awaitsWarning || isDemoted ||
		has(phrase, sExact, sRound, sFirst, sLast, sBefore, sAfter, sThat, sOver, sUnder, sMore, sSound, sFiles, sEdits)
}

// goesOn reports whether the clause has the work go on to the verdict's tool.
func (d *draft) goesOn() bool {
	return d.verdictCall() >= 0 || !d.when.Always() && (d.asks(sProceed) || d.denies(sStop)) ||
		d.exclusive && has(d.tokens, sJudge)
}

// contents finds the fields that the clause puts in the report or leaves out.
func (d *draft) contents() []Rule {
	if !d.isAboutReport() {
		return nil
	}
	var rules []Rule
	for _, m := range d.mentions {
		rule := Rule{Do: Show, Field: Numbers, Place: m.place}
		if m.is(sValue) && d.isContent() && m.field.Name == d.Verdict && m.index <= 1 {
			m.symbol = sVerdict // a sample of it
		}
		if m.isField() {
			rule.Field = m.field.Name
		}
		switch {
		case !m.isField() && !m.is(sNumbers), m.target && !m.is(sReason):
		case m.denied && d.when.Always() && !d.isOrder() && !has(d.tokens, sSay, sOmit) &&
			(has(d.tokens[:m.index], sNot) || has(d.tokens, sSound) || !has(d.tokens, sIs)):
		case m.denied && !d.isQualified(m):
			rules = append(rules, Rule{Do: Omit, Field: rule.Field})
		case m.denied, m.is(sInput) && !d.reportsInput(m), d.isOnlyLookedAt(m):
		case m.isTroubleFlag() && d.troubled && strings.Contains(m.text, " ") &&
			before(d.tokens, m.index, sOther).is(sSay):
			rules = append(rules, Rule{Do: Warn, Place: m.place}) // "mention low confidence"
		case m.is(sReason):
			rules = append(rules, Rule{Do: Explain, Field: rule.Field, Place: m.place})
		default:
			rules = append(rules, rule)
		}
	}
	switch {
	case len(rules) == 1 && rules[0].Do == Explain && rules[0].Place == Unplaced && d.when.Always() && !d.isOrder():
		return nil // "The notes explain any problem."
	case len(rules) > 0 && !d.exclusive && d.saysOnly() && !d.asks(sInput):
		return append(rules, Rule{Do: Only, Field: rules[len(rules)-1].Field})
	}
	return rules
}

// isOnlyLookedAt spots "get the status" and "check the notes", which put nothing in the report.
func (d *draft) isOnlyLookedAt(m mention) bool {
	phrase := d.phraseOf(m)
	isReceived := m.is(sReason) && d.troubled && !has(phrase, sCheck) // "flagged slides get the notes"
	return has(phrase, sObtain, sCheck, sRound) && !has(phrase, sSay) && m.place == Unplaced && !isReceived
}

func (d *draft) reportsInput(m mention) bool {
	return d.find(func(m mention) bool { return m.is(sSay) && m.kind != weak }) &&
		!after(d.tokens, m.index, sOther, sIs).is(sNumber) && !d.asks(sTool)
}

// isAboutReport tells a clause on what to report from one on what to pass, save or look at.
func (d *draft) isAboutReport() bool {
	tells := d.asks(sWarn, sStop, sLast) || d.moved != Unplaced ||
		d.find(func(m mention) bool { return m.is(sSay) && (m.kind != weak || d.asks(sVerdict)) })
	isStep := d.asks(sTool, sSave, sCheck, sPath) || d.form == formCode && d.asks(sJudge)
	if isStep && !tells || d.scope.denied && d.form == formItem && !d.denies(sSay) {
		return false
	}
	isList := d.find(func(m mention) bool { return m.isField() }) && !d.find(func(m mention) bool {
		return !m.isField() && !m.isBreak() && !m.is(sFor, sMore, sIt, sNumbers)
	})
	return d.stated() || d.isContent() || d.asks(sLayout) && d.asks(sVerdict) ||
		!d.when.Always() && d.form != formText || d.troubled && d.asks(sReason) && !d.asks(sIs) ||
		d.asks(sSay, sFirst, sLast, sBefore, sAfter, sWarn, sThen, sStop, sOver) ||
		d.denies(sField, sVerdict, sReason, sNumbers) || isList && d.asks(sVerdict, sReason) && d.asks(sField)
}

// saysOnly spots "report only the label" and "give the label and nothing else".
func (d *draft) saysOnly() bool {
	for i, m := range d.mentions[1:] {
		previous := d.mentions[i]
		closesList := m.kind == content ||
			m.is(sOnly) && previous.isField() && at(d.tokens, m.index+1).is(sEdge, sComma)
		if previous.is(sSay) && m.is(sOnly) || previous.is(sOnly) && m.is(sSay) || closesList {
			return d.asks(sSay) && !d.asks(sFirst, sLast) && !after(d.tokens, m.index, sOther, sNumbers).is(sThat)
		}
	}
	return false
}

// inputs finds the values and paths that the clause gives for the tools' inputs.
func (d *draft) inputs() []Rule {
	var rules []Rule
	for _, m := range d.mentions {
		value := after(d.tokens, m.index, sIs, sColon, sOther)
		if earlier := before(d.tokens, m.index, sOther, sFor, sNumbers); !value.is(sNumber) && earlier.is(sNumber) {
			value = earlier // "use 40 for the magnification"
		}
		input, _ := d.input(m.name)
		switch {
		case m.denied:
		case m.is(sPath) && strings.HasSuffix(m.text, ".json"):
			if tool, ok := d.toolThatSaves(m.text); ok {
				rules = append(rules, Rule{Do: Save, Field: tool, Text: m.text})
			}
		case m.is(sInput) && input.Role == cases.Setting && value.is(sNumber) && !d.asks(sOr) && d.when.Always():
			rules = append(rules, Rule{Do: Use, Field: m.name, Text: cases.NumberOf(value.number).String()})
		}
	}
	return rules
}

// toolThatSaves returns the tool whose result a path is for: the last that it is named after, or else the first.
func (t *terms) toolThatSaves(path string) (short string, ok bool) {
	const enough = 5
	for _, tool := range t.Tools {
		_, saves := tool.Input(cases.SaveTo)
		if saves && (!ok || strings.Contains(path, tool.Short[:min(len(tool.Short), enough)])) {
			short, ok = tool.Short, true
		}
	}
	return short, ok
}

// refusal finds a rule to turn a request down, which is more than a rule not to do something.
func (d *draft) refusal() (Rule, bool) {
	rule := Rule{Do: Refuse, Field: topicOf(d.tokens), Text: at(d.tokens, index(d.tokens, sQuote)).text}
	for _, test := range d.when.tests() {
		if test.op != requested {
			continue
		}
		isSpecific := test.value.Text != OtherWork
		if isSpecific {
			rule.Field = test.value.Text
		}
		return rule, d.asks(sRefuse, sStop) || has(d.tokens, sNot) || isSpecific && d.asks(sClaim, sQuote)
	}
	evenIfAsked := d.denies(sFiles, sEdits, sShell) && (hasWord(d.tokens, "refuse to") || has(d.tokens, sEvenIf))
	return rule, d.when.Always() && d.asks(sRefuse) && !has(d.tokens, sJudge, sVerdict, sSubject) || evenIfAsked
}

// limits finds what the clause forbids, and what it says of precision.
func (d *draft) limits() []Rule {
	var rules []Rule
	if number := at(d.tokens, index(d.tokens, sNumber)); d.asks(sRound) && number.is(sNumber) && number.number < 10 {
		round := Rule{Do: Round, Text: strconv.Itoa(int(number.number))}
		for _, m := range d.mentions {
			if m.holds(cases.Number) && has(d.phraseOf(m), sRound) {
				rules = append(rules, Rule{Do: Round, Field: m.field.Name, Text: round.Text})
			}
		}
		if rules == nil {
			rules = append(rules, round)
		}
		return rules
	}
	if !d.when.Always() {
		return nil
	}
	for _, m := range d.mentions {
		if m.is(sFiles, sEdits, sShell) && m.denied {
			rules = append(rules, Rule{Do: Forbid, Field: topicOf([]token{m.token})})
		}
	}
	keepsValues := d.find(func(m mention) bool { return m.is(sExact) && m.denied == (m.kind == weak) })
	if keepsValues && !has(d.tokens, sLayout) || d.denies(sRound) {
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
