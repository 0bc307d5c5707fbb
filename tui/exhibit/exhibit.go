// Package exhibit draws what stands beside a lesson in place of the two lanes:
// a file, a table, a report or a slide.
package exhibit

import (
	"path"
	"strings"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/viewer"
)

// Pane returns the state's exhibit, for a pane with so much room inside.
func Pane(t *theme.Theme, state lessons.State, inside theme.Size) theme.Pane {
	e, set, width := state.Exhibit, state.Options.Cases, inside.Width
	var title string
	var lines []string
	switch {
	case e.Problem != "":
		title, lines = e.Path, theme.Wrap(t.Faint, e.Problem, width)
	case e.Kind == lessons.File:
		title, lines = path.Base(e.Path), file(t, e, width)
	case e.Kind == lessons.Lint:
		title, lines = "lint "+path.Base(e.Path), findings(t, e.Lint, width)
	case e.Kind == lessons.Terminal:
		title, lines = "terminal", terminal(t, e, width)
	case e.Kind == lessons.Fields:
		title, lines = "frontmatter fields", Fields(t, width)
	case e.Kind == lessons.Matrix:
		title, lines = "who can reach "+e.Matrix.Folder, matrix(t, e.Matrix, width)
	case e.Kind == lessons.Sizes:
		title, lines = "size of each context", sizes(t, state, width)
	case e.Kind == lessons.Expected:
		title, lines = "expected values", expected(t, set, state.Covered, width)
	case e.Kind == lessons.Measurement:
		title, lines = "what the tool returned", measurement(t, set, e.Truth, width)
	case e.Kind == lessons.Report && state.Phase == lessons.Reflecting:
		title, lines = "the scorer's evidence", viewer.Evidence(t, e.Text, e.Score, width)
	case e.Kind == lessons.Report:
		title, lines = "the report", report(t, set, e, width)
	case e.Kind == lessons.Examples:
		title, lines = "what your file does", examples(t, e, inside)
	case e.Kind == lessons.BadSlide:
		title, lines = path.Base(e.Path), viewer.Picture(t, e.Picture, inside)
	}
	return theme.Pane{Title: t.Bold.Render(plain.Line(title)), Lines: lines}
}

// Edited reports whether two exhibits are of one file, before and after a change.
func Edited(before, after lessons.Exhibit) bool {
	sameFile := before.Kind == lessons.File && after.Kind == lessons.File && before.Path == after.Path
	return sameFile && before.Text != after.Text
}

// Opening returns where to scroll a pane so that its news is on view: an edit made
// to its file between two states, or a command's last refusal.
func Opening(t *theme.Theme, before, after lessons.State, inside theme.Size) int {
	if e := after.Exhibit; e.Kind == lessons.Terminal {
		rows := len(terminal(t, e, inside.Width))
		e.Text = e.Text[:max(strings.LastIndex(e.Text, "\nrefused"), 0)]
		return max(min(len(terminal(t, e, inside.Width))-inside.Height/3, rows-inside.Height), 0)
	}
	if !Edited(before.Exhibit, after.Exhibit) {
		return 0
	}
	old, now := Pane(t, before, inside).Lines, Pane(t, after, inside).Lines
	row := 0
	for row < min(len(old), len(now)) && old[row] == now[row] {
		row++
	}
	return max(min(row-inside.Height/2, len(now)-inside.Height), 0)
}
