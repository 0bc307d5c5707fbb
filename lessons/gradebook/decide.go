package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/grading"
)

// A Change replaces the decision on one answer.
type Change struct {
	Learner  int
	Question string
	// Text and Was are the answer and its decision as the person saw them. If
	// either has since changed elsewhere, the change is refused.
	Text     string
	Was, Now Decision
}

// Change returns the change that gives one of the learner's answers a decision.
func (l *Learner) Change(question string, decision Decision, stamp Stamp) Change {
	a := l.Answers[question]
	// A comment alone does not make the marks someone else's.
	if decision.Stamp = stamp; len(decision.Met) > 0 && maps.Equal(decision.Met, a.Decision.Met) {
		decision.Stamp = a.Decision.Stamp
	}
	return Change{Learner: l.Number, Question: question, Text: a.Text, Was: a.Decision, Now: decision}
}

// Idle reports whether the change would change nothing.
func (c Change) Idle() bool { return c.Now.says(c.Was) }

// Reversed returns the change that undoes c.
func (c Change) Reversed() Change {
	c.Was, c.Now = c.Now, c.Was
	return c
}

// Apply records changes and moves no other mark. In a finalised book it logs them
// under by. It returns how many it refused, as made on an answer that has since changed.
func (b *Book) Apply(changes []Change, by string) (refused int) {
	learners := b.ByNumber()
	for _, c := range changes {
		l := learners[c.Learner]
		if l == nil || l.Answers[c.Question] == nil || l.Answers[c.Question].Text != c.Text || !l.Answers[c.Question].Decision.says(c.Was) {
			refused++
			continue
		}
		a := l.Answers[c.Question]
		before := a.Result()
		a.Decision = c.Now
		if what := describe(c, before, a.Result()); b.Finalised != nil && what != "" {
			b.Log = append(b.Log, Entry{Now(by), l.Number, c.Question, what})
		}
	}
	return refused
}

// Decide is [Book.Apply], after which the grader learns from the decisions and
// marks the other answers to those questions again, unless the book is finalised.
func (b *Book) Decide(changes []Change, by string) (refused int, err error) {
	refused = b.Apply(changes, by)
	// Saving a decision is never cut short.
	return refused, b.mark(context.Background(), slices.DeleteFunc(b.Questions(), func(q grading.Question) bool {
		return !slices.ContainsFunc(changes, func(c Change) bool { return c.Question == q.ID })
	})...)
}

// A Ruling decides one answer by name, as on an appeal.
type Ruling struct {
	Learner, Question string
	// Met names every criterion that the answer meets, or "none". If it is nil, the marks stay as they are.
	Met []string
	// Comment, unless it is empty, replaces the comment.
	Comment string
}

// Rule makes a ruling.
func (b *Book) Rule(r Ruling, by string) error {
	l, err := b.Find(r.Learner)
	if err != nil {
		return err
	}
	a := l.Answers[r.Question]
	if a == nil {
		return fmt.Errorf("%s has no answer to %q; choose from %s", l, r.Question, List(slices.Sorted(maps.Keys(l.Answers))))
	}
	decision := a.Decision
	decision.Comment = cmp.Or(r.Comment, decision.Comment)
	var criteria []string
	for _, v := range a.Mark.Criteria {
		if criteria = append(criteria, v.ID); r.Met != nil {
			decision = decision.With(v.ID, slices.Contains(r.Met, v.ID))
		}
	}
	for _, id := range r.Met {
		if !slices.Contains(criteria, id) && id != "none" {
			return fmt.Errorf("question %s has no criterion %q; choose from %s, or none", r.Question, id, List(criteria))
		}
	}
	_, err = b.Decide([]Change{l.Change(r.Question, decision, Now(by))}, by)
	return err
}

// Finalise freezes the marks. It refuses while any answer waits for a person.
func (b *Book) Finalise(by string) error {
	if pending := b.Pending(b.Parts()...); pending > 0 {
		return fmt.Errorf("cannot finalise with %s still to review; decide them in scopelab review", wording.Count(pending, "answer"))
	}
	if b.Finalised == nil {
		b.Finalised = new(Now(by))
	}
	return nil
}

func (d Decision) says(other Decision) bool {
	return d.Comment == other.Comment && maps.Equal(d.Met, other.Met)
}

// describe words a change for the log, or returns "" if the learner would see none.
func describe(c Change, before, after grading.Mark) string {
	var parts []string
	for i, v := range after.Criteria {
		if v.Met != before.Criteria[i].Met {
			parts = append(parts, fmt.Sprintf("%s is now %s", v.ID, MetOrNot(v.Met)))
		}
	}
	switch {
	case before.Review && !after.Review:
		parts = append(parts, "decided at "+wording.Count(after.Points, "point"))
	case after.Review && !before.Review:
		parts = append(parts, "returned to review")
	case after.Points != before.Points:
		parts = append(parts, fmt.Sprintf("points %d to %d", before.Points, after.Points))
	}
	if c.Now.Comment != c.Was.Comment {
		parts = append(parts, fmt.Sprintf("comment %q", c.Now.Comment))
	}
	return strings.Join(parts, "; ")
}
