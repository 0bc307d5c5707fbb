package capabilities

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

const (
	agentPath   = ".claude/agents/measurer.md"
	cursorPath  = ".cursor/mcp.json"
	skillCopied = ".claude/skills/triage/SKILL.md"
)

func outcomeOf(report Report, path string) Outcome {
	if i := slices.IndexFunc(report.Changes, func(c Change) bool { return c.Path == path }); i >= 0 {
		return report.Changes[i].Outcome
	}
	return ""
}

func TestInstallWritesAScopedAgentOnce(t *testing.T) {
	ws := project(sample)
	if report := install(t, ws); report.Failed() || len(report.Findings) > 0 || len(report.Notes) != 1 {
		t.Errorf("want only the note on Cursor:\n%s", report)
	}
	agent := must(agents.Load(ws.FS(), agentPath))(t)
	if !slices.Equal(agent.Tools, []string{"mcp__scopelab-measurer__analyze_tissue"}) ||
		!strings.Contains(agent.Body, "triage\n\nLead with the confidence.") {
		t.Errorf("got %v and %s", agent.Tools, agent.Body)
	}
	before := snapshot(t, ws)
	if before[skillCopied] != triage {
		t.Errorf("the skill is %q", before[skillCopied])
	}
	if report := install(t, ws); !maps.Equal(before, snapshot(t, ws)) || outcomeOf(report, agentPath) != Unchanged {
		t.Errorf("a second run gives\n%s", report)
	}
}

func TestWhatIsNoLongerDeclaredGoes(t *testing.T) {
	ws := project(sample)
	install(t, ws)
	save(t, ws, Path, strings.Replace(sample, "[claude-code, cursor]", "[claude-code]", 1)+"    model: haiku\n")
	if report := install(t, ws); outcomeOf(report, agentPath) != Updated || store.Exists(ws.FS(), ".cursor") {
		t.Errorf("dropping a provider gives\n%s", report)
	}
	save(t, ws, Path, withoutSubagents)
	if report := install(t, ws); store.Exists(ws.FS(), agentPath) || store.Exists(ws.FS(), agents.ServersPath) {
		t.Errorf("dropping the subagent gives\n%s", report)
	}
}

func TestWhatIsNotOursIsNeverLost(t *testing.T) {
	const entry = `{"mcpServers": {"scopelab-measurer":
		{"command": "scopelab", "args": ["mcp", "--agent", "measurer"], "timeout": 5}}}`
	for name, mine := range map[string]string{
		agentPath: "Mine.", skillCopied: "", agents.ServersPath: entry, cursorPath: entry,
	} {
		for _, isEdit := range []bool{false, true} {
			ws := project(sample)
			if isEdit {
				install(t, ws)
			}
			save(t, ws, name, mine)
			if report := install(t, ws); !report.Failed() || outcomeOf(report, name) != Blocked {
				t.Errorf("%s, edited %v:\n%s", name, isEdit, report)
			}
			must(Clean(t.Context(), ws))(t)
			if got, err := ws.ReadText(name); got != mine || err != nil {
				t.Errorf("%s, edited %v, now holds %q (%v)", name, isEdit, got, err)
			}
		}
	}
}

func TestReformattingIsNoEdit(t *testing.T) {
	ws := project(sample)
	install(t, ws)
	save(t, ws, agentPath, strings.ReplaceAll(must(ws.ReadText(agentPath))(t), "\n", "\r\n"))
	save(t, ws, agents.ServersPath,
		`{"mcpServers":{"scopelab-measurer":{"args":["mcp","--agent","measurer"],"command":"scopelab"}}}`)
	report := must(Clean(t.Context(), ws))(t)
	if outcomeOf(report, agentPath) != Removed || outcomeOf(report, agents.ServersPath) != Removed {
		t.Error(report)
	}
}

