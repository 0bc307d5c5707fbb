// Package verdict words what a task has shown, or why its check failed.
package verdict

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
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
		lines = slices.Clone(t.Markdown(reasoned(option), width))
	}
	for _, note := range state.Result.Notes {
		lines = append(lines, theme.Hang(t.Mark(t.Warn, theme.Alert, "Note:"), t.Markdown(note, width-2))...)
	}
	if state.Result.Surprised {
		return lines // The usual moral would not fit what happened.
	}
	return append(lines, t.Markdown(state.Task.After, width)...)
}

// reasoned gives an option and its reason, in Markdown.
func reasoned(option lessons.Option) string { return "**" + sentence(option.Text) + "** " + option.Why }

// sentence ends an option with a full stop, unless it has its own mark.
func sentence(option string) string {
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
		text := fmt.Sprintf("No verdict yet: the offline model could not follow all of line %d (%s), "+
			"so your wording may well be right.", line.Number, line.Note)
		return theme.Item(t.Mark(t.Warn, "?", "Note:"), t.Warn, text, width)
	}
	return append(
		theme.Item(t.Mark(t.Bad, theme.Cross, "Not yet."), t.Text, "Looked for "+result.Wanted+".", width),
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

// Needs says what a step lacks before it can begin.
func Needs(state lessons.State) string {
	return "This step needs " + strings.Join(state.Unmet, ", and ") + "."
}

// Prediction says, in Markdown, how the learner's guess turned out. It is "" for a step that asks for none.
func Prediction(state lessons.State) (outcome string, right bool) {
	question, guess := state.Step.Predict, state.Record().Prediction
	if question == nil {
		return "", false
	}
	switch answer := question.Options[question.Right()]; guess {
	case "":
		return "The answer: " + reasoned(answer), false
	case answer.Text:
		return "As you predicted: " + reasoned(answer), true
	default:
		return "You said: " + sentence(guess) + " In fact: " + reasoned(answer), false
	}
}

// TurnsSince returns the turns of the conversation that came after so many had been sent.
func TurnsSince(state lessons.State, sent int) []run.Turn {
	return state.Turns[max(len(state.Turns)-(state.Sent-sent), 0):]
}
