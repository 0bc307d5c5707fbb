package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// A token is a phrase, a number, a quotation or a mark.
type token struct {
	symbol symbol
	kind   kind
	english.Span
	// text is as typed, and lead is what stands between the token before and this one.
	text, lead string

	field  *cases.Field // of a field, of one of its values, and of an input that the result repeats
	name   string       // of a tool, an input, a value or a topic
	asVerb symbol       // what a name means where it stands as a verb

	number  float64
	percent bool

	test *Condition
	// denied is true of a test that was written with a "not".
	denied bool
	// plural is true of one that stands for all the cases that meet it: "drafts", "failed builds".
	plural bool
	// leftover are the words of a test that it does not account for.
	leftover []token
	// definedOn are the lines that define the names in a test.
	definedOn []int
}

func (t token) is(symbols ...symbol) bool { return slices.Contains(symbols, t.symbol) }
func (t token) isField() bool             { return t.field != nil && t.symbol != sValue }
func (t token) isDeterminer() bool        { return t.kind == definite || t.kind == indefinite }
func (t token) negates() bool             { return t.is(sNot, sOmit) }
func (t token) holds(k cases.Kind) bool   { return t.isField() && t.field.Kind == k }

func (t token) contains(other token) bool { return t.Start <= other.Start && other.End <= t.End }

// isTroubleFlag reports whether the token is a flag that is not set on an ordinary day.
func (t token) isTroubleFlag() bool { return t.holds(cases.Flag) && !t.field.Example.Flag }

func (t token) says(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, t.text) })
}

func (t token) endsIn(endings ...string) bool {
	text := strings.ToLower(t.text)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

func lastWord(text string) string { return text[strings.LastIndex(text, " ")+1:] }

// isBreak reports whether the token parts one phrase from the next.
func (t token) isBreak() bool {
	return t.is(sComma, sColon, sSemicolon, sQuestion, sBracket, sAnd, sBut, sThen, sMeans, sTest) ||
		t.text == "/" && t.lead == " "
}

// namesCases spots "drafts" and "duplicates": a value or a flag in the plural stands for the cases that have it.
func (t token) namesCases() bool {
	switch {
	case !t.endsIn("s") || t.endsIn("ss"):
		return false
	case t.is(sValue):
		return english.Stem(strings.ToLower(t.text)) == english.Stem(t.name) && !strings.HasSuffix(t.name, "s")
	}
	return t.holds(cases.Flag) && !strings.HasSuffix(t.field.Key, "s") && !strings.Contains(t.text, " ")
}

// implied returns a token that is not written, and stands just after t.
func (t token) implied(s symbol) token {
	return token{symbol: s, Span: english.Span{Start: t.End, End: t.End}}
}

// at returns tokens[i], or sEdge beyond either end.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

func has(tokens []token, symbols ...symbol) bool { return index(tokens, symbols...) >= 0 }

func hasKind(tokens []token, k kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == k })
}

// hasWord reports whether one of the tokens was written as one of the words.
func hasWord(tokens []token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.says(words...) })
}

func hasField(tokens []token) bool { return slices.ContainsFunc(tokens, token.isField) }

// where returns the tokens that match, or nil.
func where(tokens []token, match func(token) bool) []token {
	var found []token
	for _, t := range tokens {
		if match(t) {
			found = append(found, t)
		}
	}
	return found
}

// index returns the index of the first token with one of the symbols, or -1.
func index(tokens []token, symbols ...symbol) int {
	for i := range tokens {
		if slices.Contains(symbols, tokens[i].symbol) {
			return i
		}
	}
	return -1
}

// skip returns the index of the first token, going from i by step, that has none of the symbols.
func skip(tokens []token, i, step int, symbols ...symbol) int {
	for i >= 0 && i < len(tokens) && slices.Contains(symbols, tokens[i].symbol) {
		i += step
	}
	return i
}

// before returns the nearest token before tokens[i] that has none of the symbols, and after the nearest after it.
func before(tokens []token, i int, symbols ...symbol) token {
	return at(tokens, skip(tokens, i-1, -1, symbols...))
}

func after(tokens []token, i int, symbols ...symbol) token {
	return at(tokens, skip(tokens, i+1, 1, symbols...))
}

// merge makes one token of several.
func merge(s symbol, tokens []token) token {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.lead + t.text)
	}
	bare := wording.OneLine(strings.ReplaceAll(strings.ReplaceAll(text.String(), "`", ""), "*", ""))
	return token{symbol: s, Span: spanOf(tokens), text: bare, lead: tokens[0].lead}
}

