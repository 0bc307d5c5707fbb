package agents

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/wording"
)

// decode reads YAML that begins on the given line of a file.
func decode(block string, firstLine int) ([]Field, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(block), &document); err != nil || len(document.Content) == 0 {
		return nil, err
	}
	top := document.Content[0]
	if top.Kind != yaml.MappingNode {
		return nil, errors.New("not a list of fields")
	}
	lines := strings.Split(block, "\n")
	if slices.ContainsFunc(top.Content, func(value *yaml.Node) bool { return continuesAtMargin(lines, value) }) {
		return nil, errors.New("a quoted value continues without indentation")
	}
	moveDown(top, firstLine-1)
	return Field{Value: top}.Fields(), nil
}

func moveDown(node *yaml.Node, lines int) {
	node.Line += lines
	for _, child := range node.Content {
		moveDown(child, lines)
	}
}

// continuesAtMargin reports whether a quoted value runs on to an unindented
// line. Our YAML library lets that pass; the standard and Claude Code do not.
func continuesAtMargin(lines []string, value *yaml.Node) bool {
	quote := map[yaml.Style]string{yaml.DoubleQuotedStyle: `"`, yaml.SingleQuotedStyle: `'`}[value.Style]
	if quote == "" || value.Line >= len(lines) {
		return false
	}
	next := lines[value.Line]
	return next != "" && next[0] != ' ' && strings.Count(lines[value.Line-1], quote) == 1
}

// repairYAML is Claude Code's second try at YAML that failed: it turns leading tabs
// into spaces and quotes one-line values that hold a character special to YAML.
// It also returns the first line that needed it.
func repairYAML(block string, firstLine int) (repaired string, faultyLine int) {
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		untabbed := strings.TrimLeft(line, "\t")
		lines[i] = strings.Repeat("  ", len(line)-len(untabbed)) + untabbed
		if key, value, ok := cutField(line); ok && needsQuotes(value) {
			lines[i] = key + ": " + QuoteYAML(value)
		}
		if faultyLine == 0 && lines[i] != line && (untabbed != line || !isYAML(line)) {
			faultyLine = firstLine + i
		}
	}
	return strings.Join(lines, "\n"), faultyLine
}

// QuoteYAML returns a one-line value in double quotes.
func QuoteYAML(value string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
}

func needsQuotes(value string) bool {
	enclosed := func(opener, closer string) bool {
		return strings.HasPrefix(value, opener) && strings.HasSuffix(value, closer)
	}
	if enclosed(`"`, `"`) || enclosed(`'`, `'`) || strings.HasPrefix(value, "[") && isYAML("key: "+value) {
		return false
	}
	return strings.ContainsAny(value, "{}[]*&#!|>%@`") || strings.Contains(value, ": ")
}

func isYAML(block string) bool {
	_, err := decode(block, 1)
	return err == nil
}

// cutField divides an unindented `key: value` line.
func cutField(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	notInKey := func(r rune) bool { return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	spaced := value == "" || strings.ContainsAny(value[:1], " \t\r\n")
	return key, strings.TrimSpace(value), ok && spaced && key != "" && !strings.ContainsFunc(key, notInKey)
}

// fieldTexts divides a block before each line that starts a field.
func fieldTexts(block string) []string {
	var texts []string
	start, at := 0, 0
	for line := range strings.Lines(block) {
		if _, _, ok := cutField(line); ok && at > start {
			texts = append(texts, block[start:at])
			start = at
		}
		at += len(line)
	}
	return append(texts, block[start:])
}

// salvage reads a broken block one field at a time. That finds the line at
// fault, which YAML's own messages often miss, and keeps the other fields.
func salvage(block string, line int) (fields []Field, skip *SkipError) {
	for _, text := range fieldTexts(block) {
		repaired, _ := repairYAML(text, line)
		read, err := decode(text, line)
		if err != nil {
			read, err = decode(repaired, line)
		}
		if err != nil {
			if skip == nil {
				skip = diagnose(text, line)
			}
			if key, value, ok := cutField(text); ok {
				node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: wording.OneLine(value), Line: line}
				read = []Field{{Key: key, Line: line, Column: 1, Value: node}}
			}
		}
		fields = append(fields, read...)
		line += strings.Count(text, "\n")
	}
	if skip == nil {
		// Each field reads alone, so the repair of one has broken another.
		_, faultyLine := repairYAML(block, line-strings.Count(block, "\n"))
		skip = skipAt(max(faultyLine, 1), "the frontmatter is not valid YAML",
			"put this value in double quotes, and indent with spaces")
	}
	return fields, skip
}

// diagnose names the fault in the text of one field that YAML rejects.
func diagnose(text string, firstLine int) *SkipError {
	const useBlock = "to continue a value, write `|` after its key and indent every line of it by two spaces"
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		content := strings.TrimSpace(line)
		_, _, isField := cutField(line)
		if content == "" || isField || strings.HasPrefix(content, "#") || strings.HasPrefix(content, "- ") {
			continue
		}
		key, _, hasColon := strings.Cut(content, ":")
		_, isKey := LookupField(key)
		indented := !strings.HasPrefix(line, content)
		fault := func(problem, remedy string) *SkipError { return skipAt(firstLine+i, problem, remedy) }
		switch {
		case strings.Contains(line, ":\u00a0") || strings.HasPrefix(line, "\u00a0"):
			return fault("this line has a non-breaking space, as text pasted from a web page does",
				"type ordinary spaces in its place")
		case isKey && hasColon && indented:
			return fault("`"+key+"` is indented, which is not valid YAML here", "start the line at the left margin")
		case isKey && hasColon:
			return fault("`"+key+":` has no space after its colon", "write `"+key+": ` and then the value")
		case strings.HasPrefix(content, "* "):
			return fault("YAML does not read `*` as a bullet", "start each item with `- `")
		case !indented:
			return fault("this line is neither a field nor indented", useBlock)
		case strings.Contains(content+" ", ": "):
			return fault("a continued value holds a colon, which YAML takes for a key", useBlock)
		}
	}
	return skipAt(firstLine, "this field is not valid YAML",
		"check its quotes and indentation, or write `|` after the key and put the text, indented, on the next line")
}
