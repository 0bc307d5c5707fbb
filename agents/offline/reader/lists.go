package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// inlineLists reads "Stop if any of these holds:" and the conditions listed below it as one sentence.
func inlineLists(all []statement) []statement {
	var kept []statement
	for i := 0; i < len(all); i++ {
		s := all[i]
		items := conditionsBelow(s, all[i+1:])
		if last := len(s.sentences) - 1; last >= 0 && (s.form != formCode || has(s.sentences[last][1:], sIf, sAnyOf)) {
			if sentence, ok := inline(s.sentences[last], items); ok {
				if items != nil && (s.form != formHeading || !hasAction(s.sentences[last])) {
					s.depth = max(s.depth, textDepth) // A title no longer governs its section.
				}
				if s.sentences[last], i = sentence, i+len(items); items != nil {
					s.form = formItem
				}
			}
		}
		kept = append(kept, s)
	}
	return kept
}

// conditionsBelow returns the bare conditions that are listed directly below a statement.
func conditionsBelow(s statement, later []statement) [][]token {
	var items [][]token
	isTitle := s.form == formHeading && !hasAction(slices.Concat(s.sentences...))
	for i, item := range later[:min(len(later), maxTests)] {
		isProse := isTitle && item.form == formText && !item.opener().isField()
		hasOwnSteps := i+1 < len(later) && later[i+1].depth > item.depth &&
			(item.opener().is(sIf) || item.has(sQuestion))
		if item.depth <= s.depth || len(item.sentences) != 1 || !isBareCondition(item.sentences[0]) || isProse ||
			hasOwnSteps || item.opener().is(sIf) && item.form != formItem {
			break
		}
		items = append(items, item.sentences[0])
	}
	return items
}

// isBareCondition reports whether a list item names a case and says nothing of what to do in it.
func isBareCondition(item []token) bool {
	item = item[skip(item, 0, 1, sIf, sOr, sAnd):]
	if i := index(item, sColon); i > 0 && item[i-1].isField() && !hasField(item[i:]) { // "usable: false"
		item = slices.Delete(slices.Clone(item), i, i+1)
	}
	acts := has(item, sWarn, sStop, sJudge, sFirst, sLast, sProceed, sRefuse, sSame, sUsual, sColon, sMeans, sIf)
	acts = acts || isImperative(item) && !at(item, 0).says("not", "no")
	namesCase := hasField(item) || has(item, sFlagged, sDoubt, sTopic, sValue, sNumber)
	return !acts && namesCase && !has(item, sVerdict) || !acts && has(item, sVerdict) && has(item, sIs)
}

// inline puts a list of conditions into the sentence that introduces it, if the sentence has a gap for one.
func inline(sentence []token, items [][]token) ([]token, bool) {
	gap, end := index(sentence, sAnyOf, sAllOf), skip(sentence, len(sentence)-1, -1, sColon)+1
	last := sentence[len(sentence)-1]
	isTitle := !hasAction(sentence) && !hasField(sentence)
	joint := sOr
	isRequirement := has(sentence, sOnly, sUnless) && has(sentence, sJudge, sProceed, sVerdict)
	if at(sentence, gap).is(sAllOf) || gap < 0 && isRequirement {
		joint = sAnd
	}
	switch {
	case gap >= 0 && items == nil:
		return inlineInSentence(sentence, gap, joint), true
	case items == nil:
		return nil, false
	case gap > 0 && sentence[gap-1].is(sNot): // "if it misses any of these"
		opening := sentence[:skip(sentence, gap-1, -1, sIf, sNot, sSubject, sOther, sIt)+1]
		return slices.Concat(opening, []token{last.implied(sUnless)}, joinItems(items, sAnd), sentence[gap+1:end]), true
	case gap >= 0:
		rest := sentence[min(end, skip(sentence, gap+1, 1, sOther, sIs, sTrue)):end]
		return slices.Concat(withMarker(sentence[:gap], sentence[gap]), joinItems(items, joint), rest), true
	case at(sentence, end-1).is(sIf, sUnless):
		return slices.Concat(sentence[:end], joinItems(items, joint)), true
	case has(sentence, sIf) && has(sentence, sComma) && !last.is(sColon): // It has a condition of its own.
		return nil, false
	case has(sentence, sTrue, sFalse, sLayout) ||
		!slices.ContainsFunc(items, compares):
		return nil, false
	case has(sentence, sStop, sWarn, sJudge, sFirst, sProceed), isTitle && !slices.ContainsFunc(items, isInexact):
		// "Never classify:", "When to warn", "Red flags"
		action := slices.DeleteFunc(slices.Clone(sentence[:end]), func(t token) bool { return t.is(sIf) })
		list := joinItems(items, joint)
		for i, t := range list {
			if t.is(sOr) && t.text == "" {
				list[i].kind = weak
			}
		}
		return slices.Concat(action, []token{last.implied(sIf)}, list), true
	}
	return nil, false
}

