package export_test

import (
	"os"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
)

func FuzzWhateverClassOpensCanBeShown(f *testing.F) {
	sample, _ := os.ReadFile("../../testdata/format-1.json")
	f.Add(sample)
	f.Fuzz(func(t *testing.T, content []byte) {
		shelf := gradebook.Shelf{Folder: store.Scratch(fstest.MapFS{gradebook.Path("week"): {Data: content}})}
		book, err := shelf.Open("week")
		if err != nil {
			return
		}
		book.Attendance()
		export.RecordsOf(book, book.Learners...)
		if export.Summary(book) == "" {
			t.Error("there is no summary")
		}
	})
}
