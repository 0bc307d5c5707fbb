package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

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
	decision.Stamp = stamp
	return Change{Learner: l.Number, Question: question, Text: a.Text, Was: a.Decision, Now: decision}
}

// Reversed returns the change that undoes c.
func (c Change) Reversed() Change {
	c.Was, c.Now = c.Now, c.Was
	return c
}

// Apply records changes and moves no other mark. In a finalised book it logs them under by.
func (b *Book) Apply(changes []Change, by string) error {
	learners := make(map[int]*Learner, len(b.Learners))
	for _, l := range b.Learners {
		learners[l.Number] = l
	}
	for _, c := range changes {
		l := learners[c.Learner]
		if l == nil || l.Answers[c.Question] == nil || l.Answers[c.Question].Text != c.Text || !l.Answers[c.Question].Decision.says(c.Was) {
			return errors.New("that answer has just been changed in another window; look at it again")
		}
		a := l.Answers[c.Question]
		before := a.Result()
		a.Decision = c.Now
		if what := describe(c, before, a.Result()); b.Finalised != nil && what != "" {
			b.Log = append(b.Log, Entry{Now(by), l.Number, c.Question, what})
		}
	}
	return nil
}

// Decide is [Book.Apply], after which the grader learns from the decisions and
// marks the other answers to those questions again, unless the book is finalised.
func (b *Book) Decide(changes []Change, by string) error {
	if err := b.Apply(changes, by); err != nil {
		return err
	}
	return b.mark(slices.DeleteFunc(b.Questions(), func(q grading.Question) bool {
		return !slices.ContainsFunc(changes, func(c Change) bool { return c.Question == q.ID })
	})...)
}

// Override returns the change by which a learner's answer meets just the named
// criteria, or is confirmed as it stands if met is nil. An empty comment keeps the old.
func (l *Learner) Override(question string, met []string, comment string, stamp Stamp) (Change, error) {
	a := l.Answers[question]
	if a == nil {
		return Change{}, fmt.Errorf("%s has no answer to %q; choose from %s", l, question, strings.Join(slices.Sorted(maps.Keys(l.Answers)), ", "))
	}
	decision := a.Confirmed()
	decision.Comment = cmp.Or(comment, decision.Comment)
	var criteria []string
	for _, v := range a.Mark.Criteria {
		if criteria = append(criteria, v.ID); met != nil {
			decision = decision.With(v.ID, slices.Contains(met, v.ID))
		}
	}
	for _, id := range met {
		if !slices.Contains(criteria, id) && id != "none" {
			return Change{}, fmt.Errorf("question %s has no criterion %q; choose from %s, or none", question, id, strings.Join(criteria, ", "))
		}
	}
	return l.Change(question, decision, stamp), nil
}

// Finalise freezes the marks. It refuses while any answer waits for a person.
func (b *Book) Finalise(by string) error {
	if pending := b.Pending(b.Parts()...); pending > 0 {
		return fmt.Errorf("cannot finalise with %s still to review; decide them in scopelab review", Count(pending, "answer"))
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
		parts = append(parts, "decided at "+Count(after.Points, "point"))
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
