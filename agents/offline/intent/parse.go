package intent

import (
	"cmp"
	"slices"
	"strings"

	"example.com/scopelab/agents/offline/internal/memo"
)

// Parse reads a prompt or a delegated task as one request, knowing nothing beforehand.
func Parse(prompt string) Request {
	r := parsed(prompt)
	r.Files, r.Extras = slices.Clone(r.Files), slices.Clone(r.Extras)
	return r
}

var parsed = memo.Of(Known{}.Parse)

// Parse reads a prompt as one request.
func (k Known) Parse(prompt string) Request {
	c := k.catalogue()
	return read(c.mark(tokenize(prompt, k.Agents)), prompt, c, k.Earlier)
}

// read builds the request that some tokens of a prompt make.
func read(ts tokens, prompt string, c catalogue, earlier Request) Request {
	who := ts.addressee()
	r := Request{
		Text: strings.TrimSpace(ts.of(prompt)), Alone: who.alone,
		Table: ts.has(table), Extras: ts.extras(prompt), Command: ts.command(prompt),
	}
	r.Files, r.Unclear = c.files(ts, prompt)
	set := ts.settings()
	var whichZoom, whichThreshold string
	r.Magnification, whichZoom = ts.value(zoom, set[zoom], prompt)
	r.Threshold, whichThreshold = ts.value(threshold, set[threshold], prompt)
	referred := len(r.Files) == 0 && r.Unclear == "" && ts.refersBack()
	if referred {
		r.Files = earlier.Files
	}

	work := ts.withoutAsides()
	if work.has(file) {
		ts = work // "Print its reply" does not ask for the file to be printed.
	}
	r.Verb = ts.verb(r, who)
	if ts.asksForListing(r) {
		r.Verb, r.Files, r.Pattern = Other, nil, ts.pattern()
	}
	ordered := who.told && r.Verb != HandOff
	mentionedForWork := who.delegate && (r.Analyzes() || r.Verb == Read)
	if ordered || mentionedForWork {
		r.Agent, r.Delegate = who.agent, true
		r.Text = work.without(who.from, who.to, prompt)
	} else if r.Analyzes() {
		r.Text = strings.TrimSpace(work.of(prompt))
	}
	switch {
	case r.Analyzes():
		if len(r.Files) == 0 {
			r.Unclear = cmp.Or(r.Unclear, c.which(""))
		}
		r.Unclear = cmp.Or(r.Unclear, whichZoom, whichThreshold, ts.whatFor(set[stray], prompt))
		r.openZoom, r.openThreshold, r.openNumber = whichZoom != "", whichThreshold != "", len(set[stray]) > 0
		if (ts.repeats() || referred) && !ts.has(usual) {
			r.Magnification, r.Threshold = cmp.Or(r.Magnification, earlier.Magnification), cmp.Or(r.Threshold, earlier.Threshold)
		}
	case r.Verb == Read:
		if r.Lines, r.FromLine = ts.lines(); r.FromLine == 0 && ts.readsFromEnd() {
			r.Lines, r.LastLines = 0, max(r.Lines, 1)
		}
		if len(r.Files) == 0 {
			r.Unclear = cmp.Or(r.Unclear, "Which file shall I read? Give its path.")
		}
	case ts.namesSlideButNoJob(r):
		r.Unclear = "What shall I do with " + strings.Join(r.Files, " and ") + ": analyze it, or read it?"
	default:
		r.Unclear = ""
	}
	if r.Verb == Remember && !r.Delegate {
		r.Text = ts.fact(prompt)
	}
	return r
}

// asksForListing is true of "list the files that match *.pgm", which asks for names and no more.
func (ts tokens) asksForListing(r Request) bool {
	if r.Verb == Read && len(r.Files) == 0 && ts.pattern() != "" {
		return true // "Show me *.md" needs no one file.
	}
	lists := ts.say("list", "find", "ls", "glob", "match", "matches", "matching")
	ofFiles := ts.pattern() != "" || ts.say("list") && ts.say("files") && !ts.has(file)
	return lists && ofFiles && !ts.hasWork() && !ts.hasSetting() && !ts.has(running, field, state, result, table, remember, recall)
}

