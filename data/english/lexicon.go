package english

import (
	"slices"
	"strings"
)

// A Lexicon finds phrases in text, whatever their endings and despite typos,
// and gives the meaning of each. Once filled it is safe for concurrent use.
type Lexicon[T any] struct {
	root     phraseNode[T]
	spelling *Vocabulary
}

type phraseNode[T any] struct {
	next   map[string]*phraseNode[T]
	senses []sense[T] // of the phrases that end here, which differ only in their endings
}

type sense[T any] struct {
	spelling string
	meaning  T
}

// meaningOf prefers the phrase that is spelled as the words are, and otherwise the plainest.
func (n *phraseNode[T]) meaningOf(words []Word) T {
	if len(n.senses) == 1 {
		return n.senses[0].meaning
	}
	if i := n.index(spell(words)); i >= 0 {
		return n.senses[i].meaning
	}
	return slices.MinFunc(n.senses, func(a, b sense[T]) int { return len(a.spelling) - len(b.spelling) }).meaning
}

func (n *phraseNode[T]) index(spelling string) int {
	return slices.IndexFunc(n.senses, func(s sense[T]) bool { return s.spelling == spelling })
}

func spell(words []Word) string {
	var text strings.Builder
	for _, word := range words {
		text.WriteString(word.Text)
		text.WriteByte(' ')
	}
	return text.String()
}

// A Match is a phrase that was found: words[From:To], which cover Span.
type Match[T any] struct {
	Span
	From, To int
	Meaning  T
}

// NewLexicon returns an empty lexicon. The ordinary words mean nothing in it, but
// are never taken for a misspelling of a word that does.
func NewLexicon[T any](ordinary ...string) *Lexicon[T] {
	return &Lexicon[T]{spelling: NewVocabulary(ordinary...)}
}

// Add gives a meaning to each phrase, in place of any that it had. Two forms of
// one word, such as "provide" and "provided", can each have their own.
func (l *Lexicon[T]) Add(meaning T, phrases ...string) { l.add(meaning, phrases, l.spelling.add) }

// AddExact is Add for phrases that must be spelled right, since a near miss is
// likelier to be another word: "folder" is no slip for "folded".
func (l *Lexicon[T]) AddExact(meaning T, phrases ...string) {
	l.add(meaning, phrases, func(word string) { l.Know(word) })
}

// Know keeps words, in any of their forms, from being taken for a misspelling of others. It gives them no meaning.
func (l *Lexicon[T]) Know(words ...string) {
	for _, word := range words {
		l.spelling.stems[Stem(word)] = true
	}
}

func (l *Lexicon[T]) add(meaning T, phrases []string, learn func(word string)) {
	for _, phrase := range phrases {
		node, words := &l.root, Words(phrase)
		for _, word := range words {
			if word.Kind == Letters {
				learn(word.Text)
			}
			stem := Stem(word.Text)
			if node.next == nil {
				node.next = map[string]*phraseNode[T]{}
			}
			if node.next[stem] == nil {
				node.next[stem] = &phraseNode[T]{}
			}
			node = node.next[stem]
		}
		spelling := spell(words)
		if i := node.index(spelling); i >= 0 {
			node.senses[i].meaning = meaning
		} else {
			node.senses = append(node.senses, sense[T]{spelling, meaning})
		}
	}
}

// Correct returns a word as it would be spelled in a phrase, if it is a slip for one that is.
func (l *Lexicon[T]) Correct(word string) string {
	word, _ = l.spelling.Correct(word)
	return word
}

// Find returns the phrases among words, from left to right, taking the longest
// at each place. Matches do not overlap.
func (l *Lexicon[T]) Find(words []Word) []Match[T] {
	stems := make([]string, len(words))
	for i, word := range words {
		text := word.Text
		if word.Kind == Letters {
			text = l.Correct(text)
		}
		stems[i] = Stem(text)
	}
	var matches []Match[T]
	for from := 0; from < len(words); {
		to, node := l.longest(stems, from)
		if node != nil {
			span := Span{words[from].Start, words[to-1].End}
			matches = append(matches, Match[T]{span, from, to, node.meaningOf(words[from:to])})
		}
		from = to
	}
	return matches
}

func (l *Lexicon[T]) longest(stems []string, from int) (to int, found *phraseNode[T]) {
	to = from + 1
	node := &l.root
	for i := from; i < len(stems); i++ {
		if node = node.next[stems[i]]; node == nil {
			break
		}
		if node.senses != nil {
			to, found = i+1, node
		}
	}
	return to, found
}
