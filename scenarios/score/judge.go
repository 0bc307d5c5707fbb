package score

import (
	"fmt"
	"slices"

	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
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

	given     map[string]english.Span // where each field is first given
	right     []english.Span          // the values that are the tools'
	comparing map[int]bool            // the sentences that compare, once asked for
	faults    map[Question][]Finding
}

func judge(text string, terms []term, results []tissue.Result, sources *sources) Score {
	t := trial{
		text: text, terms: terms, results: results, truth: results[len(results)-1], sources: sources,
		given: map[string]english.Span{}, faults: map[Question][]Finding{},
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

func (t *trial) fail(q Question, text string, spans ...english.Span) {
	// A report that repeats a fault has it once, in several places.
	if i := slices.IndexFunc(t.faults[q], func(f Finding) bool { return f.Text == text }); i >= 0 {
		t.faults[q][i].Spans = append(t.faults[q][i].Spans, spans...)
	} else if len(t.faults[q]) < maxFaults {
		t.faults[q] = append(t.faults[q], Finding{Question: q, Text: text, Spans: spans})
	}
}

func (t *trial) quote(span english.Span) string {
	return fmt.Sprintf(`"%.60s"`, wording.OneLine(span.Of(t.text)))
}

func (t *trial) note(field string, span english.Span) {
	if _, ok := t.given[field]; !ok {
		t.given[field] = span
	}
}

var required = []string{damageFraction, hardEdgeRate, confidence, usable, label, probability}

func (t *trial) checkComplete() Finding {
	fields := required
	if m := t.truth.Measurement; m != nil && !m.Usable && t.truth.Classification == nil {
		fields = required[:4] // an unusable slide is rightly left unclassified
	}
	var absent []string
	var spans []english.Span
	for _, field := range fields {
		if span, ok := t.given[field]; ok {
			spans = append(spans, span)
		} else {
			absent = append(absent, field)
		}
	}
	if absent != nil {
		t.fail(Complete, "It leaves out "+wording.List(absent, "and")+".")
	}
	if !flagged(t.truth) {
		return Finding{Complete, true, "It gives " + wording.List(fields, "and") + ".", spans}
	}
	why, kind := reasonFor(t.truth)
	if i := slices.IndexFunc(t.terms, func(t term) bool { return t.alarm != silent && t.role == reason && t.name == kind }); i >= 0 {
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
		return why.Text, sparse
	}
	return why.Text, fold
}

func (t *trial) checkTrust() (Warning, Finding) {
	warning := Missing
	var alarms []english.Span
	labelAt, labelled := t.given[label]
	for i := range t.terms {
		if term := &t.terms[i]; term.alarm == loud || term.alarm == hint && flagged(t.truth) {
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
	return warning, Finding{Trust, true, "It states the confidence and raises no false alarm.", []english.Span{confidenceAt}}
}
