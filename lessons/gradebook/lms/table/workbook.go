package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

// CheckUnpacked refuses an archive that would unpack to more than 100 MiB.
// The reader itself stops a member that is longer than it claims.
func CheckUnpacked(archive *zip.Reader) error {
	room := uint64(maxSize)
	for _, member := range archive.File {
		if member.UncompressedSize64 > room {
			return fmt.Errorf("unpacked, %w", errTooLarge)
		}
		room -= member.UncompressedSize64
	}
	return nil
}

// parseWorkbook reads the worksheet that has the best header.
func parseWorkbook(content []byte, options Options) (Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return Table{}, notWorkbook(err)
	}
	if err := CheckUnpacked(archive); err != nil {
		return Table{}, err
	}
	// With both limits equal, no learner's answer is unpacked to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: maxSize, UnzipXMLSizeLimit: maxSize})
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
	rows, err := worksheetRows(book, best, maxCells)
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
