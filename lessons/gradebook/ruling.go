package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"
)

// A Ruling decides one learner's work by name, as on an appeal. What it leaves empty stays as it is.
type Ruling struct {
	// Question is "" for a ruling that only adjusts the total.
	Learner, Question string
	// Attempt chooses the text to grade, by its place in the answer's history, counted from 1.
	Attempt int
	// Met names every criterion that the answer meets, or "none".
	Met     []string
	Comment string
	// Adjust replaces the adjustment, and 0 takes it back. Any other needs a Reason.
	Adjust *float64
	Reason string
}

// NewAdjustment checks an adjustment's points and reason.
func NewAdjustment(points float64, reason string, stamp Stamp) (Adjustment, error) {
	const most = 1e6
	switch reason = strings.TrimSpace(reason); {
	case points == 0:
		return Adjustment{}, nil
	case math.IsNaN(points) || math.Abs(points) > most:
		return Adjustment{}, fmt.Errorf("%g is no number of points; give one such as -1 or 0.5", points)
	case reason == "":
		return Adjustment{}, errors.New("an adjustment needs a reason, which the learner will see")
	}
	return Adjustment{Points: points, Reason: reason, Stamp: stamp}, nil
}

// Rule makes a ruling.
func (b *Book) Rule(r Ruling, by string) error {
	l, err := b.Find(r.Learner)
	if err != nil {
		return err
	}
	var adjustment Adjustment
	if r.Adjust != nil {
		if adjustment, err = NewAdjustment(*r.Adjust, r.Reason, Now(by)); err != nil {
			return err
		}
	}
	if r.Question == "" {
		if r.Adjust == nil || r.Met != nil || r.Comment != "" || r.Attempt != 0 {
			return errors.New("say which answer with --question; only --adjust can apply to the total")
		}
		l.Adjustment = adjustment
		b.log(by, l, "", describeAdjustment(adjustment))
		return nil
	}
	a := l.Answers[r.Question]
	if a == nil || a.Mark.Criteria == nil {
		return fmt.Errorf("%s has no marked answer to %q; choose from %s",
			l, r.Question, List(slices.Sorted(maps.Keys(l.Answers))))
	}
	if r.Attempt != 0 {
		if err := b.useAttempt(l, r, by); err != nil {
			return err
		}
	}
	decision, err := r.decision(a)
	if err != nil {
		return err
	}
	if r.Adjust != nil {
		decision.Adjustment = adjustment
	}
	_, err = b.Decide([]Change{l.Change(r.Question, decision, Now(by))}, by)
	return err
}

func (b *Book) useAttempt(l *Learner, r Ruling, by string) error {
	a := l.Answers[r.Question]
	if r.Attempt < 1 || r.Attempt > len(a.History) {
		return fmt.Errorf("%s has no other attempt number %d at %s; scopelab grade --learner lists them",
			l, r.Attempt, r.Question)
	}
	a.use(a.History[r.Attempt-1].Attempt)
	b.log(by, l, r.Question, "another attempt is now the graded one")
	return b.markWithoutRunning()
}

func (r Ruling) decision(a *Answer) (Decision, error) {
	decision := a.Decision
	decision.Comment = cmp.Or(r.Comment, decision.Comment)
	var criteria []string
	for _, v := range a.Mark.Criteria {
		criteria = append(criteria, v.ID)
		if r.Met != nil {
			decision = decision.With(v.ID, slices.Contains(r.Met, v.ID))
		}
	}
	for _, id := range r.Met {
		if !slices.Contains(criteria, id) && id != "none" {
			return decision, fmt.Errorf("question %s has no criterion %q; choose from %s, or none",
				r.Question, id, List(criteria))
		}
	}
	return decision, nil
}

// Remove takes a learner out of the class and its exports. The book keeps their work.
func (b *Book) Remove(who, by string) error {
	return b.move(who, &b.Learners, &b.Removed, by, "removed from the class")
}

// Restore puts a removed learner back.
func (b *Book) Restore(who, by string) error {
	return b.move(who, &b.Removed, &b.Learners, by, "restored to the class")
}

func (b *Book) move(who string, from, to *[]*Learner, by, what string) error {
	l, err := b.findAmong(*from, who)
	if err != nil {
		return err
	}
	*from = slices.DeleteFunc(*from, func(other *Learner) bool { return other == l })
	*to = append(*to, l)
	slices.SortFunc(*to, func(x, y *Learner) int { return cmp.Compare(x.Number, y.Number) })
	b.log(by, l, "", what)
	return b.markWithoutRunning()
}

// markWithoutRunning marks again what a ruling has changed. An agent file that has no mark is left to a person.
func (b *Book) markWithoutRunning() error {
	for _, a := range b.Answers(AgentFile) {
		if a.Mark.Criteria == nil {
			a.Mark, b.Version = AgentMark(false, "", "it has not been run; decide it, or grade the class again"), ""
		}
	}
	b.Graded = time.Now().UTC()
	b.findCopies()
	return b.mark(context.Background(), b.Questions()...)
}
