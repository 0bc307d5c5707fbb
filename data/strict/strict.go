// Package strict reads the YAML that people write for scopelab: courses, suites, rubrics and policies.
package strict

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ErrEmpty reports a text that holds nothing but comments.
var ErrEmpty = errors.New("the file is empty")

// YAML reads text into value. It refuses an unknown key or a second document, since a
// check or a limit there would silently not hold. A key that it refuses does not stop
// it reading the others, so a caller can still see whether the format is a newer one.
func YAML(text string, value any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(value)
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		return errors.New(reword(mismatch.Errors[0]))
	}
	for err == nil {
		var more yaml.Node
		if err = decoder.Decode(&more); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil && more.Content[0].Tag != "!!null" {
			return fmt.Errorf(`line %d: the file must be one document; remove the "---", and join what follows it to the first`, more.Line)
		}
	}
	if errors.Is(err, io.EOF) {
		return ErrEmpty
	}
	return fmt.Errorf("%w; %s", err, remedy(text))
}

// reword puts the decoder's complaint, which speaks of Go types, in the writer's terms.
func reword(problem string) string {
	for _, wording := range [][2]string{
		{`field (.*) not found in type .*`, `"$1" is not a key here; check its spelling and indentation, and put quotes around text that has a comma in it`},
		{`cannot unmarshal .* into \[\].*`, `a list is needed here; write [one, two], or a line with "- " for each item`},
		{`cannot unmarshal .* into string`, `text is needed here; put quotes around it`},
		{`cannot unmarshal .* into (int|float)\d*`, `a number is needed here, with no quotes or unit`},
		{`cannot unmarshal .* into bool`, `true or false is needed here, with no quotes`},
		{`cannot unmarshal .* into (\w+\.[A-Za-z]+|map.*|struct.*)$`, `"key: value" pairs are needed here`},
	} {
		problem = regexp.MustCompile("(?s)"+wording[0]).ReplaceAllString(problem, wording[1])
	}
	return problem
}

// remedy looks for the causes of a syntax error that cannot be seen in an editor, or that come with pasting.
func remedy(text string) string {
	for i, line := range strings.Split(text, "\n") {
		switch start := strings.TrimLeft(line, " "); {
		case strings.HasPrefix(line, "```"):
			return fmt.Sprintf("line %d is a Markdown fence: delete it, and its twin", i+1)
		case strings.HasPrefix(start, "\t"):
			return fmt.Sprintf("line %d is indented with a tab: use spaces", i+1)
		case strings.HasPrefix(start, "\u00a0"), strings.Contains(line, ":\u00a0"):
			return fmt.Sprintf("line %d has a no-break space, as text from a web page does: type a plain one", i+1)
		}
	}
	return "check the indentation, and put quotes around text that has a colon in it"
}
