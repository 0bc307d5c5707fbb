package reader

import "slices"

// The audit is a second look, which knows no grammar. It holds each sentence's words against the finished plan, and
// says what it is unsure of. So a misreading must get past two different readers to earn a tick.

// audits are its checks. Each returns the words that give rise to its doubt. Those in lost.go look for words of which
// the plan shows no trace, and those in guessed.go for rules that the words do not bear out.
var audits = [...]struct {
	find  func(auditor, record) []token
	doubt string
}{
	{auditor.lostOrder, "whether this is meant as a rule"},
	{auditor.lostTests, "whether this is part of the condition"},
	{auditor.lostLimit, "what this limit is for"},
	{auditor.lostWarning, "whether this asks for a warning"},
	{auditor.lostPlace, ofPlace},
	{auditor.lostStop, ofStop},
	{auditor.guessedLimit, "which side of this number is meant"},
	{auditor.guessedAnd, "whether one of these is enough, or all must hold"},
	{auditor.guessedSide, "whether the rule is for when this holds, or when it does not"},
	{auditor.guessedWarning, ofCondition},
	{auditor.guessedReach, ofCondition},
	{auditor.guessedForm, "which results this form is for"},
	{auditor.guessedMove, ofCondition},
	{auditor.guessedLead, "what is to come first"},
	{auditor.guessedStop, "whether this withholds the verdict, or only puts it later"},
}

// Doubts that more than one check can have.
const (
	ofPlace     = "whether the warning is to come first"
	ofStop      = "whether this is meant to withhold the verdict"
	ofCondition = "which results this warning is for"
)

// A record is what was made of one sentence.
type record struct {
	// words are all its tokens but the reasons, and tests the single tests that were found among them.
	words, tests []token
	// from and to bound its rules in the plan.
	from, to int
	form     form
	// isUsed is true of one that made no rule, but set out a condition or changed a rule.
	isUsed bool

	// rules are its own, once they are final.
	rules []Rule
	// precedesVerdict is true if the file asks for the verdict soon after it, and not before.
	precedesVerdict bool
}

func (rec record) isInTest(word token) bool {
	return slices.ContainsFunc(rec.tests, func(test token) bool { return test.contains(word) })
}

// keepRecord completes the record of the sentence that has just been read.
func (r *reading) keepRecord() {
	rec := r.record
	rec.tests, rec.to = r.found, len(r.plan.Rules)
	rec.words = slices.DeleteFunc(rec.words, func(t token) bool { return t.is(sQuote, sReason) && rec.isInTest(t) })
	r.records = append(r.records, rec)
}

func (r *reading) audit() {
	a, verdictSeen := newAuditor(r.plan, r.records), false
	for i, rec := range r.records {
		rec.rules = r.plan.Rules[rec.from:rec.to]
		rec.precedesVerdict = (!verdictSeen || rec.form == formCode) && precedesVerdict(rec, r.records[i+1:])
		verdictSeen = verdictSeen || slices.ContainsFunc(rec.rules, r.showsVerdict)
		for _, check := range audits {
			if words := check.find(a, rec); words != nil {
				r.doubt(check.doubt, words)
				break
			}
		}
	}
	if a.hasUnplaced && a.leading == nil { // Its place may have been given in any other sentence.
		r.doubt(ofPlace, r.idle.places)
		if r.announced != nil && !r.announced.verdictSeen {
			r.doubt(ofPlace, r.announced.words)
		}
	}
}

// precedesVerdict reports whether the order of the text may be that of the report, with the verdict after a sentence.
// In a program or a form it may stand some lines below. After an order, it must open the next line.
func precedesVerdict(rec record, later []record) bool {
	const reach = 6
	isOrder := has(rec.words, sSay) || isImperative(rec.words) || isImperative(rec.words[index(rec.words, sComma)+1:])
	if rec.form == formCode || !isOrder {
		return slices.ContainsFunc(later[:min(len(later), reach)], func(next record) bool {
			return has(next.words, sVerdict) && !has(next.words, sNot, sJudge)
		})
	}
	if len(later) == 0 {
		return false
	}
	next := later[0].words
	return has(next[:min(len(next), 4)], sVerdict) && (rec.form != formText || !has(next, sSay))
}

