package newagent

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/scopelab/agents/harness"
)

// readResult returns a typed result as a tool would return it: JSON if it has names and values, and otherwise text.
func readResult(typed string) (string, error) {
	typed = strings.NewReplacer("“", `"`, "”", `"`).Replace(typed)
	switch {
	case typed == "":
		return "", errors.New("an example is needed, since the cases are made from it")
	case json.Valid([]byte(typed)):
		return typed, nil
	case strings.HasPrefix(typed, "{"):
		return "", errors.New(`that begins like JSON and is not; check its quotes and commas, or write "name: value"`)
	}
	parts := splitResult(typed)
	var pairs []string
	for _, part := range parts {
		at := strings.IndexAny(part, separators)
		if at < 0 && (len(parts) > 1 || endsInNumber.MatchString(part)) {
			at = strings.LastIndex(part, " ") // "medium pink, passage 12"
		}
		if at <= 0 && len(parts) > 1 {
			return "", fmt.Errorf(`%q has no name and value; write each result as "name: value"`, part)
		} else if at <= 0 {
			return typed, nil
		}
		name := strings.Join(strings.Fields(strings.TrimLeft(part[:at], "-* ")), "_")
		pairs = append(pairs, string(harness.Input(name))+": "+typedValue(strings.TrimSpace(part[at+1:])))
	}
	return "{" + strings.Join(pairs, ", ") + "}", nil
}

// separators stand between a name and its value.
const separators = ":=\t"

var endsInNumber = regexp.MustCompile(` -?[\d.]+%?$`)

// splitResult parts a result at its line ends and its commas, but for a comma inside a named value.
func splitResult(typed string) []string {
	var parts []string
	for line := range strings.Lines(typed) {
		isNamed := strings.ContainsAny(line, separators)
		for i, part := range strings.Split(strings.TrimSpace(line), ", ") {
			if i > 0 && isNamed && !strings.ContainsAny(part, separators) {
				parts[len(parts)-1] += ", " + part
			} else if part != "" {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func typedValue(typed string) string {
	flags := map[string]string{"true": "true", "yes": "true", "false": "false", "no": "false"}
	value := cmp.Or(flags[strings.ToLower(typed)], strings.TrimSpace(strings.TrimSuffix(typed, "%")))
	if json.Valid([]byte(value)) {
		return value
	}
	return string(harness.Input(typed))
}
