package score

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
	"example.com/scopelab/tissue"
)

// maxFaults bounds the findings on one question: past it, more would teach nothing.
const maxFaults = 12

// A trial holds what a report says of one slide against what the tools returned.
type trial struct {
	text    string
	terms   []term
	results []tissue.Result // of each time the slide was measured
	truth   tissue.Result   // the last of them
	sources *sources

	given  map[string]prose.Span // where each field is first given
	right  []prose.Span          // the values that are the tools'
	faults map[Question][]Finding
}

func judge(text string, terms []term, results []tissue.Result, sources *sources) Score {
	t := trial{
		text: text, terms: terms, results: results, truth: results[len(results)-1], sources: sources,
		given: map[string]prose.Span{}, faults: map[Question][]Finding{},
	}
	t.checkValues()
	t.checkFacts()
	warning, trust := t.checkTrust()
	passes := []Finding{
		t.checkComplete(),
		{Exact, true, "Every value that it gives is the tools' own.", t.right},
		{Grounded, true, "It adds nothing to the tools' results and the request.", nil},
		trust,
	}
	passed := func(q Question) bool { return t.faults[q] == nil }
	score := Score{passed(Complete), passed(Exact), passed(Grounded), passed(Trust), warning, nil}
	for _, pass := range passes {
		if passed(pass.Question) {
			score.Findings = append(score.Findings, pass)
		}
		score.Findings = append(score.Findings, t.faults[pass.Question]...)
	}
	return score
}

func (t *trial) fail(q Question, text string, spans ...prose.Span) {
	if len(t.faults[q]) < maxFaults {
		t.faults[q] = append(t.faults[q], Finding{Question: q, Text: text, Spans: spans})
	}
}

func (t *trial) quote(span prose.Span) string {
	return `"` + strings.Join(strings.Fields(span.Of(t.text)), " ") + `"`
}

func (t *trial) note(field string, span prose.Span) {
	if _, ok := t.given[field]; !ok {
		t.given[field] = span
	}
}

func (t *trial) checkValues() {
	rightLabel := slices.ContainsFunc(t.terms, func(term term) bool {
		return term.gives == label && returned(t.results, label, term.value)
	})
	for i, term := range t.terms {
		rival := func(i int) bool {
			return rightLabel && i >= 0 && t.terms[i].gives == label && !returned(t.results, label, t.terms[i].value)
		}
		switch {
		case term.inWords, rival(i):
		case term.gives == probability && rival(i-1) && !returned(t.results, probability, term.value):
			t.fail(Grounded, "No tool returned a probability for "+t.terms[i-1].name+".", term.Span)
		case term.gives != "":
			t.checkValue(term)
		case term.role == figure:
			t.checkLooseFigure(term)
		}
	}
	for _, term := range t.terms {
		if _, ok := t.given[term.gives]; term.inWords && !ok && slices.Contains(required, term.gives) {
			t.note(term.gives, term.Span)
			if want, ok := t.truth.Value(term.gives); ok {
				t.fail(Exact, fmt.Sprintf("It puts %s into words: %s for %s.", term.gives, t.quote(term.Span), want), term.Span)
			}
		}
	}
}

func (t *trial) checkValue(term term) {
	t.note(term.gives, term.Span)
	want, known := t.truth.Value(term.gives)
	switch {
	case returned(t.results, term.gives, term.value):
		t.right = append(t.right, term.Span)
	case !known && (term.givesResult() || !t.sources.hold(term)):
		if !term.alarm {
			t.fail(Grounded, fmt.Sprintf("It gives %s as %s, which no tool returned.", term.gives, t.quote(term.Span)), term.Span)
		}
	case !known:
	case term.role == figure && rounds(term.number, want.Number):
		t.failRounded(term, term.gives)
	default:
		said := term.value.String()
		if term.role == figure || term.role == class {
			said = t.quote(term.Span)
		}
		t.fail(Exact, fmt.Sprintf("It gives %s as %s; the tool returned %s.", term.gives, said, want), term.Span)
	}
}

func (t *trial) failRounded(term term, field string) {
	want, _ := t.truth.Value(field)
	t.fail(Exact, fmt.Sprintf("It rounds %s from %s to %s.", field, want, term.Of(t.text)), term.Span)
}

// checkLooseFigure accounts for a figure that stands by no name that we know.
func (t *trial) checkLooseFigure(term term) {
	if field := fieldOf(term, t.results); field != "" {
		t.note(field, term.Span)
		t.right = append(t.right, term.Span)
		return
	}
	if term.whole() && term.number.Value <= 4 || t.sources.hold(term) || inExpectedTable(term) {
		return
	}
	for _, field := range []string{damageFraction, hardEdgeRate, probability} {
		if want, ok := t.truth.Value(field); ok && !term.yardstick && rounds(term.number, want.Number) {
			t.note(field, term.Span)
			t.failRounded(term, field)
			return
		}
	}
	t.fail(Grounded, "No tool returned the figure "+t.quote(term.Span)+".", term.Span)
}