func TestOtherEntriesStayByteForByte(t *testing.T) {
	for _, before := range []string{
		"{\r\n\t\"z\": 1.50,\r\n\t\"mcpServers\": {\r\n\t\t\"mine\": {\"url\": \"a&b\"}\r\n\t}\r\n}",
		"{\"mcpServers\": { // mine\n \"mine\": {} // last\n}}\n",
		"{\"mcpServers\": {\n// none yet\n}}\n",
	} {
		ws := project(sample, cursorPath, before)
		install(t, ws)
		if _, found := must(readServersFile(ws, cursorPath))(t).get("scopelab-measurer"); !found {
			t.Errorf("no entry was added to %q", before)
		}
		must(Clean(t.Context(), ws))(t)
		if after := must(ws.ReadText(cursorPath))(t); after != before {
			t.Errorf("%q became %q", before, after)
		}
	}
}

func TestNoSecretIsCopied(t *testing.T) {
	declared := strings.Replace(sample, "cmd: scopelab, args: [mcp]",
		"cmd: press, args: [s3cret], env: {KEY: s3cret}", 1)
	ws := project(declared, "triage/keys.json", "s3cret", agents.ServersPath,
		`{"mcpServers": {"mine": {"env": {"KEY": "s3cret"}}}}`)
	said := install(t, ws).String()
	if !strings.Contains(must(ws.ReadText(skillCopied))(t), "`triage/`") {
		t.Error("the installed skill does not point to its other files")
	}
	said += must(Clean(t.Context(), ws))(t).String() // Whatever it removes is kept as a version, and so searched too.
	for name, text := range snapshot(t, ws) {
		held := slices.Contains([]string{Path, "triage/keys.json", agents.ServersPath}, name)
		if strings.Contains(text, "s3cret") != held {
			t.Errorf("%s holds %s", name, text)
		}
	}
	if strings.Contains(said, "s3cret") {
		t.Error(said)
	}
}

func TestABrokenFileStopsTheRunBeforeAnyChange(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{agents.ServersPath, `{"mcpServers": {},}`, "a comma after the last item"},
		{cursorPath, `{"mcpServers": `, "mend that file"},
		{cursorPath, `{"mcpServers": []}`, "does not have the shape"},
		{recordPath, `{"format": 99, "installed": 1}`, "newer scopelab"},
		{recordPath, `{"format": 1, "installed": [{"provider": "cursor", "kind": "agent", "id": "../../README"}]}`,
			"damaged"},
	} {
		ws := project(sample, tc.name, tc.text)
		before := snapshot(t, ws)
		_, err := Install(t.Context(), ws, must(Load(ws, own))(t), "scopelab")
		if err == nil || !strings.Contains(err.Error(), tc.want) || !maps.Equal(before, snapshot(t, ws)) {
			t.Errorf("%s gives %v, want %q and no change", tc.text, err, tc.want)
		}
	}
}

func TestARecordOfFormat1IsRead(t *testing.T) {
	const old = ".cursor/agents/old.md"
	ws := project(sample, old, "Old words.\n", recordPath,
		string(must(os.ReadFile("testdata/installed-format-1.json"))(t)))
	if report := must(Clean(t.Context(), ws))(t); outcomeOf(report, old) != Removed {
		t.Error(report)
	}
}

