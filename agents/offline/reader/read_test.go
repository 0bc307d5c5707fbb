package reader

import (
	"io/fs"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

func starterAgent(t testing.TB, path string) agents.Agent {
	text, err := fs.ReadFile(data.Starter(), path)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agents.Parse(path, string(text))
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

func TestTheCoursesFilesAreReadWhole(t *testing.T) {
	for path, warning := range map[string]string{data.V1Path: "missing", data.V2Path: "leads"} {
		agent := starterAgent(t, path)
		plan := Read(agent.Body, agent.BodyLine)
		if got, want := observe(plan, true), (behavior{FoldWarning: warning, FoldClassifies: true, CleanClassifies: true}); got != want || plan.Unread() != nil {
			t.Errorf("%s: got %v, want %v\n%s", path, got, want, listing(plan))
		}
	}
}

func TestReadings(t *testing.T) {
	for text, want := range map[string]string{
		"If confidence is low (below 0.7), warn first.":                       "if confidence is below 0.7: lead with a warning",
		"Stop if usable is false or confidence < 0.6 and damage is over 30%.": "if usable is false or (confidence is below 0.6 and damage_fraction is above 0.3): stop, with no label",
		"Stop if usable is true and (confidence < 0.6 or edge rate > 0.1).":   "if usable is true and (confidence is below 0.6 or hard_edge_rate is above 0.1): stop, with no label",
		"if not (usable and confidence >= 0.6): stop":                         "if usable is false or confidence is below 0.6: stop, with no label",
		"If the label is necrosis, end with \"Call the lab\".":                `if label mentions "necrosis": end with "Call the lab"`,
		"Leave hard_edge_rate out of the report.":                             "leave out hard_edge_rate",
		"Do not report hard_edge_rate or confidence.":                         "leave out hard_edge_rate, confidence",
		"Drop hard_edge_rate, usable and confidence from the report.":         "leave out hard_edge_rate, usable, confidence",
		"Report only the label.":                                              "report label; nothing else",
		"Round every number to two decimals.":                                 "round to 2 decimals",
		"Use magnification 40.":                                               "use magnification 40",
		"If no magnification is given, use magnification 10.":                 "use magnification 10",
		"Never edit files.":                                                   "do not change files",
		"If asked to read a file, refuse.":                                    "if the task asks: refuse to read files",
		"Never open a slide, even if asked.":                                  "refuse to read files",
		"Refuse any request for raw pixel values.":                            "refuse to read files",
		"If a tool returns an error, stop and pass it on.":                    "if a tool fails: pass on the error",
		"You are a careful assistant.":                                        "",
		"<!-- If low_confidence is true, stop. -->":                           "",
	} {
		if got := Read(text, 1).Lines()[0]; got.Reading != want || got.Status == Unread {
			t.Errorf("%s\n got %s %q\nwant %q", text, got.Status, got.Reading, want)
		}
	}
}

func TestARuleKeepsItsLinesAndThoseOfItsCondition(t *testing.T) {
	plan := Read("Intro.\n\n- If confidence is\n  below 0.6:\n  - Nothing here.\n  - Lead with the notes.\n", 10)
	var numbers []int
	for _, line := range plan.Cite(plan.Find(Show)...) {
		numbers = append(numbers, line.Number)
	}
	if want := []int{12, 13, 15}; !slices.Equal(numbers, want) {
		t.Errorf("cited lines %v, want %v", numbers, want)
	}
}

func TestTheWordingOfferedForAnUnreadLineCanBeRead(t *testing.T) {
	for _, text := range []string{"If the moon is full, stop.", "If notes is not ok, frobnicate.", "If sharpness < 0.3, end with a warning."} {
		unread := Read(text, 1).Unread()
		if len(unread) != 1 {
			t.Fatalf("%q has %d unread lines", text, len(unread))
		}
		if line := Read(unread[0].Note, 1).Lines()[0]; line.Status != Understood {
			t.Errorf("for %q, the wording %q is %s", text, unread[0].Note, line.Status)
		}
	}
}

// sampleCases visits about a fifth of the labelled files.
func sampleCases(t testing.TB, visit func(id string, agent agents.Agent)) {
	eachCase(t, func(id string, agent agents.Agent, _ behavior) {
		if strings.HasSuffix(id, "3") || strings.HasSuffix(id, "8") {
			visit(id, agent)
		}
	})
}

func TestAConditionAndItsOppositeSplitEveryResult(t *testing.T) {
	sampleCases(t, func(id string, agent agents.Agent) {
		for _, rule := range Read(agent.Body, 1).Rules {
			for _, m := range []tissue.Measurement{fold, clean, sparse} {
				result := tissue.Result{Measurement: &m, Classification: new(tissue.Classify(m, ""))}
				if rule.When.Holds(result) == rule.When.negated().Holds(result) {
					t.Errorf("%s: %v and its opposite agree", id, rule.When)
				}
			}
		}
	})
}

func TestLineEndsAndBackticksChangeNothing(t *testing.T) {
	retype := strings.NewReplacer("```", "```", "`", "", "\n", " \r\n")
	sampleCases(t, func(id string, agent agents.Agent) {
		if got, want := observe(Read(retype.Replace(agent.Body), 1), true), observe(Read(agent.Body, 1), true); got != want {
			t.Errorf("%s: got %v, want %v", id, got, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	sampleCases(f, func(_ string, agent agents.Agent) { f.Add(agent.Body) })
	f.Fuzz(checkLines)
}

// The editor reads the file again at each keystroke.
func BenchmarkLines(b *testing.B) {
	agent := starterAgent(b, data.V2Path)
	for b.Loop() {
		Read(agent.Body, agent.BodyLine).Lines()
	}
}

// Time must grow only as the file does, even where many rules bear on one another.
func BenchmarkLargestFile(b *testing.B) {
	const rules = "If usable is true, classify.\n\nIf low_confidence is true, classify and warn.\n\nOmit the notes.\n\nReport confidence.\n\n"
	body := strings.Repeat(rules, 1<<20/len(rules))
	for b.Loop() {
		Read(body, 1).Lines()
	}
}

// Random bytes seldom reach the grammar, so this draws its words from the vocabulary.
func TestAnyOrderOfPhrasesCanBeRead(t *testing.T) {
	pieces := strings.FieldsFunc(vocabularyText, func(r rune) bool { return strings.ContainsRune(",\n{}|[]$", r) })
	joints := []string{
		"if", "not", "is", "and", "or", "with", "only", "it", "that", "low_confidence", "usable", "confidence", "notes", "label", "true", "below", "0.6",
		",", ".", ":", ";", "?", "(", ")", "=", `"Check it"`, `"`, "**", "`", "\n", "\n- ", "\n  - ", "\n\n", "\n# ", "\n```\n", "\n\n|a|b|\n|-|-|\n|", "|",
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		words := make([]string, 1+random.IntN(12))
		for i := range words {
			from := [...][]string{pieces, joints, joints}[random.IntN(3)]
			words[i] = from[random.IntN(len(from))]
		}
		checkLines(t, strings.Join(words, " "))
	}
}

func checkLines(t *testing.T, body string) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%q: %v\n%s", body, cause, debug.Stack())
		}
	}()
	plan := Read(body, 5)
	observe(plan, true)
	for i, line := range plan.Lines() {
		if line.Number != 5+i || line.Status == Understood && line.Reading == "" || line.Status == Unread && line.Try == "" {
			t.Errorf("%q: line %d is %+v", body, i, line)
		}
	}
}
