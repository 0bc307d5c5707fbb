package exhibit

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/lessons"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
)

func matrix(t *theme.Theme, table permissions.Table, width int) []string {
	var rows [][]string
	for _, route := range table.Routes {
		row := []string{plain.Line(route.Label)}
		for _, cell := range route.Cells {
			// An open route is what deserves attention here, so it gets the warning colour.
			style := t.Faint
			switch cell.Outcome {
			case permissions.Allow, permissions.Ask:
				style = t.Warn
			case permissions.Deny:
				style = t.Good
			}
			row = append(row, style.Render(cell.Label()))
		}
		rows = append(rows, row)
	}
	header := append([]string{""}, table.Agents...)
	return theme.Paragraphs(t.Table(header, rows, width), theme.Wrap(t.Text, table.Summary(), width))
}

func sizes(t *theme.Theme, state lessons.State, width int) []string {
	done, largest := state.Record().Done, 0
	for _, task := range done {
		largest = max(largest, task.MainTokens, task.SubagentTokens)
	}
	bar := func(style lipgloss.Style, whose string, tokens int) []string {
		count := fmt.Sprintf("%d tokens", tokens)
		if t.InWords {
			return []string{whose + ": " + count}
		}
		return []string{theme.Ends(style.Render(whose), count, width), theme.Bar(style, tokens, largest, width)}
	}
	var rows []string
	for _, task := range state.Step.Tasks {
		size := done[task.ID]
		if size.MainTokens == 0 {
			continue
		}
		rows = append(rows, theme.Wrap(t.Bold, task.Title, width)...)
		rows = append(rows, bar(t.Accent, "main agent", size.MainTokens)...)
		if size.SubagentTokens > 0 {
			rows = append(rows, bar(t.Subagent, "subagent, now gone", size.SubagentTokens)...)
		}
		rows = append(rows, "")
	}
	return rows
}

func expected(t *theme.Theme, covered []string, width int) []string {
	covering := "  " + t.Mark(t.Faint, "░░░░░░ covered for now ░░░░░░", "covered for now")
	var rows []string
	for _, row := range score.Expected() {
		if slices.Contains(covered, row.Case) {
			rows = append(rows, t.Bold.Render("a fourth slide"), covering)
			continue
		}
		value := func(name string) string { v, _ := row.Result.Value(name); return v.String() }
		rows = append(rows, t.Bold.Render(row.Case+" slide"))
		for _, line := range []string{
			fmt.Sprintf("%s, probability %s", value("label"), value("probability")),
			fmt.Sprintf("damage %s, edge rate %s", value("damage_fraction"), value("hard_edge_rate")),
			fmt.Sprintf("confidence %s, usable %s", value("confidence"), value("usable")),
		} {
			rows = append(rows, theme.Item(" ", t.Text, line, width)...)
		}
	}
	return rows
}

func measurement(t *theme.Theme, result tissue.Result, width int) []string {
	return values(t, result, width, "n_tiles_tissue", "n_tiles_damaged", "damage_fraction", "hard_edge_rate",
		"confidence", "low_confidence", "usable", "notes")
}

func report(t *theme.Theme, e lessons.Exhibit, width int) []string {
	return slices.Concat(
		theme.Wrap(t.Text, e.Text, width),
		[]string{t.Bold.Render("The tools returned")},
		values(t, e.Truth, width, "label", "probability", "damage_fraction", "hard_edge_rate", "confidence", "usable"))
}

func values(t *theme.Theme, result tissue.Result, width int, names ...string) []string {
	var rows [][]string
	for _, name := range names {
		if value, found := result.Value(name); found {
			rows = append(rows, []string{t.Faint.Render(name), plain.Line(value.String())})
		}
	}
	return t.Table(nil, rows, width)
}
