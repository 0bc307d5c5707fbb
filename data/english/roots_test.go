package english_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/data/english"
)

func TestAFamilyOfWordsHasOneRoot(t *testing.T) {
	families := map[string]string{}
	for _, family := range []string{
		"stats statistics statistical statistician statistically", "state states",
		"method methods methodology methodological",
		"analyze analyse analysis analyses analyzing analyzer",
		"classify classifies classified classification classifier",
		"docs document documents documentation", "review reviews reviewer reviewing", "measure measurement measuring",
		"validate validation validator", "test tests testing", "summary summaries",
		"scan scanner scanning", "copy copies",
	} {
		words := strings.Fields(family)
		root := english.Root(words[0])
		if other, taken := families[root]; taken {
			t.Errorf("%q and %q share the root %q", family, other, root)
		}
		families[root] = family
		for _, word := range words {
			if got := english.Root(word); got != root {
				t.Errorf("Root(%q) = %q, but Root(%q) = %q", word, got, words[0], root)
			}
		}
	}
}

func TestTopicsLeaveOutGrammarAndWhatIsDenied(t *testing.T) {
	got := english.Topics("Use it to review the stats, and never for methods, figures or tables. Reviews drafts.")
	if want := []string{"review", english.Root("statistics"), "draft"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHowFarADenialReaches(t *testing.T) {
	for text, want := range map[string]bool{
		"no fold, tear or target":             true,
		"no fold, target or tear":             true,
		"no fold, but a target or a tear":     false,
		"no fold, so target or retry":         false,
		"if not, target or retry":             false,
		"no fold, target":                     false,
		"never read and then target":          false,
		"do not stop since the target is off": false,
		"do not read and target":              true,
		"not only the target":                 false,
	} {
		words := english.Words(text)
		i := slices.IndexFunc(words, func(w english.Word) bool { return w.Text == "target" })
		if got := english.Negated(words, i); got != want {
			t.Errorf("%q: denied is %v, want %v", text, got, want)
		}
	}
}
