package compare

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

func sweep(t testing.TB, v Version) Map {
	t.Helper()
	m, err := Sweep(t.Context(), workspace(), offline, v.Text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSweepPassesAnyRightWording(t *testing.T) {
	for _, v := range []Version{
		load(t, data.V2Path),
		withRule(t, "If `low_confidence` is true, start the report with the `notes` field."),
		withRule(t, "When confidence is below 0.6, put a warning first."),
		withRule(t, "If `hard_edge_rate` is over 0.08, begin the report with a warning."),
		withRule(t, "If `low_confidence` is true, stop and report the notes."),
	} {
		if m := sweep(t, v); !m.Trusted() || m.Unread != nil {
			t.Errorf("%s\n%s\nunread: %v", v.Text, m.Summary(), m.Unread)
		}
	}
}

func TestSweepCatchesWrongRules(t *testing.T) {
	v2 := load(t, data.V2Path)
	const warn = ", begin the report with a warning."
	for _, tc := range []struct {
		name    string
		version Version
		faults  []Fault
		summary string
	}{
		{"version 1", load(t, data.V1Path), []Fault{NoWarning}, "30 of 90 slides are mishandled. The agent gives no warning on any flagged slide."},
		{"over 0.15", withRule(t, "If `hard_edge_rate` is over 0.15"+warn), []Fault{NoWarning}, "hard_edge_rate from 0.084 to 0.125."},
		{"over 0.10", withRule(t, "If `hard_edge_rate` is over 0.10"+warn), []Fault{NoWarning}, "hard_edge_rate from 0.084 to 0.100."},
		{"over 0.05", withRule(t, "If `hard_edge_rate` is over 0.05"+warn), []Fault{FalseAlarm}, "hard_edge_rate from 0.060 to 0.080."},
		{"damage", withRule(t, "If `damage_fraction` is over 0.23"+warn), []Fault{NoWarning, FalseAlarm}, "damage_fraction from 0.250 to 0.600."},
		{"the file's name", withRule(t, `If the file name contains "fold"`+warn), []Fault{NoWarning}, "any flagged slide"},
		{"always", withRule(t, "Always begin the report with a warning that the result is unreliable."), []Fault{FalseAlarm}, "every clean slide"},
		{"at the end", withRule(t, "If `low_confidence` is true, add the `notes` field at the end of the report."), []Fault{BuriedWarning}, "only after the label"},
		{"no stop", edited(t, v2, "If `usable` is false, stop and report the warning.", "Go on."), []Fault{UnusableClassified}, "every unusable slide"},
		{"no classifier", edited(t, v2, "  - mcp__tissue-analyzer__classify_tissue\n", ""), []Fault{NotClassified}, "any clean slide"},
		{"no analyzer", edited(t, v2, "  - mcp__tissue-analyzer__analyze_tissue\n", ""), []Fault{NotMeasured}, "any slide"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			m := sweep(t, tc.version)
			faults := slices.DeleteFunc(m.Faults(), func(f Fault) bool { return f == Right })
			if m.Trusted() || !slices.Equal(faults, tc.faults) || !strings.Contains(m.Summary(), tc.summary) {
				t.Errorf("faults %v, want %v; the summary should say %q:\n%s", faults, tc.faults, tc.summary, m.Summary())
			}
			// The few slides that a live model gets must tell as much.
			if !slices.ContainsFunc(m.Gaps(), func(p Point) bool { return slices.Contains(tellingPlaces[:], p.place) }) {
				t.Error("no telling slide fails")
			}
		})
	}
}

func TestSweepPassesOnUnreadLines(t *testing.T) {
	m := sweep(t, withRule(t, "If the moon is gibbous, begin the report with a warning."))
	if len(m.Unread) != 1 || !strings.Contains(m.Unread[0].Text, "gibbous") {
		t.Errorf("Unread = %v", m.Unread)
	}
}

func TestEachSlideLiesWhereTheChartPutsIt(t *testing.T) {
	all, err := specimens()
	if err != nil {
		t.Fatal(err)
	}
	telling := 0
	for _, s := range all {
		m, oneTile := s.measurement, 1/float64(s.tiles)
		near := func(got, want float64) bool { return got > want-oneTile && got < want+oneTile }
		if m.TissueTiles != s.tiles || !near(m.DamageFraction, s.damage) || !near(m.HardEdgeRate, s.edgeRate) ||
			m.Usable && m.LowConfidence != (s.edgeRate > tissue.MaxEdgeRate) {
			t.Errorf("the slide for %+v measures %+v", s.place, m)
		}
		if slices.Contains(tellingPlaces[:], s.place) {
			telling++
		}
	}
	if live := SweepRuns(bench.Options{Model: "ollama:any"}); len(all) != SweepRuns(offline) || telling != live {
		t.Errorf("there are %d slides, %d of them telling; SweepRuns says %d and %d", len(all), telling, SweepRuns(offline), live)
	}
}

func TestTheSavedSlideFailsAgainAndOverwritesNothing(t *testing.T) {
	ws, v := workspace(), withRule(t, "If `hard_edge_rate` is over 0.15, begin the report with a warning.")
	m := sweep(t, v)
	simplest, _ := m.Simplest()
	if got := simplest.place; got != (place{250, 0.05, 0.12}) {
		t.Errorf("the simplest gap is at %+v", got)
	}
	taken := simplest.Measurement.Slide
	if err := ws.Save(taken, []byte("mine")); err != nil {
		t.Fatal(err)
	}

	saved, err := m.SaveSimplest(ws)
	if err != nil {
		t.Fatal(err)
	}
	if held, _ := fs.ReadFile(ws.FS(), taken); string(held) != "mine" {
		t.Errorf("%s was overwritten", taken)
	}
	if again, err := m.SaveSimplest(ws); again != saved {
		t.Errorf("saved first as %s and then as %s, %v", saved, again, err)
	}
	trials, err := Try(t.Context(), ws, offline, v, saved)
	if err != nil || faultOf(simplest.Measurement, trials[0]) != NoWarning {
		t.Errorf("on %s: %+v, %v", saved, trials, err)
	}
}

func TestAnEmptyMapIsNotTrusted(t *testing.T) {
	if _, err := (Map{}).SaveSimplest(workspace()); err == nil || (Map{}).Trusted() {
		t.Error("a sweep that ran nothing shows nothing")
	}
}

func TestSweepStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Sweep(ctx, workspace(), offline, load(t, data.V2Path).Text); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}

func BenchmarkSweep(b *testing.B) {
	v2 := load(b, data.V2Path)
	sweep(b, v2) // draws the slides
	for b.Loop() {
		sweep(b, v2)
	}
}
