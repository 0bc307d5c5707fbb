package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/fault"
)

// A Severity says how much a finding matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // the file is skipped, cannot run, or loses a limit that it tries to set
	Warning Severity = "warning" // it works, but probably not as meant
	Note    Severity = "note"    // worth knowing
)

// A Finding is one fault, with the rule that found it.
type Finding struct {
	Rule     Rule     `json:"rule"`
	Severity Severity `json:"severity"`
	fault.Fault
	// Fix is set where the remedy needs no judgement.
	Fix *Edit `json:"fix,omitempty"`
}

// An Edit replaces the first Old at or after a finding's column, on its line.
type Edit struct {
	Old string `json:"old"`
	New string `json:"new"`
}

// IsGeneric reports whether the finding is a note that could be made of most files.
func (f Finding) IsGeneric() bool { return f.Severity == Note && f.Rule != StandInServer }

// Fixed returns a file's text with the fixes of its findings made, and every other byte as it was.
func Fixed(text string, findings []Finding) (fixed string, count int) {
	lines := strings.SplitAfter(text, "\n")
	// From the end, so that no edit moves the place of another.
	for _, finding := range slices.Backward(findings) {
		if finding.Fix == nil || finding.Line > len(lines) {
			continue
		}
		line := lines[finding.Line-1]
		before, rest := cutAtColumn(line, finding.Column)
		if strings.Contains(rest, finding.Fix.Old) {
			lines[finding.Line-1] = before + strings.Replace(rest, finding.Fix.Old, finding.Fix.New, 1)
			count++
		}
	}
	return strings.Join(lines, ""), count
}

// cutAtColumn divides a line before a column, counted in characters from 1.
func cutAtColumn(line string, column int) (before, rest string) {
	rest = strings.TrimPrefix(line, "\ufeff")
	for ; column > 1 && rest != ""; column-- {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	return line[:len(line)-len(rest)], rest
}

// A report gathers the findings on one file.
type report struct {
	text     string
	lines    []string // of text, once they are needed
	findings []Finding
}

func (r *report) add(rule Rule, severity Severity, at agents.Field, problem, remedy string) {
	r.addFault(rule, severity, *at.Fault(problem, remedy), "")
}

// addFault adds a fault that was found elsewhere, followed by its effect here.
func (r *report) addFault(rule Rule, severity Severity, wrong fault.Fault, effect string) {
	wrong.Path, wrong.Column, wrong.Problem = "", max(wrong.Column, 1), wrong.Problem+effect
	r.findings = append(r.findings, Finding{Rule: rule, Severity: severity, Fault: wrong})
}

// offerFix gives the finding that was added last its edit, which may be nil.
func (r *report) offerFix(edit *Edit) { r.findings[len(r.findings)-1].Fix = edit }

func (r *report) has(rule Rule, problem string) bool {
	return slices.ContainsFunc(r.findings, func(f Finding) bool {
		return f.Rule == rule && strings.HasPrefix(f.Problem, problem)
	})
}

func atLine(line int) agents.Field { return agents.Field{Line: line} }

func (r *report) line(number int) string {
	if r.lines == nil {
		r.lines = strings.Split(r.text, "\n")
	}
	return strings.TrimSuffix(r.lines[min(max(number, 1), len(r.lines))-1], "\r")
}

// maxSearch bounds the search for a word, so that a line of very many takes no time by their square.
const maxSearch = 2000

// find narrows a place to where a whole word stands after it on its line, if it does.
func (r *report) find(at agents.Field, word string) agents.Field {
	_, rest := cutAtColumn(r.line(at.Line), at.Column)
	spaced := strings.Map(func(c rune) rune {
		if strings.ContainsRune(`,[]"'`, c) {
			return ' '
		}
		return c
	}, rest[:min(len(rest), maxSearch)])
	if i := strings.Index(" "+spaced+" ", " "+word+" "); i >= 0 {
		at.Column = max(at.Column, 1) + utf8.RuneCountInString(spaced[:i])
	}
	return at
}

// except returns the findings in the file's order, less those of the ignored rules.
func (r *report) except(ignored []Rule) []Finding {
	kept := append([]Finding{}, r.findings...)
	kept = slices.DeleteFunc(kept, func(f Finding) bool { return slices.Contains(ignored, f.Rule) })
	slices.SortStableFunc(kept, func(a, b Finding) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return kept
}
