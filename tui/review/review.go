// Package review is the instructor's screen for deciding the answers that the
// grader is unsure of. Each key takes effect at once and is saved in the background.
package review

import (
	"context"
	"errors"
	"slices"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Run shows the screen until the person leaves, and returns the book with all their work saved.
func Run(ctx context.Context, shelf gradebook.Shelf, book *gradebook.Book, by string, look *theme.Theme, options ...tea.ProgramOption) (*gradebook.Book, error) {
	m := newModel(shelf, book, by, look)
	if len(m.parts) == 0 {
		return nil, errors.New("this class has no answers to its rubric's questions; grade it again")
	}
	err := screen.Show(ctx, m, options...)
	book, saveErr := m.finish()
	return book, errors.Join(err, saveErr)
}

// A mode is what the keys are doing.
type mode int

const (
	browsing mode = iota
	commenting
	confirming // asked whether to finalise
	helping
	summarising
)

// A row of the list is one answer or, with several members, the head of a group.
type row struct {
	// members are learners' numbers, which outlast each reloading of the book.
	members []int
	// branch joins a member to the head of its group.
	branch string
}

// A step is what one key changed.
type step struct {
	changes  []gradebook.Change
	question int
	members  []int
}

type model struct {
	theme *theme.Theme
	size  theme.Size
	by    string

	book     *gradebook.Book
	learners map[int]*gradebook.Learner
	parts    []grading.Question
	likeness gradebook.Likeness

	// The rows keep their order while a question is open, so that nothing moves under the cursor.
	question    int
	rows        []row
	cursor, top int // top is the first line shown of the answer, or of a page
	// roaming says that the person chose this row, and was not led to it.
	roaming bool

	mode    mode
	comment textinput.Model
	history []step
	notice  string

	saver              *saver
	saving, finalising bool
	failure            error
}

func newModel(shelf gradebook.Shelf, book *gradebook.Book, by string, look *theme.Theme) *model {
	m := &model{theme: look, by: by, likeness: book.Likeness(), saver: &saver{shelf: shelf, class: book.Name, by: by}}
	m.comment = textinput.New()
	m.comment.Prompt = ""
	m.comment.Cursor.SetMode(cursor.CursorStatic)
	m.parts = book.Parts()
	if m.show(book); len(m.parts) > 0 {
		m.open(0)
		m.seekPending(0)
	}
	return m
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = theme.Size(msg)
		m.comment.Width = max(m.size.Width-len(commentLabel)-3, 1)
	case savedMsg:
		m.saved(msg)
		if msg.err != nil {
			return m, nil // The next key tries again.
		}
	case tea.KeyMsg:
		for _, press := range screen.Presses(msg) {
			if leave := m.press(press); leave {
				return m, tea.Quit
			}
		}
	}
	return m, m.save()
}

func (m *model) show(book *gradebook.Book) { m.book, m.learners = book, book.ByNumber() }

func (m *model) current() grading.Question { return m.parts[m.question] }

func (m *model) answer(number int) *gradebook.Answer {
	return m.learners[number].Answers[m.current().ID]
}

// open lists a question's answers, least sure first.
func (m *model) open(question int) {
	m.question, m.rows, m.cursor, m.top = question, nil, 0, 0
	for _, group := range m.book.Queue(m.current().ID, m.likeness) {
		var head row
		for _, l := range group {
			head.members = append(head.members, l.Number)
		}
		m.rows = append(m.rows, head)
		for i := 0; len(group) > 1 && i < len(group); i++ {
			member := row{members: head.members[i : i+1], branch: "├"}
			if i == len(group)-1 {
				member.branch = "└"
			}
			m.rows = append(m.rows, member)
		}
	}
}

// seekPending goes to the next row that waits for a person, from a row of this
// question on through the others. With none left, it shows the summary.
func (m *model) seekPending(from int) {
	m.roaming = false
	for i := range m.rows {
		at := (from + i) % len(m.rows)
		members := m.rows[at].members
		// A group that is decided in part is finished one answer at a time.
		if m.some(members, (*gradebook.Answer).Pending) && !m.some(members, (*gradebook.Answer).Decided) {
			m.mode, m.cursor, m.top = browsing, at, 0
			return
		}
	}
	for i := range m.parts {
		if next := (m.question + i) % len(m.parts); m.book.Pending(m.parts[next]) > 0 {
			m.mode = browsing
			m.open(next)
			return
		}
	}
	m.mode, m.top = summarising, 0
}

func (m *model) some(members []int, test func(*gradebook.Answer) bool) bool {
	return slices.ContainsFunc(members, func(number int) bool { return test(m.answer(number)) })
}
