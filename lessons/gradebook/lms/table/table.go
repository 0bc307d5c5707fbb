// Package table reads and writes the rows of CSV files and Excel workbooks. It
// knows nothing of learners: its caller says what a header looks like.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// MaxSize is the most that a file, or a zip file or workbook once unpacked, may hold.
const MaxSize = 100 << 20

const (
	maxRows = 100_000
	// maxCells bounds memory for a file that is nearly all separators.
	maxCells   = 5_000_000
	maxColumns = 2000
	// headRows is how far down a header is looked for, past any title rows.
	headRows = 40
	// rowsRead is enough to show that a table is too long, wherever its header is.
	rowsRead = headRows + maxRows + 1
)

var (
	errTooLarge = errors.New("it is larger than the limit of 100 MiB; check that it is the file you meant, or split it")
	errTooLong  = errors.New("it has more than the limit of 100,000 rows; split it, and give each part its own --class")
	errTooWide  = errors.New("it has more than 5 million cells; remove the unused rows and columns, or split it")
)

// A Table is a header and the rows below it, without title rows, empty rows or repeats of the header.
type Table struct {
	// Form says how the file was read: "utf-8 text separated by commas".
	Form   string
	Header []string
	Rows   []Row
}

// A Row is a row's cells, trimmed, and its line in a text file or its number in a workbook.
type Row struct {
	Number int
	Cells  []string
}

// Cell returns the cell of a column, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Options say how to read a file.
type Options struct {
	// Known counts the headings that the caller recognises in a row. The row with
	// the most is the header, which also settles the separator or the worksheet.
	Known func(cells []string) int
	// Encoding names the encoding of a text file that is neither Unicode nor Windows-1252.
	Encoding string
}

// ReadFile reads a CSV file, zipped or not, or a workbook, whatever its name ends in.
func ReadFile(path string, options Options) (Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return Table{}, err
	}
	defer file.Close()
	var content bytes.Buffer
	if info, err := file.Stat(); err == nil {
		if info.Size() > MaxSize {
			return Table{}, fmt.Errorf("cannot read %s: %w", path, errTooLarge)
		}
		content.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := content.ReadFrom(io.LimitReader(file, MaxSize+1)); err != nil {
		return Table{}, err
	}
	t, err := Parse(content.Bytes(), options)
	if err != nil {
		return Table{}, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return t, nil
}

// Parse reads the content of a CSV file or a workbook.
func Parse(content []byte, options Options) (Table, error) {
	switch {
	case len(content) > MaxSize:
		return Table{}, errTooLarge
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return parseArchive(content, options)
	case bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0")):
		return Table{}, errors.New("it is an .xls file or has a password; save it as .xlsx or CSV, with no password")
	default:
		return parseText(content, options)
	}
}

// appendRow trims a row and adds it, unless it is empty.
func appendRow(rows []Row, number int, cells []string) []Row {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	if !slices.ContainsFunc(cells, filled) {
		return rows
	}
	return append(rows, Row{Number: number, Cells: cells})
}

func filled(cell string) bool { return cell != "" }

// findHeader returns the row that is most like a header, and how like one it is.
// Where no heading is known, that is the fullest row as wide as the one below it.
func findHeader(rows []Row, options Options) (index, likeness int) {
	const perKnown = 1000
	for i, row := range rows[:min(len(rows), headRows)] {
		score := perKnown * options.Known(row.Cells)
		if score == 0 && i+1 < len(rows) && len(rows[i+1].Cells) == len(row.Cells) {
			full := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return !filled(cell) })
			score = min(len(full), perKnown-1)
		}
		if score > likeness {
			index, likeness = i, score
		}
	}
	return index, likeness
}

func assemble(form string, rows []Row, options Options) (Table, error) {
	if len(rows) == 0 {
		return Table{}, errors.New("it is empty; export it again")
	}
	at, _ := findHeader(rows, options)
	if len(rows[at+1:]) > maxRows {
		return Table{}, errTooLong
	}
	header := rows[at].Cells
	if len(header) > maxColumns {
		return Table{}, fmt.Errorf("it has more than %d columns; remove those that hold no answers", maxColumns)
	}
	repeat := func(row Row) bool { return slices.EqualFunc(row.Cells, header, strings.EqualFold) }
	return Table{Form: form, Header: header, Rows: slices.DeleteFunc(rows[at+1:], repeat)}, nil
}
