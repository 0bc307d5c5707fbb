package reader_test

import (
	"io/fs"
	"testing"

	"example.com/scopelab/data"
)

func starterFile(t testing.TB, path string) string {
	t.Helper()
	text, err := fs.ReadFile(data.Starter(), path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheCoursesFilesAreReadWhole(t *testing.T) {
	r := slides(t)
	for path, want := range map[string]string{data.V1Path: "missing missing stops", data.V2Path: "leads missing stops"} {
		file := starterFile(t, path)
		if got, marked := r.outcomes(t, file); got != want || marked {
			t.Errorf("%s: got %s, want %s\n%s", path, got, want, r.listing(file))
		}
	}
}