func isInexact(item []token) bool {
	hasFlag := slices.ContainsFunc(item, func(t token) bool { return t.holds(cases.Flag) })
	return !hasFlag && (!hasField(item) || !has(item, sTrue, sFalse, sNumber, sValue))
}

func compares(item []token) bool {
	return has(item, sTrue, sFalse, sNumber, sSubject, sOK, sNot, sLow, sHigh, sIs, sValue)
}

// inlineInSentence reads "any of these" where no list stands below: the conditions follow a colon, or went before.
func inlineInSentence(sentence []token, gap int, joint symbol) []token {
	colon := gap + index(sentence[gap:], sColon)
	if colon < gap || !isBareCondition(slices.DeleteFunc(slices.Clone(sentence[colon+1:]), token.isBreak)) {
		echo := sentence[gap]
		rest := sentence[skip(sentence, gap+1, 1, sIs, sTrue):]
		if echo.symbol = sIfSo; at(rest, 0).is(sNot) {
			echo.symbol, rest = sOtherwise, rest[1:]
		} else if at(sentence, gap-1).is(sNot) {
			echo.symbol = sOtherwise
		}
		opening := sentence[:skip(sentence, gap-1, -1, sIf, sFor, sNot, sSubject, sOther, sIt)+1]
		return slices.Concat(opening, []token{echo}, rest)
	}
	list := slices.Clone(sentence[colon+1:])
	for i, t := range list {
		if t.is(sComma, sSemicolon) && !at(list, i+1).is(sAnd, sOr) {
			list[i].symbol = joint
		}
	}
	rest := sentence[skip(sentence, gap+1, 1, sOther, sIs, sTrue):colon]
	return slices.Concat(withMarker(sentence[:gap], sentence[gap]), list, rest)
}

// withMarker ends the words before a list of conditions with "if", unless they have it.
func withMarker(opening []token, gap token) []token {
	if before(opening, len(opening), sOther, sSubject, sIs, sIt, sSay, sAtLeast).is(sIf, sUnless) {
		return opening[:skip(opening, len(opening)-1, -1, sAtLeast)+1]
	}
	return append(slices.Clip(opening), gap.implied(sIf))
}

// joinItems joins the items with the conjunction that one of them has at an end, or else with the one given.
func joinItems(items [][]token, joint symbol) []token {
	for _, item := range items {
		for _, end := range []token{item[0], before(item, len(item), sComma, sSemicolon)} {
			if end.is(sAnd, sOr) {
				joint = end.symbol
			}
		}
	}
	var joined []token
	for _, item := range items {
		item = item[skip(item, 0, 1, sIf, sOr, sAnd) : skip(item, len(item)-1, -1, sComma, sSemicolon, sAnd, sOr)+1]
		opening, closing := item[0].implied(sBracket), item[len(item)-1].implied(sBracket)
		if opening.text, closing.text = "(", ")"; has(item, sAnd, sOr) && !has(item, sBracket) {
			item = slices.Concat([]token{opening}, item, []token{closing})
		}
		joined = append(append(joined, item...), closing.implied(joint))
	}
	return joined[:len(joined)-1]
}