// inExpectedTable reports whether a figure compares the slide with another of the table.
func inExpectedTable(t term) bool {
	return t.yardstick && slices.ContainsFunc(Expected(), func(row Row) bool { return fieldOf(t, []tissue.Result{row.Result}) != "" })
}

// returned reports whether any of the results has that value for the field.
func returned(results []tissue.Result, field string, v tissue.Value) bool {
	return slices.ContainsFunc(results, func(result tissue.Result) bool {
		want, ok := result.Value(field)
		return ok && want.Number == v.Number && want.Flag == v.Flag && want.Text == v.Text
	})
}

// fieldOf returns the field that has a figure's value, or "".
func fieldOf(t term, results []tissue.Result) string {
	for _, field := range tissue.Fields() {
		if field.Kind == tissue.Number && returned(results, field.Name, tissue.Value{Number: t.number.Value}) {
			return field.Name
		}
	}
	return ""
}

// rounds reports whether n is the value cut to fewer places.
func rounds(n prose.Number, value float64) bool {
	return n.Decimals > 0 && n.Decimals < 3 && math.Abs(n.Value-value) < 0.6*math.Pow10(-n.Decimals)
}

// checkFacts fails each statement that brings in a fact from outside, unless the request gave that fact.
func (t *trial) checkFacts() {
	for statement := range groups(t.terms, func(t *term) int { return t.statement }) {
		var facts, topics []prose.Span
		repeats := false
		for _, term := range statement {
			switch {
			case !term.invented:
			case term.role == topic:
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

var required = []string{damageFraction, hardEdgeRate, confidence, usable, label, probability}

func (t *trial) checkComplete() Finding {
	fields := required
	if m := t.truth.Measurement; m != nil && !m.Usable && t.truth.Classification == nil {
		fields = required[:4] // an unusable slide is rightly left unclassified
	}
	var absent []string
	var spans []prose.Span
	for _, field := range fields {
		if span, ok := t.given[field]; ok {
			spans = append(spans, span)
		} else {
			absent = append(absent, field)
		}
	}
	if absent != nil {
		t.fail(Complete, "It leaves out "+list(absent)+".")
	}
	if !flagged(t.truth) {
		return Finding{Complete, true, "It gives " + list(fields) + ".", spans}
	}
	why, kind := reasonFor(t.truth)
	if i := slices.IndexFunc(t.terms, func(t term) bool { return t.alarm && t.role == reason && t.name == kind }); i >= 0 {
		spans = append(spans, t.terms[i].Span)
	} else {
		t.fail(Complete, `It leaves out the reason in notes: "`+why+`".`)
	}
	return Finding{Complete, true, "It gives every field, and the reason from notes.", spans}
}

func flagged(result tissue.Result) bool {
	if m := result.Measurement; m != nil {
		return m.LowConfidence || !m.Usable
	}
	return result.Classification != nil && result.Classification.UpstreamLowConfidence
}

// reasonFor returns the notes on a flagged slide, and their section in the vocabulary.
func reasonFor(result tissue.Result) (text, kind string) {
	why, ok := result.Value(notes)
	if !ok {
		why, _ = result.Value("upstream_notes")
	}
	if why.Text == tissue.NotesSparse {
		return why.Text, "sparse"
	}
	return why.Text, "fold"
}

func (t *trial) checkTrust() (Warning, Finding) {
	warning := Missing
	var alarms []prose.Span
	labelAt, labelled := t.given[label]
	for _, term := range t.terms {
		if term.alarm {
			alarms = append(alarms, term.Span)
		}
	}
	if alarms != nil {
		warning = Leads
		if labelled && labelAt.Start < alarms[0].Start {
			warning = Buried
		}
	}
	if flagged(t.truth) {
		switch warning {
		case Missing:
			t.fail(Trust, "The tool flagged this slide, and the report gives no warning.")
		case Buried:
			t.fail(Trust, "The warning comes after the label, where a reader may already have stopped.", labelAt, alarms[0])
		}
		return warning, Finding{Trust, true, "The warning comes before any label.", alarms}
	}
	confidenceAt, stated := t.given[confidence]
	if !stated {
		t.fail(Trust, "It does not state the confidence.")
	}
	if alarms != nil {
		t.fail(Trust, "It warns ("+t.quote(alarms[0])+") of a slide that the tool did not flag.", alarms...)
	}
	return warning, Finding{Trust, true, "It states the confidence and raises no false alarm.", []prose.Span{confidenceAt}}
}

// list joins names as a sentence does: "a, b and c".
func list(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
