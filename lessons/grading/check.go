package grading

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

func (r Rubric) check() error {
	if len(r.Questions) == 0 {
		return errors.New(`it has no questions; list them under "questions:"`)
	}
	if !isWeight(r.FixWeight) {
		return fmt.Errorf("fix_weight is %v; give the points that it is worth, from 0 to %d", r.FixWeight, maxWeight)
	}
	seen := map[string]bool{}
	for i, q := range r.Questions {
		if err := claimID(seen, q.ID); err != nil {
			return fmt.Errorf("question number %d %w", i+1, err)
		}
		if err := q.check(); err != nil {
			return fmt.Errorf("question %s: %w", q.ID, err)
		}
	}
	return nil
}

func claimID(seen map[string]bool, id string) error {
	switch {
	case blank(id):
		return errors.New("has no id; give it a short one")
	case seen[id]:
		return fmt.Errorf("repeats the id %q; give each its own", id)
	}
	seen[id] = true
	return nil
}

func (q Question) check() error {
	switch {
	case blank(q.Prompt):
		return errors.New("it has no prompt; add the question as learners see it")
	case blank(q.Reference):
		return errors.New("it has no reference; add an answer that meets every criterion")
	case len(q.Criteria) == 0:
		return errors.New("it has no criteria; add one for each point")
	}
	seen := map[string]bool{}
	for i, c := range q.Criteria {
		if err := claimID(seen, c.ID); err != nil {
			return fmt.Errorf("criterion number %d %w", i+1, err)
		}
		if blank(c.Description) {
			return fmt.Errorf("criterion %s has no description; say what an answer must do to meet it", c.ID)
		}
	}
	for _, c := range q.Criteria {
		if err := q.checkWeight(c); err != nil {
			return fmt.Errorf("criterion %s: %w", c.ID, err)
		}
	}
	for i, phrase := range q.Phrases {
		if err := q.CheckPhrase(phrase); err != nil {
			return fmt.Errorf("phrase number %d: %w", i+1, err)
		}
	}
	for i, m := range q.Misconceptions {
		if blank(m.Description) || len(m.Patterns) == 0 {
			return fmt.Errorf("misconception number %d needs a description and at least one pattern", i+1)
		}
		if m.Unless != "" && !seen[m.Unless] {
			return fmt.Errorf("misconception number %d: %w", i+1, q.unknownCriterion(m.Unless))
		}
	}
	for i, example := range q.Examples {
		if err := q.checkExample(example); err != nil {
			return fmt.Errorf("example number %d: %w", i+1, err)
		}
	}
	_, err := compile(q)
	return err
}

func (q Question) checkExample(example Example) error {
	if blank(example.Text) {
		return errors.New(`it has no "text"; add the answer or remove the example`)
	}
	for i, id := range example.Met {
		if slices.Contains(example.Met[:i], id) {
			return fmt.Errorf("it names %s twice; remove one", id)
		}
		if q.criterion(id) < 0 {
			return q.unknownCriterion(id)
		}
	}
	return nil
}

func (q Question) unknownCriterion(id string) error {
	ids := make([]string, len(q.Criteria))
	for i, c := range q.Criteria {
		ids[i] = c.ID
	}
	return fmt.Errorf("%q is not one of the question's criteria; use %s", id, strings.Join(ids, ", "))
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }
