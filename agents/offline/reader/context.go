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
}

// govern sets the current condition for a clause.
func (r *reading) govern(c clause, s statement, opensSentence bool) {
	outer := r.scope().guard
	switch {
	case has(c.tokens, sOtherwise) && (c.stated || !has(c.tokens, sMeasure)):
		r.current = outer.and(r.backTo(r.last.taken.negated())).and(guard{c.when, c.testLines})
		if c.stated {
			r.remember(branch{c.test, r.last.taken.or(c.when), linesOf(c.tokens)})
		}
	case c.stated:
		r.state(c, s)
	case has(c.tokens, sIfSo), !opensSentence && at(c.tokens, 1).is(sThen) && !r.current.when.Always():
		// In "If the flag is not set, ... If it is, ...", the echo drops the "not".
		echo := strings.Fields(strings.ToLower(at(c.tokens, index(c.tokens, sIfSo)).text))
		r.current = outer.and(r.backTo(r.last.test.negatedIf(r.last.test.op == isFalse && slices.Index(echo, "is") == 2 && len(echo) == 3)))
	case has(c.tokens, sAlways, sMeasure), r.resumes(c), r.current.when.has(unreadable) && !hasAction(c.tokens):
		r.current = outer
	}
}

// backTo returns a guard that was derived from the last condition, if there was one.
func (r *reading) backTo(when Condition) guard {
	if r.last.lines == nil {
		return guard{when: Condition{op: unreadable}}
	}
	return guard{when, r.last.lines}
}

// state takes up a clause's own condition.
func (r *reading) state(c clause, s statement) {
	outer := r.scope()
	r.current = cmp.Or(outer.beyondStop, &outer.guard).and(guard{c.when, c.testLines})
	if outer.when.op == isTrue && outer.when.field == c.when.field {
		r.current.when = c.when // a flag's name, with "true" and "false" nested below it
	}
	if has(c.tokens, sIfSo) {
		r.current = r.current.and(guard{r.last.test, r.last.lines})
	}
	taken := c.when
	if c.exclusive && has(c.tokens, sNot) {
		taken = c.test // "Do not classify unless A. Otherwise warn."
	}
	if s.form == formRow && outer.branch.lines != nil || r.last.lines != nil && isBand(r.last.test, c.test) {
		taken = r.last.taken.or(taken)
	}
	r.remember(branch{c.test, taken, linesOf(c.tokens)})
}

// resumes reports whether a clause goes back to the main line of work after a rule to stop.
func (r *reading) resumes(c clause) bool {
	return r.hasStopped() && (namesField(c.tokens, fieldLabel) || has(c.tokens, sClassify)) && !has(c.tokens, sNot, sOmit, sWithout, sStop, sBefore, sInstead)
}

func (r *reading) hasStopped() bool {
	return r.recently(func(rule Rule) bool { return rule.Do == Stop && rule.When.same(r.current.when) })
}

func (r *reading) remember(b branch) {
	r.last = b
	r.scope().branch = b
}

// isBand reports whether two conditions are ranges of one number, so that "otherwise" rules out both.
func isBand(a, b Condition) bool {
	first, second := a.tests()[0], b.tests()[0]
	return first.field == second.field && first.number != second.number
}

// define takes "call a slide suspect when ..." or "bad = ..." as giving a name to a condition.
func (r *reading) define(c clause) bool {
	defined := false
	for i, t := range c.tokens {
		if t.is(sDoubt, sFold, sFlagged, sSound, sQuote, sLow) || t.is(sOther) && at(c.tokens, i+1).text == "=" {
			r.names[t.stem()], defined = c.when, true
		}
	}
	return defined
}

// amend handles a clause that changes the rules before it: "Skip this if ...", "Only when ...", "The same goes for ...".
func (r *reading) amend(d *draft) bool {
	switch {
	case d.stated && d.form == formCode && at(d.tokens, 1).text == "=" && !hasAction(d.tokens) && !has(d.tokens, sField):
		return r.define(d.clause)
	case !d.stated || len(r.recent) == 0:
		return false
	case has(d.tokens, sSame) && r.recently(Rule.isConsequence) && !has(d.tokens, sStop, sWarn, sFirst):
		var copies []Rule
		for _, i := range r.recent {
			rule := r.plan.Rules[i]
			rule.When = d.when
			copies = append(copies, rule)
		}
		r.add(copies, d.clause)
		return true
	case d.cancelsItself() && !d.hasAlarm() && !has(d.tokens, sClassify):
		r.narrow(guard{d.clause.when.negated(), linesOf(d.tokens)})
		return true
	case d.exclusive && !has(d.tokens, sWarn, sStop, sClassify, sField, sQuote, sFirst, sLast, sClaim, sUsual, sProceed, sRest, sColon):
		r.narrow(guard{d.clause.when, linesOf(d.tokens)})
		return true
	}
	return false
}

// leadWithRecent puts first the warnings that were just asked for, under the condition that still holds.
func (r *reading) leadWithRecent() {
	for _, i := range r.recent {
		if rule := &r.plan.Rules[i]; rule.matters() && rule.Place == Unplaced && rule.When.same(r.current.when) {
			rule.Place = First
		}
	}
}

func (r *reading) narrow(g guard) {
	for _, i := range r.recent {
		rule := &r.plan.Rules[i]
		rule.When, rule.Lines = rule.When.and(g.when), append(slices.Clip(rule.Lines), g.lines...)
	}
	r.recent = nil
}
