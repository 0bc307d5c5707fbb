package grading

import "slices"

// A marker is a question, fitted.
type marker struct {
	question Question
	reader   *reader
	examples []reading
}

func fit(q Question) (*marker, error) {
	rules, err := compile(q)
	if err != nil {
		return nil, err
	}
	m := &marker{question: q, reader: newReader(q, rules)}
	for _, e := range q.Examples {
		m.examples = append(m.examples, m.reader.read(e.Text))
	}
	return m, nil
}

// mark lets each example vote, by the share of words that it has in common with the answer.
func (m *marker) mark(answer string) Mark {
	read := m.reader.read(answer)
	var mark Mark
	for _, c := range m.question.Criteria {
		yes, all := 0.0, 1e-9
		for i, example := range m.examples {
			vote := overlap(read.stems(), example.stems())
			vote *= vote * vote * vote
			all += vote
			if slices.Contains(m.question.Examples[i].Met, c.ID) {
				yes += vote
			}
		}
		verdict := Verdict{ID: c.ID, Met: yes > all/2, Certainty: max(yes, all-yes) / all}
		if verdict.Met {
			verdict.Evidence = read[0].text
			mark.Points++
		}
		if verdict.Certainty < 0.6 {
			mark.Review, mark.Reason = true, "unsure of "+c.ID
		}
		mark.Criteria = append(mark.Criteria, verdict)
	}
	return mark
}

func overlap(a, b []string) float64 {
	shared := 0
	for _, stem := range a {
		if slices.Contains(b, stem) {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(b)+1)
}

// Groups sorts answers into groups that say much the same, as indexes into answers.
func (g *Grader) Groups(questionID string, answers []string) [][]int {
	var groups [][]int
	seen := map[string]int{}
	for i, answer := range answers {
		if _, ok := seen[answer]; !ok {
			seen[answer], groups = len(groups), append(groups, nil)
		}
		groups[seen[answer]] = append(groups[seen[answer]], i)
	}
	return groups
}
