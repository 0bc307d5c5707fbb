package gradebook

import (
	"cmp"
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
