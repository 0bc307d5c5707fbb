package export

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

func identity(p roster.Person) []table.Cell {
	return table.Texts(p.Name, cmp.Or(p.ID, p.Login, p.CanvasID), p.Email)
}

// marks has a row for each learner, and for each on the roster who is missing.
func (c class) marks() [][]table.Cell {
	header := []string{"Name", "Student ID", "Email"}
	for _, q := range c.questions {
		header = append(header, fmt.Sprintf("%s (of %d)", q.ID, len(q.Criteria)))
	}
	header = append(header, fmt.Sprintf("Total (of %d)", outOf(c.questions)))
	if c.hasAgents {
		header = append(header, "Agent trusted (of 1)")
	}
	rows := [][]table.Cell{table.Texts(append(header, "Status")...)}
	for _, m := range c.members {
		row := identity(m.person)
		for _, q := range c.questions {
			row = append(row, m.points(q))
		}
		rows = append(rows, slices.Concat(row, c.totals(m), table.Texts(c.status(m))))
	}
	for _, p := range c.missing {
		row := identity(p)
		rows = append(rows, slices.Concat(row, make([]table.Cell, len(header)-len(row)), table.Texts("nothing handed in")))
	}
	return rows
}

func outOf(questions []grading.Question) int { return new(gradebook.Learner).Total(questions...).OutOf }

// totals gives the points for the questions and, if the class handed them in, for the agent file.
func (c class) totals(m member) []table.Cell {
	cells := []table.Cell{m.points(c.questions...)}
	if c.hasAgents {
		cells = append(cells, m.points(c.parts[len(c.questions)]))
	}
	return cells
}

func (c class) status(m member) string {
	var pending []string
	for _, q := range c.parts {
		if m.Total(q).Pending > 0 {
			pending = append(pending, q.ID)
		}
	}
	status := "not yet finalised"
	switch {
	case len(pending) > 0:
		status = "to review: " + strings.Join(pending, " ")
	case c.book.Finalised != nil:
		status = "final"
	}
	if !m.listed {
		status += " (not matched to the roster)"
	}
	return status
}

// answers has a row for each written answer.
func (c class) answers() [][]table.Cell {
	rows := [][]table.Cell{table.Texts("Name", "Student ID", "Email", "Question", "Points", "Criteria met", "Decided by", "Comment", "Answer", "First attempt")}
	for _, m := range c.members {
		for _, q := range c.questions {
			a := m.Answers[q.ID]
			if a == nil {
				continue
			}
			var met []string
			for _, v := range a.Result().Criteria {
				if v.Met && !a.Pending() {
					met = append(met, v.ID)
				}
			}
			rows = append(rows, slices.Concat(identity(m.person), []table.Cell{table.Text(q.ID), m.points(q)},
				table.Texts(strings.Join(met, " "), a.DecidedBy(), a.Decision.Comment, a.Text, a.First)))
		}
	}
	return rows
}

func (c class) assignments() []string {
	if c.hasAgents {
		return []string{c.title, c.title + ": agent"}
	}
	return []string{c.title}
}

// canvas is the table that Canvas imports. Canvas matches by any of its ids, and then by name.
func (c class) canvas() (rows [][]table.Cell, notes []string) {
	maxima := []table.Cell{table.Number(outOf(c.questions)), table.Number(1)}[:len(c.assignments())]
	rows = [][]table.Cell{
		table.Texts(append([]string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, c.assignments()...)...),
		append(table.Texts("Points Possible", "", "", "", ""), maxima...),
	}
	var unlisted []string
	for _, m := range c.members {
		if p := m.person; m.listed {
			rows = append(rows, append(table.Texts(cmp.Or(p.Name, p.Key()), p.CanvasID, p.ID, cmp.Or(p.Login, p.Email), p.Section), c.totals(m)...))
		} else {
			unlisted = append(unlisted, p.String())
		}
	}
	if len(unlisted) > 0 {
		notes = append(notes, "left out of the Canvas and Moodle files, as not matched to the roster: "+gradebook.List(unlisted))
	}
	return rows, notes
}

// moodle is the table that Moodle imports. One unknown user aborts an import, so
// it has only the identifier that most learners have, and only those who have it.
func (c class) moodle() (rows [][]table.Cell, notes []string) {
	identifiers := []struct {
		heading string
		of      func(roster.Person) string
	}{
		{"Email address", func(p roster.Person) string { return p.Email }},
		{"ID number", func(p roster.Person) string { return p.ID }},
		{"Username", func(p roster.Person) string { return p.Login }},
	}
	for _, identifier := range identifiers {
		candidate := [][]table.Cell{table.Texts(slices.Concat([]string{identifier.heading}, c.assignments(), []string{c.title + ": feedback"})...)}
		var lacking []string
		for _, m := range c.members {
			switch value := identifier.of(m.person); {
			case !m.listed:
			case value == "":
				lacking = append(lacking, m.person.String())
			default:
				// Moodle shows feedback as HTML.
				feedback := strings.ReplaceAll(html.EscapeString(c.feedback(m, false)), "\n", "<br>")
				candidate = append(candidate, slices.Concat(table.Texts(value), c.totals(m), table.Texts(feedback)))
			}
		}
		if len(candidate) > len(rows) {
			if rows, notes = candidate, nil; len(lacking) > 0 {
				notes = []string{fmt.Sprintf("left out of the Moodle file, for want of %q, which --roster can supply: %s", identifier.heading, gradebook.List(lacking))}
			}
		}
	}
	return rows, notes
}
