package gradebook

import (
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
	learners, parts := b.ByNumber(), grading.Rubric{Questions: b.Parts()}
	for _, c := range changes {
		var a *Answer
		if l := learners[c.Learner]; l != nil {
			a = l.Answers[c.Question]
		}
		if a == nil || a.Text != c.Text || !a.Decision.says(c.Was) {
			refused++
			continue
		}
		before := *a
		a.Decision = c.Now
		q, _ := parts.Question(c.Question)
		b.log(by, learners[c.Learner], c.Question, describe(q, &before, a))
	}
	return refused
}

// Decide is [Book.Apply], after which the grader learns from the decisions and
// reads the other answers to those questions again, unless the book is finalised.
func (b *Book) Decide(changes []Change, by string) (refused int, err error) {
	questions := slices.DeleteFunc(b.Questions(), func(q grading.Question) bool {
		return !slices.ContainsFunc(changes, func(c Change) bool { return c.Question == q.ID })
	})
	phrases := map[string][]grading.Phrase{}
	for _, q := range questions {
		phrases[q.ID] = b.Phrases(q.ID)
	}
	refused = b.Apply(changes, by)
	for _, q := range questions {
		if b.Finalised != nil || slices.Equal(phrases[q.ID], b.Phrases(q.ID)) {
			continue
		}
		for _, a := range b.Answers(q.ID) {
			if len(a.Decision.Met) == 0 {
				a.Mark = grading.Mark{}
			}
		}
	}
	// Saving a decision is never cut short.
	return refused, b.mark(context.Background(), questions...)
}

// Finalise freezes the marks. It refuses while any answer waits for a person.
func (b *Book) Finalise(by string) error {
	if pending := b.Pending(b.Parts()...); pending > 0 {
		return fmt.Errorf("cannot finalise with %s still to review; decide them in scopelab review",
			wording.Count(pending, "answer"))
	}
	if b.Finalised == nil {
		b.Finalised = new(Now(by))
	}
	return nil
}

// describe words a change for the log, or returns "" if the learner would see none.
func describe(q grading.Question, before, after *Answer) string {
	var parts []string
	for _, v := range after.Result().Criteria {
		if v.Met != before.Result().Meets(v.ID) {
			parts = append(parts, fmt.Sprintf("%s is now %s", v.ID, MetOrNot(v.Met)))
		}
	}
	if now := after.Decision.Adjustment; !now.says(before.Decision.Adjustment) {
		parts = append(parts, describeAdjustment(now))
	}
	switch was, now := before.Points(q), after.Points(q); {
	case before.Pending() && !after.Pending():
		parts = append(parts, fmt.Sprintf("decided at %g of %g", now, q.OutOf()))
	case after.Pending() && !before.Pending():
		parts = append(parts, "returned to review")
	case now != was:
		parts = append(parts, fmt.Sprintf("points %g to %g", was, now))
	}
	if after.Decision.Comment != before.Decision.Comment {
		parts = append(parts, fmt.Sprintf("comment %q", after.Decision.Comment))
	}
	return strings.Join(parts, "; ")
}

func describeAdjustment(a Adjustment) string {
	if a.IsZero() {
		return "adjustment taken back"
	}
	return "adjusted by " + a.String()
}
