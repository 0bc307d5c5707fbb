package agents

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func agentText(name, fields string) string {
	return "---\nname: " + name + "\ndescription: Reads slides.\n" + fields + "---\n\nRead it.\n"
}

func mustParse(t *testing.T, text string) Agent {
	t.Helper()
	agent, err := Parse("a.md", text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return agent
}

func TestParseSaysWhereAndWhyAFileIsSkipped(t *testing.T) {
	for _, tc := range []struct {
		text, problem string
		line          int
	}{
		{"Just text.\n", "no frontmatter", 1},
		{"# Title\n\n" + agentText("a", ""), "not the first thing", 3},
		{"---\nname: a\n", "never closed", 1},
		{"---\nname: a\n---\n", "no description", 1},
		{agentText("lab:a", ""), "colon", 2},
		{agentText("a", "tools:Read\n"), "no space after", 4},
		{agentText("a", "tools:\u00a0Read\n"), "non-breaking space", 4},
		{strings.ReplaceAll(agentText("a", ""), "\n", "\r"), "carriage return", 1},
		{agentText("a", "  tools: Read\n"), "is indented", 4},
		{agentText("a", "tools:\n  * Read\n"), "bullet", 5},
		{agentText("a", "Use it often.\n"), "neither a field nor indented", 4},
		{agentText("a", "  Example: this.\n"), "holds a colon", 4},
		{agentText("a", "color: |\n  red\nmodel: a: b\n"), "not valid YAML", 6},
	} {
		_, err := Parse("a.md", tc.text)
		if skip, ok := errors.AsType[*SkipError](
			err,
		); !ok || skip.Line != tc.line ||
			!strings.Contains(skip.Problem, tc.problem) {
			t.Errorf("Parse(%q) = %v, want %q on line %d", tc.text, err, tc.problem, tc.line)
		}
	}
}

func TestBodyKeepsItsLineHoweverTheFileIsSaved(t *testing.T) {
	text := agentText("a", "tools: Read\nmaxTurns: 2\n")
	crlf, padded := strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", " \n")
	for _, saved := range []string{text, bom + text, crlf, padded} {
		if got := mustParse(t, saved); got.Body != "Read it." || got.BodyLine != 8 || got.MaxTurns != 2 {
			t.Errorf("%q gives body %q on line %d, %d turns", saved, got.Body, got.BodyLine, got.MaxTurns)
		}
	}
}

func TestDiscover(t *testing.T) {
	found, skipped := Discover(fstest.MapFS{
		Dir + "/a.md":      file(agentText("tissue-analyst", "tools: Read\n")),
		Dir + "/sub/b.md":  file(agentText("tissue-analyst", "tools: Write\n")),
		Dir + "/c.txt":     file(agentText("not-markdown", "")),
		Dir + "/broken.md": file("no frontmatter"),
	})
	agent, ok := Find(found, "Tissue Analyst")
	if len(found) != 1 || !ok || agent.Path != Dir+"/sub/b.md" || len(skipped) != 1 {
		t.Errorf("found %+v, skipped %v", found, skipped)
	}
	if found, skipped := Discover(fstest.MapFS{}); found != nil || skipped != nil {
		t.Errorf("an empty project gives %v, %v", found, skipped)
	}
}

func TestSetField(t *testing.T) {
	for _, tc := range []struct{ name, fields, value, want string }{
		{"adds", "# note\n", "Read", "# note\ntools: Read\n"},
		{"replaces a list", "tools:\n- A\n  # - B\n- C\n\n# why\nmodel: x\n",
			"Read", "tools: Read\n\n# why\nmodel: x\n"},
		{"writes a list", "tools: A\n", "\n  - Read", "tools:\n  - Read\n"},
		{"removes every repeat", "tools: A\nmodel: x\ntools: B\n", "", "model: x\n"},
		{"spares other keys", "tools2: A\nhooks:\n  tools: B\n", "", "tools2: A\nhooks:\n  tools: B\n"},
		{"spares a key with a digit", "tools: A\nk8s: B\n", "", "k8s: B\n"},
		{"sees past dashes", "# --- list ---\ntools: A\n", "Read", "# --- list ---\ntools: Read\n"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			saved := func(fields string) string {
				return bom + strings.ReplaceAll(agentText("a", fields), "\n", newline)
			}
			if got := SetField(saved(tc.fields), "tools", tc.value); got != saved(tc.want) {
				t.Errorf("%s: got %q, want %q", tc.name, got, saved(tc.want))
			}
		}
	}
}

func TestSetFieldChangesOnlyItsField(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fields := []string{
		"tools:\n  - Write\n  - Edit\n",
		"model: haiku\n",
		"# comment\n",
		"\n",
		"memory: user\n",
		"color: >\n  tools: no\n",
	}
	for range 200 {
		random.Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
		text := agentText("a", strings.Join(fields[:random.IntN(len(fields)+1)], ""))
		edited := SetField(text, "tools", "Read")
		if got := mustParse(t, edited).Tools; !slices.Equal(got, []string{"Read"}) {
			t.Fatalf("tools = %v in\n%s", got, edited)
		}
		if SetField(edited, "tools", "") != SetField(text, "tools", "") {
			t.Fatalf("more than the field changed:\n%s\n%s", text, edited)
		}
	}
}

func TestCommands(t *testing.T) {
	commands, err := Commands(fstest.MapFS{
		commandsDir + "/all.md":      file("---\ndescription: All\n---\nSee $ARGUMENTS.\n"),
		commandsDir + "/lab/pair.md": file("$1 after $0, not $2"),
		commandsDir + "/plain.md":    file("Go."),
	})
	if err != nil {
		t.Fatal(err)
	}
	for prompt, want := range map[string]string{
		"/all a.pgm $0":         "See a.pgm $0.",
		`/lab:pair "a b" c\d`:   `c\d after a b, not $2`,
		"/plain":                "Go.",
		"/plain now":            "Go.\n\nARGUMENTS: now",
		"/allow me":             "/allow me",
		"not a command at /all": "not a command at /all",
	} {
		if got, expanded := ExpandPrompt(commands, prompt); got != want || expanded != (want != prompt) {
			t.Errorf("ExpandPrompt(%q) = %q, %v; want %q", prompt, got, expanded, want)
		}
	}
}

func TestJSONFaultsAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  // mine\n}":         ":2:3: JSON has no comments",
		"{\"mcpServers\": {},\n}": ":1:18: there is a comma after the last item",
		"{\"a\": 1\n \"b\": 2}":   ":1:8: a comma is missing",
		"{\n“a”: 1}":              ":2:1: JSON does not allow '“'",
		`{"a": "C:\lab"}`:         "lone backslash",
		"{\"mcpServers\": {\n":    "ends too soon",
		"{}\n{}":                  ":2:1: there is text after",
		`{"mcpServers": []}`:      ":1:2: `mcpServers` is not an object",
	} {
		if _, err := ParseServers(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseServers(%q) = %v, want %q", text, err, want)
		}
	}
	servers, err := ParseServers(bom + `{"mcpServers": {"s": {"url": "https://example.com//mcp"}}}`)
	if err != nil || len(servers) != 1 || servers[0].URL != "https://example.com//mcp" {
		t.Errorf("got %v, %v", servers, err)
	}
}

func TestExportTellsNoToolsFromAllTools(t *testing.T) {
	const start = `{"description":"Reads slides.","prompt":"Read it."`
	for fields, want := range map[string]string{
		"":                            start + `}`,
		"tools:\n":                    start + `,"tools":[]}`,
		"tools: Read\nmemory: user\n": start + `,"tools":["Read"],"memory":"user"}`,
		"mcpServers:\n  - s:\n      command: run\n": start + `,"mcpServers":[{"s":{"command":"run"}}]}`,
	} {
		definitions, err := Export([]Agent{mustParse(t, agentText("a", fields))})
		if got, _ := json.Marshal(definitions["a"]); err != nil || string(got) != want {
			t.Errorf("%q gives %s, %v; want %s", fields, got, err, want)
		}
	}
}
