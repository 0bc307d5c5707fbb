package reader

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/scopelab/agents/prose"
	"example.com/scopelab/tissue"
)

// A token is a phrase, a number, a quotation or a mark.
type token struct {
	symbol symbol
	text   string // as written
	line   int
	field  string    // of sField
	number float64   // of sNumber
	test   Condition // of sTest
	// lead is the text between the token before and this one, so that words can be quoted back.
	lead string
}

func (t token) is(symbols ...symbol) bool { return slices.Contains(symbols, t.symbol) }
func (t token) isField(name string) bool  { return t.symbol == sField && t.field == name }
func (t token) isFlag() bool              { return t.symbol == sField && kindOf(t.field) == tissue.Flag }
func (t token) says(words ...string) bool { return slices.Contains(words, strings.ToLower(t.text)) }

func (t token) negates() bool { return t.is(sNot, sOmit) }

// isBreak reports whether the token parts one phrase from the next.
func (t token) isBreak() bool {
	return t.is(sComma, sColon, sSemicolon, sQuestion, sBracket, sAnd, sBut, sThen, sMeans, sTest) || t.text == "/" && t.lead == " "
}

// at returns tokens[i], or a token with no symbol beyond either end.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

func has(tokens []token, symbols ...symbol) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.is(symbols...) })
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
	return strings.Join(strings.Fields(strings.NewReplacer("`", "", "*", "").Replace(text.String())), " ")
}

// literals matches what is taken whole: a path, a quotation, or a capitalized sentence in bold or backticks.
var literals = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\w<>{}$/.-]*\w/[\w<>{}$/.-]*\.json|\bresults/|~~[^~]+~~|"[^"]*"|“[^”]*”|«[^»]*»|\B['‘][^'’]+['’]\B|` +
		`\*\*\p{Lu}[^*]+\*\*|` + "`[\\p{Lu}⚠][^`]+`")
})

// A literal is a piece of text that is one token.
type literal struct {
	prose.Span
	token
}

// mask finds the literals of text and overwrites each with one long word, so
// that nothing inside it is read as an instruction or ends a sentence.
func mask(text string) (string, []literal) {
	masked := []byte(strings.ReplaceAll(text, "\n", " "))
	var found []literal
	for _, span := range literals().FindAllStringIndex(text, -1) {
		whole := text[span[0]:span[1]]
		t := token{symbol: sQuote, text: strings.Join(strings.Fields(strings.Trim(whole, "\"“”«»'‘’*`")), " ")}
		_, isField := theVocabulary().kinds[strings.ToLower(t.text)]
		switch {
		case strings.HasSuffix(t.text, ".json") || t.text == "results/":
			t.symbol, t.text = sPath, strings.TrimPrefix(t.text, `f"`)
		case whole[0] == '~':
			t.symbol = sOther // struck out
		case strings.HasPrefix(text[span[1]:], ":") && !strings.Contains(t.text, " ") && t.text == strings.ToLower(t.text), // a JSON key
			isField || t.says("true", "false"), whole[0] == '`' && isCode(t.text), whole[0] == '*' && !isWording(text[:span[0]], t.text):
			continue
		}
		copy(masked[span[0]:], " "+strings.Repeat("q", len(whole)-2)+" ")
		next := strings.TrimLeft(text[span[1]:], " \n*")
		if strings.HasSuffix(t.text, ".") && next != "" && unicode.IsUpper(rune(next[0])) {
			masked[span[1]-1] = '.'
		}
		found = append(found, literal{prose.Span{Start: span[0], End: span[1]}, t})
	}
	return string(masked), found
}

// isCode tells a name or a test in backticks from a wording.
func isCode(text string) bool {
	return !strings.Contains(text, " ") || has(tokenize(text, 0), sTrue, sFalse, sNumber, sQuote)
}

// isWording tells bold words that are to be said from bold words that are merely stressed.
func isWording(before, bold string) bool {
	before = strings.TrimRight(before, " \n")
	return before != "" && !strings.HasSuffix(before, ".") && !strings.ContainsAny(bold, "\"“`") &&
		strings.Count(bold, " ") >= 2 && !has(tokenize(bold, 0), sIf, sFirst, sBefore, sStop, sClassify)
}

// sentences returns the tokens of each sentence of text, which begins on the given line.
func sentences(text string, line int) [][]token {
	masked, _ := mask(text)
	var all [][]token
	from := 0
	for _, span := range prose.Sentences(masked) {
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
	words := markClauseEnds(prose.Words(masked))
	matches := theVocabulary().phrases.Find(words)
	var tokens []token
	end := 0
	for i := 0; i < len(words); {
		span, next, meaning := words[i].Span, i+1, entry{{symbol: symbolOf(words, i)}}
		for len(matches) > 0 && matches[0].From < i {
			matches = matches[1:]
		}
		number, isNumber := prose.NumberAt(words, i)
		switch {
		case len(literals) > 0 && span.Start > literals[0].Start && span.Start < span.End:
			span, meaning, literals = literals[0].Span, entry{literals[0].token}, literals[1:]
		case isPlaceholderMark(words, i):
			meaning = nil
		case len(matches) > 0 && matches[0].From == i:
			span, next, meaning = matches[0].Span, matches[0].To, matches[0].Meaning
		case isNumber && words[i].Text != "one":
			span, next, meaning = number.Span, number.To, entry{{symbol: sNumber, number: number.Value}}
		}
		for _, t := range meaning {
			if t.symbol == "" {
				continue
			}
			if span.Start >= end {
				t.lead, end = text[end:span.Start], span.End
				line += strings.Count(t.lead, "\n")
				t.line, line = line, line+strings.Count(span.Of(text), "\n")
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
func markClauseEnds(words []prose.Word) []prose.Word {
	for len(words) > 0 && (words[len(words)-1].Text == "." || words[len(words)-1].Text == "!") {
		words = words[:len(words)-1]
	}
	marked := make([]prose.Word, 0, len(words)+4)
	for i, word := range words {
		marked = append(marked, word)
		if i+1 == len(words) || slices.Contains([]string{",", ";", ":", "?", ")", "--", "->", "=>", "then"}, words[i+1].Text) {
			marked = append(marked, prose.Word{Span: prose.Span{Start: word.End, End: word.End}, Kind: prose.Mark, Text: "$"})
		}
	}
	return marked
}

// isPlaceholderMark reports whether words[i] is an angle bracket of "<notes>", and no comparison.
func isPlaceholderMark(words []prose.Word, i int) bool {
	touches := func(a, b int) bool { return a >= 0 && b < len(words) && words[a].End == words[b].Start }
	switch words[i].Text {
	case "<":
		return touches(i, i+1) && (words[i+1].Kind == prose.Letters || words[i+1].Text == "-")
	case ">":
		beforeNumber := i+1 < len(words) && words[i+1].Kind == prose.Numeral
		return touches(i-1, i) && words[i-1].Kind == prose.Letters && !beforeNumber
	}
	return false
}

// symbolOf returns the symbol of a word that is in no phrase, or none for one that is dropped.
func symbolOf(words []prose.Word, i int) symbol {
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
		if i+1 < len(words) && words[i+1].Start == word.End && (words[i+1].Kind == prose.Letters || words[i+1].Text == "(") {
			return sNot
		}
	}
	if word.Kind == prose.Mark {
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
