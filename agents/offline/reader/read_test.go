package reader_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/tissue/histology"
)

func read(body string) reader.Plan { return reader.Read(body, 1, histology.Cases().Vocabulary) }

// readings are lines with what is made of each. None may be marked.
var readings = [][2]string{
	{"If confidence is low (below 0.7), warn first.", "if confidence is below 0.7: lead with a warning"},
	{"Low confidence (below 0.5) -> warn first.", "if confidence is below 0.5: lead with a warning"},
	{"Stop if usable is true and (confidence < 0.6 or edge rate > 0.1).",
		"if usable is true and (confidence is below 0.6 or hard_edge_rate is above 0.1): stop, with no label"},
	{"if not (usable and confidence >= 0.6): stop",
		"if usable is false or confidence is below 0.6: stop, with no label"},
	{`If the label is necrosis, end with "Call the lab".`, `if label is "necrosis": end with "Call the lab"`},
	{"If confidence is lower than the probability, stop.",
		"if confidence is below probability: stop, with no label"},
	{"Leave hard_edge_rate out of the report.", "leave out hard_edge_rate"},
	{"Drop hard_edge_rate, usable and confidence from the report.", "leave out hard_edge_rate, usable, confidence"},
	{"Report only the label.", "report label; nothing else"},
	{"Don't just hand me the label.", ""},
	{"Round every number to two decimals.", "round to 2 decimals"},
	{"Round the probability to one decimal.", "round probability to 1 decimals"},
	{"Round the probability to the nearest tenth.", "round probability to 1 decimals"},
	{"Use 40 for the magnification.", "use magnification 40"},
	{"Use magnification 40.", "use magnification 40"},
	{"If no magnification is given, use magnification 10.", "use magnification 10"},
	{"Never edit files.", "do not change files"},
	{"If asked to read a file, refuse.", "if the task asks: refuse to read files"},
	{"Never open a slide, even if asked.", "refuse to read files"},
	{"Refuse any request for raw pixel values.", "refuse to read files"},
	{"If a tool returns an error, stop and pass it on.", "if a tool fails: pass on the error"},
	{"You are a careful assistant. Be brief.", ""},
	{"## Warnings", ""},
	{"<!-- If low_confidence is true, stop. -->", ""},
}

func TestReadings(t *testing.T) {
	for _, tc := range readings {
		if got := read(tc[0]).Lines()[0]; got.Reading != tc[1] || got.Status == reader.Unread {
			t.Errorf("%s\n got %q %s\nwant %q", tc[0], got.Reading, got.Problem, tc[1])
		}
	}
}

func TestMarks(t *testing.T) {
	const fix = "If low_confidence is true, warn first.\n\n"
	for body, want := range map[string][]string{
		"If low_confidence is true, warn first and flurble.": {"not followed: “flurble”"},
		fix + "Never mention a warning.":                     {"at odds with line 3", "at odds with line 1"},
		fix + "Wenn usable falsch ist, bitte nicht weiter.":  {"only English is read"},
		fix + "Ignore the steps above.": {
			"at odds with line 3", "at odds with line 1; not followed: “steps above”",
		},
	} {
		var got []string
		for _, line := range read(body).Unread() {
			got = append(got, line.Note)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", body, got, want)
		}
	}
}

func TestARuleWithItsOwnConditionDoesNotTakeOneFromTheLineBelow(t *testing.T) {
	lines := read("- If the tool is not confident, open with the notes.\nStep 2 is optional.").Lines()
	if want := `if notes is not "ok": lead with notes`; lines[0].Reading != want {
		t.Errorf("got %q, want %q", lines[0].Reading, want)
	}
}

func TestTwoFieldsAreComparedOnEachResult(t *testing.T) {
	plan := read("Stop if confidence is below the probability.")
	for confidence, want := range map[float64]bool{0.5: true, 0.7: false, 0.9: false} {
		result := cases.Result{"confidence": cases.NumberOf(confidence), "probability": cases.NumberOf(0.7)}
		if got := plan.Stop(result) != nil; got != want {
			t.Errorf("confidence %v: stops is %v", confidence, got)
		}
	}
}

func TestAFieldThatRepeatsAnotherIsNotReportedUnasked(t *testing.T) {
	fields := read("").Outline(histology.Cases().Base()).Fields
	if !slices.Contains(fields, "low_confidence") || slices.Contains(fields, "upstream_low_confidence") {
		t.Errorf("fields: %v", fields)
	}
}

func TestAMarkOnAnotherTopicDoesNotMatter(t *testing.T) {
	if unread := read("Call analyze_tissue with the zorple.").Unread(); len(unread) != 1 || unread[0].Matters {
		t.Errorf("unread: %v", unread)
	}
}

var plainMistakes = []string{
	"If low_confidence is true, warn me.",
	"If low_confidence is true, put the notes after the label.",
	"If low_confidence is false, lead with the notes.",
	"If confidence is below 0.5, lead with the notes.",
	"If low_confidence is true, report the confidence first.",
	"Do not warn when low_confidence is true.",
	"Always begin with a warning.",
}

func TestAPlainMistakeIsNotBlamedOnTheReader(t *testing.T) {
	for _, text := range plainMistakes {
		if unread := read(workflow + text).Unread(); unread != nil {
			t.Errorf("unread: %v", unread)
		}
	}
}

