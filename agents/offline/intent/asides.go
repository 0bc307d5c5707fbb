package intent

import "slices"

// withoutAsides drops the closing words that tell the main agent what to do with a
// report, such as "Show me its report unchanged." They are no part of the work.
func (ts tokens) withoutAsides() tokens {
	end := len(ts)
	segments := ts.segments()
	for i, from := len(segments)-1, len(ts); i > 0; i-- {
		from -= len(segments[i])
		if clause := segments[i].trimmed(); clause.isAside() {
			end = from
		} else if !clause.qualifiesAside() {
			break
		}
	}
	if end == len(ts) {
		return ts
	}
	if ts[end-1].says(".", "?", "!") {
		return ts[:end]
	}
	return ts[:end].trimmed()
}

// isAside reports whether a clause asks for a subagent's report to be passed on, and for nothing in it.
func (ts tokens) isAside() bool {
	if ts.hasSetting() || ts.has(field, classing, table, file, number, beyond) {
		return false
	}
	relays := ts.lead().is(showing, reading) || ts.lead().says("pass", "relay", "forward", "quote", "repeat", "copy", "send")
	keeps := slices.ContainsFunc(ts, func(t token) bool {
		return t.denied && t.says("change", "edit", "alter", "shorten", "reword", "rewrite", "paraphrase", "summarize", "summarise")
	})
	return (relays || keeps) && ts.namesReport()
}

// namesReport is true of "its report", "the subagent's answer" and "what it returned".
func (ts tokens) namesReport() bool {
	for i, t := range ts {
		owned := ts.before(i, plain, raw).says("its") || ts.before(i, plain, raw).is(helper, agentName)
		if owned && t.says("report", "answer", "reply", "response", "output") {
			return true
		}
		spoken := t.says("it said", "it reported", "it found", "came back", "said", "returned", "returns", "replied", "reported", "reports")
		if spoken && ts[:i].say("what", "whatever") {
			return true
		}
	}
	return false
}

// qualifiesAside is true of what may trail an aside: ", word for word, please".
func (ts tokens) qualifiesAside() bool {
	return !slices.ContainsFunc(ts, func(t token) bool {
		return !t.isCourtesy() && !t.says("unchanged", "unedited", "verbatim", "exactly", "word", "full", "is")
	})
}
