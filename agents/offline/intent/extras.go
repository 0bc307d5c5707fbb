package intent

import "slices"

// extras returns the clauses that ask for what no tissue tool returns.
func (ts tokens) extras(prompt string) []string {
	var extras []string
	for _, clause := range ts.segments() {
		clause = clause.trimmed()
		if who := clause.addressee(); who.told && who.from == 0 {
			clause = clause[min(who.to, len(clause)):]
		}
		if clause.asksForUnknowable() || clause.asksForOtherWork() {
			extras = append(extras, clause.of(prompt))
		}
	}
	return extras
}

// asksForUnknowable is true of "how old is the patient?", and of a bare "the prognosis" in a list of wants.
func (ts tokens) asksForUnknowable() bool {
	if i := slices.IndexFunc(ts, func(t token) bool { return t.is(number) }); i >= 0 && ts.definesDamage(i) {
		return false // "Treat tiles as damaged at 0.5" is about no treatment.
	}
	first := ts.at(0)
	asks := ts.has(conjecture, showing, question) || first.is(copula, article, beyond) || first.says("tell", "say")
	return asks && ts.has(beyond)
}

// asksForOtherWork is true of "email it to me", and false of "write the results as a table".
func (ts tokens) asksForOtherWork() bool {
	lead := ts.lead()
	aboutResult := ts.hasToolVerb() || ts.hasSetting() || ts.has(field, result, state, table, raw)
	return !aboutResult && (lead.is(chore) || lead.is(conjecture) && !ts.has(file))
}
