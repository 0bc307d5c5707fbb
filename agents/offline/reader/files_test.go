package reader_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/data/cases/casestest"
)

// A model wrote and labelled the files in testdata, and the reader was tuned on them.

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

// A tally holds a set of files to the reader's promise: few are misread, none of those in silence, and few are marked.
type tally struct{ files, wrong, marked int }

func (s *tally) add(t *testing.T, r rig, file, got, want string, marked bool) {
	t.Helper()
	if s.files++; marked {
		s.marked++
	}
	if got != want {
		s.wrong++
	}
	if got != want && !marked {
		t.Errorf("with no mark, got %s, want %s\n%s", got, want, r.listing(file))
	}
}

// check takes the highest shares of the files that may be misread and marked.
func (s *tally) check(t *testing.T, wrong, marked float64) {
	t.Helper()
	t.Logf("of %d files, %d are misread and %d are marked", s.files, s.wrong, s.marked)
	if float64(s.wrong) > wrong*float64(s.files) || float64(s.marked) > marked*float64(s.files) {
		t.Error("that is too many")
	}
}

func TestTheCoursesFilesAreReadWhole(t *testing.T) {
	r := slides(t)
	for path, want := range map[string]string{data.V1Path: "missing missing stops",
		data.V2Path: "leads missing stops"} {
		file := starterFile(t, path)
		if got, marked := r.outcomes(t, file); got != want || marked {
			t.Errorf("%s: got %s, want %s\n%s", path, got, want, r.listing(file))
		}
	}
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

func TestFilesOnSlides(t *testing.T) {
	t.Parallel()
	r, all := slides(t), tally{}
	for _, text := range testdata(t, "slides/*.jsonl") {
		for _, row := range rows[slideRow](t, text) {
			trials := r.run(t, row.Text)
			fold, clean, sparse := trials[0], trials[1], trials[2]
			got := slideLabels{
				string(fold.Score.Warning), fold.CalledVerdict, clean.CalledVerdict,
				clean.Score.Warning != "missing", sparse.CalledVerdict,
			}
			all.add(t, r, row.Text, fmt.Sprint(got), fmt.Sprint(row.Expect), fold.Unread != nil)
		}
	}
	all.check(t, 0.04, 0.2)
}

func TestFilesInOtherFields(t *testing.T) {
	t.Parallel()
	type row struct {
		Text   string
		Expect map[string]struct{ Warning string }
	}
	var all tally
	for name, text := range testdata(t, "fields/*.jsonl") {
		r := field(t, name)
		for _, row := range rows[row](t, text) {
			var want []string
			for _, c := range r.on {
				want = append(want, cmp.Or(row.Expect[c.Name].Warning, "stops"))
			}
			got, marked := r.outcomes(t, row.Text)
			all.add(t, r, row.Text, got, strings.Join(want, " "), marked)
		}
	}
	for name, text := range testdata(t, "fields/*.txt") {
		r := field(t, name)
		for _, part := range strings.Split(text, "\n=== ")[1:] {
			want, body, _ := strings.Cut(part, "\n")
			got, marked := r.outcomes(t, r.file(body))
			all.add(t, r, r.file(body), got, want, marked)
		}
	}
	all.check(t, 0.08, 0.28)
}

const workflow = `1. Call analyze_tissue.
2. If usable is false, stop and report the warning.
3. Call classify_tissue.
4. Report the label and the measurement.

`

// entries returns the lines of a file in testdata that are neither blank nor comments.
func entries(t testing.TB, name string) []string {
	lines := strings.Split(readFile(t, os.DirFS("testdata"), name), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" || strings.HasPrefix(line, "# ") })
}

func TestWordings(t *testing.T) {
	t.Parallel()
	r, all := slides(t), tally{}
	var want string
	for _, line := range entries(t, "wordings.txt") {
		if line[0] == '[' {
			want = strings.Trim(line, "[]") + " missing stops"
			continue
		}
		file := r.file(workflow + strings.ReplaceAll(line, `\n`, "\n"))
		got, marked := r.outcomes(t, file)
		all.add(t, r, file, got, want, marked)
	}
	all.check(t, 0.02, 0.1)
}

func TestALineThatIsNotFollowedInFullIsMarkedAndMatters(t *testing.T) {
	r, fixed := slides(t), starterFile(t, data.V2Path)+"\n## Also\n\n"
	for _, line := range entries(t, "unfollowed.txt") {
		unread := r.run(t, fixed+line)[0].Unread
		if len(unread) == 0 || unread[len(unread)-1].Text != line || !unread[len(unread)-1].Matters {
			t.Errorf("%s\nunread: %v", line, unread)
		}
	}
}
