package reader

import (
	"cmp"
	"slices"
	"strings"
)

// This file settles which condition governs each clause: its own, an earlier one or its opposite.

// A guard is a condition with the lines that it came from.
type guard struct {
	when  Condition
	lines []int
}

func (g guard) and(other guard) guard {
	lines := slices.Concat(other.lines, g.lines)
	return guard{g.when.and(other.when), lines[:min(len(lines), maxTests)]}
}

// A branch is a condition that later clauses can refer to.
type branch struct {
	test  Condition // what "in that case" means
	taken Condition // what "otherwise" rules out
	lines []int
	// bare is true of a condition that was only set out, with nothing to do.
	bare bool
	// denied is true of one that was written with a "not", and asked of one that was put as a question.
	denied, asked bool
	// required is true of one that was written with a "must".
	required bool
}

// govern sets the current condition for a clause.
func (r *reading) govern(c clause, s statement, opensSentence, opensLine bool) {
	outer := r.scope().guard
	own := guard{c.when, r.plan.source.linesOf(c.tests)}
	switch {
	case r.stopped != nil && !c.stated() && at(c.tokens, index(c.tokens, sOtherwise)).endsIn("stopped"):
		r.current = outer // "Unless you stopped" adds nothing to the rules that stop.
	case has(c.tokens, sOtherwise) && (c.stated() || !has(c.tokens, sTool) || has(c.tokens, sJudge)):
		outer.when = outer.when.without(r.last.taken) // "no", nested below the question that it answers
		r.current = outer.and(r.backTo(r.last.taken.negated())).and(own)
		if c.stated() {
			r.remember(branch{test: c.test, taken: r.last.taken.or(c.when), lines: own.lines})
		}
	case c.stated():
		r.state(c, own, s)
	case r.reversesCall(c):
		r.current = outer.and(r.backTo(r.current.when.negated()))
	case at(c.tokens, index(c.tokens, sIfSo)).kind == weak:
		// Limits may be set out as what is wanted or as what is not.
		r.current = outer.and(r.backTo(r.last.test.negatedIf(r.last.required || !r.isTrouble(r.last.test))))
	case hasKind(c.tokens, ordinary):
		r.current = outer.and(r.backTo(r.last.test.negatedIf(r.isTrouble(r.last.test))))
	case has(c.tokens, sIfSo), at(c.tokens, 0).is(sSemicolon) && at(c.tokens, 1).is(sThen) && !r.current.when.Always():
		// In "If the flag is not set, ... If it is, ...", the echo drops the "not".
		dropsNot := r.last.denied && affirmations.has(lastWord(at(c.tokens, index(c.tokens, sIfSo)).text))
		r.current = outer.and(r.backTo(r.last.test.negatedIf(dropsNot)))
	case s.form == formCode && r.describesLastWarning(c):
		r.current = outer.and(r.backTo(r.last.test))
	case has(c.tokens, sAlways, sTool) && !has(c.tokens, sNot, sOmit) && !c.tokens[0].is(sStop),
		has(c.tokens, sEvenIf) && !r.hasJustStated(),
		r.resumes(c, opensLine || opensSentence && r.startsAfresh(c) || at(c.tokens, 0).text == ")"),
		r.current.when.has(unreadable) && (!hasAction(c.tokens) || r.resumes(c, opensSentence)):
		r.current = outer
	}
}

func (r *reading) hasJustStated() bool { return r.last.bare && r.last.test.same(r.current.when) }

// backTo returns a guard that was derived from the last condition, if there was one.
func (r *reading) backTo(when Condition) guard {
	if r.last.lines == nil {
		return guard{when: Condition{op: unreadable}}
	}
	return guard{when, r.last.lines}
}

