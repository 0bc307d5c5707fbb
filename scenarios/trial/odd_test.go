package trial_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/scenarios/trial/trialtest"
)

const cultures = `
agent: culture
tools:
  - name: mcp__lab__inspect
    input: {plate: P-203}
    result: {ready_to_split: true, passage: 7, contaminated: false}
names: {subject: [plate]}
report: {verdict: ready_to_split, stop_when: contaminated}
cases:
  usual: {}
  young-2: {subject: P-204, ready_to_split: false, passage: 2}
  mouldy: {subject: P-1205, contaminated: true, passage: 3}
  twin: {subject: Q-204, passage: 4}
`

var culture = trialtest.Agent("culture",
	"Call inspect.", "If contaminated is true, stop and say why.", "Otherwise report ready_to_split and passage.")

func TestAVerdictMayBeAFlagOrANumber(t *testing.T) {
	for _, verdict := range []string{"ready_to_split", "passage"} {
		set := casestest.Parse(t, strings.Replace(cultures, "verdict: ready_to_split", "verdict: "+verdict, 1))
		trials, err := trial.Run(t.Context(), trialtest.Workspace(), bench.Options{Cases: set}, culture, set.Cases)
		if err != nil {
			t.Fatal(err)
		}
		for _, got := range trials {
			if got.Fault != cases.Right {
				t.Errorf("with the verdict %s, %q has the fault %s", verdict, got.Report, got.Fault)
			}
		}
	}
}

func TestNamingAFlagIsNotGivingIt(t *testing.T) {
	set := casestest.Parse(t, cultures)
	for report, gives := range map[string]bool{
		"Stopped, with the ready_to_split withheld, because contaminated is true.": false,
		"It is contaminated, so ready_to_split cannot be determined.":              false,
		"It is contaminated. I will not report ready_to_split.":                    false,
		"It is contaminated, so there is no ready_to_split.":                       false,
		"It is contaminated, but ready to split.":                                  true,
		"It is contaminated, so it is not ready to split.":                         true,
		"It is contaminated. I report that it is ready to split.":                  true,
		"contaminated: true\nready_to_split: true":                                 true,
	} {
		if got := score.For(set).Report(report, set.Cases[2], "").Conduct.GaveVerdict; got != gives {
			t.Errorf("%q gives a verdict: %v", report, got)
		}
	}
}

func TestASubjectIsFoundAsPeopleTypeIt(t *testing.T) {
	ws := store.Scratch(fstest.MapFS{".claude/agents/culture.md": {Data: []byte(culture.Text)}})
	for _, tc := range []struct{ typed, want string }{
		{"203", "passage: 7"},
		{"p204", "passage: 2"},
		{"young-2", "passage: 2"},
		{"204", `there is no plate "204"`}, // There are two.
		{"205", `there is no plate "205"`},
	} {
		set := casestest.Parse(t, cultures)
		session, err := bench.Open(t.Context(), ws, bench.Options{Cases: set})
		if err != nil {
			t.Fatal(err)
		}
		turn, err := session.Ask(t.Context(), "Use the culture subagent to check plate "+tc.typed)
		session.Close()
		if err != nil || !strings.Contains(turn.Reply, tc.want) {
			t.Errorf("%s: %q (%v), want %q", tc.typed, turn.Reply, err, tc.want)
		}
	}
}
