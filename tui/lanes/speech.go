package lanes

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

// emphasis matches bold words and code, and not the stars of a pattern such as data/**.
var emphasis = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\*\*(\w[^*\n]*)\*\*|` + "`([^`\n]+)`")
})

// speech draws what a model said. It keeps the model's own line breaks, which Markdown would join.
func speech(t *theme.Theme, text string, width int) []string {
	var rows []string
	lines := strings.Split(emphasis().ReplaceAllString(text, "$1$2"), "\n")
	for len(lines) > 0 {
		cells, used := tableAt(lines)
		switch line := strings.TrimSpace(lines[0]); {
		case used > 0:
			rows = append(rows, table(t, cells, width)...)
		case line != "" && !strings.HasPrefix(line, "```"):
			rows = append(rows, theme.Wrap(t.Text, strings.TrimRight(lines[0], "\r"), width)...)
		}
		lines = lines[max(used, 1):]
	}
	return rows
}

// tableAt returns the cells of the Markdown table with which some lines begin, if any, and how many lines it takes.
func tableAt(lines []string) (cells [][]string, used int) {
	isRule := func(line string) bool { return strings.Contains(line, "-") && strings.Trim(line, "|-: \r") == "" }
	if len(lines) < 2 || !isRule(lines[1]) || !strings.Contains(lines[1], "|") {
		return nil, 0
	}
	for ; used < len(lines) && strings.Contains(lines[used], "|"); used++ {
		if used != 1 {
			cells = append(cells, strings.Split(strings.Trim(strings.TrimSpace(lines[used]), "|"), "|"))
		}
	}
	return cells, used
}

// table lines up a Markdown table. If it is too wide, the names of its rows are
// cut short or, failing that, it is turned on its side. No value is ever cut.
func table(t *theme.Theme, cells [][]string, width int) []string {
	columns := len(slices.MaxFunc(cells, func(a, b []string) int { return len(a) - len(b) }))
	turned := make([][]string, columns)
	for r := range cells {
		cells[r] = append(cells[r], make([]string, columns-len(cells[r]))...)
		for i, cell := range cells[r] {
			cells[r][i] = plain.Line(cell)
			turned[i] = append(turned[i], cells[r][i])
		}
	}
	const leastName = 10
	wide := tableWidth(t, cells)
	switch names := lipgloss.Width(strings.Join(turned[0], "\n")) - (wide - width); {
	case wide <= width:
	case names >= leastName:
		for _, row := range cells {
			row[0] = ansi.Truncate(row[0], names, "…")
		}
	case tableWidth(t, turned) < wide:
		cells = turned
	}
	return t.Table(cells[0], cells[1:], width)
}

func tableWidth(t *theme.Theme, cells [][]string) int {
	return ansi.StringWidth(t.Table(nil, cells, math.MaxInt)[0])
}
