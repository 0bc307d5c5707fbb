package reader

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/scopelab/data/cases"
)

// chooseSenses settles the words whose meaning depends on others in the sentence.
func chooseSenses(tokens []token) []token {
	if at(tokens, 1).is(sColon) && !tokens[0].is(sValue, sField) { // "Accepted: ...", "Rejected: ..."
		switch {
		case tokens[0].says("accepted", "pass", "passed"):
			tokens[0].symbol, tokens[0].kind = sIfSo, ordinary
		case tokens[0].says("rejected"):
			tokens[0].symbol, tokens[0].kind = sIfSo, weak
		}
	}
	for i := range tokens {
		if sense := senseOf(tokens, i); sense != tokens[i].symbol {
			tokens[i].symbol, tokens[i].field = sense, nil
			if tokens[i].is(sFirst, sLast) {
				tokens[i].kind = verb
			}
		}
	}
	return spellOutRanges(rewritePhrases(tokens))
}

// rewritePhrases makes the changes that a new symbol alone cannot: to a token's kind or number, or to its neighbours.
func rewritePhrases(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		tokens = rewriteNumber(tokens, i)
		if tokens[i].says("other") && at(tokens, i-1).says("any") && at(tokens, i+1).holds(cases.Text) {
			tokens[i-1] = merge(sOtherwise, tokens[i-1:i+2]) // "for any other status"
			tokens = slices.Delete(tokens, i, i+2)
			continue
		}
		if tokens[i].says("nor") && hasWord(tokens[:i], "neither") {
			tokens[i].symbol = sAnd
			tokens = slices.Insert(tokens, i+1, tokens[i].implied(sNot))
		}
		if tokens[i].text == "<" && at(tokens, i+1).text == "-" && tokens[i+1].lead == "" {
			tokens[i].symbol, tokens[i+1].symbol = sIs, sOther // "x <- f()"
		}
		if t := tokens[i]; t.is(sTopic) && strings.Contains(t.lead+t.text+at(tokens, i+1).lead, "_") {
			tokens[i].symbol, tokens[i].kind = sOther, unknown // "fold_detected" is a name that no tool returns.
		}
		if tokens[i].says("first", "last") && at(tokens, i-1).kind == definite && isOfCase(tokens[i+1:]) {
			tokens[i].symbol, tokens[i].kind = sOther, unknown // "the first flagged run" picks out a case.
		}
		if isAddressee(tokens, i) {
			tokens[i].kind = outside
		}
		if isVariable(tokens, i) {
			tokens[i] = token{symbol: sOther, Span: tokens[i].Span, text: tokens[i].text, lead: tokens[i].lead}
		}
		// "Do not forget the notes" asks for them.
		if j := skip(tokens, i+1, 1, sOther); tokens[i].is(sNot) && at(tokens, j).is(sOmit) && j <= i+2 {
			tokens[j].symbol = sSay
			tokens = slices.Delete(tokens, i, j)
		}
	}
	return tokens
}

// isAddressee spots the reader of a report in "warn the keeper", under a name that no list has.
func isAddressee(tokens []token, i int) bool {
	verb, next := at(tokens, i-2), at(tokens, i+1)
	return tokens[i].is(sOther) && tokens[i].kind == unknown && at(tokens, i-1).says("the") &&
		verb.says("tell", "warn", "alert", "caution") && next.kind != unknown
}

// rewriteNumber reads "more than one", "over an hour", "km/h" and "50k" at tokens[i].
func rewriteNumber(tokens []token, i int) []token {
	t, next := &tokens[i], at(tokens, i+1)
	if t.says("one") && operatorOf(before(tokens, i, sOther)) != always && !at(tokens, i-1).isDeterminer() {
		t.symbol, t.number = sNumber, 1
	}
	if t.kind == indefinite && seconds(next.text) > 0 && operatorOf(before(tokens, i, sOther)) != always {
		t.symbol, t.kind, t.number = sNumber, "", 1
	}
	if t.kind == unit && next.text == "/" && next.lead == "" && i+2 < len(tokens) && tokens[i+2].lead == "" { // "km/h"
		t.text, t.End = t.text+"/"+tokens[i+2].text, tokens[i+2].End
		return slices.Delete(tokens, i+1, i+3)
	}
	if t.is(sNumber) && next.text == "k" && next.lead == "" {
		t.number, t.End = t.number*1000, next.End
		return slices.Delete(tokens, i+1, i+2)
	}
	return tokens
}

