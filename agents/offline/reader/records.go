package reader

import "slices"

// A record is what was made of one sentence. The audit and the second opinion go through the records.
type record struct {
	// sentence is all its tokens, and tests the single tests that were found among them.
	sentence, tests []token
	form            form
	// from and to bound its rules in the plan, and rules are those, once they are final.
	from, to int
	rules    []Rule
	// isUsed is true of one that made no rule, but set out a condition or changed a rule.
	isUsed bool
	// hasLeftovers is true if some of its words were marked as it was read, and isDoubted once it has a doubt.
	hasLeftovers, isDoubted bool
}

// isIdle reports whether the sentence was taken for a remark.
func (rec record) isIdle() bool { return len(rec.rules) == 0 && !rec.isUsed }

// keepRecord completes the record of the sentence that has just been read, given how many marks there were before it.
func (r *reading) keepRecord(marks int) {
	r.record.tests, r.record.to, r.record.hasLeftovers = r.found, len(r.plan.Rules), len(r.plan.marks) > marks
	r.records = append(r.records, r.record)
}

// The parts of a sentence that the builder writes, as patterns.
const (
	builtField  = "`[^`]+`?"
	builtNumber = `-?[\d.,]+(?:e[-+]?\d+)? ?%?`
	builtTest   = builtField + ` (?:is (?:true|false|empty|not empty)|is (?:below|at most|above|at least) ` +
		builtNumber + `|(?:is|is not|contains) "[^"]*")`
	builtAction = `stop and say why|(?:begin|end) the report with (?:a warning|"[^"]*"?|` + builtField + `)`
)

// builtSentence matches the sentences that the builder writes. They leave no room for doubt, and a learner must
// always have a way to a tick.
var builtSentence = pattern(
	`^(?:Always|If ` + builtTest + `(?: (?:and|or) ` + builtTest + `)*,) (?:` + builtAction + `)$`)

// doubt marks words that may well have been followed, and says what is unsure about them.
func (r *reading) doubt(doubt string, words []token) {
	r.markAs(mark{doubt: doubt, matters: true}, words)
}

// doubtSentence is [reading.doubt] for some words, or none, of one sentence. Its first doubt is enough.
func (r *reading) doubtSentence(rec *record, doubt string, words []token) {
	if words != nil && !rec.isDoubted && !builtSentence().MatchString(spanOf(rec.sentence).Of(r.plan.source.body)) {
		r.doubt(doubt, words)
		rec.isDoubted = true
	}
}

// An overview is what the whole plan does, as far as that bears on any one sentence.
type overview struct {
	*terms
	// decides has the fields on which it warns, stops or goes on, and limits the numbers in its conditions.
	decides map[string]bool
	limits  map[float64]bool
	// leads is true if it ever puts a warning before a verdict, and hasUnplaced if a warning of trouble that is given
	// beside a verdict has no place of its own.
	leads, hasUnplaced bool
}

func (p Plan) overview() overview {
	o := overview{terms: p.terms, decides: map[string]bool{}, limits: map[float64]bool{}}
	for _, limit := range p.Limits() {
		o.limits[limit.Value.Number] = true
	}
	var stops []Condition
	for _, rule := range p.Rules {
		if o.isGate(rule) { // It leaves out the results that fail the first of its tests.
			stops = append(stops, rule.When.requirements()[0].negated())
		} else if rule.Do == Stop && !rule.When.Always() {
			stops = append(stops, rule.When)
		}
		for _, test := range rule.When.tests() {
			o.decides[test.field] = o.decides[test.field] || rule.bearsOnTrust() || o.callsVerdict(rule)
		}
	}
	stops = stops[:min(len(stops), 4*maxTests)] // This keeps the time linear.
	movesUp := slices.ContainsFunc(p.Rules, Rule.movesUp)
	for _, rule := range p.Rules {
		isOfStop := func(stop Condition) bool { return stop.covers(rule.When) }
		if rule.alerts() && (rule.When.Always() || !slices.ContainsFunc(stops, isOfStop)) {
			o.hasUnplaced = o.hasUnplaced || rule.Place == Unplaced && o.isTrouble(rule.When)
			o.leads = o.leads || rule.Place == First || rule.Place == Unplaced && movesUp
		}
	}
	return o
}
