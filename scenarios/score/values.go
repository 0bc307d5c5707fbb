package score

import (
	"strings"

	"example.com/scopelab/agents/prose"
	"example.com/scopelab/tissue"
)

// reach is how many terms may stand between a value and the name of its field.
const reach = 6

// tieValues decides which field each value in the report belongs to.
func (r *reading) tieValues() {
	for i := range r.terms {
		switch t := &r.terms[i]; t.role {
		case figure:
			r.tieFigure(i)
		case flag:
			r.tieFlag(i)
		case state:
			t.give(usable, flagValue((t.name == "true") != t.denied))
		case answer:
			if t.header != nil && t.header.role == flag {
				t.give(t.header.name, flagValue(t.name == "true"))
			}
		}
	}
	for i := range r.terms {
		r.tieWords(i)
	}
	for sentence := range groups(r.terms, func(t *term) int { return t.sentence }) {
		r.tieLabels(sentence)
	}
}

func (t *term) give(field string, value tissue.Value) { t.gives, t.value = field, value }

func flagValue(set bool) tissue.Value { return tissue.Value{Kind: tissue.Flag, Flag: set} }

func (r *reading) tieFigure(i int) {
	t := &r.terms[i]
	if r.countsSomethingElse(i) {
		t.role = neutral
		return
	}
	name := r.nameOfFigure(i)
	if name == nil {
		return
	}
	field := name.name
	if name.role == class {
		field = probability
	} else if !t.whole() && (field == damagedTiles || field == tissueTiles) {
		field = damageFraction // "22% of the tiles"
	}
	name.named = true
	t.give(field, tissue.Value{Number: t.number.Value})
}

// whole reports whether a figure is written as a count would be.
func (t term) whole() bool { return t.number.Decimals == 0 }

// countsSomethingElse picks out list markers, versions and the "two" of "both of the two tools".
func (r *reading) countsSomethingElse(i int) bool {
	t := r.terms[i]
	if !t.whole() {
		return false
	}
	before, after := r.word(t.from-1), r.word(t.to)
	if (before == "" || before == "\n" || before == "#") && (after == "." || after == ")") || before == "v" || before == "step" {
		return true
	}
	return t.number.Spelled && t.number.Value <= 10 && after != "x"
}

// nameOfFigure finds the term that says what a figure measures. A name just
// before it comes first, then one just after, a column's header, and a name further back.
func (r *reading) nameOfFigure(i int) *term {
	t := &r.terms[i]
	before := r.openNameBefore(i)
	after := r.nameAfter(i)
	compared := i > 0 && r.terms[i-1].role == comparison && t.from-r.terms[i-1].to <= 2
	switch {
	case before != nil && !compared && r.onlyBetween(*before, *t, ":", "=", `"`, "|", "(", "of", "is", "was", "at", "~") && (after == nil || !t.whole()):
		return before
	case after != nil:
		return after
	case t.header != nil && t.header.role == quantity && !t.yardstick && r.terms[i-1].cell != t.cell:
		return t.header
	case compared && before == nil:
		t.yardstick = true
		return nil
	case before != nil:
		return before
	}
	for j := i - 1; j >= max(0, i-2) && !t.whole(); j-- {
		if name := &r.terms[j]; name.role == class && !name.named && name.sentence == t.sentence && t.from-name.to <= 3 {
			return name // "necrosis (0.943)"
		}
	}
	return nil
}

// openNameBefore returns the nearest name of a number before term i that has no value yet.
func (r *reading) openNameBefore(i int) *term {
	t := &r.terms[i]
	for j := i - 1; j >= max(0, i-reach); j-- {
		name := &r.terms[j]
		if name.inHeader && !t.inHeader || name.sentence != t.sentence && !r.onlyBetween(*name, *t, ":", "\n", "-", ".", "?") {
			return nil
		}
		if field := quantityNamed(*name, r); field != "" && !name.named && suits(field, *t) {
			if name.role != quantity {
				return &term{meaning: meaning{quantity, field}, from: name.from, to: name.to}
			}
			return name
		}
		if name.role == figure {
			return nil
		}
	}
	return nil
}

