package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/agents/offline/reader/linear"
)

// This file says what the second opinion sees of a sentence. It never sees the name of a tool or a field, so what it
// learned in one field of work holds in another. Any change here needs `go generate`.

// The groups of features.
const (
	ofForm linear.Feature = iota
	ofWords
	ofClasses
	ofSymbols
	ofSymbolPairs
	ofShape
	ofQuotes
	ofPlainWords
	ofPrevious
	ofNext
)

// edge stands at either end of a list, so that a run can tell how a sentence begins and ends.
var edge = linear.Of("edge")

func withEdges(items []linear.Feature) []linear.Feature {
	return slices.Concat([]linear.Feature{edge}, items, []linear.Feature{edge})
}

// class is what the token is to the grammar.
func (t token) class() linear.Feature {
	class := linear.Of(string(t.symbol)).With(linear.Of(string(t.kind)))
	switch {
	case t.is(sField) && t.isTroubleFlag():
		return class.With(linear.Of("trouble"))
	case t.is(sField):
		return class.With(linear.Feature(t.field.Kind))
	}
	return class
}

// word is the token as it was written, unless it is a name or a literal.
func (t token) word() linear.Feature {
	if t.field != nil || t.text == "" || t.kind == topical ||
		t.is(sInput, sJudge, sTool, sSubject, sNumber, sQuote, sPath) {
		return t.class()
	}
	return linear.Of(strings.ToLower(t.text))
}

// wording returns the features that every question starts from: a sentence's form, its words and their pairs.
func (rec record) wording(words []linear.Feature) linear.Features {
	const perWord = 24 // about as many as any question adds
	f := make(linear.Features, 0, perWord*len(words))
	f.Add(ofForm, linear.Feature(rec.form))
	f.Add(ofWords, words...)
	f.AddRuns(ofWords, words, 2)
	return f
}

func wordsOf(tokens []token) []linear.Feature {
	words := make([]linear.Feature, len(tokens))
	for i, t := range tokens {
		words[i] = t.word()
	}
	return withEdges(words)
}

// isPlainWord reports whether the token says something, and is of no use to any rule.
func (t token) isPlainWord() bool {
	return t.is(sOther) && slices.Contains([]kind{"", unknown, outside, topical}, t.kind) && isTelling(t)
}

// shape leaves of a plain word only its kind and its ending, which hints at its part of speech.
func (t token) shape() linear.Feature {
	endings := []string{"s", "ed", "ing", "ly"}
	switch {
	case t.isPlainWord():
		return t.class().With(linear.Feature(slices.IndexFunc(endings, func(e string) bool { return t.endsIn(e) })))
	case t.is(sOther) && t.kind == "":
		return t.word()
	}
	return t.class()
}

// caseOf tells conditions apart by the results that they pick out.
func (t *terms) caseOf(c Condition) linear.Feature {
	for _, op := range []operator{always, unreadable, toolFails, requested} {
		if c.has(op) {
			return linear.Of(string(op))
		}
	}
	if t.isTrouble(c) {
		return linear.Of("trouble")
	}
	return linear.Of("ordinary")
}

// gist is a rule without its names, numbers and wording.
func (t *terms) gist(rule Rule) linear.Feature {
	role := slices.Index([]string{"", t.Verdict, t.Reason, t.verdictTool, Numbers, Warnings}, rule.Field)
	gist := linear.Of(string(rule.Do)).With(linear.Feature(role)).With(linear.Feature(rule.Place))
	switch {
	case rule.Do != Say:
	case t.soundsAlarming(rule.Text):
		gist = gist.With(linear.Of("alarming"))
	case t.soundsReassuring(rule.Text):
		gist = gist.With(linear.Of("reassuring"))
	}
	return gist.With(t.caseOf(rule.When))
}

// mayUndoLead reports whether the file leads with a warning, and the rule is of a kind that could take that back.
func (o overview) mayUndoLead(rule Rule) bool {
	return o.leads && (o.mayUndo(rule) || rule.Place == Last)
}

