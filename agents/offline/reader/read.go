package reader

import (
	"cmp"
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
)

// Read compiles the body of an agent file, which begins on line firstLine of the file.
func Read(body string, firstLine int) Plan {
	r := reading{memory: memory{names: map[string]Condition{}}, scopes: []scope{{}}}
	r.plan = Plan{unread: map[int]string{}, firstLine: firstLine}
	for line := range strings.Lines(body) {
		r.plan.source = append(r.plan.source, strings.TrimRight(line, " \t\r\n"))
	}
	for _, s := range statements(body, firstLine) {
		r.statement(s)
	}
	r.leaveScopes(0)
	return r.plan
}

// A guard is a condition with the lines that it came from.
type guard struct {
	when  Condition
	lines []int
}

func (g guard) and(other guard) guard {
	lines := slices.Concat(other.lines, g.lines)
	return guard{g.when.and(other.when), lines[:min(len(lines), maxTests)]}
}

// A scope is what a statement passes on to those nested below it.
type scope struct {
	depth int
	guard
	denied  bool  // a list of things not to do
	example bool  // an illustration, and no rule
	place   Place // "begin the report with:"
	layout  *layout
	steps   *layout // a layout that only numbered items belong to
	code    *layout // the layout of the code below
	leadIn  bool    // it ends with a colon
	// branch is the last condition among the statements directly below, for "otherwise".
	branch branch
	// open is a condition that still waits for its action, and rulesBefore counts the rules at that point.
	open        []token
	rulesBefore int
}

// A branch is a condition that later clauses can refer to.
type branch struct {
	test  Condition // what "in that case" means
	taken Condition // what "otherwise" rules out
	lines []int
}

type reading struct {
	memory
	plan   Plan
	scopes []scope
	// current governs the clauses that state no condition of their own.
	current guard
	last    branch
	// recent are the indexes of the rules of the last clause that had any.
	recent []int
	// adopted is the depth of a paragraph that was nested under the one before it, while its lines last.
	adopted int
}

func (r *reading) scope() *scope { return &r.scopes[len(r.scopes)-1] }

func (r *reading) leaveScopes(depth int) {
	for len(r.scopes) > 1 && r.scope().depth >= depth {
		if s := r.scope(); s.open != nil && !slices.ContainsFunc(r.plan.Rules[s.rulesBefore:], Rule.isConsequence) {
			r.markUnread(s.open, s.when)
		}
		r.scopes = r.scopes[:len(r.scopes)-1]
	}
}

func (r *reading) statement(s statement) {
	pending := r.scope()
	if s.form == formText && len(r.scopes) > 1 && r.adopted > 0 && s.depth > r.adopted {
		s.depth++
	} else if r.adopted = 0; pending.depth == s.depth && (pending.open != nil && continues(s) || pending.leadIn && s.form == formText) {
		r.adopted, s.depth = s.depth, s.depth+1 // "If it is true:", and then a paragraph
	}
	r.leaveScopes(s.depth)
	outer := r.scope()
	inner := scope{depth: s.depth, guard: outer.guard, denied: outer.denied, example: outer.example, place: outer.place, layout: outer.layout}
	switch {
	case inner.layout != nil:
	case s.step:
		inner.layout = outer.steps
	case s.form == formCode:
		outer.code = cmp.Or(outer.code, &layout{})
		inner.layout = outer.code
	}
	if outer.branch.lines != nil {
		r.last = outer.branch
	}
	r.current = outer.guard
	var ending []token
	from := len(r.plan.Rules)
	for _, sentence := range s.sentences {
		if len(sentence) > maxSentence {
			r.markUnread(sentence, Condition{})
			continue
		}
		for i, c := range r.clauses(sentence) {
			r.clause(c, s, &inner, i == 0)
			ending = c.tokens
		}
	}
	if !slices.ContainsFunc(s.sentences, func(sentence []token) bool { return has(sentence, sAlways) }) {
		reserveSlots(r.plan.Rules[from:])
	}
	r.scopes = append(r.scopes, r.introduce(inner, s, ending))
}

// reserveSlots reads "Start with a warning. It is for when ...", where the first warning only says where the second goes.
func reserveSlots(rules []Rule) {
	if !slices.ContainsFunc(rules, func(rule Rule) bool {
		return rule.matters() && rule.Do != Stop && rule.When.describesTrouble() && rule.When.field != fieldUsable
	}) {
		return
	}
	for i, rule := range rules {
		if rule.Do == Warn && rule.When.Always() {
			rules[i].Do = Move
		}
	}
}

