// Package strict reads the YAML that people write for scopelab: courses, suites, rubrics and policies.
package strict

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/fault"
)

// ErrEmpty reports a text that holds nothing but comments.
var ErrEmpty = errors.New("the file is empty")

// YAML reads text into value. It refuses an unknown key or a second document, since a
// check or a limit there would silently not hold. A key that it refuses does not stop
// it reading the others, so a caller can still see whether the format is a newer one.
// What is wrong with the text comes back as a [fault.Fault] with its line.
func YAML(text string, value any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(value)
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		var document yaml.Node
		_ = yaml.Unmarshal([]byte(text), &document) // It has just been parsed.
		if misfit := firstMisfit(document.Content[0], reflect.TypeOf(value)); misfit != nil {
			return misfit
		}
		return withLine(mismatch.Errors[0], "")
	}
	if errors.Is(err, io.EOF) {
		return ErrEmpty
	}
	for err == nil {
		var more yaml.Node
		if err = decoder.Decode(&more); err == nil && more.Content[0].Tag != "!!null" {
			return at(&more, "the file must be one document", `remove the "---", and join what follows it to the first`)
		}
	}
	if _, isOurs := errors.AsType[fault.Fault](err); isOurs {
		return err // from a type that reads itself
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return withLine(strings.TrimPrefix(err.Error(), "yaml: "), remedy(text))
}

// withLine takes the line from the front of a message of the library's, which gives it in no other way.
func withLine(message, remedy string) fault.Fault {
	place, problem, _ := strings.Cut(message, ": ")
	if line, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
		return fault.Fault{Line: line, Problem: problem, Remedy: remedy}
	}
	return fault.Fault{Problem: message, Remedy: remedy}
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
	return "check the indentation, and put quotes around text that has a colon in it or starts with a sign such as @"
}
