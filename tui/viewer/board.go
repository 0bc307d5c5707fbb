package viewer

import (
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

const longestCell = 20

// KeyFields returns the fields that decide what a right report is or, if the cases do not say, all of them.
func KeyFields(set *cases.Set) []string {
	key := slices.Concat(set.Report.Always, set.Report.Fields(), []string{set.Reason})
	var fields []string
	for _, field := range set.Fields {
		if field.Name == set.Verdict {
			fields = slices.Insert(fields, 0, field.Name)
		} else if set.Verdict == "" || slices.Contains(key, field.Name) {
			fields = append(fields, field.Name)
		}
	}
	return fields
}

// Values lists what the tools returned for some fields.
func Values(t *theme.Theme, result cases.Result, fields []string, width int) []string {
	const longest = 200
	var rows [][]string
	for _, field := range fields {
		if value, found := result[field]; found {
			text := plain.Line(wording.Shorten(value.String(), longest))
			rows = append(rows, []string{theme.Line(t.Faint, field), text})
		}
	}
	return t.Table(nil, rows, width)
}

// table draws at most so many rows of the board, around the open one.
// The expected values follow the marks for as far as there is room.
func (s *scoresScreen) table(most, width int) []string {
	t, set := s.Theme, s.Options.Cases
	first := min(screen.Follow(s.open.row, most), max(len(s.rows)-most, 0))
	shown := s.rows[first:min(first+most, len(s.rows))]

	header, rows := []string{set.Noun()}, make([][]string, len(shown))
	for _, q := range score.Questions() {
		header = append(header, string(q))
	}
	for i, c := range shown {
		rows[i] = []string{wording.Shorten(plain.Line(c.Name), longestCell)}
		for question, q := range score.Questions() {
			mark := s.mark(cell{first + i, question})
			rows[i] = append(rows[i], lipgloss.PlaceHorizontal(len(q), lipgloss.Center, mark))
		}
	}
	used := lipgloss.Width(t.Table(header, rows, width)[0])
	for _, field := range KeyFields(set) {
		values, widest := make([]string, len(shown)), lipgloss.Width(field)
		for i, c := range shown {
			values[i] = wording.Shorten(plain.Line(c.Result[field].String()), longestCell)
			widest = max(widest, lipgloss.Width(values[i]))
		}
		if used += 1 + widest; used > width {
			break
		}
		header = append(header, field)
		for i := range rows {
			rows[i] = append(rows[i], t.Faint.Render(values[i]))
		}
	}
	covered := t.Faint.Render("░░░░░░░░░░░░░ covered until a later step")
	return append(t.Table(header, rows, width), slices.Repeat([]string{covered}, s.covered)...)
}

func (s *scoresScreen) mark(c cell) string {
	mark := s.Theme.Warn.Render("–")
	if scored := s.result[c.row].Score; scored != nil {
		mark = Mark(s.Theme, *scored, score.Questions()[c.question])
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
