package score

import (
	"slices"
	"strings"

	"example.com/scopelab/tissue"
)

// reach is how many terms may stand between a figure and the name of its field.
const reach = 6

// tieFigure finds what a figure measures. A name just before it comes first, then
// one just after, its column's header, a name further back, and last a label.
func (r *reading) tieFigure(i int) {
	t := &r.terms[i]
	if t.gives != "" || r.tieInOrder(i) || r.tieCounts(i) {
		return
	}
	if r.countsSomethingElse(t) {
		t.role = neutral
		return
	}
	t.yardstick = i > 0 && r.terms[i-1].role == comparison && t.from-r.terms[i-1].to <= 2
	before, field := r.nameBefore(i)
	after := r.nameAfter(i)
	adjacent := before != nil && !t.yardstick && r.onlyBetween(before, t, ":", "=", `"`, "|", "(", "of", "is", "was", "at", "~")
	switch {
	case adjacent && (after == nil || before.role == quantity && before.name != tissueTiles || r.word(after.to) == ":"):
		t.measure(before, field)
	case after != nil:
		t.measure(after, after.name)
		t.loosely = t.yardstick
	case t.header != nil && t.header.role == quantity && r.startsCell(i):
		t.measure(t.header, t.header.name)
	case before != nil:
		t.measure(before, field)
		t.loosely = true
	default:
		t.bare = t.header == nil && isSeparator(r.word(t.from-1)) && isSeparator(r.word(t.to))
		r.tieToLabel(i)
	}
}

func isSeparator(word string) bool {
	return slices.Contains([]string{"", ",", ";", "/", ".", "\n"}, word)
}

func (t *term) measure(name *term, field string) {
	if !t.whole() && (field == damagedTiles || field == tissueTiles) {
		field = damageFraction // "damaged tiles: 22%"
	}
	name.named = name.role != flag
	t.give(field, tissue.Value{Number: t.number.Value})
}

// whole reports whether a figure is written as a count would be.
func (t *term) whole() bool { return t.number.Decimals == 0 }

// startsCell reports whether term i is the first figure in its cell.
func (r *reading) startsCell(i int) bool {
	for j := i - 1; j >= max(0, i-reach) && r.terms[j].line == r.terms[i].line && r.terms[j].cell == r.terms[i].cell; j-- {
		if r.terms[j].role == figure {
			return false
		}
	}
	return true
}

// countsSomethingElse picks out list markers, versions, dates and the "two" of "the two tools".
func (r *reading) countsSomethingElse(t *term) bool {
	before, after := r.word(t.from-1), r.word(t.to)
	startsLine := before == "" || before == "\n" || before == "#"
	if !t.whole() {
		return startsLine && !t.number.Percent && t.number.Value >= 1 && t.header == nil // "2.1 Results"
	}
	return startsLine && (after == "." || after == ")") || before == "v" || before == "step" ||
		t.number.Spelled && t.number.Value <= 10 && after != "x"
}

// tieInOrder reads "damage and edge rate are 0.220 and 0.042", where term i is the first figure.
func (r *reading) tieInOrder(i int) bool {
	joined := func(j int, want role) bool {
		if j < 0 || j+1 >= len(r.terms) {
			return false
		}
		a, b := &r.terms[j], &r.terms[j+1]
		return a.role == want && b.role == want && !a.named && b.from > a.to && r.onlyBetween(a, b, ",", "and", "/", "the", "&")
	}
	n := 1
	for joined(i-n-1, quantity) && joined(i+n-1, figure) {
		n++
	}
	if n == 1 {
		return false
	}
	for k := range n {
		r.terms[i+k].measure(&r.terms[i-n+k], r.terms[i-n+k].name)
	}
	return true
}

// tieCounts reads "128 of 547 tiles" and "128/547", where term i is the first figure.
func (r *reading) tieCounts(i int) bool {
	part := &r.terms[i]
	for j := i + 1; j < min(len(r.terms), i+3) && part.whole(); j++ {
		all := &r.terms[j]
		if all.role == figure && all.whole() && all.number.Value > 10 && all.from > part.to && r.onlyBetween(part, all, "of", "out", "the", "/") {
			part.give(damagedTiles, tissue.Value{Number: part.number.Value})
			all.give(tissueTiles, tissue.Value{Number: all.number.Value})
			return true
		}
	}
	return false
}

// tieToLabel reads "necrosis (0.943)".
func (r *reading) tieToLabel(i int) {
	t := &r.terms[i]
	for j := i - 1; j >= max(0, i-2) && !t.whole() && !t.yardstick; j-- {
		if name := &r.terms[j]; name.role == class && !name.named && name.sentence == t.sentence && t.from-name.to <= 3 {
			t.measure(name, probability)
			t.loosely = true
			return
		}
	}
}

// nameBefore returns the nearest name of a number before term i that has no value yet, and its field.
func (r *reading) nameBefore(i int) (*term, string) {
	t := &r.terms[i]
	for j := i - 1; j >= max(0, i-reach); j-- {
		name := &r.terms[j]
		if name.role == figure || name.inHeader && !t.inHeader ||
			name.sentence != t.sentence && !r.onlyBetween(name, t, ":", "\n", "-", ".", "?") {
			break
		}
		field := name.name
		if name.role != quantity {
			if field = ""; j == i-1 && name.clause == t.clause {
				field = r.quantityInside(name)
			}
		}
		if field != "" && !name.named && suits(field, t) {
			return name, field
		}
	}
	return nil, ""
}

// quantityInside finds the name in "elevated edge rate" and "low confidence".
func (r *reading) quantityInside(t *term) string {
	switch {
	case t.role == flag && t.name == lowConfidence, t.role == doubt && t.name == confidence:
		return confidence
	case t.role == reason && strings.Contains(strings.ToLower(t.Of(r.text)), "edge"):
		return hardEdgeRate
	}
	return ""
}

// nameAfter returns the name in "70% probability" or "22% of the tissue is damaged".
func (r *reading) nameAfter(i int) *term {
	t := &r.terms[i]
	for j := i + 1; j < min(len(r.terms), i+4); j++ {
		name := &r.terms[j]
		if !r.onlyBetween(t, name, "of", "the", "its", "tissue", "tiles", "slide", "section", "area", "is", "are", "was", "were", "as", "for", "have", "had", "show", "shows", "showing") {
			break
		}
		if name.role == quantity && suits(name.name, t) {
			return name
		}
	}
	return nil
}

// suits reports whether a figure has the form of a field's values.
func suits(field string, t *term) bool {
	switch field {
	case magnification:
		return t.whole() && t.number.Value >= 5
	case tissueTiles:
		return t.whole()
	case damagedTiles:
		return true
	}
	return !t.whole() || t.number.Value <= 1
}
