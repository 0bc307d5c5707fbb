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

// A column gives one cell for each learner.
type column struct {
	heading string
	cell    func(member) table.Cell
}

// points is the one place where marks become cells: blank while any of them is unsure.
func points(total gradebook.Total) table.Cell {
	if total.Pending > 0 {
		return table.Text("")
	}
	return table.Number(total.Points)
}

func identity(p roster.Person) []table.Cell {
	return table.Texts(p.Name, cmp.Or(p.ID, p.Login, p.CanvasID), p.Email)
}

func scoreColumn(q grading.Question) column {
	name := q.ID
	if q.ID == gradebook.AgentFile {
		name = "Agent trusted"
	}
	return column{fmt.Sprintf("%s (of %g)", name, q.OutOf()), func(m member) table.Cell { return points(m.Score(q)) }}
}

// markColumns are those of the gradebook, after a learner's name, id and email.
func (c class) markColumns() (columns []column) {
	for _, q := range c.counted {
		columns = append(columns, scoreColumn(q))
	}
	for _, q := range c.book.NotAsked() {
		columns = append(columns, column{q.ID, func(member) table.Cell { return table.Text("not asked") }})
	}
	if slices.ContainsFunc(c.members, func(m member) bool { return !m.Adjustment.IsZero() }) {
		columns = append(columns,
			column{"Adjustment", func(m member) table.Cell { return table.Number(m.Adjustment.Points) }},
			column{"Reason", func(m member) table.Cell { return table.Text(m.Adjustment.Reason) }})
	}
	total := func(m member) table.Cell { return points(m.total) }
	columns = append(columns, column{fmt.Sprintf("Total (of %g)", c.outOf), total})
	for _, q := range c.beside {
		columns = append(columns, scoreColumn(q))
	}
	return append(columns, column{"Status", func(m member) table.Cell { return table.Text(c.status(m)) }})
}

// marks has a row for each learner, and for each on the roster who is missing.
func (c class) marks() [][]table.Cell {
	columns := c.markColumns()
	rows := [][]table.Cell{table.Texts("Name", "Student ID", "Email")}
	for _, m := range c.members {
		rows = append(rows, identity(m.person))
	}
	for _, column := range columns {
		rows[0] = append(rows[0], table.Text(column.heading))
		for i, m := range c.members {
			rows[i+1] = append(rows[i+1], column.cell(m))
		}
	}
	for _, p := range c.missing {
		blanks := make([]table.Cell, len(columns)-1)
		rows = append(rows, slices.Concat(identity(p), blanks, table.Texts("nothing handed in")))
	}
	return rows
}

func (c class) status(m member) string {
	var pending []string
	for _, q := range c.parts {
		if m.Score(q).Pending > 0 {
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
	rows := [][]table.Cell{table.Texts("Name", "Student ID", "Email", "Question", "Points", "Criteria met",
		"Decided by", "Comment", "Answer", "First attempt", "Adjustment", "Nearly the same as")}
	for _, m := range c.members {
		for _, q := range c.parts {
			a := m.Answers[q.ID]
			if a == nil || q.ID == gradebook.AgentFile {
				continue
			}
			var met []string
			for _, v := range a.Result().Criteria {
				if v.Met && !a.Pending() {
					met = append(met, v.ID)
				}
			}
			details := table.Texts(strings.Join(met, " "), a.DecidedBy(), a.Decision.Comment, a.Text, a.First(),
				a.Decision.Adjustment.String(), a.CopyOf)
			mark := []table.Cell{table.Text(q.ID), points(m.Score(q))}
			rows = append(rows, slices.Concat(identity(m.person), mark, details))
		}
	}
	return rows
}

// assignments names what a platform imports: the total, and an agent file that is no part of it.
func (c class) assignments() (titles, maxima []table.Cell) {
	titles, maxima = table.Texts(c.title), []table.Cell{table.Number(c.outOf)}
	for _, q := range c.beside {
		titles, maxima = append(titles, table.Text(c.title+": agent")), append(maxima, table.Number(q.OutOf()))
	}
	return titles, maxima
}

// grades gives a learner's points for each of the assignments.
func (c class) grades(m member) []table.Cell {
	cells := []table.Cell{points(m.total)}
	for _, q := range c.beside {
		cells = append(cells, points(m.Score(q)))
	}
	return cells
}

// canvas is the table that Canvas imports. Canvas matches by any of its ids, and then by name.
func (c class) canvas() (rows [][]table.Cell, notes []string) {
	titles, maxima := c.assignments()
	rows = [][]table.Cell{
		append(table.Texts("Student", "ID", "SIS User ID", "SIS Login ID", "Section"), titles...),
		append(table.Texts("Points Possible", "", "", "", ""), maxima...),
	}
	var unlisted []string
	for _, m := range c.members {
		p := m.person
		if !m.listed {
			unlisted = append(unlisted, p.String())
			continue
		}
		who := table.Texts(cmp.Or(p.Name, p.Key()), p.CanvasID, p.ID, cmp.Or(p.Login, p.Email), p.Section)
		rows = append(rows, append(who, c.grades(m)...))
	}
	if len(unlisted) > 0 {
		const why = "left out of the Canvas and Moodle files, as not matched to the roster: "
		notes = []string{why + gradebook.List(unlisted)}
	}
	return rows, notes
}

// moodle is the table that Moodle imports. One unknown user aborts an import, so
// it has only the identifier that most learners have, and only those who have it.
func (c class) moodle() (rows [][]table.Cell, notes []string) {
	heading, identifier := c.commonestIdentifier()
	titles, _ := c.assignments()
	rows = [][]table.Cell{slices.Concat(table.Texts(heading), titles, table.Texts(c.title+": feedback"))}
	var lacking []string
	for _, m := range c.members {
		switch value := identifier(m.person); {
		case !m.listed:
		case value == "":
			lacking = append(lacking, m.person.String())
		default:
			// Moodle shows feedback as HTML.
			feedback := strings.ReplaceAll(html.EscapeString(c.feedback(m, false)), "\n", "<br>")
			rows = append(rows, slices.Concat(table.Texts(value), c.grades(m), table.Texts(feedback)))
		}
	}
	if len(lacking) > 0 {
		notes = []string{fmt.Sprintf("left out of the Moodle file, for want of %q, which --roster can supply: %s",
			heading, gradebook.List(lacking))}
	}
	return rows, notes
}

func (c class) commonestIdentifier() (heading string, identifier func(roster.Person) string) {
	most := -1
	for _, kind := range []struct {
		heading string
		of      func(roster.Person) string
	}{
		{"Email address", func(p roster.Person) string { return p.Email }},
		{"ID number", func(p roster.Person) string { return p.ID }},
		{"Username", func(p roster.Person) string { return p.Login }},
	} {
		have := 0
		for _, m := range c.members {
			if m.listed && kind.of(m.person) != "" {
				have++
			}
		}
		if have > most {
			most, heading, identifier = have, kind.heading, kind.of
		}
	}
	return heading, identifier
}
