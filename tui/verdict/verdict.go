// Package verdict words what a task has shown, or why its check failed.
package verdict

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/theme"
)

// Outcome sums up the last run, for when the lanes hide the page.
func Outcome(t *theme.Theme, state lessons.State, width int) []string {
	if state.Phase != lessons.Reflecting {
		return Failure(t, state, width)
	}
	lines := Reflection(t, state, width-2)
	if len(lines) == 0 {
		lines = theme.Wrap(t.Text, state.Task.Title, width-2)
	}
	return theme.Hang(t.Good.Render(theme.Tick), lines)
}

// Reflection says what a finished task has shown.
func Reflection(t *theme.Theme, state lessons.State, width int) []string {
	var lines []string
	if n := len(state.Picked); n > 0 {
		option := state.Question.Options[state.Picked[n-1]]
		lines = slices.Clone(t.Markdown(Reasoned(option), width))
	}
	for _, note := range state.Result.Notes {
		lines = append(lines, theme.Hang(t.Warn.Render(theme.Alert), t.Markdown(note, width-2))...)
	}
	if state.Result.Surprised {
		return lines // The usual moral would not fit what happened.
	}
	return append(lines, t.Markdown(state.Task.After, width)...)
}

// Reasoned gives an option and its reason, in Markdown.
func Reasoned(option lessons.Option) string { return "**" + Sentence(option.Text) + "** " + option.Why }

// Sentence ends an option with a full stop, unless it has its own mark.
func Sentence(option string) string {
	if strings.TrimRight(option, ".?!") != option {
		return option
	}
	return option + "."
}

// Failure says what a check looked for and what it saw.
func Failure(t *theme.Theme, state lessons.State, width int) []string {
	result := state.Result
	if !result.Failed {
		return nil
	}
	if len(result.Unread) > 0 {
		line := result.Unread[0]
		text := fmt.Sprintf("No verdict yet: the offline model could not read line %d, so your wording may well be right. %s", line.Number, line.Note)
		return theme.Item(t.Warn.Render("?"), t.Warn, text, width)
	}
	return append(
		theme.Item(t.Bad.Render(theme.Cross), t.Text, "Looked for "+result.Wanted+".", width),
		theme.Item(" ", t.Text, "Saw: "+result.Saw, width)...)
}

// Options returns those that the learner must choose among, if any.
func Options(state lessons.State) []lessons.Option {
	switch state.Action {
	case lessons.SetUp:
		return []lessons.Option{{Text: "Set that up; nothing of mine is lost"}, {Text: "Go on as things are"}}
	case lessons.Pick:
		return state.Question.Options
	}
	return nil
}
