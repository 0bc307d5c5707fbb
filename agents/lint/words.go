package lint

import (
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/prose"
)

// nearest returns the name that written is most likely a misspelling of.
func nearest(written string, names []string) (best string, found bool) {
	written = agents.Fold(written)
	limit := 1
	if len(written) >= 9 {
		limit = 2
	}
	for _, name := range names {
		if slips := prose.Distance(written, agents.Fold(name), limit); slips <= limit {
			best, found, limit = name, true, slips-1
		}
		if limit < 0 {
			break
		}
	}
	return best, found
}

// quote sets off a piece of the user's text, cut to a length that fits in a message.
func quote(text string) string {
	const longest = 70
	runes := []rune(strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "")), " "))
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return "`" + string(runes) + "`"
}

// list joins items as in "a, b and c".
func list(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
