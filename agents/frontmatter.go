package agents

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

const (
	fence = "---"
	bom   = "\ufeff"
)

// Frontmatter is the block of fields at the top of a Markdown file.
type Frontmatter struct {
	// Fields are in the file's order, repeats included.
	Fields []Field
	// EndLine is the line of the dashes that end the block, or 0 if there is no block.
	EndLine int
	// EndsMidLine is set if those dashes share their line with other text.
	// Claude Code stops at the first three dashes wherever they stand.
	EndsMidLine bool
	// RepairedLine is the first line that is not valid YAML and that Claude Code mends, or 0.
	RepairedLine int

	body     string
	bodyLine int
}

// A Field is one key of the frontmatter, with its value.
type Field struct {
	Key  string
	Line int
	// Value is never nil in a field that was found.
	Value *yaml.Node
}

// Field returns the field with that key. Of repeats, the last one counts.
func (f Frontmatter) Field(key string) (Field, bool) {
	for _, field := range slices.Backward(f.Fields) {
		if field.Key == key {
			return field, true
		}
	}
	return Field{}, false
}

func (f Frontmatter) scalar(key string) string {
	field, _ := f.Field(key)
	return field.Scalar()
}

// choice returns a field's value if it is one that the field accepts.
func (f Frontmatter) choice(key string) string {
	known, _ := LookupField(key)
	if value := f.scalar(key); slices.Contains(known.Values, value) {
		return value
	}
	return ""
}

// Scalar returns a single value as written, or "" for a null, a list or a map.
func (f Field) Scalar() string {
	if f.Value == nil || f.Value.Tag == "!!null" {
		return ""
	}
	return f.Value.Value
}

// Entries yields, with their lines, the entries of a YAML list or of text divided by commas or spaces.
func (f Field) Entries() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for _, item := range f.items() {
			if target(item).Tag != "!!str" {
				continue
			}
			for _, entry := range splitEntries(target(item).Value) {
				if !yield(entry, item.Line) {
					return
				}
			}
		}
	}
}

// items returns the items of a list, or else the value itself.
func (f Field) items() []*yaml.Node {
	switch {
	case f.Value == nil:
		return nil
	case f.Value.Kind == yaml.SequenceNode:
		return f.Value.Content
	default:
		return []*yaml.Node{f.Value}
	}
}

// List returns the field's entries.
func (f Field) List() []string {
	var entries []string
	for entry := range f.Entries() {
		entries = append(entries, entry)
	}
	return entries
}

// IsEmptyList reports whether the value is written [].
func (f Field) IsEmptyList() bool { return f.Value != nil && len(f.items()) == 0 }

func (f Field) isBlank() bool { return f.Value.Kind == yaml.ScalarNode && f.Scalar() == "" }

func (f Field) isText() bool {
	return f.Value.Kind == yaml.ScalarNode && !slices.Contains([]string{"!!bool", "!!int", "!!float"}, f.Value.Tag)
}

// splitEntries divides at commas and spaces, but not inside `Bash(git diff *)`.
func splitEntries(text string) []string {
	var entries []string
	start, inside := 0, false
	for i, r := range text {
		switch {
		case r == '(' || r == ')':
			inside = r == '('
		case !inside && (r == ',' || r == ' '):
			entries = append(entries, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	entries = append(entries, strings.TrimSpace(text[start:]))
	return slices.DeleteFunc(entries, func(entry string) bool { return entry == "" })
}

// locate returns the offsets of the text between a file's two fences.
func locate(text string) (start, end int, skip *SkipError) {
	first, _, _ := strings.Cut(text, "\n")
	if strings.TrimRightFunc(strings.TrimPrefix(first, bom), unicode.IsSpace) != fence {
		if strings.HasPrefix(first, fence+"\r") {
			return 0, 0, &SkipError{Line: 1, Problem: "the lines end in a bare carriage return", Remedy: "save the file with LF or CRLF line ends"}
		}
		if before, after, found := strings.Cut(text, fence); found && strings.Contains(after, "\nname:") {
			return 0, 0, &SkipError{Line: strings.Count(before, "\n") + 1, Problem: "the frontmatter is not the first thing in the file",
				Remedy: "make line 1 exactly `---`, with nothing before it"}
		}
		return 0, 0, &SkipError{Line: 1, Problem: "there is no frontmatter",
			Remedy: "begin with a line `---`, then `name:` and `description:`, then another `---`"}
	}
	start = min(len(first)+1, len(text))
	length := strings.Index(text[start:], fence)
	if length < 0 {
		return 0, 0, &SkipError{Line: 1, Problem: "the frontmatter is never closed", Remedy: "add a line `---` after the last field"}
	}
	return start, start + length, nil
}

// readFrontmatter divides a file into fields and body. With an error it still
// returns the fields that make sense on their own.
func readFrontmatter(text string) (Frontmatter, *SkipError) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, bom), "\r\n", "\n")
	start, end, skip := locate(text)
	if skip != nil {
		return Frontmatter{body: strings.TrimRightFunc(text, unicode.IsSpace), bodyLine: 1}, skip
	}
	rest := text[end+len(fence):]
	body := strings.TrimLeftFunc(rest, unicode.IsSpace)
	front := Frontmatter{
		EndLine:     strings.Count(text[:end], "\n") + 1,
		EndsMidLine: text[end-1] != '\n',
		body:        strings.TrimRightFunc(body, unicode.IsSpace),
		bodyLine:    strings.Count(text[:len(text)-len(body)], "\n") + 1,
	}

	const firstLine = 2
	block := text[start:end]
	var err error
	if front.Fields, err = decode(block, firstLine); err == nil {
		return front, nil
	}
	mended, changedLine := mend(block, firstLine)
	if front.Fields, err = decode(mended, firstLine); err == nil {
		front.RepairedLine = changedLine
		return front, nil
	}
	front.Fields, skip = salvage(block, firstLine)
	return front, skip
}
