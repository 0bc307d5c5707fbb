package intent

import "example.com/scopelab/data/english"

// markDenials marks the tokens that follow a "not", "without" or "skip". Requests
// often start afresh with no comma ("don't read it just classify it", "instead of
// 0.45 use 0.3"), so a denial ends sooner here than [english.Negated] would have it.
func (ts tokens) markDenials() {
	denying := false
	spent := false // the denial has had its object
	for i, t := range ts {
		before := ts.at(i - 1)
		switch {
		case ts.opensDenial(i):
			ts[i].sense, denying, spent = skip, true, false
			continue
		case t.clause != before.clause, t.is(only, join, doubt), t.says(":", "please"):
			denying = false
		case spent && ts.startsOrder(i), t.says("for", "on") && ts.deniesOnlyAValue(i):
			denying = false
		}
		ts[i].denied = denying
		spent = spent || t.is(plain, number, file, again, helper, agentName, usual) && !t.says("nor")
	}
}

// deniesOnlyAValue is true at "for" in "use 40x instead of 20x for the fold slide".
func (ts tokens) deniesOnlyAValue(i int) bool {
	value := ts.past(i-1, -1, times, zoom, threshold)
	return ts.at(value).is(number) && ts.before(value, article, usual, filler, zoom, threshold).is(skip)
}

// startsOrder tells the verb of "... classify it" from that of "... or classify it" and "... a classification".
func (ts tokens) startsOrder(i int) bool {
	before := ts.at(i - 1)
	governed := before.is(either, article) || before.says("nor", "of", "to", "a", "an", "any")
	return !governed && (ts[i].sense.isWork() || ts[i].says("use"))
}

func (ts tokens) opensDenial(i int) bool {
	// What has not been done, or cannot be seen, is no order to leave it.
	statement := ts.at(i-1).says("have", "has", "can", "could", "is") && !ts.at(i+1).is(article, number)
	return ts[i].is(skip) || english.IsNegation(ts[i].text) && !statement
}
