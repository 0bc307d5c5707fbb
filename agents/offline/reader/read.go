package reader

import (
	"cmp"
	"slices"
	"strings"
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
	r.review()
	return r.plan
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
	// beyondStop, in the scope of a rule to stop, governs the nested rules that have their own condition.
	beyondStop *guard
	// branch is the last condition among the statements directly below, for "otherwise".
	branch branch
	// open is a condition that still waits for its action, and rulesBefore counts the rules at that point.
	open        []token
	rulesBefore int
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
	// suspects wait for [reading.review].
	suspects []suspect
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
	inner := r.enter(s)
	from := len(r.plan.Rules)
	var ending []token
	for _, sentence := range s.sentences {
		if len(sentence) > maxSentence {
			r.markUnread(sentence, Condition{})
			continue
		}
		before := len(r.plan.Rules)
		p := passage{words: sentence, followsAlarm: r.recently(Rule.lacksPlace), followsRule: before > from && r.recently(Rule.matters)}
		for i, c := range r.clauses(sentence) {
			if ending = c.tokens; len(ending) > 0 && !c.isRemark() {
				r.govern(c, s, i == 0)
				d := newDraft(c, r.current.when, &inner, s.form)
				r.draft(d)
				p.drafts = append(p.drafts, d)
			}
		}
		p.rules = r.plan.Rules[before:]
		r.audit(p)
	}
	if !slices.ContainsFunc(s.sentences, func(sentence []token) bool { return has(sentence, sAlways) }) {
		reserveSlots(r.plan.Rules[from:])
	}
	r.scopes = append(r.scopes, r.introduce(inner, s, ending))
}

// enter finds the scope that a statement stands in, and returns the statement's own.
func (r *reading) enter(s statement) scope {
	previous := r.scope()
	switch {
	case s.form == formText && r.adopted > 0 && s.depth > r.adopted:
		s.depth++
	case previous.depth == s.depth && (previous.open != nil && continues(s) || previous.leadIn && s.form == formText):
		r.adopted, s.depth = s.depth, s.depth+1 // "If it is true:", and then a paragraph
	default:
		r.adopted = 0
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
	return inner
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
	if !isLeadIn && r.hasStopped() {
		inner.beyondStop = new(r.scope().guard)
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
	// "Begin the report with:" places what follows. "Rules, the most important first:" does not.
	end := at(ending, skip(ending, len(ending)-1, -1, sColon, sOther, sFor, sIs, sIt, sExact, sSay))
	if end.is(sFirst, sLast) && s.form != formHeading && (has(ending, sSay, sFor, sTest) || hasWord(ending, "line") || ending[0].is(sFirst, sLast) || end.text != "first") {
		inner.place = placeOf(end)
	}
	return inner
}

// draft adds a clause's rules to the plan, or marks it unread.
func (r *reading) draft(d *draft) {
	if r.amend(d) {
		d.scope.open = nil
		return
	}
	rules := d.rules()
	if d.unclear || d.when.has(unreadable) {
		if d.unclear || slices.ContainsFunc(rules, Rule.matters) || d.hasUnknownVerb() {
			r.markUnread(d.tokens, d.when)
		}
		d.scope.open = nil
		return
	}
	if d.isDoubtful(rules) {
		r.markUnread(d.tokens, d.when)
	}
	dismisses := has(d.tokens, sUsual, sCheck, sNot, sOmit)
	switch {
	case dismisses, slices.ContainsFunc(rules, Rule.isConsequence), d.moved != Unplaced && r.recently(Rule.matters):
		d.scope.open = nil
	case d.stated && !r.define(d.clause) && d.awaitsAction() && (d.when.describesTrouble() || len(d.tokens) == 1) && d.form != formHeading:
		d.scope.open, d.scope.rulesBefore = d.tokens, len(r.plan.Rules)
	}
	if d.goesOnToLabel() {
		r.leadWithRecent()
	}
	if !d.stated && d.names(fieldLowConfidence) && !d.asks(sSay) { // "The tool marks these low_confidence. For such slides, ..."
		flagged := flagIs(fieldLowConfidence, true)
		r.remember(branch{flagged, flagged, linesOf(d.tokens)})
	}
	from := len(r.plan.Rules)
	if r.add(rules, d.clause); d.scope.layout != nil {
		d.scope.layout.arrange(r.plan.Rules, from, d.form)
	}
}

func (r *reading) recently(match func(Rule) bool) bool {
	return slices.ContainsFunc(r.recent, func(i int) bool { return match(r.plan.Rules[i]) })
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

// markUnread records a clause as unread, with the nearest wording that can be read.
func (r *reading) markUnread(tokens []token, when Condition) {
	if when.Always() || when.has(unreadable) || when.has(requested) || when.has(never) || when.isOdd() {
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
