package intent

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// A name is an agent's name and its words.
type name struct {
	whole string
	words []english.Word
}

func namesOf(agents []string) []name {
	names := make([]name, len(agents))
	for i, agent := range agents {
		names[i] = name{agent, english.Words(agent)}
	}
	return names
}

// A mention is a run of words that hyphens hold together, with what the words round it say of it.
type mention struct {
	from, to int
	called   bool // "@reviewer"
	titled   bool // "reviewer subagent"
	asked    bool // "use the reviewer"
}

func mentionAt(prompt string, words []english.Word, i int) mention {
	m := mention{from: i, to: i + 1}
	for m.to < len(words) && glued(prompt, words[m.to-1], words[m.to]) {
		m.to++
	}
	verb := i - 1
	if wordIs(words, verb, "the", "my", "our", "your") {
		verb--
	}
	m.asked = wordIs(words, verb, "use", "using", "ask", "have", "tell", "let", "get", "via")
	m.titled = wordIs(words, m.to, "subagent", "agent", "sub")
	m.called = wordIs(words, i-1, "@") && (i < 2 || words[i-2].End < words[i-1].Start)
	if m.called && wordIs(words, i, "agent") && m.to > i+1 {
		m.from++ // Claude Code writes @agent-name.
	}
	return m
}

func wordIs(words []english.Word, i int, texts ...string) bool {
	return i >= 0 && i < len(words) && slices.Contains(texts, words[i].Text)
}

// agentAt returns the agent whose name begins at words[i], and the index after it.
// A name that is not known is returned as written, if the wording marks it as one.
func agentAt(prompt string, words []english.Word, i int, names []name) (agent string, to int) {
	if words[i].Kind != english.Letters || words[i].Text == placeholderText || i > 0 && glued(prompt, words[i-1], words[i]) {
		return "", 0
	}
	m := mentionAt(prompt, words, i)
	marked := m.called || m.titled
	everyday := func() bool { return senseOf(words[m.from:m.to]) != plain }

	agent, to = knownAt(words, m.from, names)
	whole := agent != "" && (to == len(words) || !glued(prompt, words[to-1], words[to]))
	if whole && (to > m.from+1 || marked || m.asked || !everyday()) {
		return agent, to
	}
	addressed := wordIs(words, i-1, "the", "hey", "hi") && !isListed(words[i].Text) // "the analyst"
	if m.to == m.from+1 && (marked || addressed) {
		if agent := byOneWord(words[m.from].Text, names, marked); agent != "" {
			return agent, m.to
		}
	}
	written := prompt[words[m.from].Start:words[m.to-1].End]
	hyphenated := strings.Contains(written, "-") && !strings.EqualFold(written, tissue.ServerName)
	namelike := m.titled || hyphenated && wordIs(words, m.to, "to", "on")
	calledByName := m.called && senseOf(words[m.from:m.to]) != helper
	if calledByName || m.asked && namelike && !everyday() {
		return written, m.to
	}
	return "", 0
}

// glued reports whether two words are parts of one name.
func glued(prompt string, a, b english.Word) bool {
	return a.Kind != english.Mark && b.Kind != english.Mark && a.End <= b.Start && slices.Contains([]string{"", "-", "_"}, prompt[a.End:b.Start])
}

// knownAt returns the one known name that best fits the words from i.
func knownAt(words []english.Word, i int, names []name) (agent string, to int) {
	best, tied := 0, false
	for _, n := range names {
		fit, end := n.fit(words, i)
		if fit > best {
			agent, to, best, tied = n.whole, end, fit, false
		} else if fit == best {
			tied = true
		}
	}
	if tied {
		return "", 0
	}
	return agent, to
}

