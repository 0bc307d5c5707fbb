package reader

import (
	"regexp"
	"slices"
	"strconv"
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
	number    int
	quoted    bool
	hasBlanks bool // it is a line of a form: "Label: {label}"
	sentences [][]token
}

type form int

const (
	formText form = iota
	formLine      // a line of a paragraph that starts afresh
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
	const (
		coded    = `[A-Z]{2,4}-\d+[.:)]?|[A-Z]{1,4}\d+[.)]|(?:AC|FR|REQ)\d+|[A-Z]\d |§ ?\d+\.?`
		numbered = `[1-9]\d*(?:\.\d+)+\.?|\(?(?:\d+|[a-hA-H]|[ivx]+)[.)]|[•·▪☐☑□]|\**[QA]\**[:.]\**|\[[ x]\]`
	)
	const number = `(?:\d+\w?|[A-H]|(?i:one|two|three|four|five|six|seven)\b)`
	named := `\**(?i:` + strings.Join(stepNames.words(), "|") + `) ?` + number + `\**(?:[:.,)]| [-–—])?\**`
	return regexp.MustCompile(`^(?:` + named + `|` + coded + `|` + numbered + `)\s+(\D)`)
})

// An outliner turns the blocks of a body into statements.
type outliner struct {
	*terms
	source source
}

func (o outliner) statements() []statement {
	var all []statement
	for _, block := range english.Blocks(o.source.body, o.source.firstLine) {
		if isBareCode(block) {
			block.Kind = english.Code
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
			heading := o.sentences(withoutMarker(joinLines(o.source.lines(block))))
			if len(heading) == 1 && len(heading[0]) == 1 && heading[0][0].is(sSound, sDoubt) {
				heading[0][0].symbol = sOther // "Trust" names a topic, and no case.
			}
			all = append(all, statement{form: formHeading, depth: block.Level, sentences: heading})
		case english.Row:
			row := statement{form: formRow, depth: depth, sentences: o.row(block)}
			row.hasBlanks = row.isFormLine()
			all = append(all, row)
		case english.Code:
			all = append(all, o.code(o.source.lines(block), depth)...)
		default:
			all = append(all, o.paragraph(block, depth)...)
		}
	}
	// A few words that head what follows read as if they ended with a colon.
	for i := range len(all) - 1 {
		s := all[i].sentences
		if all[i+1].depth > all[i].depth && len(s) == 1 && len(s[0]) <= 3 && !has(s[0], sColon) {
			s[0] = append(s[0], s[0][len(s[0])-1].implied(sColon))
		}
	}
	return findTemplates(inlineLists(withPlainNames(answerQuestions(all))))
}

func withoutMarker(p passage) passage {
	marker := stepMarker().FindStringSubmatchIndex(p.text)
	if marker == nil {
		return p
	}
	label, rest := strings.TrimRight(p.text[:marker[2]], "* "), p.from(marker[2])
	next, _, _ := strings.Cut(rest.text, " ")
	if unicode.IsDigit(rune(label[len(label)-1])) && (afterASubject.has(next) || isVerbForm(next)) {
		return p // "Step 2 is optional" speaks of a step, and does not begin one.
	}
	return rest
}

func isVerbForm(word string) bool {
	return word == strings.ToLower(word) && strings.HasSuffix(word, "s") && !strings.Contains(word, "_")
}

// numberIn returns the 3 of "Step 3:", or 0 for a marker such as "2.1" or "b)".
func numberIn(marker string) int {
	number, _ := strconv.Atoi(strings.TrimLeftFunc(strings.TrimRight(marker, " *:.,)-–—"), func(r rune) bool {
		return !unicode.IsDigit(r)
	}))
	return number
}

