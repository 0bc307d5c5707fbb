package intent

import (
	"slices"

	"example.com/scopelab/data/english"
)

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
	case r.Verb != Other:
		return 0
	case sameVerb && len(r.Subjects) > 0, fit > 1 && (sameVerb || !l.describesWork(described)):
		return fit
	default:
		return 0
	}
}

// describesWork is true of a description that speaks of the tools' subjects, and says what
// the agent does with them or when to use it. "Helps with samples" says neither.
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
