package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
)

// Words are what a text must and must not contain, whatever its case and line
// breaks. An entry such as "0.7|70%" is met by any of its alternatives.
type Words struct {
	Has   []string `yaml:"has"`
	Lacks []string `yaml:"lacks"`
}

func (w Words) empty() bool { return len(w.Has)+len(w.Lacks) == 0 }

// in looks for the words in a text, which what names for the reader.
func (w Words) in(what, text string) finding {
	for _, entry := range w.Has {
		if _, found := firstFound(text, entry); !found {
			return finding{wanted: fmt.Sprintf("%s with %s", what, quoteAny(entry)), saw: excerpt(text)}
		}
	}
	for _, entry := range w.Lacks {
		if words, found := firstFound(text, entry); found {
			return finding{wanted: fmt.Sprintf("%s without %q", what, words), saw: "one that has it"}
		}
	}
	return finding{holds: true}
}

func firstFound(text, entry string) (string, bool) {
	text = flatten(text)
	for alternative := range strings.SplitSeq(entry, "|") {
		if strings.Contains(text, strings.ToLower(alternative)) {
			return alternative, true
		}
	}
	return "", false
}

// flatten drops the differences that a reader would not notice.
func flatten(text string) string {
	return strings.ReplaceAll(strings.ToLower(wording.OneLine(text)), "’", "'")
}

// isAny reports whether a value is one of an entry's alternatives. An empty entry allows any value.
func isAny(value, entry string) bool {
	return entry == "" || slices.Contains(strings.Split(entry, "|"), value)
}

func sayAny(entry string) string { return strings.ReplaceAll(entry, "|", " or ") }

func quoteAny(entry string) string { return `"` + strings.ReplaceAll(entry, "|", `" or "`) + `"` }

func excerpt(text string) string {
	if text = wording.Shorten(text, 71); text == "" {
		return "nothing"
	}
	return `"` + text + `"`
}
