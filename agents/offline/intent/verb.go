package intent

import (
	"slices"
	"strings"
)

// verb decides what kind of work the tokens ask for, given what else was found in them.
func (ts tokens) verb(r Request, who addressee) Verb {
	aboutFile := len(r.Files) > 0 || ts.has(file)
	switch {
	case r.Command != "":
		return Other
	case ts.statesFact():
		return Remember
	case !who.told && ts.asksForHandOff():
		return HandOff
	case ts.asksInWords(aboutFile):
		return Question
	case ts.asksToRead(aboutFile):
		return Read
	case ts.asksToAnalyze(r, who):
		if ts.sparesClassifier() {
			return Measure
		}
		return Analyze
	case ts.has(question) || ts.at(0).is(copula):
		return Question
	default:
		return Other
	}
}

// lead returns the first token that is more than courtesy.
func (ts tokens) lead() token {
	i := slices.IndexFunc(ts, func(t token) bool { return !t.is(filler, mark, join, only, correction) })
	return ts.at(i)
}

// statesFact is true of "remember that ..." and of a bare "our scanner is ...".
func (ts tokens) statesFact() bool {
	lead := ts.lead()
	switch {
	case ts.has(recall) && ts.has(question), ts.at(len(ts)-1).says("?") && !lead.is(remember):
		return false
	case ts.has(remember):
		// "Remember to use 40x when you analyze ..." is an order.
		i := slices.IndexFunc(ts, func(t token) bool { return t.is(remember) })
		order := ts.at(i+1).says("to") || !lead.is(remember)
		return !order || !ts.has(analyzing, classing, measuring, reading, raw) || !ts.has(file)
	case lead.says("note") && len(ts) > 2:
		return !ts.has(analyzing, classing, measuring, reading, raw)
	default:
		opens := lead.is(article) || ts.at(0).says("we", "i")
		return opens && (ts.has(copula) || ts.at(1).says("use", "have")) &&
			!ts.denies(file) && !ts.has(file, question, showing, analyzing, classing, measuring, running, reading, raw, chore, agentName, helper, zoom, threshold)
	}
}

// asksForHandOff is true of "what did you send it, and what came back?".
func (ts tokens) asksForHandOff() bool {
	if ts.has(field, classing) || ts.has(file) && !ts.has(recall) {
		return false
	}
	looksBack := ts.has(recall) || slices.ContainsFunc(ts, func(t token) bool {
		return t.says("sent", "gave", "told", "handed", "returned", "replied", "received", "passed", "asked", "hand off", "handoff", "got back", "exchange")
	})
	sending := slices.ContainsFunc(ts, func(t token) bool {
		return t.is(handoff) && !t.says("say", "said", "message", "told") || t.says("came back")
	})
	aboutUser := slices.ContainsFunc(ts, func(t token) bool { return t.says("did i", "i told you", "i said") })
	return looksBack && !aboutUser && ts.has(question, showing, reading) && (sending || ts.has(agentName, helper) && ts.has(handoff, showing, pick))
}

// asksInWords is true of a question about the past or about how things work, which needs no tool.
func (ts tokens) asksInWords(aboutFile bool) bool {
	i := slices.IndexFunc(ts, func(t token) bool { return t.is(recall, explain) && !t.denied })
	if i < 0 {
		done := func(t token) bool { return t.is(analyzing, classing, measuring) && strings.HasSuffix(t.text, "ed") }
		return !ts.has(file, copula, zoom, threshold, times) && ts.has(question) && slices.ContainsFunc(ts, done) // "what it measured"
	}
	// An order in another clause, or ahead of it, still stands: "classify it and explain the result".
	for j, t := range ts {
		ordered := j == 0 || ts.at(ts.past(j-1, -1, filler, only)).is("", mark, join, correction, pick, agentName, helper, showing)
		if ordered && !t.denied && t.sense.isWork() && (j < i || t.clause != ts[i].clause) {
			return false
		}
	}
	if aboutFile && ts[i].says("tell me about", "how does", "how would", "explain", "what happens", "what would happen") && !ts.has(recall) && ts.lead() == ts[i] && !ts.at(i+1).is(question, explain) {
		return false
	}
	return ts[i].is(explain) || ts.has(question) || i == 0 || ts[i].says("remind me")
}

