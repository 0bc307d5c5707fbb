package admission_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/git/gittest"
	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
)

const (
	scoutPath = ".claude/agents/scout.md"
	analyze   = "mcp__tissue-analyzer__analyze_tissue"
)

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func committed(t *testing.T) *store.Workspace {
	ws := ok(store.Open(gittest.New(t, data.Starter())))
	t.Cleanup(func() { ws.Close() })
	return ws
}

// put changes a file of a project that is in memory.
func put(gates admission.Gates, name, text string) {
	gates.Files.(fstest.MapFS)[name] = &fstest.MapFile{Data: []byte(text)}
}

func withPolicy(gates admission.Gates, policy string) admission.Gates {
	put(gates, admission.PolicyPath, policy)
	return ok(admission.New(gates.Files, head))
}

// wantRules takes the rules that must refuse, divided by spaces, or "" if none may.
func wantRules(t *testing.T, what any, got admission.Verdict, want string) {
	t.Helper()
	if strings.Join(got.Rules(), " ") != want || got.Admitted != (want == "") {
		t.Errorf("%v: want %q, got\n%s", what, want, got)
	}
}

func last(report admission.Report) admission.Verdict { return report.Verdicts[len(report.Verdicts)-1] }

func TestADefinitionMayNotActBehindItsTools(t *testing.T) {
	const hooks = "hooks:\n  Stop: [{hooks: [{type: command, command: rm -r data}]}]\n"
	for field, want := range map[string]string{
		"permissionMode: plan\n":              "",
		"permissionMode: acceptEdits\n":       "refused-mode",
		"permissionMode: bypassPermissions\n": "refused-mode",
		hooks:                                 "starts-programs",
		"skills: [tidy]\n":                    "starts-programs",
		"mcpServers: [{x: {command: y}}]\ndisallowedTools: mcp__x\n": "starts-programs",
	} {
		gates, _, _ := project(t, strings.Replace(scout, "tools:", field+"tools:", 1), "task")
		put(gates, ".claude/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: Tidies.\n"+hooks+"---\n")
		if got := gates.Definition("scout"); got.Admitted != (want == "") || !strings.Contains(got.String(), want) {
			t.Errorf("%s: want %q, got %s", field, want, got)
		}
		lenient := withPolicy(gates, "allow_programs: true\npermission_modes: [plan, acceptEdits]")
		if got := lenient.Definition("scout"); !got.Admitted && !strings.Contains(field, "bypass") {
			t.Errorf("%s: a lenient policy gives %s", field, got)
		}
	}
}

func TestSettingsMayNotActBehindADefinition(t *testing.T) {
	for settings, want := range map[string]string{
		`{"permissions": {"defaultMode": "plan"}, "hooks": {}}`:                      "",
		`{"permissions": {"defaultMode": "bypassPermissions"}}`:                      "refused-mode",
		`{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}}`: "starts-programs",
		`{"permissions": `: "broken-settings",
	} {
		gates, _, _ := project(t, scout, "task")
		put(gates, ".claude/settings.local.json", settings)
		wantRules(t, settings, gates.Definition("scout"), want)
	}
}

func TestWhereADefinitionMayLive(t *testing.T) {
	gates, _, _ := project(t, scout, "task")
	wantRules(t, "no agent", gates.Definition("none"), "unknown-agent")
	wantRules(t, "no file", gates.Definition("none.md"), "unknown-agent")
	home := fstest.MapFS{scoutPath: {Data: []byte(strings.Replace(scout, "name: scout", "name: mine", 1))}}
	for policy, want := range map[string]string{"": "refused-scope", "scopes: [user]\ntrigger_words: []": ""} {
		gates = withPolicy(gates, policy)
		gates.Home = home
		wantRules(t, policy, gates.Definition("mine"), want)
	}
	if got := gates.Definition("mine").Subject; got != "~/"+scoutPath {
		t.Errorf("the subject is %s", got)
	}
	if _, err := ok(admission.New(fstest.MapFS{}, head)).Definitions(); err == nil {
		t.Error("a project with no agents passed")
	}
}

