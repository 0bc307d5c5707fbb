package reader

import (
	"slices"
	"strings"
)

// The passes in this file set aside the parts of a sentence whose words are no orders.

// dropAsides removes reasons and illustrations: "because ...", "for example ...", "do not just ...".
func dropAsides(tokens []token) []token {
	if !has(tokens, sBecause, sExample) {
		return tokens
	}
	kept := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); {
		if end := asideEnd(tokens, i); end > i {
			i = end
		} else {
			kept, i = append(kept, tokens[i]), i+1
		}
	}
	return kept
}

// asideEnd returns the index after the aside that begins at tokens[i], or i if none does.
func asideEnd(tokens []token, i int) int {
	t, rest := tokens[i], tokens[i+1:]
	ends := []symbol{sComma, sSemicolon, sColon}
	switch {
	case t.is(sBecause) && has(rest, sIf) && has(rest[:lastIndex(rest, sIf)], sWarn, sStop):
		return i // It has a rule in it.
	case t.is(sBecause) && t.kind == weak && at(tokens, i-1).is(sAnd):
		return i // "... and to make sure that" is one more order.
	case t.says("which is") && !at(tokens, i-1).is(sComma, sBracket, sColon):
		tokens[i].symbol = sThat // It narrows the word before.
		return i
	case t.is(sBecause) && t.kind == weak && has(rest, sBefore, sFirst) && !has(rest, sNot, sPeople):
		return i // "so that it comes before the label" is itself an order
	case t.is(sBecause) && t.kind == content:
		return len(tokens)
	case t.is(sExample) && t.kind != weak && !at(rest, len(rest)-1).is(sColon):
		ends = []symbol{sSemicolon}
	case !t.is(sBecause):
		return i
	}
	if inBrackets(tokens[:i]) {
		ends = append(ends, sBracket)
	}
	for j, next := range rest {
		resumes := next.is(sThen) || next.is(sComma) && after(rest, j, sOther).is(sIf, sUnless, sBut, sAnd)
		if next.is(ends...) || resumes {
			return i + 1 + j
		}
	}
	return len(tokens)
}

func inBrackets(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.is(sBracket) {
			return t.text == "("
		}
	}
	return false
}

// foldClaims makes one token of what is to be said in "warn the reader that ...", so that it is not taken for orders.
func foldClaims(tokens []token, verdict string) []token {
	folded := make([]token, 0, len(tokens))
	inIf := false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		folded = append(folded, t)
		inIf = t.is(sIf, sUnless) || inIf && !t.isBreak() && !endsCondition(tokens, i)
		if advice := adviceAt(tokens, i); advice != nil && !inIf {
			folded[len(folded)-1].symbol, folded[len(folded)-1].kind = sSay, ""
			claim := merge(sClaim, advice)
			claim.text += " is advised"
			folded, i = append(folded, claim), i+len(advice)
			continue
		}
		if inIf || !opensClaim(tokens, i) {
			continue
		}
		end := i + 1
		for end < len(tokens) && !endsClaim(tokens, end) {
			end++
		}
		if claim := tokens[i+1 : end]; isClaim(t, claim) {
			folded, i = append(folded, merge(sClaim, claim)), end-1
			asksForFact := (t.says("which") || claim[0].says("which")) && has(claim, sTopic, sSubject, sStep)
			if dictatesValue(claim, verdict) || asksForFact {
				folded[len(folded)-1].leftover = claim
			}
		}
	}
	return folded
}

// adviceAt returns what the reader is advised to get, in "stop, and ask for a new scan".
func adviceAt(tokens []token, i int) []token {
	if at(tokens, i+1).kind != indefinite || !advising.has(lastWord(strings.TrimSuffix(tokens[i].text, " for"))) {
		return nil
	}
	advice := restOfPhrase(tokens, i)[1:]
	isPlain := !slices.ContainsFunc(advice, func(t token) bool {
		return !t.is(sOther, sSubject, sCheck) && t.kind != partial || t.kind == outside && !t.says("new")
	})
	if len(advice) > 4 || !isPlain || !has(tokens, sStop, sWarn, sJudge) {
		return nil
	}
	return advice
}

// dictatesValue reports whether a claim gives a field a value that no tool returned: "the label is normal".
func dictatesValue(claim []token, verdict string) bool {
	isNumber := has(claim, sNumber) && !has(claim, sUnder, sOver, sLess, sMore)
	value := at(claim, index(claim, sValue))
	isVerdict := value.is(sValue) && (has(claim, sVerdict) || value.field.Name == verdict && claim[0].is(sIt))
	return isVerdict || hasField(claim) && isNumber
}

// endsCondition reports whether tokens[i] is the verb of an order that follows its condition with no comma.
func endsCondition(tokens []token, i int) bool {
	t := tokens[i]
	return t.is(sWarn, sFirst, sStop, sSay) && !t.endsIn("s", "ed") &&
		(hasField(tokens[:i]) || at(tokens, i-1).is(sNot))
}

