package lesson

import (
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/chat"
	"example.com/scopelab/tui/exhibit"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/verdict"
)

// layOut fills the page and the exhibit.
func (l *Screen) layOut() {
	pageSize, benchSize := l.sizes()
	if l.benchOnly() {
		pageSize = l.Size // The page will have no verdict under it when it comes back.
	}
	page := writePage(l.Theme, l.state, l.options(), l.cursor, pageSize.Inside().Width)
	l.focus = page.focus
	l.page.Fill(screen.Box{Title: l.title(), Lines: page.lines, Size: pageSize})
	if !l.showsLanes() {
		pane := exhibit.Pane(l.Theme, l.state, benchSize.Inside())
		l.beside.Fill(screen.Box{Title: pane.Title, Lines: pane.Lines, Size: benchSize})
	}
}

// View implements [screen.Screen].
func (l *Screen) View() []string {
	if rows := l.chat.Cover(l.Size, l.problem); rows != nil {
		return rows
	}
	if l.Working() {
		l.layOut() // The foot grows when a quick job turns out to be slow.
	}
	var blocks [][]string
	if !l.benchOnly() {
		blocks = append(blocks, l.page.View(l.Theme))
	}
	switch _, benchSize := l.sizes(); {
	case !l.showsLanes():
		blocks = append(blocks, l.beside.View(l.Theme))
	case chat.FitsBeside(l.Size) || l.onBench:
		blocks = append(blocks, l.chat.View(benchSize))
	}
	return append(theme.Beside(blocks...), l.foot()...)
}

func (l *Screen) showsLanes() bool {
	return l.state.Exhibit.Kind == lessons.Lanes || l.strayed || l.chat.Running()
}

// benchOnly reports whether the lanes have taken the page's place.
func (l *Screen) benchOnly() bool { return !chat.FitsBeside(l.Size) && l.showsLanes() && l.onBench }

func (l *Screen) sizes() (page, bench theme.Size) {
	size := l.Size.Less(len(l.foot()))
	if chat.FitsBeside(size) || l.showsLanes() {
		return chat.Beside(size)
	}
	return size.Split(size.Width / 2)
}

func (l *Screen) title() string {
	step := l.state.Step
	part := l.Tutor.Course().PartOf(step).Name()
	return theme.Line(l.Theme.Faint, part+" · "+step.ID+" ·") + " " + l.Theme.Title(step.Title)
}

// options returns those that the pointer moves over, if any.
func (l *Screen) options() []lessons.Option { return verdict.Options(l.state) }

func (l *Screen) foot() []string {
	t, width := l.Theme, l.Size.Width-2
	var news []string
	switch {
	case l.problem != nil:
		news = t.Problem(l.problem, width)
	case l.Slow():
		news = []string{t.Faint.Render("… working")}
	case l.state.Notice != "":
		news = theme.Hang(t.Accent.Render("i"), t.Markdown(l.state.Notice, width-2))
	case l.benchOnly() && !l.chat.HasKeyboard():
		news = verdict.Outcome(t, l.state, width)
	}
	return l.chat.Foot(l.Size, news)
}
