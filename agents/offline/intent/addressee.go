package intent

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// An addressee is whom a prompt gives its work to.
type addressee struct {
	agent           string
	delegate, alone bool
	// ordered is true if the agent is told to do it, and not just mentioned.
	ordered bool
	// from and to bound the tokens that say so: "use the reviewer subagent to".
	from, to int
}

func (ts tokens) addressee() addressee {
	var found addressee
	asking := ts.has(recall, explain, why, question)
	for i, t := range ts {
		if t.denied || !t.is(agent, helper, delegate) {
			continue
		}
		a := ts.addresseeAt(i, asking)
		if !found.delegate || a.ordered && !found.ordered || a.agent != "" && found.agent == "" {
			found = a
		}
	}
	// In "tell the reviewer to do it on its own", an order by name outweighs the rest.
	byName := found.ordered && found.agent != ""
	if ts.denies(agent, helper, delegate) && !found.ordered || ts.has(alone) && !byName {
		return addressee{alone: true}
	}
	return found
}

// addresseeAt reads the words round the agent at i. In a question they are less likely to be an order.
func (ts tokens) addresseeAt(i int, asking bool) addressee {
	a := addressee{agent: ts[i].value, delegate: true, from: ts.previous(i, article, helper) + 1, to: ts.next(i, helper)}
	if ts.at(a.from-1).says("a", "an") {
		a.from--
	}
	before, after := ts.at(a.from-1), ts.at(a.to)
	picked := before.is(pick) || before.says("run")
	if picked {
		a.from--
	}
	opens := ts.at(a.from-1).is(edge, showing) || ts.at(a.from-1).isCourtesy()
	hailed := opens && after.says(",", ":", "to", "on") && (picked || a.agent != "")
	switch {
	case after.says("know", "knows"):
		return addressee{agent: a.agent, delegate: true, ordered: true} // The question makes no sense without its words.
	case ts[i].is(delegate), strings.HasPrefix(ts[i].text, "@"), hailed, before.says("can", "could") && a.from == 1:
		a.ordered = true
	case picked:
		a.ordered = opens || !asking || before.says("use", "using", "via")
	}
	if hailed || after.says("to", "on", "for", "should") {
		a.to++
	}
	return a
}

// without returns the text of the tokens, less those that pick the agent.
func (ts tokens) without(who addressee, prompt string) string {
	before, after := ts[:who.from], ts[who.to:]
	if before.lead().is(edge) {
		before = nil // It was only "please" or "can you".
	}
	separator := " "
	if after.at(0).says(",", ".", ";", ":", "?", "!") {
		separator = ""
	}
	return strings.TrimSpace(before.of(prompt) + separator + after.of(prompt))
}

// Fit says how well an agent's description fits a request: 0 if it does not name the job, and more
// for each topic that the two share. What the request's verb is done to counts most.
func (l *Language) Fit(r Request, description string) int {
	described := l.tokenize(description, nil)
	offered, asked := l.topicsOf(described), l.Topics(r.Text)
	fit := 0
	for i, topic := range asked {
		if slices.Contains(offered, topic) {
			fit++
			if i == 1 {
				fit += len(asked)
			}
		}
	}
	sameVerb := len(asked) > 0 && slices.Contains(offered, asked[0])
	switch {
	case r.Verb == Work && l.describesWork(described):
		return 1 + fit
	case r.Verb == Other && (sameVerb && (len(r.Subjects) > 0 || fit > 1) || fit > 1 && !l.describesWork(described)):
		return fit
	default:
		return 0
	}
}

// describesWork is true of a description that speaks of the tools' subjects, and says what
// the agent does with them or when to use it. "Does tissue things" says neither.
func (l *Language) describesWork(ts tokens) bool {
	onTopic := slices.ContainsFunc(ts, func(t token) bool {
		isGeneral := slices.Contains([]string{"file", "case", "item"}, english.Stem(t.text))
		return !t.denied && (t.is(noun) && !isGeneral || t.is(subject, field))
	})
	saysWhen := ts.say("use") && ts.say("any", "every", "all", "whenever", "when")
	return onTopic && (ts.has(analyzing, tool, running) || saysWhen)
}

// Topics returns the roots of a text's telling words.
func (l *Language) Topics(text string) []string { return l.topicsOf(l.tokenize(text, nil)) }

// topicsOf returns the roots of the telling words, with one root for words that mean the same.
func (l *Language) topicsOf(ts tokens) []string {
	var topics []string
	for _, t := range ts {
		if t.denied || t.isCourtesy() || t.is(file, subject, number, helper, showing, pick, recall, remember) {
			continue
		}
		if word, ok := l.synonyms[english.Stem(t.text)]; ok {
			t.text = word
		}
		topics = append(topics, english.Topics(t.text)...)
	}
	return distinct(topics)
}
