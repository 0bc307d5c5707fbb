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
	r := compile(body, firstLine, vocabulary)
	r.askSecondOpinion()
	r.plan.Rules = slices.DeleteFunc(r.plan.Rules, r.isTakenBack)
	slices.SortStableFunc(r.plan.marks, func(a, b mark) int { return cmp.Compare(a.words.Start, b.words.Start) })
	return r.plan
}

// compile finds the rules, and the marks that need no second opinion.
func compile(body string, firstLine int, vocabulary *cases.Vocabulary) *reading {
	plan := Plan{terms: termsOf(vocabulary), source: newSource(body, firstLine)}
	names := &definitions{}
	r := plan.read(names)
	if len(names.all) > 0 { // A name can be used above its definition.
		names.complete = true
		r = plan.read(names)
	}
	r.markUnusedConditions()
	r.markConflicts()
	r.markIdleMoves()
	r.overview = r.plan.overview()
	r.audit()
	return r
}

func (p Plan) read(names *definitions) *reading {
	r := &reading{
		memory: memory{terms: p.terms, definitions: names}, plan: p, scopes: []scope{{}}, steps: map[int][]Rule{},
	}
	statements := (outliner{p.terms, p.source}).statements()
	r.flow = findFlow(statements)
	r.foreseeVerdictStep(statements)
	for _, s := range statements {
		r.statement(s)
	}
	r.copyRulesOfLikeCases()
	for i, rec := range r.records {
		r.records[i].rules = r.plan.Rules[rec.from:rec.to]
	}
	r.narrowCaptions()
	return r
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

	// opensLine is true until a clause of the statement has been read; one that only tells of people does not count.
	opensLine bool

	// steps are the rules of each numbered step so far, and takenBack those that a later line cancels.
	steps      map[int][]Rule
	takenBack  []Rule
	checklist  checklist
	waiting    []waitingCondition
	likenesses []likeness

	// record is of the present sentence. It and the earlier records are kept for the audit and the second opinion.
	record  record
	records []record
	// overview is of the finished plan.
	overview overview
	// idlePlaces are words that could have put a warning first, and did not.
	idlePlaces []token
}

func (r *reading) scope() *scope { return &r.scopes[len(r.scopes)-1] }

func (r *reading) statement(s statement) {
	inner := r.enter(s)
	from := len(r.plan.Rules)
	r.opensLine = true
	if s.form == formHeading { // What follows neither amends the section before nor refers to it.
		r.recent, r.recalled, r.bound, r.isAboutWarnings = nil, nil, token{}, s.has(sWarn)
	}
	var ending []token
	for _, sentence := range s.sentences {
		r.plan.sentences = append(r.plan.sentences, Passage{spanOf(sentence), s.form != formRow && s.form != formCode})
		if !r.markIfUnreadable(sentence) {
			ending = r.sentence(sentence, s, &inner)
		}
	}
	r.reserveSlots(r.plan.Rules[from:])
	r.markStopsBesideCalls(r.plan.Rules[from:])
	if s.number > 0 && len(r.plan.Rules) > from {
		r.steps[s.number] = r.plan.Rules[from:]
	}
	r.scopes = append(r.scopes, r.introduce(inner, s, ending))
}

// sentence reads one sentence of a statement, whose scope is inner. It returns the tokens of its last clause.
func (r *reading) sentence(sentence []token, s statement, inner *scope) []token {
	if isDisowned(sentence, s.form) {
		r.current = guard{when: Condition{op: unreadable}}
		inner.guard = r.current
		r.scopes = append(r.scopes, *inner)
	}
	r.record = record{sentence: slices.Clone(sentence), from: len(r.plan.Rules), form: s.form}
	marks := len(r.plan.marks)
	isOrdered := inner.layout == nil && listsParts(sentence)
	if isOrdered {
		inner.layout = &layout{words: sentence[index(sentence, sLayout):][:1]}
	}
	clauses := r.clauses(r.nameAnswer(r.nameWarnings(r.nameList(r.nameLastCall(r.nameSteps(sentence))))))
	for i, c := range clauses {
		if len(c.tokens) > 0 && !c.isAboutPeople() {
			host := r.current
			r.govern(c, s, i == 0, r.opensLine || isOrdered && i > 0)
			r.opensLine = false
			if r.draft(r.newDraft(c, inner, s.form)); c.isAside {
				r.current = host
			}
		}
		r.rememberFlag(c)
	}
	if sentence[0].is(sBefore) {
		leadWithAll(r.plan.Rules[r.record.from:])
	}
	if !inner.example && s.form != formHeading && !inner.when.has(unreadable) {
		r.keepRecord(marks)
	}
	r.noteAsides(sentence, clauses)
	if isOrdered {
		r.announced, inner.layout = inner.layout, nil
	}
	// In a list of bans, an item that has its own "not" goes on in its own words.
	inner.denied = inner.denied && !slices.ContainsFunc(sentence, token.negates)
	return clauses[len(clauses)-1].tokens
}

// draft adds a clause's rules to the plan, and marks the words that they do not account for.
func (r *reading) draft(d *draft) {
	if d.scope.example || d.isRole() || d.isStory() || d.isDefinition() {
		r.current = r.scope().guard
		return
	}
	if r.amend(d) {
		d.scope.open, r.record.isUsed = false, true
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
	r.record.isUsed = r.record.isUsed || d.prepares()
	marks := len(r.plan.marks)
	repeatsStop := len(rules) == 1 && rules[0].Do == Stop && r.hasStopped()
	if r.markLeftovers(d, rules); !repeatsStop && slices.ContainsFunc(rules, d.isUnlikely) {
		r.markWords(d.tokens, true)
	}
	if len(r.plan.marks) > marks && d.when.Always() { // The marked words may be the condition.
		rules = slices.DeleteFunc(rules, func(rule Rule) bool {
			alerts := (rule.Do == Warn || rule.Do == Say) && !isForEveryCase(d.tokens)
			return rule.When.Always() && (rule.Do == Stop || alerts)
		})
	}
	r.idlePlaces = append(r.idlePlaces, d.idlePlaces(rules)...)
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
	lenient := has(c.tokens, sOtherwise) && r.recently(Rule.leads)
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
