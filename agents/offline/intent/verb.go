package intent

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// verb decides what kind of thing the tokens ask for, given what else was found in them.
func (p parser) verb(ts tokens, r Request, ordered bool) Verb {
	switch {
	case r.Command != "", r.Pattern != "":
		return Other
	case !ordered && ts.statesFact():
		return Remember
	case !ordered && ts.asksWhy():
		return Why
	case !ordered && ts.asksForHandOff():
		return HandOff
	case ts.asksInWords():
		return Question
	case ts.asksToRead(r):
		return Read
	case p.asksForWork(ts, r, ordered):
		return Work
	case ts.has(question) || ts.lead().is(copula):
		return Question
	default:
		return Other
	}
}

// givesOrder reports whether a clause opens with a verb that takes a tool, and is not about some other time.
func (ts tokens) givesOrder() bool {
	return slices.ContainsFunc(ts.clauses(), func(clause tokens) bool {
		return isOrder(clause.lead()) && !clause.has(past)
	})
}

// statesFact is true of "remember that ..." and of a bare "our scanner is ..." or "we use ...".
func (ts tokens) statesFact() bool {
	lead := ts.lead()
	if i := ts.index(remember); i >= 0 {
		isReminder := ts.at(i+1).says("to") || !lead.is(remember) // "Remember to use 40x when you ..."
		isOrder := ts.has(subject) && (ts.givesOrder() || isReminder && slices.ContainsFunc(ts, isOrder))
		return !ts.has(recall) && !isOrder
	}
	states := lead.is(article) && ts.has(copula) || ts.at(0).says("we", "we use", "i use") || ts.at(0).says("i") && ts.at(1).says("have")
	asks := ts.givesOrder() || ts.has(question, showing, analyzing) || ts.say("please")
	return states && !asks && !ts.has(subject, file, agent, helper) && !ts.denies(subject)
}

// asksWhy is true of "why did you say that?", and of any "why" about what was done.
func (ts tokens) asksWhy() bool {
	i := ts.index(why)
	aboutLastAnswer := ts.has(recall, subject, agent, helper, field, result, again) || !ts.has(plain)
	return i >= 0 && aboutLastAnswer && !ts.givesOrder() && !ts[:i].has(analyzing, tool, running)
}

// asksForHandOff is true of "what did you send it, and what came back?".
func (ts tokens) asksForHandOff() bool {
	isOtherwise := ts.has(field, tool) || ts.has(subject, file) && !ts.has(recall) || ts.say("did i", "i told you", "i said")
	looksBack := ts.has(recall, relay) || ts.say("sent", "gave", "told", "handed", "returned", "received", "hand off", "handoff")
	ofExchange := ts.has(handoff, relay) || ts.has(agent, helper) && ts.say("say", "said", "tell", "give", "ask")
	return !isOtherwise && looksBack && ofExchange && ts.has(question, showing, reading, relay)
}

// asksInWords is true of a question about the past or about how things work, which needs no tool.
func (ts tokens) asksInWords() bool {
	i := ts.index(recall, explain, why)
	if i < 0 || ts.givesOrder() || ts[:i].has(analyzing, tool) {
		return false
	}
	if ts[i].says("explain", "what is a") && ts.has(subject) {
		return false
	}
	return ts[i].is(explain) || ts.has(question) || ts[i] == ts.lead()
}

// asksToRead tells "open the file" from "open it and tell me its class".
func (ts tokens) asksToRead(r Request) bool {
	var ordersWork, namesLines bool
	for i, t := range ts {
		if t.denied || ts.around(i).has(past) {
			continue
		}
		ofLines := ts.after(i, article, plain, number).is(raw) // "examine the first 4 lines"
		ordersWork = ordersWork || t.is(analyzing, tool) && !ofLines
		namesLines = namesLines || t.is(raw)
	}
	wantsResult := ordersWork || ts.has(field, setting, unit) || !namesLines && ts.has(result, table)
	switch lead := ts.lead(); {
	case lead.is(chore):
		return false
	case len(r.Subjects) == 0 && r.Unclear == "":
		return !wantsResult && (lead.says("read") || ts.has(reading, showing) && namesLines && ts.has(noun))
	case ts.has(file) && !ts.has(subject):
		return !ordersWork && !ts.has(running) && ts.has(raw, reading, showing, question)
	default:
		opens := ts.has(reading) || ts.say("show", "see") || lead.says("type", "less", "more")
		return !wantsResult && (namesLines || opens && !ts.has(running))
	}
}

