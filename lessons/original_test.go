package lessons_test

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/lessons"
)

func TestTheCourseCanBeDoneInTheOriginalFolder(t *testing.T) {
	v1 := starterAgent(t) + "\nBe brief.\n"
	original := fstest.MapFS{
		data.AgentPath: {Data: []byte(v1)},
		data.V1Path:    {Data: []byte(v1)},
		agents.ServersPath: {Data: []byte(
			`{"mcpServers": {"tissue-analyzer": {"command": "python3", "args": ["server.py"]}}}`)},
		"server.py": {Data: []byte("raise SystemExit(1)\n")},
		"CLAUDE.md": {Data: []byte(
			"# Demo\n\nUse the tissue-analyst subagent on slides such as:\n\n- data/case_normal_histology.pgm\n")},
		".claude/commands/analyze-slide.md": {Data: []byte(
			"Use the `tissue-analyst` subagent to analyze:\n\n$ARGUMENTS\n\n" +
				"Use:\n- magnification: 20\n- damage_threshold_fraction: 0.45\n")},
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, original); err != nil {
		t.Fatal(err)
	}
	ws, err := bench.CreateWorkspace(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer ws.Close()
	untouched := func(when string, except string) {
		for name, file := range original {
			if got, _ := fs.ReadFile(ws.FS(), name); name != except && string(got) != string(file.Data) {
				t.Errorf("%s, %s holds %q", when, name, got)
			}
		}
	}
	untouched("once open", "")

	p := sit(t, ws, "")
	p.must(p.Reach(t.Context(), func(s lessons.State) bool { return s.Step.Part == "Labs" }))
	p.must(p.Close())
	untouched("at the end", data.AgentPath)
}
