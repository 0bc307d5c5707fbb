package agents

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// An observation is what Claude Code made of one agent file.
type observation struct {
	ID, Text, Name, Description string
	Loads, Spawns               bool
	Tools                       json.RawMessage // a list, or "inherit"
}

func observations(t testing.TB) []observation {
	t.Helper()
	content, err := os.ReadFile("testdata/observed.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var all []observation
	for line := range strings.Lines(string(content)) {
		var seen observation
		if err := json.Unmarshal([]byte(line), &seen); err != nil {
			t.Fatal(err)
		}
		all = append(all, seen)
	}
	return all
}

func TestParseAgreesWithClaudeCode(t *testing.T) {
	mcp := AssumedTools([]Server{{Name: "tissue-analyzer"}})
	for _, want := range observations(t) {
		t.Run(want.ID, func(t *testing.T) {
			agent, err := Parse("probe.md", want.Text)
			if (err == nil) != want.Loads {
				t.Fatalf("error = %v, but loads = %v", err, want.Loads)
			}
			if !want.Loads {
				return
			}
			var tools []string
			if json.Unmarshal(want.Tools, &tools) != nil {
				tools = sorted(slices.Concat(BuiltinTools(Inherited), mcp))
			}
			if got := agent.EffectiveTools(mcp); !slices.Equal(got, tools) {
				t.Errorf("tools = %v, want %v", got, tools)
			}
			if got := agent.Spawns(mcp); got != want.Spawns {
				t.Errorf("spawns = %v, want %v", got, want.Spawns)
			}
			if want.Name != "" && (agent.Name != want.Name || agent.Description != want.Description) {
				t.Errorf("read %q, %q; want %q, %q", agent.Name, agent.Description, want.Name, want.Description)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, seen := range observations(f) {
		f.Add(seen.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		agent, err := Parse("probe.md", text)
		if skip, ok := errors.AsType[*SkipError](err); ok && (skip.Line < 1 || skip.Remedy == "") {
			t.Errorf("no line or no remedy: %v", skip)
		}
		if err == nil && (agent.Name == "" || agent.Description == "") {
			t.Errorf("loaded without a name or a description: %+v", agent)
		}
		SetField(text, "tools", "Read")
	})
}

func FuzzServers(f *testing.F) {
	f.Add(`{"mcpServers": {"a": {"command": "b", "args": ["c"]}, "d": {"url": "http://example.com"},}} // e`)
	f.Fuzz(func(t *testing.T, text string) {
		_, err := ParseServers(text)
		if fault, ok := errors.AsType[*JSONError](err); ok && (fault.Line < 1 || fault.Remedy == "") {
			t.Errorf("no line or no remedy: %v", fault)
		}
	})
}

func FuzzCommand(f *testing.F) {
	f.Add("---\ndescription: d\n---\nRun $ARGUMENTS[1] and $0", `a "b c" 'd`)
	f.Fuzz(func(t *testing.T, text, arguments string) {
		commands, err := Commands(fstest.MapFS{commandsDir + "/run.md": {Data: []byte(text)}})
		if _, expanded := ExpandPrompt(commands, "/run "+arguments); err == nil && !expanded {
			t.Error("the command was not found")
		}
	})
}