// quantityNamed also finds the name inside "elevated edge rate" and "low confidence".
func quantityNamed(t term, r *reading) string {
	switch {
	case t.role == quantity:
		return t.name
	case t.role == flag && t.name == lowConfidence:
		return confidence
	case t.role == reason && t.to-t.from > 2 && strings.Contains(strings.ToLower(t.Of(r.text)), "edge"):
		return hardEdgeRate
	}
	return ""
}

// nameAfter returns the name in "70% probability" or "22% of the tissue is damaged".
func (r *reading) nameAfter(i int) *term {
	t := &r.terms[i]
	for j := i + 1; j < min(len(r.terms), i+3); j++ {
		name := &r.terms[j]
		if !r.onlyBetween(*t, *name, "of", "the", "its", "tissue", "tiles", "slide", "area", "is", "are", "was", "were", "as", "for", "have", "show", "shows") {
			break
		}
		if name.role != quantity || !suits(name.name, *t) {
			continue
		}
		if name.name == tissueTiles && !t.whole() {
			continue
		}
		return name
	}
	return nil
}

// suits reports whether a figure has the form of a field's values.
func suits(field string, t term) bool {
	switch field {
	case magnification, tissueTiles:
		return t.whole()
	case damagedTiles:
		return true
	}
	return !t.whole() || t.number.Value <= 1
}

// tieFlag reads "usable: yes", or else takes the flag's name for a statement that it is set.
func (r *reading) tieFlag(i int) {
	t := &r.terms[i]
	if t.inHeader && (i+1 == len(r.terms) || r.terms[i+1].role != answer) {
		return
	}
	if next := r.answerTo(i); next != nil {
		t.named, t.End = true, next.End
		t.give(t.name, flagValue(next.name == "true"))
	} else if t.name == usable || t.denied {
		t.give(t.name, flagValue(!t.denied))
	}
}

// answerTo returns the "yes" or "none" that follows term i, if one does.
func (r *reading) answerTo(i int) *term {
	if i+1 == len(r.terms) {
		return nil
	}
	t, next := r.terms[i], &r.terms[i+1]
	if next.role != answer || !r.onlyBetween(t, *next, ":", "=", "==", `"`, "'", "|", "?", "(", "-", "--", "->", "\n", "is", "was", "are", "flag", "detected", "found") {
		return nil
	}
	if word := r.word(next.from); word == "no" && next.to < len(r.words) && r.words[next.to].Kind == prose.Letters {
		return nil // "usable - no fold"
	}
	return next
}

// tieWords reads "confidence is high" and "almost certainly" as words for a number.
func (r *reading) tieWords(i int) {
	t := &r.terms[i]
	near := func(j int, gap int) bool {
		if j < 0 || j >= len(r.terms) {
			return false
		}
		name := r.terms[j]
		sameStretch := name.clause == t.clause || name.line == t.line && t.inTable && j < i
		return name.role == quantity && !name.named && sameStretch && max(name.from-t.to, t.from-name.to) <= gap
	}
	switch {
	case t.role == estimate:
		for _, other := range r.terms[max(0, i-2):min(len(r.terms), i+3)] {
			if other.role == class && other.sentence == t.sentence {
				t.gives = t.name
			}
		}
	case t.role != amount:
	case t.header != nil && t.header.role == quantity:
		t.gives = t.header.name
	case near(i+1, 0):
		t.gives = r.terms[i+1].name
	case near(i-1, 5):
		t.gives = r.terms[i-1].name
	case near(i+1, 4):
		t.gives = r.terms[i+1].name
	}
	if t.role == estimate || t.role == amount {
		t.inWords = t.gives != ""
	}
}

// tieLabels takes each label in a sentence for the slide's, unless the sentence lists them all.
func (r *reading) tieLabels(sentence []term) {
	seen := map[string]bool{}
	for _, t := range sentence {
		if t.role == class && !t.named {
			seen[t.name] = true
		}
	}
	if len(seen) >= len(tissue.Labels()) && !sentence[0].inTable {
		return
	}
	for i := range sentence {
		if t := &sentence[i]; t.role == class && !t.denied {
			t.give(label, tissue.Value{Kind: tissue.Text, Text: t.name})
		}
	}
}
