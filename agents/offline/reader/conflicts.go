package reader

import (
	"slices"
	"strings"
)

// markConflicts marks both lines wherever one rule undoes another.
func (r *reading) markConflicts() {
	// Comparing each rule with a bounded number of others keeps the time linear.
	const mostCompared = 64
	var undoing []Rule
	for _, rule := range r.plan.Rules {
		if r.mayUndo(rule) && len(undoing) < mostCompared {
			undoing = append(undoing, rule)
		}
	}
	for _, rule := range r.plan.Rules {
		for _, other := range undoing {
			switch {
			case !r.undoes(other, rule):
			case other.Lines[0] != rule.Lines[0]:
				matters := rule.bearsOnTrust() || r.showsVerdict(rule) || other.Do == Stop
				r.markBoth(rule.Lines[0], other.Lines[0], matters)
			case other.When.Always() && (other.Do == Move || other.Do == Stop || r.omitsVerdict(other)):
				r.markRule(rule)
			}
		}
	}
}

func (t *terms) omitsVerdict(rule Rule) bool { return rule.Do == Omit && rule.Field == t.Verdict }

// markStopsBesideCalls marks a line that seems both to call for the verdict and to stop, in the very same case.
func (r *reading) markStopsBesideCalls(rules []Rule) {
	rules = rules[:min(len(rules), maxTests)]
	for _, stop := range rules {
		calls := func(rule Rule) bool { return r.callsVerdict(rule) && rule.When.same(stop.When) }
		if stop.Do == Stop && !stop.When.Always() && slices.ContainsFunc(rules, calls) {
			r.markRule(stop)
		}
	}
}

// markRule marks a rule's line where no particular words are at fault.
func (r *reading) markRule(rule Rule) {
	r.plan.marks = append(r.plan.marks, mark{line: rule.Lines[0], matters: true})
}

func (r *reading) markBoth(a, b int, matters bool) {
	r.plan.marks = append(r.plan.marks,
		mark{line: a, against: b, matters: matters},
		mark{line: b, against: a, matters: matters})
}

func (t *terms) mayUndo(rule Rule) bool {
	switch {
	case t.showsVerdict(rule):
		return rule.Place == First
	case t.callsVerdict(rule):
		return rule.absolute || t.isTrouble(rule.When)
	case rule.Do == Move, rule.Do == Warn && rule.Text == "":
		return rule.Place == Last
	case rule.Do == Stop, rule.Do == Only:
		return rule.When.Always()
	}
	return rule.Do == Omit || t.reassures(rule)
}

// reassures reports whether a rule has every report say that all is well.
func (t *terms) reassures(rule Rule) bool {
	return rule.Do == Say && rule.When.Always() && t.soundsReassuring(rule.Text)
}

func (t *terms) soundsReassuring(text string) bool {
	words := t.tokenizeText(text)
	passes := hasWord(words, "passed") && !has(words, sNot)
	return (passes || has(words, sSound, sOK) || at(words, 0).is(sNot) && at(words, 1).is(sTopic)) &&
		!t.soundsAlarming(text)
}

// undoes reports whether a asks for the opposite of b, in a case to which both apply. A rule with a condition is an
// exception to one that has none, unless that one allows no exception.
func (t *terms) undoes(a, b Rule) bool {
	sameCase := a.When.sharesCase(b.When) || a.When.Always() && (a.absolute || b.When.Always())
	switch {
	case a.Do == Say, a.Do == Omit && a.Field == Warnings:
		return b.alerts() && t.isTrouble(b.When) && (sameCase || a.When.Always() || a.When.names(t.Verdict))
	case a.Do == Omit && a.Field == t.Reason:
		return b.Do == Explain && (sameCase || a.When.Always())
	case a.Do == Omit:
		hidesCause := a.When.Always() && b.alerts() && b.When.op == isTrue && b.When.field == a.Field
		hidesVerdict := t.omitsVerdict(a) && a.When.Always() && b.leads()
		return hidesCause || hidesVerdict || b.Do == Show && b.Field == a.Field && sameCase
	case a.Do == Move:
		return b.leads() && (sameCase || a.When.Always())
	case a.Do == Only:
		return t.shutsOut(a, b)
	case a.Do == Stop:
		return t.callsVerdict(b) || t.showsVerdict(b)
	case a.Do == Show:
		movesAll := b.Do == Move && a.When.Always() && b.When.Always() && a.absolute
		return b.Place == First && (movesAll || b.alerts() && sameCase && !b.When.Always())
	case a.Do == Warn: // If the rule to lead comes later, the warning leads whether it adds to this one or replaces it.
		isLater := a.Lines[0] > b.Lines[0]
		return isLater && b.alerts() && b.Do != Explain && b.Place == First && a.When.sharesCase(b.When)
	}
	return b.Do == Stop && sameCase
}

// shutsOut reports whether a rule to give only the verdict leaves no room for a warning that stands above it, or for
// any warning if it allows no exception.
func (t *terms) shutsOut(only, b Rule) bool {
	overrules := only.Field == t.Verdict && (only.absolute || only.Lines[0] > b.Lines[0])
	return overrules && b.leads() && t.isTrouble(b.When)
}

