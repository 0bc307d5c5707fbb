package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/scenarios/trial/trialtest"
	"example.com/scopelab/tissue/histology"
)

const (
	fold       = "fold_artifact"
	leadRule   = "If `low_confidence` is true, start the report with the `notes` field."
	stopRule   = "2. If `usable` is false, stop and report the warning.\n"
	classifier = "  - mcp__tissue-analyzer__classify_tissue\n"
	reportRule = "Give the label and its probability, then the measurement, exactly as the tools returned them.\n"
)

func request(older, newer trial.Version, names ...string) Request {
	options := bench.Options{Cases: histology.Cases()}
	return Request{Workspace: trialtest.Workspace(), Options: options, Old: older, New: newer, Cases: names}
}

func diff(t testing.TB, older, newer trial.Version, names ...string) Comparison {
	t.Helper()
	c, err := Compare(t.Context(), request(older, newer, names...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestVersion2IsNamedForBothItsWarnings(t *testing.T) {
	c := diff(t, trialtest.Load(t, data.V1Path), trialtest.Load(t, data.V2Path))
	on := c.Cases[0]
	if on.Name != fold || on.Old.Score.Warning != cases.Missing || on.New.Score.Warning != cases.Leads {
		t.Errorf("on %s the warning goes from %s to %s", on.Name, on.Old.Score.Warning, on.New.Score.Warning)
	}
	if len(c.Causes) != 2 || c.Causes[0].Line != 16 || c.Causes[1].Line != 22 {
		t.Errorf("causes = %+v, want lines 16 and 22", c.Causes)
	}
}

func TestTracingAVeryLongFileStopsAndSaysSo(t *testing.T) {
	older := trialtest.Load(t, data.V1Path)
	older.Text += "\n<!-- " + strings.Repeat("-", 900_000) + " -->\n"
	newer := trial.Version{Name: "long.md", Text: older.Text + strings.Repeat("\n"+leadRule+"\n", 100)}
	if c := diff(t, older, newer); len(c.Effects) == 0 || !strings.Contains(c.Note, "Not every cause is traced") {
		t.Errorf("%d effects, %d causes, note %q", len(c.Effects), len(c.Causes), c.Note)
	}
}

func TestCauses(t *testing.T) {
	v1, v2 := trialtest.Load(t, data.V1Path), trialtest.Load(t, data.V2Path)
	var filler strings.Builder
	for i := range 150 {
		fmt.Fprintf(&filler, "<!-- note %d -->\n", i)
	}
	with := func(rule string) trial.Version { return trialtest.WithRule(t, rule) }
	edited := func(v trial.Version, pairs ...string) trial.Version { return trialtest.Edited(t, v, pairs...) }
	const below = "If confidence is below 0.6, put a warning first."
	vague := trial.Version{Name: "vague.md", Text: agents.SetField(v1.Text, "description", "A helpful assistant.")}
	lead := []string{"If `low_confidence`"}
	for _, tc := range []struct {
		name         string
		older, newer trial.Version
		slide        string
		// causes has the start of each line, after a minus if it was removed; aspect is one of its effects.
		causes []string
		aspect string
	}{
		{"the fix undone", v2, v1, fold, []string{"-If `low_confidence`", "-When `low_confidence`"}, "warning"},
		{"a slide that the fix leaves alone", v1, v2, "normal", nil, ""},
		{"two rules side by side", v1, with(leadRule + "\n" + below + "\nBe polite."), fold,
			[]string{"If `low_confidence`", "If confidence"}, "warning"},
		{"one rule on two lines", v1, with("If `hard_edge_rate` is over 0.08, begin the\nreport with a warning."), fold,
			[]string{"If `hard_edge_rate`", "report with"}, "warning"},
		{"a threshold", edited(with(below), "0.6", "0.5"), with(below), fold, []string{below}, "warning"},
		{"a rule in a long rewrite", v1, with(filler.String() + "\n" + leadRule + "\n\n" + filler.String()), fold,
			lead, "warning"},
		{"a rule, and a paragraph wrapped anew", v1,
			edited(with(leadRule), "then the measurement", "then\nthe measurement"),
			fold, lead, "warning"},
		{"a rule, and a line that moved", v1,
			edited(with(leadRule), reportRule, "", "## Steps", reportRule+"\n## Steps"),
			fold, lead, "warning"},
		{"the stop removed", v1, edited(v1, stopRule, ""), "sparse", []string{"-2. If `usable`"}, "classified"},
		{"a tool removed", v1, edited(v1, classifier, ""), fold,
			[]string{"-- mcp__tissue-analyzer__classify"}, "classified"},
		{"a tool added", v1, edited(v1, classifier, classifier+"  - Bash\n"), fold, []string{"- Bash"}, toolsAspect},
		{"a vague description", v1, vague, "001", []string{"description: A helpful"}, pickedAspect},
		{"another name", v1, edited(v1, "name: tissue-analyst", "name: slide-reader"), fold, nil, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := diff(t, tc.older, tc.newer, tc.slide)
			matches := func(cause Cause, want string) bool {
				if cause.Removed {
					cause.Text = "-" + cause.Text
				}
				return strings.HasPrefix(cause.Text, want) &&
					slices.ContainsFunc(cause.Effects, func(e Effect) bool { return e.Aspect == tc.aspect })
			}
			if !slices.EqualFunc(c.Causes, tc.causes, matches) {
				t.Errorf("causes = %+v\nwant %q, each changing %s", c.Causes, tc.causes, tc.aspect)
			}
			if none := tc.causes == nil; none != (c.Note != "") || none != (len(c.Effects) == 0) {
				t.Errorf("note %q, effects %v", c.Note, c.Effects)
			}
		})
	}
}

func TestAnotherFieldIsComparedOnEveryCase(t *testing.T) {
	const base = "If q30 is below 80, start with a warning."
	const hopping = "If index_hopping is above 0.02, start with a warning."
	r := request(trialtest.Agent("run-qc", base), trialtest.Agent("run-qc", base, "", "Be brief.", "", hopping))
	r.Workspace, r.Options.Cases = store.Scratch(fstest.MapFS{}), casestest.Load(t, "run-qc")
	c, err := Compare(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Cases) != 4 || len(c.Causes) != 1 ||
		c.Causes[0].Text != hopping || c.Causes[0].Effects[0].Case != "flagged" {
		t.Errorf("on %d cases, the causes are %+v", len(c.Cases), c.Causes)
	}
}

func TestAFileSavedOnWindowsIsTheSameFile(t *testing.T) {
	v2 := trialtest.Load(t, data.V2Path)
	saved := "\ufeff" + strings.ReplaceAll(v2.Text, "\n", " \r\n") + "\r\n"
	c := diff(t, v2, trial.Version{Name: "saved.md", Text: saved})
	if c.Note != "The two files say the same." {
		t.Errorf("note %q, effects %v", c.Note, c.Effects)
	}
}

func TestAFileThatDoesNotLoadIsNamed(t *testing.T) {
	broken := trial.Version{Name: "broken.md", Text: "no frontmatter"}
	_, err := Compare(t.Context(), request(trialtest.Load(t, data.V1Path), broken))
	if err == nil || !strings.HasPrefix(err.Error(), "broken.md:1:") {
		t.Errorf("err = %v", err)
	}
}

func TestARewordedLineIsComparedWordByWord(t *testing.T) {
	var got string
	for _, piece := range align("If usable is false, stop now.", "If low_confidence is true, warn now.")[0].Pieces() {
		got += piece.String()
	}
	if want := "If [-usable-]{+low_confidence+} is [-false, stop-]{+true, warn+} now."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// checkAlignment demands that both texts can be read back from their alignment.
func checkAlignment(t *testing.T, older, newer string) {
	t.Helper()
	var before, after []string
	for _, line := range align(older, newer) {
		var oldText, newText string
		for _, piece := range line.Pieces() {
			if piece.Edit != Added {
				oldText += piece.Text
			}
			if piece.Edit != Removed {
				newText += piece.Text
			}
		}
		if line.Old == len(before)+1 {
			before = append(before, oldText)
		}
		if line.New == len(after)+1 {
			after = append(after, newText)
		}
	}
	if !slices.Equal(before, splitLines(older)) || !slices.Equal(after, splitLines(newer)) {
		t.Errorf("%q and %q were read back as %q and %q", older, newer, before, after)
	}
}

func TestAlignmentLosesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		var text strings.Builder
		for range rng.IntN(400) {
			text.WriteString([]string{"if ", "warn ", "stop", " ", "é", "\n", "key: "}[rng.IntN(7)])
		}
		return text.String()
	}
	for range 200 {
		checkAlignment(t, text(), text())
	}
}

func FuzzAlign(f *testing.F) {
	f.Add("a b c\nd\n", "a x c\n\ne d\n")
	f.Fuzz(checkAlignment)
}

func BenchmarkDiff(b *testing.B) {
	v1, v2 := trialtest.Load(b, data.V1Path), trialtest.Load(b, data.V2Path)
	for b.Loop() {
		diff(b, v1, v2)
	}
}
