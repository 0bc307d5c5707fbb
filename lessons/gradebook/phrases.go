package gradebook

import (
	"slices"

	"example.com/scopelab/lessons/grading"
)

// Phrases returns those that were marked in the answers to a question. One
// outlasts the attempt and the learner that it came from, as other marks rest on it.
func (b *Book) Phrases(question string) (phrases []grading.Phrase) {
	for _, l := range slices.Concat(b.Learners, b.Removed) {
		if a := l.Answers[question]; a != nil {
			for _, other := range a.History {
				phrases = append(phrases, other.Decision.Phrases...)
			}
			phrases = append(phrases, a.Decision.Phrases...)
		}
	}
	q, _ := b.Rubric.Question(question)
	// A new rubric may lack a phrase's criterion.
	return slices.DeleteFunc(phrases, func(p grading.Phrase) bool { return q.CheckPhrase(p) != nil })
}

// WithPhrase returns a copy of the decision that marks a phrase. That decides
// nothing by itself, since this answer need not be one that says the phrase.
func (d Decision) WithPhrase(p grading.Phrase) Decision {
	d.Phrases = slices.DeleteFunc(slices.Clone(d.Phrases), func(old grading.Phrase) bool {
		return old.Criterion == p.Criterion && old.Text == p.Text
	})
	d.Phrases = append(d.Phrases, p)
	return d
}

// A Trial is a copy of one question's answers, on which a change can be tried while the book is in use.
type Trial struct {
	book   Book
	change Change
}

// An Effect is what a change would make of an answer.
type Effect struct {
	Learner int
	Answer  *Answer
	// Reversed says that its mark stood, and would be another.
	Reversed bool
}

// Try prepares to try a change that marks a phrase.
func (b *Book) Try(change Change) *Trial {
	t := &Trial{book: Book{Rubric: b.Rubric, Asked: b.Asked}, change: change}
	copyOf := func(learners []*Learner) (copies []*Learner) {
		for _, l := range learners {
			if a := l.Answers[change.Question]; a != nil {
				answers := map[string]*Answer{change.Question: new(*a)}
				copies = append(copies, &Learner{Number: l.Number, Answers: answers})
			}
		}
		return copies
	}
	t.book.Learners, t.book.Removed = copyOf(b.Learners), copyOf(b.Removed)
	return t
}

// Effects returns the answers that the change's last phrase bears on, or whose mark it would reverse.
func (t *Trial) Effects() ([]Effect, error) {
	before := map[int]grading.Mark{}
	for l, a := range t.book.Answers(t.change.Question) {
		before[l.Number] = a.Result()
	}
	if _, err := t.book.Decide([]Change{t.change}, ""); err != nil {
		return nil, err
	}
	phrase := t.change.Now.Phrases[len(t.change.Now.Phrases)-1]
	var effects []Effect
	for l, a := range t.book.Answers(t.change.Question) {
		effect, saysPhrase := Effect{Learner: l.Number, Answer: a}, false
		for _, v := range a.Result().Criteria {
			saysPhrase = saysPhrase || v.ID == phrase.Criterion && v.Phrase == phrase.Text
			if was := before[l.Number]; !was.Review && was.Meets(v.ID) != v.Met {
				effect.Reversed = true
			}
		}
		if saysPhrase || effect.Reversed {
			effects = append(effects, effect)
		}
	}
	return effects, nil
}
