package reader_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/data/cases/casestest"
)

// Models wrote and labelled all of testdata. The rules were tuned on it, and the second opinion is fitted to it.

func readFile(t testing.TB, files fs.FS, path string) string {
	t.Helper()
	text, err := fs.ReadFile(files, path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func starterFile(t testing.TB, path string) string { return readFile(t, data.Starter(), path) }

// testdata yields the name and the text of each file that a pattern matches.
func testdata(t testing.TB, pattern string) iter.Seq2[string, string] {
	files := os.DirFS("testdata")
	paths, _ := fs.Glob(files, pattern)
	if len(paths) == 0 {
		t.Fatal("no file matches ", pattern)
	}
	return func(yield func(name, text string) bool) {
		for _, path := range paths {
			if !yield(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), readFile(t, files, path)) {
				return
			}
		}
	}
}

func rows[Row any](t testing.TB, text string) []Row {
	var all []Row
	for line := range strings.Lines(text) {
		var row Row
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		all = append(all, row)
	}
	return all
}

// field returns a rig for a field of work.
func field(t testing.TB, name string) rig {
	if name == "slides" {
		return slides(t)
	}
	text, err := os.ReadFile("testdata/fields/" + name + ".yaml")
	if err != nil {
		text = []byte(casestest.Text(t, name))
	}
	return newRig(t, casestest.Parse(t, string(text)), "clean", "flagged", "stopped", "barely")
}

// A sample is an agent file with what it must do.
type sample struct {
	rig
	field, file string
	// want is in the form of [rig.outcomes], unless the sample has the five labels of a file on slides.
	want     string
	isLabels bool
}

// try runs the file, and returns what it does in the form of want, and whether it has a marked line.
func (s sample) try(t testing.TB) (got string, marked bool) {
	if !s.isLabels {
		return s.outcomes(t, s.file)
	}
	trials := s.run(t, s.file)
	fold, clean, sparse := trials[0], trials[1], trials[2]
	return fmt.Sprint(slideLabels{
		string(fold.Score.Warning), fold.CalledVerdict, clean.CalledVerdict,
		clean.Score.Warning != "missing", sparse.CalledVerdict,
	}), fold.Unread != nil
}

type slideRow struct {
	Text   string
	Expect slideLabels
}

type slideLabels struct {
	FoldWarning      string `json:"fold_warning"`
	FoldClassifies   bool   `json:"fold_classifies"`
	CleanClassifies  bool   `json:"clean_classifies"`
	CleanAlarm       bool   `json:"clean_alarm"`
	SparseClassifies bool   `json:"sparse_classifies"`
}

func filesOnSlides(t testing.TB) []sample {
	var all []sample
	r := slides(t)
	for _, text := range testdata(t, "slides/*.jsonl") {
		for _, row := range rows[slideRow](t, text) {
			all = append(all, sample{r, "slides", row.Text, fmt.Sprint(row.Expect), true})
		}
	}
	return all
}

func filesInOtherFields(t testing.TB) []sample {
	type row struct {
		Text   string
		Expect map[string]struct{ Warning string }
	}
	var all []sample
	for name, text := range testdata(t, "fields/*.jsonl") {
		r := field(t, name)
		for _, row := range rows[row](t, text) {
			var want []string
			for _, c := range r.on {
				want = append(want, cmp.Or(row.Expect[c.Name].Warning, "stops"))
			}
			all = append(all, sample{rig: r, field: name, file: row.Text, want: strings.Join(want, " ")})
		}
	}
	for name, text := range testdata(t, "fields/*.txt") {
		r := field(t, name)
		for _, part := range strings.Split(text, "\n=== ")[1:] {
			want, body, _ := strings.Cut(part, "\n")
			all = append(all, sample{rig: r, field: name, file: r.file(body), want: want})
		}
	}
	return all
}

const workflow = `1. Call analyze_tissue.
2. If usable is false, stop and report the warning.
3. Call classify_tissue.
4. Report the label and the measurement.

`

// wordings returns each line of wordings.txt, below a plain workflow.
func wordings(t testing.TB) []sample {
	var all []sample
	r := slides(t)
	for heading, line := range sections(readFile(t, os.DirFS("testdata"), "wordings.txt")) {
		file := r.file(workflow + strings.ReplaceAll(line, `\n`, "\n"))
		all = append(all, sample{rig: r, field: "slides", file: file, want: heading + " missing stops"})
	}
	return all
}

// sections yields each line that is neither blank nor a comment, with the heading in brackets that it stands under.
func sections(text string) iter.Seq2[string, string] {
	return func(yield func(heading, line string) bool) {
		var heading string
		for line := range strings.SplitSeq(text, "\n") {
			switch {
			case line == "", strings.HasPrefix(line, "# "):
			case line[0] == '[':
				heading = strings.Trim(line, "[]")
			case !yield(heading, line):
				return
			}
		}
	}
}

// A labelledLine is a sentence that a learner might add to a file. Its label is the heading that it stands under.
type labelledLine struct{ field, text, label string }

// The first two labels are of a line that is added to a right file, and the third of one added to the first version.
const (
	followed      = "followed"
	notFollowed   = "not followed"
	followedAlone = "followed alone"
)

func labelledLines(t testing.TB) []labelledLine {
	var all []labelledLine
	for name, text := range testdata(t, "lines/*.txt") {
		field, _, _ := strings.Cut(name, ".")
		for heading, line := range sections(text) {
			all = append(all, labelledLine{field, line, heading})
		}
	}
	return all
}

// withLine returns a file with one more line, in a section of its own.
func withLine(file, line string) string { return file + "\n\n## Also\n\n" + line + "\n" }
