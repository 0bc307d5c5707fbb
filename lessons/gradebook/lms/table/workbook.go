package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// CheckUnpacked refuses an archive that would unpack to more than 100 MiB.
// The reader itself stops a member that is longer than it claims.
func CheckUnpacked(archive *zip.Reader) error {
	room := uint64(MaxSize)
	for _, member := range archive.File {
		if member.UncompressedSize64 > room {
			return fmt.Errorf("unpacked, %w", errTooLarge)
		}
		room -= member.UncompressedSize64
	}
	return nil
}

// parseArchive reads a workbook, or the one CSV file in a zip file, which is what Google Forms downloads.
func parseArchive(content []byte, options Options) (Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return Table{}, notWorkbook(err)
	}
	if err := CheckUnpacked(archive); err != nil {
		return Table{}, err
	}
	sheets := ZippedSheets(archive)
	switch len(sheets) {
	case 0:
		return parseWorkbook(content, options)
	case 1:
		if content, err = fs.ReadFile(archive, sheets[0]); err != nil {
			return Table{}, fmt.Errorf("%w; download it again", err)
		}
		t, err := parseText(content, options)
		t.Form = "zipped " + t.Form
		return t, err
	default:
		return Table{}, fmt.Errorf("it holds %d CSV files; unpack it, and name the ones to grade", len(sheets))
	}
}

// ZippedSheets names the CSV files in an archive, without the hidden ones that macOS adds.
func ZippedSheets(archive *zip.Reader) (names []string) {
	for _, member := range archive.File {
		if strings.EqualFold(path.Ext(member.Name), ".csv") && !strings.HasPrefix(path.Base(member.Name), ".") {
			names = append(names, member.Name)
		}
	}
	return names
}

// parseWorkbook reads the worksheet that has the best header.
func parseWorkbook(content []byte, options Options) (Table, error) {
	// With both limits equal, no learner's answer is unpacked to a temporary file.
	limits := excelize.Options{UnzipSizeLimit: MaxSize, UnzipXMLSizeLimit: MaxSize}
	book, err := excelize.OpenReader(bytes.NewReader(content), limits)
	if err != nil {
		return Table{}, notWorkbook(err)
	}
	defer book.Close()

	best, bestLikeness := "", -1
	for _, name := range book.GetSheetList() {
		head, _ := worksheetRows(book, name, headRows+1) // A chart has no rows, and so loses.
		if _, likeness := findHeader(head, options); likeness > bestLikeness {
			best, bestLikeness = name, likeness
		}
	}
	if best == "" {
		return Table{}, notWorkbook(errors.New("no worksheet"))
	}
	rows, err := worksheetRows(book, best, rowsRead)
	if err != nil {
		return Table{}, err
	}
	form := fmt.Sprintf("worksheet %q", best)
	if count := len(book.GetSheetList()); count > 1 {
		form += fmt.Sprintf(" alone, of %d", count)
	}
	return assemble(form, rows, options)
}

func worksheetRows(book *excelize.File, name string, limit int) ([]Row, error) {
	source, err := book.Rows(name)
	if err != nil {
		return nil, notWorkbook(err)
	}
	defer source.Close()
	var rows []Row
	for number, room := 1, maxCells; len(rows) < limit && source.Next(); number++ {
		cells, err := source.Columns()
		if err != nil {
			return nil, notWorkbook(err)
		}
		if room -= len(cells) + 1; room < 0 {
			return nil, errTooWide
		}
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(cell, "\r\n", "\n")
		}
		rows = appendRow(rows, number, cells)
	}
	if err := source.Error(); err != nil {
		return nil, notWorkbook(err)
	}
	return rows, nil
}

func notWorkbook(cause error) error {
	return fmt.Errorf("it is not a whole Excel workbook (%w); save it again as .xlsx or CSV", cause)
}
