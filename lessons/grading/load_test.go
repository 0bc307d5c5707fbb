package grading_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
)

// least is a rubric in format 1, with only the keys that one needs.
const least = `questions:
  - id: q1
    prompt: Why delegate a noisy job?
    reference: Its output stays out of the main context.
    criteria:
      - {id: sound, description: says that the main context is spared}
    examples:
      - {text: keeps my own context small, met: [sound]}
      - {text: it is faster, met: []}
`

func load(text string) (grading.Rubric, error) {
	return grading.LoadRubric(fstest.MapFS{
		"course/rubric.yaml": {Data: []byte(text)},
		"course/good.jsonl":  {Data: []byte("\ufeff" + `{"text": "less clutter", "met": ["sound"]}` + "\r\n\r\n")},
		"course/bad.jsonl":   {Data: []byte("\n" + `{"text": "less clutter", "met": ["sund"]}`)},
		"course/notes.md":    {Data: []byte("- **context**: a worker's noise stays out of yours")},
		"course/typo.jsonl":  {Data: []byte(`{"text": "less clutter", "meets": ["sound"]}`)},
	}, "course/rubric.yaml")
}

func TestARubricReadsTheSameHoweverItWasSaved(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(least)
	want := twoExamples().Hash()
	for _, text := range []string{
		least, "\ufeff" + least, strings.ReplaceAll(least, "\n", "  \r\n"), utf16, "format: 1\n# a comment\n" + least,
	} {
		if rubric, err := load(text); err != nil || rubric.Hash() != want {
			t.Errorf("%q: %+v, %v", text, rubric, err)
		}
	}
}

func TestAnExampleFileAddsExamplesAndChangesTheHash(t *testing.T) {
	rubric, err := load(least + "    example_file: good.jsonl\n")
	if q, _ := rubric.Question("q1"); err != nil || len(q.Examples) != 3 || rubric.Hash() == twoExamples().Hash() {
		t.Errorf("got %+v, %v", rubric, err)
	}
}

func TestAHandoutIsRecognisedAndKeepsTheHash(t *testing.T) {
	rubric, err := load(least + "handouts: ['*.md']\n")
	if err != nil || rubric.Hash() != twoExamples().Hash() {
		t.Fatalf("got %+v, %v", rubric, err)
	}
	mark := grade(t, grading.New(rubric), "q1", "a worker's noise stays out of yours")
	if !strings.HasSuffix(mark.Reason, "course/notes.md") {
		t.Errorf("got %+v", mark)
	}
}