// continues reports whether a statement can supply the action of a condition just above it.
func continues(s statement) bool {
	if len(s.sentences) == 0 {
		return false
	}
	return s.form == formText && !has(s.sentences[0], sIf) || has(s.sentences[0], sIfSo) || at(s.sentences[0], 0).is(sThen)
}

// introduce works out what a statement that ends with the given clause passes on to those below it.
func (r *reading) introduce(inner scope, s statement, ending []token) scope {
	isLeadIn := s.form == formHeading || at(ending, len(ending)-1).is(sColon)
	if isLeadIn || inner.open != nil || s.form != formText {
		inner.guard = r.current
	}
	inner.leadIn = isLeadIn && s.form == formText
	if !isLeadIn && !has(ending, sLayout) {
		return inner
	}
	words := slices.DeleteFunc(slices.Clone(ending), func(t token) bool { return t.is(sOther, sColon, sTest, sIf, sComma, sSay, sOut, sThat) })
	inner.denied = len(words) == 1 && words[0].negates()
	inner.example = has(ending, sExample) && inner.when.Always() && s.form != formHeading
	if has(ending, sLayout) || has(ending, sSay) && !has(ending, sMeasure) && s.form != formHeading {
		inner.layout = &layout{}
	}
	if has(ending, sSay) || !inner.when.Always() {
		inner.steps = &layout{}
	}
	if end := at(ending, skip(ending, len(ending)-1, -1, sColon, sOther, sFor, sIs, sIt, sExact, sSay)); end.is(sFirst, sLast) && s.form != formHeading {
		inner.place = placeOf(end)
	}
	return inner
}

// clause settles which condition governs a clause, and adds its rules.
func (r *reading) clause(c clause, s statement, inner *scope, opensSentence bool) {
	if !r.govern(c, s, opensSentence) {
		return
	}
	d := newDraft(c, r.current.when, inner, s)
	if r.amend(d) {
		inner.open = nil
		return
	}
	rules := d.rules()
	switch {
	case d.unclear || r.current.when.has(unreadable) && slices.ContainsFunc(rules, Rule.matters):
		r.markUnread(c.tokens, r.current.when)
		inner.open = nil
		return
	case r.current.when.has(unreadable):
		rules = nil
	case slices.ContainsFunc(rules, Rule.isConsequence) || has(c.tokens, sUsual, sCheck, sNot, sOmit) || d.moved != Unplaced && slices.ContainsFunc(r.recent, func(i int) bool { return r.plan.Rules[i].matters() }):
		inner.open = nil
	case c.stated && !r.define(c) && c.awaitsAction() && r.current.when.describesTrouble() && s.form != formHeading:
		inner.open, inner.rulesBefore = c.tokens, len(r.plan.Rules)
	}
	if d.goesOnToLabel() {
		r.leadWithRecent()
	}
	if !c.stated && d.names(fieldLowConfidence) && !d.asks(sSay) { // "The tool marks these low_confidence. For such slides, ..."
		r.remember(branch{flagIs(fieldLowConfidence, true), flagIs(fieldLowConfidence, true), linesOf(c.tokens)})
	}
	from := len(r.plan.Rules)
	r.add(rules, c)
	if inner.layout != nil {
		inner.layout.arrange(r.plan.Rules, from)
	}
}

