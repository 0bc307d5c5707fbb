package lint

import (
	"strconv"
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

// quoteSome lists the first few of some names.
func quoteSome(names []string) string {
	const most = 4
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, quote(name))
	}
	if len(names) > most {
		shown = append(shown, strconv.Itoa(len(names)-most)+" more")
	}
	return wording.List(shown, "and")
}

func pronoun(count int) string {
	if count == 1 {
		return "it"
	}
	return "them"
}
