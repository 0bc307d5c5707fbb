package intent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A parser reads one prompt.
type parser struct {
	catalogue
	prompt  string
	earlier Request
}

func (k Known) parser(prompt string) (parser, tokens) {
	p := parser{k.catalogue(), prompt, k.Earlier}
	return p, p.mark(p.tokenize(prompt, k.Agents))
}

// Task reads the text that a subagent was given, as one request.
func (k Known) Task(text string) Request {
	p, ts := k.parser(text)
	return p.read(ts, addressee{delegate: true, ordered: true})
}

// maxRequests bounds the parts of one prompt; what follows them is read as part of the last.
const maxRequests = 12

// Requests reads a prompt that may hold several requests, such as "Use A to ... and B to ...".
// There is always at least one. Each may refer to the one before.
func (k Known) Requests(prompt string) []Request {
	p, ts := k.parser(prompt)
	var requests []Request
	finish := func(part tokens) {
		r := p.read(part, part.addressee())
		if len(r.Subjects) > 0 {
			p.earlier = r
		}
		requests = append(requests, r)
	}
	from, to := 0, 0
	var current outline
	for _, clause := range ts.clauses() {
		next := outlineOf(clause)
		if len(requests) < maxRequests-1 && current.endsBefore(next) {
			finish(ts[from:to].trimmed())
			from, current = to+slices.Index(clause, clause.trimmed()[0]), outline{}
		}
		current, to = current.with(next), to+len(clause)
	}
	finish(ts[from:])
	return requests
}

// An outline is enough of a request to tell where the next one begins.
type outline struct {
	agent            string
	verb             Verb
	subject, setting bool
}

func outlineOf(clause tokens) outline {
	o := outline{subject: clause.has(subject, file), setting: clause.has(setting, unit) && !clause[0].passing}
	if who := clause.addressee(); who.ordered && who.agent != "" {
		o.agent, clause = who.agent, clause[who.to:]
	}
	switch lead := clause.lead(); {
	case lead.denied, lead.passing:
	case lead.is(remember) && !clause.at(1).says("to"):
		o.verb = Remember
	case lead.is(analyzing, tool):
		o.verb = Work
	case lead.is(reading, showing, raw) && clause.has(raw) && !clause.has(result, field, relay):
		o.verb = Read
	}
	return o
}

func (o outline) endsBefore(next outline) bool {
	switch {
	case o.agent != "":
		return next.agent != "" && (o.agent != next.agent || o.subject && next.subject)
	case o.verb == Remember:
		return !o.setting && (next.agent != "" || next.verb != "") // "Note: use 40" is part of the order.
	default:
		isNew := o.verb != next.verb || next.agent != "" && next.subject
		hasOwnSetting := o.setting && next.setting && next.subject // "a at 10 and b at 40"
		return o.subject && (hasOwnSetting || o.verb != "" && next.verb != "" && isNew)
	}
}

func (o outline) with(next outline) outline {
	o.agent, o.verb = cmp.Or(o.agent, next.agent), cmp.Or(o.verb, next.verb)
	o.subject, o.setting = o.subject || next.subject, o.setting || next.setting
	return o
}

// Answer reads a prompt that was unclear together with the reply to the question
// that it raised. It returns false if the reply is something else, or settles nothing.
func (k Known) Answer(prompt, reply string) (Request, bool) {
	asked, said := k.Requests(prompt), k.Requests(reply)[0]
	_, ts := k.parser("Try " + reply) // After a verb, a bare nickname is a subject.
	standsAlone := ts.has(subject, file) && slices.ContainsFunc(ts[1:], token.isOrder) && said.Unclear == ""
	settles := ts.has(subject, file, number, usual, analyzing, tool, reading) || ts.say("ignore")
	if len(asked) > 1 || asked[0].Unclear == "" || standsAlone || !settles || ts.has(question, remember, chore) {
		return Request{}, false
	}
	r := k.Requests(prompt + ". Actually, use: " + reply)[0]
	r.needsContext = true
	return r, r.Unclear == "" && (r.Verb == Work || r.Verb == Read)
}

