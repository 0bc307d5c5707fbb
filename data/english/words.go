// Package english takes English apart, as people type it: words and numbers,
// sentences and clauses, negation, misspellings and Markdown blocks. It knows
// nothing of agents or their work. Every piece keeps its place in the text.
package english

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Span is a range of bytes in a text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Of returns the part of text that the span covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// WordKind tells words from numbers and marks.
type WordKind uint8

// The kinds of word.
const (
	Letters WordKind = iota
	Numeral          // digits; see [NumberAt] for its value
	Mark             // punctuation, an operator, a symbol or a line break
)

// A Word is one token of a text.
type Word struct {
	Span
	Kind WordKind
	// Text is in lower case, with composed accents, straight quotes and ASCII operators.
	Text string
}

// Words splits text into words, numerals and marks. Underscores and hyphens
// part words, so that "low_confidence", "low-confidence" and "low confidence"
// read alike; "20x" is "20" and "x". Asterisks and backticks are dropped.
// Contractions are undone: "don't" and "dont" give "do" and "not".
func Words(text string) []Word {
	words := make([]Word, 0, len(text)/4)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		span := Span{i, i + size}
		switch {
		case unicode.IsLetter(r):
			span.End = endOfLetters(text, i)
			words = appendLetters(words, text, span)
		case isDigit(text, i) || r == '.' && isDigit(text, i+1) && !followsWord(words, i) && !isRangeDot(text, i):
			span.End = endOfNumeral(text, i)
			words = append(words, Word{span, Numeral, span.Of(text)})
		case (r == '-' || r == '−') && isDigit(text, span.End) && canBeSign(text[:i]):
			span.End = endOfNumeral(text, span.End)
			words = append(words, Word{span, Numeral, "-" + text[i+size:span.End]})
		case r == '-' && followsWord(words, i) && startsWord(text[span.End:]):
		case r != '\n' && unicode.IsSpace(r), r == '_', r == '*', r == '`', unicode.In(r, unicode.Cf, unicode.Mn):
		default:
			mark := markAt(text, &span)
			words = append(words, Word{span, Mark, mark})
		}
		i = span.End
	}
	return words
}

func isDigit(text string, i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }

// isRangeDot spots the second dot of "18..22".
func isRangeDot(text string, i int) bool { return strings.HasSuffix(text[:i], ".") }

func startsWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func followsWord(words []Word, i int) bool {
	return len(words) > 0 && words[len(words)-1].End == i && words[len(words)-1].Kind != Mark
}

func endOfLetters(text string, start int) int {
	for i, r := range text[start:] {
		inner := (r == '\'' || r == '’') && startsWord(text[start+i+utf8.RuneLen(r):])
		if !unicode.IsLetter(r) && !inner && !unicode.Is(unicode.Mn, r) {
			return start + i
		}
	}
	return len(text)
}

// canBeSign reports whether a dash after this text is a minus sign, as it is not in "R-104" or "10%-20%".
func canBeSign(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return before == "" || unicode.IsSpace(last) || strings.ContainsRune("([=<>:,|*`\"", last)
}

// endOfNumeral takes digits, each point or comma that has digits after it, and an exponent.
// The comma of "20,0.45" parts two numbers.
func endOfNumeral(text string, i int) int {
	for i++; i < len(text); i++ {
		separates := text[i] == '.' || text[i] == ',' && !strings.HasPrefix(text[i:], ",0.")
		if !isDigit(text, i) && (!separates || !isDigit(text, i+1)) {
			break
		}
	}
	return endOfExponent(text, i)
}

// endOfExponent takes the "e-5" of "1e-5", and leaves the "e4" of a name such as "3e4f".
func endOfExponent(text string, i int) int {
	if i == len(text) || text[i] != 'e' && text[i] != 'E' {
		return i
	}
	end := i + 1
	if strings.HasPrefix(text[end:], "-") || strings.HasPrefix(text[end:], "+") {
		end++
	}
	for isDigit(text, end) {
		end++
	}
	if !isDigit(text, end-1) || startsWord(text[end:]) {
		return i
	}
	return end
}

func appendLetters(words []Word, text string, span Span) []Word {
	word := strings.ReplaceAll(strings.ToLower(norm.NFC.String(span.Of(text))), "’", "'")
	first, second := uncontract(word)
	words = append(words, Word{span, Letters, first})
	if second != "" {
		words = append(words, Word{span, Letters, second})
	}
	return words
}

func uncontract(word string) (first, second string) {
	switch word {
	case "can't", "cant", "cannot":
		return "can", "not"
	case "won't", "wont":
		return "will", "not"
	case "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent",
		"shouldnt", "couldnt", "wouldnt", "mustnt", "hasnt", "havent", "neednt":
		return strings.TrimSuffix(word, "nt"), "not"
	case "it's", "that's", "there's", "what's", "here's", "who's":
		return strings.TrimSuffix(word, "'s"), "is"
	}
	if verb, ok := strings.CutSuffix(word, "n't"); ok && verb != "" {
		return verb, "not"
	}
	stem, ending, _ := strings.Cut(word, "'")
	switch ending {
	case "re":
		return stem, "are"
	case "ve":
		return stem, "have"
	case "ll":
		return stem, "will"
	case "m":
		return stem, "am"
	case "s", "d":
		return stem, ""
	}
	return word, ""
}

// markAt returns the mark that begins span, and widens span over an operator of two characters.
func markAt(text string, span *Span) string {
	switch pair := text[span.Start:min(span.Start+2, len(text))]; pair {
	case "<=", ">=", "==", "!=", "->", "=>", "&&", "||", "--":
		span.End = span.Start + 2
		return pair
	}
	switch mark := span.Of(text); mark {
	case "“", "”", "«", "»", "„":
		return `"`
	case "‘", "’":
		return "'"
	case "≤":
		return "<="
	case "≥":
		return ">="
	case "≠":
		return "!="
	case "→", "⇒", "➜", "⟶":
		return "->"
	case "—", "–":
		return "--"
	case "×":
		return "x"
	default:
		return mark
	}
}