func senseOf(tokens []token, i int) symbol {
	return cmp.Or(senseOfName(tokens, i), senseOfOpener(tokens, i), senseOfVerb(tokens, i), senseOfPlace(tokens, i),
		senseOfJoint(tokens, i), tokens[i].symbol)
}

// senseOfName and the four below return sEdge where they have nothing to say.
func senseOfName(tokens []token, i int) symbol {
	t, next := tokens[i], at(tokens, i+1)
	switch {
	case t.asVerb != "" && standsAsVerb(tokens, i):
		return t.asVerb
	case t.is(sVerdict) && isObtained(tokens, i):
		return sJudge // "ask for a decision"
	case t.is(sValue) && next.is(sVerdict) && t.name == t.field.Example.Text && at(tokens, i-1).says("the", "a", "no"):
		return sOther // "the release decision"
	case t.is(sTool, sJudge) && t.endsIn("'s") && next.isField():
		return sOther // "the scanner's message"
	case t.is(sJudge) && t.endsIn("ed") && after(tokens, i, sOther, sVerdict).is(sColon) && has(tokens[i:], sVerdict):
		return sOther // "Predicted grade: ..."
	case t.is(sJudge) && at(tokens, i-1).says("to") && at(tokens, i-3).says("too"):
		return sOther // "too coarse to grade"
	case t.kind != partial:
	case next.is(sWarn):
		return sOther // "a quality warning"
	case next.is(sIs) && after(tokens, i, sIs, sNot).holds(cases.Flag) && at(tokens, i-1).isDeterminer():
		return sSubject // "the scan is calibrated"
	}
	return sEdge
}

func senseOfOpener(tokens []token, i int) symbol {
	t, next := tokens[i], at(tokens, i+1)
	answers := before(tokens, i, sBracket, sColon).is(sEdge, sQuestion) && (next.is(sColon, sMeans) || next.text == "=")
	switch {
	case answers && t.says("no"):
		return sOtherwise
	case i == 2 && tokens[1].is(sColon, sBracket) && tokens[0].is(sOther) && t.is(sRest) && t.endsIn("else") &&
		next.is(sEdge, sBracket):
		return sOtherwise // "Green: everything else"
	case t.is(sWarn) && tokens[0].says("scenario"):
		return sOther // It is part of a title.
	case i > 0:
	case t.is(sFlagged) && strings.HasPrefix(strings.ToLower(t.text), "flag "):
		return sWarn // "Flag anything odd."
	case t.says("attention") && next.is(sComma, sColon):
		return sOther
	case t.says("note") && !next.is(sIs, sFirst, sLast):
		return sOther // "Note to self"
	case t.is(sError) && next.is(sColon, sMeans), // "Fail: stop"
		t.is(sOut) && next.says("of") && at(tokens, 3).is(sColon),
		t.is(sRest) && t.endsIn("else") && !has(tokens, sAfter, sLast):
		return sOtherwise
	}
	return sEdge
}