// state takes up a clause's own condition.
func (r *reading) state(c clause, own guard, s statement) {
	outer := r.scope()
	r.current = cmp.Or(outer.beyondStop, &outer.guard).and(own)
	if outer.when.op == isTrue && outer.when.field == c.when.field {
		r.current.when = c.when // a flag's name, with "true" and "false" nested below it
	}
	if outer.when.anyTest(c.when.negated().same) && outer.when.op != anyOf {
		r.current.when = outer.when.without(c.when.negated()).and(c.when) // It is no case of what it contradicts.
	}
	if has(c.tokens, sIfSo) {
		r.current = r.current.and(guard{r.last.test, r.last.lines})
	}
	next := branch{test: c.test, taken: c.when, lines: own.lines, bare: !hasAction(c.tokens), denied: c.tests[0].denied}
	next.asked, next.required = has(c.tokens, sQuestion), strings.Contains(c.tests[0].text, "must")
	if c.exclusive && has(c.tokens, sNot) {
		next.taken = c.test // "Do not grade unless A. Otherwise warn."
	}
	switch earlier := r.last; {
	case earlier.lines == nil:
	case earlier.bare && next.bare && !r.isTrouble(earlier.test) && !r.isTrouble(next.test):
		// "A must hold. B must hold. If either does not, ..."
		next.test, next.lines = earlier.test.and(next.test), slices.Concat(next.lines, earlier.lines)
		next.taken = next.test
	case earlier.bare && next.bare && r.isTrouble(earlier.test) && r.isTrouble(next.test) && at(c.tokens, 0).is(sComma):
		next.test = earlier.test.or(next.test) // "A is bad, as is B, so in either case ..."
		next.taken = next.test
	case s.form == formRow && outer.branch.lines != nil, isBand(earlier.test, c.test), earlier.bare && next.bare:
		next.taken = earlier.taken.or(next.taken)
	}
	next.lines = next.lines[:min(len(next.lines), maxTests)]
	r.remember(next)
}

// resumes reports whether a clause with no condition goes back to the main line of work. A new line does, unless
// it goes on about the trouble; and so does the verdict after a rule to stop.
func (r *reading) resumes(c clause, opensLine bool) bool {
	withholds := has(c.tokens, sNot, sOmit, sWithout, sStop, sBefore, sInstead)
	if stopsWhen(r.latestRules(), r.current.when) && has(c.tokens, sVerdict, sJudge) && !withholds {
		return true
	}
	goesOn := has(c.tokens, sWarn, sReason, sQuote, sClaim, sStop, sProceed, sDoubt, sDone) || c.like != nil ||
		withholds && has(c.tokens, sVerdict, sJudge) ||
		has(c.tokens, sIt, sSay) && has(c.tokens, sFirst) && !hasField(c.tokens)
	if at(c.tokens, index(c.tokens, sWarn)-1).says("any", "every") && has(c.tokens, sFirst, sBefore, sOver) &&
		!has(c.tokens, sReason) {
		return true
	}
	isOfAllWarnings := slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(sWarn) && t.endsIn("ings") })
	callsForTrouble := r.hasJustStated() && has(c.tokens, sJudge) && (r.isTrouble(r.current.when) || r.last.asked)
	return opensLine && (!goesOn || isOfAllWarnings) && !callsForTrouble
}

// startsAfresh reports whether a sentence within a line is as good as a new line: it sets out the report, or follows a
// stop and is not about what to say of that.
func (r *reading) startsAfresh(c clause) bool {
	if r.hasStopped() {
		leadsIn := len(c.tokens) > 2 && at(c.tokens, len(c.tokens)-1).is(sColon) // "Reply:" goes on about the stop.
		return has(c.tokens, sLayout) || !has(c.tokens, sSay) || leadsIn
	}
	isLeftOut := func(rule Rule) bool { return r.callsVerdict(rule) && rule.When.same(r.current.when.negated()) }
	if has(c.tokens, sLayout) && slices.ContainsFunc(r.latestRules(), isLeftOut) {
		return true
	}
	return !r.last.bare && !r.isTrouble(r.current.when) && (has(c.tokens, sLayout) || has(c.tokens, sColon))
}

