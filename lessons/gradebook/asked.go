package gradebook

import (
	"fmt"
	"slices"

	"example.com/scopelab/lessons/grading"
)

// Asked says which questions count. One that the class never reached is no part of the total.
type Asked struct {
	IDs []string `json:"ids"`
	// Chosen is true if a person listed them. Otherwise they follow from the answers.
	Chosen bool `json:"chosen,omitempty"`
	// Reached is what the register of a class that met online says of each question.
	Reached map[string]bool `json:"reached,omitempty"`
}

// Counts reports whether a question was asked.
func (a Asked) Counts(question string) bool { return slices.Contains(a.IDs, question) }

// Counted returns what the total is made of, in the rubric's order.
func (b *Book) Counted() []grading.Question {
	return slices.DeleteFunc(b.items(), func(q grading.Question) bool { return !b.Asked.Counts(q.ID) })
}

// items returns all that could count: the questions and, if the rubric weighs it, the agent file.
func (b *Book) items() []grading.Question {
	items := slices.Clone(b.Rubric.Questions)
	if b.Rubric.FixWeight > 0 {
		items = append(items, b.agentQuestion())
	}
	return items
}

// Questions returns those that are marked: the ones that count, and any other that someone answered.
func (b *Book) Questions() []grading.Question {
	return slices.DeleteFunc(slices.Clone(b.Rubric.Questions), func(q grading.Question) bool {
		return !b.holds(q.ID) || !b.Asked.Counts(q.ID) && b.count(q.ID, written) == 0
	})
}

// Parts returns all that is marked: the questions and, if any was handed in, the agent file.
func (b *Book) Parts() []grading.Question {
	if !b.holds(AgentFile) {
		return b.Questions()
	}
	return append(b.Questions(), b.agentQuestion())
}

func (b *Book) agentQuestion() grading.Question {
	trusted := grading.Criterion{ID: Trusted, Description: "can be trusted on every unseen slide"}
	if b.Rubric.FixWeight > 0 {
		trusted.Weight = new(b.Rubric.FixWeight)
	}
	return grading.Question{
		ID:       AgentFile,
		Prompt:   "Does the handed-in agent report faithfully on slides that its author has not seen?",
		Criteria: []grading.Criterion{trusted},
	}
}

// NotAsked returns the questions that the class's files have a place for, and that do not count.
func (b *Book) NotAsked() []grading.Question {
	return slices.DeleteFunc(b.items(), func(q grading.Question) bool { return b.Asked.Counts(q.ID) || !b.holds(q.ID) })
}

// holds reports whether anyone has an answer to a question, even a blank one.
func (b *Book) holds(question string) bool {
	return slices.ContainsFunc(b.Learners, func(l *Learner) bool { return l.Answers[question] != nil })
}

func written(a *Answer) bool { return a.Text != "" }

// chooseAsked makes a person's list the questions that count. An empty one leaves it to the answers again.
func (b *Book) chooseAsked(ids []string) error {
	if b.Finalised != nil {
		return fmt.Errorf("class %s is finalised, so the questions that count cannot change", b.Name)
	}
	known := idsOf(b.items())
	for _, id := range ids {
		if !slices.Contains(known, id) {
			return fmt.Errorf("the rubric gives no points for %q; choose from %s", id, List(known))
		}
	}
	b.Asked.IDs, b.Asked.Chosen = ids, len(ids) > 0
	return nil
}

// inferAsked works out which questions the class reached. A few who ran ahead
// do not make a question everyone's: it takes a tenth as many answers as the most
// answered question has or, where the register says that it was not reached, half.
func (b *Book) inferAsked() {
	if b.Finalised != nil || b.Asked.Chosen {
		return
	}
	most := 0
	for _, q := range b.Rubric.Questions {
		most = max(most, b.count(q.ID, written))
	}
	b.Asked.IDs = idsOf(slices.DeleteFunc(b.items(), func(q grading.Question) bool {
		answers := b.count(q.ID, written)
		if reached, known := b.Asked.Reached[q.ID]; known {
			return !reached && 2*answers < len(b.Learners)
		}
		return !b.holds(q.ID) || 10*answers < most
	}))
}

func idsOf(questions []grading.Question) []string {
	ids := make([]string, len(questions))
	for i, q := range questions {
		ids[i] = q.ID
	}
	return ids
}
