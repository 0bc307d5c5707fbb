package reader

import "slices"

// isDoubtful reports whether a clause's rules may well be a misreading. They are
// followed all the same, and the line is shown as not wholly read, so that the
// writer is not blamed for what then happens.
func (d *draft) isDoubtful(rules []Rule) bool {
	if !slices.ContainsFunc(rules, Rule.matters) {
		return d.when.Always() && d.hasLooseEnd() && d.asks(sWarn, sStop, sFirst)
	}
	// Few writers mean to stop on a flawless slide, or to warn of one, without saying so.
	stops := slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Do == Stop && rule.When.Always() })
	implied := has(d.tokens, sOtherwise) && (stops || d.asks(sWarn)) || stops && !d.stated && d.inCompany
	unprovoked := implied && !d.when.describesTrouble()
	return unprovoked || d.hasLooseEnd() || d.when.isOdd()
}

// hasLooseEnd reports whether the clause has a piece of a condition that was not taken up.
func (d *draft) hasLooseEnd() bool {
	for i, t := range d.tokens {
		isListed := at(d.tokens, skip(d.tokens, i-1, -1, sOther, sComma, sAnd)).is(sField, sSay, sNumbers, sCheck)
		isTested := slices.ContainsFunc(d.when.tests(), func(test Condition) bool { return test.field == t.field })
		switch {
		case t.is(sTest) && d.stated && t.test.same(d.clause.when.negated()) && !has(d.tokens, sUnless, sEvenIf),
			t.isFlag() && !isListed && !isTested && !has(d.tokens, sCheck),
			t.is(sTrue, sFalse) && t.says("true", "false") && !at(d.tokens, skip(d.tokens, i-1, -1, sIs, sColon)).isFlag(),
			t.is(sLess, sMore, sAtLeast, sAtMost, sOver, sUnder) && at(d.tokens, skip(d.tokens, i+1, 1, sOther)).is(sNumber):
			return true
		}
	}
	return false
}

// isOdd reports whether a condition is unlikely to be what was meant: it
// contradicts itself, or asks a measured fraction to equal one value exactly.
func (c Condition) isOdd() bool {
	for _, test := range c.tests() {
		isExact := test.op == equals && isNumber(test.field) && !isArgument(test.field)
		if isExact || c.op == allOf && slices.ContainsFunc(c.parts, test.negated().same) && slices.ContainsFunc(c.parts, test.same) {
			return true
		}
	}
	return false
}
