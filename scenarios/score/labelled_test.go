package score

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/data/cases"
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

func labelledReports(tb testing.TB) []labelledReport {
	tb.Helper()
	files, _ := filepath.Glob("testdata/*.jsonl")
	var reports []labelledReport
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var report labelledReport
			if err := json.Unmarshal([]byte(line), &report); err != nil {
				tb.Fatalf("%s: %v", file, err)
			}
			reports = append(reports, report)
		}
	}
	if len(reports) == 0 {
		tb.Fatal("no labelled reports in testdata")
	}
	return reports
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

func TestLabelledReports(t *testing.T) {
	for _, report := range labelledReports(t) {
		score := slides().Report(report.Text, mustCase(t, report.Case), "")
		if got := verdictsOf(score); got != report.Expect {
			t.Errorf("%s (%s):\n%s\n got %+v\nwant %+v\n%s", report.ID, report.Case, report.Text, got, report.Expect, faultsOf(score))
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
