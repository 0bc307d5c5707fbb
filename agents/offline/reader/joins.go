package reader

import (
	"slices"
	"strings"
)

// joinTests makes one token of tests that only conjunctions part. Brackets bind most tightly, then "and", then "or".
func (t *terms) joinTests(tokens []token) []token {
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
		inner := t.joinRuns(tokens[i+1 : end])
		if k, n := index(inner, sTest), len(joined); k >= 0 && at(joined, n-1).is(sNot) && !hasAction(inner) {
			inner[k].test, joined = new(inner[k].test.negated()), joined[:n-1]
		}
		joined = append(slices.Concat(joined, tokens[i:i+1], inner), tokens[end])
		i = end
	}
	return t.joinRuns(joined)
}

// A joint is what stands between two tests.
type joint int

const (
	apart    joint = iota // they belong to different rules
	either                // or
	both                  // and
	besides               // ", and", "but": it narrows all that went before
	listed                // a bare comma, which means what the list's last joint does
	restated              // the second only says what the first amounts to: "if A, the result is doubtful"
	gloss                 // the second spells the first out: "doubtful (score < 0.7)"
)

func (t *terms) joinRuns(tokens []token) []token {
	out := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		if !tokens[i].is(sTest) {
			out = append(out, tokens[i])
			continue
		}
		from, tests, joints := i, []token{tokens[i]}, []joint(nil)
		for {
			next := pastJoint(tokens, i+1)
			if !at(tokens, next).is(sTest) {
				break
			}
			j := jointOf(out, tokens[i+1:next], tokens[next])
			if areTwoKinds(tokens[i:next+1]) || slices.Contains([]joint{both, besides, listed}, j) &&
				t.areTwoFaults(tokens, i, next) {
				j = either
			}
			if j == listed && after(tokens, next, sComma, sBracket, sOther, sPeople).is(sOr) {
				j = either // "A, B, or both"
			}
			if j == apart {
				break
			}
			tests, joints, i = append(tests, tokens[next]), append(joints, j), next
		}
		out = append(out, t.joinRun(tokens[from:i+1], tests, joints))
	}
	return out
}

// pastJoint returns the index of the first token from i on that cannot stand between two tests of one condition.
func pastJoint(tokens []token, i int) int {
	for ; ; i++ {
		t, next := at(tokens, i), at(tokens, i+1)
		isSubject := t.is(sField) && next.is(sTest) && before(tokens, i, sOther).is(sOr) // "or the layers dip over 15"
		if isGlossed := t.is(sDoubt) && next.text == "("; !mayJoin(t) && !isGlossed && !isSubject {
			return i
		}
	}
}

// mayJoin reports whether a token can stand between two tests of one condition.
func mayJoin(t token) bool {
	return t.is(sSay, sObtain) && t.endsIn("s", "ed") ||
		t.is(sOther, sIs, sSubject, sFlagged, sIt, sIf, sFor, sAnd, sOr, sBut, sComma,
			sColon, sBracket, sThat, sRest, sNumbers, sExample, sTool, sTrue, sMeans)
}

// jointOf tells what the words between two tests mean, given what went before the first.
func jointOf(opening, between []token, second token) joint {
	acted := has(opening, sSay, sWarn, sStop, sFirst, sJudge)
	parted := has(between, sComma, sBut, sColon)
	switch {
	case len(between) > reach+1, hasWord(between, "as", "like", "so") && !has(between, sOr):
		return apart
	case at(between, 0).text == "(" && at(between, 1).is(sIf) && second.kind == vague && !acted:
		return apart // "at least 8 (if lower: ...)"
	case has(between, sOr), hasWord(between, "|") && !has(opening, sColon):
		return either
	case parted && has(between, sIf) && hasWord(between, "provided", "provided that", "as long as", "so long as"):
		return besides
	case has(opening, sEvenIf) && !has(opening, sComma) && has(between, sComma) &&
		!has(between, sAnd): // "even if A, B ..."
		return apart
	case has(between, sIf) && parted && acted && !hasAndIf(opening, between): // "stop if A, and if B, warn"
		return apart
	case has(between, sAnd) && has(between, sIf, sFor) && !hasWord(between, "with", "on") && !has(opening, sOnly),
		has(between, sComma) && len(between) == 1 && at(opening, len(opening)-1).is(sColon) && acted:
		return either // "stop when A and when B", "reasons to stop: A, B"
	case has(between, sAnd, sBut) && parted:
		return besides
	case has(between, sAnd):
		return both
	case has(between, sBracket, sExample, sMeans), has(between, sColon) && has(between, sIf):
		return gloss
	case parted && has(between, sIs) && !has(between, sIf) && second.kind == vague && !hasWord(between, "there is"),
		second.leftover != nil && !has(between, sIf, sFor) && !parted:
		return restated
	case has(between, sComma):
		return listed
	}
	return both
}

