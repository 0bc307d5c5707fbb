package reader

import "slices"

// joinTests makes one token of tests that only conjunctions part. Brackets bind most tightly, then "and", then "or".
func joinTests(tokens []token) []token {
	if !has(tokens, sTest) {
		return tokens
	}
	joined := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		end := -1
		if tokens[i].text == "(" {
			end = i + slices.IndexFunc(tokens[i:], func(t token) bool { return t.text == ")" })
		}
		if end < i {
			joined = append(joined, tokens[i])
			continue
		}
		inner := joinRun(tokens[i+1 : end])
		if k, n := index(inner, sTest), len(joined); k >= 0 && at(joined, n-1).is(sNot) && !hasAction(inner) {
			inner[k].test, joined = new(inner[k].test.negated()), joined[:n-1]
		}
		joined = append(slices.Concat(joined, tokens[i:i+1], inner), tokens[end])
		i = end
	}
	return joinRun(joined)
}

func joinRun(tokens []token) []token {
	out := make([]token, 0, len(tokens))
	var alternatives []Condition // of the last test in out
	for n, t := range tokens {
		if !t.is(sTest) {
			out = append(out, t)
			continue
		}
		i := skip(out, len(out)-1, -1, sOther, sIs, sSlide, sFlagged, sIt, sIf, sFor, sAnd, sOr, sBut, sComma, sColon, sBracket, sThat, sRest, sNumbers, sExample)
		between := out[i+1:]
		if !at(out, i).is(sTest) || len(between) > reach+1 || startsNewRule(out[:i], between) {
			out, alternatives = append(out, t), []Condition{*t.test}
			continue
		}
		last := &alternatives[len(alternatives)-1]
		isAside := !has(between, sAnd, sBut)
		switch {
		case has(between, sOr), isAside && has(between, sComma) && has(tokens[n:min(n+3, len(tokens))], sOr), listsOccasions(out[:i], between):
			alternatives = append(alternatives, *t.test)
		case isAside && has(between, sBracket, sExample): // a gloss, which counts if it is the more exact: "doubtful (confidence < 0.7)"
			if out[i].vague && !t.vague && last.describesTrouble() == t.test.describesTrouble() {
				*last = *t.test
			}
		case isAside && has(between, sComma, sColon) && has(between, sIs) && !has(between, sIf): // "if ..., the result is low confidence"
			out = append(out, token{symbol: sDoubt, line: t.line})
			continue
		case has(between, sComma, sBut):
			alternatives = []Condition{out[i].test.and(*t.test)}
		default:
			*last = last.and(*t.test)
		}
		out[i].unknown = out[i].unknown || t.unknown
		out[i].guessed = out[i].guessed || t.guessed || anyUnknown(between) || !has(between, sAnd, sOr, sBut)
		out = out[:i+1]
		whole := alternatives[0]
		for _, alternative := range alternatives[1:] {
			whole = whole.or(alternative)
		}
		out[i].test, out[i].wraps = &whole, t.line+t.wraps-out[i].line
	}
	return out
}

// listsOccasions spots "stop when A and when B" and "reasons to stop: A, B", where either is enough.
func listsOccasions(before, between []token) bool {
	repeats := has(between, sAnd) && has(between, sIf, sFor) && !hasWord(between, "with", "on")
	lists := len(between) == 1 && between[0].is(sComma) && at(before, len(before)-1).is(sColon)
	return (repeats || lists) && has(before, sStop, sWarn, sFirst) && !has(before, sOnly)
}

// startsNewRule spots the second "if" of "stop if A, and if B, warn".
func startsNewRule(before, between []token) bool {
	return has(between, sIf) && has(between, sComma, sBut, sColon) && !has(between, sOr) && has(before, sSay, sWarn, sStop, sFirst, sClassify)
}