func senseOfVerb(tokens []token, i int) symbol {
	t := tokens[i]
	if t.says("read") && before(tokens, i, sOther).isField() && after(tokens, i, sExact).is(sQuote, sOK) {
		return sIs
	}
	if t.says("present") && at(tokens, i+1).isDeterminer() && !before(tokens, i, sNot).is(sIs) {
		return sSay
	}
	if t.says("mentions", "says") && at(tokens, i+1).is(sQuote) && i == 0 {
		return sContains
	}
	if t.says("done") && at(tokens, i-1).is(sComma) && i == len(tokens)-1 {
		return sDone
	}
	if !t.is(sFlagged, sStop, sSave, sCheck, sLeave) && !t.says("flag", "hold") {
		return sEdge
	}
	previous, next := at(tokens, i-1), at(tokens, i+1)
	hasObject := (i == 0 || previous.isBreak()) && !next.is(sIs, sEdge, sTrue, sFalse) && !next.isBreak()
	describes := next.is(sSubject) || previous.is(sIf) || i == 0 && hasField(tokens) && !has(tokens, sIf)
	switch {
	case t.says("flag") && (hasObject || standsAsVerb(tokens, i)),
		t.says("flagged") && (previous.says("be", "get", "gets") || next.is(sFirst, sLast, sBefore)):
		return sWarn
	case t.is(sStop) && t.endsIn("ed") && describes:
		return sDoubt // "rejected samples"
	case t.is(sLeave) && at(tokens, i+1).says("the") && at(tokens, i+2).is(sNumber):
		return sNot // "leaves the 9 to 11 range"
	case t.says("pass", "passed") && next.is(sNumber):
		return sMore
	case t.says("read the") && previous.is(sNot):
		return sFiles
	case t.says("hold") && next.is(sJudge), t.is(sLeave) && has(restOfPhrase(tokens, i), sOut):
		return sOmit
	case t.is(sLeave):
		return sSay
	}
	return sEdge
}

func senseOfPlace(tokens []token, i int) symbol {
	switch t := tokens[i]; {
	case (t.is(sOther, sFiles, sDone) || t.is(sBefore) && opensWith.has(t.text)) && !at(tokens, i-1).isDeterminer():
		return placeWith(tokens, i)
	case t.is(sProceed) && t.endsIn(" on") && after(tokens, i, sOther).is(sFirst, sLast):
		return sOther // "it goes on the first line"
	case t.is(sBefore, sAfter) && isThreshold(tokens, i):
		return map[symbol]symbol{sBefore: sLess, sAfter: sMore}[t.symbol]
	case t.is(sFirst) && has(tokens[:i], sLast) && !has(tokens[:i], sNot, sSemicolon, sColon) &&
		(at(tokens, i-1).is(sThat) || t.endsIn("ing")):
		return sOther // "end with a line that begins with ..."
	}
	return sEdge
}

// placeWith reads a verb that places something only where "with" follows: "open those reports with a warning".
func placeWith(tokens []token, i int) symbol {
	var place symbol
	switch {
	case opensWith.has(tokens[i].text):
		place = sFirst
	case closesWith.has(tokens[i].text):
		place = sLast
	default:
		return sEdge
	}
	phrase := restOfPhrase(tokens, i)
	if !hasWord(phrase, "with") || has(phrase, sPath, sShell) || at(tokens, i+1).is(sQuote) {
		return sEdge
	}
	return place
}

func senseOfJoint(tokens []token, i int) symbol {
	switch t := tokens[i]; {
	case t.says("then") && at(tokens, i-1).is(sLess, sMore) && at(tokens, i+1).is(sNumber):
		return sOther // a slip for "than"
	case t.says("min", "minimum") && at(tokens, i+1).is(sNumber):
		return sAtLeast
	case t.says("max", "maximum") && at(tokens, i+1).is(sNumber):
		return sAtMost
	case t.text == "|" && inBrackets(tokens[:i]) && has(tokens[:i], sIf):
		return sOr
	case t.says("end", "finish") && at(tokens, i+1).is(sAfter) && after(tokens, i+1, sOther).is(sTool, sFirst):
		return sStop
	case t.is(sSemicolon) && at(tokens, i+1).is(sOr):
		return sComma
	case t.is(sOnly) && at(tokens, i-1).says("the") && at(tokens, i-2).is(sIf):
		return sOther // "if the only problem is ..."
	case t.text == "+" && (!at(tokens, i-1).is(sNumber) || t.lead != ""):
		return sAnd
	case t.text == "/" && t.lead == " " && at(tokens, i+1).lead == " " &&
		(tokens[i+1].is(sOtherwise) || at(tokens, i-1).is(sStop, sJudge, sTool, sFirst)):
		return sSemicolon
	case t.is(sOut) && at(tokens, i+1).says("of") &&
		(at(tokens, i+2).holds(cases.Flag) || after(tokens, i, sOther).is(sNumber)):
		return sNot // "out of calibration", "out of the 2 to 8 range"
	case t.is(sMeans) && isArrow(t) && isStep(tokens[:i]):
		return sThen
	case t.says("while") && after(tokens, i, sOther).isField() && !hasField(tokens[:i]):
		return sIf
	case t.is(sIfSo) && t.says("for which") && !at(tokens, i-1).is(sComma):
		return sIf
	case t.says("whether") && has(tokens[i:], sTrue) && has(tokens[i:], sFalse) && !has(tokens[:i], sCheck, sSay):
		return sEvenIf
	}
	return sEdge
}

