package reader

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// literals matches what is taken whole: a path, a quotation, or a capitalized sentence in bold or backticks.
var literals = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\w<>{}$/.-]*\w/[\w<>{}$/.-]*\.json|\bresults/|~~[^~]+~~|"[^"]*"|“[^”]*”|«[^»]*»|\B['‘][^'’]+['’]\B|` +
		`\*\*\p{Lu}[^*]+\*\*|` + "`[\\p{Lu}⚠][^`]+`")
})

// mayHoldLiteral spares most sentences the expression, which is the slowest part of reading.
func mayHoldLiteral(text string) bool {
	var previous rune
	return strings.ContainsFunc(text, func(r rune) bool {
		opens := previous == '`' && unicode.IsUpper(r) || strings.ContainsRune(`/~"“«'‘*⚠`, r)
		previous = r
		return opens
	})
}

// A literal is a piece of text that is one token.
type literal struct {
	english.Span
	token
}

// mask finds the literals of text and overwrites each with one long word, so
// that nothing inside it is read as an instruction or ends a sentence.
func mask(text string) (string, []literal) {
	unwrapped := strings.ReplaceAll(text, "\n", " ")
	if !mayHoldLiteral(text) {
		return unwrapped, nil
	}
	masked := []byte(unwrapped)
	var found []literal
	for _, span := range literals().FindAllStringIndex(text, -1) {
		whole := text[span[0]:span[1]]
		t := token{symbol: sQuote, text: wording.OneLine(strings.Trim(whole, "\"“”«»'‘’*`"))}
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
		found = append(found, literal{english.Span{Start: span[0], End: span[1]}, t})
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
