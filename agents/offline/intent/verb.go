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
	i := slices.IndexFunc(ts, func(t token) bool { return !t.isCourtesy() })
	return ts.at(i)
}

// statesFact is true of "remember that ..." and of a bare "our scanner is ...".
func (ts tokens) statesFact() bool {
	lead := ts.lead()
	asksBack := ts.has(recall) && ts.has(question)
	endsInQuestion := ts.at(len(ts)-1).says("?") && !lead.is(remember)
	switch {
	case asksBack, endsInQuestion:
		return false
	case ts.has(remember):
		// "Remember to use 40x when you analyze ..." is an order.
		i := slices.IndexFunc(ts, func(t token) bool { return t.is(remember) })
		reminder := ts.at(i+1).says("to") || !lead.is(remember)
		order := reminder && ts.hasWork() && ts.has(file)
		return !order
	case lead.says("note") && len(ts) > 2:
		return !ts.hasWork()
	default:
		hasSubject := lead.is(article) || ts.at(0).says("we", "i")
		hasPredicate := ts.has(copula) || ts.at(1).says("use", "have")
		asks := ts.hasWork() || ts.has(question, showing, running, chore)
		aboutWork := ts.denies(file) || ts.has(file, agentName, helper, zoom, threshold)
		return hasSubject && hasPredicate && !asks && !aboutWork
	}
}

// asksForHandOff is true of "what did you send it, and what came back?".
func (ts tokens) asksForHandOff() bool {
	aboutResult := ts.has(field, classing)
	newWork := ts.has(file) && !ts.has(recall)
	aboutUser := ts.say("did i", "i told you", "i said")
	if aboutResult || newWork || aboutUser {
		return false
	}
	looksBack := ts.has(recall) ||
		ts.say("sent", "gave", "told", "handed", "returned", "replied", "received", "passed", "asked", "hand off", "handoff", "got back", "exchange")
	sending := slices.ContainsFunc(ts, func(t token) bool {
		return t.is(handoff) && !t.says("say", "said", "message", "told") || t.says("came back")
	})
	talkWithAgent := ts.has(agentName, helper) && ts.has(handoff, showing, pick)
	return looksBack && ts.has(question, showing, reading) && (sending || talkWithAgent)
}

// asksInWords is true of a question about the past or about how things work, which needs no tool.
func (ts tokens) asksInWords(aboutFile bool) bool {
	i := slices.IndexFunc(ts, func(t token) bool { return t.is(recall, explain) && !t.denied })
	if i < 0 {
		done := func(t token) bool { return t.isToolVerb() && strings.HasSuffix(t.text, "ed") } // "what it measured"
		return ts.has(question) && slices.ContainsFunc(ts, done) && !ts.has(file, copula) && !ts.hasSetting()
	}
	// An order in another clause, or ahead of it, still stands: "classify it and explain the result".
	for j, t := range ts {
		if ts.ordersWorkAt(j) && (j < i || t.clause != ts[i].clause) {
			return false
		}
	}
	// "Tell me about the fold slide" takes a tool, and "explain why it failed" does not.
	invites := ts[i] == ts.lead() && ts[i].says("tell me about", "how does", "how would", "explain", "what happens", "what would happen")
	if invites && aboutFile && !ts.has(recall) && !ts.at(i+1).is(question, explain) {
		return false
	}
	return ts[i].is(explain) || ts.has(question) || i == 0 || ts[i].says("remind me")
}

// ordersWorkAt reports whether the token at i is a verb of work, where an order would have it.
func (ts tokens) ordersWorkAt(i int) bool {
	opens := ts.before(i, filler, only).is(edge, mark, join, correction, pick, agentName, helper, showing)
	return opens && ts[i].sense.isWork() && !ts[i].denied
}

// asksToRead tells "open the file" from "open it and tell me its class".
func (ts tokens) asksToRead(aboutFile bool) bool {
	aboutResult := ts.has(field, state) || ts.hasSetting()
	analysis := aboutResult || ts.hasToolVerb() || ts.has(result)
	opening := ts.say("read", "open", "cat", "head", "dump")
	showsContent := ts.has(raw) && ts.has(showing, reading)
	aboutFile = aboutFile || ts.has(slideNoun, again) && (opening || showsContent)
	aboutDocument := !ts.hasImage() && slices.ContainsFunc(ts, token.isDocument)
	switch {
	case ts.lead().says("read") && !analysis:
		return true
	case ts.lead().is(chore), !aboutFile:
		return false
	case aboutDocument:
		return ts.has(raw, reading, showing, question) && !ts.has(chore, analyzing, classing)
	case ts.at(0).is(pager) && ts.at(1).is(file), ts.namesLines() && !aboutResult && !ts.ordersAnalysis():
		return true
	case ts.hasToolVerb():
		return false
	case ts.has(raw):
		// "In one line" and "the raw numbers" are about the answer.
		rawResult := ts.has(result) && !slices.ContainsFunc(ts, func(t token) bool { return t.is(raw) && !t.says("raw") })
		onlyResultWord := !aboutResult && !ts.has(running) && !rawResult
		return !analysis || opening || onlyResultWord
	default:
		what := slices.IndexFunc(ts, func(t token) bool { return t.says("what") })
		whatIsIn := what >= 0 && ts.at(what+1).is(copula) && ts.at(what+2).says("in")
		shown := (ts.say("show", "see") || whatIsIn) && !ts.has(running, table, comparing)
		return !analysis && (ts.has(reading) || shown)
	}
}

// namesLines is true of "the header" and "the first 4 lines", which only reading can show.
func (ts tokens) namesLines() bool {
	for i, t := range ts {
		ofFile := t.says("header") || t.says("lines") && !ts.before(i, number).says("in") // not "answer in 2 lines"
		if ofFile && !t.denied && !ts.inPast(i) {
			return true
		}
	}
	return false
}

// ordersAnalysis reports whether analysis is asked for now, and of a slide rather than of its lines.
func (ts tokens) ordersAnalysis() bool {
	for i, t := range ts {
		ofLines := ts.after(i, article, plain, number).is(raw)
		if t.isToolVerb() && !t.denied && !ts.inPast(i) && !ofLines {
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
	case ts.hasToolVerb():
		return slide || ts.namesNoOtherMatter(r)
	case ts.denies(analyzing, running):
		return false
	case slide:
		return ts.impliesAnalysis(r, who)
	default:
		// With no slide to go by, it takes a setting or a verb, and no talk of anything else.
		bare := !ts.has(question, plain, explain)
		changesSetting := ts.setsANumber() && (bare || ts.has(running, again))
		hasObject := ts.has(slideNoun) || bare && ts.has(again)
		return changesSetting || ts.has(running) && len(r.Files) == 0 && hasObject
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

func (ts tokens) setsANumber() bool { return ts.hasSetting() && ts.has(number) }

// namesNoOtherMatter judges a word for analysis that has no slide to work on.
// It is false of "what classes are there?" and of "analyze this poem".
func (ts tokens) namesNoOtherMatter(r Request) bool {
	switch {
	case len(r.Files) > 0 && !ts.has(chore), ts.setsANumber():
		return true
	case !ts.has(question) && (ts.has(slideNoun) || !ts.has(plain)):
		return true
	default:
		opensAsQuestion := ts.lead().is(question, copula)
		return !opensAsQuestion && (ts.has(slideNoun) || ts.refersBack())
	}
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
		justMeasure := t.is(only) && ts.after(i, article, filler, showing, running).is(measuring)
		measureOnly := t.says("only") && ts.at(i-1).is(measuring)
		if justMeasure || measureOnly {
			return true
		}
	}
	return ts.denies(classing)
}