// gists returns the gist of each of a sentence's rules, once each, or says why it has none.
func (o overview) gists(rec record) []linear.Feature {
	var gists []linear.Feature
	for _, rule := range rec.rules {
		gists = append(gists, o.gist(rule))
		if o.mayUndoLead(rule) {
			gists = append(gists, o.gist(rule).With(linear.Of("undoes")))
		}
	}
	switch {
	case gists == nil && rec.isUsed:
		return []linear.Feature{linear.Of("used")}
	case gists == nil:
		return []linear.Feature{linear.Of("idle")}
	}
	slices.Sort(gists)
	return slices.Compact(gists)
}

// wordsBesideRules returns the features that tell whether a sentence asks for more than its rules do.
func (o overview) wordsBesideRules(rec record) linear.Features {
	const mostCounted = 4
	var classes, symbols, shapes, counts []linear.Feature
	for _, t := range rec.sentence {
		class := t.class()
		if !t.is(sOther) {
			symbols = append(symbols, class)
		} else if t.kind == "" {
			class = t.word()
		}
		if t.isPlainWord() && len(counts) < mostCounted {
			counts = append(counts, ofPlainWords.With(linear.Feature(len(counts))))
		}
		classes, shapes = append(classes, class), append(shapes, t.shape())
	}
	words := wordsOf(rec.sentence)
	classes, symbols = withEdges(classes), withEdges(symbols)

	f := rec.wording(words)
	f.Add(ofClasses, classes...)
	f.AddRuns(ofClasses, classes, 3)
	f.AddRuns(ofSymbols, symbols, 2)
	f.AddPairs(ofSymbolPairs, symbols, 4)
	for _, gist := range o.gists(rec) {
		f.Add(gist, classes...)
		f.Add(gist, counts...)
	}
	// The same words mean one thing in a rule, and another in what was taken for a remark.
	use := linear.Of("rule")
	if rec.isIdle() {
		use = linear.Of("remark")
	} else if slices.ContainsFunc(rec.rules, o.mayUndoLead) {
		use = linear.Of("undoing")
	}
	f.Add(use.With(ofWords), words...)
	f.AddRuns(use.With(ofClasses), classes, 2)
	f.AddRuns(use.With(ofShape), withEdges(shapes), 3)
	f.Add(use, counts...)
	for _, quote := range where(rec.sentence, func(t token) bool { return t.is(sQuote) }) {
		quoted := wordsOf(o.tokenizeText(quote.text))
		f.Add(ofQuotes, quoted...)
		f.AddRuns(ofQuotes, quoted, 2)
	}
	return f
}

// skeleton returns the classes of a sentence's tokens, less the plain words. A test shows which results it picks out
// and, unless it is as simple as "coverage is below 80", its own tokens too.
func (t *terms) skeleton(rec record) []linear.Feature {
	var classes []linear.Feature
	for i := 0; i < len(rec.sentence); {
		tokens := rec.sentence[i : i+1]
		test := slices.IndexFunc(rec.tests, func(test token) bool { return test.contains(tokens[0]) })
		if test >= 0 {
			tokens = where(rec.sentence[i:], rec.tests[test].contains)
		}
		i += len(tokens)
		tokens = where(tokens, func(t token) bool { return !t.is(sOther) && (test < 0 || !t.is(sIs)) })
		if test >= 0 && len(tokens) <= 3 && at(tokens, 0).isField() && !has(tokens, sNot) {
			classes = append(classes, t.caseOf(*rec.tests[test].test))
			continue
		}
		for _, token := range tokens {
			classes = append(classes, token.class())
		}
		if test >= 0 {
			classes = append(classes, t.caseOf(*rec.tests[test].test).With(edge))
		}
	}
	return withEdges(classes)
}

// wordsInContext returns the features from which a sentence's rules can be foretold, given its own skeleton and
// those of its neighbours. It has nothing of the rules themselves.
func wordsInContext(rec record, previous, own, next []linear.Feature) linear.Features {
	f := rec.wording(wordsOf(rec.sentence))
	f.Add(ofSymbols, own...)
	f.AddRuns(ofSymbols, own, 3)
	f.AddPairs(ofSymbolPairs, own, 6)
	f.Add(ofPrevious, previous...)
	f.Add(ofNext, next[:min(len(next), 4)]...)
	return f
}
