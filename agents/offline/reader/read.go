package reader

import (
	"cmp"
	"slices"

	"example.com/scopelab/data/cases"
)

// maxSentence is the number of tokens past which a sentence is left unread, so that reading takes linear time.
const maxSentence = 200

// Read compiles the body of an agent file, which begins on line firstLine of the file.
// With a nil vocabulary it knows no tool and no field, and finds only what is forbidden or refused.
func Read(body string, firstLine int, vocabulary *cases.Vocabulary) Plan {
	plan := Plan{terms: termsOf(vocabulary), source: newSource(body, firstLine)}
	names := &definitions{}
	read := plan.read(names)
	if len(names.all) > 0 { // A name can be used above its definition.
		names.complete = true
		read = plan.read(names)
	}
	return read
}

func (p Plan) read(names *definitions) Plan {
	r := reading{
		memory: memory{terms: p.terms, definitions: names}, plan: p, scopes: []scope{{}}, steps: map[int][]Rule{},
	}
	statements := (outliner{p.terms, p.source}).statements()
	r.flow = findFlow(statements)
	r.foreseeVerdictStep(statements)
	for _, s := range statements {
		r.statement(s)
	}
	r.copyRulesOfLikeCases()
	r.markUnusedConditions()
	r.markConflicts()
	r.markIdleMoves()
	r.markUnreachableAlerts()
	r.markIdleWords()
	r.audit()
	r.plan.Rules = slices.DeleteFunc(r.plan.Rules, r.isTakenBack)
	slices.SortStableFunc(r.plan.marks, func(a, b mark) int { return cmp.Compare(a.words.Start, b.words.Start) })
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
	open    bool    // it has a condition that still waits for its action
	// beyondStop, in the scope of a rule to stop, governs the nested rules that have their own condition.
	beyondStop *guard
	// branch is the last condition among the statements directly below, for "otherwise".
	branch branch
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
	// isCalled is as for a [draft].
	isCalled bool

	// announced is a layout whose parts may be the paragraphs to come: "The report has three sections, in this order."
	announced *layout

	flow *flow // or nil
	// isAboutWarnings is true below a heading that names them, where "these" are the warnings.
	isAboutWarnings bool

	// steps are the rules of each numbered step so far, and takenBack those that a later line cancels.
	steps         map[int][]Rule
	takenBack     []Rule
	idle          idleWords
	records       []record
	waitsOrAmends bool
	checklist     checklist
	waiting       []waitingCondition
	likenesses    []likeness
}

func (r *reading) scope() *scope { return &r.scopes[len(r.scopes)-1] }

func (r *reading) statement(s statement) {
	inner := r.enter(s)
	from, marks := len(r.plan.Rules), len(r.plan.marks)
	r.idle.steering = nil
	if s.form == formHeading {
		r.isAboutWarnings = s.has(sWarn)
		r.recent, r.recalled, r.bound = nil, nil, token{} // What follows neither amends the section before nor refers to it.
	}
	var ending []token
	opensLine := true // until a clause has been read; one that only tells of people does not count
	for _, sentence := range s.sentences {
		r.plan.sentences = append(r.plan.sentences, Passage{spanOf(sentence), s.form != formRow && s.form != formCode})
		if r.markIfUnreadable(sentence) {
			continue
		}
		if isDisowned(sentence, s.form) {
			r.current = guard{when: Condition{op: unreadable}}
			inner.guard = r.current
			r.scopes = append(r.scopes, inner)
		}
		rec := record{words: dropAsides(slices.Clone(sentence)), from: len(r.plan.Rules), isProse: s.form == formText}
		r.found, r.waitsOrAmends = nil, false
		if r.isAboutWarnings && sentence[0].says("these", "they") && has(sentence, sFirst, sBefore, sOver, sLast, sAfter) {
			sentence[0].symbol, sentence[0].text = sWarn, "warnings"
		}
		isOrdered := inner.layout == nil && listsParts(sentence)
		if isOrdered {
			inner.layout = &layout{words: sentence[index(sentence, sLayout):][:1]}
		}
		recalled := r.recalled
		clauses := r.clauses(r.nameList(r.nameSteps(sentence)))
		if sentence[0].text == "(" { // "It" never means what a sentence in brackets named.
			r.recalled = recalled
		}
		for i, c := range clauses {
			if ending = c.tokens; len(ending) > 0 && !c.isAboutPeople() {
				host := r.current
				r.govern(c, s, i == 0, opensLine || isOrdered && i > 0)
				opensLine = false
				if r.draft(r.newDraft(c, &inner, s.form)); c.isAside {
					r.current = host
				}
			}
			r.rememberFlag(c)
		}
		if rec.isUsed = r.waitsOrAmends; !inner.example && s.form != formHeading && !inner.when.has(unreadable) {
			r.keep(rec)
		}
		r.noteAsides(sentence, clauses)
		if isOrdered {
			r.announced, inner.layout = inner.layout, nil
		}
		// In a list of bans, an item that has its own "not" goes on in its own words.
		inner.denied = inner.denied && !slices.ContainsFunc(sentence, token.negates)
	}
	r.reserveSlots(r.plan.Rules[from:])
	r.markLostConditions(s, r.plan.Rules[from:])
	r.markLostStops(s, r.plan.Rules[from:])
	r.markStopsBesideCalls(r.plan.Rules[from:])
	if s.number > 0 && len(r.plan.Rules) > from {
		r.steps[s.number] = r.plan.Rules[from:]
	}
	if len(r.plan.Rules) == from && len(r.plan.marks) == marks {
		r.markWords(r.idle.steering, true)
	}
	r.scopes = append(r.scopes, r.introduce(inner, s, ending))
}