func spanOf(tokens []token) english.Span {
	span := tokens[0].Span
	for _, t := range tokens {
		span = english.Span{Start: min(span.Start, t.Start), End: max(span.End, t.End)}
	}
	return span
}

// sentences returns the tokens of each sentence of a passage.
func (t *terms) sentences(p passage) [][]token {
	masked, _ := t.mask(p.text)
	var all [][]token
	from := 0
	for _, span := range english.Sentences(masked) {
		if span.End < len(masked) && goesOnAfter(masked[from:span.End], masked[span.End:]) {
			continue
		}
		end := span.End
		if masked[end-1] == maskLetter && end < len(masked) {
			end++ // a literal's closing mark
		}
		if tokens := t.tokenize(p.slice(from, end)); len(tokens) > 0 {
			all = append(all, tokens)
		}
		from = end
	}
	return all
}

// goesOnAfter reports whether the mark at the end of text ends no sentence: "P.S.", "a ? b : c", "(usable? go on)".
func goesOnAfter(text, rest string) bool {
	const reach = 200
	text, rest = text[max(0, len(text)-reach):], rest[:min(len(rest), reach)]
	isInside := strings.LastIndex(text, "(") > strings.LastIndex(text, ")") && strings.Contains(rest, ")")
	return strings.HasSuffix(strings.ToLower(text), "p.s.") || strings.HasSuffix(text, "?") && isInside ||
		strings.HasSuffix(text, " ?") && strings.Contains(rest, " : ")
}

func (t *terms) tokenizeText(text string) []token { return t.tokenize(passage{text: text}) }

// tokenize turns one sentence into tokens.
func (t *terms) tokenize(p passage) []token {
	masked, literals := t.mask(p.text)
	s := scanner{terms: t, words: markClauseEnds(english.Words(masked)), literals: literals}
	s.matches = t.phrases.Find(s.words)
	tokens := make([]token, 0, len(s.words))
	end := 0
	for i := 0; i < len(s.words); {
		meaning, span, next := s.scan(i, at(tokens, len(tokens)-1))
		for _, found := range meaning {
			found.Span = english.Span{Start: p.start + span.Start, End: p.start + span.End}
			if span.Start >= end { // Of the tokens of one phrase, the first has its text.
				found.lead, end = p.text[end:span.Start], span.End
				if found.text == "" {
					found.text = asTyped(span.Of(p.text))
				}
			}
			tokens = append(tokens, found)
		}
		i = next
	}
	if len(tokens) > maxSentence { // It will be left unread.
		return tokens
	}
	for i, found := range tokens {
		if found.isField() && isBlankOfForm(p.text[:found.Start-p.start], p.text[found.End-p.start:]) {
			tokens[i].kind = placeholder
		}
	}
	return chooseSenses(tokens)
}

// asTyped undoes what wrapping and word processors do to a phrase, which must not change its meaning.
func asTyped(phrase string) string { return wording.OneLine(strings.ReplaceAll(phrase, "’", "'")) }

// isBlankOfForm reports whether the text on either side of a field's name makes it a blank to fill: "{score}".
func isBlankOfForm(before, after string) bool {
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	return slices.ContainsFunc([]string{"{}", "<>", "[]"}, func(pair string) bool {
		return strings.HasSuffix(before, pair[:1]) && strings.HasPrefix(after, pair[1:])
	})
}

// A scanner goes through the words of a sentence with the phrases and the literals that were found in it.
type scanner struct {
	*terms
	words    []english.Word
	matches  []english.Match[entry]
	literals []token
}

// scan returns the meaning of what begins at words[i], where it stands, and the index after it.
func (s *scanner) scan(i int, previous token) (meaning entry, span english.Span, next int) {
	word := s.words[i]
	if len(s.literals) > 0 && word.Start > s.literals[0].Start && word.Start < word.End {
		literal := s.literals[0]
		s.literals = s.literals[1:]
		return entry{literal}, literal.Span, i + 1
	}
	if isPlaceholderMark(s.words, i) {
		return nil, word.Span, i + 1
	}
	meaning, length := s.phraseAt(i)
	if length == 2 && word.Text == "the" && s.beginsName(i+1) {
		meaning, length = entry{s.meaningOf("the")}, 1 // "the tailing" is a field, and no end of the report
	}
	if at(meaning, 0).kind == topical && length == 1 {
		s.words[i].Text = s.phrases.Correct(word.Text)
	}
	if name, n := s.nameAt(s.words[i:], previous, at(meaning, 0), length); n > 0 {
		meaning, length = name, n
	}
	if number, ok := signedNumberAt(s.words, i); ok && number.To > i+length {
		return entry{{symbol: sNumber, number: number.Value, percent: number.Percent}}, number.Span, number.To
	}
	if length > 0 {
		return meaning, english.Span{Start: word.Start, End: s.words[i+length-1].End}, i + length
	}
	if s.topicRoots[english.Root(word.Text)] {
		return entry{{symbol: sOther, kind: topical}}, word.Span, i + 1 // "the inspection", of inspect_crate
	}
	return bareWord(s.words, i), word.Span, i + 1
}