func (ts tokens) asksToRead(aboutFile bool) bool {
	analysis := ts.has(analyzing, classing, measuring, field, result, state, zoom, threshold, times)
	opening := slices.ContainsFunc(ts, func(t token) bool { return t.says("read", "open", "cat", "head", "dump") && !t.denied })
	switch {
	case ts.lead().says("read") && !analysis:
		return true
	case ts.lead().is(chore), !aboutFile && !(ts.has(slideNoun, again) && (opening || ts.has(raw) && ts.has(showing, reading))):
		return false
	case slices.ContainsFunc(ts, func(t token) bool { return t.is(file) && t.text != "" && !isImage(t.text) }) && !slices.ContainsFunc(ts, func(t token) bool { return t.is(file) && isImage(t.text) }):
		return ts.has(raw, reading, showing, question) && !ts.has(chore, analyzing, classing)
	case ts.at(0).is(pager) && ts.at(1).is(file), ts.namesLines() && !ts.has(field, state, zoom, threshold, times) && !ts.ordersAnalysis():
		return true
	case ts.has(analyzing, classing, measuring):
		return false
	case ts.has(raw):
		// "In one line" and "the raw numbers" are about the answer.
		rawResult := ts.has(result) && !slices.ContainsFunc(ts, func(t token) bool { return t.is(raw) && !t.says("raw") })
		return !analysis || opening || !ts.has(field, state, zoom, threshold, times, running) && !rawResult
	default:
		shown := slices.ContainsFunc(ts, func(t token) bool { return t.says("show", "see") && !t.denied })
		inside := ts.at(0).says("what") && ts.at(1).is(copula) && ts.at(2).says("in")
		return !analysis && (ts.has(reading) || (shown || inside) && !ts.has(running, table, comparing))
	}
}

// namesLines is true of "the header" and "the first 4 lines", which only reading can show.
func (ts tokens) namesLines() bool {
	for i, t := range ts {
		if !t.denied && !ts.inPast(i) && (t.says("header") || t.says("lines") && !ts.at(ts.past(i-1, -1, number)).says("in")) {
			return true
		}
	}
	return false
}

// ordersAnalysis reports whether analysis is asked for now, and of a slide rather than of its lines.
func (ts tokens) ordersAnalysis() bool {
	for i, t := range ts {
		ofLines := ts.at(ts.past(i+1, 1, article, plain, number)).is(raw)
		if t.is(analyzing, classing, measuring) && !t.denied && !ts.inPast(i) && !ofLines {
			return true
		}
	}
	return false
}

func (ts tokens) asksToAnalyze(r Request, who addressee) bool {
	slide := slices.ContainsFunc(r.Files, isImage) || r.Unclear != "" && ts.has(file)
	set := ts.has(zoom, threshold, times) && ts.has(number)
	named := ts.has(analyzing, classing, measuring)
	switch lead := ts.lead(); {
	case lead.is(chore) && (!slide || !ts.has(field, result, classing) && !ts.ordersAnalysis() || ts.quotes()):
		return false
	case named:
		// With nothing to work on, "what classes are there?" and "analyze this poem" are other matters.
		return slide || len(r.Files) > 0 && !ts.has(chore) || !ts.has(question) && ts.hasNoOtherObject() ||
			(ts.has(slideNoun) || ts.refersBack()) && !lead.is(question, copula) || set
	case ts.denies(analyzing, running):
		return false
	case slide && ts.has(field, result, state, comparing, table), slide && set:
		return true
	case slide && ts.has(chore, beyond):
		return ts.has(running) || who.told && ts.at(who.to-1).says("on")
	case slide && who.told && ts.at(who.to-1).says("to") && ts.at(who.to).is(plain):
		return false // It is a job in other words, which the agent is to have as they are.
	case slide:
		urged := !ts.has(plain, copula) && ts.has(filler, join, correction) // "the fold slide next, please"
		asked := ts.has(question) && !ts.lead().says("where", "who", "when", "which")
		return ts.has(running, showing) || who.delegate || who.alone || r.Magnification != nil || r.Threshold != nil || ts.has(file) && (urged || asked) || ts.repeats()
	default:
		bare := !ts.has(question, plain, explain)
		return set && (bare || ts.has(running, again)) || ts.has(running) && len(r.Files) == 0 && (ts.has(slideNoun) || bare && ts.has(again))
	}
}

// quotes is true of `translate this: "..."`, where the words in quotes are no order.
func (ts tokens) quotes() bool {
	i := slices.IndexFunc(ts, func(t token) bool { return t.says(`"`) })
	return i >= 0 && !ts.at(i+2).says(`"`)
}

// hasNoOtherObject reports whether a request speaks of slides, or of nothing at all.
func (ts tokens) hasNoOtherObject() bool { return ts.has(slideNoun) || !ts.has(plain) }

// sparesClassifier is true of "do not classify it" and "only measure it".
func (ts tokens) sparesClassifier() bool {
	if ts.has(classing) {
		return false
	}
	for i, t := range ts {
		if t.is(only) && (ts.at(ts.past(i+1, 1, article, filler, showing, running)).is(measuring) || t.says("only") && ts.at(i-1).is(measuring)) {
			return true
		}
	}
	return ts.denies(classing)
}
