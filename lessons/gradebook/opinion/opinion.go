// Package opinion has a live model read a class's answers, or draft examples for a question.
//
// An opinion moves no mark: where it differs from the grader's, the answer waits for a person.
// The model is sent one answer at a time, without names, and holds no tools. So the most that
// an answer can win by addressing the model is a wrong line of advice.
package opinion

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/chance"
)

// A Model is a [harness.Model] with a name to sign its opinions.
type Model interface {
	harness.Model
	Name() string
	// Label says where text goes.
	Label() string
}

// A Reader is a model that reads answers after the grader.
type Reader struct {
	Model
	// OnlyWaiting leaves out the answers that the grader is sure of.
	OnlyWaiting bool
	// Progress, if set, is told what share of the answers has been asked about.
	Progress func(share float64)
}

// An Item is an answer that could use a second opinion.
type Item struct {
	learner  *gradebook.Learner
	question grading.Question
	opinion  *grading.Opinion // once it has been given
}

func (i Item) text() string { return i.learner.Answers[i.question.ID].Text }

// Wanted returns the written answers that no person has decided and that this model has not read.
func (r Reader) Wanted(book *gradebook.Book) []Item {
	var items []Item
	for _, q := range book.Questions() {
		for _, l := range book.Learners {
			if a := l.Answers[q.ID]; a != nil && r.wants(a) {
				items = append(items, Item{learner: l, question: q})
			}
		}
	}
	return items
}

func (r Reader) wants(a *gradebook.Answer) bool {
	readable := strings.TrimSpace(a.Text) != "" && len(a.Text) <= store.MaxTyped
	read := a.Opinion != nil && a.Opinion.Reader == r.Name()
	return readable && !read && !a.Decided() && (a.Pending() || !r.OnlyWaiting)
}

// A Tally counts the opinions that were kept, and those among them that differ from the grader's.
type Tally struct{ Read, Disputed int }

// storeEvery bounds the work that a crash can lose. Storing rewrites the whole book.
const storeEvery = 5 * time.Second

var errFinalised = errors.New("the marks are finalised, so a second reader can send none to review; leave out --model")

// Gather asks about each of the [Reader.Wanted] answers, and stores the opinions as it goes.
// It returns the book as last stored even with an error: asking again takes up the rest.
func (r Reader) Gather(
	ctx context.Context, shelf gradebook.Shelf, book *gradebook.Book,
) (*gradebook.Book, Tally, error) {
	if book.Finalised != nil {
		return book, Tally{}, errFinalised
	}
	items, names := r.Wanted(book), namesIn(book)
	keeper := keeper{shelf: shelf, book: book, stored: time.Now()}
	var unusable error
	_, err := chance.Repeat(ctx, len(items), func(i int) error {
		if r.Progress != nil {
			r.Progress(float64(i) / float64(len(items)))
		}
		item := items[i]
		opinion, err := ask(ctx, r.Model, item.question, names.hide(item.text(), item.learner.Person))
		if errors.Is(err, errUnusable) || errors.Is(err, run.ErrStuck) {
			unusable = err
			return nil // It is no outage. If it stopped the run, every later run would stop at the same answers.
		}
		if err != nil {
			return err
		}
		item.opinion = &opinion
		if keeper.unstored = append(keeper.unstored, item); time.Since(keeper.stored) < storeEvery {
			return nil
		}
		return keeper.store()
	})
	err = errors.Join(err, keeper.store())
	if err == nil && keeper.tally.Read == 0 {
		err = unusable
	}
	return keeper.book, keeper.tally, err
}

// A keeper stores opinions a few at a time.
type keeper struct {
	shelf    gradebook.Shelf
	book     *gradebook.Book
	unstored []Item
	stored   time.Time
	tally    Tally
}

func (k *keeper) store() error {
	if len(k.unstored) == 0 {
		return nil
	}
	tally := k.tally
	book, err := k.shelf.Update(k.book.Name, func(b *gradebook.Book) error {
		if b.Finalised != nil {
			return errFinalised
		}
		for _, item := range k.unstored {
			a := item.findIn(b)
			if a == nil {
				continue
			}
			a.Opinion, a.Advice = item.opinion, advice(item.question, *item.opinion)
			if tally.Read++; a.Opinion.Dispute(a.Mark) != "" {
				tally.Disputed++
			}
		}
		return nil
	})
	if err == nil {
		k.book, k.tally, k.unstored, k.stored = book, tally, nil, time.Now()
	}
	return err
}

// findIn returns the item's answer in a later copy of the book, unless it has been changed in another window.
func (i Item) findIn(b *gradebook.Book) *gradebook.Answer {
	at := slices.IndexFunc(b.Learners, func(l *gradebook.Learner) bool { return l.Number == i.learner.Number })
	if at < 0 {
		return nil
	}
	if a := b.Learners[at].Answers[i.question.ID]; a != nil && a.Text == i.text() {
		return a
	}
	return nil
}

// advice words an opinion for the reviewer.
func advice(q grading.Question, o grading.Opinion) string {
	var parts []string
	for _, c := range q.Criteria {
		parts = append(parts, c.ID+" "+gradebook.MetOrNot(slices.Contains(o.Met, c.ID)))
	}
	return strings.TrimSpace(o.Reader + " advises: " + strings.Join(parts, ", ") + ". " + o.Why)
}
