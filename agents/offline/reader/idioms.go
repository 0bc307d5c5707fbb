package reader

import "slices"

// The passes in this file rewrite turns of phrase before and after the conditions are found.

// dropReasons removes what only explains: "because ...", "so that ...".
func dropReasons(tokens []token) []token {
	if !has(tokens, sBecause) {
		return tokens
	}
	kept, dropping := make([]token, 0, len(tokens)), false
	for i, t := range tokens {
		dropping = t.is(sBecause) && !placesSomething(tokens[i:]) || dropping && (!t.is(sComma, sSemicolon, sColon) || tokens[0].says("todo"))
		if !dropping {
			kept = append(kept, t)
		}
	}
	return kept
}

// placesSomething spots a purpose that is itself an order: "so that it comes before the label".
func placesSomething(tokens []token) bool {
	return tokens[0].says("so that", "to make sure", "so it is") && has(tokens, sBefore, sFirst) && !has(tokens, sNot)
}

// disambiguate settles the words whose meaning depends on others in the sentence.
func disambiguate(tokens []token) []token {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.is(sLeave) && has(tokens[i:], sOut):
			t.symbol = sOmit
		case t.is(sLeave):
			t.symbol = sSay
		case t.says("flag") && (i == 0 || tokens[i-1].says("to", "and", ",", "please", "always")):
			t.symbol = sWarn
		case t.is(sFirst) && has(tokens[:i], sLast) && !has(tokens[:i], sNot, sSemicolon, sColon) &&
			(t.says("starting", "beginning") || tokens[i-1].is(sThat) || at(tokens, i+1).says("it") && at(tokens, i+2).says("with")):
			t.symbol = sOther // "end with a line that begins with ..."
		case t.says("no") && i == 0 && at(tokens, 1).is(sMeans, sColon): // the answer to "Is it usable?"
			t.symbol = sOtherwise
		case t.says("anything else", "everything else") && i == 0 && (at(tokens, 1).isBreak() || has(tokens, sClassify, sStop, sWarn)):
			t.symbol = sOtherwise
		case t.is(sAfter) && has(tokens[:i], sFirst) && at(tokens, skip(tokens, i-1, -1, sOnly)).is(sAnd) && at(tokens, skip(tokens, i+1, 1, sOther, sField)).is(sEdge):
			t.symbol = sThen // "the notes first, and only after the label"
		case t.says("whether") && has(tokens[i:], sTrue) && has(tokens[i:], sFalse) && !has(tokens[:i], sCheck, sSay):
			t.symbol = sEvenIf
		case t.says("above all") && i == 0:
			t.symbol = sOther
		case t.isField(fieldUsable) && has(tokens[:i], sTreat) && likens(tokens[:i]): // "treat it as unusable"
			if j := skip(tokens, i+1, 1, sIs); at(tokens, j).is(sFalse) {
				t.symbol, t.field, tokens[j].symbol = sStop, "", sWarn
			} else if tokens[i-1].is(sNot) {
				t.symbol, t.field, tokens[i-1].symbol = sStop, "", sWarn
			}
		}
	}
	return tokens
}

func likens(tokens []token) bool {
	return slices.ContainsFunc(tokens[max(0, len(tokens)-4):], func(t token) bool { return t.says("as", "like", "same as") })
}

// foldClaims makes one token of what is to be said in "warn the reader that ...", so that its words are not taken for orders.
func foldClaims(tokens []token) []token {
	if !has(tokens, sThat) {
		return tokens
	}
	folded := make([]token, 0, len(tokens))
	inIf := false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		folded = append(folded, t)
		inIf = t.is(sIf, sUnless) || inIf && !t.isBreak()
		verb := skip(tokens, i-1, -1, sOther, sPeople, sFirst)
		if inIf || !t.is(sThat) || !at(tokens, verb).is(sSay, sWarn) || i-verb > 4 {
			continue
		}
		end := i + 1
		for end < len(tokens) && !endsClaim(tokens, end) {
			end++
		}
		if claim := tokens[i+1 : end]; isClaim(claim) {
			folded[len(folded)-1] = token{symbol: sClaim, text: textOf(claim), line: t.line, wraps: claim[len(claim)-1].line - t.line}
			i = end - 1
		}
	}
	return folded
}

// isClaim tells "saying the slide is folded" from "stating the notes".
func isClaim(tokens []token) bool {
	return len(tokens) >= 2 && !tokens[0].is(sIs) && (!has(tokens, sField) || has(tokens, sIs, sNot, sDoubt, sLow) || len(tokens) > 4)
}

func endsClaim(tokens []token, i int) bool {
	t := tokens[i]
	if t.is(sAnd) {
		return hasAction(tokens[i:min(i+3, len(tokens))]) || at(tokens, skip(tokens, i+1, 1, sOther, sNot)).is(sField)
	}
	return t.is(sComma, sSemicolon, sColon, sBracket, sThen, sBut, sIf, sUnless, sFirst, sLast, sBefore, sAfter, sOver, sQuote)
}

// foldEchoes finds a condition that only points back to the last one: "if this one does", "when you get one".
func foldEchoes(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		if !tokens[i].is(sIf) {
			continue
		}
		end := skip(tokens, i+1, 1, sOther, sIt, sThat, sIs, sSlide, sNot, sPeople)
		next, last := at(tokens, end), at(tokens, end-1)
		points := last.says("one", "it", "that", "this", "does", "do", "did", "is", "happens", "so", "there") || last.is(sNot)
		if !points || end-i > 6 || !next.is(sComma, sColon, sThen, sMeans, sFirst, sWarn, sStop, sProceed) && next.symbol != "" {
			continue
		}
		echo := token{symbol: sIfSo, line: tokens[i].line}
		if has(tokens[i:end], sNot) {
			echo.symbol = sOtherwise
		}
		tokens = slices.Replace(tokens, i, end, echo)
	}
	return tokens
}
