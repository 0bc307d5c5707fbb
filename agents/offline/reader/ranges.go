package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// The passes in this file write each way to give a range as "between A and B".

// spellOutDistance writes "more than 2 away from 50" and "differs from 50 by more than 2" as "not 50 ± 2".
func spellOutDistance(tokens []token, more int) []token {
	distance := skip(tokens, more+1, 1, sOther)
	if !tokens[more].is(sMore) || !at(tokens, distance).is(sNumber) {
		return tokens
	}
	joint := tokens[more]
	joint.symbol = sPlusMinus
	from := skip(tokens, distance+1, 1, sOther, sOut)
	if at(tokens, from).says("from") && at(tokens, from+1).is(sNumber) {
		return slices.Replace(tokens, more, from+2, joint.implied(sNot), tokens[from+1], joint, tokens[distance])
	}
	if at(tokens, more-1).says("by") && at(tokens, more-2).is(sNumber) && before(tokens, more-2, sIs).is(sNot) {
		tokens[more] = joint
	}
	return tokens
}

// spellOutRanges writes "50 ± 10" and "in [40, 60]" as "between 40 and 60".
func spellOutRanges(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		tokens = spellOutDistance(tokens, i)
	}
	for i := 0; i < len(tokens); i++ {
		joint := skip(tokens, i+1, 1, sOther, sField)
		last := skip(tokens, joint+1, 1, sOther)
		if !tokens[i].is(sNumber) || !at(tokens, last).is(sNumber) || joint > i+2 {
			continue
		}
		from, to := &tokens[i], &tokens[last]
		switch {
		case tokens[joint].is(sPlusMinus):
			*to = to.onScaleOf(*from)
			from.number, to.number = tidy(from.number-to.number), tidy(from.number+to.number)
		case !tokens[joint].is(sComma) || !strings.HasSuffix(from.lead, "["):
			continue
		}
		tokens[joint].symbol = sAnd
		if !at(tokens, i-1).is(sBetween) {
			between := token{symbol: sBetween, Span: english.Span{Start: from.Start, End: from.Start}}
			tokens, i = slices.Insert(tokens, i, between), i+1
		}
	}
	return tokens
}
