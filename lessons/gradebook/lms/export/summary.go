package export

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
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
	if sample := s.Sample.String(); sample != "" {
		text.WriteString(sample + "\n")
	}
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
				bar := strings.Repeat("█", filled) + strings.Repeat("·", barWidth-filled)
				fmt.Fprintf(&text, "  %s %3d%%  %s\n", bar, c.Percent(), c.ID)
			}
		}
	}
	if len(s.NotAsked) > 0 {
		fmt.Fprintf(&text, "\nNot asked, and so no part of the total: %s. To choose: scopelab grade --asked %s\n",
			gradebook.List(s.NotAsked), strings.Join(slices.Concat(b.Asked.IDs, s.NotAsked), ","))
	}
	if len(s.Misconceptions) > 0 {
		text.WriteString("\nCommonest misconceptions\n")
	}
	for _, m := range s.Misconceptions[:min(len(s.Misconceptions), commonest)] {
		fmt.Fprintf(&text, "  %4d  %s: %s\n", m.Count, m.Question, m.Description)
	}
	text.WriteString(copies(b) + attendance(b))
	return text.String()
}

func copies(b *gradebook.Book) string {
	const mostListed = 20
	var lines []string
	for _, q := range b.Questions() {
		for l, a := range b.Answers(q.ID) {
			if a.CopyOf != "" {
				lines = append(lines, fmt.Sprintf("  %s: %s, as %s\n", q.ID, l, a.CopyOf))
			}
		}
	}
	switch {
	case len(lines) == 0:
		return ""
	case len(lines) > mostListed:
		lines = append(lines[:mostListed], fmt.Sprintf("  and %d more, named in the workbook\n", len(lines)-mostListed))
	}
	return "\nNearly the same as a classmate's answer\n" + strings.Join(lines, "")
}

func attendance(b *gradebook.Book) string {
	if len(b.Roster) == 0 {
		return ""
	}
	var text strings.Builder
	a := b.Attendance()
	fmt.Fprintf(&text, "\nRoster: %d of %d handed in\n", len(b.Roster)-len(a.Missing), len(b.Roster))
	list := func(label string, people []roster.Person) {
		for _, p := range people {
			fmt.Fprintf(&text, "  %-8s %s\n", label, p)
		}
	}
	list("missing", a.Missing)
	list("unknown", a.Unknown)
	list("twice", a.Twice)
	list("reversed", a.Reversed)
	return text.String()
}
