package tui

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// A tab is one text of a pager, written when it comes into view.
type tab struct {
	title string
	write func(width int) []string
}

// A pager is a screen for reading.
type pager struct {
	theme        *theme.Theme
	tabs         []tab
	size         theme.Size
	lines        []string
	current, top int
}

func newPager(t *theme.Theme, tabs ...tab) *pager { return &pager{theme: t, tabs: tabs} }

func (p *pager) Init() tea.Cmd { return nil }

func (p *pager) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case theme.Size:
		p.size = msg
		p.lines = p.tabs[p.current].write(msg.Inside().Width)
	case tea.KeyMsg:
		switch height := p.size.Inside().Height; {
		case key.Matches(msg, keys.Back, keys.Enter, keys.Leave):
			return screen.Close
		case key.Matches(msg, keys.Tab, keys.Left, keys.Right):
			p.current, p.top = (p.current+1)%len(p.tabs), 0
			return p.Update(p.size)
		default:
			p.top = screen.Move(msg, p.top, len(p.lines)-height, height)
		}
	}
	return nil
}

func (p *pager) View() []string {
	titles := make([]string, len(p.tabs))
	for i, tab := range p.tabs {
		titles[i] = p.theme.Faint.Render(plain.Line(tab.title))
		if i == p.current {
			titles[i] = p.theme.Bold.Render(plain.Line(tab.title))
			if len(p.tabs) > 1 {
				titles[i] = p.theme.Accent.Render(theme.Pointer) + titles[i]
			}
		}
	}
	return p.theme.Pane(theme.Pane{Title: strings.Join(titles, "  "), Lines: p.lines, Top: p.top}, p.size)
}

func (p *pager) Keys() []key.Binding {
	if len(p.tabs) > 1 {
		return []key.Binding{keys.Up, keys.As(keys.Tab, "next"), keys.Back}
	}
	return []key.Binding{keys.Up, keys.Back}
}
