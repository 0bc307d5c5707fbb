package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/tissue"
)

// A token is a phrase, a number, a quotation or a mark.
type token struct {
	symbol symbol
	text   string // as written
	line   int
	wraps  int        // how many more lines it runs over
	field  string     // of sField
	number float64    // of sNumber
	test   *Condition // of sTest
	vague  bool       // of sTest: it gives no value, as in "doubtful"
	// unknown marks a word that the reader does not know, and a test that has one among its words.
	unknown bool
	// guessed marks a test that takes its field or its bound from elsewhere, or from a word such as "doubtful".
	guessed bool
	// lead is the text between the token before and this one, so that words can be quoted back.
	lead string
}

func (t token) is(symbols ...symbol) bool { return slices.Contains(symbols, t.symbol) }
func (t token) isField(name string) bool  { return t.symbol == sField && t.field == name }
func (t token) isFlag() bool              { return t.symbol == sField && kindOf(t.field) == tissue.Flag }

func (t token) says(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(t.text) && strings.EqualFold(word, t.text) })
}

func (t token) stem() string  { return english.Stem(strings.ToLower(t.text)) }
func (t token) negates() bool { return t.is(sNot, sOmit) }

// isBreak reports whether the token parts one phrase from the next.
func (t token) isBreak() bool {
	return t.is(sComma, sColon, sSemicolon, sQuestion, sBracket, sAnd, sBut, sThen, sMeans, sTest) || t.text == "/" && t.lead == " "
}

// at returns tokens[i], or sEdge beyond either end.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

func anyUnknown(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.unknown })
}

func has(tokens []token, symbols ...symbol) bool { return index(tokens, symbols...) >= 0 }

func namesField(tokens []token, fields ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.is(sField) && slices.Contains(fields, t.field) })
}

// hasWord reports whether one of the tokens was written as one of the words.
func hasWord(tokens []token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.says(words...) })
}

// index returns the index of the first token with one of the symbols, or -1.
func index(tokens []token, symbols ...symbol) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.is(symbols...) })
}

// skip returns the index of the first token, going from i by step, that has none of the symbols.
func skip(tokens []token, i, step int, symbols ...symbol) int {
	for at(tokens, i).is(symbols...) {
		i += step
	}
	return i
}

func textOf(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.lead + t.text)
	}
	bare := strings.ReplaceAll(strings.ReplaceAll(text.String(), "`", ""), "*", "")
	return wording.OneLine(bare)
}

// sentences returns the tokens of each sentence of text, which begins on the given line.
func sentences(text string, line int) [][]token {
	masked, _ := mask(text)
	var all [][]token
	from := 0
	for _, span := range english.Sentences(masked) {
		if strings.HasSuffix(strings.ToLower(span.Of(masked)), "p.s.") && span.End < len(text) {
			continue
		}
		end := span.End
		if masked[end-1] == 'q' && end < len(text) {
			end++ // a literal's closing mark
		}
		all = append(all, tokenize(text[from:end], line))
		line += strings.Count(text[from:end], "\n")
		from = end
	}
	return all
}

// tokenize turns one sentence into tokens.
func tokenize(text string, line int) []token {
	masked, literals := mask(text)
	words := markClauseEnds(english.Words(masked))
	matches := theVocabulary().phrases.Find(words)
	tokens := make([]token, 0, len(words))
	end := 0
	for i := 0; i < len(words); {
		span, next, meaning := words[i].Span, i+1, entry{{symbol: symbolOf(words, i)}}
		for len(matches) > 0 && matches[0].From < i {
			matches = matches[1:]
		}
		number, isNumber := english.NumberAt(words, i)
		switch {
		case len(literals) > 0 && span.Start > literals[0].Start && span.Start < span.End:
			span, meaning, literals = literals[0].Span, entry{literals[0].token}, literals[1:]
		case isPlaceholderMark(words, i):
			meaning = nil
		case len(matches) > 0 && matches[0].From == i:
			span, next, meaning = matches[0].Span, matches[0].To, matches[0].Meaning
		case isNumber && words[i].Text != "one":
			span, next, meaning = number.Span, number.To, entry{{symbol: sNumber, number: number.Value}}
		case words[i].Kind == english.Letters:
			meaning[0].unknown = !isFiller(words[i].Text)
		}
		for _, t := range meaning {
			if t.symbol == "" {
				continue
			}
			if span.Start >= end {
				t.lead, end = text[end:span.Start], span.End
				line += strings.Count(t.lead, "\n")
				t.line, t.wraps = line, strings.Count(span.Of(text), "\n")
				line += t.wraps
				if t.text == "" {
					t.text = span.Of(text)
				}
			} else {
				t.line = line
			}
			tokens = append(tokens, t)
		}
		i = next
	}
	return tokens
}

// markClauseEnds puts an empty "$" at the end of each clause, for the phrases that count only there.
func markClauseEnds(words []english.Word) []english.Word {
	for len(words) > 0 && (words[len(words)-1].Text == "." || words[len(words)-1].Text == "!") {
		words = words[:len(words)-1]
	}
	marked := make([]english.Word, 0, len(words)+4)
	for i, word := range words {
		marked = append(marked, word)
		if i+1 == len(words) || slices.Contains([]string{",", ";", ":", "?", ")", "--", "->", "=>", "then"}, words[i+1].Text) {
			marked = append(marked, english.Word{Span: english.Span{Start: word.End, End: word.End}, Kind: english.Mark, Text: "$"})
		}
	}
	return marked
}

// isPlaceholderMark reports whether words[i] is an angle bracket of "<notes>", and no comparison.
func isPlaceholderMark(words []english.Word, i int) bool {
	touches := func(a, b int) bool { return a >= 0 && b < len(words) && words[a].End == words[b].Start }
	switch words[i].Text {
	case "<":
		return touches(i, i+1) && (words[i+1].Kind == english.Letters || words[i+1].Text == "-")
	case ">":
		beforeNumber := i+1 < len(words) && words[i+1].Kind == english.Numeral
		return touches(i-1, i) && words[i-1].Kind == english.Letters && !beforeNumber
	}
	return false
}

// symbolOf returns the symbol of a word that is in no phrase, or none for one that is dropped.
func symbolOf(words []english.Word, i int) symbol {
	word := words[i]
	switch word.Text {
	case ",":
		return sComma
	case ":", "--", "-", "|":
		return sColon
	case ";":
		return sSemicolon
	case "?":
		return sQuestion
	case "(", ")":
		return sBracket
	case "!", "~", "¬":
		if i+1 < len(words) && words[i+1].Start == word.End && (words[i+1].Kind == english.Letters || words[i+1].Text == "(") {
			return sNot
		}
	}
	if word.Kind == english.Mark {
		return ""
	}
	return sOther
}

// FieldsNamed returns the result fields that a text names, in order.
func FieldsNamed(text string) []string {
	var fields []string
	for _, t := range tokenize(text, 0) {
		if t.is(sField) && !slices.Contains(fields, t.field) {
			fields = append(fields, t.field)
		}
	}
	return fields
}

// SpeaksOfLabel reports whether a text names the label or the step that gives one.
func SpeaksOfLabel(text string) bool {
	return slices.ContainsFunc(tokenize(text, 0), func(t token) bool { return t.is(sClassify) || t.isField(fieldLabel) })
}

func linesOf(tokens []token) []int {
	var lines []int
	for _, t := range tokens {
		for i := range max(t.wraps, 0) + 1 {
			lines = append(lines, t.line+i)
		}
	}
	return slices.Compact(lines)
}
