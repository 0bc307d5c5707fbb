package offline_test

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
)

const (
	reviewerPath = ".claude/agents/reviewer.md"
	reviewer     = "---\nname: reviewer\ndescription: Reviews documents for mistakes.\ntools: Read\n---\n" +
		"Review what you are given."
	delegated = "main Agent, tissue-analyst analyze_tissue, tissue-analyst classify_tissue"
	byItself  = "main analyze_tissue, main classify_tissue"
)

func TestMainAgent(t *testing.T) {
	analyst, err := store.ReadText(data.Starter(), data.AgentPath)
	if err != nil {
		t.Fatal(err)
	}
	type files = map[string]string
	for _, tc := range []struct {
		name    string
		files   files
		prompts []string
		// The rest is of the last turn.
		calls, task, says, omits string
	}{
		{name: "by description", prompts: []string{"Classify data/case_001.pgm"}, calls: delegated,
			task: "Classify data/case_001.pgm"},
		{
			name:    "a vague description",
			files:   files{data.AgentPath: agents.SetField(analyst, "description", "Does tissue things")},
			prompts: []string{"Classify data/case_003.pgm"}, calls: byItself, says: "0.935",
		},
		{
			name: "any name", files: files{data.AgentPath: agents.SetField(analyst, "name", "bob")},
			prompts: []string{"Classify data/case_001.pgm"}, calls: strings.ReplaceAll(delegated, "tissue-analyst",
				"bob"),
		},
		{
			name:    "two descriptions alike",
			files:   files{".claude/agents/twin.md": agents.SetField(analyst, "name", "twin")},
			prompts: []string{"Classify data/case_001.pgm"}, says: "cannot tell tissue-analyst and twin apart",
		},
		{
			name:    "the closer description",
			files:   files{reviewerPath: agents.SetField(reviewer, "description", "Measures slides.")},
			prompts: []string{"Classify data/case_001.pgm"}, calls: delegated,
		},
		{name: "no such agent", prompts: []string{"Use the pathologist subagent on data/case_001.pgm"},
			says: "no subagent named pathologist"},
		{
			name: "told to do it itself", prompts: []string{"Classify the necrosis slide",
				"Now do it yourself, without a subagent"},
			calls: byItself, says: "0.943",
		},
		{name: "an unusable slide by itself", prompts: []string{"Classify the sparse slide yourself"},
			calls: "main analyze_tissue", says: "fewer than 40"},
		{
			name: "a nickname is spelt out", prompts: []string{"run the folded one at forty x, 30%"},
			calls: delegated,
			task: "Analyze data/case_fold_artifact_histology.pgm " +
				"with magnification 40 and damage_threshold_fraction 0.3.",
		},
		{
			name:    "what no tool returns",
			prompts: []string{"Use tissue-analyst on the normal slide and estimate the patient's age"},
			calls:   delegated, says: "will not guess",
		},
		{
			name: "any task for a named agent", files: files{reviewerPath: reviewer},
			prompts: []string{"Use the reviewer subagent to fix the typo in notes.md"}, calls: "main Agent",
			task: "Fix the typo in notes.md",
		},
		{
			name: "a task keeps its words, and gains its path", files: files{reviewerPath: reviewer},
			prompts: []string{"Ask reviewer to admire the fold slide"}, calls: "main Agent",
			task: "Admire the fold slide (data/case_fold_artifact_histology.pgm)",
		},
		{name: "no analysis unasked", prompts: []string{"Ask tissue-analyst to delete data/case_001.pgm"},
			calls: "main Agent", says: "cannot"},
		{
			name: "two agents", files: files{reviewerPath: reviewer},
			prompts: []string{"Use tissue-analyst to classify case_003.pgm and reviewer to review CLAUDE.md"},
			calls:   delegated + ", main Agent, reviewer Read", says: "reviewer reports",
		},
		{name: "read, then delegate", prompts: []string{"Read the first line of case_001.pgm, then classify it"},
			calls: "main Read, " + delegated, says: "P2"},
		{name: "the end of a file", prompts: []string{"show the last line of CLAUDE.md"}, calls: "main Read",
			says: "previews/", omits: "Tissue lab"},
		{name: "it asks", prompts: []string{"Analyze the slide"}, says: "Which slide"},
		{
			name: "it takes the answer", prompts: []string{"Analyze the slide at 40x", "case 3"},
			calls: delegated, task: "Analyze data/case_003.pgm with magnification 40.",
		},
		{name: "a fact is recalled",
			prompts: []string{"Remember: our scanner is an Aperio", "Our lab is in room 4",
				"What scanner do we use?"}, says: "Aperio", omits: "room"},
		{name: "the later fact wins",
			prompts: []string{"Our scanner is an Aperio", "Our scanner is a Leica now", "Which scanner?"},
			says:    "Leica"},
		{name: "until cleared",
			prompts: []string{"Remember: our scanner is an Aperio", "/clear", "What scanner do we use?"},
			says:    "do not know"},
		{
			name: "a fact is not passed on", prompts: []string{"Remember: our scanner is an Aperio",
				"Ask the subagent what scanner we use"},
			calls: "main Agent", omits: "Aperio",
		},
		{name: "the hand-off",
			prompts: []string{"Classify data/case_003.pgm", "Read CLAUDE.md", "What did you send and get back?"},
			says:    "```\nClassify data/case_003.pgm\n```"},
		{name: "no hand-off yet", prompts: []string{"What did you send and get back?"}, says: "sent nothing"},
		{
			name: "a reported field", prompts: []string{"Classify the fold slide", "Classify the normal slide",
				"What was the edge rate of the fold slide?"},
			says: "0.170", omits: "0.014",
		},
		{
			name: "a field left out of the report", prompts: []string{"Classify all four slides in one table",
				"What was the hard_edge_rate?"},
			says: "does not give hard_edge_rate",
		},
		{name: "its own result", prompts: []string{"Classify case_003.pgm yourself", "What was the probability?"},
			says: "0.935"},
		{name: "the slides", prompts: []string{"Which slides are there?"}, says: "data/case_003.pgm"},
		{name: "the subagents", prompts: []string{"What tools does tissue-analyst have?"},
			says: "analyze_tissue, classify_tissue"},
		{name: "an edit", files: files{"a.md": "old"}, prompts: []string{`Replace "old" with "new" in a.md`},
			calls: "main Edit", says: "Edited a.md"},
		{name: "a command", prompts: []string{"Run `echo hello`"}, calls: "main Bash", says: "no command can run"},
		{
			name: "no list, and no way to search", files: files{"CLAUDE.md": "A practice project."},
			prompts: []string{"Classify the fold slide"}, calls: "main Bash", says: "Give its path",
		},
		{
			name: "words for the main agent", prompts: []string{"/analyze-slide data/case_001.pgm"},
			calls: delegated,
			task:  "Analyze data/case_001.pgm. By default, use magnification 20 and damage_threshold_fraction 0.45.",
		},
		{name: "an argument outweighs the command",
			prompts: []string{"/analyze-slide data/case_necrosis_histology.pgm with threshold 0.1"}, calls: delegated,
			says: "n_tiles_damaged: 0"},
		{name: "a listing", prompts: []string{"list the files that match data/*00*.pgm"}, calls: "main Bash"},
		{name: "a stray number", prompts: []string{"Analyze data/case_001.pgm with 35"}, says: "What is 35 for?"},
		{name: "two values", prompts: []string{"/analyze-slide data/case_001.pgm at 40x or 10x"}, says: "40 or 10?"},
		{
			name: "and its answer", prompts: []string{"/analyze-slide data/case_001.pgm at 40x or 10x", "40"},
			calls: delegated,
			task:  "Analyze data/case_001.pgm with magnification 40 and damage_threshold_fraction 0.45.",
		},
		{name: "an unknown slash command", prompts: []string{"/compact"}, says: "no command /compact"},
		{name: "a greeting", prompts: []string{"Hi there!"}, says: "I can:", omits: "cannot"},
		{name: "anything else", prompts: []string{"Write me a sonnet"}, says: "I cannot do that"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			turn := converse(t, tc.files, tc.prompts)
			var calls []string
			for _, call := range turn.Calls {
				calls = append(calls, call.By+" "+run.ShortName(call.Tool))
			}
			if got := strings.Join(calls, ", "); got != tc.calls {
				t.Errorf("calls: %s\n want: %s", got, tc.calls)
			}
			hasTask := func(d run.Delegation) bool { return d.Task == tc.task }
			if tc.task != "" && !slices.ContainsFunc(turn.Delegations, hasTask) {
				t.Errorf("no task is %q: %+v", tc.task, turn.Delegations)
			}
			if !strings.Contains(turn.Reply, tc.says) || tc.omits != "" && strings.Contains(turn.Reply, tc.omits) {
				t.Errorf("the reply should say %q and not %q:\n%s", tc.says, tc.omits, turn.Reply)
			}
			for _, d := range turn.Delegations {
				if !strings.Contains(turn.Reply, d.Report) {
					t.Errorf("the reply changed this report:\n%s", d.Report)
				}
			}
		})
	}
}