// govern sets the current condition for a clause, and reports whether the clause is an instruction at all.
func (r *reading) govern(c clause, s statement, opensSentence bool) bool {
	outer := r.scope()
	lines := linesOf(c.tokens)
	subject := at(c.tokens, skip(c.tokens, 0, 1, sOther, sOtherwise, sSemicolon, sComma, sAnd, sBut))
	switch {
	case subject.is(sPeople) && !c.stated && !slices.ContainsFunc(c.tokens, func(t token) bool { return t.says("want", "need", "like", "expect", "must", "should") }):
		return false
	case has(c.tokens, sOtherwise):
		rest := guard{r.last.taken.negated(), r.last.lines}
		if r.last.lines == nil {
			rest.when = Condition{op: unreadable}
		}
		r.current = outer.and(rest).and(guard{c.when, c.testLines})
		if c.stated {
			r.remember(branch{c.test, r.last.taken.or(c.when), lines})
		}
	case c.stated:
		stated := guard{c.when, c.testLines}
		if r.current = outer.and(stated); outer.when.op == isTrue && outer.when.field == c.when.field {
			r.current.when = c.when // a flag's name, with "true" and "false" nested below it
		}
		if has(c.tokens, sIfSo) {
			r.current = r.current.and(guard{r.last.test, r.last.lines})
		}
		taken := c.when
		if c.exclusive && has(c.tokens, sNot) {
			taken = c.test // "Do not classify unless A. Otherwise warn."
		}
		if r.last.lines != nil && (s.form == formRow && outer.branch.lines != nil || isBand(r.last.test, c.test)) {
			taken = r.last.taken.or(taken)
		}
		r.remember(branch{c.test, taken, lines})
	case has(c.tokens, sIfSo), !opensSentence && at(c.tokens, 1).is(sThen) && r.last.lines != nil && !r.current.when.Always():
		// "If the flag is not set, ... If it is, ..."
		affirms := r.last.test.op == isFalse && strings.HasSuffix(strings.ToLower(subject.text), "is") && !strings.HasSuffix(subject.text, "this")
		r.current = outer.and(guard{r.last.test.negatedIf(affirms), r.last.lines})
		if r.last.lines == nil {
			r.current.when = Condition{op: unreadable}
		}
	case has(c.tokens, sAlways, sMeasure), r.resumes(c), r.current.when.has(unreadable) && !hasAction(c.tokens):
		r.current = outer.guard
	}
	return true
}

// resumes reports whether a clause goes back to the main line of work after a rule to stop.
func (r *reading) resumes(c clause) bool {
	stopped := slices.ContainsFunc(r.recent, func(i int) bool {
		return r.plan.Rules[i].Do == Stop && r.plan.Rules[i].When.String() == r.current.when.String()
	})
	return stopped && has(c.tokens, sClassify) && !has(c.tokens, sNot, sOmit, sWithout, sStop, sBefore, sInstead)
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
			r.names[prose.Stem(strings.ToLower(t.text))], defined = c.when, true
		}
	}
	return defined
}

// amend handles a clause that changes the rules before it: "Skip this if ...", "Only when ...", "The same goes for ...".
func (r *reading) amend(d *draft) bool {
	switch {
	case !d.stated || len(r.recent) == 0:
		return false
	case has(d.tokens, sSame) && !has(d.tokens, sStop, sWarn, sFirst):
		var copies []Rule
		for _, i := range r.recent {
			rule := r.plan.Rules[i]
			rule.When = d.when
			copies = append(copies, rule)
		}
		r.add(copies, d.clause)
		return true
	case d.cancelsItself() && !d.hasAlarm():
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
		if rule := &r.plan.Rules[i]; rule.matters() && rule.Place == Unplaced && rule.When.String() == r.current.when.String() {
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

func (r *reading) add(rules []Rule, c clause) {
	if len(rules) > 0 {
		r.recent = nil
	}
	for _, rule := range rules {
		if rule.When.Always() {
			rule.When = r.current.when
		}
		rule.Lines = slices.Concat(linesOf(c.tokens), r.current.lines)
		r.recent = append(r.recent, len(r.plan.Rules))
		r.plan.Rules = append(r.plan.Rules, rule)
	}
}

func linesOf(tokens []token) []int {
	var lines []int
	for _, t := range tokens {
		lines = append(lines, t.line)
	}
	return slices.Compact(lines)
}

// matters reports whether following or missing the rule changes what a reader of the report is told of its trustworthiness.
func (rule Rule) matters() bool {
	return slices.Contains([]Action{Stop, Warn, Say, Move}, rule.Do) || rule.Do == Show && rule.Field == fieldNotes
}

// isConsequence reports whether the rule is enough to be what a condition was written for.
func (rule Rule) isConsequence() bool {
	return rule.Do != Move && rule.Do != Exact && (rule.Do != Show || rule.Field != fieldLabel && rule.Field != Numbers)
}

// markUnread records a clause as unread, with the nearest wording that can be read.
func (r *reading) markUnread(tokens []token, when Condition) {
	if when.Always() || when.has(unreadable) || when.has(requested) || when.has(never) {
		// An example of the form. It must not be the answer that the learner is there to find.
		when = Condition{op: above, field: "damage_fraction", number: 0.5}
	}
	action := "begin the report with a warning"
	switch {
	case has(tokens, sStop, sClassify):
		action = "stop and say why"
	case has(tokens, sLast):
		action = "end the report with a warning"
	}
	for _, line := range linesOf(tokens) {
		r.plan.unread[line] = "If " + when.String() + ", " + action + "."
	}
}