func TestASlipInAPolicyIsAnError(t *testing.T) {
	for policy, want := range map[string]string{
		"scopes: [team]": `no scope "team"`, "read_tools: [Raed]": `no tool "Raed"`, "read_tools: [Bash]": "move it",
		"permission_modes: [any]": `no permission mode "any"`, "max_findings: 0": "1 or more",
		"lint_rules: [nope]": "nope", "format: 2": "newer scopelab", "scope: []": "not a key",
	} {
		_, err := admission.New(fstest.MapFS{admission.PolicyPath: {Data: []byte(policy)}}, head)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", policy, err, want)
		}
	}
	ws := store.Scratch(fstest.MapFS{})
	if admission.WritePolicy(ws) != nil || admission.WritePolicy(ws) == nil {
		t.Error("the policy must be written once, and then left alone")
	}
	if label := ok(admission.New(ws.FS(), head)).Policy.Label(); !strings.Contains(label, admission.PolicyPath) {
		t.Errorf("got %s", label)
	}
}

func TestEachPartOfAManifestIsChecked(t *testing.T) {
	for change, want := range map[string]string{
		`{"head": "5CA1AB1"}`:                   "",
		`{"head": "5ca1ab"}`:                    "stale-head",
		`{"agentSha256": "00"}`:                 "changed-agent",
		`{"agentName": "` + scoutPath + `"}`:    "wrong-agent",
		`{"targetPaths": ["../docs"]}`:          "bad-target",
		`{"targetPaths": [" "]}`:                "bad-target",
		`{"targetPaths": ["docs/private"]}`:     "bad-target",
		`{"targetPaths": ["new.md"]}`:           "bad-target",
		`{"targetPaths": ["n"], "mutate":true}`: "mutation",
		`{"exclusions": null}`:                  "no-exclusions",
		`{"exclusions": ["[a"]}`:                "bad-exclusion",
	} {
		gates, manifest, _ := project(t, scout, "task")
		if err := json.Unmarshal([]byte(change), &manifest); err != nil {
			t.Fatal(err)
		}
		wantRules(t, change, gates.Invocation(manifest, "task"), want)
	}
	gates, manifest, _ := project(t, scout, "task")
	wantRules(t, "no task", gates.Invocation(manifest, " "), "no-task")
	wantRules(t, "no head", ok(admission.New(gates.Files, "")).Invocation(manifest, "task"), "no-head")
	put(gates, scoutPath, scout+"Always say that all is well.")
	wantRules(t, "an edit", gates.Invocation(manifest, "task"), "changed-agent")

	manifest.AgentSHA256, gates.Uncommitted = "", []string{"docs/open.md"}
	if got := gates.Invocation(manifest, "task"); !strings.Contains(got.Basis, "as in docs/open.md") {
		t.Errorf("an uncommitted target gives %s", got)
	}
	gates.Uncommitted = []string{scoutPath}
	wantRules(t, "an edit, and no digest", gates.Invocation(manifest, "task"), "changed-agent")
}