// areTwoKinds spots "drafts and duplicates" and "claims over 100, and claims with ...", where either test is enough.
func areTwoKinds(words []token) bool {
	and := index(words, sAnd)
	if and < 0 || has(words, sIf) {
		return false
	}
	isPlural := func(t token) bool { return t.is(sSubject) && t.endsIn("s") || t.says("anything") }
	return words[0].plural && words[len(words)-1].plural || slices.ContainsFunc(words[and:], isPlural) ||
		after(words, and, sFor).says("those")
}

// areTwoFaults spots "A over 5 and B over 10 each need a warning": with no "if" and no one subject that has both,
// the tests at i and next are a list of faults.
func (t *terms) areTwoFaults(tokens []token, i, next int) bool {
	// "Two things end the job: A and B"
	listsReasons := before(tokens, i, sOther).is(sColon) && slices.ContainsFunc(tokens[:i], func(t token) bool {
		return t.is(sNumber) || t.is(sOther, sStop, sReason) && t.endsIn("s") && isTelling(t)
	})
	isListed := hasWord(tokens[i:next], "and", "as well as") || listsReasons
	isProse := isListed && !has(tokens[next:], sColon, sQuestion) &&
		!slices.ContainsFunc(tokens[next:], func(t token) bool { return t.is(sMeans) && isArrow(t) })
	areOfOneCase := has(tokens[:next], sIf, sUnless, sOnly) || hasWord(tokens[:next], "with", "both", "together") ||
		has(tokens[:next], sSubject, sColon) && !listsReasons
	return isProse && !areOfOneCase &&
		(listsReasons || has(tokens, sWarn, sStop)) && t.isTrouble(*tokens[i].test) && t.isTrouble(*tokens[next].test)
}

// hasAndIf spots the middle of "warn if A, if B, or if C".
func hasAndIf(opening, between []token) bool {
	return !has(between, sAnd, sBut, sColon) && before(opening, len(opening), sOther, sSubject, sIs).is(sIf)
}

// joinRun makes one token of the words of a run of tests.
func (t *terms) joinRun(words, tests []token, joints []joint) token {
	if len(tests) == 1 {
		return tests[0]
	}
	run := merge(sTest, words)
	for i := len(joints) - 2; i >= 0; i-- {
		// In "if A, it is B, or C", the second is one of a list.
		if joints[i+1] == either && (joints[i] == listed || joints[i] == restated) {
			joints[i] = either
		}
	}
	// Tests under a bare title are requirements if an ordinary result meets them all.
	isTroubled := func(test token) bool { return t.isTrouble(*test.test) }
	underTitle := slices.ContainsFunc(words, func(t token) bool { return t.is(sOr) && t.kind == weak })
	if underTitle && !slices.ContainsFunc(tests, isTroubled) {
		joints = slices.Repeat([]joint{both}, len(joints))
	}
	earlier, last := Condition{op: never}, *tests[0].test
	run.leftover = tests[0].leftover
	for i, next := range tests[1:] {
		switch joints[i] {
		case either:
			earlier, last = earlier.or(last), *next.test
		case besides:
			earlier, last = Condition{op: never}, earlier.or(last).and(*next.test)
		case gloss, restated: // The more exact of the two counts.
			isExacter := tests[i].kind == vague && next.kind != vague ||
				strings.Contains(next.text, next.test.field) && !strings.Contains(tests[i].text, last.field)
			isAkin := t.isTrouble(last) == t.isTrouble(*next.test) || last.same(next.test.negated())
			if isExacter && isAkin || last.op == unreadable {
				last, run.leftover = *next.test, run.leftover[:len(run.leftover)-len(tests[i].leftover)]
			} else {
				tests[i+1].leftover = nil
			}
		default:
			last = last.and(*next.test)
		}
		run.leftover = slices.Concat(run.leftover, tests[i+1].leftover)
	}
	for _, word := range words {
		if run.definedOn = append(run.definedOn, word.definedOn...); word.kind == unknown {
			run.leftover = append(run.leftover, word)
		}
	}
	run.test = new(earlier.or(last))
	return run
}
