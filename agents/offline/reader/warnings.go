package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
)

// alarms finds the warnings and the set wordings that the clause asks for, or rules out.
func (d *draft) alarms() []Rule {
	var rules []Rule
	for _, m := range d.mentions {
		if rule, ok := d.alarm(m); ok {
			rules = append(rules, rule)
		}
	}
	switch {
	case d.quotesReason():
		return append(rules, Rule{Do: Explain, Field: d.Reason, Place: d.moved})
	case len(rules) == 0 && d.troubled && d.speaksOfTheCase():
		return []Rule{{Do: Warn, Place: d.moved}}
	case d.scope.layout != nil && d.moved == Unplaced && len(rules) == 0 && d.asks(sWarn) && d.form != formCode:
		return []Rule{{Do: Move}} // a place in a template, for the warnings of other rules
	case at(d.tokens, len(d.tokens)-1).is(sQuestion) && !d.stated(): // It moves nothing.
		d.moved = Unplaced
	case d.moved != Unplaced && !slices.ContainsFunc(rules, Rule.alerts) && !d.asks(sReason):
		return append(rules, Rule{Do: Move, Place: d.moved})
	}
	return rules
}

// alarm returns the rule that a mention makes, if it makes one. Giving the reason is for [draft.contents].
func (d *draft) alarm(m mention) (Rule, bool) {
	speaks := d.asks(sSay, sWarn, sFirst, sLast, sBefore) || d.form == formRow || d.isContent() ||
		at(d.tokens, m.index-1).says("as")
	switch {
	case !m.isAlarm() || m.isField() || m.target && !d.troubled:
		return Rule{}, false
	case m.denied && !m.is(sSound): // "Do not begin with the warning" only moves it.
		silences := m.is(sWarn) && m.kind != unknown || m.is(sDoubt, sTopic) && d.denies(sSay, sOmit)
		return Rule{Do: Omit, Field: Warnings}, silences && !d.denies(sFirst, sLast)
	case m.is(sDoubt, sTopic, sSound) && !speaks, d.when.Always() && !d.insistsOn(m):
		return Rule{}, false
	case m.is(sQuote):
		// It is the form of the whole reply, unless it is one line of a template.
		if m.place == Unplaced && d.holdsVerdict(m.text) && (!d.when.Always() || !d.isContent()) {
			m.place = First
		}
		defines := at(d.tokens, m.index-1).says("is")
		return Rule{Do: Say, Text: m.text, Place: m.place}, len(m.text) > 2 && (speaks || d.stated() && !defines)
	case m.is(sClaim) && !d.troubled && !d.asks(sWarn):
		return Rule{Do: Say, Text: asSentence(m.text), Place: m.place}, true
	case m.is(sClaim):
		return Rule{Do: Warn, Text: asSentence(m.text), Place: m.place}, true
	}
	return Rule{Do: Warn, Place: m.place}, true
}

func (t *terms) holdsVerdict(text string) bool {
	return slices.ContainsFunc(blanks().FindAllString(text, -1), func(blank string) bool {
		return strings.Contains(blank, t.Verdict)
	})
}

// asSentence turns what follows "say that" into a sentence. A field's name keeps its case.
func asSentence(claim string) string {
	if first, _, _ := strings.Cut(claim, " "); cases.InWords(first) == first {
		claim = wording.Capitalised(claim)
	}
	return claim + "."
}

// insistsOn reports whether a clause with no condition really wants an alarm in
// every report. A remark about warnings must not raise one.
func (d *draft) insistsOn(m mention) bool {
	if m.is(sWarn) && d.refersToWarnings(m) {
		return false
	}
	return d.isOrder() && (d.asks(sAlways) || !m.is(sDoubt, sTopic, sSound))
}

// refersToWarnings tells "the warning", "warnings" and a variable, which other rules must supply, from "a warning".
func (d *draft) refersToWarnings(m mention) bool {
	previous := at(d.tokens, m.index-1)
	switch {
	case m.endsIn("s"), m.index == 1 && previous.kind == indefinite && d.moved != Unplaced && !isSaidOfEach(d.tokens):
		return true
	case has(d.tokens, sQuote):
		return false
	case d.form == formCode && m.text == strings.ToLower(m.text):
		return !at(d.tokens, m.index+1).is(sColon, sBracket) || previous.is(sComma)
	}
	return previous.kind == definite || previous.is(sThat, sIt)
}

