package grading

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// A Phrase is a few words that a person has marked as earning a point, or as losing it.
// It settles the criterion for every answer that says them.
type Phrase struct {
	Criterion string `yaml:"criterion" json:"criterion"`
	Text      string `yaml:"text" json:"text"`
	Earns     bool   `yaml:"earns" json:"earns"`
}

// CheckPhrase says why a phrase cannot be used for the question, if it cannot.
func (q Question) CheckPhrase(p Phrase) error {
	if q.criterion(p.Criterion) < 0 {
		return q.unknownCriterion(p.Criterion)
	}
	glue := strings.Fields(glueWords + grammarWords)
	isTerm := func(w english.Word) bool { return w.Kind != english.Mark && !slices.Contains(glue, w.Text) }
	if !slices.ContainsFunc(english.Words(p.Text), isTerm) {
		return fmt.Errorf("%q could stand in any answer; choose words that carry the idea", p.Text)
	}
	return nil
}

type markedPhrase struct {
	Phrase
	terms []word
}

func readPhrases(r *reader, phrases []Phrase, criterion string) []markedPhrase {
	var marked []markedPhrase
	for _, p := range phrases {
		terms := slices.DeleteFunc(r.read(p.Text).words(), func(w word) bool { return w.glue })
		if p.Criterion == criterion && len(terms) > 0 {
			marked = append(marked, markedPhrase{p, terms})
		}
	}
	return marked
}

// applyPhrases lets the marked phrases that an answer says settle the finding. If they disagree, it is a toss-up.
func (f *finding) applyPhrases(phrases []markedPhrase, answer reading) {
	for _, p := range phrases {
		at := slices.IndexFunc(answer, p.isIn)
		switch {
		case at < 0:
		case f.phrase == "":
			f.phrase, f.best, f.chance = p.Text, at, indicator(p.Earns)
		case f.chance != indicator(p.Earns):
			f.phrase, f.chance = "", 0.5
			return
		}
	}
}

func (p markedPhrase) isIn(s sentence) bool {
	rest := p.terms
	for _, w := range s.words {
		if len(rest) > 0 && w.stem == rest[0].stem && w.denied == rest[0].denied {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}
