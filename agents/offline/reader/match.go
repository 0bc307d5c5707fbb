package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A nameMatch is a run of words that could be a name.
type nameMatch struct {
	*name
	// length counts all the words, found those of the name, and missing the required ones that are absent.
	length, found, missing int
	inOrder                bool
	// denied is true if a "not" stands among the words of a flag's name: "the sheets are not signed off".
	denied bool
}

func (m nameMatch) rank() int {
	rank := 8*m.found - 2*min(m.missing, 2)
	if m.inOrder {
		rank++
	}
	return rank
}

// match takes as many of the words as belong to the name or join its parts.
func (n *name) match(words []english.Word, firstRoot string) nameMatch {
	const longestGap = 3
	m := nameMatch{name: n, missing: len(n.required), inOrder: true}
	var seen []int
	hasNot := false
	for i, word := range words {
		root := firstRoot
		if i > 0 {
			root = rootOf(word.Text)
		}
		switch at := slices.Index(n.roots, root); {
		case at >= 0 && !slices.Contains(seen, at):
			m.inOrder = m.inOrder && (seen == nil || at > seen[len(seen)-1])
			seen, m.length, m.found, m.denied = append(seen, at), i+1, m.found+1, hasNot
			if slices.Contains(n.required, root) {
				m.missing--
			}
		case word.Text == "not" && n.meaning.holds(cases.Flag) && !hasNot:
			hasNot = true
		case !theNameWords().joining[english.Stem(word.Text)] || i-m.length >= longestGap:
			return m
		}
	}
	return m
}

// nameAt finds a loosely written name at the start of words, which the lexicon takes for a phrase of the given meaning
// and length. It returns how many words the name has, or 0.
func (t *terms) nameAt(words []english.Word, previous, meaning token, length int) (entry, int) {
	var best nameMatch
	ambiguous := false
	root := rootOf(words[0].Text)
	for _, n := range t.names[root] {
		m := n.match(words, root)
		mayReorder := n.meaning.field != nil && (n.isOwn || meaning.is(sEdge, sOther) && !t.isGeneric(words[0].Text))
		switch {
		case m.missing == len(n.required), m.missing > 0 && n.meaning.field == nil, !m.inOrder && !mayReorder:
		case best.name == nil || m.rank() > best.rank():
			best, ambiguous = m, false
		case m.rank() == best.rank() && (m.meaning.field != best.meaning.field || m.meaning.name != best.meaning.name):
			ambiguous = true
		}
	}
	if best.name == nil || ambiguous {
		return nil, 0
	}
	found := best.meaning
	if found.is(sVerdict) {
		found.asVerb = sJudge // "class it" for market_class
	}
	if best.missing > 0 {
		found.kind = partial
	}
	switch {
	case best.denied && best.missing == 0:
		return entry{found, {symbol: sFalse}}, best.length
	case best.denied:
	case best.found > 1 && best.length > length && !meaning.isField(), best.missing == 0 && best.length > length:
		// "Confidence is low" is said of the field confidence, though it has the words of low_confidence.
		if meaning.isField() && meaning.field != found.field && english.IsGrammar(words[length].Text) {
			return nil, 0
		}
		return entry{found}, best.length
	case best.found == 1 && length <= 1 && t.standsAlone(words[0].Text, best, previous, meaning):
		return entry{found}, 1
	}
	return nil, 0
}

// standsAlone reports whether one word is enough to name a field or a tool.
func (t *terms) standsAlone(word string, m nameMatch, previous, meaning token) bool {
	isHead := rootOf(word) == m.required[len(m.required)-1]
	switch {
	case meaning.is(sEdge), meaning.kind == topical:
		return len(word) > 1 && (m.missing == 0 || !t.isGeneric(word))
	case !m.isOwn:
	case meaning.is(sFirst, sLast): // "if lead is above 15"
		return m.meaning.field != nil && m.missing == 0 && previous.is(sIf, sOr)
	case meaning.is(sOther) && m.meaning.is(sReason) && isHead && previous.kind == definite:
		return true // "the message" for log_message
	case meaning.is(sOther):
		isFree := meaning.kind == "" ||
			meaning.kind != unit && slices.Contains(m.words, word) && !english.IsGrammar(word)
		return isFree && (m.missing == 0 || !t.isGeneric(word))
	case m.meaning.holds(cases.Flag) && isHead && meaning.is(sSound, sDoubt, sFlagged, sEmpty):
		return true // "valid" for sample_valid
	case meaning.is(sEmpty, sLayout, sStep, sShell, sEdits, sExample): // "the blank", of blank_od
		return m.meaning.field != nil && !t.isGeneric(word) && !previous.is(sIs, sNot, sLeave)
	case meaning.is(sSay, sCheck, sObtain, sOmit, sSave, sError, sDoubt, sSound, sFiles):
		// A verb is part of a name where it is plainly no order: "the call", "copies".
		isInflected := slices.Contains(m.words, word) && english.Stem(word) != word && strings.HasSuffix(word, "s")
		isNoun := isHead && (previous.isDeterminer() || previous.says("no") || meaning.is(sDoubt) && word == m.words[0])
		return m.meaning.field != nil && (isInflected || isNoun)
	}
	return false
}