// read builds the request that some tokens of the prompt make.
func (p parser) read(all tokens, who addressee) Request {
	ts := all
	if who.ordered || all.has(subject) {
		ts = all.withoutRelay()
	}
	r := Request{Text: ts.of(p.prompt), Alone: who.alone}
	if who.ordered && who.to <= len(ts) {
		r.Text = cmp.Or(ts.without(who, p.prompt), r.Text)
		ts = slices.Concat(ts[:who.from], ts[who.to:])
	}
	r.Table, r.Fields, r.Extras = ts.has(table), ts.values(field), p.extras(ts)
	r.Command, r.Pattern = p.command(ts), ts.pattern()
	if r.Pattern == "" {
		p.findSubjects(ts, &r)
	}
	refersBack := len(r.Subjects) == 0 && r.Unclear == "" && ts.refersBack()
	if refersBack {
		r.Subjects = p.earlier.Subjects
	}
	unclearSubject := r.Unclear
	p.findSettings(ts, &r)

	r.Verb = p.verb(ts, r, who.ordered)
	if who.ordered || who.delegate && (r.Verb == Work || r.Verb == Read) {
		r.Agent, r.Delegate = who.agent, true
	}
	switch r.Verb {
	case Work:
		p.finishWork(ts, &r, refersBack)
	case Read:
		if r.Lines, r.Unclear = ts.lines(), unclearSubject; len(r.Subjects) == 0 {
			r.Unclear = cmp.Or(r.Unclear, "Which file shall I read? Give its path.")
		}
	case Why:
		if r.Unclear = ""; refersBack {
			r.Subjects = nil // "That" is the last answer.
		}
	case Remember:
		r.Text, r.Unclear = ts.fact(p.prompt), ""
	default:
		r.Unclear = ""
		hasNoJob := r.Verb == Other && !r.Delegate && r.Command+r.Pattern == "" && len(r.Extras) == 0
		if hasNoJob && ts.has(subject) && len(r.Subjects) > 0 {
			r.Unclear = "What shall I do with " + strings.Join(r.Subjects, " and ") + ": analyze it, or read it?"
		}
	}
	r.Text = strings.TrimRight(r.Text, ",;")
	isUnwritten := func(name string) bool { return !strings.Contains(r.Text, name) }
	r.needsContext = r.needsContext || slices.ContainsFunc(r.Subjects, isUnwritten)
	return r
}

// finishWork fills in what a request for the tools leaves to the conversation.
func (p parser) finishWork(ts tokens, r *Request, refersBack bool) {
	p.findVerdict(ts, r)
	switch {
	case len(r.Subjects) > 0, p.example == "", r.Unclear != "":
	case p.Ending == "" && !ts.has(every, vague):
		r.Subjects = []string{p.example}
		r.Note = fmt.Sprintf("You named no %s, so I took %s from the cases file.", p.Noun, p.example)
	default:
		r.Unclear = p.which()
	}
	if (refersBack || ts.say("again", "same", "rerun", "redo", "repeat")) && !ts.has(usual) {
		for name, value := range p.earlier.Settings {
			if _, given := r.Settings[name]; !given {
				r.Settings[name], r.needsContext = value, true
			}
		}
	}
	if r.Delegate && ts.at(0).is(subject, noun) {
		r.Text = "Analyze " + r.Text // The verb went with "use the subagent on".
	}
}

// withoutRelay drops closing words such as "Show me its report unchanged", which are for the main agent.
func (ts tokens) withoutRelay() tokens {
	end, from := len(ts), len(ts)
	for _, clause := range slices.Backward(ts.clauses()) {
		from -= len(clause)
		if from == 0 || clause.has(subject, file, field, tool, setting, table, number, beyond) || clause.say("keep") {
			break
		}
		if clause.has(relay) || clause.denies(relay) {
			end = from
		}
	}
	return ts[:end]
}

// fact returns what is to be remembered, less "remember that".
func (ts tokens) fact(prompt string) string {
	i := 0
	if ts.lead().is(remember) {
		i = ts.index(remember) + 1
	}
	for i > 0 && ts.at(i).says("this", "that", ":", ",", "-", "--", "\n") && !ts.at(i+1).is(copula) {
		i++
	}
	return cmp.Or(ts[i:].of(prompt), ts.of(prompt))
}
