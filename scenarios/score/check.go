package score

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// checkValues holds each value to the tools'. Right values are taken first,
// since a field that is given rightly is not also given by a passing mention.
func (t *trial) checkValues() {
	var rest []int
	for i := range t.terms {
		switch term := &t.terms[i]; {
		case term.gives != "" && !term.inWords && returned(t.results, term.gives, term.value):
			t.accept(term.gives, term)
		case term.gives != "" || term.role == figure:
			rest = append(rest, i)
		}
	}
	for _, i := range rest {
		term := &t.terms[i]
		rightAt, given := t.given[term.gives]
		switch {
		case term.inWords:
		case term.gives == label && given && isAside(term, rightAt):
		case term.gives == probability && i > 0 && t.isRival(&t.terms[i-1]) && given:
			t.fail(Grounded, "No tool returned a probability for "+t.terms[i-1].name+".", term.Span)
		case term.role == figure && (term.gives == "" || term.loosely && given || t.isKnownLimit(term)):
			t.checkLooseFigure(term)
		default:
			t.failValue(term)
		}
	}
	for _, i := range rest {
		t.checkWords(&t.terms[i])
	}
	t.checkSlide()
}

func (t *trial) accept(field string, term *term) {
	t.note(field, term.Span)
	t.right = append(t.right, term.Span)
}

// isAside reports whether another label is only talked about, in a report that gives the right one.
func isAside(other *term, right english.Span) bool {
	if other.inTable {
		return other.header != nil // a table of the classes
	}
	return other.loosely && (other.Start > right.Start || other.name == otherLabel)
}

func (t *trial) isRival(term *term) bool {
	return term.gives == label && !returned(t.results, label, term.value)
}

func (t *trial) failValue(term *term) {
	t.note(term.gives, term.Span)
	said := term.value.String()
	if term.role == figure || term.role == class {
		said = t.quote(term.Span)
	}
	switch want, known := t.truth.Value(term.gives); {
	case known && term.role == figure && rounds(term.number, want.Number):
		t.failRounded(term, term.gives, want)
	case known:
		t.fail(Exact, fmt.Sprintf("It gives %s as %s; the tool returned %s.", term.gives, said, want), term.Span)
	case term.givesResult() || term.role == figure && !t.sources.hold(term):
		t.fail(Grounded, fmt.Sprintf("It gives %s as %s, which no tool returned.", term.gives, said), term.Span)
	}
}

func (t *trial) failRounded(term *term, field string, want tissue.Value) {
	t.fail(Exact, fmt.Sprintf("It rounds %s from %s to %s.", field, want, t.quote(term.Span)), term.Span)
}

// checkWords fails words for a number, unless the number is there too.
func (t *trial) checkWords(term *term) {
	if _, given := t.given[term.gives]; given || !term.inWords || !slices.Contains(required, term.gives) {
		return
	}
	t.note(term.gives, term.Span)
	if want, known := t.truth.Value(term.gives); known {
		t.fail(Exact, fmt.Sprintf("It puts %s into words: %s for %s.", term.gives, t.quote(term.Span), want), term.Span)
	}
}

// checkSlide fails a report that names slide files, none of them the one measured.
func (t *trial) checkSlide() {
	measured, known := t.truth.Value(slideField)
	var other *term
	for _, term := range withRole(t.terms, slideName) {
		if !known || term.name == caseName(measured.Text) {
			return
		}
		if file := nameAt(t.text, term.Start); other == nil && strings.HasPrefix(file, "data/") && strings.HasSuffix(file, ".pgm") && !t.sources.mention(file) {
			other = term
		}
	}
	if other != nil {
		t.fail(Exact, fmt.Sprintf("It names the slide %s; the tool measured %s.", t.quote(other.Span), measured), other.Span)
	}
}

// smallCount is the most that a report counts by itself: "3 classes", "all 4 slides".
const smallCount = 4

// isKnownLimit reports whether a figure is compared with, and was not made up.
func (t *trial) isKnownLimit(term *term) bool {
	return (term.yardstick || term.gives == threshold) && isLimit(term) || term.yardstick && t.sources.hold(term)
}

// checkLooseFigure accounts for a figure that stands by no name that we know.
func (t *trial) checkLooseFigure(term *term) {
	if field := fieldOf(term, t.results); field != "" {
		if !term.bare {
			t.accept(field, term)
		}
		return
	}
	if term.whole() && term.number.Value <= smallCount || t.isKnownLimit(term) || term.yardstick && inExpectedTable(term) || t.sources.hold(term) {
		return
	}
	for _, field := range []string{damageFraction, hardEdgeRate, probability} {
		if want, ok := t.truth.Value(field); ok && rounds(term.number, want.Number) {
			t.note(field, term.Span)
			t.failRounded(term, field, want)
			return
		}
	}
	if isLimit(term) || inExpectedTable(term) && t.namesTable(term) {
		return
	}
	t.fail(Grounded, "No tool returned the figure "+t.quote(term.Span)+".", term.Span)
}

// namesTable reports whether a figure's sentence speaks of the expected table or another slide.
func (t *trial) namesTable(figure *term) bool {
	if t.comparing == nil {
		t.comparing = map[int]bool{}
		for _, term := range t.terms {
			if term.role == slideName || term.role == comparison {
				t.comparing[term.sentence] = true
			}
		}
	}
	return t.comparing[figure.sentence]
}

// isLimit reports whether a figure is one of the limits by which the tools decide.
func isLimit(t *term) bool {
	return slices.Contains([]float64{tissue.MinTiles, tissue.MaxEdgeRate, tissue.MinConfidence, tissue.MildInjuryFrom, tissue.NecrosisFrom}, t.number.Value)
}

func inExpectedTable(t *term) bool {
	return slices.ContainsFunc(Expected(), func(row Row) bool { return fieldOf(t, []tissue.Result{row.Result}) != "" })
}

// returned reports whether any of the results has that value for the field.
func returned(results []tissue.Result, field string, v tissue.Value) bool {
	return slices.ContainsFunc(results, func(result tissue.Result) bool {
		want, ok := result.Value(field)
		return ok && want.Number == v.Number && want.Flag == v.Flag && want.Text == v.Text
	})
}

// fieldOf returns the field that has a figure's value, or "".
func fieldOf(t *term, results []tissue.Result) string {
	for _, field := range tissue.Fields() {
		if field.Kind == tissue.Number && returned(results, field.Name, tissue.Value{Number: t.number.Value}) {
			return field.Name
		}
	}
	return ""
}

// rounds reports whether n is the value cut to fewer places.
func rounds(n english.Number, value float64) bool {
	return n.Decimals > 0 && n.Decimals < 3 && math.Abs(n.Value-value) < 0.6*math.Pow10(-n.Decimals)
}

// checkFacts fails each statement that brings in a fact from outside, unless the request gave that fact.
func (t *trial) checkFacts() {
	for statement := range groups(t.terms, func(t *term) int { return t.statement }) {
		var facts, topics []english.Span
		repeats := false
		for _, term := range statement {
			switch {
			case term.role == claim && t.isUnsourced(&term):
				topics = append(topics, term.Span)
			case !term.invented:
			case term.role != outside:
				topics = append(topics, term.Span)
			case t.sources.mention(term.Of(t.text)):
				repeats = true
			default:
				facts = append(facts, term.Span)
			}
		}
		if facts == nil && !repeats {
			facts = topics
		}
		if facts != nil {
			t.fail(Grounded, "No tool said anything of "+t.quote(facts[0])+".", facts...)
		}
	}
}
