package score

import "testing"

func TestOverallFailsWhereAnyReportFails(t *testing.T) {
	of := func(s Score) LogScore { return LogScore{SlideScore: SlideScore{Score: s}} }
	good := of(Score{Complete: true, Exact: true, Grounded: true, Trust: true, Warning: Leads})
	bad := of(Score{Complete: true, Grounded: true, Warning: Buried})
	got := Overall([]LogScore{good, bad, good})
	if !got.Complete || got.Exact || !got.Grounded || got.Trust || got.Warning != Buried {
		t.Errorf("got %+v", got)
	}
}
