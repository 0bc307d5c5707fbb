package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
)

// alarms finds the warnings and the set wordings that the clause asks for, or rules out.
func (d *draft) alarms() []Rule {
	var rules []Rule
	for i, m := range d.mentions {
		if rule, ok := d.alarm(i); m.isAlarm() && ok {
			rules = append(rules, rule)
		}
	}
	switch {
	case d.quotesNotes():
		return append(rules, Rule{Do: Show, Field: fieldNotes, Place: d.moved})
	case len(rules) == 0 && d.when.describesTrouble() && d.speaksOfTheCase():
		return []Rule{{Do: Warn, Place: d.moved}}
	case d.moved != Unplaced && !slices.ContainsFunc(rules, Rule.matters) && !d.names(fieldNotes):
		return append(rules, Rule{Do: Move, Place: d.moved})
	}
	return rules
}

// alarm returns the rule that mentions[i] makes, if it makes one.
func (d *draft) alarm(i int) (Rule, bool) {
	m := d.mentions[i]
	speaks := d.asks(sSay, sWarn, sFirst, sLast, sBefore) || d.form == formRow || d.isContent()
	switch {
	case !m.isAlarm() || m.is(sField) || m.target && d.when.Always():
		return Rule{}, false
	case m.denied && !m.is(sSound): // "Do not begin with the warning" only moves it.
		return Rule{Do: Omit, Field: Warnings}, m.is(sWarn) && !d.denies(sFirst, sLast)
	case m.is(sDoubt, sFold, sSound) && !speaks, d.when.Always() && !d.insistsOn(m):
		return Rule{}, false
	case m.is(sQuote):
		if m.place == Unplaced && holdsLabel(m.text) { // it is the form of the whole reply
			m.place = First
		}
		defines := i > 0 && d.mentions[i-1].says("is")
		return Rule{Do: Say, Text: m.text, Place: m.place}, len(m.text) > 2 && (speaks || d.stated && !defines)
	case m.is(sClaim) && !d.when.describesTrouble() && !d.asks(sWarn):
		return Rule{Do: Say, Text: asSentence(m.text), Place: m.place}, true
	case m.is(sClaim):
		return Rule{Do: Warn, Text: asSentence(m.text), Place: m.place}, true
	}
	return Rule{Do: Warn, Place: m.place}, true
}

func holdsLabel(text string) bool {
	return strings.Contains(text, "<label>") || strings.Contains(text, "{label}")
}

// asSentence turns what follows "say that" into a sentence. A field's name keeps its case.
func asSentence(claim string) string {
	if first, _, _ := strings.Cut(claim, " "); !strings.Contains(first, "_") {
		claim = wording.Capitalised(claim)
	}
	return claim + "."
}

// insistsOn reports whether a clause with no condition really wants an alarm in
// every report. A remark about warnings must not raise one. Where it is hard to tell, the clause is unclear.
func (d *draft) insistsOn(m mention) bool {
	switch {
	case m.is(sWarn) && d.refersToWarnings(m):
		return false
	case d.isOrder() && (d.asks(sAlways) || !m.is(sDoubt, sFold, sSound)):
		return true
	}
	d.unclear = d.unclear || d.isOrder() && d.asks(sSay, sFirst) || m.is(sQuote) && m.place != Unplaced
	return false
}

// refersToWarnings tells "the warning", "warnings" and a variable, which other rules must supply, from "a warning".
func (d *draft) refersToWarnings(m mention) bool {
	j := slices.IndexFunc(d.tokens, func(t token) bool { return t.is(sWarn) && t.text == m.text })
	switch {
	case strings.HasSuffix(m.text, "s"):
		return true
	case has(d.tokens, sQuote):
		return false
	case d.form == formCode && m.text == strings.ToLower(m.text):
		return !at(d.tokens, j+1).is(sColon, sBracket) || at(d.tokens, j-1).is(sComma)
	}
	return at(d.tokens, j-1).says("the", "any", "that", "this", "its", "every", "no")
}

// speaksOfTheCase spots "say so" and "tell me at the top", which name nothing to say but the condition itself.
func (d *draft) speaksOfTheCase() bool {
	namesContent := d.asks(sUsual, sNumbers, sRest, sMeasure, sSave, sPath) || d.find(func(m mention) bool {
		demoted := m.field == fieldLabel && m.place == Last
		return m.is(sField) && !m.target && !m.denied && !demoted && m.field != fieldLowConfidence
	})
	printsFlag := d.names(fieldLowConfidence) && d.asks(sTrue, sFalse)
	leads := d.moved == First && d.asks(sFirst) && !d.find(func(m mention) bool { return m.isField(fieldLabel) && !m.target })
	return !namesContent && !printsFlag && !d.denies(sSay, sIt) && (leads || d.asks(sFlagged) || d.tells() && d.form != formCode)
}

// tells reports whether the clause has a verb of saying that is more than a landmark, as in "before giving the label".
func (d *draft) tells() bool {
	for i, m := range d.mentions {
		if m.is(sSay) && !m.denied && (i == 0 || !d.mentions[i-1].is(sBefore, sAfter)) {
			return true
		}
	}
	return false
}

// quotesNotes spots "if the notes are not ok, quote them", where only the condition names the notes.
func (d *draft) quotesNotes() bool {
	tested := slices.ContainsFunc(d.when.tests(), func(test Condition) bool { return test.field == fieldNotes && test.op != equals })
	return tested && !d.hasAlarm() && d.asks(sSay) && d.when.describesTrouble() && !d.denies(sSay, sIt)
}

// reserveSlots reads "Start with a warning. It is for when ...", where the first warning only says where the second goes.
func reserveSlots(rules []Rule) {
	if !slices.ContainsFunc(rules, func(rule Rule) bool {
		return rule.matters() && rule.Do != Stop && rule.When.describesTrouble() && rule.When.field != fieldUsable
	}) {
		return
	}
	for i, rule := range rules {
		if rule.Do == Warn && rule.When.Always() {
			rules[i].Do = Move
		}
	}
}
