package gradebook

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// The grader is sure of right and of wrong, by the rubric's phrases, and unsure of novel.
const (
	right = "It spares the context."
	wrong = "It is faster."
	novel = "The chatter is parked elsewhere."
)

func testRubric() grading.Rubric {
	question := func(id string) grading.Question {
		return grading.Question{
			ID: id, Prompt: "Why would you hand a long and noisy job to a subagent and not do it yourself?",
			Reference: "Its output stays out of the main conversation, which has room for the work that matters.",
			Criteria:  []grading.Criterion{{ID: "sound", Description: "gives the reason"}},
			Phrases: []grading.Phrase{
				{Criterion: "sound", Text: "spares the context", Earns: true}, {Criterion: "sound", Text: "faster"},
			},
		}
	}
	return grading.Rubric{Questions: []grading.Question{question("q1"), question("q2")}}
}

// A testClass is the class "week", which is read from its shelf afresh for each step.
type testClass struct {
	*testing.T
	*Book
	shelf Shelf
	// base is what each delivery has besides its submissions.
	base  Delivery
	notes string
	// ran lists the agent files that were run.
	ran []string
}

func newClass(t *testing.T) *testClass {
	c := &testClass{T: t, shelf: Shelf{Folder: store.Scratch(fstest.MapFS{})}}
	c.base = Delivery{Rubric: testRubric(), By: "tester", Version: "1"}
	c.base.RunAgents = func(_ context.Context, texts []string) (marks []grading.Mark, err error) {
		for _, text := range texts {
			c.ran, marks = append(c.ran, text), append(marks, AgentMark(text == "good", "ran", ""))
		}
		return marks, nil
	}
	return c
}

func (c *testClass) try(rows ...Submission) error {
	d := c.base
	d.Submissions = rows
	book, notes, err := c.shelf.Deliver(c.Context(), d, "week", "")
	if err == nil {
		c.Book, c.notes = book, strings.Join(notes, "\n")
	}
	return err
}

func (c *testClass) grade(rows ...Submission) *testClass {
	c.Helper()
	c.ok(c.try(rows...))
	return c
}

func (c *testClass) update(change func(*Book) error) error {
	book, err := c.shelf.Update("week", change)
	if err == nil {
		c.Book = book
	}
	return err
}

func (c *testClass) rule(r Ruling) error {
	return c.update(func(b *Book) error { return b.Rule(r, "tester") })
}

// decide rules on a learner's answer to q1.
func (c *testClass) decide(learner int, met string) {
	c.Helper()
	c.ok(c.rule(Ruling{Learner: fmt.Sprint("#", learner), Question: "q1", Met: []string{met}}))
}

func (c *testClass) finalise() {
	c.Helper()
	c.ok(c.update(func(b *Book) error { return b.Finalise("tester") }))
}

func (c *testClass) q1(learner int) *Answer { return c.ByNumber()[learner].Answers["q1"] }

// marks gives each learner's total, or "?" while it waits.
func (c *testClass) marks() string {
	var all []string
	for _, l := range c.Learners {
		if total := c.Total(l); total.Pending > 0 {
			all = append(all, "?")
		} else {
			all = append(all, fmt.Sprint(total.Points))
		}
	}
	return strings.Join(all, " ")
}

func (c *testClass) ok(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// is compares a value as it prints.
func (c *testClass) is(got any, want string) {
	c.Helper()
	if fmt.Sprint(got) != want {
		c.Errorf("got %v, want %s", got, want)
	}
}

// says demands that an error or a text has some words in it.
func (c *testClass) says(got any, want string) {
	c.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		c.Errorf("got %q, want it to say %q", got, want)
	}
}

// row is a learner's answers to q1 and, if there is another, q2.
func row(id string, texts ...string) Submission {
	s := Submission{Person: roster.Person{ID: id}, Source: "week.csv", Answers: map[string]Response{}}
	for i, text := range texts {
		s.Answers[fmt.Sprint("q", i+1)] = Response{Text: text}
	}
	return s
}

// rows gives each of s1, s2 and so on one answer to q1.
func rows(texts ...string) (all []Submission) {
	for i, text := range texts {
		all = append(all, row(fmt.Sprint("s", i+1), text))
	}
	return all
}

func (s Submission) on(day int) Submission {
	s.Sent = Time{At: time.Date(2026, 10, day, 9, 0, 0, 0, time.UTC), Local: true}
	return s
}

func (s Submission) from(source string) Submission {
	s.Source = source
	return s
}

func (s Submission) named(name string) Submission {
	s.Name = name
	return s
}

func (s Submission) withAgent(text string) Submission {
	s.Answers[AgentFile] = Response{Text: text}
	return s
}
