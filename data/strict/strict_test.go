package strict

import (
	"strings"
	"testing"
)

type sample struct {
	Format int
	Open   bool
	Names  []string
	Inner  *sample
}

func TestAFaultIsNamedInTheWritersTerms(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing\n":                       "empty",
		"format: 1\nnmes: [a]\n":            `line 2: "nmes" is not a key`,
		"inner:\n  inner: {x: 1}\n":         "The keys are format, inner, names, open",
		"open: true\nopen: true\n":          `line 2: "open" is already defined at line 1`,
		"names: &a [b]\ninner: *a\n":        `"key: value" pairs`,
		"inner: {[a]: b}\n":                 "a key is needed",
		"format: '1'\n":                     "a number is needed",
		"open: 'maybe'\n":                   "true or false",
		"names: a\n":                        "a list is needed",
		"names: [{a: b}]\n":                 "text is needed",
		"inner: [a]\n":                      `"key: value" pairs`,
		"```yaml\nformat: 1\n```\n":         "line 1 is a Markdown fence",
		"inner:\n\tformat: 1\n":             "line 2 is indented with a tab",
		"format:\u00a01\nopen: true\n":      "line 1 has a no-break space",
		"names: a: b\n":                     "colon",
		"format: 1\n---\n---\nopen: true\n": "one document",
		"format: 1\n---\nnames: [a\n":       "indentation",
	} {
		if err := YAML(text, &sample{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestDashesAroundOneDocumentAreFine(t *testing.T) {
	var got sample
	if err := YAML("---\nformat: 2\n---\n", &got); err != nil || got.Format != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzYAML(f *testing.F) {
	f.Add("format: 1\nnames: [a]\ninner: {open: true}\n---\n")
	f.Fuzz(func(t *testing.T, text string) {
		err := YAML(text, &sample{})
		if err != nil && strings.Contains(err.Error(), "strict.sample") && !strings.Contains(text, "strict") {
			t.Errorf("the message names a Go type: %v", err)
		}
	})
}
