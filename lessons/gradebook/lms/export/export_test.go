package export_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/aymanbagabas/go-udiff"
	"github.com/xuri/excelize/v2"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
	"example.com/scopelab/lessons/grading"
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

func TestExportsWithEveryControlInUse(t *testing.T) {
	book := stored("final")
	one, two := book.Learners[0], book.Learners[1]
	book.Rubric.FixWeight = 2
	book.Rubric.Questions[0].Criteria[1].Weight = new(0.5)
	book.Rubric.Questions[0].Misconceptions = []grading.Misconception{{Description: "believes that it is <faster>"}}
	book.Asked.IDs = []string{"q1", gradebook.AgentFile}
	one.Adjustment = gradebook.Adjustment{Points: -0.25, Reason: "late", Stamp: *book.Finalised}
	one.Answers["q1"].Sampled = true
	one.Answers["q1"].Mark.Criteria[0].Phrase = "stay out"
	two.Answers["q1"].Decision.Adjustment = gradebook.Adjustment{Points: 1, Reason: "=a good\x1b try"}
	two.Answers["q1"].CopyOf = one.String()
	two.Answers["q1"].Mark.Misconceptions = []string{"believes that it is <faster>"}
	book.Roster[0].Email, book.Roster[1].Email, book.Roster[2].ID = "", "", ""
	compareWithGolden(t, "controls", book)
}

func TestExportsArePrivateAndReplaceNothingWithoutACopy(t *testing.T) {
	book, dir := stored("final"), filepath.Join(t.TempDir(), "marks")
	must(export.Write(book, dir, ""))
	book.Learners = book.Learners[1:]
	for _, name := range []string{"", "alone.CSV", "alone.xlsx"} {
		must(export.Write(book, filepath.Join(dir, name), ""))
	}
	folder := must(store.Open(dir))
	defer folder.Close()
	const letter = "week-feedback/learner-one-1.txt"
	kept := slices.ContainsFunc(must(folder.Versions()), func(v store.Version) bool { return v.Name == letter })
	if !kept || store.Exists(folder.FS(), letter) {
		t.Error("the letter of a learner who has gone must give way to a kept copy")
	}
	for name, start := range map[string]string{"alone.CSV": "\ufeffName", "alone.xlsx": "PK", "week-canvas.csv": "St"} {
		if !bytes.HasPrefix(must(fs.ReadFile(folder.FS(), name)), []byte(start)) {
			t.Errorf("%s does not begin with %q", name, start)
		}
		if mode := must(fs.Stat(folder.FS(), name)).Mode(); runtime.GOOS != "windows" && mode != 0o600 {
			t.Errorf("%s has the mode %v", name, mode)
		}
	}
}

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