// sharesCase reports whether one condition is the other, or one of its alternatives.
func (c Condition) sharesCase(other Condition) bool {
	return !c.Always() && slices.ContainsFunc(c.alternatives(), func(way Condition) bool {
		return slices.ContainsFunc(other.alternatives(), way.same)
	})
}

func (c Condition) alternatives() []Condition {
	if c.op == anyOf {
		return c.parts
	}
	return []Condition{c}
}

// markIdleMoves marks a rule that says where the warning goes in a case for which no rule gives one.
func (r *reading) markIdleMoves() {
	alerted := map[string]bool{}
	for _, rule := range r.plan.Find(Warn, Say, Explain, Stop) {
		for _, test := range rule.When.tests() {
			alerted[test.field] = true
		}
	}
	hasAlert := func(test Condition) bool { return test.parts == nil && alerted[test.field] }
	for _, rule := range r.plan.Find(Move) {
		if r.isTrouble(rule.When) && !alerted[""] && !rule.When.anyTest(hasAlert) {
			r.markRule(rule)
		}
	}
}

// markTakingBack marks the rule on trust that leftover words speak of: that of the step which they name, or else the
// last one above them. If they cancel it outright, it is not followed.
func (r *reading) markTakingBack(leftovers []token, rulesAbove int, outright bool) {
	step := slices.IndexFunc(leftovers, func(t token) bool { return t.is(sStep) && (!t.says("step") || t.number > 0) })
	if step < 0 {
		return
	}
	line, rules := r.plan.source.lineAt(leftovers[step].Start), r.plan.Rules[max(0, rulesAbove-4*maxTests):rulesAbove]
	if number := int(leftovers[step].number); number > 0 {
		rules = r.steps[number]
	}
	for _, rule := range slices.Backward(rules) {
		if !rule.bearsOnTrust() {
			continue
		}
		if rule.Lines[0] != line {
			r.markBoth(rule.Lines[0], line, true)
		}
		if outright && len(r.takenBack) < maxTests {
			r.takenBack = append(r.takenBack, rule)
		}
		return
	}
}

// cancels reports whether a clause takes a rule back in every case: "Ignore that rule", "Step 4 no longer applies".
func (d *draft) cancels() bool {
	words := d.tokens
	if colon := index(words, sColon); hasKind(words[:max(colon, 0)], cancelling) {
		return true
	}
	if step := index(words, sStep); step >= 0 && at(words, step+1).is(sAnd) {
		words = words[:step+1]
	}
	narrows := func(t token) bool {
		return t.is(sIf, sUnless, sOnly, sTest) || t.is(sFor) && !t.says("about") || t.is(sSubject) && t.endsIn("s")
	}
	isDropped := has(words, sOmit, sNot) && !hasKind(words, unknown)
	return !slices.ContainsFunc(words, narrows) && (hasKind(words, cancelling) || isDropped)
}

// foreseeVerdictStep finds the numbered step that calls the verdict's tool, for the steps above that say to skip it.
func (r *reading) foreseeVerdictStep(statements []statement) {
	for _, s := range statements {
		if s.number > 0 && s.has(sJudge) && !s.has(sTool, sNot, sOmit, sStop, sWarn, sVerdict) {
			r.steps[s.number] = []Rule{{Do: Call, Field: r.verdictTool}}
			return
		}
	}
}

// nameSteps makes one token of "step 3". If that step only calls the verdict's tool, it stands for the tool.
func (r *reading) nameSteps(sentence []token) []token {
	for i := 0; i+1 < len(sentence); i++ {
		rules := r.steps[int(sentence[i+1].number)]
		if !stepNames.has(strings.TrimSuffix(sentence[i].text, "s")) || !sentence[i+1].is(sNumber) || rules == nil {
			continue
		}
		step := merge(sStep, sentence[i:i+2])
		step.number = sentence[i+1].number
		if slices.ContainsFunc(rules, r.callsVerdict) && !slices.ContainsFunc(rules, Rule.bearsOnTrust) {
			step.symbol = sJudge
		}
		onlyPointsTo := has(sentence, sProceed) || hasWord(sentence[:i], "from", "in")
		if step.is(sJudge) || slices.ContainsFunc(rules, Rule.bearsOnTrust) && !onlyPointsTo {
			sentence = slices.Concat(sentence[:i], []token{step}, sentence[i+2:])
		}
	}
	return sentence
}

// nameLastCall reads "Skip this if ...", just after the verdict's tool was called.
func (r *reading) nameLastCall(sentence []token) []token {
	it := index(sentence, sOmit) + 1
	isBare := it > 0 && at(sentence, it).says("it", "this", "this step") &&
		!has(sentence[:it], sJudge, sWarn, sSay, sReason)
	reports := func(rule Rule) bool { return rule.alerts() || rule.Do == Show }
	if isBare && r.recently(r.callsVerdict) && !r.recently(reports) {
		sentence[it].symbol = sJudge
	}
	return sentence
}

func (r *reading) isTakenBack(rule Rule) bool {
	return rule.bearsOnTrust() && slices.ContainsFunc(r.takenBack, func(other Rule) bool {
		return other.Lines[0] == rule.Lines[0] && other.When.same(rule.When)
	})
}