// opensClaim reports whether words to be said can follow tokens[i]: "say", "warn me that", "tell the user to".
func opensClaim(tokens []token, i int) bool {
	const reach = 4
	t, next := tokens[i], at(tokens, i+1)
	speaker := skip(tokens, i-1, -1, sOther, sPeople, sFirst, sLast)
	speaks := at(tokens, speaker).is(sSay, sWarn) && i-speaker <= reach
	hasNoun := at(tokens, speaker-1).isDeterminer() || t.is(sThat) && at(tokens, speaker+1).says("every", "all", "each")
	if speaks && tokens[speaker].is(sSay) && t.text != "" && hasNoun {
		return false // "the report that you write"
	}
	switch {
	case t.says("which") && at(tokens, i-1).is(sSay):
		return false // It asks a question.
	case t.is(sThat):
		doubtsResult := next.kind == definite && at(tokens, i+2).is(sRest) && has(tokens[i:], sDoubt, sSound)
		return speaks || doubtsResult && !t.says("which")
	case t.says("about", "of") && at(tokens, speaker).is(sWarn):
		return speaks
	case t.says("to"):
		return speaks && (tokens[i-1].kind == pronoun || tokens[i-1].is(sPeople)) && !next.is(sFirst, sLast)
	case t.is(sSay, sWarn) && t.says("say", "warn"), speaks && (t.kind == pronoun || t.says("them")):
		return next.is(sIt, sSubject) || next.isDeterminer()
	}
	return false
}

// isClaim tells "say the run is unfinished" from "say the notes", and "a warning that says so" from both.
func isClaim(opener token, tokens []token) bool {
	if opener.says("about", "of") {
		return len(tokens) > 0 && !hasField(tokens) &&
			!has(tokens, sSubject, sValue, sIt, sThat, sRest, sFlagged, sReason)
	}
	if len(tokens) < 2 || tokens[0].is(sIs, sSay, sContains) || tokens[0].says("names") {
		return false
	}
	if opener.is(sThat) || opener.says("to") {
		saysMore := func(t token) bool { return !t.isField() && !t.is(sReason, sFor, sAnd) && isTelling(t) }
		return slices.ContainsFunc(tokens, saysMore) || has(tokens, sIs, sNot)
	}
	verb := slices.IndexFunc(tokens, func(t token) bool {
		return t.is(sIs, sNot, sError, sValue) || t.kind == modal || t.says("may", "might", "could") || t.endsIn("ed")
	})
	return verb > 0 && !has(tokens[:verb], sThat, sFor, sReason, sNumbers, sExact) && !hasWord(tokens[:verb], "as") ||
		tokens[0].says("its") && !hasField(tokens)
}

func endsClaim(tokens []token, i int) bool {
	t := tokens[i]
	if t.is(sAnd) {
		next := after(tokens, i, sOther, sNot)
		verb := after(tokens, skip(tokens, i+1, 1, sOther))
		isListed := next.isField() && verb.kind != modal && !after(tokens, i, sOther, sVerdict).is(sNot, sIs)
		return hasAction(tokens[i:min(i+3, len(tokens))]) || next.is(sDone, sOmit, sObtain, sProceed) || isListed ||
			at(tokens, i+2).is(sIt)
	}
	isComparison := t.is(sOver) && after(tokens, i, sOther).is(sNumber)
	return !isComparison && t.is(sComma, sSemicolon, sColon, sBracket, sThen, sBut, sIf, sUnless, sFirst, sLast,
		sBefore, sAfter, sOver, sQuote, sDone, sInstead, sWithout)
}

// foldEchoes finds a condition that only points back to the last one: "if this one does", "if it is not".
func foldEchoes(tokens []token) []token {
	const longest = 6
	for i := 0; i < len(tokens); i++ {
		if !tokens[i].is(sIf) {
			continue
		}
		end := skip(tokens, i+1, 1, sOther, sIt, sThat, sIs, sSubject, sNot, sPeople)
		hasStopped := at(tokens, i+1).says("you") && tokens[end-1].is(sNot) &&
			at(tokens, end).is(sJudge, sObtain, sProceed)
		if hasStopped { // "if you did not grade it"
			end = skip(tokens, end+1, 1, sIt)
		}
		last := tokens[end-1]
		if last.is(sNot) && at(tokens, end).is(sStop) && tokens[end].endsIn("ed") { // "if not halted" orders no stop
			end++
		}
		points := last.is(sIt, sThat, sIs, sNot) || echoes.has(last.text) || hasStopped
		ends := at(tokens, end).is(sEdge, sComma, sColon, sThen, sMeans, sFirst, sWarn, sStop, sProceed)
		if !points || !ends || end-i > longest || hasKind(tokens[i:end], unknown) {
			continue
		}
		echo := merge(sIfSo, tokens[i:end])
		if has(tokens[i:end], sNot) {
			echo.kind = weak
		}
		if echo.kind == weak && !hasStopped {
			echo.symbol = sOtherwise
		}
		tokens = slices.Replace(tokens, i, end, echo)
	}
	return tokens
}
