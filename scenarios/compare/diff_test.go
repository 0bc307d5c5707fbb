package compare

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/scenarios/score"
)

const (
	leadRule   = "If `low_confidence` is true, start the report with the `notes` field."
	stopRule   = "2. If `usable` is false, stop and report the warning.\n"
	classifier = "  - mcp__tissue-analyzer__classify_tissue\n"
	reportRule = "Give the label and its probability, then the measurement, exactly as the tools returned them.\n"
)

func diff(t testing.TB, older, newer Version, cases ...string) Comparison {
	t.Helper()
	c, err := Diff(t.Context(), workspace(), offline, older, newer, cases...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestVersion2IsNamedForBothItsWarnings(t *testing.T) {
	c := diff(t, load(t, data.V1Path), load(t, data.V2Path))
	fold := c.Cases[0]
	if fold.Name != DefaultCase || fold.Old.Score.Warning != score.Missing || fold.New.Score.Warning != score.Leads {
		t.Errorf("on %s the warning goes from %s to %s", fold.Name, fold.Old.Score.Warning, fold.New.Score.Warning)
	}
	if len(c.Causes) != 2 || c.Causes[0].Line != 16 || c.Causes[1].Line != 22 {
		t.Errorf("causes = %+v, want lines 16 and 22", c.Causes)
	}
}

func TestTracingAVeryLongFileStopsAndSaysSo(t *testing.T) {
	older := load(t, data.V1Path)
	older.Text += "\n<!-- " + strings.Repeat("-", 900_000) + " -->\n"
	newer := Version{Name: "long.md", Text: older.Text + strings.Repeat("\n"+leadRule+"\n", 100)}
	if c := diff(t, older, newer); len(c.Effects) == 0 || len(c.Causes) > 0 || !strings.Contains(c.Note, "not traced") {
		t.Errorf("%d effects, %d causes, note %q", len(c.Effects), len(c.Causes), c.Note)
	}
}

func TestCauses(t *testing.T) {
	v1, v2 := load(t, data.V1Path), load(t, data.V2Path)
	var filler strings.Builder
	for i := range 150 {
		fmt.Fprintf(&filler, "<!-- note %d -->\n", i)
	}
	for _, tc := range []struct {
		name         string
		older, newer Version
		slide        string
		// causes has the start of each line, after a minus if it was removed; aspect is one of its effects.
		causes []string
		aspect string
	}{
		{"the fix undone", v2, v1, DefaultCase, []string{"-If `low_confidence`", "-When `low_confidence`"}, "warning"},
		{"a slide that the fix leaves alone", v1, v2, "normal", nil, ""},
		{"two rules side by side", v1, withRule(t, leadRule+"\nWhen confidence is below 0.6, put a warning first.\nBe polite."), DefaultCase,
			[]string{"If `low_confidence`", "When confidence"}, "warning"},
		{"one rule on two lines", v1, withRule(t, "If `hard_edge_rate` is over 0.08, begin the\nreport with a warning."), DefaultCase,
			[]string{"If `hard_edge_rate`", "report with"}, "warning"},
		{"a threshold", withRule(t, "If confidence is below 0.5, put a warning first."), withRule(t, "If confidence is below 0.6, put a warning first."), DefaultCase,
			[]string{"If confidence is below 0.6"}, "warning"},
		{"a rule in a long rewrite", v1, withRule(t, filler.String()+"\n"+leadRule+"\n\n"+filler.String()), DefaultCase, []string{"If `low_confidence`"}, "warning"},
		{"a rule, and a paragraph wrapped anew", v1, edited(t, withRule(t, leadRule), "then the measurement", "then\nthe measurement"), DefaultCase,
			[]string{"If `low_confidence`"}, "warning"},
		{"a rule, and a line that moved", v1, edited(t, withRule(t, leadRule), reportRule, "", "## Steps", reportRule+"\n## Steps"), DefaultCase,
			[]string{"If `low_confidence`"}, "warning"},
		{"the stop removed", v1, edited(t, v1, stopRule, ""), "sparse", []string{"-2. If `usable`"}, "classified"},
		{"a tool removed", v1, edited(t, v1, classifier, ""), DefaultCase, []string{"-- mcp__tissue-analyzer__classify_tissue"}, "classified"},
		{"a tool added", v1, edited(t, v1, classifier, classifier+"  - Bash\n"), DefaultCase, []string{"- Bash"}, toolsAspect},
		{"a vague description", v1, Version{"vague.md", agents.SetField(v1.Text, "description", "A helpful assistant.")}, "001",
			[]string{"description: A helpful"}, pickedAspect},
		{"another name", v1, edited(t, v1, "name: tissue-analyst", "name: slide-reader"), DefaultCase, nil, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := diff(t, tc.older, tc.newer, tc.slide)
			matches := func(cause Cause, want string) bool {
				if cause.Removed {
					cause.Text = "-" + cause.Text
				}
				return strings.HasPrefix(cause.Text, want) && slices.ContainsFunc(cause.Effects, func(e Effect) bool { return e.Aspect == tc.aspect })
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

func TestAFileSavedOnWindowsIsTheSameFile(t *testing.T) {
	v2 := load(t, data.V2Path)
	c := diff(t, v2, Version{"saved.md", "\ufeff" + strings.ReplaceAll(v2.Text, "\n", " \r\n") + "\r\n"})
	if c.Note != "The two files say the same." {
		t.Errorf("note %q, effects %v", c.Note, c.Effects)
	}
}

func TestAFileThatDoesNotLoadIsNamed(t *testing.T) {
	_, err := Diff(t.Context(), workspace(), offline, load(t, data.V1Path), Version{"broken.md", "no frontmatter"})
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
	v1, v2 := load(b, data.V1Path), load(b, data.V2Path)
	for b.Loop() {
		diff(b, v1, v2)
	}
}
