package cases_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/data/store"
)

func TestABadFileGetsItsLineAndTheRemedy(t *testing.T) {
	good := casestest.Text(t, "run-qc")
	for _, tc := range []struct{ old, new, want string }{
		{"q30 < 80", "q3O < 80", `:22: no tool returns a field "q3O"; the fields are complete, q30`},
		{"q30 < 80 or", "q30 < 80 and q30 > 90 or", `:22: no result can meet "q30 < 80 and q30 > 90"`},
		{"not complete", "complete and not complete", ":21: no result can meet"},
		{"not complete", "notes > 3", `:21: "notes > 3" is no test of notes, which is text`},
		{"not complete", "q30", `:21: "q30" is no test of q30, which is a number`},
		{"not complete", "grade == fail", `:21: no tool returns a field "fail"`},
		{"not complete", "1 < 2", ":21: \"1 < 2\" names no field"},
		{"not complete", "q30 <", ":21: \"q30 <\" cannot be read"},
		{"not complete", "!complete", ":21: a condition is one line of text"},
		{"verdict: grade", "verdict: mark", `:18: no tool returns a field "mark"`},
		{"  verdict: grade\n", "", `the report has no verdict`},
		{"{index_hopping: 0.06", "{hopping: 0.06", `:25: in the case flagged, no tool returns a field "hopping"`},
		{"{complete: false", "{complete: 0", ":26: in the case stopped, complete is a number; give true or false"},
		{"barely:", "clean:", `:27: "clean" is given twice`},
		{"mcp__seqqc__grade_run", "grade_run", `:9: "grade_run" is no MCP tool's name`},
		{"    result: {grade: pass, score: 0.93}\n", "", ":9: grade_run has no result"},
		{"score: 0.93", "q30: 1", `more than one tool returns "q30"; write run_metrics.q30 or grade_run.q30`},
		{"score: [yield", "scor: [yield", `:15: no tool returns a field "scor"`},
		{"warn_when", "warnwhen", `:22:3: "warnwhen" is not a key`},
		{"format: 1", "format: 2", "install a newer scopelab"},
		{"agent: run-qc\n", "", "the agent is not named"},
	} {
		_, err := cases.Parse("c.yaml", strings.Replace(good, tc.old, tc.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "c.yaml") || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("with %q: %v\nwant %s", tc.new, err, tc.want)
		}
	}
}

func TestAToolReturnsWhatItIsReadAs(t *testing.T) {
	text := strings.Replace(nested, "tools:\n", "tools:\n  - {name: mcp__s__say, result: a < b}\n", 1)
	set := casestest.Parse(t, text)
	for _, c := range set.Cases {
		for _, tool := range set.Tools {
			for name, value := range set.Read(tool, set.Output(tool, c.Result)) {
				if value != c.Result[name] {
					t.Errorf("%s: %s went out as %s and came back as %s", c.Name, name, c.Result[name], value)
				}
			}
		}
	}
	want := []string{"a < b", `{"id": 7, "qc": {"depth": 30.0, "errors": []}, "remark": null}`}
	got := []string{set.Output(set.Tools[0], set.Base()), set.Output(set.Tools[1], set.Base())}
	if !slices.Equal(got, want) {
		t.Errorf("the tools return %q", got)
	}
}

