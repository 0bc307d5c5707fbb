package intent

import (
	"slices"

	"example.com/scopelab/data/english"
)

// Fit says how well an agent's description fits the request: 0 if it does not
// name the job at all, and more for each telling word that the two share.
func (r Request) Fit(description string) int {
	described, asked := tokenize(description, nil), tokenize(r.Text, nil)
	offered := described.topics()
	shared := 0
	for _, topic := range asked.topics() {
		if slices.Contains(offered, topic) {
			shared++
		}
	}
	switch {
	case r.Analyzes() && described.namesAnalysis() && described.speaksOfSlides():
		return 1 + shared
	case r.Verb == Other && slices.Contains(offered, english.Stem(asked.lead().text)) && (shared > 1 || len(r.Files) > 0):
		return shared
	default:
		return 0
	}
}

// namesAnalysis is true of a description that says what the agent does with a
// slide, or when to use it. "Does tissue things" says neither.
func (ts tokens) namesAnalysis() bool {
	use := slices.IndexFunc(ts, func(t token) bool { return t.says("use") && !t.denied })
	occasion := use >= 0 && ts[use:].say("any", "every", "all", "whenever")
	return ts.hasToolVerb() || ts.has(running) && ts.has(field, state) || occasion
}

// speaksOfSlides is false of "analyzes log files".
func (ts tokens) speaksOfSlides() bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		general := slices.Contains([]string{"file", "case", "section", "scan"}, english.Stem(t.text))
		slide := t.is(slideNoun) && !general || t.is(file) && IsSlide(t.text)
		return !t.denied && (slide || t.is(state) || t.says("damage"))
	})
}

// Topics returns the stems of a text's telling words, less those that it denies.
func Topics(text string) []string { return tokenize(text, nil).topics() }

func (ts tokens) topics() []string {
	var topics []string
	for _, t := range ts {
		grammar := t.isCourtesy() || t.is(article, either, copula, question, again, every, skip, doubt)
		aboutAsking := t.is(handoff, pick, showing, recall, remember, helper, explain)
		if !t.denied && !grammar && !aboutAsking && !t.is(file, number) {
			topics = append(topics, english.Stem(t.text))
		}
	}
	return distinct(topics)
}
