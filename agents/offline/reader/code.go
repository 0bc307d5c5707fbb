package reader

import (
	"regexp"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

var (
	codeComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|\s)(?:#|//)\s.*`) })
	blockEnd    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?im)^\W*(?:end ?if|/if|/unless|fi|end|\})\W*$`) })
	codeLine    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^(?:\w+ = )?[\w.]+\(.*\);?$`) })
	yamlKey     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(- )?\w+: \S`) })
)

// isBareCode spots a program that was typed with no fence around it.
func isBareCode(block english.Block) bool {
	return block.Kind == english.Paragraph && strings.Contains(block.Text, ":\n") && codeLine().MatchString(block.Text)
}

// indented gives the lines of a paragraph back the indentation that they have in the source.
func indented(text string, source []string) string {
	lines := strings.Split(text, "\n")
	for i := range min(len(lines), len(source)) {
		lines[i] = source[i][:len(source[i])-len(strings.TrimLeft(source[i], " \t"))] + lines[i]
	}
	return strings.Join(lines, "\n")
}

// codeStatements reads code, or a template, a line at a time, nested by indentation.
func codeStatements(block english.Block, depth int) []statement {
	var all []statement
	inMapping := false
	// Blocks that end with a word, such as "END IF", need not be indented.
	open, endsBlocks := 0, blockEnd().MatchString(block.Text)
	for i, line := range strings.Split(block.Text, "\n") {
		text := strings.TrimLeft(line, " \t")
		indent := len(line) - len(text)
		// A comment is no instruction, unless it says when the line beside it applies.
		if at := codeComment().FindStringIndex(text); at != nil && (at[0] == 0 || !has(tokenize(text[at[0]:], 0), sIf, sUnless, sOnly)) {
			text = text[:at[0]]
		}
		if blockEnd().MatchString(text) {
			open = max(0, open-1)
			continue
		}
		text = strings.TrimSuffix(strings.TrimSuffix(text, "; then"), ";")
		tokens := unquote(tokenize(strings.TrimPrefix(text, "- "), block.Line+i))
		key := yamlKey().FindStringSubmatch(text)
		switch {
		case len(tokens) == 0:
		case inMapping && key != nil && key[1] == "" && depth+indent > all[len(all)-1].depth:
			// The keys of one YAML list item make one sentence.
			sentence := &all[len(all)-1].sentences[0]
			*sentence = append(append(*sentence, token{symbol: sComma, line: block.Line + i}), tokens...)
		default:
			opens := endsBlocks && tokens[0].is(sIf, sUnless, sOtherwise) && !hasAction(tokens)
			if opens && tokens[0].is(sOtherwise) {
				open = max(0, open-1)
			}
			all = append(all, statement{form: formCode, depth: depth + indent + open, sentences: [][]token{tokens}})
			if opens {
				open++
			}
			inMapping = key != nil && key[1] != ""
		}
	}
	return all
}

// unquote opens the strings of a line of code that hold more code, and no wording for the reader.
func unquote(tokens []token) []token {
	var opened []token
	for _, t := range tokens {
		inner := []token{t}
		if t.is(sQuote) && !soundsAlarming(t.text) || t.says("$low_confidence") || t.is(sQuote) && strings.Contains(t.text, "==") {
			if words := tokenize(t.text, t.line); has(words, sField, sStop, sClassify) || len(words) == 1 && words[0].is(sIf, sThen, sOtherwise) {
				inner = words
			}
		}
		opened = append(opened, inner...)
	}
	return opened
}
