package tui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/field"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// answerForm is where the design questions are answered. Every key is saved.
type answerForm struct {
	theme *theme.Theme
	tutor *lessons.Tutor
	size  theme.Size
	field *field.Field

	wanted     string
	questions  []grading.Question
	answers    map[string]progress.Answer
	current    int
	typedAhead screen.TypedAhead
	// feedback is on the text graded, and is shown until the next attempt.
	feedback *lessons.Feedback
	graded   string
	problem  error
}

type (
	answersLoadedMsg struct {
		questions []grading.Question
		answers   map[string]progress.Answer
		err       error
	}
	answerGradedMsg struct {
		questionID, text string
		feedback         lessons.Feedback
		err              error
	}
	draftNotSavedMsg struct{ err error }
)

// newAnswerForm opens at a question or, given "", at the first.
func newAnswerForm(t *theme.Theme, tutor *lessons.Tutor, questionID string) *answerForm {
	f := &answerForm{theme: t, tutor: tutor, wanted: questionID, field: field.New(t, store.MaxTyped, false)}
	f.field.Placeholder("A few sentences, in your own words")
	return f
}

func (f *answerForm) Init() tea.Cmd {
	return func() tea.Msg {
		rubric, err := f.tutor.Course().Rubric()
		return answersLoadedMsg{questions: rubric.Questions, answers: f.tutor.Answers(), err: err}
	}
}

func (f *answerForm) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		f.size = msg
		f.field.Resize(f.fieldSize().Inside())
	case answersLoadedMsg:
		if f.problem = msg.err; msg.err == nil {
			f.questions, f.answers = msg.questions, msg.answers
			f.turnTo(max(slices.IndexFunc(f.questions, func(q grading.Question) bool { return q.ID == f.wanted }), 0))
			return tea.Batch(f.typedAhead.Play(f.press), f.save)
		}
	case answerGradedMsg:
		if f.problem = msg.err; msg.err == nil && f.questions != nil && msg.questionID == f.questions[f.current].ID {
			f.feedback, f.graded = &msg.feedback, msg.text
		}
	case draftNotSavedMsg:
		f.problem = msg.err
	case tea.KeyMsg:
		return f.press(msg)
	}
	return nil
}

func (f *answerForm) turnTo(i int) {
	f.current, f.feedback = i, nil
	f.problem = f.field.SetText(f.answers[f.questions[i].ID].Draft)
}

func (f *answerForm) settled() bool { return f.feedback != nil && f.graded == f.field.Text() }

func (f *answerForm) press(msg tea.KeyMsg) tea.Cmd {
	submitting := msg.String() == "enter"
	switch {
	case key.Matches(msg, keys.Back), submitting && f.settled():
		return screen.Close
	case f.questions == nil:
		f.typedAhead = append(f.typedAhead, msg)
		return nil
	case key.Matches(msg, keys.Tab):
		f.turnTo((f.current + 1) % len(f.questions))
		return nil
	}
	id, before := f.questions[f.current].ID, f.field.Text()
	if submitting {
		return func() tea.Msg {
			feedback, err := f.tutor.Submit(id, before)
			return answerGradedMsg{questionID: id, text: before, feedback: feedback, err: err}
		}
	}
	f.problem = f.field.Type(msg)
	text := f.field.Text()
	if text == before {
		return nil
	}
	f.answers[id] = progress.Answer{Draft: text}
	f.tutor.Draft(id, text)
	return f.save
}

func (f *answerForm) save() tea.Msg {
	if err := f.tutor.SaveDrafts(); err != nil {
		return draftNotSavedMsg{fmt.Errorf("not saved yet, and kept for another try: %w", err)}
	}
	return nil
}

func (f *answerForm) fieldSize() theme.Size {
	return theme.Size{Width: f.size.Width, Height: min(f.size.Height/3, 12)}
}

func (f *answerForm) View() []string {
	t, width := f.theme, f.size.Inside().Width
	question := theme.Pane{Title: t.Bold.Render("question")}
	if f.questions != nil {
		q := f.questions[f.current]
		question = theme.Pane{Title: t.Bold.Render("question " + plain.Line(q.ID)), Lines: t.Markdown(q.Prompt, width)}
	}
	room := f.size.Height - f.fieldSize().Height
	questionHeight := min(max(len(question.Lines), 1)+2, room-3)
	return slices.Concat(
		t.Pane(question, theme.Size{Width: f.size.Width, Height: questionHeight}),
		t.Pane(theme.Pane{Title: t.Accent.Render("your answer") + t.Faint.Render(" · saved as you type"), Lines: f.field.View()}, f.fieldSize()),
		t.Pane(theme.Pane{Title: t.Bold.Render("feedback"), Lines: f.feedbackLines(width)}, theme.Size{Width: f.size.Width, Height: room - questionHeight}))
}

func (f *answerForm) feedbackLines(width int) []string {
	t := f.theme
	switch {
	case f.problem != nil:
		return t.Problem(f.problem, width)
	case f.feedback == nil:
		return theme.Wrap(t.Faint, "Enter gives feedback. Revise as often as you like: the last attempt counts.", width)
	}
	var lines []string
	for _, has := range f.feedback.Has {
		lines = append(lines, theme.Item(t.Good.Render(theme.Tick), t.Text, has, width)...)
	}
	for _, nudge := range f.feedback.Nudges {
		lines = append(lines, theme.Item(t.Warn.Render("→"), t.Text, nudge, width)...)
	}
	if f.feedback.Unsure != "" {
		lines = append(lines, theme.Item(t.Faint.Render("?"), t.Faint, "A person should confirm this: "+f.feedback.Unsure, width)...)
	}
	return lines
}

func (f *answerForm) Keys() []key.Binding {
	does := "get feedback"
	if f.settled() {
		does = "done, or type to revise"
	}
	return []key.Binding{keys.As(keys.Enter, does), keys.NewLine, keys.As(keys.Tab, "next question"), keys.Back}
}