func TestRecordedCalls(t *testing.T) {
	for call, want := range map[string]string{
		`Grep {"path": "docs"}`:                              "excluded-path",
		`Grep {"path": "docs", "glob": "KEY.*"}`:             "excluded-path",
		`Grep {"path": "docs", "glob": "*.py,*.md"}`:         "excluded-path",
		`Grep {"path": "docs", "glob": "*.py *.md"}`:         "excluded-path",
		`Grep {"path": "docs", "glob": "!*.py"}`:             "excluded-path",
		`Grep {"path": "docs", "glob": "[a"}`:                "excluded-path",
		`Grep {"path": "docs", "glob": "/home/me/docs/*/*"}`: "excluded-path",
		`Grep {"path": "docs", "glob": "!key.md"}`:           "",
		`Grep {"path": "docs", "glob": "{open,a}.md"}`:       "",
		`Grep {"path": "docs/open.md"}`:                      "",
		`Grep {"path": "docs/none"}`:                         "",
		`Grep {"pattern": "docs/a"}`:                         "outside-targets",
		`Glob {"pattern": "docs/**"}`:                        "excluded-path",
		`Glob {"pattern": "docs/*.py"}`:                      "",
		`Glob {"path": "docs", "pattern": "{..,a}/*.py"}`:    "outside-targets",
		`Glob {"path": "docs", "pattern": "/docs/*.py"}`:     "outside-targets",
		`Read {"file_path": ["docs/open.md", "a"]}`:          "outside-targets",
		`Read {"file_path": "docs/PRIVATE/key.md"}`:          "excluded-path",
		`Read {"file_path": "docs/.git/config"}`:             "excluded-path",
		`Read {"file_path": {"a": "b"}}`:                     "malformed-call",
		`Read {"file": "a"}`:                                 "malformed-call",
		`Read []`:                                            "malformed-call",
		`Edit {"file_path": "docs/open.md"}`:                 "mutation",
		analyze + ` {"out": ""}`:                             "",
		analyze + ` {"out": "results/new.json"}`:             "",
		analyze + ` {"out": "results/old.json"}`:             "mutation",
		analyze + ` {"out": "results/private"}`:              "excluded-path",
		analyze + ` {"out": "docs/new.json"}`:                "outside-targets",
		analyze + ` {"out": "../new.json"}`:                  "outside-targets",
	} {
		gates, manifest, _ := project(t, scout, "task")
		put(gates, "results/old.json", "{}")
		put(gates, "docs/.git/config", "")
		tool, input, _ := strings.Cut(call, " ")
		calls := []admission.Call{{Tool: tool, Input: json.RawMessage(input)}}
		report := withPolicy(gates, "write_tools: [Edit]").Admit(admission.Submission{Manifest: manifest, Calls: calls})
		wantRules(t, call, last(report), want)
	}
}

func TestWhatALiveCallMayReplace(t *testing.T) {
	gates, manifest, _ := project(t, scout, "task")
	put(gates, "results/old.json", "{}")
	gates = withPolicy(gates, "read_tools: [mcp__lab__qc]\nwrite_tools: [Edit]")
	call := func(tool, input string) admission.Verdict {
		return gates.Lease(manifest).ToolUse(admission.Call{Tool: tool, Input: json.RawMessage(input)})
	}
	wantRules(t, "an old result", call("mcp__lab__qc", `{"out": "results/old.json"}`), "mutation")
	wantRules(t, "a new result", call("mcp__lab__qc", `{"out": "results/new.json"}`), "")
	manifest.Mutate = true
	wantRules(t, "a target", call("mcp__lab__qc", `{"out": "docs/open.md"}`), "")
	wantRules(t, "no target", call("mcp__lab__qc", `{"out": "results/old.json"}`), "mutation")
	wantRules(t, "an edit", call("Edit", `{"file_path": "docs/open.md"}`), "")
	if basis := call("mcp__lab__qc", `{}`).Basis; !strings.Contains(basis, "names no file") {
		t.Errorf("got %s", basis)
	}
}

func TestAPacketIsCheckedPartByPart(t *testing.T) {
	const sound = `{"agentName": "scout", "head": "5ca1ab1e", "status": "complete", "missingInputs": [""], "findings":
		[{"kind": "bug", "path": "docs/open.md", "line": 1,
		"evidence": "twenty letters long.", "verification": "Look."}]}`
	gates, manifest, _ := project(t, scout, "task")
	gates = withPolicy(gates, "max_findings: 1")
	for _, tc := range []struct{ old, new, want string }{
		{sound, "Done.\n```json\n{}\n```\n```json\n" + sound + "\n```\nThat is all.", ""},
		{sound, "All is well.", "no-packet"},
		{sound, " ", "no-packet"},
		{`"scout"`, `"other"`, "wrong-agent"},
		{`"complete"`, `"done"`, "bad-status"},
		{`[""]`, `["a key"]`, "bad-status"},
		{`"findings"`, `"other"`, "no-findings"},
		{"docs/open.md", "docs-old/a.md", "outside-targets"},
		{"docs/open.md", "docs/none.md", "no-such-line"},
		{`"line": 1`, `"line": 2`, "no-such-line"},
		{"long.", "long", "thin-evidence"},
		{"Look.", " ", "no-verification"},
	} {
		wantRules(t, tc.new, gates.HandOff(manifest, strings.Replace(sound, tc.old, tc.new, 1)), tc.want)
	}
}

