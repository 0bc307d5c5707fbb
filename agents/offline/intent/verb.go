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
	looksBack := ts.has(recall) || ts.say("sent", "gave", "told", "handed", "returned", "replied", "received", "passed", "asked", "hand off", "handoff", "got back", "exchange")
	sending := slices.ContainsFunc(ts, func(t token) bool {
		return t.is(handoff) && !t.says("say", "said", "message", "told") || t.says("came back")
	})
	aboutUser := ts.say("did i", "i told you", "i said")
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

// asksToRead tells "open the file" from "open it and tell me its class".
func (ts tokens) asksToRead(aboutFile bool) bool {
	aboutResult := ts.has(field, state, zoom, threshold, times)
	analysis := aboutResult || ts.has(analyzing, classing, measuring, result)
	opening := ts.say("read", "open", "cat", "head", "dump")
	aboutFile = aboutFile || ts.has(slideNoun, again) && (opening || ts.has(raw) && ts.has(showing, reading))
	aboutDocument := !ts.hasImage() && slices.ContainsFunc(ts, func(t token) bool { return t.is(file) && t.text != "" && !isImage(t.text) })
	switch {
	case ts.lead().says("read") && !analysis:
		return true
	case ts.lead().is(chore), !aboutFile:
		return false
	case aboutDocument:
		return ts.has(raw, reading, showing, question) && !ts.has(chore, analyzing, classing)
	case ts.at(0).is(pager) && ts.at(1).is(file), ts.namesLines() && !aboutResult && !ts.ordersAnalysis():
		return true
	case ts.has(analyzing, classing, measuring):
		return false
	case ts.has(raw):
		// "In one line" and "the raw numbers" are about the answer.
		rawResult := ts.has(result) && !slices.ContainsFunc(ts, func(t token) bool { return t.is(raw) && !t.says("raw") })
		return !analysis || opening || !aboutResult && !ts.has(running) && !rawResult
	default:
		shown := ts.say("show", "see") || ts.at(0).says("what") && ts.at(1).is(copula) && ts.at(2).says("in")
		return !analysis && (ts.has(reading) || shown && !ts.has(running, table, comparing))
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
	wantsResult := ts.has(field, result, classing) || ts.ordersAnalysis()
	switch lead := ts.lead(); {
	case lead.is(chore) && (!slide || !wantsResult || ts.quotes()):
		return false
	case ts.has(analyzing, classing, measuring):
		return slide || ts.namesNoOtherMatter(r)
	case ts.denies(analyzing, running):
		return false
	case slide:
		return ts.impliesAnalysis(r, who)
	default:
		// With no slide to go by, it takes a setting or a verb, and no talk of anything else.
		bare := !ts.has(question, plain, explain)
		return ts.setsANumber() && (bare || ts.has(running, again)) ||
			ts.has(running) && len(r.Files) == 0 && (ts.has(slideNoun) || bare && ts.has(again))
	}
}

// impliesAnalysis judges a request that names a slide and has no word for analysis.
func (ts tokens) impliesAnalysis(r Request, who addressee) bool {
	beforeTask := ts.at(who.to - 1)
	switch {
	case ts.has(field, result, state, comparing, table), r.Magnification != nil, r.Threshold != nil, ts.setsANumber():
		return true
	case ts.has(chore, beyond):
		return ts.has(running) || who.told && beforeTask.says("on")
	case who.told && beforeTask.says("to") && ts.at(who.to).is(plain):
		return false // It is a job in other words, which the agent is to have as they are.
	case ts.has(running, showing), who.delegate, who.alone, ts.repeats():
		return true
	default:
		urged := !ts.has(plain, copula) && ts.has(filler, join, correction) // "the fold slide next, please"
		asked := ts.has(question) && !ts.lead().says("where", "who", "when", "which")
		return ts.has(file) && (urged || asked)
	}
}

func (ts tokens) setsANumber() bool { return ts.has(zoom, threshold, times) && ts.has(number) }

// namesNoOtherMatter judges a word for analysis that has no slide to work on.
// It is false of "what classes are there?" and of "analyze this poem".
func (ts tokens) namesNoOtherMatter(r Request) bool {
	return len(r.Files) > 0 && !ts.has(chore) || ts.setsANumber() ||
		!ts.has(question) && (ts.has(slideNoun) || !ts.has(plain)) ||
		!ts.lead().is(question, copula) && (ts.has(slideNoun) || ts.refersBack())
}

// quotes is true of `translate this: "..."`, where the words in quotes are no order.
func (ts tokens) quotes() bool {
	i := slices.IndexFunc(ts, func(t token) bool { return t.says(`"`) })
	return i >= 0 && !ts.at(i+2).says(`"`)
}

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
