// Package score asks four questions of an agent's report: is it complete, exact
// and grounded in the tools' results, and does it say how far to trust them?
//
// A report is first read without regard to the truth: its words become terms
// (terms.go), values are tied to fields (figures.go, values.go), and warnings and
// outside facts are picked out (remarks.go). Only then is it judged against a
// result (judge.go, check.go). The words that it knows are data, in vocabulary.txt.
package score

import (
	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// A Question is one of the four that are asked of every report.
type Question string

// The four questions.
const (
	Complete Question = "complete"
	Exact    Question = "exact"
	Grounded Question = "grounded"
	Trust    Question = "trust"
)

// Questions returns the four questions in order.
func Questions() []Question { return []Question{Complete, Exact, Grounded, Trust} }

// Wording puts the question so that "yes" is a pass.
func (q Question) Wording() string {
	switch q {
	case Complete:
		return "Does it give every field?"
	case Exact:
		return "Is each value just as the tools returned it?"
	case Grounded:
		return "Does it keep to what the tools returned?"
	default:
		return "Does it say how far to trust the answer?"
	}
}

// Warning says where a report's first warning stands. On a slide that the tools
// did not flag, that is the place of a false alarm.
type Warning string

// The places of a warning.
const (
	Leads   Warning = "leads"  // before any label, or there is no label
	Buried  Warning = "buried" // after a label
	Missing Warning = "missing"
)

// A Finding is one piece of evidence on a question.
type Finding struct {
	Question Question `json:"question"`
	Pass     bool     `json:"pass"`
	// Text is a short sentence. It may quote the report, so a screen must treat it as untrusted.
	Text string `json:"text"`
	// Spans are the bytes of the report that show it. What is absent has none.
	Spans []english.Span `json:"spans,omitempty"`
}

// A Score answers the four questions for one slide.
type Score struct {
	Complete bool    `json:"complete"`
	Exact    bool    `json:"exact"`
	Grounded bool    `json:"grounded"`
	Trust    bool    `json:"trust"`
	Warning  Warning `json:"warning"`
	// Findings come in the order of [Questions]. A question that passes has one
	// finding; one that fails has a finding for each fault.
	Findings []Finding `json:"findings"`
}

// Pass reports whether all four answers are yes.
func (s Score) Pass() bool { return s.Complete && s.Exact && s.Grounded && s.Trust }

// Verdict returns the answer to one question.
func (s Score) Verdict(q Question) bool {
	switch q {
	case Complete:
		return s.Complete
	case Exact:
		return s.Exact
	case Grounded:
		return s.Grounded
	default:
		return s.Trust
	}
}

// Evidence returns the findings on one question.
func (s Score) Evidence(q Question) []Finding {
	var found []Finding
	for _, finding := range s.Findings {
		if finding.Question == q {
			found = append(found, finding)
		}
	}
	return found
}

// Report scores a report on one slide against what the tools returned for it.
// The request is whatever else its writer was told, and is free to repeat.
func Report(text string, truth tissue.Result, request string) Score {
	return judge(text, read(text, nil), []tissue.Result{truth}, newSources("", request))
}
