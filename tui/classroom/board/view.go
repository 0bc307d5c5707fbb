package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

func (b *board) View() string {
	if b.now.Steps == nil || b.size == (theme.Size{}) {
		return ""
	}
	if message := b.size.TooSmall(); message != "" {
		return message
	}
	foot := b.foot()
	size := theme.Size{Width: b.size.Width, Height: b.size.Height - 2 - len(foot)}
	page := b.roomPage
	if b.onLearners {
		page = b.learnersPage
	}
	return strings.Join(slices.Concat([]string{b.header()}, page(size), foot, []string{b.theme.Keys(b.keys(), size.Width)}), "\n")
}

func (b *board) header() string {
	t, stuck := b.theme, 0
	for _, step := range b.now.Steps {
		stuck += step.Stuck
	}
	counts := fmt.Sprintf("%s · %d connected · %d stuck ", wording.Count(len(b.now.Learners), "seat"), len(b.now.present), stuck)
	return theme.Ends(" "+t.Accent.Bold(true).Render("scopelab class"), counts, b.size.Width)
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
	lines := theme.Item("", style, text, b.size.Width-1)
	return lines[:min(len(lines), mostRows)]
}

func (b *board) roomPage(size theme.Size) []string {
	t := b.theme
	join := b.joinLines(size.Inside().Width)
	joinSize := theme.Size{Width: size.Width, Height: min(len(join)+2, size.Height-3)}
	size.Height -= joinSize.Height
	left, right := size.Split(size.Width * 2 / 5)
	return slices.Concat(
		t.Pane(theme.Pane{Title: t.Bold.Render("to join"), Lines: join}, joinSize),
		theme.Beside(t.Pane(b.stepsPane(left.Inside()), left), t.Pane(b.predictionsPane(right.Inside().Width), right)))
}

func (b *board) joinLines(width int) (lines []string) {
	t, invitation := b.theme, b.invitation
	for _, command := range invitation.Commands {
		lines = append(lines, t.Accent.Bold(true).Render(command))
	}
	lines = append(lines, "password  "+t.Accent.Bold(true).Render(plain.Line(invitation.Code)), t.Faint.Render("host key  "+invitation.Fingerprint))
	if invitation.Local {
		lines = append(lines, theme.Wrap(t.Warn, classroom.LocalOnly, width)...)
	}
	return lines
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
		line := fmt.Sprintf("%s %s %3d", theme.Fit(plain.Line(step.ID), 4), theme.Bar(t.Accent, step.Here, most, inside.Width-figures), step.Here)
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
	title := t.Bold.Render("step "+plain.Line(step.ID)) + t.Faint.Render(" · "+wording.Count(step.Voters(), "prediction"))
	return theme.Pane{Title: title, Lines: lines}
}

// learnersPage has a row for each learner, and under it all that is known of the one selected.
func (b *board) learnersPage(size theme.Size) []string {
	const detailRows, longestName = 5, 24
	t := b.theme
	if len(b.now.Learners) == 0 {
		return t.Pane(theme.Pane{Title: t.Bold.Render("learners"), Lines: []string{t.Faint.Render(nobody)}}, size)
	}
	size.Height -= detailRows
	nameWidth, cursor := 0, b.cursor()
	for _, learner := range b.now.Learners {
		nameWidth = min(max(nameWidth, ansi.StringWidth(learner.Name)), longestName)
	}
	list := theme.Pane{Title: t.Bold.Render("learners") + t.Faint.Render(" · the stuck come first"), Top: screen.Follow(cursor, size.Inside().Height)}
	for i, learner := range b.now.Learners {
		pointer := " "
		if i == cursor {
			pointer = t.Accent.Render(theme.Pointer)
		}
		list.Lines = append(list.Lines, pointer+theme.Fit(plain.Line(learner.Name), nameWidth)+b.standing(learner))
	}
	return slices.Concat(t.Pane(list, size), t.Pane(b.detail(b.now.Learners[cursor], size.Inside().Width), theme.Size{Width: size.Width, Height: detailRows}))
}

func (b *board) standing(learner class.Standing) string {
	const idleAfter = 3 * time.Minute
	t := b.theme
	state, doing := "", t.Faint.Render(plain.Line(cmp.Or(learner.Task, "finished")))
	if quiet := b.now.taken.Sub(learner.Updated); !b.now.present[learner.Name] {
		state = "away"
	} else if quiet >= idleAfter && !learner.Updated.IsZero() {
		state = fmt.Sprintf("idle %dm", int(quiet.Minutes()))
	}
	if learner.Stuck {
		doing = t.Warn.Render(theme.Alert + " " + plain.Line(trouble(learner)))
	}
	return "  " + theme.Fit("step "+plain.Line(learner.Step), 9) + t.Faint.Render(theme.Fit(state, 9)) + doing
}

func (b *board) detail(learner class.Standing, width int) theme.Pane {
	t := b.theme
	title := t.Bold.Render(plain.Line(learner.Name)) + t.Faint.Render(" · "+wording.Count(learner.Finished, "step")+" finished")
	if learner.ModelCalls > 0 {
		title += t.Faint.Render(" · " + wording.Count(learner.ModelCalls, "model call"))
	}
	return theme.Pane{Title: title, Lines: append(theme.Wrap(t.Text, learner.Task, width), theme.Wrap(t.Warn, trouble(learner), width)...)}
}
