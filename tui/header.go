package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

// header shows how far each part has got, and which model is running.
func header(t *theme.Theme, course *lessons.Course, state lessons.State, width int) string {
	var parts []string
	for _, part := range course.Parts {
		parts = append(parts, partProgress(t, course.StepsOf(part), part, state))
	}
	left := " " + t.Accent.Bold(true).Render("scopelab") + "  " + strings.Join(parts, "  ")
	model := t.Faint.Render(plain.Line(state.Model) + " ")
	if !state.Options.Offline() {
		// Where the text goes matters more than progress does.
		model = t.Warn.Render(plain.Line(state.Model) + " ")
		left = ansi.Truncate(left, max(width-ansi.StringWidth(model)-2, 10), "…")
	}
	return theme.Ends(left, model, width)
}

func partProgress(t *theme.Theme, steps []*lessons.Step, part lessons.Part, state lessons.State) string {
	label := plain.Line(part.Label)
	unfinished := func(step *lessons.Step) bool { return !state.Progress.Steps[step.ID].Finished }
	switch {
	case part.Label == state.Step.Part:
		var dots strings.Builder
		for _, step := range steps {
			switch {
			case step == state.Step:
				dots.WriteString(t.Accent.Render("◆"))
			case unfinished(step):
				dots.WriteString(t.Faint.Render("○"))
			default:
				dots.WriteString(t.Good.Render("●"))
			}
		}
		return t.Bold.Render(label) + " " + dots.String()
	case slices.ContainsFunc(steps, unfinished):
		return t.Faint.Render(label)
	}
	return t.Text.Render(label) + " " + t.Good.Render(theme.Tick)
}
