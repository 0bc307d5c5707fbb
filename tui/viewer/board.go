package viewer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tui/theme"
)

// A column of the board holds one expected value.
type column struct {
	field, heading string
	width          int
}

func (c column) in(row score.Row) string {
	value, _ := row.Result.Value(c.field) // a row of the table has every field
	return value.String()
}

// expectedColumns come in the order of their worth, since the last give way in a narrow window.
var expectedColumns = [...]column{
	{"label", "label", 12}, {"probability", "prob.", 6}, {"damage_fraction", "damage", 7},
	{"hard_edge_rate", "edges", 6}, {"confidence", "conf.", 6}, {"usable", "usable", 7},
}

func expectedValues(t *theme.Theme, row score.Row) []string {
	lines := []string{t.Faint.Render("Expected")}
	for _, c := range expectedColumns {
		lines = append(lines, t.Faint.Render(fmt.Sprintf("  %-16s", c.field))+c.in(row))
	}
	return lines
}

func (s *scoresScreen) table(width int) []string {
	const nameWidth, questionsWidth = 14, 30
	t := s.Theme
	columns, room := expectedColumns[:0], width-nameWidth-questionsWidth
	for _, c := range expectedColumns {
		if room -= c.width; room >= 0 {
			columns = expectedColumns[:len(columns)+1]
		}
	}
	// What room is left over goes between the columns.
	gap := min(max(room, 0)/(len(columns)+len(score.Questions())+1), 3)

	line := func(name string, answer func(question int, q score.Question) string, value func(column) string) string {
		cells := []string{theme.Fit(name, nameWidth+gap)}
		for question, q := range score.Questions() {
			cells = append(cells, theme.Fit(lipgloss.PlaceHorizontal(len(q), lipgloss.Center, answer(question, q)), len(q)+1+gap))
		}
		cells = append(cells, " ")
		for _, c := range columns {
			cells = append(cells, theme.Fit(value(c), c.width+gap))
		}
		return strings.TrimRight(strings.Join(cells, ""), " ")
	}
	lines := []string{
		t.Faint.Render(theme.Fit("", nameWidth+gap) + theme.Fit("the agent's report", questionsWidth+4*gap) + " expected"),
		t.Bold.Render(line("slide", func(_ int, q score.Question) string { return string(q) }, func(c column) string { return c.heading })),
	}
	for i, row := range s.rows {
		lines = append(lines, line(row.Case,
			func(question int, _ score.Question) string { return s.mark(cell{i, question}) },
			func(c column) string { return c.in(row) }))
	}
	return append(lines, slices.Repeat([]string{t.Faint.Render("░░░░░░░░░░░░░ covered until a later step")}, s.covered)...)
}

func (s *scoresScreen) mark(c cell) string {
	mark := s.Theme.Warn.Render("–")
	if scored := s.result[c.row].Score; scored != nil {
		mark = s.Theme.Verdict(scored.Verdict(score.Questions()[c.question]))
	}
	return selected(s.Theme, mark, c == s.open)
}

// selected pads a mark to three cells, with brackets if it is the chosen one.
func selected(t *theme.Theme, mark string, chosen bool) string {
	if chosen {
		return t.Accent.Bold(true).Render("[") + mark + t.Accent.Bold(true).Render("]")
	}
	return " " + mark + " "
}
