package bench_test

import (
	"io/fs"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/git/gittest"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
)

const measured = "results/case_necrosis_histology_analyze.json"

func openFolder(t *testing.T, dir string) rig {
	ws, err := store.Create(dir, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	options := bench.Options{Cases: histology.Cases(), Records: bench.Records{Transcripts: true}}
	session, err := bench.Open(t.Context(), ws, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		session.Close()
		ws.Close()
	})
	return rig{t, session, ws}
}

func (r rig) isolated(how string) rig {
	r.save(data.AgentPath, agents.SetField(r.read(data.AgentPath), "isolation", how))
	return r
}

func (r rig) expectFiles(pattern string, want int) []string {
	r.Helper()
	found, _ := fs.Glob(r.ws.FS(), pattern)
	if len(found) != want {
		r.Fatalf("%s matches %q, want %d", pattern, found, want)
	}
	return found
}

func TestAnIsolatedSubagentKeepsItsWorktreeOnlyIfItLeavesWork(t *testing.T) {
	r := openFolder(t, gittest.New(t, data.Starter())).isolated("worktree")
	r.expect("/analyze-slide data/missing.pgm")
	r.expectFiles(".scopelab/worktrees/agent-*", 0)

	notices := strings.Join(r.expect(necrosis, "0.943").Notices, "\n")
	r.expectFiles(measured, 0)
	r.expectFiles(".scopelab/worktrees/agent-*/"+measured, 1)
	if !strings.Contains(notices, measured) || !strings.Contains(notices, "uncommitted changes to "+data.AgentPath) {
		t.Errorf("the learner was told only:\n%s", notices)
	}
}

func TestAnIsolatedSubagentIsHeldToUncommittedRules(t *testing.T) {
	r := openFolder(t, gittest.New(t, data.Starter())).isolated("worktree")
	r.save(".claude/settings.json", `{"permissions": {"deny": ["mcp__tissue-analyzer__classify_tissue"]}}`)
	r.expect(necrosis)
	r.expectFiles(".scopelab/worktrees/agent-*/results/*_analyze.json", 1)
	r.expectFiles(".scopelab/worktrees/agent-*/results/*_classify.json", 0)
}

func TestASubagentNeverRunsWithoutTheIsolationThatItAsksFor(t *testing.T) {
	t.Setenv("PATH", "")
	for how, want := range map[string]string{
		"worktree": "git is not installed", "remote": "cannot be given", "Worktree": "cannot be given",
	} {
		r := openFolder(t, t.TempDir()).isolated(how)
		if turn := r.expect(necrosis, "was not run", want); len(turn.Delegations) > 0 {
			t.Errorf("%s: it ran", how)
		}
	}
	inMemory := open(t, bench.Options{}).isolated("worktree")
	inMemory.expect(necrosis, "0.943")
	inMemory.expectFiles(measured, 0)
}

func TestOneRequestReachesTwoAgentsEachWithItsOwnTranscriptAndFolder(t *testing.T) {
	r := openFolder(t, gittest.New(t, data.Starter()))
	r.save(".claude/agents/second.md", agents.SetField(r.read(data.AgentPath), "name", "second-reader"))
	r.isolated("worktree").expect("Use tissue-analyst to analyze data/case_necrosis_histology.pgm, "+
		"and second-reader to analyze data/case_normal_histology.pgm.", "0.943")
	transcripts := r.expectFiles(bench.TranscriptsDir+"/*/subagent-*.jsonl", 2)
	first, second := r.read(transcripts[0]), r.read(transcripts[1])
	onlyHas := func(text, own, other string) bool {
		return strings.Contains(text, own) && !strings.Contains(text, other)
	}
	if !onlyHas(first, measured, "second-reader") || !onlyHas(second, "second-reader", measured) {
		t.Errorf("the transcripts are mixed:\n%s\n%s", first, second)
	}
	r.expectFiles(measured, 0)
	r.expectFiles("results/case_normal_histology_analyze.json", 1)
}
