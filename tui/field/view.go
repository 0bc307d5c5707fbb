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

// draw fills the rows. The text area's own view styles every cell several times over, which was a tenth of a
// class server's work. So a copy of its cursor walks over the rows, and learns from it only where they break.
func (f *Field) draw() {
	walker := f.area
	rowStart := func() spot { return spot{len(f.above) + walker.Line(), walker.LineInfo().StartColumn} }
	cursorRow := 0
	for cursorRow < len(f.rows)-1 && f.top.isBefore(rowStart()) && stepUp(&walker) {
		cursorRow++
	}
	f.top = rowStart()

	lines := strings.Split(f.area.Value(), "\n")
	for i := range f.rows {
		at := walker.LineInfo()
		line := []rune(lines[walker.Line()] + " ") // The cursor may stand after the last letter.
		cells := line[min(at.StartColumn, len(line)-1):min(at.StartColumn+at.Width, len(line))]
		row := string(cells)
		if i == cursorRow {
			c := min(f.area.LineInfo().ColumnOffset, len(cells)-1)
			row = string(cells[:c]) + f.theme.Marked.Render(string(cells[c])) + string(cells[c+1:])
		}
		if len(row) > f.area.Width() { // Spaces may run over the end of a row.
			row = ansi.Truncate(row, f.area.Width(), "")
		}
		f.rows[i] = f.gutterFor(len(f.above)+walker.Line()+1, at) + row
		if !stepDown(&walker, at) {
			return
		}
	}
}

// stepUp moves the cursor to the row above, and reports whether there is one.
func stepUp(area *textarea.Model) bool {
	switch at := area.LineInfo(); {
	case at.RowOffset > 0 && at.StartColumn > 0:
		area.SetCursor(at.StartColumn - 1)
	case area.Line() > 0:
		area.CursorStart()
		area.CursorUp()
		area.CursorEnd()
	default:
		return false
	}
	return true
}

// stepDown moves the cursor from a row to the one below, and reports whether there is one.
func stepDown(area *textarea.Model, from textarea.LineInfo) bool {
	switch {
	case from.RowOffset+1 < from.Height:
		area.SetCursor(from.StartColumn + from.Width)
	case area.Line()+1 < area.LineCount():
		area.CursorEnd()
		area.CursorDown()
		area.CursorStart()
	default:
		return false
	}
	return true
}

func (f *Field) gutterFor(line int, at textarea.LineInfo) string {
	switch {
	case !f.area.ShowLineNumbers:
		return ""
	case at.StartColumn > 0:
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
