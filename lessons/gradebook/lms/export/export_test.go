package export_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/aymanbagabas/go-udiff"
	"github.com/xuri/excelize/v2"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(content []byte) (*gradebook.Book, error) {
	files := fstest.MapFS{gradebook.Path("week"): {Data: content}}
	return gradebook.Shelf{Folder: store.Scratch(files)}.Open("week")
}

// stored opens a gradebook that the first release wrote, before or after it was finalised.
func stored(stage string) *gradebook.Book {
	return must(open(must(os.ReadFile("../../testdata/format-1-" + stage + ".json"))))
}

// everything returns each export of a book as text, under its name.
func everything(t *testing.T, book *gradebook.Book) string {
	t.Helper()
	var all strings.Builder
	add := func(name, text string) { fmt.Fprintf(&all, "-- %s --\n%s\n", name, strings.TrimSpace(text)) }
	dir := t.TempDir()
	add("notes", strings.Join(must(export.Write(book, dir, "")).Notes, "\n"))
	files := os.DirFS(dir)
	for _, name := range append(must(fs.Glob(files, "week-*.*")), must(fs.Glob(files, "week-feedback/*.txt"))...) {
		content := must(fs.ReadFile(files, name))
		if path.Ext(name) == ".xlsx" {
			content = workbookText(content)
		}
		add(name, string(content))
	}
	add("summary", export.Summary(book))
	for _, l := range book.Learners {
		add("appeal", export.Appeal(book, l))
	}
	add("records", string(must(store.EncodeJSON(export.RecordsOf(book, book.Learners[:3]...)))))
	return all.String()
}

func workbookText(content []byte) (text []byte) {
	workbook := must(excelize.OpenReader(bytes.NewReader(content)))
	defer workbook.Close()
	for _, name := range workbook.GetSheetList() {
		for _, row := range must(workbook.GetRows(name)) {
			text = fmt.Appendf(text, "%s %q\n", name, row)
		}
	}
	return text
}

func compareWithGolden(t *testing.T, name string, book *gradebook.Book) {
	t.Helper()
	file, got := "testdata/"+name+".golden", everything(t, book)
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want := store.UnifyLineEnds(string(must(os.ReadFile(file)))); got != want {
		t.Error(udiff.Unified(file, "now", want, got))
	}
}

func TestExportsOfAClassUnderReview(t *testing.T) { compareWithGolden(t, "open", stored("open")) }

func TestExportsOfAFinalisedClass(t *testing.T) { compareWithGolden(t, "final", stored("final")) }

func FuzzWhateverClassOpensCanBeShown(f *testing.F) {
	f.Add(must(os.ReadFile("../../testdata/format-1-final.json")))
	f.Fuzz(func(t *testing.T, content []byte) {
		book, err := open(content)
		if err != nil {
			return
		}
		export.RecordsOf(book, book.Learners...)
		for _, l := range book.Learners {
			export.Appeal(book, l)
		}
		if export.Summary(book) == "" {
			t.Error("there is no summary")
		}
	})
}