func TestASkillDeclaredWhereItIsInstalledIsLeftThere(t *testing.T) {
	ws := project(sample)
	install(t, ws)
	save(t, ws, Path, strings.Replace(sample, "./triage", ".claude/skills/triage", 1))
	install(t, ws)
	if report := must(Clean(t.Context(), ws))(t); !store.Exists(ws.FS(), skillCopied) {
		t.Error(report)
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	ws, elsewhere := must(store.Create(t.TempDir(), files(sample)))(t), t.TempDir()
	defer ws.Close()
	if err := os.Symlink(elsewhere, filepath.Join(ws.Dir(), ".cursor")); err != nil {
		t.Skip("Windows lets only some users make links:", err)
	}
	report := install(t, ws)
	if outcomeOf(report, cursorPath) != Blocked || outcomeOf(report, agentPath) != Created ||
		len(must(os.ReadDir(elsewhere))(t)) > 0 {
		t.Error(report)
	}
}

// stopAfter is a context that ends once it has been asked so many times.
type stopAfter struct {
	context.Context
	asks *int
	then func()
}

func (s stopAfter) Err() error {
	if *s.asks--; *s.asks >= 0 {
		return nil
	}
	s.then()
	return context.Canceled
}

func TestCleanRemovesWhatAStoppedOrKilledInstallWrote(t *testing.T) {
	for asks := range 5 {
		ws := project(sample)
		before := snapshot(t, ws)
		var killed map[string]string // the files as they stood when the run stopped
		ctx := stopAfter{t.Context(), &asks, sync.OnceFunc(func() { killed = snapshot(t, ws) })}
		if _, err := Install(ctx, ws, must(Load(ws, own))(t), "scopelab"); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
		afterKill := project(sample)
		for name, text := range killed {
			save(t, afterKill, name, text)
		}
		for _, left := range []*store.Workspace{ws, afterKill} {
			must(Clean(t.Context(), left))(t)
			after := snapshot(t, left)
			maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, store.StateDir) })
			if !maps.Equal(before, after) {
				t.Errorf("left behind: %v", slices.Sorted(maps.Keys(after)))
			}
		}
	}
}

func TestCursorGetsItsOneLimitAndNoModelOfClaudeCodes(t *testing.T) {
	for fields, want := range map[string]string{
		"nativeTools: [Read, Grep]":         "readonly: true",
		"tools: []":                         "readonly: true",
		"nativeTools: [Read, Bash]":         "readonly: false",
		"tools: [analyze]":                  "readonly: false",
		"model: OpusPlan":                   "model: inherit",
		"model: 'sonnet[1m]'":               "model: inherit",
		"model: claude-opus-4-1":            "model: inherit",
		"model: claude-3-5-haiku-20241022":  "model: inherit",
		"model: us.anthropic.claude-x-v1:0": "model: inherit",
		"model: claude-4.5-sonnet":          "model: claude-4.5-sonnet",
		"model: fast":                       "model: fast",
	} {
		ws := project(withoutSubagents + "subagents:\n  - id: m\n    " + fields + "\n")
		install(t, ws)
		if got := must(ws.ReadText(".cursor/agents/m.md"))(t); !strings.Contains(got, want+"\n") {
			t.Errorf("%s gives\n%s", fields, got)
		}
	}
}

func TestLongNamesAreCutToWhatProvidersAccept(t *testing.T) {
	id := strings.Repeat("a", maxID)
	oldEntry := canonical(claudeCode.entry("scopelab", id))
	ws := project(strings.NewReplacer("id: measurer", "id: "+id, ", cursor", "").Replace(sample),
		agents.ServersPath, `{"mcpServers": {"scopelab-`+id+`": `+oldEntry+`}}`,
		recordPath, fmt.Sprintf(`{"format": 1, "installed": [
			{"provider": "claude-code", "kind": "entry", "id": %q, "sha256": %q}]}`, id, store.Digest(oldEntry)))
	install(t, ws)
	if servers := must(agents.Servers(ws.FS()))(t); len(servers) != 1 {
		t.Errorf("the entry of the earlier install is still there: %v", servers)
	}
	listed := must(agents.Load(ws.FS(), claudeCode.agentPath(id)))(t).Tools
	if served := toolsOf(ConnectEndpoints(t.Context(), ws, own).Clients.Tools()); !slices.Equal(listed, served) {
		t.Errorf("the agent lists %v, and the endpoint serves %v", listed, served)
	}
	first, second := exposedName(id, id+"1"), exposedName(id, id+"2")
	if full := agents.MCPName(endpointName(id), first); len(full) > maxToolName || first == second {
		t.Errorf("got %s, and %s", full, second)
	}
}

func BenchmarkInstall(b *testing.B) {
	for _, count := range []int{200, 2000} {
		declared := withoutSubagents + "subagents:\n"
		for i := range count {
			declared += fmt.Sprintf("  - {id: m%d, description: Use to review w%[1]d code, tools: [analyze]}\n", i)
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				ws := must(store.Create(b.TempDir(), files(declared)))(b)
				install(b, ws)
				ws.Close()
			}
		})
	}
}