func (r *reading) doubt(doubt string, words []token) {
	r.markAs(mark{doubt: doubt, matters: true}, words)
}

// An auditor knows what the whole plan does.
type auditor struct {
	*terms
	// decisive are the conditions under which it warns, stops or goes on, stops those under which it stops, and
	// leading those under which it puts a warning before the verdict.
	decisive, stops, leading []Condition
	// withholds is true if it ever gives no verdict, warns if it ever warns beside one, and hasUnplaced if such a
	// warning has no place of its own.
	withholds, warns, hasUnplaced bool
	// warnsOfTrouble is true if such a warning has a condition.
	warnsOfTrouble bool
	// hasJoined is true if the file has two tests that must both hold.
	hasJoined bool
	// limits are the numbers that its conditions have.
	limits map[float64]bool
	// exact are the fields that the file says, in so many words, must equal a number.
	exact map[string]bool
}

func newAuditor(p Plan, records []record) auditor {
	a := auditor{terms: p.terms, limits: map[float64]bool{}, exact: exactFields(records)}
	a.hasJoined = slices.ContainsFunc(records, record.joinsOutright)
	for _, limit := range p.Limits() {
		a.limits[limit.Value.Number] = true
	}
	// Keeping a bounded number of conditions keeps the time linear.
	add := func(list []Condition, when Condition) []Condition {
		return append(list[:min(len(list), 4*maxTests)], when)
	}
	for _, rule := range p.Rules {
		if a.callsVerdict(rule) && !rule.When.Always() && !a.isTrouble(rule.When) {
			// A call for some results leaves out those that fail the first of its tests.
			rule.Do, rule.When = Stop, rule.When.requirements()[0].negated()
		}
		a.withholds = a.withholds || rule.Do == Stop
		if (rule.bearsOnTrust() || a.callsVerdict(rule)) && !rule.When.Always() {
			if a.decisive = add(a.decisive, rule.When); rule.Do == Stop {
				a.stops = add(a.stops, rule.When)
			}
		}
	}
	movesUp := slices.ContainsFunc(p.Rules, Rule.movesUp)
	for _, rule := range p.filter(func(rule *Rule) bool { return a.isBesideVerdict(*rule) }) {
		a.warnsOfTrouble = a.warnsOfTrouble || a.isTrouble(rule.When)
		a.warns, a.hasUnplaced = true, a.hasUnplaced || rule.Place == Unplaced && a.isTrouble(rule.When)
		if rule.Place == First || rule.Place == Unplaced && movesUp {
			a.leading = add(a.leading, rule.When)
		}
	}
	return a
}

func exactFields(records []record) map[string]bool {
	exact := map[string]bool{}
	for _, rec := range records {
		for _, t := range rec.tests {
			if t.test.op == differs || t.test.op == equals && hasWord(rec.words, "=", "==", "equals", "exactly") {
				exact[t.test.field] = true
			}
		}
	}
	return exact
}

func (rule Rule) movesUp() bool { return rule.Do == Move && rule.Place == First }

// isBesideVerdict reports whether a rule gives a warning that is not just part of a stop.
func (a auditor) isBesideVerdict(rule Rule) bool {
	isOfStop := func(stop Condition) bool { return stop.covers(rule.When) }
	return rule.alerts() && (rule.When.Always() || !slices.ContainsFunc(a.stops, isOfStop))
}

func (a auditor) decidesOn(field string) bool {
	return slices.ContainsFunc(a.decisive, func(when Condition) bool { return when.names(field) })
}

// where returns the tokens that match, or nil.
func where(tokens []token, match func(token) bool) []token {
	var found []token
	for _, t := range tokens {
		if match(t) {
			found = append(found, t)
		}
	}
	return found
}
