package lint

import (
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// nearest returns the name that written is most likely a misspelling of.
func nearest(written string, names []string) (best string, found bool) {
	written = agents.Fold(written)
	limit := 1
	if len(written) >= 9 {
		limit = 2
	}
	for _, name := range names {
		if slips := english.Distance(written, agents.Fold(name), limit); slips <= limit {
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
	return "`" + wording.Shorten(strings.ReplaceAll(text, "`", ""), 71) + "`"
}
