package labs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/agents/labs/background"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

const declared = `servers: [{id: t, def: {cmd: scopelab, args: [mcp]}}]
tools: [{id: analyze, def: {server: "@t", tool: analyze_tissue}}]
subagents: [{id: measurer, description: Use to measure the damage in a slide, tools: [analyze]}]
`

func newLab(t *testing.T) *Lab {
	lab := &Lab{Workspace: store.Scratch(data.Starter())}
	if err := lab.Workspace.Save("capabilities.yaml", []byte(declared)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lab.Close() })
	return lab
}

func TestEachCommandShowsItsLineAndWhatItPrinted(t *testing.T) {
	lab := newLab(t)
	slide := map[string]string{"slide": "data/case_001.pgm"}
	for _, step := range []struct {
		command    Command
		line, text string
	}{
		{Command{Drill: true}, "scopelab drill", "28 of 28"},
		{Command{Admit: &Admit{Agent: data.AgentName}}, "scopelab admit tissue-analyst", "admitted  definition"},
		{Command{Admit: &Admit{Manifest: "no.json"}}, "scopelab admit --manifest no.json", "scopelab: open no.json"},
		{Command{Install: true}, "scopelab install", "created    .claude/agents/measurer.md"},
		{Command{Endpoint: &Endpoint{"measurer", "analyze_tissue", slide}}, "scopelab mcp --agent measurer", "damage_"},
		{Command{Endpoint: &Endpoint{"measurer", "classify_tissue", nil}}, "scopelab mcp --agent measurer", "rejected"},
		{Command{Clean: true}, "scopelab clean", "removed    .claude/agents/measurer.md"},
	} {
		if got := lab.Run(t.Context(), step.command); got.Line != step.line || !strings.Contains(got.Text, step.text) {
			t.Errorf("got %+v, want %s to print %q", got, step.line, step.text)
		}
	}
}

func TestWhereNoProcessMayStartABackgroundRunIsSkipped(t *testing.T) {
	got := newLab(t).Run(t.Context(), Command{Background: []string{"start", "a", "two words"}})
	if got.Skipped == "" || got.Text != "" || got.Line != `scopelab bg start a "two words"` {
		t.Errorf("got %+v", got)
	}
}

func TestACourseCannotWidenACommand(t *testing.T) {
	for _, command := range []Command{{}, {Drill: true, Clean: true}, {Background: []string{"start", "--allow=Bash"}}} {
		if command.Validate() == nil {
			t.Errorf("%#v is valid", command)
		}
	}
	if err := (Command{Background: []string{"logs", "a", "--follow"}}).Validate(); err != nil {
		t.Error(err)
	}
}

func TestCollectMovesARunsFilesIntoTheWorkspace(t *testing.T) {
	lab := newLab(t)
	lab.Program = "scopelab" // It is not started.
	if err := lab.openPractice(t.Context(), true); err != nil {
		t.Skip(err)
	}
	practice := lab.practice
	tree := background.WorktreeDir(practice, "a")
	if err := os.CopyFS(tree, data.Starter()); err != nil {
		t.Fatal(err)
	}
	got := lab.Run(t.Context(), Command{Collect: &Collect{Run: "a", From: ".claude/agents", To: "got"}})
	_, left := os.Stat(filepath.Join(tree, data.AgentPath))
	if left == nil || !store.Exists(lab.Workspace.FS(), "got/tissue-analyst.md") {
		t.Errorf("the file was not moved: %+v", got)
	}
	if err := lab.Close(); err != nil || store.Exists(os.DirFS(practice), ".") {
		t.Errorf("the practice repository is still there: %v", err)
	}
}
