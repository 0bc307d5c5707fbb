package table

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"example.com/scopelab/data/store"
)

// headSize is how much of a file is tried with each separator.
const headSize = 256 << 10

type separator struct {
	mark rune
	name string
}

func separators() []separator {
	return []separator{{',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}}
}

func parseText(content []byte, options Options) (Table, error) {
	text, encoding, err := decode(content, options.Encoding)
	if err != nil {
		return Table{}, err
	}
	best, bestLikeness := separators()[0], 0
	for _, s := range separators() {
		// The rows before a fault are enough to judge by; the whole read reports it.
		head, _ := split(text[:min(len(text), headSize)], s.mark, headRows+1)
		if _, likeness := findHeader(head, options); likeness > bestLikeness {
			best, bestLikeness = s, likeness
		}
	}
	if strings.Count(text, string(best.mark))+strings.Count(text, "\n") > maxCells {
		return Table{}, errTooWide
	}
	rows, err := split(text, best.mark, rowsRead)
	if err != nil {
		return Table{}, err
	}
	t, err := assemble(encoding+" text separated by "+best.name, rows, options)
	for _, row := range t.Rows {
		if len(row.Cells) > len(t.Header) && slices.ContainsFunc(row.Cells[len(t.Header):], filled) {
			return Table{}, fmt.Errorf("line %d has %d cells and the header has %d; "+
				"put double quotes around any cell that holds %s",
				row.Number, len(row.Cells), len(t.Header), best.name)
		}
	}
	return t, err
}

// decode returns text with LF line ends, and the name of its encoding. A byte order mark outranks the label.
func decode(content []byte, label string) (text, name string, err error) {
	if utf8.Valid(content) {
		label = cmp.Or(label, "utf-8")
	}
	if _, name = charset.Lookup(cmp.Or(label, "windows-1252")); name == "" {
		return "", "", fmt.Errorf("there is no encoding %q; use a name such as windows-1250, shift_jis or gbk", label)
	}
	encoding, name, _ := charset.DetermineEncoding(content, "text/csv; charset="+name)
	// The text is built in place, since each copy of a large sheet counts.
	var decoded strings.Builder
	decoded.Grow(len(content))
	if _, err := io.Copy(&decoded, encoding.NewDecoder().Reader(bytes.NewReader(content))); err != nil {
		return "", "", err
	}
	if strings.ContainsRune(decoded.String(), 0) {
		return "", "", errors.New("it is not text; export it as CSV or .xlsx, or name its encoding with --encoding")
	}
	return store.UnifyLineEnds(strings.TrimPrefix(decoded.String(), "\ufeff")), name, nil
}

// split returns up to limit rows. A quote typed inside a plain cell is kept, but
// only that row is read leniently, for lenience lets an unclosed quote swallow a class.
func split(text string, mark rune, limit int) ([]Row, error) {
	var rows []Row
	reader, linesBefore := newReader(text, mark), 0
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		var fault *csv.ParseError
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case err == nil:
			line, _ := reader.FieldPos(0)
			rows = appendRow(rows, linesBefore+line, cells)
		case !errors.As(err, &fault):
			return rows, err
		case !errors.Is(err, csv.ErrBareQuote):
			return rows, fmt.Errorf("a quoted cell on line %d does not end; close it, and double each quote inside it",
				linesBefore+fault.StartLine)
		default:
			lenient := newReader(text[start:], mark)
			lenient.LazyQuotes = true
			if cells, err = lenient.Read(); err != nil {
				return rows, err
			}
			rows = appendRow(rows, linesBefore+fault.StartLine, cells)
			end := start + lenient.InputOffset()
			linesBefore += strings.Count(text[:end], "\n")
			text = text[end:]
			reader = newReader(text, mark)
		}
	}
	return rows, nil
}

func newReader(text string, mark rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = mark, -1, mark != '\t'
	return reader
}
