package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// Limits that keep a class's time and memory in proportion.
const (
	MaxAnswers  = 200_000  // in a class, blank ones included
	MaxAttempts = 1000     // by one learner at one question, in one file
	MaxText     = 32 << 20 // bytes in all of a class's attempts
)

// A Delivery is new material for a book.
type Delivery struct {
	// Submissions from one file stand together, oldest first.
	Submissions []Submission
	// Rubric marks a new book. It replaces a book's own only if NewRubric is set.
	Rubric    grading.Rubric
	NewRubric bool
	// Roster, if there is one, replaces the book's.
	Roster roster.Roster
	// Asked, unless it is nil, are the questions that count. Reached is that of [Asked].
	Asked   []string
	Reached map[string]bool
	// RunAgents marks agent files. It is given those with no mark and, if Version is a new one, the rest.
	RunAgents func(ctx context.Context, texts []string) ([]grading.Mark, error)
	Version   string
	// By is who runs the grading, for the log.
	By string
}

// Take adds a delivery to the book and marks it again. It returns notes on what does not count.
func (b *Book) Take(ctx context.Context, d Delivery) ([]string, error) {
	if b.Rubric.Questions == nil || d.NewRubric && d.Rubric.Hash() != b.Rubric.Hash() {
		if err := b.adopt(d.Rubric); err != nil {
			return nil, err
		}
	}
	if d.Roster != nil {
		b.Roster = d.Roster
	}
	if d.Reached != nil {
		b.Asked.Reached = d.Reached
	}
	if d.Asked != nil {
		if err := b.chooseAsked(d.Asked); err != nil {
			return nil, err
		}
	}
	t := taking{book: b, by: d.By, notes: map[string][]string{}}
	if err := t.takeAll(senders(d.Submissions)); err != nil {
		return nil, err
	}
	b.Graded, b.Seed = time.Now().UTC(), cmp.Or(b.Seed, rand.Uint64())
	b.inferAsked()
	b.findCopies()
	if err := b.markAgents(ctx, d); err != nil {
		return nil, err
	}
	return t.report(), b.mark(ctx, b.Questions()...)
}

func (b *Book) adopt(rubric grading.Rubric) error {
	if b.Finalised != nil {
		return fmt.Errorf("class %s is finalised, so its rubric cannot change; "+
			"leave out --rubric, or try the rubric on a new --class", b.Name)
	}
	if _, taken := rubric.Question(AgentFile); taken {
		return fmt.Errorf("the question id %q is kept for handed-in agent files; give that question another", AgentFile)
	}
	b.Rubric = rubric
	for _, l := range slices.Concat(b.Learners, b.Removed) {
		for question, a := range l.Answers {
			if question != AgentFile {
				a.forgetMarks()
			}
		}
	}
	return nil
}

// What a note can say of the learners or questions that it lists.
const (
	noteOlder    = "the gradebook has a later answer, which stands, from"
	noteLate     = "changed after the marks were finalised, so the earlier answer stands"
	noteRemoved  = "you removed these learners, and they stay out until scopelab review --restore"
	noteAbsent   = "no longer in the file, and kept in the class until scopelab review --remove"
	noteReversed = "these names are another learner's in another order, and are graded apart"
)

// A taking is one delivery on its way into a book.
type taking struct {
	book  *Book
	by    string
	notes map[string][]string
}

func (t taking) note(what string, l *Learner) { t.notes[what] = append(t.notes[what], l.String()) }

func (t taking) report() (notes []string) {
	for _, what := range slices.Sorted(maps.Keys(t.notes)) {
		notes = append(notes, what+": "+List(slices.Compact(t.notes[what])))
	}
	return notes
}

func (t taking) takeAll(senders []sender) error {
	b, f := t.book, t.book.finder()
	before, sent, files := b.Learners, map[*Learner]bool{}, map[string]bool{}
	unique := b.Roster.Unique()
	for _, s := range senders {
		l := f.find(s)
		if l == nil {
			l = f.newLearner(s)
			b.Learners = append(b.Learners, l)
		} else if slices.Contains(b.Removed, l) {
			t.note(noteRemoved, l)
		}
		for rows := s.submissions; len(rows) > 0; {
			n := 1
			for n < len(rows) && rows[n].Source == rows[0].Source {
				n++
			}
			if err := t.takeFile(l, rows[:n], unique); err != nil {
				return err
			}
			files[rows[0].Source], rows = true, rows[n:]
		}
		sent[l] = true
	}
	for _, l := range before {
		fromFile := func(a *Answer) bool { return a.Source != "" && files[a.Source] }
		if !sent[l] && slices.ContainsFunc(slices.Collect(maps.Values(l.Answers)), fromFile) {
			t.note(noteAbsent, l)
		}
	}
	for _, i := range roster.Reversed(people(b.Learners)) {
		t.note(noteReversed, b.Learners[i])
	}
	return b.checkSize()
}

