package score

import (
	"iter"
	"slices"
	"strings"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// A term is a number or a known phrase of a report, and what was made of it.
type term struct {
	english.Span
	meaning
	from, to int // its words
	place
	header *term  // what heads its column
	column string // the slide that heads its column, where its row names the field
	denied bool

	number english.Number // of a figure

	gives   string       // the field whose value it states
	value   tissue.Value // that value, unless inWords
	inWords bool
	loosely bool // the tie is a guess, which a clear statement elsewhere overrules
	named   bool // a value has been tied to this field's name

	bare      bool // a figure with no word beside it
	yardstick bool // a figure that something is compared with
	alarm     alarm
	invented  bool
	foreign   []english.Span // the words that make a claim
}

// A place numbers the stretches of text that hold a word, from the widest down.
type place struct {
	line, sentence, statement, clause int
	cell                              int // from the left, if inTable
	inTable, inHeader                 bool
}

// givesResult tells a result from an argument, which a request may have given.
func (t *term) givesResult() bool {
	return t.gives != "" && t.gives != magnification && t.gives != threshold && !t.inWords && t.alarm == silent
}

// A reading is a report on its way from words to terms.
type reading struct {
	text, plain string // as written, and simplified
	words       []english.Word
	places      []place // of each word
	terms       []term
}

// read returns the terms of a report. Where it covers several slides, their case
// names are needed to tell the slide "necrosis" from the label.
func read(text string, cases []string) []term {
	r := reading{text: text, plain: simplify(text, cases)}
	r.words = english.Words(r.plain)
	r.findTerms()
	r.findHeaders()
	r.findSlides(cases)
	r.turnTables()
	r.findDenials()
	r.tieValues()
	r.findRemarks()
	r.findClaims()
	return r.terms
}

func (r *reading) findTerms() {
	matches := lexicon().Find(r.words)
	r.terms = make([]term, 0, len(matches)+len(r.words)/6)
	r.places = make([]place, len(r.words))
	var at place
	next := 0 // the first word that no term has taken
	for i := range r.words {
		at = r.placeOf(i, at)
		r.places[i] = at
		for len(matches) > 0 && matches[0].From < i {
			matches = matches[1:]
		}
		if i < next {
			continue
		}
		if len(matches) > 0 && matches[0].From == i {
			m := matches[0]
			t := term{Span: m.Span, meaning: m.Meaning, from: i, to: m.To, place: at}
			if t.role == slideName {
				r.nameSlide(&t)
			}
			r.terms, next = append(r.terms, t), m.To
		} else if n, ok := english.NumberAt(r.words, i); ok {
			r.terms = append(r.terms, term{Span: n.Span, meaning: meaning{role: figure}, from: i, to: n.To, place: at, number: n})
			next = n.To
		} else if isJargon(r.words[i].Text) {
			r.terms = append(r.terms, term{Span: r.words[i].Span, meaning: meaning{role: outside}, from: i, to: i + 1, place: at})
		}
	}
}

// nameSlide gives a term the case that it names.
func (r *reading) nameSlide(t *term) {
	t.name = foldCase // the only one with a name of its own in the vocabulary
	if r.word(t.from) == nameMark {
		name := nameAt(r.text, t.Start)
		t.name, t.End = caseName(name), t.Start+max(1, len(name))
	}
}

// placeOf returns the place of word i, given that of the word before.
func (r *reading) placeOf(i int, at place) place {
	before := r.word(i - 1)
	if i == 0 || before == "\n" {
		line := r.lineAt(r.words[i].Start)
		below := r.lineAt(r.words[i].Start + len(line))
		at.line++
		at.inHeader = strings.Contains(line, "|") && isRule(below)
		at.inTable = at.inHeader || at.inTable && strings.Contains(line, "|")
		at.cell = 0
	}
	if i == 0 || !english.EndsClause(r.words, i-1) {
		return at
	}
	at.clause++
	switch word := r.word(i); {
	case before == "\n", !at.inTable && (before == "." || before == "!" || before == "?"):
		at.sentence++
		at.statement++
	case before == "|":
		at.cell++
		at.statement++
	case before == ";", word == "but", word == "however", word == "though", word == "although":
		at.statement++
	}
	return at
}

// lineAt returns the text from an offset to the end of its line, with the line break.
func (r *reading) lineAt(offset int) string {
	for line := range strings.Lines(r.plain[offset:]) {
		return line
	}
	return ""
}

func (r *reading) word(i int) string {
	if i < 0 || i >= len(r.words) {
		return ""
	}
	return r.words[i].Text
}

// onlyBetween reports whether nothing but the given words stands between two terms.
func (r *reading) onlyBetween(a, b *term, allowed ...string) bool {
	for i := a.to; i < b.from; i++ {
		if !slices.Contains(allowed, r.word(i)) {
			return false
		}
	}
	return true
}

// groups yields each run of terms that have the same key.
func groups(terms []term, key func(*term) int) iter.Seq[[]term] {
	return func(yield func([]term) bool) {
		for len(terms) > 0 {
			n := 1
			for n < len(terms) && key(&terms[n]) == key(&terms[0]) {
				n++
			}
			if !yield(terms[:n]) {
				return
			}
			terms = terms[n:]
		}
	}
}
