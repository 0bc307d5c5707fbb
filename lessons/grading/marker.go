package grading

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// tolerance is the share of an answer's verdicts that may be expected to be wrong before a person is asked.
	tolerance = 0.1
	// leastCertain is the floor for any one verdict, however sure the others are.
	leastCertain = 0.65
	// mostCertain caps a certainty: examples are themselves marked wrongly now and then.
	mostCertain = 0.99
)

// A marker is a question, fitted.
type marker struct {
	question Question
	reader   *reader
	guard    guard
	space    *space
	examples map[string]Example // by key
	judges   []judge            // by criterion
}

func fit(q Question) (*marker, error) {
	rules, err := compile(q)
	if err != nil {
		return nil, err
	}
	reader := newReader(q, rules)
	m := &marker{question: q, reader: reader, guard: newGuard(q, reader), examples: map[string]Example{}}
	reference := reader.read(q.Reference)
	readings, examples := m.readExamples()
	m.space = newSpace(rules, append(readings, reference))
	samples := make([]sample, len(readings))
	for i, answer := range readings {
		samples[i] = m.sample(answer)
	}
	for c, criterion := range q.Criteria {
		met := make([]bool, len(examples))
		for i, example := range examples {
			met[i] = slices.Contains(example.Met, criterion.ID)
		}
		j := judge{
			patterns: rules.patterns[c], against: rules.against[c],
			phrases:   readPhrases(reader, q.Phrases, criterion.ID),
			reference: m.ownTerms(q.Reference), description: m.ownTerms(criterion.Description),
		}
		j.fit(m.space, samples, met, m.sample(reference))
		m.judges = append(m.judges, j)
	}
	return m, nil
}

// readExamples remembers every example, and returns those that the judges can learn from.
func (m *marker) readExamples() (readings []reading, examples []Example) {
	for _, example := range slices.Backward(m.question.Examples) {
		key := key(example.Text)
		if _, superseded := m.examples[key]; superseded {
			continue
		}
		m.examples[key] = example
		kept, _ := m.guard.screen(m.reader.read(example.Text))
		if len(kept) == 0 {
			continue
		}
		readings, examples = append(readings, kept), append(examples, example)
		if len(example.Met) > 0 && !example.taught {
			m.guard.examples.add(kept.words())
		}
	}
	return readings, examples
}

func (m *marker) sample(answer reading) sample {
	return sample{answer, m.space.bag(answer)}
}

// ownTerms returns, once each, the terms of a text that cannot be lifted from the prompt.
func (m *marker) ownTerms(text string) []word {
	seen := maps.Clone(m.guard.asked)
	return slices.DeleteFunc(m.reader.read(text).words(), func(w word) bool {
		repeated := seen[w.stem]
		seen[w.stem] = true
		return w.glue || repeated
	})
}

func (m *marker) mark(text string) Mark {
	kept, suspicion := m.guard.screen(m.reader.read(text))
	mark := Mark{Criteria: make([]Verdict, len(m.judges)), Reason: suspicion}
	for c, criterion := range m.question.Criteria {
		mark.Criteria[c] = Verdict{ID: criterion.ID, Certainty: mostCertain}
	}
	if len(kept) > 0 {
		answer := m.sample(kept)
		example, known := m.examples[key(text)]
		for c := range m.judges {
			v := &mark.Criteria[c]
			chance, evidence := m.judges[c].weigh(answer)
			if phrase, sentence, found := settle(m.judges[c].phrases, kept); found && !known {
				chance, evidence, v.Phrase = indicator(phrase.Earns), sentence, phrase.Text
			}
			if known {
				chance = indicator(slices.Contains(example.Met, v.ID))
			}
			v.Certainty = min(mostCertain, max(chance, 1-chance))
			if chance > 0.5 {
				v.Met, v.Evidence = true, evidence
				mark.Points++
			} else {
				v.Closest = evidence
			}
		}
		if mark.Points > 0 && !example.taught {
			mark.Reason = cmp.Or(mark.Reason, m.guard.suspect(kept))
		}
		if !known {
			mark.Reason = cmp.Or(mark.Reason, m.doubt(mark.Criteria))
		}
		mark.Misconceptions = m.misconceptions(kept, mark.Criteria)
	}
	mark.Review = mark.Reason != ""
	return mark
}

// doubt says why the verdicts cannot stand without review, or nothing if they can.
func (m *marker) doubt(verdicts []Verdict) string {
	slips := 0.0
	for c, v := range verdicts {
		if m.judges[c].untrained && v.Phrase == "" {
			return "the rubric has too few examples for " + v.ID
		}
		slips += 1 - v.Certainty
	}
	weakest := slices.MinFunc(verdicts, func(a, b Verdict) int { return cmp.Compare(a.Certainty, b.Certainty) })
	if slips/float64(len(verdicts)) <= tolerance && weakest.Certainty >= leastCertain {
		return ""
	}
	return "unsure of " + weakest.ID
}

func (m *marker) misconceptions(answer reading, verdicts []Verdict) []string {
	var found []string
	for i, misconception := range m.question.Misconceptions {
		c := m.question.criterion(misconception.Unless)
		if (c < 0 || !verdicts[c].Met) && answer.matchesAny(m.reader.misconceptions[i]) {
			found = append(found, misconception.Description)
		}
	}
	return found
}
