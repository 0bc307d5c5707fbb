package english

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed words.txt
var wordLists string

type lists struct {
	grammar  map[string]bool
	longForm map[string]string
}

var listed = sync.OnceValue(func() lists {
	l := lists{grammar: map[string]bool{}, longForm: map[string]string{}}
	for heading, entry := range Entries(wordLists) {
		if heading == "grammar" {
			l.grammar[entry] = true
		} else if short, long, ok := strings.Cut(entry, " = "); ok {
			l.longForm[short] = long
		}
	}
	return l
})

// IsGrammar reports whether a word only holds a sentence together, and says nothing of its topic.
func IsGrammar(word string) bool { return listed().grammar[word] }

// endings are what [Root] strips, each ahead of any that it ends in.
var endings = strings.Fields(
	"ification ifier if ician olog ation ment ion iv er or al ic all at s e z")

// Root is a looser [Stem], for telling whether two texts share a topic. It is the same for the words
// of one family and for their short forms: "stats", "statistics" and "statistical".
func Root(word string) string {
	const shortest = 5
	root := Stem(cmp.Or(listed().longForm[word], word))
	for {
		i := slices.IndexFunc(endings, func(ending string) bool {
			return strings.HasSuffix(root, ending) && len(root)-len(ending) >= shortest
		})
		if i < 0 {
			return undoubled(root)
		}
		root = strings.TrimSuffix(root, endings[i])
	}
}

// undoubled lets "scanner" meet "scan".
func undoubled(root string) string {
	if n := len(root); n > 4 && root[n-1] == root[n-2] && strings.ContainsAny(root[n-1:], "bgmnpt") {
		return root[:n-1]
	}
	return root
}

// Topics returns the roots of a text's telling words, in order and once each, less those that it denies.
func Topics(text string) []string {
	var topics []string
	seen := map[string]bool{}
	words := Words(text)
	for i, word := range words {
		if word.Kind == Mark || IsGrammar(word.Text) || IsNegation(word.Text) || Negated(words, i) {
			continue
		}
		if root := Root(word.Text); !seen[root] {
			topics, seen[root] = append(topics, root), true
		}
	}
	return topics
}

// Shared returns the words of a that are also in b.
func Shared(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(word string) bool { return !slices.Contains(b, word) })
}
