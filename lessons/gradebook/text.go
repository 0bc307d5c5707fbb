package gradebook

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/roster"
)

// longestSlug, in runes, keeps a file name within any system's limit.
const longestSlug = 40

// Slug turns any text into a short name that is safe as part of a file's name.
func Slug(text string) string {
	slug := []rune(strings.Join(roster.Words(text), "-"))
	return cmp.Or(strings.TrimRight(string(slug[:min(len(slug), longestSlug)]), "-"), "unnamed")
}

// List joins some items, and only counts the rest of many.
func List(items []string) string { return wording.Some(items, 12) }

// MetOrNot words a verdict.
func MetOrNot(met bool) string {
	if met {
		return "met"
	}
	return "not met"
}

// Sure words a certainty. It rounds down, so that nearly certain is not shown as certain.
func Sure(certainty float64) string { return fmt.Sprintf("%d%% sure", int(100*certainty)) }
