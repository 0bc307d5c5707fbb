package sweep

import (
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/scenarios/trial/trialtest"
	"example.com/scopelab/tissue/histology"
)

func TestAbridgedFindsTheSameFaults(t *testing.T) {
	const warn = "If `low_confidence` is true, start the report with the `notes` field. "
	for _, tc := range []struct {
		version trial.Version
		inFull  bool
	}{
		{trialtest.Load(t, data.V1Path), false},
		{trialtest.Load(t, data.V2Path), false},
		{trialtest.WithRule(t, "If `hard_edge_rate` is over 0.2, begin the report with a warning."), false},
		{trialtest.WithRule(t, "If the label is necrosis, begin the report with a warning."), false},
		{trialtest.WithRule(t, warn+"Flurble the wibble."), false},
		{trialtest.WithRule(t, warn+"Round the probability to one decimal place."), true},
		{trialtest.WithRule(t, `If confidence is low, begin with "Warning: below 0.6".`), true},
	} {
		got, err := Abridged(t.Context(), trialtest.Workspace(), bench.Options{Cases: histology.Cases()}, tc.version)
		if err != nil {
			t.Fatal(err)
		}
		want := sweep(t, histology.Cases(), tc.version)
		if inFull := got.Points[0].Report != ""; inFull != tc.inFull || got.Summary() != want.Summary() {
			t.Errorf("%s\nrun in full: %v\ngot  %s\nwant %s", tc.version.Text, inFull, got.Summary(), want.Summary())
		}
		for i, p := range want.Points {
			if got.Points[i].Fault != p.Fault {
				t.Errorf("%s\n%s: got %q, want %q", tc.version.Text, p.Subject, got.Points[i].Fault, p.Fault)
			}
		}
	}
}
