package intent

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

// A token is a phrase, a number, a path or a name, at its place in the prompt.
type token struct {
	english.Span
	sense sense
	// text is the lower-case words, or the path or the name that they stand for.
	text   string
	number english.Number
	clause int
	// denied is true after "not", "without" or "skip" in the same clause.
	denied bool
}

func (t token) is(senses ...sense) bool   { return slices.Contains(senses, t.sense) }
func (t token) says(texts ...string) bool { return slices.Contains(texts, t.text) }

// isToolVerb reports whether the token names what a tissue tool does.
func (t token) isToolVerb() bool { return t.is(analyzing, classing, measuring) }

// isDocument is true of a named file that is no slide or picture.
func (t token) isDocument() bool { return t.is(file) && t.text != "" && !isImage(t.text) }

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

// has reports whether one of the senses is there and is not denied.
func (ts tokens) has(senses ...sense) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(senses...) && !t.denied })
}

// hasToolVerb reports whether a tissue tool's work is named, and is not denied.
func (ts tokens) hasToolVerb() bool { return ts.has(analyzing, classing, measuring) }

// hasWork is [tokens.hasToolVerb] for reading too.
func (ts tokens) hasWork() bool { return ts.hasToolVerb() || ts.has(reading, raw) }

// hasSetting reports whether the magnification or the threshold is spoken of.
func (ts tokens) hasSetting() bool { return ts.has(zoom, threshold, times) }

// say reports whether one of the texts is there and is not denied.
func (ts tokens) say(texts ...string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.says(texts...) && !t.denied })
}

// hasImage reports whether a slide or a picture is named, and is not denied.
func (ts tokens) hasImage() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(file) && !t.denied && isImage(t.text) })
}

func (ts tokens) denies(senses ...sense) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(senses...) && t.denied })
}

// past returns the index of the nearest token from i, going by step, that has none of the senses.
// It looks only as far as one phrase can bear on another.
func (ts tokens) past(i, step int, senses ...sense) int {
	const reach = 6
	for n := 0; n < reach && ts.at(i).is(senses...); n++ {
		i += step
	}
	return i
}

// after returns the first token after i that has none of the senses, and before the last such one ahead of it.
func (ts tokens) after(i int, senses ...sense) token  { return ts.at(ts.past(i+1, 1, senses...)) }
func (ts tokens) before(i int, senses ...sense) token { return ts.at(ts.past(i-1, -1, senses...)) }

// of returns the part of the prompt that the tokens cover, with the Markdown marks round its ends.
func (ts tokens) of(prompt string) string {
	if len(ts) == 0 {
		return ""
	}
	const marks = "`*"
	start := len(strings.TrimRight(prompt[:ts[0].Start], marks))
	end := len(prompt) - len(strings.TrimLeft(prompt[ts[len(ts)-1].End:], marks))
	return prompt[start:end]
}

// pairPattern matches the comma of "20,0.45", which parts two numbers.
var pairPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d),(0\.\d)`) })

func partPairs(text string) string {
	if !strings.Contains(text, ",0.") {
		return text
	}
	return pairPattern().ReplaceAllString(text, "$1 $2")
}

// tokenize reads a prompt once, for all the readers.
func tokenize(prompt string, agents []string) tokens {
	words, named := wordsAndNames(prompt, agents)
	phrases := lexicon().Find(words)
	ts := make(tokens, 0, len(words))
	clause := 0
	for i := 0; i < len(words); {
		for len(phrases) > 0 && phrases[0].From < i {
			phrases = phrases[1:]
		}
		t, to := token{Span: words[i].Span, sense: plain, text: words[i].Text}, i+1
		if name, ok := named[words[i].Start]; ok {
			t = name
		} else if n, ok := numberAt(words, i); ok {
			t.Span, t.sense, t.number, to = n.Span, number, n, n.To
		} else if len(phrases) > 0 && phrases[0].From == i {
			match := phrases[0]
			t.Span, t.sense, t.text, to = match.Span, match.Meaning, joined(words[i:match.To]), match.To
		} else if words[i].Kind == english.Mark {
			t.sense = mark
		}
		if t.clause = clause; english.EndsClause(words, to-1) {
			clause++
		}
		ts, i = append(ts, t), to
	}
	ts.markDenials()
	return ts
}

// numberAt also reads the fractions that have an exact decimal: "one half", "a quarter", "3/4".
func numberAt(words []english.Word, i int) (english.Number, bool) {
	n, ok := english.NumberAt(words, i)
	if !ok {
		n = english.Number{Span: words[i].Span, From: i, To: i, Value: 1, Spelled: true}
	}
	if n.To == len(words) || n.Decimals > 0 || n.Value >= 10 {
		return n, ok
	}
	last := n.To
	parts := partsIn(words[last].Text)
	if ok && words[last].Text == "/" {
		if below, isNumber := english.NumberAt(words, last+1); isNumber && slices.Contains([]float64{2, 4, 5, 10}, below.Value) {
			parts, last = below.Value, below.To-1
		}
	}
	if parts == 0 {
		// "One third" has none, and must not be read as 1.
		return n, ok && !slices.Contains([]string{"third", "thirds", "/"}, words[last].Text)
	}
	n.Value, n.Decimals, n.To, n.End = n.Value/parts, 2, last+1, words[last].End
	return n, true
}

// partsIn returns how many of a fraction make a whole, or 0 for any other word.
func partsIn(fraction string) float64 {
	switch fraction {
	case "half":
		return 2
	case "quarter", "quarters":
		return 4
	case "fifths":
		return 5
	case "tenths":
		return 10
	}
	return 0
}

// wordsAndNames splits a prompt into words, of which each path and each agent's name is one.
func wordsAndNames(prompt string, agents []string) ([]english.Word, map[int]token) {
	named := map[int]token{}
	var words []english.Word
	from := 0
	addWords := func(to int) {
		for _, word := range english.Words(partPairs(prompt[from:to])) {
			word.Start, word.End = word.Start+from, word.End+from
			words = append(words, word)
		}
	}
	for _, t := range pathsIn(prompt) {
		addWords(t.Start)
		words, from = append(words, placeholder(t.Span)), t.End
		named[t.Start] = t
	}
	addWords(len(prompt))

	merged := make([]english.Word, 0, len(words))
	names := namesOf(agents)
	for i := 0; i < len(words); i++ {
		word := words[i]
		if name, to := agentAt(prompt, words, i, names); name != "" {
			word, i = placeholder(english.Span{Start: word.Start, End: words[to-1].End}), to-1
			named[word.Start] = token{Span: word.Span, sense: agentName, text: name}
		}
		merged = append(merged, word)
	}
	return merged, named
}

// placeholderText stands for a path or a name. No phrase of the vocabulary contains it.
const placeholderText = "_"

func placeholder(span english.Span) english.Word {
	return english.Word{Span: span, Kind: english.Letters, Text: placeholderText}
}

func joined(words []english.Word) string {
	if len(words) == 1 {
		return words[0].Text
	}
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return strings.Join(texts, " ")
}
