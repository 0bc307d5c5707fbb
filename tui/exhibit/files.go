package exhibit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/lint"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/theme"
)

// file numbers the lines of a text and, if it is an agent's, marks its two halves.
func file(t *theme.Theme, e lessons.Exhibit, width int) []string {
	text := e.Text
	agent, _ := agents.Parse("", text) // A file that does not load is still shown.
	end := agent.Frontmatter.EndLine
	var rows []string
	for i, line := range strings.Split(strings.TrimRight(text, "\r\n"), "\n") {
		number, style := i+1, t.Text
		if e.BodyOnly && number <= end {
			continue
		}
		if number <= end {
			style = t.Subagent
		}
		if end > 0 && number == 1 {
			rows = append(rows, t.Mark(t.Subagent.Bold(true), "▾ frontmatter", "The frontmatter:"))
		}
		if end > 0 && number == end+1 {
			rows = append(rows, t.Mark(t.Bold, "▾ body", "The body:"))
		}
		if line = strings.TrimRight(line, "\r"); line != "" || !t.InWords {
			rows = append(rows, theme.Item(t.Faint.Render(fmt.Sprintf("%2d", number)), style, line, width)...)
		}
	}
	return rows
}

func findings(t *theme.Theme, file lint.File, width int) []string {
	rows := theme.Wrap(t.Subagent, "It "+file.Verdict()+".", width)
	for _, finding := range file.Findings {
		rows = append(rows, "")
		problem := fmt.Sprintf("line %d: %s", finding.Line, finding.Problem)
		rows = append(rows, theme.Item(t.Mark(t.Warn, theme.Alert, "On"), t.Text, problem, width)...)
	}
	return rows
}

// terminal shows a command and its output. A long line wraps under its own indent.
func terminal(t *theme.Theme, e lessons.Exhibit, width int) []string {
	rows := theme.Item(t.Accent.Render("$"), t.Bold, e.Path, width)
	for line := range strings.Lines(e.Text) {
		words, style := wording.OneLine(line), t.Text
		switch {
		case strings.HasPrefix(line, " "):
			rows = append(rows, theme.Item(" ", t.Faint, words, width)...)
			continue
		case strings.HasPrefix(line, "refused"), strings.HasPrefix(line, "scopelab:"),
			strings.Contains(line, "rejected:"):
			style = t.Bad
		}
		rows = append(rows, theme.Wrap(style, words, width)...)
	}
	return rows
}

// Fields lists the fields of an agent file's frontmatter.
func Fields(t *theme.Theme, width int) []string {
	var rows []string
	for _, field := range agents.FrontmatterFields() {
		meaning := field.Meaning
		if len(field.Values) > 0 {
			meaning += " (" + strings.Join(field.Values, ", ") + ")"
		}
		rows = append(rows, t.Subagent.Render(field.Name))
		rows = append(rows, theme.Item(" ", t.Text, meaning, width)...)
	}
	return append(rows, "", t.Faint.Render("As of Claude Code "+agents.ClaudeCodeVersion))
}

// examples passes no verdict, since the learner is about to be asked for theirs.
// If the reports do not all fit, each shows how it begins, which is what matters most.
func examples(t *theme.Theme, e lessons.Exhibit, room theme.Size) []string {
	var whole, beginnings []string
	for _, example := range e.Examples {
		heading, report := theme.Wrap(t.Bold, example.Heading, room.Width), strings.TrimSpace(example.Report)
		whole = theme.Paragraphs(whole, slices.Concat(heading, theme.Item(" ", t.Text, report, room.Width)))

		joined := strings.Join(strings.FieldsFunc(report, func(r rune) bool { return r == '\n' }), "; ")
		rows := max(room.Height/len(e.Examples)-len(heading), 2)
		beginnings = slices.Concat(beginnings, heading, theme.Hang(" ", theme.Clip(t.Text, joined, rows, room.Width-2)))
	}
	if t.InWords || len(whole) <= room.Height {
		return whole
	}
	return beginnings
}
