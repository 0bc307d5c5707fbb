package reader

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/scopelab/data/english"
)

// A statement is a run of sentences that share a condition: a paragraph, a list
// item, a heading, a table's row or a line of code. It governs the deeper ones below it.
type statement struct {
	form      form
	depth     int
	step      bool // it is numbered
	sentences [][]token
}

func (s statement) isAlternative() bool {
	return len(s.sentences) > 0 && at(s.sentences[0], 0).is(sOtherwise)
}

type form int

const (
	formText form = iota
	formHeading
	formItem
	formRow
	formCode
)

// Depths leave room for six levels of heading above the text, and for lines between levels of a list.
const (
	textDepth = 10
	listDepth = 4
)

// stepMarker matches the numbering that Markdown does not know: "Step 3:", "2.1", "b)".
var stepMarker = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\**(?i:step|rule) \d+\w?\**[:.)]?\**|[1-9]\d*(?:\.\d+)+\.?|\(?(?:\d+|[a-h]|[ivx]+)[.)]|[•·▪])\s+(\D)`)
})

func statements(body string, firstLine int) []statement {
	var all []statement
	source := strings.Split(body, "\n")
	for _, block := range english.Blocks(body, firstLine) {
		if isBareCode(block) {
			block.Kind, block.Text = english.Code, indented(block.Text, source[block.Line-firstLine:])
		}
		depth := textDepth + listDepth*block.Level
		if block.BeginsItem && block.Kind != english.Item {
			all = append(all, statement{form: formItem, depth: depth})
		}
		if block.Kind != english.Item && (block.Level > 0 || block.Quoted || block.Kind != english.Paragraph) {
			depth += 2
		}
		switch block.Kind {
		case english.Heading:
			all = append(all, statement{form: formHeading, depth: block.Level, sentences: sentences(block.Text, block.Line)})
		case english.Row:
			all = append(all, statement{form: formRow, depth: depth, sentences: [][]token{rowTokens(block)}})
		case english.Code:
			all = append(all, codeStatements(block, depth)...)
		default:
			all = append(all, textStatements(block, depth)...)
		}
	}
	// A few words that head what follows read as if they ended with a colon.
	for i := range len(all) - 1 {
		if s := all[i].sentences; all[i+1].depth > all[i].depth && len(s) == 1 && len(s[0]) > 0 && len(s[0]) <= 3 && !has(s[0], sColon) {
			s[0] = append(s[0], token{symbol: sColon, line: s[0][0].line})
		}
	}
	return inlineLists(all)
}

// textStatements cuts a paragraph wherever a line starts afresh and does not merely wrap.
func textStatements(block english.Block, depth int) []statement {
	var all []statement
	lines := strings.Split(block.Text, "\n")
	for from, to := 0, 1; from < len(lines); from, to = to, to+1 {
		for to < len(lines) && wraps(lines[to-1], lines[to], block.Kind == english.Item && from == 0) {
			to++
		}
		s := statement{depth: depth}
		text := strings.Join(lines[from:to], "\n")
		if marker := stepMarker().FindStringSubmatchIndex(text); marker != nil {
			text, s.form, s.step = text[marker[2]:], formItem, true
			if unicode.IsLower(rune(lines[from][0])) {
				s.depth++
			}
		}
		s.sentences = sentences(text, block.Line+from)
		switch {
		case from == 0 && block.Kind == english.Item:
			s.form, s.step = formItem, block.Number > 0
		case from > 0 && all[len(all)-1].isFinished(lines[from-1]) && s.isOwnRule() && all[len(all)-1].isOwnRule():
			s.depth = all[len(all)-1].depth // two rules, one under the other, are not nested
		case s.isAlternative():
		case block.Kind == english.Item || from > 0 && s.form == formText:
			s.depth++ // the first line governs the rest
		}
		all = append(all, s)
	}
	return all
}

// isOwnRule reports whether a statement opens with a condition that refers to no earlier one.
func (s statement) isOwnRule() bool {
	return len(s.sentences) > 0 && at(s.sentences[0], 0).is(sIf) && !has(s.sentences[0], sIfSo, sOtherwise)
}

// isFinished reports whether a statement that ends on a line has said what to do, with or without a full stop.
func (s statement) isFinished(lastLine string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(lastLine))
	return last == '.' || last != ':' && last != ',' && slices.ContainsFunc(s.sentences, hasAction)
}

// A line whose length is outside these bounds was ended on purpose.
const wrapWidth, maxWrapWidth = 55, 100

func wraps(line, next string, inItem bool) bool {
	line = strings.TrimRight(line, `*"”`)
	start, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, "*"))
	switch {
	case stepMarker().MatchString(next), strings.HasSuffix(line, ":"):
		return false
	case strings.HasSuffix(line, ","), slices.Contains([]string{"the", "a", "with", "and", "or", "to", "of", "is"}, line[strings.LastIndex(line, " ")+1:]):
		return true
	case strings.HasSuffix(line, "."):
		return inItem || len(line) >= wrapWidth && len(line) <= maxWrapWidth && len(next) <= maxWrapWidth && !has(tokenize(next, 0), sMeasure, sClassify)
	case strings.HasPrefix(strings.ToLower(next), "else"):
		return false
	case unicode.IsUpper(start) || start == '[' || start == '<' || start == '{':
		return false
	}
	return len(line) >= wrapWidth || !strings.ContainsAny(next, ":=>→") && !strings.HasSuffix(next, ")") && !strings.HasPrefix(next, "if ")
}

// rowTokens reads a table's row as a sentence. A header counts where it names
// the field that a cell tests, the step that it allows or the place that it fills.
func rowTokens(row english.Block) []token {
	var tokens []token
	for i, text := range row.Cells {
		cell, header := tokenize(text, row.Line), tokenize(row.Header[i], row.Line)
		if len(cell) == 0 || slices.Contains([]string{"any", "either", "-", "—", "–", "n/a", "(any)", "anything"}, strings.ToLower(text)) {
			continue
		}
		isFlag := len(header) > 0 && header[0].isFlag()
		switch {
		case has(header, sIf) && !has(header, sField):
			header = slices.DeleteFunc(header, func(t token) bool { return !t.is(sIf) || has(cell, sAlways, sOtherwise, sIf, sOnly) })
		case !has(header, sField, sClassify, sStop, sWarn, sFirst, sLast) || has(cell, sOtherwise):
			header = nil
		case cell[0].is(sNot, sFalse) && isFlag:
			cell[0].symbol = sFalse
		case cell[0].is(sNot, sFalse):
			header, cell = append([]token{{symbol: sNot, line: row.Line}}, header...), cell[1:]
		}
		header = slices.DeleteFunc(header, func(t token) bool { return t.is(sQuestion) })
		tokens = append(slices.Concat(tokens, header, cell), token{symbol: sColon, line: row.Line})
	}
	return tokens
}