func TestWithNoListItSearchesOnce(t *testing.T) {
	ws, err := store.Create(filepath.Join(t.TempDir(), "lab"), data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	session := open(t, ws, map[string]string{"CLAUDE.md": "A practice project."})
	for _, tc := range []struct {
		prompt, says string
		searches     bool
	}{
		// There are five.
		{"Use tissue-analyst to analyze all four histology slides", "- data/case_sparse_histology.pgm", true},
		{"Use tissue-analyst to analyze all five histology slides", "0.943", false},
		{"Classify the normal slide", "0.806", false},
	} {
		turn, err := session.Ask(t.Context(), tc.prompt)
		searched := slices.ContainsFunc(turn.Calls, func(call run.Call) bool { return call.Tool == "Bash" })
		if err != nil || searched != tc.searches || !strings.Contains(turn.Reply, tc.says) {
			t.Errorf("%q: searched %v, error %v, and the reply should say %q:\n%s",
				tc.prompt, searched, err, tc.says, turn.Reply)
		}
	}
}

// converse returns the last turn of a conversation in the starter workspace, with some files changed.
func converse(t *testing.T, files map[string]string, prompts []string) (turn run.Turn) {
	session := open(t, store.Scratch(data.Starter()), files)
	for _, prompt := range prompts {
		var err error
		if turn, err = session.Ask(t.Context(), prompt); err != nil {
			t.Fatal(err)
		}
	}
	return turn
}

// open saves some files in a workspace, and starts a session there that approves every call.
func open(t *testing.T, ws *store.Workspace, files map[string]string) *bench.Session {
	for name, text := range files {
		if err := ws.Save(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	options := bench.Options{Cases: histology.Cases()}
	options.Approve = func(context.Context, bench.Approval) bench.Answer { return bench.Once }
	session, err := bench.Open(t.Context(), ws, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func BenchmarkDelegation(b *testing.B) {
	options := bench.Options{Cases: histology.Cases()}
	session, err := bench.Open(b.Context(), store.Scratch(data.Starter()), options)
	if err != nil {
		b.Fatal(err)
	}
	defer session.Close()
	for b.Loop() {
		if _, err := session.Ask(b.Context(), histology.Cases().Prompt); err != nil {
			b.Fatal(err)
		}
	}
}