// asksForWork reports whether the request is for the tools of the cases file.
func (p parser) asksForWork(ts tokens, r Request, ordered bool) bool {
	lead := ts.lead()
	hasSubject := ts.has(subject) || !ts.has(file) && len(r.Subjects) > 0
	namesWork := ts.has(analyzing, tool)
	wantsResult := namesWork || ts.has(field, result, table) || len(r.Settings) > 0
	switch {
	case p.verdictTool == "":
		return false
	case lead.is(chore) && (!hasSubject || !namesWork || ts.say(`"`)), ts.denies(analyzing, running) && !namesWork:
		return false
	case !hasSubject && ts.has(file):
		return namesWork && p.Ending != "" // It is for the tool to refuse that file.
	case !hasSubject:
		// It takes a verb or a setting, and no talk of anything else.
		onTopic := ts.has(noun) || !ts.has(plain) || ordered && p.Ending == "" && p.isOnTopic(ts)
		asks := lead.is(question, copula) && !(ordered && p.Ending == "")
		return !asks && onTopic && (namesWork || ts.has(running) || len(r.Settings) > 0 || ordered && p.Ending == "")
	case wantsResult && (namesWork || !ts.has(beyond)), ts.has(running):
		return true
	case len(r.Extras) > 0:
		return len(r.Extras) < len(ts.clauses()) && !lead.is(chore, guessing)
	case ordered:
		return p.Ending == "" || !lead.is(plain) // A job in other words is passed on as it is.
	default:
		asked := ts.has(question, copula, showing, guessing) && !lead.says("where", "who", "when")
		urged := !ts.has(plain) && ts.has(filler, join, correction, again, alone, helper, agent, delegate)
		return asked || urged || ts.has(agent, helper, alone)
	}
}

// isOnTopic reports whether the tokens use a word with which the tools describe their work.
func (p parser) isOnTopic(ts tokens) bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		return t.is(field, result, tool) || t.is(plain) && p.topics[english.Root(t.text)]
	})
}

// extras returns the clauses that ask for what no tool returns.
func (p parser) extras(ts tokens) []string {
	var extras []string
	for _, clause := range ts.clauses() {
		lead := clause.lead()
		asks := lead.is(question, guessing, chore) || clause.trimmed().at(0).is(copula) || clause.say("?") || lead.says("tell me", "say") && clause.say("if", "whether")
		aboutWork := p.isOnTopic(clause) || clause.has(analyzing, running, setting, unit, table, raw, relay, agent, helper, past)
		switch {
		case lead.denied:
		case clause.has(beyond) && !clause.has(setting) && (asks || clause.has(showing, question) || lead.is(beyond, article)),
			asks && !aboutWork && (lead.is(chore) || clause.has(plain, guessing) && !clause.has(subject)):
			extras = append(extras, clause.trimmed().of(p.prompt))
		}
	}
	return extras
}

// findVerdict notes whether the verdict is asked for, or ruled out as in "don't classify" and "only measure".
func (p parser) findVerdict(ts tokens, r *Request) {
	for i, t := range ts {
		ofVerdict := t.is(tool) && t.value == p.verdictTool || t.is(field) && t.value == p.verdict || t.says("verdict")
		isOnlyOne := ts.before(i, article, filler, showing, running).is(only) || ts.at(i+1).says("only")
		r.WantsVerdict = r.WantsVerdict || ofVerdict && !t.denied
		r.NoVerdict = r.NoVerdict || ofVerdict && t.denied || t.is(tool) && isOnlyOne
	}
	r.NoVerdict = r.NoVerdict && !r.WantsVerdict
}

// command returns the shell command in "run `gzip x`" or "use Bash to run gzip x".
func (p parser) command(ts tokens) string {
	i := slices.IndexFunc(ts, func(t token) bool { return t.says("run", "execute") && !t.denied })
	if i < 0 {
		return ""
	}
	rest := p.prompt[ts[i].End:]
	if _, quoted, ok := strings.Cut(rest, "`"); ok {
		command, _, closed := strings.Cut(quoted, "`")
		// Backticks also mark paths, and the names of subjects, agents and tools.
		program, _, _ := strings.Cut(command, " ")
		if !closed || strings.ContainsAny(program, "-_./") || p.tokenize(program, nil).has(analyzing, tool, result, subject) {
			return ""
		}
		return command
	}
	if ts[:i].has(shell) {
		return strings.TrimSpace(strings.TrimPrefix(p.prompt[ts[i].End:ts[len(ts)-1].End], ":"))
	}
	return ""
}

// pattern returns the wildcard of "list the files that match *.md", which asks for names and no more.
func (ts tokens) pattern() string {
	i := slices.IndexFunc(ts, func(t token) bool { return t.is(subject, file) && strings.Contains(t.value, "*") })
	lists := ts.say("list", "find", "ls", "glob", "match", "matches", "matching", "show")
	if i < 0 || !lists || ts.has(analyzing, tool, running, raw, field, result, table, setting, unit) {
		return ""
	}
	return ts[i].value
}