func (b *Book) checkSize() error {
	answers, text := 0, 0
	for _, l := range b.Learners {
		answers += len(l.Answers)
		for _, a := range l.Answers {
			text += len(a.Text)
			for _, other := range a.History {
				text += len(other.Text)
			}
		}
	}
	if text > MaxText {
		return fmt.Errorf("the class's answers pass the limit of %d MiB; split it, and give each part a --class",
			MaxText>>20)
	}
	if answers > MaxAnswers {
		return fmt.Errorf("the class has %d answers, and the limit is %d; split it, and give each part a --class",
			answers, MaxAnswers)
	}
	return nil
}

// takeFile takes in a learner's rows of one file. unique reports a name that the roster has once.
func (t taking) takeFile(l *Learner, rows []Submission, unique func(name string) bool) error {
	attempts, doubts := map[string][]Attempt{}, map[string]string{}
	knownBefore, asked := len(l.Answers) > 0, map[string]bool{}
	for _, row := range rows {
		again := knownBefore && !unique(cmp.Or(row.Name, row.ID))
		for question := range row.Answers {
			again, asked[question] = again || asked[question], true
		}
		identity := identityDoubt(l.Person, row.Person, again)
		for question, r := range row.Answers {
			fresh := row.attempts(question)
			if len(fresh) == 0 {
				continue
			}
			text, a := fresh[len(fresh)-1].Text, l.Answers[question]
			repeated := slices.ContainsFunc(attempts[question], func(e Attempt) bool { return e.Text == text })
			if !repeated && (a == nil || !a.knows(text)) {
				doubts[question] = cmp.Or(r.Doubt, identity, doubts[question])
			}
			if attempts[question] = append(attempts[question], fresh...); len(attempts[question]) > MaxAttempts {
				return fmt.Errorf("%s has more than the limit of %d answers to %s; check the column of names or ids",
					l, MaxAttempts, question)
			}
		}
		if l.Person = row.Fill(l.Person); len(row.Claimed) > len(l.Claimed) {
			l.Claimed = row.Claimed
		}
	}
	for _, question := range slices.Sorted(maps.Keys(asked)) {
		t.takeAnswer(l, question, attempts[question], doubts[question], rows[0].Source)
	}
	return nil
}

// identityDoubt says why a row may not be a learner's. again is true if the learner has answered before.
func identityDoubt(learner, row roster.Person, again bool) string {
	switch {
	case row.MayBeNamesake() && again:
		return "two submissions bear this name and no id; if they are two people's, give each an id and grade again"
	case roster.NamesDiffer(learner, row):
		return fmt.Sprintf("%s and %s both answered as %s; they may be two people", learner.Name, row.Name, row.Key())
	case row.Contradicts(learner):
		return "two submissions bear this name, with different ids or emails; they may be two people"
	default:
		return ""
	}
}

// attempts returns the submission's texts for a question that are not blank, oldest first.
func (s Submission) attempts(question string) (all []Attempt) {
	r := s.Answers[question]
	if r.Text == "" {
		return nil
	}
	for _, text := range r.Earlier {
		all = append(all, Attempt{Text: clip(text), Source: s.Source})
	}
	if question != AgentFile {
		r.Text = clip(r.Text)
	}
	return append(all, Attempt{Text: r.Text, Sent: s.Sent, Source: s.Source})
}

func (t taking) takeAnswer(l *Learner, question string, attempts []Attempt, doubt, source string) {
	a, frozen := l.Answers[question], t.book.Finalised != nil
	if a == nil {
		a, frozen = &Answer{Attempt: Attempt{Source: source}}, false
		l.Answers[question] = a
		if len(attempts) > 0 {
			t.book.log(t.by, l, question, "answer added late")
		}
	}
	if len(attempts) == 0 {
		return
	}
	if !frozen {
		a.Doubt = cmp.Or(doubt, a.Doubt)
	}
	switch a.receive(attempts, frozen) {
	case superseded:
		t.note(noteOlder, l)
	case tooLate:
		t.note(noteLate, l)
	}
}

// clip keeps only so much of an overlong answer as still shows that it is overlong.
func clip(text string) string {
	if len(text) <= store.MaxTyped {
		return text
	}
	return strings.ToValidUTF8(text[:store.MaxTyped], "") + "\n(cut here; the rest is in the file that was graded)"
}