// latestRules returns the last few rules so far. Looking no further back keeps the time linear.
func (r *reading) latestRules() []Rule { return r.plan.Rules[max(0, len(r.plan.Rules)-maxTests):] }

func saysOutside(words []token) bool { return has(words, sNot) && has(words, sBetween) }

// describesLastWarning spots a setting such as "warning_text: ...", below the one that says when to warn.
func (r *reading) describesLastWarning(c clause) bool {
	isSetting := c.tokens[0].is(sWarn) && after(c.tokens, 0, sOther).is(sColon) && !has(c.tokens, sAlways)
	return isSetting && r.isTrouble(r.last.test) &&
		r.recently(func(rule Rule) bool { return rule.alerts() && rule.When.same(r.last.test) })
}

// reversesCall spots a stop that follows the call for an ordinary result, and so must be for the others.
func (r *reading) reversesCall(c clause) bool {
	withholds := has(c.tokens, sJudge) && has(c.tokens, sNot) && !has(c.tokens, sBefore, sWithout)
	stops := withholds || has(c.tokens, sStop) && !has(c.tokens, sNot, sThen)
	return stops && !has(c.tokens, sIfSo) && !r.isTrouble(r.current.when) && !r.current.when.Always() &&
		r.recently(func(rule Rule) bool { return r.callsVerdict(rule) && rule.When.same(r.current.when) })
}

func stopsWhen(rules []Rule, when Condition) bool {
	return slices.ContainsFunc(rules, func(rule Rule) bool { return rule.stopsWhen(when) })
}

func (r *reading) hasStopped() bool {
	return r.recently(func(rule Rule) bool { return rule.stopsWhen(r.current.when) })
}

func (r *reading) remember(b branch) {
	r.last = b
	r.scope().branch = b
}

// noteAsides keeps what later lines may need of the words that were in no order: a flag to refer to, and a place for a
// warning, as in "People read only the first line."
func (r *reading) noteAsides(sentence []token, clauses []clause) {
	var asides []token
	for _, t := range sentence {
		holdsIt := func(own token) bool { return own.contains(t) }
		readsIt := func(c clause) bool { return slices.ContainsFunc(c.tokens, holdsIt) && !c.isAboutPeople() }
		if (t.is(sFirst) || t.isTroubleFlag()) && !slices.ContainsFunc(clauses, readsIt) {
			asides = append(asides, t)
		}
	}
	if first := index(asides, sFirst); first >= 0 {
		r.idlePlaces = append(r.idlePlaces, asides[first])
	}
	if !slices.ContainsFunc(clauses, clause.stated) {
		r.rememberFlag(clause{tokens: asides})
	}
	// A condition in brackets ends with them.
	last := clauses[len(clauses)-1]
	test := index(last.tokens, sTest)
	endsInBranch := at(sentence, len(sentence)-1).text == ")" && has(last.tokens, sOtherwise) && test < 0
	isBracketed := test >= 0 && inBrackets(last.tokens[:test]) && hasAction(last.tokens[test:])
	if endsInBranch || isBracketed && hasAction(sentence[:max(0, index(sentence, sBracket))]) {
		r.current = r.scope().guard
	}
}

// rememberFlag lets a flag for trouble that a remark names be referred to: "The tool marks these as duplicates. For
// such claims, ..."
func (r *reading) rememberFlag(c clause) {
	i := slices.IndexFunc(c.tokens, token.isTroubleFlag)
	if i >= 0 && !c.stated() && (!has(c.tokens, sSay, sOmit) || !isImperative(c.tokens)) {
		flag := flagIs(c.tokens[i].field, true)
		r.remember(branch{test: flag, taken: flag, lines: r.plan.source.linesOf(c.tokens)})
	}
}

// isBand reports whether two conditions are ranges of one number, so that "otherwise" rules out both.
func isBand(a, b Condition) bool {
	first, second := a.tests()[0], b.tests()[0]
	return first.field == second.field && !first.value.Equal(second.value)
}

