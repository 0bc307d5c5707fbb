package agents

import "strings"

// SetField returns text with one field of its frontmatter set to a YAML value,
// and every other byte as it was. A value that starts with a line break, such as
// "\n  - Read", goes under its key. An empty value removes the field. A text with
// no frontmatter is given one.
func SetField(text, key, yamlValue string) string {
	newline := "\n"
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		newline = "\r\n"
	}
	field := ""
	if yamlValue != "" {
		if !strings.HasPrefix(yamlValue, "\n") {
			yamlValue = " " + yamlValue
		}
		field = strings.ReplaceAll(key+":"+strings.TrimRight(yamlValue, "\n")+"\n", "\n", newline)
	}

	start, end, skip := locate(text)
	if skip != nil {
		if field == "" {
			return text
		}
		return fence + newline + field + fence + newline + strings.TrimPrefix(text, bom)
	}
	// Dashes in mid-line hide what follows from Claude Code, but an edit must see whole lines.
	end = start + strings.LastIndex(text[start:end], "\n") + 1
	if length := strings.Index(text[start-1:], "\n"+fence); length >= 0 {
		end = start + length
	}

	var block strings.Builder
	for _, old := range fieldTexts(text[start:end]) {
		if oldKey, _, _ := cutField(old); oldKey != key {
			block.WriteString(old)
			continue
		}
		block.WriteString(field + trailingComments(old))
		field = ""
	}
	return text[:start] + block.String() + field + text[end:]
}

// trailingComments returns the blank lines and unindented comments that follow a
// field's value. They belong to what comes next.
func trailingComments(field string) string {
	valueEnd, at := 0, 0
	for line := range strings.Lines(field) {
		at += len(line)
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			valueEnd = at
		}
	}
	return field[valueEnd:]
}
