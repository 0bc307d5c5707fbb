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
	total := b.Total(l)
	fmt.Fprintf(&text, "%s, class %s\n", l, b.Name)
	if total.Pending > 0 {
		fmt.Fprintf(&text, "Total      none yet: %s to review\n", wording.Count(total.Pending, "answer"))
	} else {
		fmt.Fprintf(&text, "Total      %s\n", total)
	}
	if !l.Adjustment.IsZero() {
		fmt.Fprintf(&text, "Adjusted   by %s, by %s\n", l.Adjustment, l.Adjustment.Stamp)
	}
	fmt.Fprintf(&text, "Rubric     sha256 %s\n", b.Rubric.Hash())
	if b.Finalised != nil {
		fmt.Fprintf(&text, "Finalised  by %s\n", b.Finalised)
	}
	if len(l.Claimed) > 0 {
		fmt.Fprintf(&text, "Claims     %s finished, which is not checked and earns nothing\n",
			wording.Count(len(l.Claimed), "step"))
	}
	for _, q := range b.Parts() {
		if a := l.Answers[q.ID]; a != nil {
			lines := slices.Concat(grounds(q, a), history(a))
			fmt.Fprintf(&text, "\n%s: %s\n%s\n", q.ID, standing(q, a), indent("  ", strings.Join(lines, "\n")))
		}
	}
	if log := b.LogOf(l); len(log) > 0 {
		text.WriteString("\nChanges since the marks were finalised\n")
		for _, entry := range log {
			fmt.Fprintf(&text, "  %s: %s (%s)\n", cmp.Or(entry.Question, "all"), entry.What, entry.Stamp)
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
			lines = append(lines, fmt.Sprintf("%s: %s, decided by %s (the grader: %s)",
				v.ID, gradebook.MetOrNot(met), a.Decision.Stamp, grader))
		case a.Waits(v.ID):
			lines = append(lines, fmt.Sprintf("%s: undecided (the grader: %s)", v.ID, grader))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s, decided by the grader", v.ID, grader))
		}
		if v.Evidence != "" {
			lines = append(lines, indent("    ", "evidence: "+v.Evidence))
		}
		if v.Phrase != "" {
			lines = append(lines, fmt.Sprintf("    settled by the marked phrase %q", v.Phrase))
		}
	}
	for _, note := range [][2]string{
		{"Sent to review", a.Doubts()}, {"Nearly the same as", a.CopyOf}, {"Second opinion", a.Advice},
		{"Adjusted by", a.Decision.Adjustment.String()}, {"Comment", a.Decision.Comment}, {"First attempt", a.First()},
	} {
		if note[1] != "" {
			lines = append(lines, note[0]+": "+note[1])
		}
	}
	return lines
}

// history says when and where each attempt came from, and what was decided of those that are not graded.
func history(a *gradebook.Answer) (lines []string) {
	origin := func(attempt gradebook.Attempt) string {
		return strings.TrimSuffix(attempt.Sent.String()+", in "+attempt.Source, ", in ")
	}
	if a.Text != "" {
		lines = append(lines, "Sent: "+origin(a.Attempt))
	}
	for i, other := range a.History {
		heading := fmt.Sprintf("Other attempt %d (%s):", i+1, origin(other.Attempt))
		lines = append(lines, heading, indent("> ", other.Text))
		for _, id := range slices.Sorted(maps.Keys(other.Decision.Met)) {
			lines = append(lines, fmt.Sprintf("    %s: %s, decided by %s",
				id, gradebook.MetOrNot(other.Decision.Met[id]), other.Decision.Stamp))
		}
		if other.Decision.Comment != "" {
			lines = append(lines, indent("    ", "comment: "+other.Decision.Comment))
		}
	}
	return lines
}
