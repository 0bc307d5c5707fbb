package gradebook

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/scopelab/lessons/roster"
)

// longestSlug, in runes, keeps a file name within any system's limit.
const longestSlug = 40

// Slug turns any text into a short name that is safe as part of a file's name.
func Slug(text string) string {
	slug := []rune(strings.Join(roster.Words(text), "-"))
	return cmp.Or(strings.TrimRight(string(slug[:min(len(slug), longestSlug)]), "-"), "unnamed")
}

// Shorten puts text on one line of at most so many characters.
func Shorten(text string, most int) string {
	runes := []rune(strings.Join(strings.Fields(text[:min(len(text), 8*most)]), " "))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}

// List joins some items, and only counts the rest of many.
func List(items []string) string {
	const most = 12
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// Count returns "1 answer" or "2 answers".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// MetOrNot words a verdict.
func MetOrNot(met bool) string {
	if met {
		return "met"
	}
	return "not met"
}

// Sure words a certainty. It rounds down, so that nearly certain is not shown as certain.
func Sure(certainty float64) string { return fmt.Sprintf("%d%% sure", int(100*certainty)) }
