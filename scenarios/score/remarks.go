package score

import (
	"slices"
	"strings"
)

// An alarm says how surely a term warns against the result.
type alarm uint8

const (
	silent alarm = iota
	// A hint warns on a flagged slide, but is no false alarm on a clean one:
	// "have it reviewed", "if it is folded".
	hint
	loud
)

func byStatement(t *term) int { return t.statement }

// findRemarks picks out what a report says beyond its values: warnings, and facts from outside.
func (r *reading) findRemarks() {
	for statement := range groups(r.terms, byStatement) {
		r.findAlarms(statement)
		r.findInventions(statement)
	}
}

// disclaims reports whether a statement is about the course or the model, and not this slide.
func disclaims(statement []term) bool {
	return slices.ContainsFunc(statement, func(t term) bool { return t.role == general && (t.denied || t.name != "denied") })
}

func (r *reading) findAlarms(statement []term) {
	harmless := disclaims(statement)
	reassures := slices.ContainsFunc(statement, func(t term) bool { return t.denied && t.isWorry() })
	strength := loud
	if r.word(statement[len(statement)-1].to) == "?" {
		strength = hint
	}
	for i := range statement {
		t := &statement[i]
		switch {
		case t.inHeader:
		case t.role == supposing, t.role == comparison && t.name == "below" && compares(statement[i+1:]):
			strength = hint
		case t.role == general && t.name == "model":
			strength = silent
		case t.role == reliance && t.denied && !harmless && !r.deniesNext(statement, i):
			t.alarm = max(strength, hint)
		case t.role == state && !t.value.Flag, t.role == flag && r.flagWarns(t):
			t.alarm = strength
		case t.denied:
		case t.role == reason, t.role == doubt:
			t.alarm = strength
		case t.role == advice && !harmless, t.role == marker && !harmless && r.word(t.to) == "\n":
			t.alarm = hint
		case t.role == marker && !harmless && !reassures:
			t.alarm = strength
		}
	}
}

// compares tells "below the 0.08 that marks a fold" from "everything below is unreliable", given the terms after "below".
func compares(rest []term) bool {
	return slices.ContainsFunc(rest[:min(len(rest), reach)], func(t term) bool {
		return t.role == figure || t.role == quantity || t.role == comparison || t.role == neutral || t.role == reason
	})
}

// deniesNext tells "did not record a warning" from "do not record".
func (r *reading) deniesNext(statement []term, i int) bool {
	t := &statement[i]
	if r.word(t.from-2) != "did" || i+1 == len(statement) || !statement[i+1].isWorry() {
		return false
	}
	statement[i+1].denied = true
	return true
}

// flagWarns tells "a low-confidence result" and "not usable" from the bare "low_confidence: true".
func (r *reading) flagWarns(t *term) bool {
	if t.named || strings.Contains(t.Of(r.text), "_") {
		return false
	}
	return t.denied == (t.name == usable)
}

// findInventions marks facts from outside, unless the statement declines to give them.
func (r *reading) findInventions(statement []term) {
	declines := disclaims(statement) || slices.ContainsFunc(statement, term.isRefusal)
	for clause := range groups(statement, func(t *term) int { return t.clause }) {
		// "I cannot give the age, the cell type or the stain" declines in each of its clauses.
		// "No tool says so, it is liver" does not.
		excused := declines && (slices.ContainsFunc(clause, term.isRefusal) || !r.asserts(&clause[0]))
		for i := range clause {
			switch t := &clause[i]; t.role {
			case outside:
				t.invented = !excused
			case topic:
				t.invented = !declines && !t.denied && !r.isAskedAbout(t)
			case origin:
				t.invented = !declines && !t.denied && !slices.ContainsFunc(clause[i+1:min(len(clause), i+reach)], isToolTalk)
			}
		}
	}
}

func (t term) isRefusal() bool { return t.role == telling && (t.denied || t.name == "declined") }

// isAskedAbout is true of "organ" in "you asked which organ this is".
func (r *reading) isAskedAbout(t *term) bool {
	return slices.ContainsFunc([]int{2, 3, 4}, func(back int) bool {
		return r.word(t.from-back) == "asked" && slices.Contains([]string{"which", "what", "how", "about", "for"}, r.word(t.from-back+1))
	})
}

// isToolTalk reports whether a term is about what the tools measure or say.
func isToolTalk(t term) bool {
	return t.isWorry() || slices.Contains([]role{quantity, flag, caption, class, slideName, general, comparison}, t.role) || t.gives != ""
}

// asserts reports whether a verb stands shortly before a term.
func (r *reading) asserts(t *term) bool {
	return slices.ContainsFunc([]int{1, 2, 3}, func(back int) bool {
		return slices.Contains([]string{"is", "are", "was", "looks", "shows", "has"}, r.word(t.from-back))
	})
}