// fit is higher the more words of the name are there, and the fewer the typos. It is 0 if the name is not there.
func (n name) fit(words []english.Word, i int) (fit, to int) {
	const perWord, typoFrom = 10, 5
	if words[i].Text == strings.ReplaceAll(joined(n.words), " ", "") {
		return perWord * len(n.words), i + 1
	}
	if i+len(n.words) > len(words) {
		return 0, 0
	}
	for j, part := range n.words {
		typed := words[i+j].Text
		slips := english.Distance(typed, part.Text, 1)
		// A near miss may be plain English: "tissue analyse", or "she reviewed".
		unmarked := len(n.words) == 1 && i > 0 && words[i-1].Text != "the"
		if slips > 1 || slips == 1 && (len(part.Text) < typoFrom || unmarked || isListed(typed)) {
			return 0, 0
		}
		fit += perWord - slips
	}
	return fit, i + len(n.words)
}

// byOneWord returns the only agent whose name ends in a word or, if anywhere is true, contains it.
func byOneWord(word string, names []name, anywhere bool) string {
	var found []string
	for _, n := range names {
		if at := slices.IndexFunc(n.words, func(w english.Word) bool { return w.Text == word }); at >= 0 && (anywhere || at == len(n.words)-1) {
			found = append(found, n.whole)
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// senseOf returns the sense of some words, if together they are one phrase of the vocabulary.
func senseOf(words []english.Word) sense {
	if matches := lexicon().Find(words); len(matches) == 1 && matches[0].To-matches[0].From == len(words) {
		return matches[0].Meaning
	}
	return plain
}

// An addressee is whom a prompt gives its work to.
type addressee struct {
	agent           string
	delegate, alone bool
	// from and to bound the tokens that say so: "use the reviewer subagent to".
	from, to int
	// told is true if they are an order, and not just a mention.
	told bool
}

// outweighs prefers an order to a mention, and a name to none.
func (a addressee) outweighs(b addressee) bool {
	return a.told && !b.told || a.agent != "" && b.agent == ""
}

func (ts tokens) addressee() addressee {
	var found addressee
	refused, asking := ts.denies(agentName, helper, delegate), ts.has(recall, explain, question)
	for i, t := range ts {
		if t.denied || !t.is(agentName, helper, delegate) {
			continue
		}
		if a := ts.addresseeAt(i, asking); !found.delegate || a.outweighs(found) {
			found = a
		}
	}
	// In "tell the reviewer to do it itself, directly", an order by name outweighs the rest.
	orderedByName := found.told && found.agent != ""
	if refused && !found.told || ts.has(alone) && !orderedByName {
		return addressee{alone: true}
	}
	return found
}

// addresseeAt reads the words round the agent at i. In a question they are less likely to be an order.
func (ts tokens) addresseeAt(i int, asking bool) addressee {
	a := addressee{delegate: true, from: i, to: i + 1, told: ts[i].is(delegate)}
	if ts[i].is(agentName) {
		a.agent = ts[i].text
	}
	for n := 0; n < 3 && (ts.at(a.from-1).is(article, helper) || ts.at(a.from-1).says("@", "a", "an", `"`, "'")); n++ {
		a.from--
	}
	for n := 0; n < 3 && (ts.at(a.to).is(helper) || ts.at(a.to).says(`"`, "'")); n++ {
		a.to++
	}
	before, after := ts.at(a.from-1), ts.at(a.to)
	picked := before.is(pick) || before.says("ask", "run")
	if picked {
		a.from--
	}
	opens := ts.at(a.from-1).is(edge, showing) || ts.at(a.from-1).isCourtesy()
	hailed := opens && after.says(",", ":")
	switch {
	case ts.at(i - 1).says("@"), after.says("know", "knows"):
		a.told = true
	case picked:
		a.told = a.told || opens || before.says("use", "using", "via") || !asking
	case hailed, before.says("can", "could") && a.from == 1:
		a.told = true
	}
	if after.says("to", "on", "for", "should") || hailed {
		a.to++
	}
	if after.says("know", "knows") {
		a.from, a.to = 0, 0 // The question makes no sense without them.
	}
	return a
}