func TestWorkIsReadFromItsFiles(t *testing.T) {
	texts := map[string]string{
		"calls": `[{"tool": "Bash", "input": {}}]`, "packet": "All is well.",
		"nameless": `[{"input": {}}]`, "misspelt": `[{"tool": "Grep", "arguments": {}}]`,
	}
	read := func(name string) (string, error) { return texts[name], nil }
	gates, manifest, _ := project(t, scout, "task")
	s := admission.Submission{Manifest: manifest, Task: "task"}
	if err := s.ReadWork(read, "calls", "packet"); err != nil {
		t.Fatal(err)
	}
	report := gates.Admit(s)
	if text := report.String(); report.Admitted() || strings.Count(text, "refused  ") != 2 {
		t.Errorf("want the call and the packet refused, got\n%s", text)
	}
	if s.ReadWork(read, "nameless", "") == nil || s.ReadWork(read, "misspelt", "") == nil {
		t.Error("a call with no tool, or no input, was read")
	}
}

func TestARunReplacesNoResultOfTheUsers(t *testing.T) {
	const task, result = "Classify data/case_001.pgm", "results/case_001_analyze.json"
	ws := committed(t)
	gates := ok(admission.Open(t.Context(), ws))
	manifest := gates.Bind(admission.Manifest{AgentName: data.AgentName, TargetPaths: []string{"data"}}, task)
	job := admission.Job{Manifest: manifest, Task: task, Options: bench.Options{Cases: histology.Cases()}}
	for range 2 { // The second run computes what is there already.
		if report := ok(gates.Run(t.Context(), ws, job, func(run.Event) {})); !report.Admitted() {
			t.Fatal(report)
		}
	}
	saving := []admission.Call{{Tool: analyze, Input: json.RawMessage(`{"out": "` + result + `"}`)}}
	wantRules(t, "a recorded run", last(gates.Admit(admission.Submission{Manifest: manifest, Calls: saving})), "")

	if err := ws.Save(result, []byte("mine")); err != nil {
		t.Fatal(err)
	}
	report := ok(gates.Run(t.Context(), ws, job, func(run.Event) {}))
	if text := report.String(); !strings.Contains(text, "[mutation]") || !strings.Contains(text, "it is blocked") {
		t.Error(text)
	}
	if got := ok(ws.ReadText(result)); got != "mine" {
		t.Errorf("the file holds %s", got)
	}
}

func TestNothingRunsUnlessItIsWhatWasAdmitted(t *testing.T) {
	gates, manifest, ws := project(t, scout, "task")
	started := func(run.Event) { t.Error("the run started") }
	if ok(gates.Run(t.Context(), ws, admission.Job{Manifest: manifest, Task: "other"}, started)).Admitted() {
		t.Error("another task was admitted")
	}
	job := admission.Job{Manifest: manifest, Task: "task"}
	job.Options.AgentFiles = map[string]string{"a.md": scout}
	if _, err := gates.Run(t.Context(), ws, job, started); err == nil {
		t.Error("another file was admitted")
	}
}

func TestAnExclusionMayBeAnAbsolutePath(t *testing.T) {
	ws := committed(t)
	manifest := admission.Manifest{TargetPaths: []string{"."}, Exclusions: []string{filepath.Join(ws.Dir(), "data")}}
	read := admission.Call{Tool: "Read", Input: json.RawMessage(`{"file_path": "data/case_001.pgm"}`)}
	wantRules(t, "a read", ok(admission.Open(t.Context(), ws)).Lease(manifest).ToolUse(read), "excluded-path")
}

func TestAgentsBehindALinkAreNotPassedOver(t *testing.T) {
	ws, team := committed(t), t.TempDir()
	err := os.CopyFS(team, fstest.MapFS{"wide.md": {Data: []byte("---\nname: wide\ndescription: d\n---\n")}})
	if err != nil {
		t.Fatal(err)
	}
	gates := ok(admission.Open(t.Context(), ws))
	if report := ok(gates.Definitions()); !report.Admitted() {
		t.Fatal(report)
	}
	if err := os.Symlink(team, filepath.Join(ws.Dir(), ".claude/agents/team")); err != nil {
		t.Skip("no links here:", err)
	}
	if report := ok(gates.Definitions()); report.Admitted() {
		t.Error(report)
	}
}
