package score

import (
	"iter"
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
	"example.com/scopelab/tissue"
)

// A term is a number or a known phrase of a report, and what was made of it.
type term struct {
	prose.Span
	meaning
	from, to int // its words
	place
	header *term // what heads its column
	denied bool

	number prose.Number // of a figure

	gives   string       // the field whose value it states
	value   tissue.Value // that value, unless inWords
	inWords bool
	named   bool // a value has been tied to this field's name

	yardstick bool // a figure that something is compared with
	alarm     bool
	invented  bool
}

// A place numbers the stretches of text that hold a word, from the widest down.
type place struct {
	line, sentence, statement, clause int
	cell                              int // from the left, if inTable
	inTable, inHeader                 bool
}

// givesResult tells a result from an argument, which a request may have given.
func (t term) givesResult() bool {
	return t.gives != "" && t.gives != magnification && t.gives != threshold && !t.inWords && !t.alarm
}

// A reading is a report on its way from words to terms.
type reading struct {
	text  string
	words []prose.Word
	terms []term
}

// read returns the terms of a report. Where it covers several slides, their case
// names are needed to tell the slide "necrosis" from the label.
func read(text string, cases []string) []term {
	r := reading{text: text, words: prose.Words(maskNames(text, cases))}
	r.findTerms()
	r.findDenials()
	r.findHeaders()
	if len(cases) > 1 {
		r.findSlides(cases)
	}
	r.tieValues()
	r.findRemarks()
	return r.terms
}

// maskNames puts "@" in place of each path and identifier, byte for byte, so
// that case_fold_artifact_histology.pgm is not taken for a warning.
func maskNames(text string, cases []string) string {
	masked := []byte(text)
	for start := 0; start < len(text); start++ {
		if name := nameAt(text, start); name != "" {
			if isName(name, cases) {
				copy(masked[start:], "@"+strings.Repeat(" ", len(name)-1))
			}
			start += len(name)
		}
	}
	return string(masked)
}

func nameAt(text string, start int) string {
	end := start
	for ; end < len(text); end++ {
		c := text[end]
		alphanumeric := 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
		if !alphanumeric && (end == start || strings.IndexByte(`_-./\`, c) < 0) {
			break
		}
	}
	return strings.TrimRight(text[start:end], "_-.")
}

func isName(word string, cases []string) bool {
	if !strings.ContainsAny(word, "_./") {
		return false
	}
	word = strings.ToLower(word)
	starts := func(prefix string) bool { return strings.HasPrefix(word, prefix) }
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	return slices.ContainsFunc([]string{"case_", "data/", "results/", "tissue_rf", "mcp__", "fold_artifact"}, starts) ||
		slices.ContainsFunc([]string{".pgm", ".json", ".png", ".md", "_histology"}, ends) ||
		word != tissue.MildInjury && slices.Contains(cases, word)
}

func (r *reading) findTerms() {
	matches := lexicon().Find(r.words)
	r.terms = make([]term, 0, len(matches)+len(r.words)/6)
	var at place
	next := 0 // the first word that no term has taken
	for i := range r.words {
		at = r.placeOf(i, at)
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
				t.name = r.slideNamed(t)
			}
			r.terms, next = append(r.terms, t), m.To
		} else if n, ok := prose.NumberAt(r.words, i); ok {
			r.terms = append(r.terms, term{Span: n.Span, meaning: meaning{role: figure}, from: i, to: n.To, place: at, number: n})
			next = n.To
		}
	}
}

func (r *reading) slideNamed(t term) string {
	if r.word(t.from) == "@" {
		return caseName(nameAt(r.text, t.Start))
	}
	return "fold_artifact"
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
	if i == 0 || !prose.EndsClause(r.words, i-1) {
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
	for line := range strings.Lines(r.text[offset:]) {
		return line
	}
	return ""
}

// isRule reports whether a line is the one under a table's header.
func isRule(line string) bool {
	return strings.Contains(line, "-") && strings.Trim(line, "|-:+= \t\r\n") == ""
}

// findDenials marks the terms that a "no" or a "not" reaches.
func (r *reading) findDenials() {
	for i := range r.terms {
		t := &r.terms[i]
		start := t.from
		for start > max(0, t.from-10) && !stopsDenial(r.word(start-1)) {
			start--
		}
		if i > 0 {
			last := r.terms[i-1]
			if last.denied && last.role != reliance && last.sentence == t.sentence && r.listed(last, *t) {
				t.denied = true // "no fold, tear or crease"
				continue
			}
			// In "do not trust the label of a folded slide" the denial is spent.
			for _, earlier := range r.terms[max(0, i-4):i] {
				if earlier.role == reliance && t.role != reliance || earlier.role == neutral && earlier.to-earlier.from > 2 {
					start = max(start, earlier.to)
				}
			}
		}
		t.denied = prose.Negated(r.words[start:], t.from-start)
	}
}

func stopsDenial(word string) bool {
	switch word {
	case ":", "(", ")", "=", "·", "•", "due", "since", "until", "given", "and":
		return true
	}
	return false
}

// listed reports whether b follows a in a list of like things.
func (r *reading) listed(a, b term) bool {
	remark := func(t term) bool { return t.role == reason || t.role == doubt || t.role == marker }
	return remark(a) && remark(b) && r.onlyBetween(a, b, ",", "/", "or", "nor", "a", "an", "any", "other", "reason", "to", "sign", "of")
}

// findHeaders points each term of a table at the field or slide that heads its column.
func (r *reading) findHeaders() {
	headers := map[int]*term{}
	for i := range r.terms {
		t := &r.terms[i]
		if t.inHeader && (i == 0 || r.terms[i-1].line != t.line) {
			clear(headers)
		}
		switch {
		case !t.inTable:
		case !t.inHeader:
			t.header = headers[t.cell]
		case headers[t.cell] == nil || t.role == quantity && headers[t.cell].role != quantity:
			headers[t.cell] = t
		}
	}
}

// findSlides turns a label into a slide's name where it heads a row, a column or a paragraph.
func (r *reading) findSlides(cases []string) {
	for i := range r.terms {
		t := &r.terms[i]
		if t.role != class || !slices.Contains(cases, t.name) || t.header != nil && t.header.name == label {
			continue
		}
		first := i == 0 || r.terms[i-1].line != t.line
		next := r.word(t.to)
		if t.inHeader || next == "slide" || next == "case" || first && (t.inTable || next == ":" || next == "->" || r.word(t.from-1) == "#") {
			t.role = slideName
		}
	}
}

func (r *reading) word(i int) string {
	if i < 0 || i >= len(r.words) {
		return ""
	}
	return r.words[i].Text
}

// onlyBetween reports whether nothing but the given words stands between two terms.
func (r *reading) onlyBetween(a, b term, allowed ...string) bool {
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

func hasRole(terms []term, r role) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return t.role == r })
}
