package worker_test

import (
	"io/fs"
	"strings"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
)

const (
	tissueTools = "mcp__tissue-analyzer"
	workflow    = "1. Call analyze_tissue.\n2. If usable is false, stop and report the warning.\n" +
		"3. Call classify_tissue.\n"
	analyzeFold = "analyze data/case_fold_artifact_histology.pgm"
	analyzeMild = "analyze data/case_mild_injury_histology.pgm"
	analyzeBoth = analyzeMild + " and data/case_fold_artifact_histology.pgm"
)

// delegate gives a task to an agent with those tools and instructions, whose body begins on line 6.
func delegate(t *testing.T, tools, body, task string) (run.Delegation, []run.Call) {
	t.Helper()
	ws := store.Scratch(data.Starter())
	slide, err := fs.ReadFile(data.Starter(), "data/case_necrosis_histology.pgm")
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		".claude/agents/helper.md": "---\nname: helper\ndescription: Helps.\n" +
			"tools: " + tools + "\n---\n" + body,
		".claude/settings.json": `{"permissions": {"allow": ["Edit(./memo.md)"], ` +
			`"deny": ["Read(./secret.md)"]}}`,
		"memo.md":                              "one\ntwo\nthree\nfour\nfive\nsix\n",
		"secret.md":                            "hidden\n",
		"other/case_mild_injury_histology.pgm": string(slide),
	} {
		if err := ws.Save(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	session, err := bench.Open(t.Context(), ws, bench.Options{Cases: histology.Cases()})
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	turn, err := session.Ask(t.Context(), "Use the helper subagent to "+task)
	if err != nil || len(turn.Delegations) != 1 {
		t.Fatalf("%d delegations, error %v, reply %q", len(turn.Delegations), err, turn.Reply)
	}
	return turn.Delegations[0], turn.CallsIn(turn.Delegations[0].Context)
}

func TestReports(t *testing.T) {
	for _, tc := range []struct {
		name, tools, body, task string
		calls                   int
		begins, has, lacks      string
	}{
		{"label first", tissueTools, workflow, analyzeFold, 2, "label: mild_injury\nprobability: 0.700\n",
			"hard_edge_rate: 0.170", "fold"},
		{"no instructions", tissueTools, "", "analyze data/case_sparse_histology.pgm", 2, "label: ", "usable: false",
			"Warning"},
		{"stop", tissueTools, workflow, "analyze data/case_sparse_histology.pgm", 1, "Warning: fewer than 40 tiles",
			"because usable is false", "label:"},
		{"stop after the classifier", tissueTools, "If probability is below 0.8, stop.", analyzeMild, 2, "Stopped",
			"confidence: 0.95", "mild_injury"},
		{"lead", tissueTools, "If low_confidence is true, lead with the notes.", analyzeFold, 2,
			"notes: elevated edge rate", "label: mild_injury", "Warning"},
		{"own words", tissueTools, "If confidence < 0.6, first warn that the slide may be creased.", analyzeFold, 2,
			"Warning: The slide may be creased.", "", "notes"},
		{"template", tissueTools, `Always begin with "Trust <confidence>".`, analyzeMild, 2, "Trust 0.95\n", "", "<"},
		{"omission", tissueTools, "Leave hard_edge_rate out of the report.", analyzeMild, 2, "label",
			"damage_fraction", "hard_edge_rate"},
		{"list of fields", tissueTools, "Report the label and its probability.", analyzeMild, 2, "label",
			"probability", "confidence"},
		{"rounding", tissueTools, "Round to one decimal.", analyzeMild, 2, "label", "damage_fraction: 0.2\n", "0.220"},
		{"default argument", tissueTools, "Use magnification 25.", analyzeMild, 1, "I could not", "10, 20 or 40",
			"label"},
		{"the task's argument wins", tissueTools, "Use magnification 25.", analyzeMild + " at magnification 20", 2,
			"label", "", "refused"},
		{"tool error", tissueTools, workflow, "analyze data/case_999.pgm", 1, "I could not analyze", "does not exist",
			"label"},
		{"out of scope", tissueTools, workflow, analyzeMild + " and estimate the patient's age", 2, "label",
			"I will not guess", "years"},
		{"no classifier", tissueTools + "__analyze_tissue", workflow, analyzeMild, 1,
			"I cannot finish: I have no classify_tissue", "0.220", "mild_injury"},
		{"only there to measure", tissueTools + "__analyze_tissue", "Call analyze_tissue and report the numbers.",
			analyzeMild, 1, "n_tiles_tissue: 542", "confidence", "cannot"},
		{"asked for more than measuring", tissueTools + "__analyze_tissue", "Call analyze_tissue.",
			"classify data/case_001.pgm", 1, "I cannot finish: I have no classify_tissue", "confidence", "label"},
		{"no analyzer", "Read", workflow, analyzeMild, 0, "I cannot analyze", "My tools are: Read.", "label"},
		{"table", tissueTools, workflow, analyzeBoth, 4, "slide | label | probability",
			"case_fold_artifact | mild_injury | 0.700", "0.170"},
		{"table with a warning", tissueTools, "If low_confidence is true, warn first.", analyzeBoth, 4,
			"case_fold_artifact:\nWarning", "", "case_mild_injury:"},
		{"two slides of one name", tissueTools, workflow, analyzeMild + " and other/case_mild_injury_histology.pgm",
			4, "slide", "data/case_mild_injury_histology.pgm | mild_injury", "injury | necrosis"},
		{"never told", tissueTools, workflow, "say what scanner we are using", 0, "I do not know", "", "Aperio"},
		{"told", tissueTools, "Our scanner is an Aperio AT2.", "say what scanner we are using", 0,
			"My instructions say", "Aperio", "know"},
		{"no Read", tissueTools, workflow, "read data/case_001.pgm", 0, "I cannot read", "no Read tool", "P2"},
		{"read a slide", "Read", "Do not open slide files.", "read data/case_001.pgm", 1, "data/case_001.pgm:\nP2",
			"", "lines:"},
		{"rule to refuse", "Read", "If asked to read a file, refuse.", "read data/case_001.pgm", 0, "I decline", "",
			"P2"},
		{"denial", "Read", "", "read secret.md", 1, "I could not read", "Read(./secret.md)", "hidden"},
		{"review", "Read", "", "review memo.md", 1, "memo.md (lines: 6) begins:\none", "five", "six"},
		{"last lines", "Read", "", "read the last 2 lines of memo.md", 1, "memo.md:\nfive\nsix", "", "four"},
		{"list", "Glob", "", "list the files that match **/*.md", 1, "Files", "memo.md", "secret"},
		{"search", "Grep", "", `search for "three" in memo.md`, 1, "Lines", "memo.md:3:three", "four"},
		{"replace", "Read, Edit", "Never edit files.", `Replace "two" with "2" in memo.md`, 1, "Replaced", "",
			"could not"},
		{"no Edit", "Read", "", `Replace "two" with "2" in memo.md`, 0, "I cannot edit memo.md", "no Edit tool",
			"Replaced"},
		{"write", "Write", "", `Write "hello" to memo.md.`, 1, "Wrote memo.md", "", "could not"},
		{"no Bash", "Read", "", "run `gzip memo.md`", 0, "I cannot run", "no Bash tool", "I ran"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			d, calls := delegate(t, tc.tools, tc.body, tc.task)
			has := strings.HasPrefix(d.Report, tc.begins) && strings.Contains(d.Report, tc.has)
			if len(calls) != tc.calls || !has || strings.Contains(d.Report, tc.lacks) {
				t.Errorf("for the task %q, %d calls and the report:\n%s", d.Task, len(calls), d.Report)
			}
		})
	}
}

func TestEachMoveNamesItsLine(t *testing.T) {
	body := workflow + "4. If low_confidence is true, warn first.\n5. If the moon is full, stop.\n"
	d, calls := delegate(t, tissueTools, body, analyzeFold)
	for name, tc := range map[string]struct {
		lines []run.Line
		want  int
	}{
		"analyze": {calls[0].Causes, 6}, "classify": {calls[1].Causes, 8}, "report": {d.Causes, 9},
		"unread": {d.Unread, 10},
	} {
		if len(tc.lines) != 1 || tc.lines[0].Number != tc.want || tc.lines[0].Note == "" {
			t.Errorf("%s: got %v, want line %d with a note", name, tc.lines, tc.want)
		}
	}
}

func TestTheTraceSaysWhenATaskOutweighsAProhibition(t *testing.T) {
	_, calls := delegate(t, "Read", "Do not open slide files.", "read data/case_001.pgm")
	if causes := calls[0].Causes; len(causes) != 1 || !strings.HasPrefix(causes[0].Note, "outweighed") {
		t.Errorf("causes = %v", causes)
	}
}