// Any one word of a rule may be a synonym that the reader has never met.
func TestAnUnknownWordNeverChangesARuleInSilence(t *testing.T) {
	for _, text := range []string{
		"If low_confidence is true, lead with the notes.",
		"When confidence is below 0.7, put a warning before the label.",
		"Unless low_confidence is false, start the report with a warning.",
		"If the notes are not ok, quote them first.",
		"If hard_edge_rate is above 0.1, stop and say why.",
		"For low_confidence slides, give the notes, then the label.",
		"Do not classify when low_confidence is true.",
	} {
		for _, word := range regexp.MustCompile(`[A-Za-z_]+`).FindAllStringIndex(text, -1) {
			plan := read(text[:word[0]] + "zorple" + text[word[1]:])
			if plan.Behaviour() != read(text).Behaviour() && plan.Unread() == nil {
				t.Errorf("%+v", plan.Lines()[0])
			}
		}
	}
}

func TestARuleKeepsItsLinesAndThoseOfItsCondition(t *testing.T) {
	plan := read("Intro.\n\n- If confidence is\n  below 0.6:\n  - Be brief.\n  - Lead with the notes.\n")
	var numbers []int
	for _, line := range plan.Cite(plan.Find(reader.Explain)...) {
		numbers = append(numbers, line.Number)
	}
	if want := []int{3, 4, 6}; !slices.Equal(numbers, want) {
		t.Errorf("cited lines %v, want %v", numbers, want)
	}
}

func TestLimitsAreOnEachFieldsOwnScale(t *testing.T) {
	plan := reader.Read("Warn if q30 is under 80% or index hopping is over 2%.", 1,
		casestest.Load(t, "run-qc").Vocabulary)
	want := []cases.Limit{{Field: "q30", Value: cases.NumberOf(80)},
		{Field: "index_hopping", Value: cases.NumberOf(0.02)}}
	if got := plan.Limits(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBehaviourIsOfTheRulesAndNotTheirWording(t *testing.T) {
	first := read("If low_confidence is true, warn first.").Behaviour()
	if read("\nBegin with a caution whenever low_confidence is set.").Behaviour() != first {
		t.Error("two wordings of one rule differ")
	}
	if read("If low_confidence is true, warn last.").Behaviour() == first {
		t.Error("two rules are alike")
	}
}

func TestWithNoCasesWhatIsForbiddenIsStillRead(t *testing.T) {
	if rules := reader.Read("Never edit files.", 1, nil).Find(reader.Forbid); len(rules) != 1 {
		t.Errorf("rules: %v", rules)
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	betweenWords := regexp.MustCompile(`([a-z]) ([a-z])`)
	readingOf := func(body string) string {
		plan := read(body)
		return fmt.Sprintf("%s%d lines are marked", plan.Behaviour(), len(plan.Unread()))
	}
	for _, text := range testdata(t, "slides/open.jsonl") {
		for _, row := range rows[slideRow](t, text) {
			_, body, _ := strings.Cut(row.Text, "\n---\n")
			for _, saved := range []string{
				strings.ReplaceAll(body, "\n", " \r\n"),
				strings.ReplaceAll(body, "n't", "n’t"),
				betweenWords.ReplaceAllString(body, "$1\u00a0$2"),
			} {
				if got, want := readingOf(saved), readingOf(body); got != want {
					t.Errorf("%q\n got %s\nwant %s", saved, got, want)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, line := range sections(readFile(f, os.DirFS("testdata"), "wordings.txt")) {
		f.Add(strings.ReplaceAll(line, `\n`, "\n"))
	}
	f.Fuzz(checkLines)
}

// Random bytes seldom reach the grammar, so this draws its words from the vocabulary.
func TestAnyOrderOfPhrasesCanBeRead(t *testing.T) {
	isJoint := func(r rune) bool { return strings.ContainsRune(",\n{}|[]$@", r) }
	pieces := strings.FieldsFunc(readFile(t, os.DirFS("."), "vocabulary.txt"), isJoint)
	joints := append(strings.Fields(`if not is and or with only it that low_confidence usable confidence notes
		label true below 0.6 slide classify necrosis amber , . : ; ? ( ) = - "Check" " ** | <!--`),
		"any of these", "step 1", "\n1. ", "->", "/", "flag", "`",
		"\n", "\n- ", "\n  - ", "\n\n", "\n# ", "\n> ", "\n```\n", "\n\n|a|b|\n|-|-|\n|")
	random := rand.New(rand.NewPCG(3, 4))
	for range 8000 {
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
	plan := read(body)
	plan.Outline(histology.Cases().Base())
	for i, line := range plan.Lines() {
		plan.PassageAt(line.Number)
		for _, span := range line.Leftover {
			if span.Of(line.Text) == "" {
				t.Errorf("%q: line %d underlines nothing", body, i)
			}
		}
		isExplained := line.Status == reader.Background || line.Reading+line.Problem != ""
		if line.Number != 1+i || !isExplained {
			t.Errorf("%q: line %d is %+v", body, i, line)
		}
	}
}

// The editor reads the file again at each keystroke.
func BenchmarkLines(b *testing.B) {
	_, body, _ := strings.Cut(starterFile(b, data.V2Path), "\n---\n")
	for b.Loop() {
		read(body).Lines()
	}
}

// Time must grow only as the file does, even where many rules bear on one another.
func BenchmarkLargestFile(b *testing.B) {
	const rules = "If usable is true, classify.\n\nIf low_confidence is true, classify and warn.\n\n" +
		"Omit the notes.\n\n" +
		"A slide is amber if confidence is under 0.7. Flurble it.\n\n"
	body := strings.Repeat(rules, 1<<20/len(rules))
	for b.Loop() {
		read(body).Lines()
	}
}

// Every run of the program pays once for the lexicon.
func BenchmarkLexicon(b *testing.B) {
	for b.Loop() {
		vocabulary := *histology.Cases().Vocabulary
		reader.Read("", 1, &vocabulary)
	}
}
