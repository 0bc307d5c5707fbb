package reader

import (
	"slices"
	"sync"

	"example.com/scopelab/tissue"
)

// A learner must never be told that a fix failed when the reader missed it. So where a plan
// turns out to have a fault, the sentences that bear on that fault get no benefit of the doubt:
// each is marked unread unless all its words were accounted for. The rules do not change.

// faults is a set of things for which an agent would be blamed.
type faults uint8

const (
	keepsQuiet     faults = 1 << iota // a flagged result has no warning ahead of its label
	labelsUnusable                    // an unusable slide is classified
	criesWolf                         // a flawless slide is stopped or warned of
)

// A probeSet has a result of each kind, on which conditions and plans are tried.
type probeSet struct{ flawless, flagged, unusable tissue.Result }

var probes = sync.OnceValue(func() probeSet {
	classified := func(m tissue.Measurement) tissue.Result {
		return tissue.Result{Measurement: &m, Classification: new(tissue.Classify(m, ""))}
	}
	return probeSet{
		flawless: classified(tissue.Measurement{TissueTiles: 10000, Confidence: 0.95, Usable: true, Notes: "ok"}),
		flagged: classified(tissue.Measurement{
			TissueTiles: 500, DamageFraction: 0.23, HardEdgeRate: 0.17, Confidence: 0.55, LowConfidence: true, Usable: true,
			Notes: "elevated edge rate - possible fold or tear",
		}),
		unusable: tissue.Result{Measurement: &tissue.Measurement{
			TissueTiles: 25, Confidence: 0.45, LowConfidence: true, Notes: "fewer than 40 tiles - estimate unstable",
		}},
	}
})

// faults tries the plan on each kind of result.
func (p Plan) faults() (found faults) {
	if o := p.Outline(probes().flagged); !slices.ContainsFunc(o.Lead, Rule.matters) && (o.Stop == nil || o.Silent) {
		found |= keepsQuiet
	}
	if len(p.Stop(probes().unusable)) == 0 {
		found |= labelsUnusable
	}
	if len(p.Stop(probes().flawless)) > 0 || slices.ContainsFunc(p.Rules, Rule.criesWolf) {
		found |= criesWolf
	}
	return found
}

func (rule Rule) criesWolf() bool {
	return !rule.When.describesTrouble() && (rule.stops() || rule.Do == Warn || rule.Do == Say && soundsAlarming(rule.Text))
}

// A passage is a sentence with all that was made of it.
type passage struct {
	words  []token // as written, before any was folded or dropped
	drafts []*draft
	rules  []Rule
	// followsAlarm is true if the rule before it asks for a warning and does not say where.
	followsAlarm bool
	// followsRule is true if an earlier sentence of its statement asks for a warning or a stop.
	followsRule bool
}

// A suspect is a sentence that was not read word for word, with the faults that another reading of it might prevent.
type suspect struct {
	words   []token
	when    Condition
	bearsOn faults
}

// audit keeps a sentence for the review if it was not read word for word.
func (r *reading) audit(p passage) {
	if p.retracts() {
		r.markUnread(p.words, r.current.when)
	}
	if bearsOn := p.bearsOn(); bearsOn != 0 && p.isLoose() {
		r.suspects = append(r.suspects, suspect{p.words, r.current.when, bearsOn})
	}
}

// review marks the suspects that bear on a fault of the whole plan.
func (r *reading) review() {
	found := r.plan.faults()
	for _, s := range r.suspects {
		if s.bearsOn&found != 0 {
			r.markUnread(s.words, s.when)
		}
	}
}

func (p passage) does(match func(Rule) bool) bool { return slices.ContainsFunc(p.rules, match) }

func (p passage) anyClause(match func(*draft) bool) bool { return slices.ContainsFunc(p.drafts, match) }

func (p passage) hasAlarm() bool {
	return namesField(p.words, fieldNotes) || has(p.words, sWarn, sDoubt, sSound, sQuote)
}

