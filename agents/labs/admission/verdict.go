package admission

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/fault"
)

// A Gate is one of the four places at which a run can be refused.
type Gate string

// The gates, in the order in which a run meets them.
const (
	Definition Gate = "definition"
	Invocation Gate = "invocation"
	ToolUse    Gate = "tool-use"
	HandOff    Gate = "hand-off"
)

// A Refusal is one reason for which a gate stays shut.
type Refusal struct {
	// Rule is the problem's short name.
	Rule string `json:"rule"`
	fault.Fault
}

// A Verdict is one gate's decision on one thing.
type Verdict struct {
	Gate     Gate   `json:"gate"`
	Subject  string `json:"subject"`
	Admitted bool   `json:"admitted"`
	// Basis says why it was admitted, and Refusals why not.
	Basis    string    `json:"basis,omitempty"`
	Refusals []Refusal `json:"refusals,omitempty"`
}

func (v *Verdict) refuse(rule, problem, remedy string) {
	v.Refusals = append(v.Refusals, Refusal{rule, fault.Fault{Problem: problem, Remedy: remedy}})
}

// settle admits the subject on that basis, unless something has refused it.
func (v *Verdict) settle(basis string) Verdict {
	if len(v.Refusals) == 0 {
		v.Admitted, v.Basis = true, basis
	}
	return *v
}

// Rules names the reasons for a refusal.
func (v Verdict) Rules() []string {
	var rules []string
	for _, refusal := range v.Refusals {
		rules = append(rules, refusal.Rule)
	}
	return slices.Compact(rules)
}

// String gives the decision, and below it each reason and remedy.
func (v Verdict) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%-8s  %-10s  %s\n", decision(v.Admitted), v.Gate, v.Subject)
	if v.Admitted {
		fmt.Fprintf(&out, "  %s\n", v.Basis)
	}
	for _, r := range v.Refusals {
		fmt.Fprintf(&out, "  %s [%s]\n    fix: %s\n", r.Problem, r.Rule, r.Remedy)
	}
	return out.String()
}

func decision(admitted bool) string {
	if admitted {
		return "admitted"
	}
	return "refused"
}

// A Report is the verdicts that one policy gave.
type Report struct {
	Policy   string    `json:"policy"`
	Verdicts []Verdict `json:"verdicts"`
}

// Admitted reports whether every gate opened.
func (r Report) Admitted() bool {
	return !slices.ContainsFunc(r.Verdicts, func(v Verdict) bool { return !v.Admitted })
}

// String gives each verdict, and says whose rules they follow.
func (r Report) String() string {
	var out strings.Builder
	for _, verdict := range r.Verdicts {
		out.WriteString(verdict.String())
	}
	return out.String() + "\nJudged by " + r.Policy + ".\n"
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }
