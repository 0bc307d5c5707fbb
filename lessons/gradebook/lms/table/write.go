package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"example.com/scopelab/data/wording"
)

// A Cell is text or a number to be written. It is never written as a formula.
type Cell struct {
	text   string
	number *float64
}

// Text returns a cell of text.
func Text(text string) Cell { return Cell{text: text} }

// Number returns a cell that holds a number.
func Number(n float64) Cell { return Cell{number: &n} }

// Texts returns a cell for each text.
func Texts(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i] = Text(text)
	}
	return cells
}

// CSV returns rows as UTF-8 text separated by commas.
func CSV(rows [][]Cell) []byte {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	for _, row := range rows {
		record := make([]string, len(row))
		for i, cell := range row {
			if record[i] = defuse(cell.text); cell.number != nil {
				record[i] = strconv.FormatFloat(*cell.number, 'f', -1, 64)
			}
		}
		_ = writer.Write(record) // A buffer takes any write.
	}
	writer.Flush()
	return out.Bytes()
}

// defuse puts an apostrophe before each sign that could begin a formula: at the
// start, and wherever a spreadsheet that splits on another mark would begin a cell.
func defuse(text string) string {
	var safe strings.Builder
	starting := true
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			r = unicode.ReplacementChar
		}
		if starting && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		starting = r == ';' || r == '\t' || r == '\n' || starting && (r == '"' || unicode.IsSpace(r))
	}
	return safe.String()
}

// A Worksheet is a named table whose first row is its header.
type Worksheet struct {
	Name string
	Rows [][]Cell
}

// XLSX returns a workbook. Its text is stored as text, so nothing needs defusing.
func XLSX(sheets ...Worksheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	for i, sheet := range sheets {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), sheet.Name)
		} else {
			_, err = book.NewSheet(sheet.Name)
		}
		if err = errors.Join(err, fill(book, sheet, bold)); err != nil {
			return nil, err
		}
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return content.Bytes(), nil
}

func fill(book *excelize.File, sheet Worksheet, headerStyle int) error {
	sheet.Rows = continueLongCells(sheet.Rows)
	stream, err := book.NewStreamWriter(sheet.Name)
	if err != nil {
		return err
	}
	for column := range sheet.Rows[0] {
		const narrowest, widest = 6, 50
		width := narrowest
		for _, row := range sheet.Rows {
			width = max(width, min(len(row[column].text)+2, widest))
		}
		if err := stream.SetColWidth(column+1, column+1, float64(width)); err != nil {
			return err
		}
	}
	fixedHeader := excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := stream.SetPanes(&fixedHeader); err != nil {
		return err
	}
	for i, row := range sheet.Rows {
		values := make([]any, len(row))
		for column, cell := range row {
			switch {
			case i == 0:
				values[column] = excelize.Cell{StyleID: headerStyle, Value: cell.text}
			case cell.number != nil:
				values[column] = *cell.number
			case cell.text != "":
				values[column] = cell.text
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(i+1), values); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// continueLongCells follows each column that has more text than a cell can hold with columns for the rest.
func continueLongCells(rows [][]Cell) [][]Cell {
	wide := make([][]Cell, len(rows))
	for column, heading := range rows[0] {
		cells := make([]Cell, len(rows))
		for i, row := range rows {
			cells[i] = row[column]
		}
		for more := true; more; {
			more = false
			for i, cell := range cells {
				var rest string
				cell.text, rest = cutToCell(cell.text)
				wide[i], cells[i] = append(wide[i], cell), Text(rest)
				more = more || rest != ""
			}
			cells[0] = Text(wording.Shorten(heading.text, 80) + " (continued)")
		}
	}
	return wide
}

// cutToCell parts text where a cell is full. Excel counts in UTF-16.
func cutToCell(text string) (fits, rest string) {
	room := excelize.TotalCellChars
	for at, r := range text {
		if room -= utf16.RuneLen(r); room < 0 {
			return text[:at], text[at:]
		}
	}
	return text, ""
}
