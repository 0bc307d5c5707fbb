package agents

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A JSONError locates a fault in a settings file or in .mcp.json.
type JSONError struct {
	Path         string
	Line, Column int
	Problem      string
	Remedy       string
}

func (e *JSONError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s, so Claude Code ignores the whole file; %s", e.Path, e.Line, e.Column, e.Problem, e.Remedy)
}

// DecodeJSON reads one of Claude Code's JSON files into value. A blank file is
// an empty one. A fault in the text gives a [*JSONError].
func DecodeJSON(path, text string, value any) error {
	text = strings.TrimPrefix(text, bom)
	if strings.TrimSpace(text) == "" {
		return nil
	}
	err := json.Unmarshal([]byte(text), value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at, problem, remedy := syntaxFault(text, syntax)
		return faultAt(path, text, at, problem, remedy)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		problem := fmt.Sprintf("%s is a JSON %s", cmp.Or(mismatch.Field, "the file"), mismatch.Value)
		return faultAt(path, text, int(mismatch.Offset)-1, problem, "make it "+shapeOf(mismatch.Type))
	}
	return err
}

// JSONFault returns a fault at the first place where a key or a string stands in a file.
func JSONFault(path, text, key, problem, remedy string) *JSONError {
	return faultAt(path, text, strings.Index(text, strconv.Quote(key)), problem, remedy)
}

func faultAt(path, text string, offset int, problem, remedy string) *JSONError {
	before := text[:max(offset, 0)]
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	return &JSONError{Path: path, Line: strings.Count(before, "\n") + 1, Column: column, Problem: problem, Remedy: remedy}
}

// syntaxFault puts the decoder's complaint in the words of someone editing by hand.
func syntaxFault(text string, err *json.SyntaxError) (at int, problem, remedy string) {
	at = max(int(err.Offset)-1, 0)
	before, rest := strings.TrimRight(text[:at], " \t\r\n"), text[at:]
	switch message := err.Error(); {
	case strings.Contains(message, "unexpected end"):
		return at, "the JSON ends too soon", "close every quote, [ and {"
	case strings.Contains(message, "in string"):
		return at, "a string has a line break or a lone backslash", `close its quotes, and write a backslash as \\`
	case rest[0] == '/' || rest[0] == '#':
		return at, "JSON has no comments", "delete this one"
	case strings.HasSuffix(before, ",") && (rest[0] == '}' || rest[0] == ']'):
		return len(before) - 1, "there is a comma after the last item", "delete it"
	case strings.Contains(message, "after top-level"):
		return at, "there is text after the closing brace", "move it inside the braces, or delete it"
	case rest[0] == '"' && strings.Contains(message, "after") && !strings.HasSuffix(message, "object key"):
		return len(before), "a comma is missing", "put one between the two items"
	default:
		found, _ := utf8.DecodeRuneInString(rest)
		return at, fmt.Sprintf("JSON does not allow %q here", found), `put each name and text in straight double quotes ("), and check the brackets`
	}
}

func shapeOf(kind reflect.Type) string {
	switch kind.Kind() {
	case reflect.Slice:
		return `a list, such as ["first", "second"]`
	case reflect.String:
		return "text in double quotes"
	case reflect.Int, reflect.Int64, reflect.Float64:
		return "a number, with no quotes"
	case reflect.Bool:
		return "true or false"
	default:
		return `an object, such as {"name": ...}`
	}
}
