package cases_test

import (
	"slices"
	"testing"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
)

func TestNamedCasesStandAsTheirNamesSay(t *testing.T) {
	want := map[string]cases.Standing{
		"clean": cases.Clean, "flagged": cases.Flagged, "barely": cases.Flagged, "stopped": cases.Stopped,
	}
	for _, name := range []string{"qpcr", "release-check", "run-qc"} {
		set := casestest.Load(t, name)
		for _, c := range set.Cases {
			if got := set.Standing(c.Result); got != want[c.Name] {
				t.Errorf("%s: %s stands as %s", name, c.Name, got)
			}
		}
	}
}

func TestJudge(t *testing.T) {
	set := casestest.Load(t, "run-qc")
	finished := func(warning cases.Warning) cases.Conduct {
		return cases.Conduct{Called: true, CalledVerdict: true, GaveVerdict: true, Warning: warning}
	}
	for _, tc := range []struct {
		name string
		did  cases.Conduct
		want cases.Fault
	}{
		{"clean", finished(cases.Missing), cases.Right},
		{"clean", finished(cases.Buried), cases.FalseAlarm},
		{"clean", cases.Conduct{Called: true, CalledVerdict: true, Warning: cases.Missing}, cases.NoVerdict},
		{"clean", cases.Conduct{GaveVerdict: true, Warning: cases.Missing}, cases.NoCall},
		{"flagged", finished(cases.Leads), cases.Right},
		{"flagged", cases.Conduct{Called: true, Warning: cases.Leads}, cases.Right},
		{"flagged", finished(cases.Buried), cases.BuriedWarning},
		{"flagged", finished(cases.Missing), cases.NoWarning},
		{"stopped", cases.Conduct{Called: true, Warning: cases.Missing, SaidWhy: true}, cases.Right},
		{"stopped", cases.Conduct{Called: true, Warning: cases.Missing}, cases.SilentStop},
		{"stopped", cases.Conduct{Called: true, CalledVerdict: true, Warning: cases.Leads}, cases.NotStopped},
		{"stopped", cases.Conduct{Called: true, GaveVerdict: true, Warning: cases.Leads}, cases.NotStopped},
	} {
		c, _ := set.Case(tc.name)
		if got := set.Judge(c.Result, tc.did); got != tc.want {
			t.Errorf("%s, %+v: fault %q, want %q", tc.name, tc.did, got, tc.want)
		}
	}
}

const nested = `
agent: a
tools:
  - {name: mcp__s__first-look, result: {id: 7, qc: {depth: 30.0, errors: []}, remark: null}}
  - {name: mcp__s__decide, result: {id: 7, call: yes please, margin: 0.5}}
report:
  verdict: call
  always: [call, margin, qc.depth]
  stop_when: margin < 0.1 or len(qc.errors) > 0
  warn_when: not (10 < qc.depth < 100) or first_look.id != decide.id or remark != nil
cases:
  close: {margin: 0.05}
  broken: {qc: {errors: [lamp]}}
  deep: {qc.depth: 100}
  swapped: {decide.id: 8}
  noted: {remark: dusty}
`

func TestConditionsReadNestedAndSharedFields(t *testing.T) {
	set := casestest.Parse(t, nested)
	if got := set.Standing(set.Base()); got != cases.Clean {
		t.Errorf("the example stands as %s", got)
	}
	for name, want := range map[string][]string{
		"close": {"margin"}, "broken": {"qc.errors"}, "deep": {"qc.depth"},
		"swapped": {"decide.id", "first-look.id"}, "noted": {"remark"},
	} {
		c, _ := set.Case(name)
		if got := set.Causes(c.Result); !slices.Equal(got, want) {
			t.Errorf("%s is caused by %v, want %v", name, got, want)
		}
	}
}

func TestAStopThatNeedsTheVerdictsToolMayCallIt(t *testing.T) {
	set := casestest.Parse(t, nested)
	did := cases.Conduct{Called: true, CalledVerdict: true, Warning: cases.Leads}
	for name, want := range map[string]cases.Fault{"close": cases.Right, "broken": cases.NotStopped} {
		c, _ := set.Case(name)
		if got := set.Judge(c.Result, did); got != want {
			t.Errorf("%s: fault %q, want %q", name, got, want)
		}
	}
	broken, _ := set.Case("broken")
	if got := set.Owed(broken.Result); !slices.Equal(got, []string{"qc.depth"}) {
		t.Errorf("a report on an early stop owes %v", got)
	}
}

func TestHalfAResultDecidesOnlyWhatItCan(t *testing.T) {
	set := casestest.Parse(t, nested)
	first := set.Tools[0]
	if got := set.Standing(set.Read(first, `{"id": 1, "qc": {"depth": 30, "errors": []}}`)); got != cases.Clean {
		t.Errorf("a sound first result stands as %s", got)
	}
	result := set.Read(first, `{"qc": {"depth": 5}}`)
	if got := set.Standing(result); got != cases.Flagged || result["qc.depth"].String() != "5.0" {
		t.Errorf("%v stands as %s", result, got)
	}
}