func isOfCase(words []token) bool {
	return at(words, 0).is(sSubject) ||
		at(words, 1).is(sSubject) && (words[0].holds(cases.Flag) || words[0].is(sFlagged))
}

// standsAsVerb tells "grade it" and "do not grade" from "the grade".
func standsAsVerb(tokens []token, i int) bool {
	t, previous, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
	switch {
	case t.asVerb == sWarn && previous.kind == indefinite:
		return true // "a warning", where a field has that name too
	case t.asVerb == sJudge && t.field == nil && previous.says("the") && t.endsIn("ing") && !next.is(sSubject, sOther):
		return true // "skip the matching"
	case previous.isDeterminer() || t.lead == "`" || t.lead == " `":
		return false
	case t.field == nil && t.asVerb == sJudge && !t.is(sSubject): // an everyday word that is the tool's own verb
		isOfOtherSense := next.isField() || previous.isField() || next.is(sIs, sIf, sPeople) || next.kind == pronoun
		return !isOfOtherSense || previous.is(sOnly, sNot)
	case t.endsIn("ed", "ing"):
		return t.isField() && !strings.Contains(strings.ToLower(t.field.Key), strings.ToLower(t.text))
	}
	takesObject := next.isDeterminer() || next.kind == pronoun || next.is(sIt, sTool, sJudge) && next.lead != ""
	isBidden := previous.is(sNot) && !previous.says("no") || previous.says("to") && !t.is(sValue) ||
		previous.kind == modal
	return takesObject || isBidden && !t.is(sValue) ||
		i == 0 && next.is(sSubject, sOnly, sRest, sAlways) && t.asVerb == sJudge
}

// isObtained tells "get the decision" from "get to the decision" and "make the decision the first line".
func isObtained(tokens []token, i int) bool {
	verb := skip(tokens, i-1, -1, sOther, sFor, sSubject)
	return at(tokens, verb).is(sObtain) && !hasWord(tokens[verb:i], "as", "to", "makes") &&
		!after(tokens, i, sOther).is(sFirst, sLast, sAfter)
}

// isThreshold spots "came up before cycle 35".
func isThreshold(tokens []token, i int) bool {
	j := skip(tokens, i+1, 1, sOther)
	return at(tokens, j).is(sNumber) && j <= i+2 && hasField(tokens[:i])
}

// restOfPhrase returns the tokens from tokens[i] to the next break, less those of a list of fields.
func restOfPhrase(tokens []token, i int) []token {
	end := i + 1
	isInList := func(j int) bool { return tokens[j-1].isField() && after(tokens, j, sAnd, sOther).isField() }
	for end < len(tokens) && (!tokens[end].isBreak() || isInList(end)) {
		end++
	}
	return tokens[i:end]
}

func isArrow(t token) bool { return !strings.ContainsFunc(t.text, unicode.IsLetter) }

// isStep reports whether the words before an arrow end with a step of the work, and not with a condition.
func isStep(words []token) bool {
	last := before(words, len(words), sOther, sSubject)
	return last.is(sTool, sJudge) && !has(words, sIf) || last.text == ")" && has(words, sThen)
}

// isVariable spots a name in code: the "m" of "m = measure()", "m.usable" and "m$usable".
func isVariable(tokens []token, i int) bool {
	t, next := tokens[i], at(tokens, i+1)
	isJoined := next.lead == "." || next.lead == "$"
	isAssigned := next.is(sIs, sLess) && isArrow(next) && after(tokens, i+1, sOther, sColon).is(sTool, sJudge)
	return isJoined && next.isField() && !t.is(sNot, sBracket) || isAssigned && !t.isField()
}
