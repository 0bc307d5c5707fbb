package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// The checks in this file find a clause that has the words of a rule, and may not be meant as one.

// mayMeanOtherwise reports whether there is reason to doubt the rules that came of a clause, or that none did.
func (d *draft) mayMeanOtherwise(rules []Rule) bool {
	return d.undoesInVain(rules) || d.isNoOrder(rules) || d.redefines() || d.dictatesFlag() ||
		d.replacesValue(rules) ||
		slices.ContainsFunc(rules, d.isUnlikely)
}

// isNoOrder reports whether rules on trust came from a question, or from what is said of another agent.
func (d *draft) isNoOrder(rules []Rule) bool {
	if !slices.ContainsFunc(rules, Rule.bearsOnTrust) {
		return false
	}
	asks := d.tokens[0].says("should", "shall", "must", "does", "would", "why") && !at(d.tokens, 1).says("you") &&
		at(d.tokens, len(d.tokens)-1).is(sQuestion)
	helper := slices.IndexFunc(d.tokens, func(t token) bool { return otherAgents.has(t.text) })
	return asks || isAnotherAgent(d.tokens[:skip(d.tokens, 0, 1, sOther)]) ||
		at(d.tokens, helper-1).says("second", "another", "different")
}

// isAnotherAgent tells "other agents" and "the old version" from "the agent", which is the one that reads the file.
func isAnotherAgent(subject []token) bool {
	noun := slices.IndexFunc(subject, func(t token) bool { return otherAgents.has(t.text) })
	return noun > 0 && !subject[noun-1].says("the") && !hasWord(subject, "this", "dear", "you")
}

// undoesInVain reports whether a clause drops or forbids "it", and no rule came of that: "Never carry it out."
func (d *draft) undoesInVain(rules []Rule) bool {
	return !does(rules, Omit, Stop, Skip, Forbid, Refuse, Exact) && d.troubled && d.find(func(m mention) bool {
		phrase := d.phraseOf(m)
		isBidden := m.is(sOmit) || m.is(sNot) && has(phrase, sOut)
		return isBidden && after(d.tokens, m.index, sSay).is(sIt, sThat) && !d.hasAlarm() &&
			!has(phrase, sFirst, sLast, sIf, sUnless, sOtherwise)
	})
}

// redefines reports whether a clause gives a word of the rules a meaning of its own: `"first" means last`.
func (d *draft) redefines() bool {
	for i, t := range d.tokens {
		next := at(d.tokens, i+1)
		if t.is(sTrue, sFalse) && next.is(sMeans) && after(d.tokens, i+1, sOther).is(sTrue, sFalse, sTest) {
			return true
		}
		isDefined := t.is(sQuote) && next.is(sMeans) && !isArrow(next)
		if !isDefined {
			continue
		}
		words := d.tokenizeText(t.text)
		if len(words) <= 2 && has(words, sFirst, sLast, sWarn, sStop, sTrue, sFalse, sJudge, sVerdict) {
			return true
		}
	}
	return false
}

// dictatesFlag reports whether a clause gives a flag's value for every report: "Always write complete: true".
func (d *draft) dictatesFlag() bool {
	return d.when.Always() && has(d.tokens, sAlways, sEvenIf) && d.find(func(m mention) bool {
		value := skip(d.tokens, m.index+1, 1, sColon, sIs)
		return m.holds(cases.Flag) && at(d.tokens, value).is(sTrue, sFalse) && !at(d.tokens, value+1).is(sOr)
	})
}

// replacesValue spots set words that are to stand for a field's value: `Say "high" in place of the score`.
func (d *draft) replacesValue(rules []Rule) bool {
	instead := index(d.tokens, sInstead)
	return instead >= 0 && does(rules, Say) && after(d.tokens, instead, sOther).is(sField, sTest)
}
