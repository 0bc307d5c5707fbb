package score

import (
	"slices"
	"strings"
)

// isRule reports whether a line is the one under a table's header.
func isRule(line string) bool {
	return strings.ContainsAny(line, "-─") && strings.Trim(line, "|-:+= \t\r\n─├┼┤") == ""
}

func byLine(t *term) int { return t.line }

// findHeaders points each term of a table at the term that heads its column.
func (r *reading) findHeaders() {
	headers := map[int]*term{}
	var above []term
	for line := range groups(r.terms, byLine) {
		if !line[0].inTable {
			if !matchRow(above, line) {
				above = line
			}
			continue
		}
		if line[0].inHeader {
			clear(headers)
		}
		for i := range line {
			switch t, header := &line[i], headers[line[i].cell]; {
			case !t.inHeader:
				t.header = header
			case header == nil || t.role == quantity && header.role != quantity:
				headers[t.cell] = t
			}
		}
	}
}

// matchRow reads a table without bars, such as CSV or aligned columns: a line of
// names, then lines with as many numbers. It reports whether row is one of those.
func matchRow(header, row []term) bool {
	if len(header) > maxColumns || hasRole(header, figure) || hasRole(row, quantity) {
		return false
	}
	names, figures := withRole(header, quantity), withRole(row, figure)
	isHeader := len(names)+len(withRole(header, caption)) >= 2 && !hasRole(header, class) && !hasRole(header, reason)
	if !isHeader || len(names) == 0 || len(names) != len(figures) {
		return false
	}
	for i := range header {
		header[i].inTable, header[i].inHeader = true, true
	}
	for i := range row {
		row[i].inTable, row[i].cell = true, i+1
	}
	for i, t := range figures {
		t.header = names[i]
	}
	flags, answers := withRole(header, flag), withRole(row, answer)
	for i := range min(len(flags), len(answers)) {
		answers[i].header = flags[i]
	}
	return true
}

// maxColumns is more than a table of every field has.
const maxColumns = 40

// turnTables handles tables with a subject to a column: there, a value's field is at the head of its row.
func (r *reading) turnTables() {
	for line := range groups(r.terms, byLine) {
		for i := 1; i < len(line); i++ {
			if t := &line[i]; t.header != nil && t.header.role == subjectName {
				t.column, t.header = t.header.name, &line[0]
				line[0].inHeader = true
			}
		}
	}
}

func withRole(terms []term, r role) []*term {
	var found []*term
	for i := range terms {
		if terms[i].role == r {
			found = append(found, &terms[i])
		}
	}
	return found
}

func hasRole(terms []term, r role) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return t.role == r })
}
