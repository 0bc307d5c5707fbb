package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/lessons/roster"
)

// A Submission is what one learner sent at one time: a row of a sheet, or a hand-in.
type Submission struct {
	roster.Person
	Sent Time
	// Source is the file that it was read from.
	Source  string
	Answers map[string]Response
	Claimed []string
}

// A Response is a submission's answer to one question.
type Response struct {
	Text string
	// Earlier holds the texts that came before it, oldest first.
	Earlier []string
	// Doubt says why a person should check that Text is the right one to grade.
	Doubt string
}

// A sender is one person's submissions, in the order in which they were given.
type sender struct {
	roster.Person
	submissions []Submission
}

// senders groups submissions by who sent them. Those with no identity are never joined.
func senders(submissions []Submission) []sender {
	var all []sender
	var index roster.Index
	for _, s := range submissions {
		i, seen := index.Same(s.Person)
		if !seen || s.Key() == "" {
			i, all = len(all), append(all, sender{})
		}
		all[i].Person, all[i].submissions = s.Fill(all[i].Person), append(all[i].submissions, s)
		index.Put(i, all[i].Person)
	}
	return all
}

const anonymous = "anonymous "

// A finder finds the learner whom a sender is.
type finder struct {
	learners []*Learner
	index    roster.Index
	// unnamed holds the anonymous learners by all that they wrote, which is the only way to know them again.
	unnamed map[string][]*Learner
	// lastNumber and lastAnonymous are the highest in use.
	lastNumber, lastAnonymous int
}

func (b *Book) finder() *finder {
	f := &finder{learners: slices.Concat(b.Learners, b.Removed), unnamed: map[string][]*Learner{}}
	for i, l := range f.learners {
		f.index.Put(i, l.Person)
		f.lastNumber = max(f.lastNumber, l.Number)
		if l.NameOnly() && strings.HasPrefix(l.Name, anonymous) {
			key := allText(l.Answers, func(a *Answer) string { return a.Text })
			f.unnamed[key] = append(f.unnamed[key], l)
			f.lastAnonymous++
		}
	}
	return f
}

// find returns nil for someone new. It gives each anonymous learner out once.
func (f *finder) find(s sender) *Learner {
	if s.Key() != "" {
		if i, known := f.index.Same(s.Person); known {
			return f.learners[i]
		}
		return nil
	}
	key := allText(s.submissions[0].Answers, func(r Response) string { return clip(r.Text) })
	alike := f.unnamed[key]
	if len(alike) == 0 {
		return nil
	}
	f.unnamed[key] = alike[1:]
	return alike[0]
}

// newLearner returns a learner with the next number.
func (f *finder) newLearner(s sender) *Learner {
	f.lastNumber++
	l := &Learner{Number: f.lastNumber, Answers: map[string]*Answer{}}
	if s.Key() == "" {
		f.lastAnonymous++
		l.Name = fmt.Sprint(anonymous, f.lastAnonymous)
	}
	return l
}

func allText[T any](answers map[string]T, text func(T) string) string {
	var all strings.Builder
	for _, question := range slices.Sorted(maps.Keys(answers)) {
		fmt.Fprintf(&all, "%q%q", question, text(answers[question]))
	}
	return all.String()
}

// continuedBy reports whether senders are this class again, as in a later
// export: most of the smaller side must recur with a written answer unchanged.
// Names alone prove nothing, since two classes may both have a "learner-01".
func (b *Book) continuedBy(senders []sender) bool {
	f, recurring := b.finder(), 0
	for _, s := range senders {
		if l := f.find(s); l != nil && slices.ContainsFunc(s.submissions, l.sentBefore) {
			recurring++
		}
	}
	return 2*recurring > min(len(senders), len(b.Learners))
}

// sentBefore reports whether a submission repeats one of the learner's written
// answers or, where there are none, comes from the same file with none either.
func (l *Learner) sentBefore(s Submission) bool {
	blank, sameFile := true, false
	for question, r := range s.Answers {
		a := l.Answers[question]
		if a == nil || question == AgentFile { // Many learners hand in the very same agent file.
			continue
		}
		if a.Text != "" && r.Text != "" && (a.knows(clip(r.Text)) || slices.ContainsFunc(r.Earlier, a.knows)) {
			return true
		}
		blank = blank && cmp.Or(a.Text, r.Text) == ""
		sameFile = sameFile || a.Source == s.Source
	}
	return blank && sameFile
}
