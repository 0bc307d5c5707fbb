package export

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/roster"
)

//go:embed summary.html
var summaryTemplate string

// summaryPage names no learner, so that it can be shown to the class.
func summaryPage(b *gradebook.Book) ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{"count": wording.Count}).Parse(summaryTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		gradebook.Summary
		Class, Rubric string
		Final         bool
	}{b.Summary(), b.Name, b.Rubric.Hash(), b.Finalised != nil})
	return out.Bytes(), err
}

// Summary charts a class in text, and says who is missing or unknown.
func Summary(b *gradebook.Book) string {
	const barWidth, commonest = 24, 5
	s := b.Summary()
	var text strings.Builder
	fmt.Fprintf(&text, "Class %s: %s, rubric %.12s\n", b.Name, wording.Count(s.Learners, "learner"), b.Rubric.Hash())
	for _, q := range s.Questions {
		fmt.Fprintf(&text, "\n%s: %d marked", q.ID, q.Marked)
		if q.Blank > 0 {
			fmt.Fprintf(&text, " (%d blank)", q.Blank)
		}
		if q.Pending > 0 {
			fmt.Fprintf(&text, ", %d to review", q.Pending)
		}
		text.WriteString("\n")
		for _, c := range q.Criteria {
			if filled := (c.Percent()*barWidth + 50) / 100; q.Marked > 0 {
				fmt.Fprintf(&text, "  %s%s %3d%%  %s\n", strings.Repeat("█", filled), strings.Repeat("·", barWidth-filled), c.Percent(), c.ID)
			}
		}
	}
	if len(s.Misconceptions) > 0 {
		text.WriteString("\nCommonest misconceptions\n")
	}
	for _, m := range s.Misconceptions[:min(len(s.Misconceptions), commonest)] {
		fmt.Fprintf(&text, "  %4d  %s: %s\n", m.Count, m.Question, m.Description)
	}
	if len(b.Roster) > 0 {
		attendance := b.Attendance()
		fmt.Fprintf(&text, "\nRoster: %d of %d handed in\n", len(b.Roster)-len(attendance.Missing), len(b.Roster))
		people := func(label string, all []roster.Person) {
			for _, p := range all {
				fmt.Fprintf(&text, "  %-8s %s\n", label, p)
			}
		}
		people("missing", attendance.Missing)
		people("unknown", attendance.Unknown)
		people("twice", attendance.Twice)
	}
	return text.String()
}
