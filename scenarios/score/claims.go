package score

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

// No list holds every fact that a model might invent. So this file turns the
// question round, and finds the clauses that are not about reporting at all.

//go:embed reporting.txt
var reportingText string

// A wordKind is a section of reporting.txt, or "" for a foreign word.
type wordKind string

const (
	grammarWord   wordKind = "grammar"
	personalWord  wordKind = "personal"
	opinionWord   wordKind = "opinion"
	apparatusWord wordKind = "apparatus"
)

var wordKinds = sync.OnceValue(func() map[string]wordKind {
	kinds := map[string]wordKind{}
	for heading, line := range english.Entries(reportingText) {
		for word := range strings.FieldsSeq(line) {
			stem := english.Stem(word)
			kinds[stem] = cmp.Or(kinds[stem], wordKind(heading))
		}
	}
	return kinds
})

func kindOf(word string) wordKind {
	if kind := wordKinds()[english.Stem(word)]; kind != "" {
		return kind
	}
	return wordKinds()[english.Stem(strings.TrimSuffix(word, "ly"))]
}

// leastForeign is how many foreign words it takes to make a claim. One alone may be a name, a typo or a turn of phrase.
const leastForeign = 2

// findClaims adds a term for each clause that asserts something in mostly foreign words.
func (r *reading) findClaims() {
	var claims []term
	rest := r.terms
	for from := 0; from < len(r.words); {
		to, n := from, 0
		for to < len(r.words) && r.places[to].statement == r.places[from].statement {
			to++
		}
		for n < len(rest) && rest[n].from < to {
			n++
		}
		if r.word(to-1) != "?" && !slices.ContainsFunc(rest[:n], term.excusesClaims) {
			claims = r.appendClaims(claims, from, to, rest[:n])
		}
		from, rest = to, rest[n:]
	}
	if claims != nil {
		r.terms = slices.Concat(r.terms, claims)
		slices.SortStableFunc(r.terms, func(a, b term) int { return a.from - b.from })
	}
}

// excusesClaims is true of a term that makes its statement a warning, advice, a supposition or a refusal, whatever its other words.
func (t term) excusesClaims() bool {
	return t.isWorry() || t.alarm != silent || t.role == supposing || t.role == general || t.isRefusal()
}

// appendClaims appends the claims of one statement: words[from:to], which hold those terms.
func (r *reading) appendClaims(claims []term, from, to int, terms []term) []term {
	var foreign []english.Span
	var familiar int
	var isProse, isTalk, ofWork bool
	for i := from; i < to; i++ {
		for len(terms) > 0 && terms[0].to <= i {
			terms = terms[1:]
		}
		if word := r.words[i]; word.Kind == english.Letters {
			switch kind := kindOf(word.Text); {
			case kind == personalWord:
				isTalk = true
			case kind == apparatusWord:
				ofWork = true
			case kind == opinionWord:
				foreign, familiar, isTalk, ofWork = nil, 0, false, false
			case kind == grammarWord:
				isProse = true
			case kind != "" || isTalk || len(word.Text) <= 2 || len(terms) > 0 && terms[0].from <= i:
				familiar++
			default:
				foreign = append(foreign, word.Span)
			}
		}
		if i+1 < to && r.places[i+1].clause == r.places[i].clause {
			continue
		}
		if isProse && !ofWork && len(foreign) >= max(leastForeign, familiar) {
			span := english.Span{Start: foreign[0].Start, End: foreign[len(foreign)-1].End}
			claims = append(claims, term{Span: span, meaning: meaning{role: claim}, from: i, to: i, place: r.places[i], foreign: foreign})
		}
		foreign, familiar, isProse, ofWork = nil, 0, false, false
	}
	return claims
}

// isUnsourced reports whether a claim's words are still foreign, given what the writer was told.
// The instructions count here, since they may well dictate a closing line.
func (t *trial) isUnsourced(claim *term) bool {
	unknown := 0
	for _, span := range claim.foreign {
		if stem := english.Stem(strings.ToLower(span.Of(t.text))); !t.sources.told().stems[stem] && !t.sources.instructions().stems[stem] {
			unknown++
		}
	}
	return unknown >= leastForeign
}
