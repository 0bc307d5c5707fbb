package intent

// extras returns the clauses that ask for what no tissue tool returns.
func (ts tokens) extras(prompt string) []string {
	var extras []string
	for _, clause := range ts.segments() {
		clause = clause.trimmed()
		if who := clause.addressee(); who.told && who.from == 0 {
			clause = clause[min(who.to, len(clause)):]
		}
		asks := clause.has(conjecture, showing, question) || clause.at(0).is(copula) || clause.at(0).says("tell", "say") || clause.has(beyond) && clause.at(0).is(article, beyond)
		unanswerable := clause.has(beyond) && asks ||
			(clause.lead().is(chore) || clause.lead().is(conjecture) && !clause.has(file)) && !clause.has(field, classing, result, state, table, measuring, analyzing, zoom, threshold, times, raw)
		if unanswerable {
			extras = append(extras, clause.of(prompt))
		}
	}
	return extras
}
