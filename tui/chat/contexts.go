package chat

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// NewContexts shows, unclipped, all that the main agent and its latest subagents were given and have said.
func NewContexts(t *theme.Theme, turns []run.Turn) screen.Screen {
	return screen.NewDocument(t, Contexts(t, turns)...)
}

// Contexts returns the texts of [NewContexts].
func Contexts(t *theme.Theme, turns []run.Turn) []screen.Tab {
	tabs := []screen.Tab{contextTab(t, "main agent", run.Main, turns)}
	for i, turn := range slices.Backward(turns) {
		for _, d := range turn.Delegations {
			tabs = append(tabs, contextTab(t, d.Agent, d.Context, turns[i:i+1]))
		}
		if len(turn.Delegations) > 0 {
			break
		}
	}
	return tabs
}

func contextTab(t *theme.Theme, title, context string, turns []run.Turn) screen.Tab {
	return screen.Tab{Title: title, Write: func(width int) []string {
		var rows []string
		for _, turn := range turns {
			for _, e := range turn.Events {
				if e.Context == context {
					rows = append(rows, eventRows(t, e, width)...)
				}
			}
		}
		if len(rows) == 0 {
			return []string{t.Faint.Render("Nothing has been said yet.")}
		}
		return rows
	}}
}

func eventRows(t *theme.Theme, e run.Event, width int) []string {
	heading, text := describe(e)
	if heading == "" {
		return nil
	}
	rows := append(theme.Wrap(t.Accent, heading, width), theme.Item(" ", t.Text, text, width)...)
	for _, cause := range causesOf(e) {
		because := fmt.Sprintf("line %d: %s", cause.Number, cmp.Or(cause.Note, cause.Text))
		rows = append(rows, theme.Item("  "+t.Mark(t.Faint, "↳", "because of"), t.Faint, because, width)...)
	}
	return rows
}

func describe(e run.Event) (heading, text string) {
	switch e.Kind {
	case run.Prompted:
		return "you typed", e.Text
	case run.Expanded:
		return "which stands for", e.Text
	case run.Briefed:
		return "all that it started with", e.Text
	case run.Said:
		return "it said", e.Text
	case run.Called:
		return "it called " + run.ShortName(e.Call.Tool), string(e.Call.Input)
	case run.Returned:
		return "and got (" + string(e.Call.Outcome) + ")", e.Call.Output
	}
	return "", ""
}

func causesOf(e run.Event) []run.Line {
	if e.Kind == run.Called {
		return e.Call.Causes
	}
	return e.Causes
}
