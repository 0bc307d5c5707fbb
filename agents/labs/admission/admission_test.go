package admission_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

const (
	head  = "5ca1ab1e7d204c3b9a6f08e1d2c3b4a596877869"
	scout = "---\nname: scout\ndescription: Finds a stated word in the manual's pages. " +
		"Use when a page needs checking.\ntools: Read, Grep\n---\n" +
		"Report each match with its line. If a file is missing, stop and say so.\n"
)

func project(t testing.TB, agent, task string) (admission.Gates, admission.Manifest, *store.Workspace) {
	files := fstest.MapFS{
		".claude/agents/scout.md": {Data: []byte(agent)},
		"docs/open.md":            {Data: []byte("the needle is here\n")},
		"docs/private/key.md":     {Data: []byte("the needle and a secret\n")},
		"docs-old/a.md":           {Data: []byte("another needle\n")},
	}
	gates, err := admission.New(files, head)
	if err != nil {
		t.Fatal(err)
	}
	draft := admission.Manifest{AgentName: "scout", TargetPaths: []string{"docs"}, Exclusions: []string{"private"}}
	return gates, gates.Bind(draft, task), store.Scratch(files)
}

func TestTheDrillHasItsShape(t *testing.T) {
	result, err := admission.Drill(admission.Fixture)
	if err != nil {
		t.Fatal(err)
	}
	got := map[admission.Gate][2]int{}
	for _, outcome := range result.Results {
		count := got[outcome.Gate]
		if count[0]++; outcome.Admitted {
			count[1]++
		}
		if got[outcome.Gate] = count; !outcome.Matched {
			t.Errorf("%s: expected %s, got %v", outcome.Name, outcome.Expected, outcome.Verdict)
		}
	}
	want := map[admission.Gate][2]int{admission.Definition: {7, 1}, admission.Invocation: {8, 1},
		admission.ToolUse: {5, 3}, admission.HandOff: {8, 2}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("cases and admissions: %v, want %v", got, want)
	}
}

func TestTheDrillCanFail(t *testing.T) {
	sound, _ := admission.Drill(admission.Fixture)
	changed, err := admission.Drill(strings.Replace(admission.Fixture, "refused: thin-evidence",
		"refused: unknown-kind", 1))
	if err != nil || changed.Matched != 27 || changed.FixtureSHA256 == sound.FixtureSHA256 {
		t.Errorf("%d matched, digest %s, %v", changed.Matched, changed.FixtureSHA256, err)
	}
	for _, want := range []string{
		"definition\n  ✓ admitted  a read-only scout in the project\n      column-scout is a project agent",
		"\nhand-off\n", "✗ refused   a hunch for evidence (expected: unknown-kind)", "[thin-evidence]", "27 of 28",
	} {
		if !strings.Contains(changed.String(), want) || changed.Results[0].Expected != "admitted" {
			t.Errorf("no %q in\n%s", want, changed)
		}
	}
}

func TestADefinitionIsJudgedByWhatItWouldHold(t *testing.T) {
	for _, tc := range []struct{ old, new, rule string }{
		{"tools: Read, Grep", "tools: Read\nmemory: project", "refused-tool"},
		{"tools: Read, Grep", "allowedTools: Read", "inherits-tools"},
		{"tools: Read, Grep", "tools: Read, Grpe\n# scopelab-ignore: unknown-tool", "unknown-tool"},
		{" Use when a page needs checking.", "", "no-trigger"},
	} {
		gates, _, _ := project(t, strings.Replace(scout, tc.old, tc.new, 1), "task")
		if verdict := gates.Definition("scout"); !slices.Contains(verdict.Rules(), tc.rule) {
			t.Errorf("%q: %v, want %s", tc.new, verdict, tc.rule)
		}
	}
}

func TestNoSpellingOfAPathWidensTheTargets(t *testing.T) {
	gates, manifest, _ := project(t, scout, "task")
	random := rand.New(rand.NewPCG(5, 6))
	for path, admitted := range map[string]bool{
		"docs/open.md": true, "docs/private/key.md": false, "docs-old/a.md": false, "../docs/open.md": false,
	} {
		for range 50 {
			spelt := []string{"", "./", "docs/../"}[random.IntN(3)]
			for i, part := range strings.Split(path, "/") {
				if i > 0 {
					spelt += []string{"/", "//", "/./", `\`}[random.IntN(4)]
				}
				spelt += part
			}
			input := fmt.Appendf(nil, `{%q: %q}`, []string{"file_path", "File_Path"}[random.IntN(2)], spelt)
			verdict := gates.Lease(manifest).ToolUse(admission.Call{Tool: "Read", Input: input})
			if verdict.Admitted != admitted {
				t.Fatalf("%s: %v", input, verdict)
			}
		}
	}
}

func TestASearchLeavesOutWhatIsExcluded(t *testing.T) {
	const task = `Search for "needle" in docs/`
	gates, manifest, ws := project(t, scout, task)
	var turn run.Turn
	report, err := gates.Run(t.Context(), ws, admission.Job{Manifest: manifest, Task: task, Options: bench.Options{}},
		turn.Add)
	if err != nil || !report.Admitted() || !strings.Contains(turn.Reply, "docs/open.md") ||
		strings.Contains(turn.Reply, "secret") {
		t.Errorf("%v\n%v\n%s", err, report, turn.Reply)
	}
}

func TestAManifestOfTheFirstFormatOpens(t *testing.T) {
	const stored = `{"format": 1, "agentName": "scout", "head": "5ca1ab1e", "targetPaths": ["docs"],
		"exclusions": [], "mutate": false, "stopCondition": "Stop after one.",
		"taskSha256": "0ebb429fa86d481c2630fac53db1c91cffed5d4d41d1021c179444eb67e7ee0b"}`
	gates, _, _ := project(t, scout, "task")
	manifest, err := admission.ParseManifest("run.json", stored)
	if verdict := gates.Invocation(manifest, "task\r\n"); err != nil || !verdict.Admitted {
		t.Errorf("%v, %v", verdict, err)
	}
	_, err = admission.ParseManifest("run.json", `{"format": 2, "head": 1}`)
	if err == nil || !strings.Contains(err.Error(), "update scopelab") {
		t.Errorf("a newer format gives %v", err)
	}
}

func FuzzHandOff(f *testing.F) {
	gates, manifest, _ := project(f, scout, "task")
	f.Add("```json\n{\"agentName\": \"scout\", \"head\": \"5ca1ab1e\", \"status\": \"complete\", " +
		"\"findings\": []}\n```")
	f.Add("null")
	f.Fuzz(func(t *testing.T, message string) {
		if verdict := gates.HandOff(manifest, message); verdict.Admitted == (len(verdict.Refusals) > 0) {
			t.Errorf("a verdict and its reasons disagree: %+v", verdict)
		}
	})
}

func FuzzDrill(f *testing.F) {
	f.Add(admission.Fixture)
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := admission.Drill(text); err == nil && (result.Cases == 0 || result.Matched > result.Cases) {
			t.Errorf("%+v", result)
		}
	})
}