// enter finds the scope that a statement stands in, and returns the statement's own.
func (r *reading) enter(s statement) scope {
	previous, isText := r.scope(), s.form == formText || s.form == formLine
	switch {
	case s.form == formLine && r.adopted > 0 && (previous.when.Always() || s.hasBlanks || !s.has(sIf, sOtherwise)):
		s.depth = r.adopted + 1
	case previous.depth == s.depth && (previous.open && continues(s) || previous.leadIn && isText):
		r.adopted, s.depth = s.depth, s.depth+1 // "If it is true:", and then a paragraph
	default:
		r.adopted = 0
	}
	isSibling := s.form == formLine && previous.depth == s.depth
	for len(r.scopes) > 1 && r.scope().depth >= s.depth {
		r.scopes = r.scopes[:len(r.scopes)-1]
	}
	if r.flow != nil && s.number > 0 {
		r.flow.enter(s.number)
		r.scopes = append(r.scopes, scope{depth: s.depth, guard: r.flow.reached, layout: &r.flow.layout})
	}
	outer := r.scope()
	inner := scope{
		depth: s.depth, guard: outer.guard, example: outer.example,
		denied: outer.denied && (s.form != formText || r.adopted > 0), // A paragraph is no item of a list of bans.
		place:  outer.place, layout: outer.layout,
	}
	switch {
	case inner.layout != nil:
	case s.step && !s.hasBlanks:
		if s.number == 1 && s.opener().isDeterminer() { // a list of the report's parts, and not of things to do
			outer.steps = cmp.Or(outer.steps, &layout{})
		}
		inner.layout = outer.steps
	case s.form == formCode, s.hasBlanks, s.quoted && !outer.when.Always():
		outer.code = cmp.Or(outer.code, &layout{})
		inner.layout = outer.code
	}
	if r.announced != nil && (!r.announced.goesOnTo(s) || inner.layout != nil && inner.layout != r.announced) {
		r.announced = nil
	}
	inner.layout = cmp.Or(inner.layout, r.announced)
	if outer.branch.lines != nil {
		r.last = outer.branch
	}
	if !isSibling {
		r.current = outer.guard
	}
	return inner
}

// continues reports whether a statement can supply the action of a condition just above it.
func continues(s statement) bool {
	return s.form == formText && len(s.sentences) > 0 &&
		s.opener().is(sThen, sSay, sWarn, sFirst, sStop, sReason, sNot) && !s.opener().says("no") &&
		!has(s.sentences[0], sIf, sUnless)
}

