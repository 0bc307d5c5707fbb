package reader

import (
	"strings"
	"unicode"

	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

const (
	paths     = `[\w<>{}$/.-]*\w/[\w<>{}$/.-]*\.json|\b\w+/(?:\w+/)?\B|[\w/-]+\.(?:pgm|csv|txt|png|tiff?)\b`
	struckOut = `~~[^~]+~~|</\w+>` // or a closing tag
	quotation = `"[^"]*"|“[^”]*”|«[^»]*»|\B['‘][^'’]+['’]\B`
	stressed  = `\*\*\p{Lu}[^*]+\*\*|` + "`[\\p{Lu}⚠][^`]+`"
)

// These match what is taken whole. Paths are slow to match, so text that can hold none is spared them.
var (
	literals         = pattern(struckOut + "|" + quotation + "|" + stressed)
	leader           = pattern(`\.{4,}`) // "Score ...... 0.9"
	literalsAndPaths = pattern(paths + "|" + struckOut + "|" + quotation + "|" + stressed)
)

// literalsIn finds the literals of text. Most sentences have none of their marks, and are spared the expressions.
func literalsIn(text string) [][]int {
	var previous rune
	var hasMark bool
	for _, r := range text {
		if r == '/' || previous == '.' && unicode.IsLower(r) {
			return literalsAndPaths().FindAllStringIndex(text, -1)
		}
		hasMark = hasMark || previous == '`' && unicode.IsUpper(r) || strings.ContainsRune(`~"“«'‘*⚠`, r)
		previous = r
	}
	if !hasMark {
		return nil
	}
	return literals().FindAllStringIndex(text, -1)
}

const maskLetter = 'q'

// mask finds the literals of text and overwrites each with one long word, so
// that nothing inside it is read as an instruction or ends a sentence.
func (t *terms) mask(text string) (string, []token) {
	unwrapped := strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), " %}", " : ") // "{% if flagged %}"
	if strings.Contains(text, "....") {
		unwrapped = leader().ReplaceAllStringFunc(unwrapped, func(dots string) string {
			return ":" + strings.Repeat(" ", len(dots)-1)
		})
	}
	matches := literalsIn(text)
	if matches == nil {
		return unwrapped, nil
	}
	masked := []byte(unwrapped)
	var found []token
	for _, match := range matches {
		literal, ok := t.literal(text, english.Span{Start: match[0], End: match[1]})
		if !ok {
			continue
		}
		copy(masked[literal.Start:], " "+strings.Repeat(string(maskLetter), literal.End-literal.Start-2)+" ")
		next := strings.TrimLeft(text[literal.End:], " \n*")
		if strings.HasSuffix(literal.text, ".") && next != "" && unicode.IsUpper(rune(next[0])) {
			masked[literal.End-1] = '.'
		}
		if literal.End-literal.Start > 2 {
			found = append(found, literal)
		}
	}
	return string(masked), found
}

// literal returns the token for a match, unless its marks only set off a name or stress an order.
func (t *terms) literal(text string, span english.Span) (token, bool) {
	whole := span.Of(text)
	inner := wording.OneLine(strings.Trim(whole, "\"“”«»'‘’*`"))
	literal := token{symbol: sQuote, Span: span, text: inner}
	_, isField := t.Field(strings.TrimSuffix(strings.TrimSuffix(inner, ": true"), ": false"))
	isKey := strings.HasPrefix(text[span.End:], ":") && !strings.Contains(inner, " ") && inner == strings.ToLower(inner)
	isAttribute := strings.HasSuffix(text[:span.Start], "when=") || strings.HasSuffix(text[:span.Start], "if=")
	switch {
	case strings.HasSuffix(inner, ".json") || inner == "results/":
		literal.symbol, literal.text = sPath, strings.TrimPrefix(inner, `f"`)
	case inner == "w/":
		return literal, false
	case inner == whole && whole[0] != '~' && whole[0] != '<':
		literal.symbol, literal.kind = sOther, outside // another file or folder
	case whole[0] == '~', strings.HasPrefix(whole, "</"):
		literal.symbol = sOther
	case isKey, inner == "warning", isField, isAttribute, literal.says("true", "false"):
		return literal, false
	case strings.Contains(inner, "${") && strings.Count(inner, "${") > 1 && whole[0] == '`':
		return literal, false // A template of code is read as code.
	case whole[0] == '`':
		return literal, strings.Contains(inner, " ") && !has(t.tokenizeText(inner), sTrue, sFalse, sNumber, sQuote)
	case whole[0] == '*':
		return literal, t.isWording(text[:span.Start], inner)
	}
	return literal, true
}

// isWording tells bold words that are to be said from bold words that are merely stressed.
func (t *terms) isWording(before, bold string) bool {
	before = strings.TrimRight(before, " \n")
	return before != "" && !strings.HasSuffix(before, ".") && !strings.ContainsAny(bold, "\"“`") &&
		strings.Count(bold, " ") >= 2 && !has(t.tokenizeText(bold), sIf, sFirst, sBefore, sStop, sJudge)
}