func TestABadRubricSaysWhereAndWhatToDo(t *testing.T) {
	swap := func(old, with string) string { return strings.Replace(least, old, with, 1) }
	pattern := func(p string) string { return swap("spared}", "spared, patterns: ['"+p+"']}") }
	for _, tc := range []struct{ text, want string }{
		{"", "no questions"},
		{"format: 2\nnovelty: 1\n" + least, "update scopelab"},
		{least + "---\n" + least, "one document"},
		{swap("prompt", "promt"), `line 3: "promt" is not a key`},
		{swap("Why delegate", "Think: why delegate"), "put quotes around"},
		{swap("it is faster", "faster, and cheaper"), "text that has a comma"},
		{swap("met: [sound]", "met: sound"), "line 8: a list is needed"},
		{swap("Why delegate a noisy job?", "[a, b]"), "line 3: text is needed"},
		{"questions: [q1]", `"key: value" pairs`},
		{swap("id: q1", "id: ''"), "question number 1 has no id"},
		{least + strings.TrimPrefix(least, "questions:\n"), `question number 2 repeats the id "q1"`},
		{swap("    prompt: Why delegate a noisy job?\n", ""), "question q1: it has no prompt"},
		{swap("    reference: Its output stays out of the main context.\n", ""), "it has no reference"},
		{swap(", description: says that the main context is spared", ""), "criterion sound has no description"},
		{
			swap("met: [sound]", "met: [sund]"),
			`example number 1: "sund" is not one of the question's criteria; use sound`,
		},
		{swap("met: [sound]", "met: [sound, sound]"), "twice"},
		{swap("text: it is faster, ", ""), `example number 2: it has no "text"`},
		{pattern("SMALL context"), "SMALL is not under concepts"},
		{pattern("a||b"), "no word in it"},
		{pattern("..."), "at least one word"},
		{least + "    concepts: {small: [tiny]}\n", "a name in capitals"},
		{least + "    concepts: {RARE: [tiny]}\n", "built in"},
		{least + "    misconceptions: [{description: speed}]\n", "at least one pattern"},
		{least + "    misconceptions: [{description: speed, patterns: [fast], unless: x}]\n", `"x" is not one of`},
		{least + "    example_file: ../../x.jsonl\n", "outside the rubric's folder"},
		{least + "    example_file: gone.jsonl\n", "cannot read its example_file"},
		{least + "    example_file: bad.jsonl\n", `course/bad.jsonl line 2: "sund"`},
		{least + "    example_file: typo.jsonl\n", `"meets"`},
		{least + "handouts: [notes/*.md]\n", `matches "notes/*.md"`},
		{least + "handouts: [../../secret.md]\n", "in or below the rubric's folder"},
		{least + "fix_weight: -1\n", "fix_weight is -1"},
		{swap("spared}", "spared, weight: .nan}"), "its weight is NaN"},
		{swap("spared}", "spared, part_of: whole}"), `part_of: "whole" is not one of`},
		{swap("spared}", "spared, part_of: sound}"), "itself a part mark"},
		{swap("spared}", "spared}\n      - {id: half, description: nearly, part_of: sound}"), "a smaller weight"},
		{least + "    phrases: [{criterion: sound, text: it is, earns: true}]\n", "could stand in any answer"},
		{least + "    phrases: [{criterion: sund, text: tidy, earns: true}]\n", `phrase number 1: "sund"`},
	} {
		_, err := load(tc.text)
		if err == nil || !strings.Contains(err.Error(), tc.want) || !strings.HasPrefix(err.Error(),
			"course/rubric.yaml: ") {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}

func FuzzLoadRubric(f *testing.F) {
	f.Add(least)
	withPattern := strings.Replace(least, "spared}", "spared, patterns: ['-A .. b|c_d ... ~RARE']}", 1)
	f.Add(withPattern + "    concepts: {A: [x y]}\n")
	f.Fuzz(func(t *testing.T, text string) {
		rubric, err := load(text)
		if err != nil {
			return
		}
		for _, q := range rubric.Questions {
			if _, err := grading.New(rubric).Grade(q.ID, "the main context"); err != nil {
				t.Errorf("a rubric that loads cannot grade: %v", err)
			}
		}
	})
}

func TestDraftedExamplesAreAddedAndSpareNoReview(t *testing.T) {
	folder := store.Scratch(fstest.MapFS{
		"rubric.yaml": {Data: []byte(least + "    example_file: more.jsonl\n")},
		"more.jsonl":  {Data: []byte(`{"text": "no line end"}`)},
	})
	var drafts []grading.Example
	for _, filler := range []string{"a", "b", "c", "d", "e", "f"} {
		drafts = append(drafts,
			grading.Example{
				Text: "the main context stays small " + filler, Met: []string{"sound"}, LabelledBy: "model m",
			},
			grading.Example{Text: "it is cheap " + filler, LabelledBy: "model m"})
	}
	if _, err := grading.AddExamples(folder, grading.Question{ExampleFile: "more.jsonl"}, drafts); err != nil {
		t.Fatal(err)
	}
	rubric, err := grading.LoadRubric(folder.FS(), "rubric.yaml")
	if err != nil || len(rubric.Questions[0].Examples) != 3+len(drafts) {
		t.Fatalf("got %+v, %v", rubric, err)
	}
	if mark := grade(t, grading.New(rubric), "q1", drafts[0].Text); !mark.Meets("sound") || !mark.Review {
		t.Errorf("got %+v, want a suggested point", mark)
	}
}