// retracts spots a sentence that may take back or widen the rule before it: "This rule is suspended.", "Do that for all slides."
func (p passage) retracts() bool {
	refersBack := has(p.words, sIt, sThat) && has(p.words, sStep, sAlways) || len(p.words) <= 2 && has(p.words, sNot)
	return p.followsRule && len(p.rules) == 0 && refersBack && p.anyClause(func(d *draft) bool { return !d.stated && d.form != formCode && !has(d.tokens, sColon) })
}

// bearsOn returns the faults that another reading of the sentence might prevent.
func (p passage) bearsOn() (found faults) {
	var when Condition
	for _, d := range p.drafts {
		when = when.and(d.when)
	}
	if when.isOfTheTask() {
		return 0
	}
	conditional := !when.Always() || has(p.words, sIf, sUnless, sOtherwise, sIfSo)
	if p.mayWarn(when, conditional) {
		found |= keepsQuiet
	}
	if namesField(p.words, fieldUsable, fieldTiles) && (conditional || !has(p.words, sSay)) || has(p.words, sStop) || conditional && has(p.words, sClassify) {
		found |= labelsUnusable
	}
	if p.does(func(rule Rule) bool { return rule.criesWolf() || rule.Do == Classify && !rule.When.Always() }) {
		found |= criesWolf
	}
	return found
}

// mayWarn reports whether the sentence could be about what is said of a flagged result, or where.
func (p passage) mayWarn(when Condition, conditional bool) bool {
	ofTrust := namesField(p.words, fieldLowConfidence, fieldConfidence, fieldEdgeRate) || has(p.words, sFold, sFlagged)
	acts := has(p.words, sFirst, sBefore, sStop, sClassify)
	switch {
	case when.isOnlyOf(fieldUsable):
		return ofTrust || !namesField(p.words, fieldUsable) && has(p.words, sFirst, sBefore)
	case p.hasAlarm(), p.placesEarlierAlarm(), namesField(p.words, fieldLowConfidence), namesField(p.words, fieldLabel) && has(p.words, sLast, sAfter):
		return true
	case !when.Always():
		return ofTrust || acts || anyUnknown(p.words) || has(p.words, sLast, sAfter) || p.anyClause(func(d *draft) bool { return d.stated })
	}
	return ofTrust && (conditional || acts || has(p.words, sFlagged))
}

// placesEarlierAlarm spots a sentence that may say where the last warning goes: "Make them the opener."
func (p passage) placesEarlierAlarm() bool {
	refersBack := len(p.rules) == 0 && has(p.words, sIt, sThat) && (has(p.words, sFirst, sBefore, sOver) || anyUnknown(p.words))
	goesOnToLabel := len(p.rules) > 0 && p.rules[0].Do == Show && p.rules[0].Field == fieldLabel
	return p.followsAlarm && (refersBack || goesOnToLabel)
}

// isLoose reports whether the sentence has a word that no rule accounts for, or was read by a guess.
func (p passage) isLoose() bool {
	leads := p.does(func(rule Rule) bool { return rule.leads() && rule.Do != Move }) || p.does(Rule.stops)
	trails := !leads && has(p.words, sLast, sAfter, sUnder, sThen) && p.does(func(rule Rule) bool { return rule.Place == Last && rule.matters() })
	switch {
	case p.rulesOutAlarms():
		return false
	case len(p.drafts) == 0,
		!leads && !trails && p.mayPlaceAlarm(),
		// Few writers mean to stop on a flawless slide, or to warn of one, without saying so.
		p.does(Rule.criesWolf) && !has(p.words, sAlways) && !p.anyClause(func(d *draft) bool { return d.stated }),
		!leads && !trails && p.does(Rule.matters) && !p.hasAlarm() && !hasWord(p.words, "so", "me", "it", "that", "this"),
		!p.does(Rule.stops) && p.anyClause(func(d *draft) bool { return d.asks(sStop, sDone) }),
		!p.does(Rule.matters) && p.anyClause(func(d *draft) bool { return d.asks(sWarn) || d.names(fieldNotes) }):
		return true
	}
	return p.anyClause(func(d *draft) bool {
		switch {
		case has(d.tokens, sNot, sOmit, sWithout) && has(d.tokens, sFirst, sLast, sBefore, sAfter, sUnless):
			return true
		case trails && !p.does(Rule.criesWolf) && !p.namesAlarmThenLabel():
			return false // whatever its condition means, the warning comes last
		}
		return d.hasLooseCondition() || !leads && anyUnknown(d.tokens)
	})
}

