package score

import (
	"slices"
	"strings"
)

// findRemarks picks out what a report says beyond its values: warnings, and facts from outside.
func (r *reading) findRemarks() {
	for i := range r.terms {
		if t := &r.terms[i]; t.role == reason || t.role == doubt || t.role == marker {
			if next := r.answerTo(i); next != nil && next.name == "false" {
				t.denied = true // "Warnings: none"
			}
		}
	}
	for statement := range groups(r.terms, func(t *term) int { return t.statement }) {
		r.findAlarms(statement)
		findInventions(statement)
	}
}

func (r *reading) findAlarms(statement []term) {
	disclaims := hasRole(statement, disclaimer)
	reassures := slices.ContainsFunc(statement, func(t term) bool { return t.denied && (t.role == reason || t.role == doubt) })
	supposed := false
	for i := range statement {
		t := &statement[i]
		if t.inHeader {
			continue
		}
		switch t.role {
		case supposing:
			supposed = true
		case reason:
			t.alarm = !t.denied && !supposed
		case doubt:
			t.alarm = !t.denied
		case reliance:
			t.alarm = t.denied && !disclaims
		case marker:
			t.alarm = !t.denied && !disclaims && !reassures
		case state:
			t.alarm = !t.value.Flag
		case flag:
			t.alarm = r.flagWarns(*t)
		}
	}
}

// flagWarns tells "a low-confidence result" and "not usable" from the bare "low_confidence: true".
func (r *reading) flagWarns(t term) bool {
	if t.named || strings.Contains(t.Of(r.text), "_") {
		return false
	}
	return t.denied == (t.name == usable)
}

// findInventions marks facts from outside, unless the statement declines to give them.
func findInventions(statement []term) {
	declines := slices.ContainsFunc(statement, func(t term) bool {
		return t.role == telling && (t.denied || t.name == "declined") || t.role == disclaimer
	})
	for i := range statement {
		t := &statement[i]
		t.invented = !declines && (t.role == outside || t.role == topic && !t.denied)
	}
}
