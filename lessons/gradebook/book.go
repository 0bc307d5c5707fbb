// Package gradebook keeps a class's answers, the grader's marks and a person's
// decisions. The packages below it bring answers in (sheet, handin, intake) and
// take marks out (export).
//
// Three rules hold throughout. A person's decision outranks any mark. An unsure
// mark has no points until a person decides. Once a book is finalised, nothing
// but a logged decision changes an answer's points.
package gradebook

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// AgentFile is the ID under which a handed-in agent file is marked and reviewed
// like an answer. It is reported beside the total, and not counted in it.
const AgentFile = "agent-file"

// Trusted is the one criterion of [AgentFile].
const Trusted = "trusted"

// A Book is one class's gradebook.
type Book struct {
	Format int `json:"format"`
	// Name is that of the book's file.
	Name      string        `json:"-"`
	Graded    time.Time     `json:"graded"`
	Finalised *Stamp        `json:"finalised,omitempty"`
	Learners  []*Learner    `json:"learners"`
	Roster    roster.Roster `json:"roster,omitempty"`
	// Log holds every change made since the book was finalised.
	Log []Entry `json:"log,omitempty"`
	// Rubric is a whole copy, so that an appeal is heard against what was used.
	Rubric grading.Rubric `json:"rubric"`
}

// A Stamp says who did something, and when.
type Stamp struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
}

// Now returns a stamp for the present moment.
func Now(by string) Stamp { return Stamp{By: by, At: time.Now().UTC().Truncate(time.Second)} }

func (s Stamp) String() string { return s.By + " on " + s.At.Format("2006-01-02 15:04 MST") }

// An Entry is one line of the log.
type Entry struct {
	Stamp
	Learner  int    `json:"learner"`
	Question string `json:"question"`
	What     string `json:"what"`
}

// A Learner is one person's work.
type Learner struct {
	// Number is unique in the book and never changes, unlike what is known of the person.
	Number int `json:"number"`
	roster.Person
	Answers map[string]*Answer `json:"answers"`
	// Claimed lists the steps that a hand-in says are finished. It earns nothing.
	Claimed []string `json:"claimed_steps,omitempty"`
}

// Questions returns those of the rubric that the class was asked, in its order.
func (b *Book) Questions() []grading.Question {
	return slices.DeleteFunc(slices.Clone(b.Rubric.Questions), func(q grading.Question) bool { return !b.Asked(q.ID) })
}

// Parts returns all that is marked: the questions and, if any was handed in, the agent file.
func (b *Book) Parts() []grading.Question {
	if !b.Asked(AgentFile) {
		return b.Questions()
	}
	return append(b.Questions(), grading.Question{
		ID:       AgentFile,
		Prompt:   "Does the handed-in agent report faithfully on slides that its author has not seen?",
		Criteria: []grading.Criterion{{ID: Trusted, Description: "can be trusted on every unseen slide"}},
	})
}

// Asked reports whether anyone has an answer to a question, even a blank one.
func (b *Book) Asked(question string) bool {
	return slices.ContainsFunc(b.Learners, func(l *Learner) bool { return l.Answers[question] != nil })
}

// Pending counts the answers to some questions that wait for a person.
func (b *Book) Pending(questions ...grading.Question) int {
	count := 0
	for _, l := range b.Learners {
		count += l.Total(questions...).Pending
	}
	return count
}

// A Total is a learner's points for some questions. It is final only if nothing is pending.
type Total struct {
	Points, OutOf int
	// Pending counts the answers that wait for a person. Points leaves them out.
	Pending int
}

// Total adds up the learner's points. A question with no answer earns none.
func (l *Learner) Total(questions ...grading.Question) Total {
	var total Total
	for _, q := range questions {
		total.OutOf += len(q.Criteria)
		switch a := l.Answers[q.ID]; {
		case a == nil:
		case a.Pending():
			total.Pending++
		default:
			total.Points += a.Result().Points
		}
	}
	return total
}

// Find returns the one learner whom an id, email, login or name refers to.
func (b *Book) Find(who string) (*Learner, error) {
	var found []*Learner
	var names []string
	listed := b.Attendance().Listed
	for i, l := range b.Learners {
		if l.Is(who) || listed[i] != nil && listed[i].Is(who) {
			found, names = append(found, l), append(names, strings.TrimSpace(l.String()+" "+l.Email))
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("class %s has no learner %q; give a student id, an email or a whole name", b.Name, who)
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%q could be %s; give an id or an email that only one has", who, strings.Join(names, " or "))
	}
}

// Attendance compares the class with its roster.
func (b *Book) Attendance() roster.Attendance {
	people := make([]roster.Person, len(b.Learners))
	for i, l := range b.Learners {
		people[i] = l.Person
	}
	return b.Roster.Check(people)
}

// LogOf returns the entries of the log that concern one learner.
func (b *Book) LogOf(l *Learner) []Entry {
	return slices.DeleteFunc(append([]Entry{}, b.Log...), func(e Entry) bool { return e.Learner != l.Number })
}
