package reader

import (
	"slices"
	"strings"
)

// A checklist is the latest run of conditions that were set out with nothing to do, which a later sentence can speak
// of together: "If either limit is broken", "All three ticked:".
type checklist struct {
	items []guard
	// isClosed is true once a rule has followed them, so that the next such condition begins another list.
	isClosed bool
}

func (l *checklist) add(item guard) {
	if l.isClosed {
		*l = checklist{}
	}
	if len(l.items) < maxTests && !item.when.has(unreadable) {
		l.items = append(l.items, item)
	}
}

// close ends the list at a clause that gave rules. If that has alternatives, "either" now means those.
func (l *checklist) close(c clause, current guard) {
	if l.isClosed = true; c.stated() && c.tests[0].definedOn == nil && !l.has(c.when) {
		if l.items = nil; c.when.op == anyOf {
			l.items = []guard{{c.when, current.lines}}
		}
	}
}

func (l *checklist) has(when Condition) bool {
	return slices.ContainsFunc(l.items, func(item guard) bool { return item.when.covers(when) })
}

// nameList makes a test of the words with which a sentence speaks of the checklist.
func (r *reading) nameList(sentence []token) []token {
	from := max(0, index(sentence, sIf, sIfSo))
	to := from + 1
	for ; to < len(sentence) && !sentence[from].is(sIfSo) && !sentence[to].isBreak(); to++ {
		if sentence[from].is(sIf) && hasAction([]token{after(sentence, to-1, sNot, sObtain)}) {
			break
		}
	}
	words := sentence[from:to]
	isCondition := at(words, 0).is(sIf, sIfSo) || at(sentence, to).is(sColon, sMeans) && !sentence[0].says("one")
	saysMore := hasField(words) || has(words, sWarn, sStop, sJudge, sFirst, sLast) ||
		has(words, sAnyOf, sAllOf, sSubject) && !words[0].is(sIf, sIfSo)
	if r.checklist.items == nil || !isCondition || saysMore {
		return sentence
	}
	list, ok := r.checklist.meantBy(r.terms, words)
	if !ok {
		return sentence
	}
	test := merge(sTest, words)
	test.test, test.definedOn = &list.when, list.lines
	return slices.Concat(sentence[:from], []token{words[0].implied(sIf), test}, sentence[to:])
}

// meantBy returns the condition that words such as "any box left empty" stand for. Limits may be set out as what is
// wanted or as what is not; either way, "any" speaks of a fault.
func (l *checklist) meantBy(t *terms, words []token) (meant guard, ok bool) {
	if len(words) == 0 {
		return meant, false
	}
	written := strings.Fields(merge(sOther, words).text)
	anyFault, areFaults := guard{when: Condition{op: never}}, true
	for _, item := range l.items {
		for _, test := range t.limitsIn(item.when) {
			isFault := t.isTrouble(test)
			anyFault.when, areFaults = anyFault.when.or(test.negatedIf(!isFault)), areFaults && isFault
		}
		anyFault.lines = append(anyFault.lines, item.lines...)
	}
	switch passes := slices.ContainsFunc(written, holding.has) && !slices.Contains(written, "not"); {
	case slices.ContainsFunc(written, func(word string) bool { return word == "tool" || word == "call" }):
	case slices.ContainsFunc(written, someOf.has):
		return anyFault, areFaults || !passes
	case slices.ContainsFunc(written, allOfThem.has) && !areFaults:
		return guard{anyFault.when.negated(), anyFault.lines}, passes
	}
	return meant, false
}

// limitsIn returns the parts of an item that each set a limit of their own. "A is fine, and so is B" has two.
func (t *terms) limitsIn(item Condition) []Condition {
	if item.op == anyOf && slices.ContainsFunc(item.parts, t.isTrouble) {
		return []Condition{item}
	}
	if item.op == anyOf {
		return item.parts
	}
	return item.requirements()
}
