package lanes

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

// emphasis matches bold words and code, and not the stars of a pattern such as data/**.
var emphasis = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\*\*(\w[^*]*)\*\*|` + "`([^`]+)`") })

// speech draws what a model said. It keeps the model's own line breaks, which Markdown would join.
func speech(t *theme.Theme, text string, width int) []string {
	var rows []string
	var cells [][]string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			line = ""
		}
		line = emphasis().ReplaceAllString(line, "$1$2")
		trimmed := strings.TrimSpace(line)
		if strings.HasPrefix(trimmed, "|") && strings.HasSuffix(trimmed, "|") {
			if strings.Trim(trimmed, "|-: ") != "" {
				cells = append(cells, strings.Split(strings.Trim(trimmed, "|"), "|"))
			}
			continue
		}
		rows, cells = append(rows, table(t, cells, width)...), nil
		if trimmed != "" {
			rows = append(rows, theme.Wrap(t.Text, strings.TrimRight(line, "\r\n"), width)...)
		}
	}
	return append(rows, table(t, cells, width)...)
}

// table lines up a Markdown table. Only the first column, which names the row, is ever cut;
// if that is not enough, each row is written out as a list, so that no value is lost.
func table(t *theme.Theme, cells [][]string, width int) []string {
	const leastName = 10
	var widths []int
	for _, row := range cells {
		for i := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			row[i] = plain.Line(row[i])
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
	}
	if len(widths) == 0 {
		return nil
	}
	room := width
	for _, w := range widths[1:] {
		room -= w + 1
	}
	if room < min(widths[0], leastName) {
		return listed(t, cells, width)
	}
	widths[0] = min(widths[0], room)
	var rows []string
	for r, row := range cells {
		fitted := make([]string, len(row))
		for i, cell := range row {
			fitted[i] = theme.Fit(cell, widths[i])
		}
		style := t.Text
		if r == 0 {
			style = t.Bold
		}
		rows = append(rows, style.Render(strings.Join(fitted, " ")))
	}
	return rows
}

func listed(t *theme.Theme, cells [][]string, width int) []string {
	if len(cells) == 1 {
		return theme.Wrap(t.Text, strings.Join(cells[0], ", "), width)
	}
	var rows []string
	for _, row := range cells[1:] {
		values := slices.Clone(row)
		for i := range min(len(row), len(cells[0])) {
			values[i] = cells[0][i] + " " + row[i]
		}
		rows = append(rows, theme.Item(t.Faint.Render("•"), t.Text, strings.Join(values, ", "), width)...)
	}
	return rows
}
