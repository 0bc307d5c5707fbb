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
	overall := m.total.String()
	switch {
	case m.total.Pending > 0:
		overall = "no total yet, since your instructor has still to read " + wording.Count(m.total.Pending, "answer")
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

// feedback says of each answer what it has and what it lacks. With quote, it repeats question and answer.
func (c class) feedback(m member, quote bool) string {
	var sections []string
	if !m.Adjustment.IsZero() {
		sections = append(sections, "Your total is adjusted by "+m.Adjustment.String())
	}
	for _, q := range c.parts {
		a := cmp.Or(m.Answers[q.ID], &gradebook.Answer{})
		isAgent, counts := q.ID == gradebook.AgentFile, c.book.Asked.Counts(q.ID)
		if !counts && !isAgent && a.Text == "" {
			continue
		}
		heading := "Question " + q.ID + ": " + standing(q, a)
		if isAgent {
			heading = "Your agent file: " + standing(q, a)
		}
		if !counts {
			heading += " (no part of the total)"
		}
		lines := []string{heading}
		if quote && !isAgent {
			lines = append(lines, strings.TrimSpace(q.Prompt), indent("> ", cmp.Or(a.Text, "(blank)")))
		}
		sections = append(sections, strings.Join(append(lines, c.remarks(q, a)...), "\n"))
	}
	return strings.Join(sections, "\n\n")
}

// standing words an answer's points, or says why it has none.
func standing(q grading.Question, a *gradebook.Answer) string {
	if a.Pending() {
		return "waiting for review"
	}
	return gradebook.Total{Points: a.Points(q), OutOf: q.OutOf()}.String()
}

// remarks gives only nudges while a learner could still hand in again, and the model answer once they cannot.
func (c class) remarks(q grading.Question, a *gradebook.Answer) (lines []string) {
	add := func(label string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				lines = append(lines, label+strings.TrimSpace(text))
			}
		}
	}
	switch result := gradebook.Standing(q, a.Result()); {
	case a.Pending():
	case q.ID == gradebook.AgentFile:
		add("", agentRemark(a))
	case c.book.Finalised != nil:
		feedback := q.FinalFeedback(result)
		add("✓ ", feedback.Has...)
		add("✗ Missed: ", feedback.Missed...)
		add("Model answer: ", feedback.ModelAnswer)
	case a.Text == "":
		add("", "Nothing was handed in for this.")
	default:
		feedback := q.Feedback(result)
		add("✓ ", feedback.Has...)
		add("To think about: ", feedback.Nudges...)
	}
	add("Adjusted by ", a.Decision.Adjustment.String())
	add("From your instructor: ", a.Decision.Comment)
	return lines
}

func agentRemark(a *gradebook.Answer) string {
	verdicts := a.Result().Criteria
	if a.Text == "" || len(verdicts) == 0 {
		return "Nothing was handed in for this."
	}
	return cmp.Or(verdicts[0].Evidence, "Your instructor read the file and decided this.")
}

func indent(prefix, text string) string { return prefix + strings.ReplaceAll(text, "\n", "\n"+prefix) }
