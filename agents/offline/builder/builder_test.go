package builder_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/scopelab/agents/offline/builder"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/tissue/histology"
)

const head = "---\nname: a\ndescription: Checks.\n---\n"

func answer(t *testing.T, b *builder.Builder, beginnings ...string) {
	t.Helper()
	for _, text := range beginnings {
		q, _ := b.Question()
		for _, choice := range q.Choices {
			if strings.HasPrefix(choice, text) {
				text = choice
				break
			}
		}
		if err := b.Answer(text); err != nil {
			t.Fatal(q.Prompt, err)
		}
	}
}

func TestRewrite(t *testing.T) {
	rule := []string{"A rule", "q30", "is below", "80", "that is all", "give a warning", "at the start"}
	const built = "If `q30` is below 80, begin the report with a warning."
	for _, tc := range []struct {
		name, body string
		answers    []string
		want       string
	}{
		{"one sentence", "- Be brief. Bad runs get a **warning**. Ta.\n", rule, "- Be brief. " + built + " Ta.\n"},
		{"a wrapped sentence", "1. If the moon is full,\n   warn me first.\n", rule, "1. " + built + "\n"},
		{"a blank line", "\nBe brief.\n", rule[1:], "\nBe brief.\n\n" + built + "\n"},
		{"commentary", "Flurble the wibble.\n", []string{"Only commentary"}, "<!-- Flurble the wibble. -->\n"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b, err := builder.New(casestest.Load(t, "run-qc").Vocabulary, head+tc.body, 5)
			if err != nil {
				t.Fatal(err)
			}
			answer(t, b, tc.answers...)
			if q, more := b.Question(); more {
				t.Fatalf("it still asks %q", q.Prompt)
			}
			if got, _ := b.Rewrite(); got != head+tc.want {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestABadAnswerIsRefusedAndAskedAgain(t *testing.T) {
	b, err := builder.New(casestest.Load(t, "run-qc").Vocabulary, head, 5)
	if err != nil {
		t.Fatal(err)
	}
	answer(t, b, "q30", "is below")
	for _, text := range []string{"", "lots", "80 or so"} {
		if b.Answer(text) == nil {
			t.Errorf("%q was taken for a number", text)
		}
	}
	answer(t, b, "80")
}

// Whatever is built must be read whole, with the condition and the place that were chosen.
func TestEverySentenceMeansWhatWasChosen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sets := []*cases.Set{histology.Cases()}
	for _, name := range []string{"qpcr", "release-check", "run-qc"} {
		sets = append(sets, casestest.Load(t, name))
	}
	for i := range 2000 {
		vocabulary := sets[i%len(sets)].Vocabulary
		b, err := builder.New(vocabulary, head, 5)
		if err != nil {
			t.Fatal(err)
		}
		for q, more := b.Question(); more; q, more = b.Question() {
			choices := q.Choices
			if choices == nil {
				choices = []string{"0.25", "-3", "140", "see a doctor"}
			}
			_ = b.Answer(choices[random.IntN(len(choices))]) // What is refused is asked again.
		}
		checkReading(t, b.Sentence(), reader.Read(b.Sentence(), 1, vocabulary))
	}
}

func checkReading(t *testing.T, sentence string, plan reader.Plan) {
	t.Helper()
	line := plan.Lines()[0]
	when, _, _ := strings.Cut(strings.NewReplacer("`", "", " contains ", " mentions ").Replace(sentence), ", ")
	for test := range strings.SplitSeq(strings.ReplaceAll(strings.TrimPrefix(when, "If "), " and ", " or "), " or ") {
		if strings.HasPrefix(sentence, "If ") && !strings.Contains(line.Reading, test) {
			t.Errorf("%s\nis read as: %s", sentence, line.Reading)
		}
	}
	for written, read := range map[string]string{"begin the": "lead with", "end the": "end with", "stop and": "stop"} {
		if line.Status != reader.Understood ||
			strings.Contains(sentence, written) != strings.Contains(line.Reading, read) {
			t.Fatalf("%s\nis %s: %s; %s", sentence, line.Status, line.Reading, line.Problem)
		}
	}
}
