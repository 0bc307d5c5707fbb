package export

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
)

// letter is a learner's own file. It is plain text, with nothing in it that could act on a terminal.
func (c class) letter(m member) string {
	total := m.Total(c.questions...)
	overall := fmt.Sprintf("%d of %d", total.Points, total.OutOf)
	switch {
	case total.Pending > 0:
		overall = "no total yet, since your instructor has still to read " + wording.Count(total.Pending, "answer")
	case c.book.Finalised == nil:
		overall += ", not yet finalised"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, fmt.Sprintf("%s\n%s: %s\n\n%s\n", m.person, c.title, overall, c.feedback(m, true)))
}

// feedback says of each answer what it has and what to think about. With quote, it repeats question and answer.
func (c class) feedback(m member, quote bool) string {
	var sections []string
	for _, q := range c.parts {
		a := m.Answers[q.ID]
		if a == nil {
			a = &gradebook.Answer{}
		}
		lines := []string{q.ID + ": " + standing(q, a)}
		if quote && q.ID != gradebook.AgentFile {
			if lines = append(lines, strings.TrimSpace(q.Prompt)); a.Text != "" {
				lines = append(lines, indent("> ", a.Text))
			}
		}
		if !a.Pending() {
			lines = append(lines, remarks(q, a)...)
		}
		if a.Decision.Comment != "" {
			lines = append(lines, "From your instructor: "+a.Decision.Comment)
		}
		sections = append(sections, strings.Join(lines, "\n"))
	}
	return strings.Join(sections, "\n\n")
}

// standing words an answer's points, or says why it has none.
func standing(q grading.Question, a *gradebook.Answer) string {
	if a.Pending() {
		return "waiting for review"
	}
	return fmt.Sprintf("%d of %d", a.Result().Points, len(q.Criteria))
}

func remarks(q grading.Question, a *gradebook.Answer) []string {
	result := gradebook.Standing(q, a.Result())
	switch {
	case a.Text == "":
		return []string{"Nothing was handed in for this."}
	case q.ID == gradebook.AgentFile:
		return []string{cmp.Or(result.Criteria[0].Evidence, "Your instructor read the file and decided this.")}
	}
	var lines []string
	feedback := q.Feedback(result)
	for _, has := range feedback.Has {
		lines = append(lines, "✓ "+has)
	}
	for _, nudge := range feedback.Nudges {
		lines = append(lines, "To think about: "+nudge)
	}
	return lines
}

func indent(prefix, text string) string { return prefix + strings.ReplaceAll(text, "\n", "\n"+prefix) }
