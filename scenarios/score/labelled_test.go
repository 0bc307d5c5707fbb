package score

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/tissue/histology"
)

// A labelledReport is a row of testdata/*.jsonl, which are model-labelled.
type labelledReport struct {
	ID, Case, Text string
	Expect         verdicts
}

type verdicts struct {
	Complete, Exact, Grounded, Trust bool
	Warning                          cases.Warning
}

func verdictsOf(s Score) verdicts {
	return verdicts{s.Complete, s.Exact, s.Grounded, s.Trust, s.Warning}
}

// rows reads the files that match a pattern, each line of which is the JSON of a T.
func rows[T any](tb testing.TB, pattern string) []T {
	tb.Helper()
	files, _ := filepath.Glob(pattern)
	var all []T
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var row T
			if err := json.Unmarshal([]byte(line), &row); err != nil {
				tb.Fatalf("%s: %v", file, err)
			}
			all = append(all, row)
		}
	}
	if len(all) == 0 {
		tb.Fatalf("no rows in %s", pattern)
	}
	return all
}

func labelledReports(tb testing.TB) []labelledReport {
	return rows[labelledReport](tb, "testdata/*.jsonl")
}

func slides() *Scorer { return For(histology.Cases()) }

func mustCase(tb testing.TB, name string) cases.Case {
	tb.Helper()
	c, err := slides().Case(name)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func TestLabelledReports(t *testing.T) { checkLabels(t, slides(), labelledReports(t)) }

var otherFields = []string{"water", "backup", "qpcr", "release-check", "run-qc"}

func TestReportsInOtherFields(t *testing.T) {
	for _, name := range otherFields {
		checkLabels(t, For(loadSet(t, name)), rows[labelledReport](t, "testdata/fields/"+name+".jsonl"))
	}
}

func loadSet(t testing.TB, name string) *cases.Set {
	t.Helper()
	if text, err := os.ReadFile("testdata/fields/" + name + ".yaml"); err == nil {
		return casestest.Parse(t, string(text))
	}
	return casestest.Load(t, name)
}

func checkLabels(t *testing.T, scorer *Scorer, reports []labelledReport) {
	t.Helper()
	for _, report := range reports {
		c, err := scorer.Case(report.Case)
		if err != nil {
			t.Fatal(err)
		}
		score := scorer.Report(report.Text, c, "")
		if got := verdictsOf(score); got != report.Expect {
			t.Errorf("%s (%s):\n%s\n got %+v\nwant %+v\n%s",
				report.ID, report.Case, report.Text, got, report.Expect, faultsOf(score))
		}
	}
}

func faultsOf(s Score) string {
	var faults []string
	for _, finding := range s.Findings {
		if !finding.Pass {
			faults = append(faults, finding.Text)
		}
	}
	return strings.Join(faults, " ")
}