// paragraph cuts a paragraph wherever a line starts afresh and does not merely wrap.
func (o outliner) paragraph(block english.Block, depth int) []statement {
	var all []statement
	lines, isProse := o.source.lines(block), strings.Contains(block.Text+"\n", ".\n")
	for from, to := 0, 1; from < len(lines); from, to = to, to+1 {
		opensItem := block.Kind == english.Item && from == 0
		for to < len(lines) && o.wraps(lines[to-1].text, lines[to].text, opensItem, isProse) {
			to++
		}
		whole := joinLines(lines[from:to])
		text := withoutMarker(whole)
		s := statement{depth: depth, sentences: o.sentences(text)}
		s.quoted = block.Quoted
		s.hasBlanks = blank().MatchString(whole.text) || s.isFormLine() || optionalLine().MatchString(whole.text)
		if text != whole && !dialogue().MatchString(block.Text) {
			s.form, s.step, s.number = formItem, true, numberIn(whole.text[:text.start-whole.start])
			if unicode.IsLower(rune(strings.TrimPrefix(whole.text, "(")[0])) {
				s.depth++
			}
		}
		switch isIndented := o.source.indent(whole) > o.source.indent(lines[0]); {
		case opensItem:
			s.form, s.step, s.number = formItem, block.Number > 0, block.Number
		case block.Kind == english.Item && strings.HasSuffix(whole.text, ":") &&
			o.source.indent(whole) < o.source.indent(lines[0]): // Markdown takes it for more of the item.
			s.depth -= listDepth
		case from == 0, s.step && block.Kind != english.Item:
		case !s.opener().is(sOtherwise) && (isIndented || block.Kind == english.Item):
			// The line above governs it. Two columns make a level, of which a list leaves room for three.
			s.depth += min(max((o.source.indent(whole)-o.source.indent(lines[0]))/2, 1), listDepth-1)
			fallthrough
		default:
			s.form = max(s.form, formLine)
		}
		all = append(all, s)
	}
	return all
}

func (s statement) has(symbols ...symbol) bool { return has(slices.Concat(s.sentences...), symbols...) }

// isDisowned reports whether a title says that what it heads is no rule: "Old rule (withdrawn):", "Tags:".
func isDisowned(title []token, f form) bool {
	const longest = 10
	if colon := index(title, sColon); colon >= 0 && has(title[colon:], sStep) {
		return false // It speaks of a rule elsewhere.
	}
	if f != formHeading {
		title = title[:max(0, index(title, sColon))]
	}
	disowns := hasWord(title, disowning.words()...) || hasWord(title, "do not follow") ||
		f == formHeading && hasKind(title, cancelling) // Before a colon, "Scratch that" is of what came earlier.
	return len(title) <= longest && !hasField(title) && !has(title, sSubject, sIf) && disowns
}

func (s statement) opener() token {
	if len(s.sentences) == 0 {
		return token{}
	}
	return s.sentences[0][0]
}

// A line whose length is outside these bounds was ended on purpose.
const wrapWidth, maxWrapWidth = 55, 100

func (o outliner) wraps(line, next string, inItem, isProse bool) bool {
	line = strings.TrimRight(line, `*"”`)
	start, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, "*"))
	firstWord, _, _ := strings.Cut(line, " ")
	const longestOpener = 40 // in bytes; the rest of the line is not needed here
	opener := at(o.tokenizeText(next[:min(len(next), longestOpener)]), 0)
	switch {
	case stepMarker().MatchString(next), strings.HasSuffix(line, ":"),
		strings.HasSuffix(next, ":") && !strings.Contains(next, " "):
		return false
	case strings.HasSuffix(line, ","), unfinished.has(lastWord(line)):
		return true
	case opener.is(sThen, sAnd, sBut) && scenarioWords.has(firstWord) && !strings.HasSuffix(line, "."):
		return true
	case strings.HasSuffix(line, "."):
		return inItem
	case unicode.IsUpper(start), strings.ContainsRune("[<{", start), opener.is(sIf, sOtherwise, sThen):
		return false
	}
	return isProse && len(line) >= wrapWidth && len(line) <= maxWrapWidth || inItem ||
		opener.is(sOr, sAnd, sBut, sUnless)
}
