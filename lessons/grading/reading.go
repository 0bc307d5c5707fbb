package grading

import (
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
)

// maxSentence is the length at which a sentence is cut, so that its places fit the bits of a uint64.
const maxSentence = 63

// A word is what is left of one after spelling and endings.
type word struct {
	stem   string
	denied bool
	clause int
}

type sentence struct {
	text     string // as the learner wrote it
	words    []word
	mentions []mention
}

// A reading is an answer, taken apart.
type reading []sentence

// A reader reads answers in the vocabulary of one question.
type reader struct {
	*rules
	spelling *prose.Vocabulary
	stems    map[string]string // of the words that need no correction
}

// newReader takes as rightly spelled the rubric's own words, and any that two examples share.
func newReader(q Question, rules *rules) *reader {
	known := slices.Clone(rules.words)
	for _, w := range prose.Words(q.Prompt + " " + q.Reference) {
		known = append(known, w.Text)
	}
	uses := map[string]int{}
	for _, example := range q.Examples {
		for _, w := range prose.Words(example.Text) {
			if uses[w.Text]++; uses[w.Text] == 2 {
				known = append(known, w.Text)
			}
		}
	}
	r := &reader{rules: rules, spelling: prose.NewVocabulary(known...), stems: make(map[string]string, len(known))}
	for _, w := range known {
		r.stems[w] = prose.Stem(w)
	}
	return r
}

func (r *reader) read(text string) reading {
	var sentences reading
	tokens := prose.Words(text)
	for _, span := range prose.Sentences(text) {
		end := 0
		for end < len(tokens) && tokens[end].End <= span.End {
			end++
		}
		for words := range slices.Chunk(r.words(tokens[:end]), maxSentence) {
			sentences = append(sentences, sentence{strings.TrimSpace(span.Of(text)), words, r.mentions(words)})
		}
		tokens = tokens[end:]
	}
	return sentences
}

func (r *reader) words(tokens []prose.Word) []word {
	words := make([]word, 0, len(tokens))
	clause := 0
	for i, token := range tokens {
		if token.Kind != prose.Mark {
			words = append(words, word{r.stem(token.Text), prose.Negated(tokens, i), clause})
		}
		if prose.EndsClause(tokens, i) {
			clause++
		}
	}
	return words
}

func (r *reader) stem(text string) string {
	if stem, ok := r.stems[text]; ok {
		return stem
	}
	text, _ = r.spelling.Correct(text)
	return prose.Stem(text)
}

// find returns the first sentence that matches p.
func (r reading) find(p pattern) (sentence, bool) {
	i := slices.IndexFunc(r, p.matches)
	if i < 0 {
		return sentence{}, false
	}
	return r[i], true
}

func (r reading) has(p pattern) bool { return slices.ContainsFunc(r, p.matches) }

func (r reading) stems() []string {
	var stems []string
	for _, s := range r {
		for _, w := range s.words {
			stems = append(stems, w.stem)
		}
	}
	return stems
}
