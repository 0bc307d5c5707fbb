package intent

import (
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"example.com/scopelab/data/english"
)

const quotes = `"'“”‘’`

// pathPattern matches a file's name: a run of path characters or, in quotes, of
// those and spaces. With no known ending it must have a folder.
var pathPattern = sync.OnceValue(func() *regexp.Regexp {
	const ending = `\.(?i:pgm|ppm|png|jpe?g|tiff?|svs|bmp|gif|md|txt|json|csv|ya?ml|pdf|py|go|sh|log|html|xlsx|docx|zip|gz)`
	const quote = `[` + quotes + `]`
	const name = `[\pL\pN_.*~/\\-]`
	return regexp.MustCompile(quote + `((?:\pL:)?(?:` + name + `|[ ()])*` + ending + `)` + quote +
		`|((?:\b\pL:[/\\])?` + name + `*` + ending + `)\b` +
		`|((?:\.{0,2}/)?\pL{2,}/\pL` + name + `*[\pL\pN])`)
})

// pathsIn returns a file token for each path in a prompt.
func pathsIn(prompt string) tokens {
	var paths tokens
	window := pathWindow(prompt)
	for _, match := range pathPattern().FindAllStringSubmatchIndex(window.Of(prompt), -1) {
		span := english.Span{Start: window.Start + max(match[2], match[4], match[6]), End: window.Start + max(match[3], match[5], match[7])}
		noEnding := match[6] >= 0
		if first, _, _ := strings.Cut(span.Of(prompt), "/"); noEnding && isListed(strings.ToLower(first)) {
			continue // "analyze/classify", "and/or"
		}
		span.Start += strayLead(span.Of(prompt))
		written := strings.ReplaceAll(strings.ReplaceAll(span.Of(prompt), `\_`, "_"), `\`, "/")
		written = strings.TrimPrefix(strings.TrimLeft(written, "-"), "**")
		if kindOfFile := strings.HasPrefix(written, ".") && path.Ext(written) == written; !kindOfFile { // ".pgm"
			paths = append(paths, token{Span: span, sense: file, text: path.Clean(written)})
		}
	}
	return paths
}

// pathWindow returns the stretch of a prompt outside which there can be no path.
// The pattern is slow, and most of a prompt has no quote, and no letter after a dot or a slash.
func pathWindow(prompt string) english.Span {
	first, last := -1, -1
	var previous rune
	for i, r := range prompt {
		if strings.ContainsRune(quotes, r) || (previous == '.' || previous == '/') && unicode.IsLetter(r) {
			if last = i; first < 0 {
				first = i
			}
		}
		previous = r
	}
	if first < 0 {
		return english.Span{}
	}
	rest, _, _ := strings.Cut(prompt[last:], " ")
	return english.Span{Start: strings.LastIndex(prompt[:first], " ") + 1, End: last + len(rest)}
}

// strayLead returns the length of what is no part of a path, though the pattern took it in:
// the words of a whole prompt in quotes, or those before "...".
func strayLead(match string) int {
	if dots := strings.LastIndex(match, "..."); dots >= 0 {
		return dots + len("...")
	}
	lead := strings.LastIndex(match, " ") + 1
	for word := range strings.FieldsSeq(match[:lead]) {
		if s := senseOf(english.Words(word)); s.isWork() || s == pick || s == showing {
			return lead
		}
	}
	return 0
}
