package intent

import (
	"cmp"
	"slices"

	"example.com/scopelab/data/english"
)

// maxRequests bounds the parts of one prompt; what follows them is read as part of the last.
const maxRequests = 12

// Requests reads a prompt that may hold several requests, such as "Use A to
// ... and B to ...". There is always at least one. Each may refer to the one before.
func (k Known) Requests(prompt string) []Request {
	c := k.catalogue()
	ts := c.mark(tokenize(prompt, k.Agents))
	var requests []Request
	earlier := k.Earlier
	finish := func(part tokens) {
		r := read(part, prompt, c, earlier)
		if len(r.Files) > 0 {
			earlier = r
		}
		requests = append(requests, r)
	}

	from, at := 0, 0
	var current job
	for _, segment := range ts.segments() {
		next := jobOf(segment.trimmed())
		if len(requests) < maxRequests-1 && current.differs(next) {
			finish(ts[from:at].trimmed())
			from, current = at+slices.Index(segment, segment.trimmed()[0]), job{}
			// "Use A to ... and B to ..." gives B an order too.
			if next.agent != "" && !ts[from:].addressee().told {
				ts = slices.Insert(slices.Clone(ts), from, token{Span: english.Span{Start: ts[from].Start, End: ts[from].Start}, sense: pick})
				at++
			}
		}
		current = current.with(next)
		at += len(segment)
	}
	finish(ts[from:])
	return requests
}

// A job is the outline of a request: enough to tell where the next one begins.
type job struct {
	agent         string
	verb          Verb
	file, setting bool
}

func jobOf(ts tokens) job {
	j := job{file: ts.has(file), setting: ts.setsANumber()}
	amends := ts.has(correction) && !ts.lead().is(analyzing, classing, measuring, reading, pick)
	if ts.has(past) || amends {
		return job{}
	}
	who := ts.addressee()
	rest := ts
	verbLeftOut := who.from == 0 && ts.at(who.to-1).says("to", "on") // "... and reviewer to ..."
	if who.agent != "" && (who.told || verbLeftOut) {
		j.agent, rest = who.agent, ts[min(who.to, len(ts)):]
	}
	switch lead := rest.lead(); {
	case lead.denied, rest.isAside():
	case lead.is(remember) && !rest.at(1).says("to"):
		j.verb = Remember
	case lead.isToolVerb():
		j.verb = Analyze
	case lead.is(reading, showing, raw) && rest.has(raw) && rest.asksToRead(true) && !rest.has(result, field):
		j.verb = Read
	}
	return j
}

func (j job) differs(next job) bool {
	switch {
	case j.agent != "" && next.agent != "":
		return j.agent != next.agent || j.file && next.file
	case j.agent != "":
		return false // All that follows is part of its task.
	case next.agent != "":
		whole := j.verb != "" && j.file
		otherWork := next.verb != "" && (next.file || next.verb != j.verb)
		return j.verb == Remember || whole && otherWork
	case j.verb != "" && next.verb != "" && j.verb != next.verb:
		return j.file || j.verb == Remember
	default:
		return j.verb != Remember && j.file && j.setting && next.file && next.setting
	}
}

func (j job) with(next job) job {
	return job{cmp.Or(j.agent, next.agent), cmp.Or(j.verb, next.verb), j.file || next.file, j.setting || next.setting}
}

// Answer reads a prompt that was unclear together with the reply to the question
// that it raised. It returns false if the reply is something else, or settles nothing.
func (k Known) Answer(prompt, reply string) (Request, bool) {
	asked := k.Parse(prompt)
	c := k.catalogue()
	// In a reply, a bare "necrosis" is a slide's name.
	const lead = "Analyze "
	ts := c.mark(tokenize(lead+reply, k.Agents))[1:]
	if asked.Unclear == "" || ts.has(question, remember, chore) {
		return Request{}, false
	}
	said := read(ts, lead+reply, c, Request{Files: asked.Files})
	r := asked
	if asked.Verb == Other {
		r.Verb = said.Verb
	} else if said.Unclear == "" && said.Verb != Other && ts.has(file) && ts.hasWork() {
		return Request{}, false // It is a whole request of its own.
	}
	if ts.has(file) || len(asked.Files) == 0 {
		r.Files = said.Files
	}
	r.Magnification, r.Threshold = cmp.Or(said.Magnification, r.Magnification), cmp.Or(said.Threshold, r.Threshold)
	hasJob := len(r.Files) > 0 && (r.Analyzes() || r.Verb == Read)
	stillOpen := asked.openZoom && said.Magnification == nil || asked.openThreshold && said.Threshold == nil
	explained := said.Magnification != nil || said.Threshold != nil || ts.has(skip, usual)
	r.Unclear = ""
	return r, hasJob && !stillOpen && (explained || !asked.openNumber)
}

// segments splits the tokens at the end of each clause, and before each "and" or "then".
func (ts tokens) segments() []tokens {
	var segments []tokens
	from := 0
	for i := 1; i <= len(ts); i++ {
		wrapped := ts.at(i-1).says("\n") && ts.at(i-2).is(join, filler, pick, article)
		newClause := ts.at(i).clause != ts[i-1].clause && !wrapped
		firstJoin := ts.at(i).is(join) && !ts[i-1].is(join)
		if i == len(ts) || newClause || firstJoin {
			segments, from = append(segments, ts[from:i]), i
		}
	}
	return segments
}

// trimmed drops the joining words and the punctuation from both ends.
func (ts tokens) trimmed() tokens {
	loose := func(t token) bool { return t.is(join) || t.says(",", ".", ";", ":", "-", "--", "\n", "?", "!") }
	for len(ts) > 0 && loose(ts[0]) {
		ts = ts[1:]
	}
	for len(ts) > 0 && loose(ts[len(ts)-1]) {
		ts = ts[:len(ts)-1]
	}
	return ts
}
