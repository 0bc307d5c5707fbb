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
	fields := make([]Field, 0, len(top.Content)/2)
	for pair := range slices.Chunk(top.Content, 2) {
		key, value := pair[0], pair[1]
		if continuesAtMargin(lines, value) {
			return nil, errors.New("a quoted value continues without indentation")
		}
		// From here on, lines are counted as in the file.
		value.Line += firstLine - 1
		for _, item := range value.Content {
			item.Line += firstLine - 1
		}
		fields = append(fields, Field{Key: key.Value, Line: key.Line + firstLine - 1, Value: target(value)})
	}
	return fields, nil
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

// target follows an alias such as *shared to the value that it names.
func target(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// mend is Claude Code's second try at YAML that failed: it turns leading tabs
// into spaces and quotes one-line values that hold a character special to YAML.
// It also returns the first line that needed it.
func mend(block string, firstLine int) (mended string, faultyLine int) {
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		untabbed := strings.TrimLeft(line, "\t")
		lines[i] = strings.Repeat("  ", len(line)-len(untabbed)) + untabbed
		if key, value, ok := cutField(line); ok && needsQuotes(value) {
			lines[i] = key + `: "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
		}
		if faultyLine == 0 && lines[i] != line && (untabbed != line || !isYAML(line)) {
			faultyLine = firstLine + i
		}
	}
	return strings.Join(lines, "\n"), faultyLine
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
		mended, _ := mend(text, line)
		read, err := decode(text, line)
		if err != nil {
			read, err = decode(mended, line)
		}
		if err != nil {
			if skip == nil {
				skip = diagnose(text, line)
			}
			if key, value, ok := cutField(text); ok {
				value = wording.OneLine(value)
				read = []Field{{Key: key, Line: line, Value: &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value, Line: line}}}
			}
		}
		fields = append(fields, read...)
		line += strings.Count(text, "\n")
	}
	if skip == nil {
		// Each field reads alone, so the mending of one has broken another.
		_, faultyLine := mend(block, line-strings.Count(block, "\n"))
		skip = &SkipError{Line: max(faultyLine, 1), Problem: "the frontmatter is not valid YAML", Remedy: "put this value in double quotes, and indent with spaces"}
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
		fault := func(problem, remedy string) *SkipError {
			return &SkipError{Line: firstLine + i, Problem: problem, Remedy: remedy}
		}
		switch {
		case strings.Contains(line, ":\u00a0") || strings.HasPrefix(line, "\u00a0"):
			return fault("this line has a non-breaking space, as text pasted from a web page does", "type ordinary spaces in its place")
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
	return &SkipError{Line: firstLine, Problem: "this field is not valid YAML",
		Remedy: "check its quotes and indentation, or write `|` after the key and put the text, indented, on the next line"}
}
