package tui

import (
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/exhibit"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/verdict"
)

const promptRows = 3

func (l *lesson) View() []string {
	foot := l.foot()
	size := l.size.Less(len(foot))
	pageSize, benchSize := l.split(size)
	var blocks [][]string
	if !l.benchOnly() {
		pane := theme.Pane{Title: l.title(), Lines: l.page().lines, Top: l.top}
		blocks = append(blocks, l.theme.Pane(pane, pageSize))
	}
	switch {
	case !l.showsLanes():
		pane := l.exhibit()
		pane.Top = l.exhibitTop
		blocks = append(blocks, l.theme.Pane(pane, benchSize))
	case l.size.Width >= wideFrom || l.onBench:
		rows, _ := l.lanes.Draw(l.theme, benchSize)
		blocks = append(blocks, rows)
	}
	return append(theme.Beside(blocks...), foot...)
}

func (l *lesson) showsLanes() bool {
	return l.state.Exhibit.Kind == lessons.Lanes || l.strayed || l.lanes.Running != nil
}

// benchOnly reports whether the lanes have taken the page's place.
func (l *lesson) benchOnly() bool { return l.size.Width < wideFrom && l.showsLanes() && l.onBench }

func (l *lesson) split(size theme.Size) (page, bench theme.Size) {
	const leastPage, mostPage = 46, 68
	switch {
	case size.Width >= wideFrom:
		return size.Split(min(max(size.Width*3/8, leastPage), mostPage))
	case l.showsLanes():
		return size, size
	}
	return size.Split(size.Width / 2)
}

func (l *lesson) pageSize() theme.Size {
	size, _ := l.split(l.size.Less(len(l.foot())))
	return size
}

func (l *lesson) benchSize() theme.Size {
	_, size := l.split(l.size.Less(len(l.foot())))
	return size
}

func (l *lesson) title() string {
	step := l.state.Step
	part := l.tutor.Course().PartOf(step).Name()
	return l.theme.Faint.Render(plain.Line(part+" · "+step.ID+" ·")) + " " + l.theme.Bold.Render(plain.Line(step.Title))
}

func (l *lesson) page() page {
	size, _ := l.split(l.size)
	return writePage(l.theme, l.state, l.options(), l.cursor, size.Inside().Width)
}

func (l *lesson) exhibit() theme.Pane {
	return exhibit.Pane(l.theme, l.state, l.benchSize().Inside())
}

// options returns those that the pointer moves over, if any.
func (l *lesson) options() []lessons.Option {
	switch l.state.Action {
	case lessons.SetUp:
		return []lessons.Option{{Text: "Set that up; nothing of mine is lost"}, {Text: "Go on as things are"}}
	case lessons.Pick:
		return l.state.Question.Options
	}
	return nil
}

// foot is what stands under the panes: a question, the prompt being typed, or news.
func (l *lesson) foot() []string {
	t, width := l.theme, l.size.Width-2
	if l.approval != nil {
		return l.approval.view(t, l.size.Less(3))
	}
	var news []string
	switch {
	case l.problem != nil:
		news = t.Problem(l.problem, width)
	case l.jobs.busy() && (!l.jobs.quick || l.jobs.slow):
		news = []string{t.Faint.Render("… working")}
	case l.state.Notice != "":
		news = theme.Hang(t.Accent.Render("i"), t.Markdown(l.state.Notice, width-2))
	case l.benchOnly() && !l.typing:
		news = verdict.Outcome(t, l.state, width)
	}
	news = theme.Hang("", news[:min(len(news), l.size.Height/3)])
	if l.typing {
		box := theme.Pane{Title: t.Accent.Render("to the main agent"), Lines: l.prompt.View()}
		return append(news, t.Pane(box, theme.Size{Width: l.size.Width, Height: promptRows + 2})...)
	}
	return news
}
