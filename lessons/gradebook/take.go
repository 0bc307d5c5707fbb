package gradebook

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// A Delivery is new material for a book.
type Delivery struct {
	// Submissions holds one for each learner; see [Merge].
	Submissions []Submission
	// Rubric marks a new book. It replaces a book's own only if NewRubric is set.
	Rubric    grading.Rubric
	NewRubric bool
	// Roster, if there is one, replaces the book's.
	Roster roster.Roster
	// By is who runs the grading, for the log.
	By string
}

// Take adds a delivery to the book and marks it again. It returns notes on what it left out.
func (b *Book) Take(ctx context.Context, d Delivery) (notes []string, err error) {
	if b.Rubric.Questions == nil || d.NewRubric && d.Rubric.Hash() != b.Rubric.Hash() {
		if err := b.adopt(d.Rubric); err != nil {
			return nil, err
		}
	}
	if d.Roster != nil {
		b.Roster = d.Roster
	}
	// Another section's file may bear the same name; only a later export says who has gone.
	mayDrop := b.Finalised == nil && b.continuedBy(d.Submissions)
	index, lastNumber := b.index(), 0
	for _, l := range b.Learners {
		lastNumber = max(lastNumber, l.Number)
	}
	sources, delivered := map[string]bool{}, map[*Answer]bool{}
	for _, s := range d.Submissions {
		i, known := index.Same(s.Person)
		if !known {
			lastNumber++
			i, b.Learners = len(b.Learners), append(b.Learners, &Learner{Number: lastNumber, Answers: map[string]*Answer{}})
		}
		l := b.Learners[i]
		l.Person = s.Fill(l.Person)
		index.Put(i, l.Person)
		if s.Claimed != nil {
			l.Claimed = s.Claimed
		}
		for _, question := range slices.Sorted(maps.Keys(s.Answers)) {
			if note := b.takeAnswer(l, question, s, d.By); note != "" && !slices.Contains(notes[max(len(notes)-len(s.Answers), 0):], note) {
				notes = append(notes, note)
			}
			delivered[l.Answers[question]] = true
		}
		sources[s.Source] = s.Source != ""
	}
	if mayDrop {
		notes = append(notes, b.drop(func(a *Answer) bool { return sources[a.Source] && !delivered[a] })...)
	}
	b.Graded = time.Now().UTC()
	return notes, b.mark(ctx, b.Questions()...)
}

func (b *Book) adopt(rubric grading.Rubric) error {
	if b.Finalised != nil {
		return fmt.Errorf("class %s is finalised, so its rubric cannot change; leave out --rubric, or try the rubric on a new --class", b.Name)
	}
	if _, taken := rubric.Question(AgentFile); taken {
		return fmt.Errorf("the question id %q is kept for handed-in agent files; give that question another", AgentFile)
	}
	b.Rubric = rubric
	for _, l := range b.Learners {
		for question, a := range l.Answers {
			if question != AgentFile {
				a.Mark, a.Opinion = grading.Mark{}, nil
			}
		}
	}
	return nil
}

func (b *Book) takeAnswer(l *Learner, question string, s Submission, by string) (note string) {
	a, next := l.Answers[question], s.Answers[question]
	if question != AgentFile {
		next.Text, next.First = clip(next.Text), clip(next.First)
	}
	switch {
	case a == nil && b.Finalised != nil && !b.Asked(question):
		return "question " + question + " was left out, since it would change what the finalised totals are out of"
	case a == nil:
		a = &Answer{}
		l.Answers[question] = a
		if b.Finalised != nil {
			b.Log = append(b.Log, Entry{Now(by), l.Number, question, "answer added late"})
		}
	case b.Finalised != nil && next.Text != a.Text && next.Text != "":
		return fmt.Sprintf("%s changed %s after the marks were finalised; the earlier answer stands", l, question)
	case b.Finalised != nil, next.Text == "" && a.Text != "":
		return ""
	}
	if next.Text != a.Text {
		a.replaceText(next.Text)
	}
	if next.First == "" && a.First != next.Text {
		next.First = a.First
	}
	a.Attempts, a.Source = next, s.Source
	if question == AgentFile {
		a.Mark = s.AgentMark
	}
	return ""
}

// replaceText sets aside the decision on the old text, and takes up any on the new.
func (a *Answer) replaceText(text string) {
	if !a.Decision.IsZero() {
		if a.Superseded == nil {
			a.Superseded = map[string]Decision{}
		}
		a.Superseded[a.Text] = a.Decision
	}
	if a.First == "" {
		a.First = a.Text
	}
	a.Decision, a.Mark, a.Advice = a.Superseded[text], grading.Mark{}, ""
	a.Opinion = nil
	delete(a.Superseded, text)
}

// drop removes the answers that are gone from their source, unless a person has
// worked on them. A learner who is wholly gone goes whole or not at all.
func (b *Book) drop(gone func(*Answer) bool) (notes []string) {
	var names []string
	b.Learners = slices.DeleteFunc(b.Learners, func(l *Learner) bool {
		untouched := func(_ string, a *Answer) bool { return gone(a) && a.Decision.IsZero() && len(a.Superseded) == 0 }
		absent, worked := true, false
		for question, a := range l.Answers {
			absent, worked = absent && gone(a), worked || !untouched(question, a)
		}
		switch {
		case !absent:
			maps.DeleteFunc(l.Answers, untouched)
		case !worked:
			names = append(names, l.String())
		}
		return absent && !worked
	})
	if len(names) == 0 {
		return nil
	}
	return []string{"no longer in what was read, and so taken out of the class: " + List(names)}
}

func (b *Book) index() *roster.Index {
	var index roster.Index
	for i, l := range b.Learners {
		index.Put(i, l.Person)
	}
	return &index
}

// continuedBy reports whether submissions are this class's again, as in a later
// export: most of the smaller side must recur with a written answer unchanged.
// Names alone prove nothing, since two classes may both have a "learner-01".
func (b *Book) continuedBy(submissions []Submission) bool {
	index, recurring := b.index(), 0
	for _, s := range submissions {
		if i, known := index.Same(s.Person); known && b.Learners[i].wrote(s) {
			recurring++
		}
	}
	return 2*recurring > min(len(submissions), len(b.Learners))
}

// wrote reports whether a submission repeats one of the learner's written answers
// or, where there are none, comes from the same place with none either.
func (l *Learner) wrote(s Submission) bool {
	blank := true
	for question, next := range s.Answers {
		a := l.Answers[question]
		if a == nil || question == AgentFile { // Many learners hand in the very same agent file.
			continue
		}
		if a.Text != "" && (a.Text == next.Text || a.Text == next.First) {
			return true
		}
		blank = blank && a.Text == "" && next.Text == ""
	}
	return blank && slices.ContainsFunc(slices.Collect(maps.Values(l.Answers)), func(a *Answer) bool { return a.Source == s.Source })
}

// clip keeps only so much of an overlong answer as still shows that it is overlong.
func clip(text string) string {
	if len(text) <= store.MaxTyped {
		return text
	}
	return strings.ToValidUTF8(text[:store.MaxTyped], "") + "\n(cut here; the rest is in the file that was graded)"
}
