package intent

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/agents/prose"
)

// A token is a phrase, a number, a path or a name, at its place in the prompt.
type token struct {
	prose.Span
	sense sense
	// text is the lower-case words, or the path or the name that they stand for.
	text   string
	number prose.Number
	clause int
	// denied is true after "not", "without" or "skip" in the same clause.
	denied bool
}

func (t token) is(senses ...sense) bool   { return slices.Contains(senses, t.sense) }
func (t token) says(texts ...string) bool { return slices.Contains(texts, t.text) }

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

// pathPattern matches a file's name: a run of path characters or, in quotes, of
// those and spaces. With no known ending it must have a folder.
var pathPattern = sync.OnceValue(func() *regexp.Regexp {
	const ending = `\.(?i:pgm|ppm|png|jpe?g|tiff?|svs|bmp|gif|md|txt|json|csv|ya?ml|pdf|py|go|sh|log|html|xlsx|docx|zip|gz)`
	const quote = `["'“”‘’]`
	const name = `[\pL\pN_.*~/\\-]`
	return regexp.MustCompile(quote + `((?:\pL:)?(?:` + name + `|[ ()])*` + ending + `)` + quote +
		`|((?:\b\pL:[/\\])?` + name + `*` + ending + `)\b` +
		`|((?:\.{0,2}/)?\pL{2,}/\pL` + name + `*[\pL\pN])`)
})

// pairPattern matches the comma of "20,0.45", which parts two numbers.
var pairPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d),(0\.\d)`) })

// tokenize reads a prompt once, for all the readers.
func tokenize(prompt string, agents []string) tokens {
	words, named := wordsAndNames(prompt, agents)
	phrases := map[int]prose.Match[sense]{}
	for _, match := range lexicon().Find(words) {
		phrases[match.From] = match
	}
	var ts tokens
	clause := 0
	for i := 0; i < len(words); {
		t, to := token{Span: words[i].Span, sense: plain, text: words[i].Text}, i+1
		if name, ok := named[words[i].Start]; ok {
			t = name
		} else if n, ok := numberAt(words, i); ok {
			t.Span, t.sense, t.number, to = n.Span, number, n, n.To
		} else if match, ok := phrases[i]; ok {
			t.Span, t.sense, t.text, to = match.Span, match.Meaning, joined(words[i:match.To]), match.To
		} else if words[i].Kind == prose.Mark {
			t.sense = mark
		}
		if t.clause = clause; prose.EndsClause(words, to-1) {
			clause++
		}
		ts, i = append(ts, t), to
	}
	ts.markDenials()
	return ts
}

// numberAt also reads the fractions that have an exact decimal: "one half", "a quarter", "3/4".
func numberAt(words []prose.Word, i int) (prose.Number, bool) {
	n, ok := prose.NumberAt(words, i)
	if !ok {
		n = prose.Number{Span: words[i].Span, From: i, To: i, Value: 1, Spelled: true}
	}
	if n.To == len(words) || n.Decimals > 0 || n.Value >= 10 {
		return n, ok
	}
	last := n.To
	parts := map[string]float64{"half": 2, "quarter": 4, "quarters": 4, "fifths": 5, "tenths": 10}[words[last].Text]
	if below, isNumber := prose.NumberAt(words, last+1); ok && isNumber && words[last].Text == "/" && slices.Contains([]float64{2, 4, 5, 10}, below.Value) {
		parts, last = below.Value, below.To-1
	}
	if parts == 0 {
		// "One third" has none, and must not be read as 1.
		return n, ok && !slices.Contains([]string{"third", "thirds", "/"}, words[last].Text)
	}
	n.Value, n.Decimals, n.To, n.End = n.Value/parts, 2, last+1, words[last].End
	return n, true
}

// wordsAndNames splits a prompt into words, of which each path and each agent's name is one.
func wordsAndNames(prompt string, agents []string) ([]prose.Word, map[int]token) {
	named := map[int]token{}
	var words []prose.Word
	from := 0
	addWords := func(to int) {
		for _, word := range prose.Words(pairPattern().ReplaceAllString(prompt[from:to], "$1 $2")) {
			word.Start, word.End = word.Start+from, word.End+from
			words = append(words, word)
		}
	}
	for _, match := range pathPattern().FindAllStringSubmatchIndex(prompt, -1) {
		span := prose.Span{Start: max(match[2], match[4], match[6]), End: max(match[3], match[5], match[7])}
		if first, _, _ := strings.Cut(span.Of(prompt), "/"); match[6] >= 0 && isListed(strings.ToLower(first)) {
			continue // "analyze/classify", "and/or"
		}
		span.Start += strayLead(span.Of(prompt))
		written := strings.TrimLeft(strings.NewReplacer(`\_`, "_", `\`, "/").Replace(span.Of(prompt)), "-")
		if written = strings.TrimPrefix(written, "**"); strings.HasPrefix(written, ".") && path.Ext(written) == written {
			continue // ".pgm" is a kind of file.
		}
		addWords(span.Start)
		words, from = append(words, placeholder(span)), span.End
		named[span.Start] = token{Span: span, sense: file, text: path.Clean(written)}
	}
	addWords(len(prompt))

	var merged []prose.Word
	names := namesOf(agents)
	for i := 0; i < len(words); i++ {
		word := words[i]
		if name, to := agentAt(prompt, words, i, names); name != "" {
			word, i = placeholder(prose.Span{Start: word.Start, End: words[to-1].End}), to-1
			named[word.Start] = token{Span: word.Span, sense: agentName, text: name}
		}
		merged = append(merged, word)
	}
	return merged, named
}

// strayLead returns the length of what is no part of a path, though the pattern took it in:
// the words of a whole prompt in quotes, or those before "...".
func strayLead(match string) int {
	if dots := strings.LastIndex(match, "..."); dots >= 0 {
		return dots + len("...")
	}
	lead := strings.LastIndex(match, " ") + 1
	for word := range strings.FieldsSeq(match[:lead]) {
		if s := senseOf(prose.Words(word)); s.isWork() || s == pick || s == showing {
			return lead
		}
	}
	return 0
}

// placeholderText stands for a path or a name. No phrase of the vocabulary contains it.
const placeholderText = "_"

func placeholder(span prose.Span) prose.Word {
	return prose.Word{Span: span, Kind: prose.Letters, Text: placeholderText}
}

func joined(words []prose.Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return strings.Join(texts, " ")
}
