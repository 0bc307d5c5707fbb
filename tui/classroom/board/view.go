package board

import (
	"fmt"
	"slices"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

func (b *board) View() []string {
	foot := b.foot()
	if b.message != nil {
		pane := theme.Pane{Title: b.theme.Title("a message for everyone"), Lines: b.message.View()}
		foot = append(b.theme.Pane(pane, theme.Size{Width: b.Size.Width, Height: messageRows + 2}), foot...)
	}
	if b.onLearners {
		return append(b.learnersPage(b.Size.Less(len(foot))), foot...)
	}
	return append(b.roomPage(b.Size.Less(len(foot))), foot...)
}

func (b *board) header(width int) string {
	t, stuck := b.theme, 0
	for _, step := range b.now.Steps {
		stuck += step.Stuck
	}
	title := " " + t.Accent.Bold(true).Render("scopelab class")
	if b.now.Steering.Held {
		title += t.Warn.Render("  everyone is held")
	}
	seats := wording.Count(len(b.now.Learners), "seat")
	return theme.Ends(title, fmt.Sprintf("%s · %d connected · %d stuck ", seats, len(b.now.present), stuck), width)
}

func (b *board) foot() []string {
	const mostRows = 3
	t := b.theme
	style, text := t.Bad, ""
	switch fault, _ := b.faults.last.Load().(string); {
	case b.question != "":
		style, text = t.Warn, b.question
	case b.news != "":
		style, text = t.Bold, b.news
	case b.now.err != nil:
		text = b.now.err.Error()
	case fault == "":
		return nil
	case b.onLearners:
		text = fault
	default:
		text = "A seat has had a fault; tab shows it."
	}
	lines := theme.Item("", style, text, b.Size.Width-1)
	return lines[:min(len(lines), mostRows)]
}

// roomPage says how to join and, as far as there is room under that, how the class is doing.
func (b *board) roomPage(size theme.Size) []string {
	const leastChartRows = 7
	t, join := b.theme, b.joinRows(size)
	size = size.Less(len(join))
	if size.Height < leastChartRows {
		return append(join, make([]string, size.Height)...)
	}
	left, right := size.Split(size.Width * 2 / 5)
	steps, predictions := b.stepsPane(left.Inside()), b.predictionsPane(right.Inside().Width)
	return append(join, theme.Beside(t.Pane(steps, left), t.Pane(predictions, right))...)
}

// stepsPane has a bar for each step that someone is on, and keeps the busiest on view.
func (b *board) stepsPane(inside theme.Size) theme.Pane {
	const figures = len("LAB1 200 !200 ")
	t, most := b.theme, 0
	pane := theme.Pane{Title: t.Bold.Render("on each step") + t.Faint.Render(" · ! stuck")}
	for _, step := range b.now.Steps {
		most = max(most, step.Here)
	}
	for _, step := range b.now.Steps {
		if step.Here == 0 {
			continue
		}
		if step.Here == most {
			pane.Top = screen.Follow(len(pane.Lines), inside.Height)
		}
		bar := theme.Bar(t.Accent, step.Here, most, inside.Width-figures)
		line := fmt.Sprintf("%s %s %3d", theme.Fit(plain.Line(step.ID), 4), bar, step.Here)
		if step.Stuck > 0 {
			line += t.Warn.Render(fmt.Sprintf(" %s%d", theme.Alert, step.Stuck))
		}
		pane.Lines = append(pane.Lines, line)
	}
	if most == 0 {
		pane.Lines = []string{t.Faint.Render(nobody)}
	}
	return pane
}

// predictionsPane does not say which option is right, since the room may be looking.
func (b *board) predictionsPane(width int) theme.Pane {
	t := b.theme
	polls, shown := b.polls()
	if len(polls) == 0 {
		return theme.Pane{Title: t.Bold.Render("this course asks for no predictions")}
	}
	step := polls[shown]
	lines := slices.Clone(t.Markdown(step.Question, width))
	for _, vote := range step.Votes {
		bar := fmt.Sprintf("%3d %s", vote.Count, theme.Bar(t.Subagent, vote.Count, step.Voters(), width/4))
		lines = append(lines, theme.Item(bar, t.Text, vote.Option, width)...)
	}
	title := t.Title("step "+step.ID) + t.Faint.Render(" · "+wording.Count(step.Voters(), "prediction"))
	return theme.Pane{Title: title, Lines: lines}
}
