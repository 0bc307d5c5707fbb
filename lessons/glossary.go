package lessons

import (
	"slices"
	"strings"
	"unicode"

	"example.com/scopelab/data/english"
)

// A Term is an entry of the glossary. Its Meaning is Markdown.
type Term struct {
	Term    string `yaml:"term"`
	Meaning string `yaml:"meaning"`
	// Also are other names by which it can be asked for.
	Also []string `yaml:"also"`
}

// The words that ask for a meaning, and those that may stand beside them. "The" is not
// among them: "what is the confidence?" asks for a value, which the main agent may have.
var (
	askingWords = []string{"what", "what's", "whats", "define", "explain", "meaning", "definition"}
	fillerWords = []string{
		"is", "are", "a", "an", "does", "do", "you", "mean", "means", "meant",
		"by", "of", "exactly", "please", "stand", "for",
	}
)

// termAskedFor returns the term whose meaning is all that a prompt asks for, as in "what is a token?".
func (c *Course) termAskedFor(prompt string) (Term, bool) {
	words := wordsOf(strings.Replace(strings.ToLower(prompt), "the meaning", "meaning", 1))
	if len(words) == 0 || !slices.Contains(askingWords, words[0]) {
		return Term{}, false
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(askingWords, word) || slices.Contains(fillerWords, word)
	})
	sameStem := func(a, b string) bool { return english.Stem(a) == english.Stem(b) }
	for _, term := range c.Glossary {
		for _, name := range append([]string{term.Term}, term.Also...) {
			if slices.EqualFunc(words, wordsOf(name), sameStem) {
				return term, true
			}
		}
	}
	return Term{}, false
}

func wordsOf(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "’", "'")
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' }
	return strings.FieldsFunc(text, separates)
}
