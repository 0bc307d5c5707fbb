package score

import (
	"testing"

	"example.com/scopelab/data/cases"
)

func TestOverallFailsWhereAnyReportFails(t *testing.T) {
	of := func(s Score) LogScore { return LogScore{SubjectScore: SubjectScore{Score: s}} }
	good := of(Score{Complete: true, Exact: true, Grounded: true, Trust: true, Warning: cases.Leads})
	bad := of(Score{Complete: true, Grounded: true, Warning: cases.Buried})
	got := Overall([]LogScore{good, bad, good})
	if !got.Complete || got.Exact || !got.Grounded || got.Trust || got.Warning != cases.Buried {
		t.Errorf("got %+v", got)
	}
}
