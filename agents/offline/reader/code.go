package reader

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/scopelab/data/english"
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	codeComment  = pattern(`(?:^|\s)(?:#|//)\s.*`)
	blockEnd     = pattern(`(?im)^\W*(?:end ?if|/if|/unless|fi|end|\})\W*$`)
	endIf        = pattern(`(?im)^[\s{%]*end ?if[ %}]*$`)
	codeLine     = pattern(`(?m)^(?:(?:\w+ )?\w+ (?::?=|<-) )?[\w.]+\(.*\);?$`)
	blank        = pattern(`^[\w *]{0,30}[:=.]+\** ?(?:[<{[]\w[\w ]*[>}\]]|(?:\.\.\.|…|___+)$)`)
	blanks       = pattern(`[<{$[][\w.\[\]'" ]+`)
	constants    = pattern(`^(?:const |let )?([A-Z_]+(?:, *[A-Z_]+)*) *(?::?=|<-) *([-\d._, ]+);?$`)
	identifier   = pattern(`\b[A-Z_]{2,}\b`)
	optionalLine = pattern(`(?i)^(?:\{%|\[(?:only )?(?:if|when) )`)
	dialogue     = pattern(`^\**Q\**[:.]`)
	treeBranch   = pattern(`(?m)^[ │|]*[├└][─-]+>? *`)
	yamlKey      = pattern(`^(- )?\w+: \S`)
)

// isBareCode spots a program that was typed with no fence around it.
func isBareCode(block english.Block) bool {
	if block.Kind != english.Paragraph {
		return false
	}
	text := block.Text
	isJSON := strings.HasPrefix(text, "{\n") || strings.Contains(text, ":\n{\n")
	hasBlocks := strings.ContainsAny(text, ":{;") && strings.Contains(text, "\n")
	return hasBlocks && (isJSON || codeLine().MatchString(text)) || endIf().MatchString(text) ||
		treeBranch().MatchString(text)
}

// code reads a program or a template a line at a time, nested by indentation.
func (o outliner) code(lines []passage, depth int) []statement {
	var all []statement
	values := map[string]float64{}
	mapping := math.MaxInt // the least depth of a key that belongs with the last statement
	// Blocks that end with a word, such as "END IF", need not be indented.
	open, endsBlocks := 0, blockEnd().MatchString(joinLines(lines).text)
	for _, line := range lines {
		branch := treeBranch().FindString(line.text)
		lineDepth := depth + o.source.indent(line) + utf8.RuneCountInString(branch)
		line = line.from(len(branch))
		if line = o.withoutComment(line); blockEnd().MatchString(line.text) {
			open = max(0, open-1)
			continue
		}
		if noteConstants(line, values) {
			continue
		}
		key := yamlKey().FindStringSubmatch(line.text)
		line.text = strings.TrimSuffix(strings.TrimSuffix(line.text, "; then"), ";")
		tokens := o.unquote(o.tokenize(line.from(len(line.text) - len(strings.TrimPrefix(line.text, "- ")))))
		switch tokens = withValues(tokens, line, values); {
		case len(tokens) == 0:
		case key != nil && key[1] == "" && lineDepth >= mapping:
			// The keys of one YAML mapping make one sentence.
			sentence := &all[len(all)-1].sentences[0]
			*sentence = append(append(*sentence, tokens[0].implied(sComma)), tokens...)
		default:
			opens := endsBlocks && tokens[0].is(sIf, sUnless, sOtherwise) && !hasAction(tokens)
			if opens && tokens[0].is(sOtherwise) {
				open = max(0, open-1)
			}
			all = append(all, statement{form: formCode, depth: lineDepth + open, sentences: [][]token{tokens}})
			if opens {
				open++
			}
			mapping = keysDepth(tokens, key, lineDepth)
		}
	}
	return all
}

// keysDepth returns the least depth at which further keys belong with a line of YAML: those below a list's item or
// "warning:", and those beside "when:".
func keysDepth(line []token, key []string, depth int) int {
	switch {
	case key != nil && key[1] != "", line[0].is(sWarn, sStop) && index(line, sColon) == len(line)-1:
		return depth + 1
	case key != nil && line[0].is(sIf) && at(line, 1).is(sColon):
		return depth
	}
	return math.MaxInt
}

// withoutComment drops a comment, unless it says when the line beside it applies.
func (o outliner) withoutComment(line passage) passage {
	comment := codeComment().FindStringIndex(line.text)
	if comment == nil || comment[0] > 0 && has(o.tokenize(line.from(comment[0])), sIf, sUnless, sOnly) {
		return line
	}
	return line.slice(0, comment[0])
}

// unquote opens the strings of a line of code that hold more code, and no wording for the reader.
func (o outliner) unquote(tokens []token) []token {
	var opened []token
	for _, t := range tokens {
		inner := []token{t}
		isCode := strings.HasPrefix(t.text, "$") || strings.HasPrefix(t.text, "<") || strings.Contains(t.text, "==") ||
			o.verdictTool != "" && strings.Contains(t.text, o.verdictTool)
		if t.is(sQuote) && !t.endsIn(":") && (isCode || !o.soundsAlarming(t.text)) {
			words := o.tokenize(passage{t.text, t.Start + 1})
			if hasField(words) || has(words, sStop, sJudge) {
				inner = words
			}
		}
		opened = append(opened, inner...)
	}
	return opened
}

// noteConstants takes up a line such as "LOW, HIGH = 40, 60", and reports whether it is one.
func noteConstants(line passage, values map[string]float64) bool {
	match := constants().FindStringSubmatch(line.text)
	if match == nil {
		return false
	}
	names, numbers := strings.Split(match[1], ","), english.Numbers(english.Words(match[2]))
	for i := range min(len(names), len(numbers)) {
		values[strings.TrimSpace(names[i])] = numbers[i].Value
	}
	return len(names) == len(numbers)
}

// withValues puts its number in place of each constant's name.
func withValues(tokens []token, line passage, values map[string]float64) []token {
	if len(values) == 0 {
		return tokens
	}
	for _, match := range identifier().FindAllStringIndex(line.text, maxTests) {
		name := line.slice(match[0], match[1])
		from := slices.IndexFunc(tokens, func(t token) bool { return t.Start == name.start })
		to := slices.IndexFunc(tokens, func(t token) bool { return t.End == name.end() })
		if value, ok := values[name.text]; ok && from >= 0 && to >= from {
			number := merge(sNumber, tokens[from:to+1])
			number.number = value
			tokens = slices.Replace(tokens, from, to+1, number)
		}
	}
	return tokens
}