// amend handles a clause that changes the rules before it: "Skip this if ...", "Only when ...", "The same
// goes for ...".
func (r *reading) amend(d *draft) bool {
	if d.fillsWarnings() {
		return r.explainWarnings(d)
	}
	addsCase := d.tokens[0].says("also", "and", "or") && at(d.tokens, 1).is(sIf, sFor) && len(d.tokens) == 3
	repeats := has(d.tokens, sSame) || addsCase
	hasCondition := d.stated() || repeats && (r.hasJustStated() || has(d.tokens, sIfSo))
	if !hasCondition || len(r.recent) == 0 || d.when.has(unreadable) {
		return false
	}
	own := guard{d.clause.when, r.plan.source.linesOf(d.tokens)}
	hasOwnAction := has(d.tokens, sWarn, sStop, sJudge, sFirst, sLast, sQuote, sClaim)
	switch {
	case repeats && r.recently(Rule.bearsOnTrust) && !has(d.tokens, sStop, sFirst, sLast):
		var copies []Rule
		for _, rule := range r.lastConsequences() {
			rule.When = d.when
			copies = append(copies, rule)
		}
		r.add(copies, d.clause)
		r.dismiss(d.when)
	case d.cancelsItself() && !d.hasAlarm() && !has(d.tokens, sJudge, sVerdict):
		r.narrow(guard{own.when.negated(), own.lines})
	case d.exclusive && has(d.tokens, sIf, sUnless, sFor, sSubject) && !hasOwnAction && !hasField(d.tokens) &&
		!has(d.tokens, sUsual, sProceed, sRest, sColon):
		r.narrow(own)
	default:
		return false
	}
	return true
}

// lastConsequences returns all that follows from the condition of the latest rule.
func (r *reading) lastConsequences() []Rule {
	rules := r.plan.Rules[:r.recent[len(r.recent)-1]+1]
	from := r.recent[0]
	for when := rules[from].When; from > 0 && len(rules)-from < maxTests && rules[from-1].When.same(when); {
		from--
	}
	return rules[from:]
}

// leadWithRecent puts first the warnings that were just asked for.
func (r *reading) leadWithRecent() {
	for _, i := range r.recent {
		rule := &r.plan.Rules[i]
		if rule.alerts() && rule.Place == Unplaced && (r.current.when.Always() || rule.When.same(r.current.when)) {
			rule.Place = First
		}
	}
}

// leadWithAll reads "Before the grade, warn if ..., and warn if ...", where one place is given for every warning.
func leadWithAll(rules []Rule) {
	if !slices.ContainsFunc(rules, Rule.leads) {
		return
	}
	for i, rule := range rules {
		if rule.alerts() && rule.Place == Unplaced {
			rules[i].Place = First
		}
	}
}

func (r *reading) narrow(g guard) {
	for _, i := range r.recent {
		rule := &r.plan.Rules[i]
		rule.When, rule.Lines = rule.When.and(g.when), append(slices.Clip(rule.Lines), g.lines...)
		if rule.When.isImpossible() {
			r.markBoth(rule.Lines[0], rule.Lines[len(rule.Lines)-1], true)
		}
	}
	r.recent = nil
}

// A likeness is "treat this case as that one".
type likeness struct {
	like  *token
	guard guard
	words []token
}

// copyRulesOfLikeCases gives each case that is to be treated as another the rules of that other.
func (r *reading) copyRulesOfLikeCases() {
	rules := r.plan.Rules
	for n, l := range r.likenesses {
		found := false
		for _, rule := range rules {
			if rule.When.sharesCase(*l.like.test) && rule.bearsOnTrust() && n < maxTests {
				rule.When, rule.Lines = l.guard.when, slices.Concat(r.plan.source.linesOf(l.words), l.guard.lines)
				r.plan.Rules, found = append(r.plan.Rules, rule), true
			}
		}
		if !found {
			r.markWords([]token{*l.like}, true)
		}
	}
}