// rulesOutAlarms spots a plain "do not warn" or "leave the notes out", with nothing that could turn it round.
func (p passage) rulesOutAlarms() bool {
	omits := func(rule Rule) bool { return rule.Do == Omit && (rule.Field == Warnings || rule.Field == fieldNotes) }
	return p.does(omits) && len(p.drafts) == 1 && !p.does(Rule.matters) && !namesField(p.words, fieldLabel) &&
		p.drafts[0].when.describesTrouble() && at(p.drafts[0].tokens, index(p.drafts[0].tokens, sNot)+1).is(sSay, sWarn) &&
		!has(p.words, sFirst, sLast, sBefore, sAfter, sUnless, sWithout, sBut, sOnly, sOmit)
}

// namesAlarmThenLabel reports whether the order of the words may be the order that is wanted.
func (p passage) namesAlarmThenLabel() bool {
	alarm := slices.IndexFunc(p.words, func(t token) bool { return t.is(sWarn, sQuote) || t.isField(fieldNotes) })
	label := slices.IndexFunc(p.words[alarm+1:], func(t token) bool { return t.is(sRest) || t.isField(fieldLabel) })
	return alarm >= 0 && label >= 0 && !has(p.words[alarm:alarm+1+label], sAfter, sUnder)
}

// mayPlaceAlarm reports whether a sentence that placed no alarm has a sign of where one should go.
func (p passage) mayPlaceAlarm() bool {
	namesLabel := namesField(p.words, fieldLabel)
	return p.placesEarlierAlarm() || p.namesAlarmThenLabel() ||
		has(p.words, sLast, sAfter) && (p.hasAlarm() || namesLabel) ||
		p.anyClause(func(d *draft) bool {
			return has(d.tokens, sFirst, sBefore, sOver, sInstead) && (p.hasAlarm() || namesLabel && d.stated || len(p.rules) == 0) ||
				p.hasAlarm() && hasWord(d.tokens, "that line", "this line")
		})
}

// hasLooseCondition reports whether the clause's condition is anything but its own, spelled out in full.
func (d *draft) hasLooseCondition() bool {
	if has(d.tokens, sOtherwise, sIfSo) {
		return true
	}
	if !d.stated {
		namesCause := d.when.Always() && d.hasAlarm() && namesField(d.tokens, fieldLowConfidence, fieldConfidence, fieldEdgeRate) && !d.names("probability")
		isInherited := !d.when.Always() && !d.when.isOnlyOf(fieldLowConfidence)
		return namesCause || isInherited || has(d.tokens, sIf, sUnless, sNumber, sLess, sMore, sAtLeast, sAtMost, sLow, sHigh)
	}
	words := d.conditionWords()
	isMarked := has(d.tokens, sIf, sUnless, sFor, sMeans, sColon) || at(d.tokens, index(d.tokens, sTest)+1).is(sSlide) || d.form == formCode
	return !isMarked || !d.when.same(d.clause.when) || anyUnknown(words) || slices.ContainsFunc(words, func(t token) bool { return t.guessed }) ||
		has(words, sNumber, sLess, sMore, sAtLeast, sAtMost, sTrue, sFalse, sLow, sHigh, sNot, sField)
}