func TestNamesAreSpeltAsWords(t *testing.T) {
	for name, want := range map[string]string{
		"ntcCt": "ntc ct", "copiesPerUl": "copies per ul", "qc.q30": "qc q30", "HTTPStatus": "http status", "pH": "ph",
	} {
		if got := cases.InWords(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestEachPartOfAConditionIsTriedAlone(t *testing.T) {
	set := casestest.Parse(t, `
agent: a
tools:
  - {name: mcp__s__t, result: {call: go, hot: false, load: 3, mode: auto, tags: [], why: ok}}
report:
  verdict: call
  reason: why
  warn_when: hot and (load > 7 or mode == "manual") or "rush" in tags
`)
	all, _ := set.Source.Vary([]cases.Limit{{Field: "load", Value: cases.NumberOf(8.5)}})
	var lines []string
	for _, c := range all.Cases {
		c.Name = string(set.Standing(c.Result))
		lines = append(lines, set.Line(c.Case))
	}
	const why = "why: one of the checks needs a closer look}"
	for _, want := range []string{
		"flagged: {hot: true, load: 8, " + why, "flagged: {hot: true, mode: manual, " + why,
		"flagged: {tags: [rush], " + why,
		"flagged: {hot: true, load: 8.4, " + why,
		"clean: {hot: true, load: 7}", "clean: {load: 8}", "clean: {mode: manual}",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no case is %s", want)
		}
	}
	if got := set.Unshown(); len(got) != 2 {
		t.Errorf("no named case shows either part, yet only %q are listed", got)
	}
}

func TestAKeptCaseLeavesTheRestOfTheFileAlone(t *testing.T) {
	const tail = "names:  # ours\r\n  n: [count]\r\n"
	text := "agent: a\r\ntools:\r\n- {name: mcp__s__t, result: {n: 1}}\r\ncases:\r\n    one: {}   # usual\r\n" + tail
	ws := store.Scratch(fstest.MapFS{"cases/a.yaml": {Data: []byte(text)}})
	set, err := cases.Load(ws.FS(), "a")
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range []float64{2, 3, 2} {
		if _, err := set.Source.Keep(ws, cases.Case{Result: set.Base().With("n", cases.NumberOf(n))}); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.Replace(text, tail, "    gap_n: {n: 2}\r\n    gap_n_2: {n: 3}\r\n"+tail, 1)
	if got, _ := ws.ReadText("cases/a.yaml"); got != want {
		t.Errorf("the file is now\n%s", got)
	}
}

// checkDraft demands that a tool's output comes back from a file drafted from it.
func checkDraft(t *testing.T, output string) {
	t.Helper()
	sample := cases.Sample{Tool: "mcp__s__t", Input: json.RawMessage(`{"id": "007"}`), Output: output}
	text, err := cases.Draft("a", "", "first", []cases.Sample{sample})
	if err != nil {
		t.Fatalf("%q: %v", output, err)
	}
	set := casestest.Parse(t, text)
	if got := set.Read(set.Tools[0], output); !got.Equal(set.Cases[0].Result) || set.ExampleSubject() != "007" {
		t.Errorf("%q is read as %v, and drafted as\n%s", output, got, text)
	}
}

func TestAnyOutputCanBeDrafted(t *testing.T) {
	values := []string{
		`1`, `-0.50`, `1e-7`, `true`, `null`, `"no"`, `"1.0"`, `"2027-01-02"`, `"a: b, #c"`, `"two\nlines"`, `""`, `[]`,
		`[1, "x", {"k": 2}]`, `{"in": {"deep": false}}`, `"\u00e9 \/ \ud83d\ude00"`, `12345678901234567890`, `{}`,
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		a, b := values[rng.IntN(len(values))], values[rng.IntN(len(values))]
		checkDraft(t, fmt.Sprintf(`{"a": %s, "b c": %s, "n": 1}`, a, b))
	}
	for _, output := range append(values, "plain words", "key: value", "- a\n- b\n") {
		checkDraft(t, output)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(nested)
	f.Add(casestest.Text(f, "release-check"))
	f.Fuzz(func(t *testing.T, text string) {
		set, err := cases.Parse("c.yaml", text)
		if err != nil {
			return
		}
		all, _ := set.Source.Vary(nil)
		for _, c := range all.Cases {
			for _, tool := range set.Tools {
				if output := set.Output(tool, c.Result); !tool.Plain && !json.Valid([]byte(output)) {
					t.Errorf("%s returns %s", tool.Short, output)
				}
			}
		}
	})
}