// introduce works out what a statement that ends with the given clause passes on to those below it.
func (r *reading) introduce(inner scope, s statement, ending []token) scope {
	isText := s.form == formText || s.form == formLine
	isLeadIn := s.form == formHeading || at(ending, len(ending)-1).is(sColon)
	if isLeadIn || inner.open || !isText {
		inner.guard = r.current
	}
	if !isLeadIn && r.hasStopped() {
		inner.beyondStop = new(r.scope().guard)
	}
	inner.leadIn = isLeadIn && isText
	if !isLeadIn && !has(ending, sLayout) {
		return inner
	}
	words := slices.DeleteFunc(slices.Clone(ending), func(t token) bool {
		return t.is(sOther, sColon, sTest, sIf, sComma, sSay, sOut, sThat)
	})
	inner.denied = len(words) == 1 && words[0].negates()
	isTemplate := has(ending, sLayout) && isImperative(ending) // "Follow the layout of this example:"
	inner.example = inner.example || has(ending, sExample) && !isTemplate && inner.when.Always()
	reports := has(ending, sSay) && !has(ending, sTool)
	if has(ending, sLayout) || reports && s.form != formHeading || has(ending, sExample) && !inner.example {
		inner.layout = &layout{words: where(ending, func(t token) bool { return t.is(sLayout) && reports })}
	}
	if reports || !inner.when.Always() {
		inner.steps = &layout{}
	}
	// "Begin the report with:" places what follows. "Rules, the most important first:" does not.
	end := before(ending, len(ending), sColon, sOther, sFor, sIs, sIt, sExact, sSay)
	if end.is(sFirst, sLast) && s.form != formHeading && (reports || has(ending, sFor, sTest) || !end.says("first")) {
		inner.place = placeOf(end)
	}
	return inner
}

// draft adds a clause's rules to the plan, and marks the words that they do not account for.
func (r *reading) draft(d *draft) {
	if d.scope.example || d.isRole() || d.isStory() || d.isDefinition() {
		r.current = r.scope().guard
		return
	}
	if r.amend(d) {
		d.scope.open, r.waitsOrAmends = false, true
		r.markWords(d.unknownWords(), true)
		return
	}
	rules := d.rules()
	if d.when.has(unreadable) {
		r.markUnfollowed(d, rules)
		d.scope.open = false
		return
	}
	if r.flow != nil && !r.flow.note(d.clause, r.current) {
		r.markWords(d.tokens, true)
	}
	if d.like != nil {
		r.likenesses = append(r.likenesses, likeness{d.like, r.current, d.tokens})
	}
	var name *definition
	if d.named != nil {
		name = r.definitions.define(d.named, r.current)
	}
	if d.settles(rules) || d.moved != Unplaced && r.recently(Rule.alerts) {
		d.scope.open = false
		r.dismiss(d.when)
	} else if d.stated() && d.form != formHeading {
		r.wait(d, name)
	}
	r.waitsOrAmends = r.waitsOrAmends || d.scope.open || !d.when.Always() && !d.troubled || d.like != nil || d.asks(sGoTo)
	marks := len(r.plan.marks)
	if r.markLeftovers(d, rules); d.mayMeanOtherwise(rules) {
		r.markWords(d.tokens, true)
	}
	if len(r.plan.marks) > marks && d.when.Always() { // The marked words may be the condition.
		rules = slices.DeleteFunc(rules, func(rule Rule) bool {
			return rule.When.Always() && (rule.Do == Stop || (rule.Do == Warn || rule.Do == Say) && !d.isForEveryCase())
		})
	}
	r.idle.note(d, rules)
	if d.goesOnToVerdict() {
		r.leadWithRecent()
	}
	from := len(r.plan.Rules)
	if r.add(rules, d.clause); d.scope.layout != nil {
		d.scope.layout.arrange(r.terms, r.plan.Rules, from, d.form)
	}
}

func (r *reading) recently(match func(Rule) bool) bool {
	return slices.ContainsFunc(r.recent, func(i int) bool { return match(r.plan.Rules[i]) })
}

func (r *reading) add(rules []Rule, c clause) {
	if len(rules) == 0 {
		return
	}
	lenient := has(c.tokens, sOtherwise) &&
		r.recently(func(rule Rule) bool { return rule.alerts() && rule.Place == First })
	r.recent, r.last.bare = nil, false
	r.checklist.close(c, r.current)
	for i := range r.scopes {
		r.scopes[i].branch.bare = false
	}
	own := slices.DeleteFunc(slices.Clone(c.tokens), func(t token) bool { return t.is(sTest) || t.Start == t.End })
	lines := slices.Concat(r.plan.source.linesOf(own), r.plan.source.linesOf(c.tokens), r.current.lines)
	for _, rule := range rules {
		if rule.When.Always() {
			rule.When = r.current.when
		}
		rule.Lines, rule.lenient = appendNew(nil, lines...), lenient
		rule.absolute = has(c.tokens, sAlways, sEvenIf) || hasWord(c.tokens, "never")
		r.isCalled = r.isCalled || r.callsVerdict(rule) && !r.isTrouble(rule.When)
		if rule.Do == Stop && !rule.When.Always() {
			r.stopped = &rule.When
		}
		r.recent = append(r.recent, len(r.plan.Rules))
		r.plan.Rules = append(r.plan.Rules, rule)
	}
}
