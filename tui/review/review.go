// Package review is the instructor's screens for deciding the answers that the grader is unsure
// of, and for checking a sample of the rest. Each key takes effect at once and is saved in the background.
package review

import (
	"context"
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Config says which class to review, and as whom.
type Config struct {
	Shelf gradebook.Shelf
	Book  *gradebook.Book
	By    string
	Theme *theme.Theme
}

// Run shows the screens until the person leaves, and returns the book with all their work saved.
func Run(ctx context.Context, config Config, options ...tea.ProgramOption) (*gradebook.Book, error) {
	if len(config.Book.Parts()) == 0 {
		return nil, errors.New("this class has no answers to its rubric's questions; grade it again")
	}
	d := newDesk(config)
	stack := screen.NewStack(ctx, d.theme, d.header, d.list)
	err := screen.Show(ctx, stack, options...)
	stack.Close()
	book, saveErr := d.finish()
	return book, errors.Join(err, saveErr)
}

// A desk is what the screens share: the book, and the work that has been done on it.
type desk struct {
	theme *theme.Theme
	by    string

	book *gradebook.Book
	// learners are by their numbers, which outlast each reloading of the book.
	learners map[int]*gradebook.Learner
	parts    []grading.Question
	// question is the position in parts of the one that is open.
	question int

	// list is the bottom screen. Saving is its job, so that it goes on under any other.
	list *answerList
	// history holds what each key changed, to undo.
	history [][]gradebook.Change
	notice  string

	saver      *saver
	finalising bool
	// closed says that the screens are gone, and can start no job.
	closed  bool
	failure error
}

func newDesk(config Config) *desk {
	d := &desk{theme: config.Theme, by: config.By, parts: config.Book.Parts()}
	d.saver = &saver{shelf: config.Shelf, class: config.Book.Name, by: config.By}
	d.show(config.Book)
	d.list = &answerList{desk: d, likeness: config.Book.Likeness()}
	d.list.open(0)
	return d
}

func (d *desk) show(book *gradebook.Book) { d.book, d.learners = book, book.ByNumber() }

func (d *desk) current() grading.Question { return d.parts[d.question] }

func (d *desk) answer(learner int) *gradebook.Answer {
	return d.learners[learner].Answers[d.current().ID]
}

func (d *desk) pending() int { return d.book.Pending(d.parts...) }

// sampleLeft is how many answers must still be checked before the marks can be finalised.
func (d *desk) sampleLeft() int {
	if d.book.Finalised != nil {
		return 0
	}
	return d.book.Sample().Left()
}

// change returns the change that gives a learner's answer to the open question a decision.
func (d *desk) change(learner int, decision gradebook.Decision) gradebook.Change {
	return d.learners[learner].Change(d.current().ID, decision, gradebook.Now(d.by))
}

// decide changes the decision on some learners' answers, as one step to undo.
func (d *desk) decide(learners []int, decision func(learner int) gradebook.Decision) tea.Cmd {
	var changes []gradebook.Change
	for _, learner := range learners {
		if change := d.change(learner, decision(learner)); !change.Idle() {
			changes = append(changes, change)
		}
	}
	if len(changes) == 0 {
		return nil
	}
	d.history = append(d.history, changes)
	return d.apply(changes)
}

// undo takes back the last step, and returns the changes that did so.
func (d *desk) undo() ([]gradebook.Change, tea.Cmd) {
	if len(d.history) == 0 {
		d.notice = "There is nothing to undo."
		return nil, nil
	}
	var reversed []gradebook.Change
	for _, change := range d.history[len(d.history)-1] {
		reversed = append(reversed, change.Reversed())
	}
	d.history = d.history[:len(d.history)-1]
	d.notice = fmt.Sprintf("Undone, for %s.", wording.Count(len(reversed), "answer"))
	return reversed, d.apply(reversed)
}
