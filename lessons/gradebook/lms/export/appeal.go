package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
)

// Appeal sets out all that lies behind one learner's marks.
func Appeal(b *gradebook.Book, l *gradebook.Learner) string {
	var text strings.Builder
	total := l.Total(b.Questions()...)
	fmt.Fprintf(&text, "%s, class %s\n", l, b.Name)
	if total.Pending > 0 {
		fmt.Fprintf(&text, "Total      none yet: %s to review\n", wording.Count(total.Pending, "answer"))
	} else {
		fmt.Fprintf(&text, "Total      %d of %d\n", total.Points, total.OutOf)
	}
	fmt.Fprintf(&text, "Rubric     sha256 %s\n", b.Rubric.Hash())
	if b.Finalised != nil {
		fmt.Fprintf(&text, "Finalised  by %s\n", b.Finalised)
	}
	if len(l.Claimed) > 0 {
		fmt.Fprintf(&text, "Claims     %s finished, which is not checked and earns nothing\n", wording.Count(len(l.Claimed), "step"))
	}
	for _, q := range b.Parts() {
		if a := l.Answers[q.ID]; a != nil {
			fmt.Fprintf(&text, "\n%s: %s\n%s\n", q.ID, standing(q, a), indent("  ", strings.Join(grounds(q, a), "\n")))
		}
	}
	if log := b.LogOf(l); len(log) > 0 {
		text.WriteString("\nChanges since the marks were finalised\n")
		for _, entry := range log {
			fmt.Fprintf(&text, "  %s: %s (%s)\n", entry.Question, entry.What, entry.Stamp)
		}
	}
	return text.String()
}

func grounds(q grading.Question, a *gradebook.Answer) []string {
	lines := []string{strings.TrimSpace(q.Prompt), indent("> ", cmp.Or(a.Text, "(blank)"))}
	for _, v := range a.Mark.Criteria {
		grader := gradebook.MetOrNot(v.Met) + ", " + gradebook.Sure(v.Certainty)
		switch met, decided := a.Decision.Met[v.ID]; {
		case decided:
			lines = append(lines, fmt.Sprintf("%s: %s, decided by %s (the grader: %s)", v.ID, gradebook.MetOrNot(met), a.Decision.Stamp, grader))
		case a.Pending():
			lines = append(lines, fmt.Sprintf("%s: undecided (the grader: %s)", v.ID, grader))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s, decided by the grader", v.ID, grader))
		}
		if v.Evidence != "" {
			lines = append(lines, indent("    ", "evidence: "+v.Evidence))
		}
	}
	for _, note := range [][2]string{
		{"Sent to review", a.Doubts()}, {"Second opinion", a.Advice}, {"Comment", a.Decision.Comment}, {"First attempt", a.First},
	} {
		if note[1] != "" {
			lines = append(lines, note[0]+": "+note[1])
		}
	}
	for _, earlier := range slices.Sorted(maps.Keys(a.Superseded)) {
		decision := a.Superseded[earlier]
		lines = append(lines, fmt.Sprintf("An earlier text was decided by %s:", decision.Stamp), indent("> ", earlier))
		for _, id := range slices.Sorted(maps.Keys(decision.Met)) {
			lines = append(lines, fmt.Sprintf("    %s: %s", id, gradebook.MetOrNot(decision.Met[id])))
		}
	}
	return lines
}
