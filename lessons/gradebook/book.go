// Package gradebook keeps a class's answers, the grader's marks and a person's
// decisions. The packages below it bring answers in (intake, handin, lms/sheet)
// and take marks out (lms/export).
//
// Five rules hold throughout. A book only gains: no file removes a learner or an
// answer. A person's decision outranks any mark. An unsure mark has no points until
// a person decides. A decision moves no one else's mark unseen. Once a book is
// finalised, nothing but a logged decision changes anyone's points.
package gradebook

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// AgentFile is the ID under which a handed-in agent file is marked and reviewed
// like an answer. It counts in the total only if the rubric gives it a weight.
const AgentFile = "agent-file"

// Trusted is the one criterion of [AgentFile].
const Trusted = "trusted"

// A Book is one class's gradebook.
type Book struct {
	Format int `json:"format"`
	// Name is that of the book's file.
	Name      string     `json:"-"`
	Graded    time.Time  `json:"graded"`
	Finalised *Stamp     `json:"finalised,omitempty"`
	Learners  []*Learner `json:"learners"`
	// Removed holds the work of those whom a person took out of the class.
	Removed []*Learner    `json:"removed,omitempty"`
	Roster  roster.Roster `json:"roster,omitempty"`
	Asked   Asked         `json:"asked"`
	// Seed fixes the random sample, so that it cannot be drawn again until it flatters.
	Seed uint64 `json:"seed"`
	// Version is that of the program and the cases which last ran the agent files.
	Version string `json:"version,omitempty"`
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

// An Entry is one line of the log. Its Question is "" if it concerns a learner's whole work.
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
	// Adjustment applies to the total.
	Adjustment Adjustment `json:"adjustment,omitzero"`
	// Claimed lists the steps that a hand-in says are finished. It earns nothing.
	Claimed []string `json:"claimed_steps,omitempty"`
}

// Answers yields each learner who has an answer to a question, even a blank one, with that answer.
func (b *Book) Answers(question string) iter.Seq2[*Learner, *Answer] {
	return func(yield func(*Learner, *Answer) bool) {
		for _, l := range b.Learners {
			if a := l.Answers[question]; a != nil && !yield(l, a) {
				return
			}
		}
	}
}

// count returns how many of the answers to a question pass a test.
func (b *Book) count(question string, passes func(*Answer) bool) (n int) {
	for _, a := range b.Answers(question) {
		if passes(a) {
			n++
		}
	}
	return n
}

// Pending counts the answers to some questions that wait for a person.
func (b *Book) Pending(questions ...grading.Question) (n int) {
	for _, q := range questions {
		n += b.count(q.ID, (*Answer).Pending)
	}
	return n
}

// A Total is a learner's points for some questions. It is final only if nothing is pending.
type Total struct {
	Points, OutOf float64
	// Pending counts the answers that wait for a person. Points leaves them out.
	Pending int
}

func (t Total) String() string { return fmt.Sprintf("%g of %g", t.Points, t.OutOf) }

// Score adds up the learner's points for some questions. A question with no answer earns none.
func (l *Learner) Score(questions ...grading.Question) Total {
	var total Total
	for _, q := range questions {
		total.OutOf = grading.RoundPoints(total.OutOf + q.OutOf())
		switch a := l.Answers[q.ID]; {
		case a == nil:
		case a.Pending():
			total.Pending++
		default:
			total.Points = grading.RoundPoints(total.Points + a.Points(q))
		}
	}
	return total
}

// Total returns the learner's mark for the whole assignment.
func (b *Book) Total(l *Learner) Total {
	total := l.Score(b.Counted()...)
	total.Points = l.Adjustment.apply(total.Points)
	return total
}

// Find returns the one learner whom an id, email, login or name refers to, or
// a number with "#" before it, which tells apart two who have all else in common.
func (b *Book) Find(who string) (*Learner, error) { return b.findAmong(b.Learners, who) }

func (b *Book) findAmong(learners []*Learner, who string) (*Learner, error) {
	var found []*Learner
	var names []string
	listed := b.Roster.Check(people(learners)).Listed
	for i, l := range learners {
		if who == fmt.Sprint("#", l.Number) || l.Is(who) || listed[i] != nil && listed[i].Is(who) {
			found, names = append(found, l), append(names, fmt.Sprintf("%s (#%d)", l, l.Number))
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("class %s has no learner %q; give a student id, an email or a whole name", b.Name, who)
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%q could be %s; give the number, as in --learner '#%d'",
			who, strings.Join(names, " or "), found[0].Number)
	}
}

// Attendance compares the class with its roster.
func (b *Book) Attendance() roster.Attendance { return b.Roster.Check(people(b.Learners)) }

func people(learners []*Learner) []roster.Person {
	all := make([]roster.Person, len(learners))
	for i, l := range learners {
		all[i] = l.Person
	}
	return all
}

// ByNumber returns the learners by their numbers.
func (b *Book) ByNumber() map[int]*Learner {
	learners := make(map[int]*Learner, len(b.Learners))
	for _, l := range b.Learners {
		learners[l.Number] = l
	}
	return learners
}

// LogOf returns the entries of the log that concern one learner.
func (b *Book) LogOf(l *Learner) []Entry {
	return slices.DeleteFunc(append([]Entry{}, b.Log...), func(e Entry) bool { return e.Learner != l.Number })
}

// log records a change, if it is made to finalised marks.
func (b *Book) log(by string, l *Learner, question, what string) {
	if b.Finalised != nil && what != "" {
		b.Log = append(b.Log, Entry{Now(by), l.Number, question, what})
	}
}
