package intent

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/scopelab/data/english"
)

// A token is a phrase, a number, a path or a name, at its place in the prompt.
type token struct {
	english.Span
	meaning
	// text is its words in lower case.
	text   string
	number english.Number
	// clause counts the marks and the joining words that came before it.
	clause int
	denied bool
}

func (t token) is(senses ...sense) bool   { return slices.Contains(senses, t.sense) }
func (t token) says(texts ...string) bool { return slices.Contains(texts, t.text) }

// isVerb reports whether the token can order a tool to be used.
func (t token) isVerb() bool { return t.is(analyzing, tool, running, reading, raw) }

// isCourtesy is true of what may come before a request and adds nothing to it: "ok, now please just".
func (t token) isCourtesy() bool { return t.is(filler, mark, join, only, correction) }

type tokens []token

// at returns an empty token beyond either end.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// index returns the place of the first token that has one of the senses and is not denied, or -1.
func (ts tokens) index(senses ...sense) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.is(senses...) && !t.denied })
}

func (ts tokens) has(senses ...sense) bool { return ts.index(senses...) >= 0 }

// say reports whether one of the texts is there and is not denied.
func (ts tokens) say(texts ...string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.says(texts...) && !t.denied })
}

func (ts tokens) denies(senses ...sense) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(senses...) && t.denied })
}

// values returns those of the tokens with a sense that are not denied, once each.
func (ts tokens) values(s sense) []string {
	var values []string
	for _, t := range ts {
		if t.is(s) && !t.denied {
			values = append(values, t.value)
		}
	}
	return distinct(values)
}

// reach is how many tokens apart two can be and still bear on each other.
const reach = 12

// next returns the place of the first token after i that has none of the senses, and previous that of the last before.
func (ts tokens) next(i int, senses ...sense) int     { return ts.skip(i, 1, senses) }
func (ts tokens) previous(i int, senses ...sense) int { return ts.skip(i, -1, senses) }

func (ts tokens) skip(i, step int, senses []sense) int {
	i += step
	for n := 0; n < reach && ts.at(i).is(senses...); n++ {
		i += step
	}
	return i
}

// after and before are next and previous, for the tokens themselves.
func (ts tokens) after(i int, senses ...sense) token  { return ts.at(ts.next(i, senses...)) }
func (ts tokens) before(i int, senses ...sense) token { return ts.at(ts.previous(i, senses...)) }

// lead returns the first token that is more than courtesy.
func (ts tokens) lead() token {
	return ts.at(slices.IndexFunc(ts, func(t token) bool { return !t.isCourtesy() }))
}

// clauses cuts the tokens into their clauses.
func (ts tokens) clauses() []tokens {
	var clauses []tokens
	from := 0
	for i := range ts {
		if i == len(ts)-1 || ts[i+1].clause != ts[i].clause {
			clauses, from = append(clauses, ts[from:i+1]), i+1
		}
	}
	return clauses
}

// around returns the tokens of i's clause that are within reach of it.
func (ts tokens) around(i int) tokens {
	from, to := i, i+1
	for from > max(0, i-reach) && ts[from-1].clause == ts[i].clause {
		from--
	}
	for to < min(len(ts), i+reach) && ts[to].clause == ts[i].clause {
		to++
	}
	return ts[from:to]
}

