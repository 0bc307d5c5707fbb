package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook/lms/export"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

const (
	// wide is the width from which the list stands beside the answer, and not above it.
	wide         = 120
	commentLabel = "Comment:"
)

// An arrangement gives each part of the screen its room. The list may get none.
type arrangement struct {
	prompt                 []string
	list, answer, criteria theme.Size
}

// body is the room between the header and the last two lines.
func (m *model) body() theme.Size { return m.size.Less(3) }

func (m *model) arrange() arrangement {
	room := m.body()
	a := arrangement{prompt: theme.Hang("", theme.Wrap(m.theme.Bold, plain.Line(m.current().Prompt), room.Width-2))}
	if most := max(room.Height/10, 1); len(a.prompt) > most {
		a.prompt = append(a.prompt[:most-1], ansi.Truncate(a.prompt[most-1], room.Width-1, "")+"…")
	}
	room.Height -= len(a.prompt)
	criteria := min(len(m.current().Criteria)+2, room.Height-3)
	if room.Width >= wide {
		a.list, room = room.Split(room.Width * 2 / 5)
	} else if height := (room.Height - criteria) * 3 / 7; height >= 5 {
		a.list = theme.Size{Width: room.Width, Height: height}
		room.Height -= height
	}
	a.criteria = theme.Size{Width: room.Width, Height: criteria}
	a.answer = room.Less(criteria)
	return a
}

func (m *model) View() string {
	if message := m.size.TooSmall(); message != "" {
		return message
	}
	var body []string
	if m.mode == browsing || m.mode == commenting {
		body = m.answersView()
	} else {
		body = m.theme.Pane(m.page(m.body().Inside().Width), m.body())
	}
	last := []string{theme.Fit(" "+m.status(), m.size.Width), m.theme.Keys(m.hints(), m.size.Width)}
	return strings.Join(slices.Concat([]string{m.header()}, body, last), "\n")
}

func (m *model) answersView() []string {
	a := m.arrange()
	answer := m.theme.Pane(m.answerPane(a.answer.Inside().Width), a.answer)
	criteria := m.theme.Pane(m.criteriaPane(a.criteria.Inside().Width), a.criteria)
	switch {
	case a.list.Height == 0:
		return slices.Concat(a.prompt, answer, criteria)
	case a.list.Width < m.size.Width: // In a tall pane, criteria below the answer would be far from it.
		return slices.Concat(a.prompt, theme.Beside(m.theme.Pane(m.listPane(a.list.Inside()), a.list), slices.Concat(criteria, answer)))
	default:
		return slices.Concat(a.prompt, m.theme.Pane(m.listPane(a.list.Inside()), a.list), answer, criteria)
	}
}

// header has a tab for each question, with how many of its answers wait.
func (m *model) header() string {
	t := m.theme
	var tabs []string
	for i, q := range m.parts {
		name, left := plain.Line(q.ID), t.Good.Render(theme.Tick)
		if i == m.question {
			name = t.Marked.Render("[" + name + "]")
		}
		if pending := m.book.Pending(q); pending > 0 {
			left = t.Warn.Render(fmt.Sprintf("%s%d", theme.Alert, pending))
		}
		tabs = append(tabs, name+" "+left)
	}
	standing := t.Good.Render("all reviewed")
	if pending := m.book.Pending(m.parts...); pending > 0 {
		standing = t.Warn.Render(fmt.Sprintf("%d to review", pending))
	} else if m.book.Finalised != nil {
		standing = t.Good.Render("finalised")
	}
	room := m.size.Width - ansi.StringWidth(standing) - 3
	for first := 0; first < m.question && ansi.StringWidth(strings.Join(tabs[:m.question-first+1], "  ")) > room; first++ {
		tabs = tabs[1:]
	}
	left := strings.Join(tabs, "  ")
	if named := t.Accent.Render(m.book.Name) + "   " + left; ansi.StringWidth(named) <= room {
		left = named
	}
	return " " + theme.Fit(left, room) + " " + standing + " "
}

func (m *model) status() string {
	t := m.theme
	switch {
	case m.mode == commenting:
		return t.Accent.Render(commentLabel) + " " + m.comment.View()
	case m.failure != nil:
		return t.Bad.Render("Not saved: " + plain.Line(m.failure.Error()))
	case m.finalising:
		return t.Faint.Render("Finalising…")
	case m.notice != "":
		return t.Accent.Render(m.notice)
	case m.book.Finalised != nil:
		return t.Faint.Render("The marks are final. A change is logged, and moves no one else's mark.")
	default:
		return ""
	}
}

// page returns the pane of a mode that fills the body.
func (m *model) page(width int) theme.Pane {
	t := m.theme
	switch m.mode {
	case helping:
		return theme.Pane{Title: "Keys", Lines: m.help(width), Top: m.top}
	case confirming:
		return theme.Pane{Title: "Finalise the marks of " + m.book.Name + "?", Lines: theme.Wrap(t.Text,
			"Grading again will then move no mark, and a changed answer will not replace the one that was marked. "+
				"You can still change a mark here; each change is logged, and moves no one else's.\n\nThis cannot be undone.", width)}
	}
	lead := "Nothing is left to review. Press f to finalise the marks."
	if pending := m.book.Pending(m.parts...); pending > 0 {
		lead = wording.Count(pending, "answer") + " still to review. Press enter for the next."
	} else if m.book.Finalised != nil {
		lead = "Finalised by " + m.book.Finalised.String() + ". Press q, and export with scopelab grade --out."
	}
	lines := slices.Concat(theme.Wrap(t.Bold, lead, width), []string{""}, theme.Wrap(t.Text, strings.TrimSpace(export.Summary(m.book)), width))
	return theme.Pane{Title: "The class", Lines: lines, Top: m.top}
}
