package reader

import "slices"

// inlineLists reads "Stop if any of these holds:" and the conditions listed below it as one sentence.
func inlineLists(all []statement) []statement {
	var kept []statement
	for i := 0; i < len(all); i++ {
		s := all[i]
		var items [][]token
		for _, item := range all[i+1:] {
			if item.depth <= s.depth || len(item.sentences) != 1 || !isBareCondition(item.sentences[0]) || len(items) > maxTests {
				break
			}
			items = append(items, item.sentences[0])
		}
		if last := len(s.sentences) - 1; last >= 0 && (s.form != formCode || has(s.sentences[last][1:], sIf)) {
			if sentence, ok := inline(s.sentences[last], items); ok {
				s.sentences[last], s.form, i = sentence, formItem, i+len(items)
			}
		}
		kept = append(kept, s)
	}
	return kept
}

// isBareCondition reports whether a list item names a case and says nothing of what to do in it.
func isBareCondition(item []token) bool {
	isPair := len(item) == 3 && item[0].isFlag() && item[2].is(sTrue, sFalse) // "usable: false"
	return isPair || !hasAction(item) && !has(item, sColon, sMeans, sUsual, sIf) &&
		has(item, sField, sFlagged, sDoubt, sFold) && has(item, sTrue, sFalse, sNumber, sSlide, sOK, sNot, sLow, sHigh, sIs)
}

// inline puts a list of conditions into the sentence that introduces it, if the sentence has a gap for one.
func inline(sentence []token, items [][]token) ([]token, bool) {
	if len(sentence) == 0 {
		return nil, false
	}
	gap, end := index(sentence, sAnyOf, sAllOf), skip(sentence, len(sentence)-1, -1, sColon)+1
	isRequirement := has(sentence, sOnly, sUnless) && has(sentence, sClassify, sProceed)
	joint := token{symbol: sOr, line: sentence[0].line}
	if at(sentence, gap).is(sAllOf) || gap < 0 && isRequirement {
		joint.symbol = sAnd
	}
	switch {
	case gap >= 0 && items == nil: // it refers back
		return slices.Concat(sentence[:skip(sentence, gap-1, -1, sIf)+1], []token{{symbol: sIfSo, line: joint.line}}, sentence[gap+1:]), true
	case gap >= 0:
		return slices.Concat(sentence[:gap], joinItems(items, joint), sentence[gap+1:]), true
	case items == nil || !has(sentence, sStop, sWarn, sClassify, sFirst, sProceed) || has(sentence, sTrue, sFalse, sNumber):
		return nil, false
	case !at(sentence, end-1).is(sIf, sUnless): // "Never classify:", "When to warn"
		action := slices.DeleteFunc(slices.Clone(sentence[:end]), func(t token) bool { return t.is(sIf) })
		return slices.Concat(action, []token{{symbol: sIf, line: joint.line}}, joinItems(items, joint)), true
	}
	return slices.Concat(sentence[:end], joinItems(items, joint)), true
}

// joinItems joins the items with the conjunction that one of them ends with, or else with the one given.
func joinItems(items [][]token, joint token) []token {
	for _, item := range items {
		if last := at(item, skip(item, len(item)-1, -1, sComma, sSemicolon)); last.is(sAnd, sOr) {
			joint.symbol = last.symbol
		}
	}
	var joined []token
	for _, item := range items {
		joint.line = item[0].line
		joined = append(append(joined, item[:skip(item, len(item)-1, -1, sComma, sSemicolon, sAnd, sOr)+1]...), joint)
	}
	return joined[:len(joined)-1]
}
