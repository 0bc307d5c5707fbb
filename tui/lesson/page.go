package lesson

import (
	"fmt"
	"slices"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/verdict"
)

// A page is a step as text. Its focus is the part that Enter acts on.
type page struct {
	lines []string
	focus span
}

// A span is the lines from..to.
type span struct{ from, to int }

type pageWriter struct {
	page
	t       *theme.Theme
	state   lessons.State
	options []lessons.Option
	cursor  int
	width   int
}

func writePage(t *theme.Theme, state lessons.State, options []lessons.Option, cursor, width int) page {
	w := pageWriter{t: t, state: state, options: options, cursor: cursor, width: width}
	w.add(t.Markdown(state.Step.Idea, width)...)
	w.add("")
	switch state.Phase {
	case lessons.SettingUp:
		w.focused(func() { w.question(verdict.Needs(state), width) })
	case lessons.Predicting:
		w.focused(func() {
			w.add(t.Accent.Render("Predict"))
			w.question(state.Question.Text, width)
		})
	default:
		w.tasks()
	}
	if state.Phase == lessons.Finished {
		w.add("")
		w.focused(func() { w.add(verdict.Explanation(t, state, width)...) })
	}
	return w.page
}

func (w *pageWriter) add(lines ...string) { w.lines = append(w.lines, lines...) }

func (w *pageWriter) focused(write func()) {
	w.focus.from = len(w.lines)
	write()
	w.focus.to = len(w.lines)
}

// indented sets off what write adds, under the title of a task.
func (w *pageWriter) indented(write func(width int)) {
	start := len(w.lines)
	write(w.width - 2)
	w.lines = append(w.lines[:start], theme.Hang(" ", w.lines[start:])...)
}

func (w *pageWriter) tasks() {
	t := w.t
	for i := range w.state.Step.Tasks {
		switch task := &w.state.Step.Tasks[i]; {
		case task == w.state.Task:
			w.focused(func() { w.taskInHand(task) })
		case w.state.Done(task):
			mark, title := verdict.Done(t, w.state, task)
			w.add(theme.Item(mark, t.Faint, title, w.width)...)
		default:
			w.add(theme.Item(t.Faint.Render(theme.Pending), t.Faint, task.Title, w.width)...)
		}
	}
}

func (w *pageWriter) taskInHand(task *lessons.Task) {
	t, state := w.t, w.state
	if state.Phase == lessons.Reflecting {
		mark, title := verdict.Done(t, state, task)
		w.add(theme.Item(mark, t.Bold, title, w.width)...)
		w.indented(func(width int) { w.add(verdict.Reflection(t, state, width)...) })
		return
	}
	w.add(theme.Item(t.Accent.Render(theme.Pointer), t.Bold, task.Title, w.width)...)
	w.indented(func(width int) {
		w.add(t.Markdown(task.Say, width)...)
		if state.Question != nil {
			w.question(state.Question.Text, width)
		}
		if state.Action == lessons.Run {
			w.add(theme.Item(t.Accent.Render("›"), t.Accent, task.Line(), width)...)
		}
		w.add(verdict.Failure(t, state, width)...)
		for _, hint := range state.Hints {
			w.add(theme.Hang(t.Warn.Render("hint"), t.Markdown(hint, width-5))...)
		}
	})
}

func (w *pageWriter) question(text string, width int) {
	t := w.t
	w.add(t.Markdown(text, width)...)
	for i, option := range w.options {
		number := fmt.Sprint(i + 1)
		mark, style := " "+t.Faint.Render(number), t.Text
		switch {
		case i == w.cursor:
			mark, style = t.Accent.Render(theme.Pointer+number), t.Accent
		case slices.Contains(w.state.Picked, i):
			mark, style = " "+t.Bad.Render(theme.Cross), t.Faint
		}
		w.add(theme.Item(mark, style, option.Text, width)...)
	}
	if n := len(w.state.Picked); n > 0 {
		tried := w.options[w.state.Picked[n-1]]
		w.add(theme.Hang(t.Bad.Render("No."), t.Markdown(tried.Why, width-4))...)
	}
}
