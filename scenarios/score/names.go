package score

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

const digits = "0123456789"

// A naming is how a field of work names its files and subjects. All of it is in lower case.
type naming struct {
	starts, ends []string // of paths
	affixes      []string // what a file's name holds beside its subject's
	titles       []string // subjects whose names would otherwise be read as words
}

// isPath reports whether a word names a file or a tool.
func (n naming) isPath(word string) bool {
	if !strings.ContainsAny(word, "_./") {
		return false
	}
	word = strings.ToLower(word)
	starts := func(prefix string) bool { return strings.HasPrefix(word, prefix) }
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	return starts("mcp__") || slices.ContainsFunc(n.starts, starts) || slices.ContainsFunc(n.titles, starts) ||
		slices.ContainsFunc(n.ends, ends) || n.trim(word) != word
}

// short returns the name that a subject's path shares with the paths of its saved results.
func (n naming) short(subject string) string {
	name := path.Base(strings.ToLower(cleanPath(subject)))
	if end := path.Ext(name); slices.Contains(n.ends, end) {
		name = strings.TrimSuffix(name, end)
	}
	return n.trim(name)
}

func (n naming) trim(name string) string {
	for _, affix := range n.affixes {
		if strings.HasSuffix(affix, "_") {
			name = strings.TrimPrefix(name, affix)
		} else {
			name = strings.TrimSuffix(name, affix)
		}
	}
	return name
}

func cleanPath(file string) string { return path.Clean(strings.ReplaceAll(file, `\`, "/")) }

// nameAt returns the word, path or identifier that begins at an offset.
func nameAt(text string, start int) string {
	end := start
	for ; end < len(text); end++ {
		c := text[end]
		alphanumeric := 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
		if !alphanumeric && (end == start || strings.IndexByte(`_-./\`, c) < 0) {
			break
		}
	}
	return strings.TrimRight(text[start:end], "_-.")
}

// isIdentifier reports whether a text is one word with both letters and digits, such as R-104 or model_v2.
func isIdentifier(text string) bool {
	return !strings.Contains(text, "/") &&
		strings.ContainsAny(text, digits) && strings.Trim(text, digits+".-") != "" && nameAt(text, 0) == text
}

// alike reports whether two names are of one series, or two files of a kind in one folder.
func alike(a, b string) bool {
	if folder := path.Dir(a); folder != "." {
		return folder == path.Dir(b) && path.Ext(a) == path.Ext(b)
	}
	return isIdentifier(a) && isIdentifier(b) && seriesOf(a) == seriesOf(b)
}

// seriesOf returns what the identifiers of one series share: all but their digits.
func seriesOf(identifier string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(identifier)+"$", unicode.IsDigit), "#")
}