// trimmed drops the joining words and the punctuation from both ends.
func (ts tokens) trimmed() tokens {
	loose := func(t token) bool { return t.is(join) || t.says(",", ".", ";", ":", "-", "--", "\n", "?", "!") }
	for len(ts) > 0 && loose(ts[0]) {
		ts = ts[1:]
	}
	for len(ts) > 0 && loose(ts[len(ts)-1]) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// of returns the part of the prompt that the tokens cover, with the Markdown marks round its ends.
func (ts tokens) of(prompt string) string {
	if len(ts) == 0 {
		return ""
	}
	start := len(strings.TrimRight(prompt[:ts[0].Start], "`*"))
	end := len(prompt) - len(strings.TrimLeft(prompt[ts[len(ts)-1].End:], "`*"))
	return strings.TrimSpace(prompt[start:end])
}

// tokenize reads a prompt once, for all the readers.
func (l *Language) tokenize(prompt string, agents []string) tokens {
	words, names := wordsAround(prompt, l.namesIn(prompt, agents))
	phrases := map[int]english.Match[meaning]{}
	for _, match := range l.lexicon.Find(words) {
		phrases[match.From] = l.inItsTense(match, words)
	}
	var ts tokens
	var firstWords []int
	clause := 0
	for i := 0; i < len(words); {
		t, to := tokenAt(words, i, phrases[i])
		if name, ok := names[i]; ok {
			t, to = name, i+1
		}
		if t.is(join) && !ts.at(len(ts)-1).is(join) {
			clause++
		}
		if t.clause = clause; english.EndsClause(words, to-1) || t.says(":", "(", ")") {
			clause++
		}
		ts, firstWords, i = append(ts, t), append(firstWords, i), to
	}
	ts.markDenials(words, firstWords)
	return ts
}

// inItsTense undoes a match that took "we use" for "we used", since the lexicon ignores endings.
func (l *Language) inItsTense(match english.Match[meaning], words []english.Word) english.Match[meaning] {
	if match.Meaning.sense == past && !l.listed[joined(words[match.From:match.To])] {
		match.Meaning.sense = filler
	}
	return match
}

func joined(words []english.Word) string {
	text := words[0].Text
	for _, word := range words[1:] {
		text += " " + word.Text
	}
	return text
}

// wordsAround splits a prompt into words, of which each name is one. It returns the names by their place.
func wordsAround(prompt string, names tokens) ([]english.Word, map[int]token) {
	var words []english.Word
	placed := map[int]token{}
	from := 0
	addWords := func(to int) {
		for _, word := range english.Words(prompt[from:to]) {
			word.Start, word.End = word.Start+from, word.End+from
			wraps := word.Text == "\n" && word.End < len(prompt) && unicode.IsLower(rune(prompt[word.End]))
			if !wraps {
				words = append(words, word)
			}
		}
	}
	for _, name := range names {
		addWords(name.Start)
		placed[len(words)] = name
		words, from = append(words, english.Word{Span: name.Span, Text: "_"}), name.End // No phrase holds that.
	}
	addWords(len(prompt))
	return words, placed
}

// tokenAt returns the longer of the number and the phrase that begin at words[i], and the index after it.
func tokenAt(words []english.Word, i int, phrase english.Match[meaning]) (token, int) {
	t := token{Span: words[i].Span, meaning: meaning{sense: plain}, text: words[i].Text}
	n, isNumber := english.NumberAt(words, i)
	switch {
	case isNumber && (n.To > phrase.To || n.To == phrase.To && t.text != "one"):
		t.Span, t.sense, t.number = n.Span, number, n
		return t, n.To
	case phrase.To > i:
		t.Span, t.meaning, t.text = phrase.Span, phrase.Meaning, joined(words[i:phrase.To])
		if t.is(number) {
			t.number.Value, _ = strconv.ParseFloat(t.value, 64) // It is the heading's: "[number 0.5]".
		}
		return t, phrase.To
	case words[i].Kind == english.Mark:
		t.sense = mark
	case words[i].Kind == english.Numeral:
		t.sense = vague // "0.4.5"
	}
	return t, i + 1
}

// markDenials marks the tokens that a "not" or a "skip" reaches. Requests often start afresh
// with no comma ("don't read it just classify it"), so it tells [english.Negated] where they do.
func (ts tokens) markDenials(words []english.Word, firstWords []int) {
	start := -1 // the word of the denial in force
	hasObject := false
	for i, t := range ts {
		w, before := firstWords[i], ts.at(i-1)
		// What has not been done, or cannot be seen, is no order to leave it.
		negates := t.text == words[w].Text && english.Denies(words, w) && !before.says("have", "has", "can", "could")
		if negates || t.is(skip) {
			ts[i].sense, words[w].Text, start, hasObject = skip, "not", w, false
			continue
		}
		governed := before.is(either, article, filler, pick) || before.says("nor")
		newOrder := hasObject && !governed && (t.isVerb() || t.says("use"))
		pastValue := t.says("for", "on") && before.is(number, unit) // "40x instead of 20x for the ..."
		if newOrder || pastValue || t.is(only, doubt, correction) || t.says(":", "please", "and") {
			start = -1
		}
		ts[i].denied = start >= 0 && english.Negated(words[start:], w-start)
		hasObject = hasObject || t.is(plain, number, subject, file, again, helper, agent, usual, noun)
	}
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
