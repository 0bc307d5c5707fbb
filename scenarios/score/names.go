package score

import (
	"slices"
	"strings"

	"example.com/scopelab/tissue"
)

// nameMark stands for a path or an identifier, whose words mean nothing.
const nameMark = "@"

// simplify rewrites a report byte for byte, so that spans still hold. It masks
// names, lest case_fold_artifact_histology.pgm be taken for a warning, parts the
// numbers of a CSV row, and joins the lines of a wrapped paragraph.
func simplify(text string, cases []string) string {
	plain := []byte(strings.ReplaceAll(text, "│", "|  "))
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
	if !strings.ContainsAny(word, "_./") {
		return false
	}
	word = strings.ToLower(word)
	starts := func(prefix string) bool { return strings.HasPrefix(word, prefix) }
	ends := func(suffix string) bool { return strings.HasSuffix(word, suffix) }
	return slices.ContainsFunc([]string{"case_", "data/", "results/", modelPrefix, "mcp__", foldCase}, starts) ||
		slices.ContainsFunc([]string{".pgm", ".json", ".png", ".md", "_histology"}, ends) ||
		word != tissue.MildInjury && slices.Contains(cases, word)
}

// isWrapped reports whether a line of prose breaks off in the middle of a sentence.
func isWrapped(line, rest string) bool {
	line, rest = strings.TrimSpace(line), strings.TrimLeft(rest, " ")
	lower := func(c byte) bool { return 'a' <= c && c <= 'z' }
	return len(line) >= 50 && rest != "" && lower(line[len(line)-1]) && (lower(rest[0]) || rest[0] == '0') &&
		strings.Count(line, " ") >= 8 && !strings.Contains(line, "  ") && !strings.ContainsAny(line, "|=")
}

// findSlides turns a label into a slide's name where it is used as one: "the
// necrosis slide" or, in a report on several, at the head of a row, a column or a paragraph.
func (r *reading) findSlides(cases []string) {
	for i := range r.terms {
		t := &r.terms[i]
		if r.isFoldTitle(t) {
			t.meaning = meaning{slideName, foldCase}
		}
		if t.role != class || t.header != nil && t.header.name == label {
			continue
		}
		before, after := r.word(t.from-1), r.word(t.to)
		several := len(cases) > 1 && slices.Contains(cases, t.name)
		startsLine := i == 0 || r.terms[i-1].line != t.line
		switch {
		case (before == "the" || several) && (after == "slide" || after == "case"),
			before == "case", before == ":" && r.word(t.from-2) == "case",
			t.header != nil && t.header.name == slideField,
			several && t.inHeader,
			several && startsLine && (t.inTable || before == "#" || after == ":" || after == "->" || after == "\n"):
			t.role = slideName
		}
	}
}

// isFoldTitle tells the slide called "Fold artifact" from the warning "possible fold artifact".
func (r *reading) isFoldTitle(t *term) bool {
	if t.role == reason && r.word(t.from) == fold && r.word(t.from-1) == "the" && r.word(t.to) == "slide" {
		return true
	}
	if t.role != reason || r.word(t.to-1) != "artifact" {
		return false
	}
	opens := slices.Contains([]string{"", "\n", "#", "|", "case", "for"}, r.word(t.from-1)) ||
		r.word(t.from-1) == ":" && slices.Contains([]string{"case", "slide"}, r.word(t.from-2))
	return opens && slices.Contains([]string{"\n", "|", ":", "(", "histology"}, r.word(t.to))
}
