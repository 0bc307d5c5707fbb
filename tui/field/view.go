package field

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/textarea"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/tui/theme"
)

// gutter is the room for a line's number.
const gutter = "    "

// A spot is a line of the whole text and a column, both from 0.
type spot struct{ line, column int }

func (s spot) isBefore(other spot) bool {
	return s.line < other.line || s.line == other.line && s.column < other.column
}

// View returns the rows of the field, which are not padded to its width.
func (f *Field) View() []string {
	if f.rows == nil {
		f.rows = make([]string, f.area.Height())
		if f.text == "" && f.area.Placeholder != "" {
			copy(f.rows, f.placeholderRows())
		} else {
			f.draw()
		}
	}
	return slices.Clone(f.rows)
}

func (f *Field) placeholderRows() []string {
	t := f.theme
	rows := theme.Wrap(t.Faint, f.area.Placeholder, f.area.Width())
	first := []rune(ansi.Strip(rows[0]) + " ")
	rows[0] = t.Marked.Render(string(first[:1])) + t.Faint.Render(strings.TrimSuffix(string(first[1:]), " "))
	return rows
}

// A row is the part of one of the text area's lines that fills a row of the field.
type row struct {
	line int
	textarea.LineInfo
}

func rowOfCursor(area *textarea.Model) row { return row{area.Line(), area.LineInfo()} }

func (f *Field) startOf(r row) spot { return spot{len(f.above) + r.line, r.StartColumn} }

// rowsOnView scrolls no further than it must to show the cursor. A copy of the cursor walks out from it either way.
func (f *Field) rowsOnView(cursor row) []row {
	rows, walker := []row{cursor}, f.area
	for len(rows) < len(f.rows) && f.top.isBefore(f.startOf(rows[0])) && stepUp(&walker, rows[0]) {
		rows = slices.Insert(rows, 0, rowOfCursor(&walker))
	}
	f.top, walker = f.startOf(rows[0]), f.area
	for len(rows) < len(f.rows) && stepDown(&walker, rows[len(rows)-1]) {
		rows = append(rows, rowOfCursor(&walker))
	}
	return rows
}

// draw fills the rows. The text area's own view styles every cell several times
// over, which was a tenth of a class server's work, so it only says where they break.
func (f *Field) draw() {
	cursor, lines := rowOfCursor(&f.area), strings.Split(f.area.Value(), "\n")
	var line []rune
	for i, r := range f.rowsOnView(cursor) {
		if i == 0 || r.RowOffset == 0 {
			line = []rune(lines[r.line] + " ") // The cursor may stand after the last letter.
		}
		cells := line[min(r.StartColumn, len(line)-1):min(r.StartColumn+r.Width, len(line))]
		text := string(cells)
		if r == cursor {
			c := min(r.ColumnOffset, len(cells)-1)
			text = string(cells[:c]) + f.theme.Marked.Render(string(cells[c])) + string(cells[c+1:])
		}
		if len(text) > f.area.Width() { // Spaces may run over the end of a row.
			text = ansi.Truncate(text, f.area.Width(), "")
		}
		f.rows[i] = f.gutterFor(r) + text
	}
}

// stepUp moves the cursor from a row to the one above, and reports whether there is one.
func stepUp(area *textarea.Model, from row) bool {
	switch {
	case from.StartColumn > 0:
		area.SetCursor(from.StartColumn - 1)
	case from.line > 0:
		area.CursorStart()
		area.CursorUp()
		area.CursorEnd()
	default:
		return false
	}
	return true
}

// stepDown moves the cursor from a row to the one below, and reports whether there is one.
func stepDown(area *textarea.Model, from row) bool {
	switch {
	case from.RowOffset+1 < from.Height:
		area.SetCursor(from.StartColumn + from.Width)
	case from.line+1 < area.LineCount():
		area.CursorEnd()
		area.CursorDown()
		area.CursorStart()
	default:
		return false
	}
	return true
}

func (f *Field) gutterFor(r row) string {
	line := len(f.above) + r.line + 1
	switch {
	case !f.area.ShowLineNumbers:
		return ""
	case r.StartColumn > 0:
		return gutter
	case line == f.Line():
		return f.theme.Accent.Render(fmt.Sprintf("%3d ", line))
	}
	return f.theme.Faint.Render(fmt.Sprintf("%3d ", line))
}

// LineOf returns the line number that a row of a numbered field begins with, or 0 if the row continues a wrapped line.
func LineOf(row string) int {
	row = ansi.Strip(row)
	if strings.HasPrefix(row, gutter) {
		return 0
	}
	digits, _, _ := strings.Cut(strings.TrimSpace(row), " ")
	number, _ := strconv.Atoi(digits) // A row past the end has no number either.
	return number
}
