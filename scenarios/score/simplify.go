package score

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/tissue"
)

// nameMark stands for a path or an identifier, whose words mean nothing.
const nameMark = "@"

// simplify rewrites a report byte for byte, so that spans still hold. It masks
// names, lest case_fold_artifact_histology.pgm be taken for a warning, parts the
// numbers of a CSV row, and joins the lines of a wrapped paragraph.
func simplify(text string, cases []string) string {
	text = tidy(text)
	plain := []byte(text)
	for start := 0; start < len(text); start++ {
		name := nameAt(text, start)
		if isName(name, cases) {
			copy(plain[start:], nameMark+strings.Repeat(" ", len(name)-1))
		}
		start += len(name)
		if name != "" && strings.HasPrefix(text[start:], ",") && nameAt(text, start+1) != "" && (strings.Contains(name, ".") || strings.Contains(nameAt(text, start+1), ".")) {
			plain[start] = ';'
		}
	}
	end := 0
	for line := range strings.Lines(text) {
		if end += len(line); isWrapped(line, text[end:]) {
			plain[end-1] = ' '
		}
	}
	return string(plain)
}

// tidy rids text that was copied from a terminal of its colours, box lines and bare carriage returns.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllStringFunc(text, func(code string) string { return strings.Repeat(" ", len(code)) })
	}
	for _, swap := range [...][2]string{{"│", "|  "}, {"\r\n", " \n"}, {"\r", "\n"}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return text
}

var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;]*m`) })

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

func isName(word string, cases []string) bool {
	isCase := func(name string) bool {
		return len(name) > 2 && strings.EqualFold(name, word) && !slices.Contains(tissue.Labels(), name)
	}
	if slices.ContainsFunc(cases, isCase) && (len(cases) > 1 || strings.ContainsAny(word, "0123456789_-")) {
		return true
	}
	if !strings.ContainsAny(word, "_./") {
		return false
	}
	word = strings.ToLower(word)
	starts := func(prefix string) bool { return strings.HasPrefix(word, prefix) }
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	return slices.ContainsFunc([]string{"case_", "data/", "results/", modelPrefix, "mcp__", foldCase}, starts) ||
		slices.ContainsFunc([]string{".pgm", ".json", ".png", ".md", "_histology"}, ends)
}

// isWrapped reports whether a line of prose breaks off in the middle of a sentence.
func isWrapped(line, rest string) bool {
	line, rest = strings.TrimSpace(line), strings.TrimLeft(rest, " ")
	lower := func(c byte) bool { return 'a' <= c && c <= 'z' }
	return len(line) >= 50 && rest != "" && lower(line[len(line)-1]) && (lower(rest[0]) || rest[0] == '0') &&
		strings.Count(line, " ") >= 8 && !strings.Contains(line, "  ") && !strings.ContainsAny(line, "|=")
}
