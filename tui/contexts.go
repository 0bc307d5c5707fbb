package tui

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/tui/theme"
)

// newContexts shows, unclipped, all that the main agent and its latest subagents were given and have said.
func newContexts(t *theme.Theme, turns []run.Turn) *pager {
	tabs := []tab{{"main agent", func(width int) []string { return transcript(t, run.Main, turns, width) }}}
	for i, turn := range slices.Backward(turns) {
		for _, d := range turn.Delegations {
			tabs = append(tabs, tab{d.Agent, func(width int) []string { return transcript(t, d.Context, turns[i:i+1], width) }})
		}
		if len(turn.Delegations) > 0 {
			break
		}
	}
	return newPager(t, tabs...)
}

func transcript(t *theme.Theme, context string, turns []run.Turn, width int) []string {
	var rows []string
	for _, turn := range turns {
		for _, e := range turn.Events {
			if heading, text := describe(e); e.Context == context && heading != "" {
				rows = append(rows, theme.Wrap(t.Accent, heading, width)...)
				rows = append(rows, theme.Item(" ", t.Text, text, width)...)
				for _, cause := range causesOf(e) {
					rows = append(rows, theme.Item(t.Faint.Render("  ↳"), t.Faint, fmt.Sprintf("line %d: %s", cause.Number, cmp.Or(cause.Note, cause.Text)), width)...)
				}
			}
		}
	}
	if len(rows) == 0 {
		return []string{t.Faint.Render("Nothing has been said yet.")}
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