// pattern returns the first path that has a wildcard, or "".
func (ts tokens) pattern() string {
	return ts.at(slices.IndexFunc(ts, func(t token) bool { return t.is(file) && strings.Contains(t.text, "*") })).text
}

// namesSlideButNoJob is true of a prompt that is little more than a slide's path.
func (ts tokens) namesSlideButNoJob(r Request) bool {
	hasJob := r.Verb != Other || r.Command != "" || r.Delegate || ts.has(chore, beyond, conjecture)
	return !hasJob && ts.has(file) && slices.ContainsFunc(r.Files, IsSlide)
}

// refersBack is true of "do that slide again", and of "now at 40x".
func (ts tokens) refersBack() bool {
	for i, t := range ts {
		// "The liver slide" is some other slide, whatever "it" is.
		if t.is(slideNoun) && ts.at(i-1).is(plain) && ts.at(i-2).is(article) {
			return false
		}
	}
	for i, t := range ts {
		pronoun := t.is(again) && !t.denied && !ts.at(i+1).is(plain, copula)
		pronounInPhrase := t.says("was its", "was it", "did it", "do it", "do that", "do this", "you do it")
		lastOne := t.is(last) && ts.at(i+1).is(slideNoun, number)
		if pronoun || pronounInPhrase || lastOne {
			return !ts.say("another", "other", "different", "next")
		}
	}
	return !ts.has(slideNoun, plain, every) && ts.hasSetting()
}

// repeats reports whether the settings that are not stated are to stay as they were.
func (ts tokens) repeats() bool {
	return ts.say("again", "same", "rerun", "redo", "repeat")
}

// without returns the text of the tokens, less ts[from:to].
func (ts tokens) without(from, to int, prompt string) string {
	before, after := ts[:min(from, len(ts))], ts[min(to, len(ts)):]
	if !slices.ContainsFunc(before, func(t token) bool { return !t.isCourtesy() }) {
		before = nil // It was only "please" or "can you".
	}
	separator := " "
	if next := after.at(0); next.is(mark, question) && len(next.text) == 1 && !next.says(`"`, "(", "'") {
		separator = ""
	}
	return cmp.Or(strings.TrimSpace(before.of(prompt)+separator+after.of(prompt)), ts.of(prompt))
}

// fact returns what is to be remembered, less "remember that".
func (ts tokens) fact(prompt string) string {
	lead := ts.lead()
	if !lead.is(remember) && !lead.says("note") {
		return ts.of(prompt)
	}
	i := slices.Index(ts, lead) + 1
	for ts.at(i).says("this", "that", ":", ",", "-", "--", "\n") && !ts.at(i+1).is(copula) {
		i++
	}
	return cmp.Or(ts[i:].of(prompt), ts.of(prompt))
}

// command returns the shell command in "run `gzip x`" or "use Bash to run gzip x".
func (ts tokens) command(prompt string) string {
	i := slices.IndexFunc(ts, func(t token) bool { return t.says("run", "execute") && !t.denied })
	if i < 0 {
		return ""
	}
	rest := prompt[ts[i].End:]
	if _, quoted, ok := strings.Cut(rest, "`"); ok {
		command, _, closed := strings.Cut(quoted, "`")
		// Backticks also mark paths, and the names of slides, agents and tools.
		program, _, _ := strings.Cut(command, " ")
		isName := strings.ContainsAny(program, "-_./") || tokenize(program, nil).has(analyzing, classing, state)
		if closed && program != "" && !isName {
			return command
		}
		return ""
	}
	if slices.ContainsFunc(ts[:i], func(t token) bool { return t.is(shell) && !t.denied }) {
		return strings.TrimSpace(strings.TrimPrefix(prompt[ts[i].End:ts[len(ts)-1].End], ":"))
	}
	return ""
}