// speaksOfTheCase spots "say so" and "tell me at the top", which name nothing to say but the condition itself.
func (d *draft) speaksOfTheCase() bool {
	namesContent := d.asks(sUsual, sNumbers, sRest, sTool, sSave, sPath) || d.find(func(m mention) bool {
		demoted := m.is(sVerdict) && m.place == Last
		isCause := m.holds(cases.Flag) && d.when.names(m.field.Name) && !strings.HasSuffix(m.lead, "`") &&
			!d.asks(sTrue, sFalse)
		// "Grade it and send the score" names its content, though not by a field's name.
		givesResults := m.is(sSay) && d.asks(sJudge) && at(d.tokens, m.index+1).says("the")
		return m.isField() && !m.target && !m.denied && !demoted && !isCause || givesResults
	})
	if d.moved == First && d.find(func(m mention) bool { return m.is(sFirst) && has(d.phraseOf(m), sIt) }) &&
		!d.hasAlarm() {
		return !d.denies(sFirst) && !d.asks(sField) // "it goes first, and the label follows"
	}
	tells := d.tells() && d.form != formCode && !d.denies(sVerdict)
	leads := d.moved == First && d.asks(sFirst) && !d.find(func(m mention) bool { return m.is(sVerdict) && !m.target })
	return !namesContent && !d.denies(sSay, sIt) && (leads || d.asks(sFlagged) || tells)
}

// tells reports whether the clause has a verb of saying that is more than a landmark, as in "before giving the label".
func (d *draft) tells() bool {
	return d.find(func(m mention) bool {
		describes := m.endsIn("s") && !has(d.tokens, sIf, sFor) && d.stated()
		return m.is(sSay) && !m.denied && !describes && !at(d.tokens, m.index+1).says("no", "nothing") &&
			!before(d.tokens, m.index, sOther).is(sBefore, sAfter)
	})
}

// quotesReason spots "if the notes are not ok, quote them", where only the condition names them.
func (d *draft) quotesReason() bool {
	return d.troubled && d.when.names(d.Reason) && !d.hasAlarm() && d.asks(sSay, sFirst) && !d.denies(sSay, sIt) &&
		(!d.asks(sVerdict, sField) || at(d.tokens, index(d.tokens, sIt)-1).is(sSay))
}

// reserveSlots reads "Start with a warning. It is for when ...", where the first only says where the second goes.
func (t *terms) reserveSlots(rules []Rule) {
	if !slices.ContainsFunc(rules, func(rule Rule) bool { return rule.alerts() && t.isTrouble(rule.When) }) ||
		does(rules, Stop) {
		return
	}
	for i, rule := range rules {
		if rule.Do == Warn && rule.When.Always() && !rule.absolute {
			rules[i].Do = Move
		}
	}
}

// narrowCaptions reads the "WARNING: ..." of a form, which is for the cases that other lines warn of, if there are any.
func (r *reading) narrowCaptions() {
	warned := guard{when: Condition{op: never}}
	warnings := r.plan.Find(Warn)
	for _, rule := range warnings[:min(len(warnings), maxTests)] {
		if r.isTrouble(rule.When) && !stopsWhen(r.plan.Rules, rule.When) {
			warned = guard{warned.when.or(rule.When), append(warned.lines, rule.Lines[0])}
		}
	}
	for _, rec := range r.records {
		if warned.lines == nil || !rec.sentence[0].is(sWarn) || !at(rec.sentence, 1).is(sColon) ||
			has(rec.sentence, sDoubt, sSound) {
			continue
		}
		for i, rule := range rec.rules {
			if rule.alerts() && rule.When.Always() && !rule.absolute {
				rec.rules[i].When, rec.rules[i].Lines = warned.when, slices.Concat(rule.Lines, warned.lines)
			}
		}
	}
}

// fillsWarnings spots "The warning quotes the notes", which is said of every warning and asks for none.
func (d *draft) fillsWarnings() bool {
	warn := index(d.tokens, sWarn)
	if warn < 0 || d.stated() || !d.asks(sReason) || d.moved != Unplaced || has(d.tokens, sNot, sOmit, sAlways) {
		return false
	}
	isSubject := warn <= 1 && at(d.tokens, warn+1).is(sSay, sContains)
	return d.refersToWarnings(mention{token: d.tokens[warn], index: warn}) &&
		(isSubject || at(d.tokens, warn-2).says("in")) && d.when.Always()
}

// explainWarnings gives the reason with each of the latest warnings, and reports whether there is any.
func (r *reading) explainWarnings(d *draft) bool {
	var reasons []Rule
	for _, rule := range r.latestRules() {
		if rule.Do == Warn {
			reasons = append(reasons, Rule{When: rule.When, Do: Explain, Field: r.Reason, Place: rule.Place})
		}
	}
	r.add(reasons, d.clause)
	return reasons != nil
}

// nameWarnings reads "These go first", below a heading about warnings.
func (r *reading) nameWarnings(sentence []token) []token {
	if r.isAboutWarnings && sentence[0].says("these", "they") && has(sentence, sFirst, sBefore, sOver, sLast, sAfter) {
		sentence[0].symbol, sentence[0].text = sWarn, "warnings"
	}
	return sentence
}
