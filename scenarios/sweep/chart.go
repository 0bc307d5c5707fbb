package sweep

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
)

// A panel is one table of the chart.
type panel struct {
	name, title   string
	rows, columns []string
	cells         map[[2]string]Point // by row and column
	// standings are those of the columns' first cases.
	standings []cases.Standing
}

const (
	widestTitle = 24
	cellWidth   = 3
	divider     = " │"
)

// Chart lays the map out as lines of text: a small table for each thing that was
// varied, with a bar where the tools' own view of a case changes. Paint draws
// one case as three characters, and label the text around them.
func (m Map) Chart(paint func(Point) string, label func(string) string) []string {
	panels, uncharted := m.panels()
	left := utf8.RuneCountInString(m.rowHeading)
	for _, p := range panels {
		left = max(left, utf8.RuneCountInString(p.title))
	}
	var lines []string
	for _, p := range panels {
		lines = append(lines, p.draw(left, m.rowHeading, paint, label)...)
	}
	if len(uncharted) > 0 {
		right, _ := split(uncharted, cases.Right)
		rest := fmt.Sprintf("and %d more, in other mixes: %d handled rightly", len(uncharted), len(right))
		lines = append(lines, label(rest))
	}
	return lines
}

func (m Map) panels() (panels []*panel, uncharted []Point) {
	for _, point := range m.Points {
		place := point.Place
		if place.Panel == "" {
			uncharted = append(uncharted, point)
			continue
		}
		at := slices.IndexFunc(panels, func(p *panel) bool { return p.name == place.Panel })
		if at < 0 {
			title := wording.Shorten(place.Title, widestTitle)
			at = len(panels)
			panels = append(panels, &panel{name: place.Panel, title: title, cells: map[[2]string]Point{}})
		}
		p := panels[at]
		if !slices.Contains(p.rows, place.Row) {
			p.rows = append(p.rows, place.Row)
		}
		if !slices.Contains(p.columns, place.Column) {
			p.columns, p.standings = append(p.columns, place.Column), append(p.standings, point.Standing)
		}
		// Two long values can share a column, and the one that failed must show.
		if cell := [2]string{place.Row, place.Column}; p.cells[cell].Fault == cases.Right {
			p.cells[cell] = point
		}
	}
	return panels, uncharted
}

func (p *panel) draw(left int, rowHeading string, paint func(Point) string, label func(string) string) []string {
	top, heads := fmt.Sprintf("%-*s", left, p.title), fmt.Sprintf("%-*s", left, rowHeading)
	rows := make([]string, len(p.rows))
	for i, row := range p.rows {
		rows[i] = label(fmt.Sprintf("%-*s", left, row))
	}
	for start := 0; start < len(p.columns); {
		end := start + 1
		for end < len(p.columns) && p.standings[end] == p.standings[start] {
			end++
		}
		standing, bar := " "+string(p.standings[start]), divider
		if start == 0 {
			bar = ""
		}
		widths, total := columnWidths(p.columns[start:end], len(standing))
		top, heads = top+bar+fmt.Sprintf("%-*s", total, standing), heads+bar
		for i := range rows {
			rows[i] += label(bar)
		}
		for n, column := range p.columns[start:end] {
			heads += fmt.Sprintf("%*s", widths[n], column)
			for i, row := range p.rows {
				cell := strings.Repeat(" ", cellWidth) // A live model was not given every case.
				if point, ok := p.cells[[2]string{row, column}]; ok {
					cell = paint(point)
				}
				rows[i] += strings.Repeat(" ", widths[n]-cellWidth) + cell
			}
		}
		start = end
	}
	return append([]string{label(strings.TrimRight(top, " ")), label(heads)}, rows...)
}

// columnWidths gives each column room for its heading, and widens the first until together they fill least.
func columnWidths(columns []string, least int) (widths []int, total int) {
	for _, column := range columns {
		widths = append(widths, 1+max(utf8.RuneCountInString(column), cellWidth))
		total += widths[len(widths)-1]
	}
	widths[0] += max(least-total, 0)
	return widths, max(total, least)
}