// beginsName reports whether words[i] is a field's name, or the first of several words that make one.
func (s *scanner) beginsName(i int) bool {
	name, length := s.nameAt(s.words[i:], token{}, token{}, 1)
	return s.meaningOf(s.words[i].Text).isField() || length > 1 && name[0].isField()
}

// phraseAt returns the lexicon's phrase at words[i], and how many words it has.
func (s *scanner) phraseAt(i int) (entry, int) {
	for len(s.matches) > 0 && s.matches[0].To <= i {
		s.matches = s.matches[1:]
	}
	switch {
	case len(s.matches) == 0 || s.matches[0].From > i:
		return nil, 0
	case s.matches[0].From == i:
		return s.matches[0].Meaning, s.matches[0].To - i
	}
	// A name has taken the start of this phrase.
	if rest := s.phrases.Find(s.words[i:s.matches[0].To]); len(rest) > 0 && rest[0].From == 0 {
		return rest[0].Meaning, rest[0].To
	}
	return nil, 0
}

func touch(words []english.Word, a, b int) bool {
	return a >= 0 && b < len(words) && words[a].End == words[b].Start
}

func signedNumberAt(words []english.Word, i int) (english.Number, bool) {
	isSign := (words[i].Text == "-" || words[i].Text == "−") && touch(words, i, i+1) && words[i].End > words[i].Start
	if isSign && (!touch(words, i-1, i) || words[i-1].Text != "%" && words[i-1].Text != "$") ||
		words[i].Text == "minus" {
		number, ok := english.NumberAt(words, i+1)
		number.Start, number.Value = words[i].Start, -number.Value
		return number, ok
	}
	return english.NumberAt(words, i)
}

// markClauseEnds puts an empty "$" at the end of each clause, for the phrases that count only there.
func markClauseEnds(words []english.Word) []english.Word {
	for len(words) > 0 && (words[len(words)-1].Text == "." || words[len(words)-1].Text == "!") {
		words = words[:len(words)-1]
	}
	ends := afterAClause.words()
	marked := make([]english.Word, 0, len(words)+4)
	for i, word := range words {
		if word.Text == "$" {
			word.Text = "¤" // It parts the names in "$label $probability", and ends no clause.
		}
		marked = append(marked, word)
		if i+1 == len(words) || slices.Contains(ends, words[i+1].Text) && word.Kind != english.Numeral {
			end := english.Span{Start: word.End, End: word.End}
			marked = append(marked, english.Word{Span: end, Kind: english.Mark, Text: "$"})
		}
	}
	return marked
}

// isPlaceholderMark reports whether words[i] is an angle bracket of "<notes>", and no comparison.
func isPlaceholderMark(words []english.Word, i int) bool {
	switch words[i].Text {
	case "<":
		return touch(words, i, i+1) && words[i+1].Kind == english.Letters
	case ">":
		_, beforeNumber := signedNumberAt(words, min(i+1, len(words)-1))
		return touch(words, i-1, i) && words[i-1].Kind != english.Mark && !beforeNumber
	}
	return false
}

// bareWord returns the meaning of a word that is in no phrase, or none for a mark that is dropped.
func bareWord(words []english.Word, i int) entry {
	switch word := words[i]; word.Text {
	case ",", ";", "?":
		return entry{{symbol: symbol(word.Text)}}
	case ":", "--", "-", "|":
		if word.Text == "--" && touch(words, i, i+1) && words[i+1].Kind == english.Numeral {
			return entry{{symbol: sOther}} // the dash of a range
		}
		return entry{{symbol: sColon}}
	case "(", ")":
		return entry{{symbol: sBracket}}
	case "!", "~", "¬":
		if touch(words, i, i+1) && (words[i+1].Kind == english.Letters || words[i+1].Text == "(") {
			return entry{{symbol: sNot}}
		}
	}
	switch {
	case words[i].Kind == english.Mark && !strings.ContainsFunc(words[i].Text, isOperator):
		return nil
	case len(words[i].Text) == 1: // a variable, or the letter of a list
		return entry{{symbol: sOther}}
	}
	return entry{{symbol: sOther, kind: unknown}}
}

// isOperator spots a sign of mathematics, which may turn a condition round.
func isOperator(r rune) bool { return '∀' <= r && r <= '⋿' }
