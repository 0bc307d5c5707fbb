package capabilities

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
)

const (
	withoutSubagents = `providers: [claude-code, cursor]
servers:
  - {id: tissue, type: mcp, def: {cmd: scopelab, args: [mcp]}}
tools:
  - {id: analyze, type: mcp, def: {server: "@tissue", tool: analyze_tissue}}
skills:
  - {id: triage, type: local, def: {path: ./triage, requires: ["@tissue.analyze"]}}
`
	sample = withoutSubagents + `subagents:
  - id: measurer
    description: Use to measure the damage in a tissue slide, without a label.
    skills: [triage]
    tools: [analyze]
    instructions: |
      Measure the slide.
      Report the numbers exactly.
`
	triage = "---\nname: triage\ndescription: Sorts slides.\n---\nLead with the confidence.\n"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// files returns a project with a capabilities file, a skill, and pairs of names and texts.
func files(declared string, pairs ...string) fstest.MapFS {
	project := fstest.MapFS{Path: {Data: []byte(declared)}, "triage/SKILL.md": {Data: []byte(triage)}}
	for pair := range slices.Chunk(pairs, 2) {
		project[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return project
}

func project(declared string, pairs ...string) *store.Workspace {
	return store.Scratch(files(declared, pairs...))
}

func install(t testing.TB, ws *store.Workspace) Report {
	t.Helper()
	return must(Install(t.Context(), ws, must(Load(ws, own))(t), "scopelab"))(t)
}

func save(t testing.TB, ws *store.Workspace, name, text string) {
	t.Helper()
	if err := ws.Save(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// snapshot returns the text of every file, by name.
func snapshot(t testing.TB, ws *store.Workspace) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := fs.WalkDir(ws.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			texts[name] = string(must(fs.ReadFile(ws.FS(), name))(t))
		}
		return err
	})
	return must(texts, err)(t)
}

func TestAFaultNamesItsCause(t *testing.T) {
	for _, tc := range []struct{ old, new, want string }{
		{sample, "# nothing yet\n", "is empty"},
		{"subagents:", "---\nsubagents:", "one document"},
		{`"@tissue"`, "@tissue", "such as @"},
		{"tools: [analyze]", "tools: analyze", "line 12: a list is needed"},
		{"id: measurer", "id: ../../CLAUDE", `:9: "../../CLAUDE" cannot be an id`},
		{"id: measurer", `id: a\b`, "cannot be an id"},
		{"id: measurer", "id: a..b", "cannot be an id"},
		{"id: measurer", "id: " + strings.Repeat("a", maxID+1), "cannot be an id"},
		{"id: measurer", "id: NUL", "Windows"},
		{"id: measurer", "name: measurer", "has no id"},
		{"id: triage", "id: /triage", "cannot be an id"},
		{"subagents:", "subagents:\n  - id: Measurer", "too like it"},
		{"subagents:", "subagents:\n  - id: a.b\n  - id: a_b", "too like it"},
		{"[analyze]", "[analyse]", `no tool has the id "analyse"`},
		{"[triage]", "[sort]", `no skill has the id "sort"`},
		{"tool: analyze_tissue", "tool: analyse", "the server tissue has no tool"},
		{`server: "@tissue"`, `server: "@other"`, "not declared"},
		{"id: analyze, type: mcp", "id: analyze, type: command", "cannot be served"},
		{"type: local", "type: github", "cannot be installed"},
		{"./triage", "../triage", "outside the workspace"},
		{"./triage", "./absent", "there is no absent/SKILL.md"},
		{"args: [mcp]", "args: [mcp, --agent, measurer]", "without end"},
		{"args: [mcp]", "url: https://example.com", "either"},
		{"args: [mcp]", "headers: {A: b}", "only with `url`"},
		{"[claude-code, cursor]", "[codex]", "none of the providers"},
		{"servers:", "options: {toolExposure: none}\nservers:", "use expose-all"},
		{"    skills:", "    nativeTools: ['*']\n    skills:", "not one of Claude Code's own"},
	} {
		_, err := Load(project(strings.Replace(sample, tc.old, tc.new, 1)), own)
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%q gives %v, want %q", tc.new, err, tc.want)
		}
	}
}

func TestNothingIsIgnoredInSilence(t *testing.T) {
	for _, tc := range []struct{ old, new, want string }{
		{"servers:", "hooks: [a]\nservers:", ":2: `hooks` is not supported"},
		{"servers:", "options: {security: {}}\nservers:", "`security` is not supported"},
		{"servers:", "options: {toolExposure: on-demand}\nservers:", "on-demand` is not supported"},
		{"cursor]", "codex]", "codex is not supported"},
		{"providers: [claude-code, cursor]", "", "only claude-code"},
		{"args: [mcp]", "args: [mcp], cwd: x", "`cwd` is not supported"},
		{"tool: analyze_tissue", "tool: analyze_tissue, defaults: {}", "`defaults` is not supported"},
		{"\ntools:", "\ntools:\n  - {id: sh, type: command}", "sh is left out"},
		{"\nskills:", "\nskills:\n  - {id: far, type: github}", "far is left out"},
		{"tools: [analyze]", "tool: [analyze]", "`tool` is not supported"},
		{"tools: [analyze]", "", "requires @tissue.analyze, which measurer does not list"},
		{"tools: [analyze]", "", "no subagent lists the tool analyze"},
		{"    skills:", "    model: haiku\n    skills:", "cursor has no model called haiku"},
		{"Use to measure the damage in a tissue slide, without a label.", "Does things",
			"tells the main agent too little"},
	} {
		report := install(t, project(strings.Replace(sample, tc.old, tc.new, 1)))
		if !strings.Contains(report.String(), tc.want) {
			t.Errorf("%q gives\n%swant %q", tc.new, report, tc.want)
		}
	}
}

func TestOtherWaysToWriteItInstallTheSame(t *testing.T) {
	installed := func(ws *store.Workspace) string {
		install(t, ws)
		return must(ws.ReadText(recordPath))(t)
	}
	want := installed(project(sample))
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, ws := range map[string]*store.Workspace{
		"BOM and CRLF":  project("\ufeff"+crlf(sample), "triage/SKILL.md", "\ufeff"+crlf(triage)),
		"UTF-16":        project(must(utf16.String(sample))(t)),
		"fenced":        project("---\n" + sample + "---\n"),
		"qualified ids": project(strings.Replace(sample, "[analyze]", `[tissue.analyze, "@tissue.analyze"]`, 1)),
		"backslashes":   project(strings.Replace(sample, "./triage", `.\triage\`, 1)),
	} {
		if got := installed(ws); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	ws := store.Scratch(fstest.MapFS{"capabilities.json": {Data: []byte("{\n\t\"subagents\": [{\"id\": \"a\"}]\n}")}})
	if report := install(t, ws); len(report.Changes) != 1 || len(report.Findings) > 0 {
		t.Errorf("the least JSON file gives\n%s", report)
	}
}

// No id or description may cost an agent its tools line, or put its file elsewhere.
func FuzzAgentFile(f *testing.F) {
	for _, description := range []string{
		"a --- b", "----------", "a: b # c", "one\n---\ntools: '*'", `"it's"`, "null", "[x]", "é\u2028\x1b",
	} {
		f.Add("a", description)
	}
	for _, id := range []string{"a---b", "true", "1.0", "a__b.", "../a"} {
		f.Add(id, "Use it.")
	}
	f.Fuzz(func(t *testing.T, id, description string) {
		declared := withoutSubagents + "subagents: [{tools: [analyze], id: " + strconv.Quote(id) + ", " +
			"description: " + strconv.Quote(description) + "}]"
		ws := project(declared)
		config, err := Load(ws, own)
		if err != nil || !utf8.ValidString(description) {
			return
		}
		name := must(Install(t.Context(), ws, config, "scopelab"))(t).Changes[0].Path
		agent := must(agents.Load(ws.FS(), name))(t)
		tools := agent.EffectiveTools(toolsOf(ConnectEndpoints(t.Context(), ws, own).Clients.Tools()))
		if path.Dir(name) != agents.Dir || agent.Name != id || len(tools) != 1 || agent.Inherits() {
			t.Errorf("%s is %q, with %v", name, agent.Name, tools)
		}
		want := strings.TrimSpace(description)
		if want != "" && !strings.Contains(want, `\n`) && agent.Description != want {
			t.Errorf("the description is %q, want %q", agent.Description, want)
		}
	})
}

func toolsOf(tools []harness.Tool) []string {
	var names []string
	for _, tool := range tools {
		names = append(names, tool.Name)
	}
	return names
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Add("subagents: [null, {id: a, tools: [null]}]\nservers: [&a {id: b}, *a]")
	f.Fuzz(func(t *testing.T, declared string) {
		ws := project(declared)
		if _, err := Load(ws, own); err != nil {
			return
		}
		install(t, ws)
		before := snapshot(t, ws)
		if install(t, ws); !maps.Equal(before, snapshot(t, ws)) {
			t.Error("a second install changed something")
		}
	})
}
