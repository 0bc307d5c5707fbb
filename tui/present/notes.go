package present

import (
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// Notes is the root model of the presenter's own terminal: notes, answers and a clock.
type Notes struct {
	theme *theme.Theme
	cues  fs.FS
	size  theme.Size
	read  cueReadMsg
	top   int
}

type cueReadMsg struct {
	cue talk.Cue
	at  time.Time
	err error
}

// NewNotes returns a screen that follows the cues in a folder.
func NewNotes(t *theme.Theme, cues fs.FS) *Notes { return &Notes{theme: t, cues: cues} }

// Init implements [tea.Model].
func (n *Notes) Init() tea.Cmd {
	return tea.Tick(time.Second/4, func(now time.Time) tea.Msg {
		cue, err := talk.ReadCue(n.cues)
		return cueReadMsg{cue: cue, at: now, err: err}
	})
}

// Update implements [tea.Model].
func (n *Notes) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		n.size = theme.Size(msg)
	case cueReadMsg:
		if msg.cue.Title != n.read.cue.Title {
			n.top = 0
		}
		n.read = msg
		return n, n.Init()
	case tea.KeyMsg:
		if key.Matches(msg, keys.Quit, keys.Leave) {
			return n, tea.Quit
		}
		height := n.paneSize().Inside().Height
		n.top = screen.Move(msg, n.top, len(n.lines())-height, height)
	}
	return n, nil
}

func (n *Notes) paneSize() theme.Size {
	return n.size.Less(3)
}

func (n *Notes) lines() []string {
	width := n.size.Inside().Width
	switch {
	case n.read.err != nil:
		return theme.Wrap(n.theme.Bad, n.read.err.Error(), width)
	case n.read.cue.Title == "":
		return n.theme.Markdown("No talk is running. Start `scopelab present` in the projector's terminal, and this one will follow.", width)
	}
	return n.theme.Markdown(n.read.cue.Notes, width)
}

// View implements [tea.Model].
func (n *Notes) View() string {
	if message := n.size.TooSmall(); message != "" {
		return message
	}
	t, cue := n.theme, n.read.cue
	var top, next string
	if cue.Title != "" {
		top = theme.Ends(" "+n.clock(), t.Accent.Render(plain.Line(cue.Now))+" ", n.size.Width)
		next = theme.Fit(t.Faint.Render(" next: "+plain.Line(cue.Next)), n.size.Width)
	}
	pane := t.Pane(theme.Pane{Title: t.Bold.Render(plain.Line(cue.Title)), Lines: n.lines(), Top: n.top}, n.paneSize())
	return top + "\n" + strings.Join(pane, "\n") + "\n" + next + "\n" + t.Keys([]key.Binding{keys.Up, keys.Leave}, n.size.Width)
}

func (n *Notes) clock() string {
	t, cue := n.theme, n.read.cue
	elapsed := n.read.at.Sub(cue.Began)
	clock := t.Bold.Render(fmt.Sprintf("%d:%02d", int(elapsed.Minutes()), int(elapsed.Seconds())%60)) + t.Faint.Render(fmt.Sprintf(" of %d min  ", cue.Length))
	if late := int(elapsed.Minutes()) - cue.Due; late > 0 {
		return clock + t.Warn.Render(fmt.Sprintf("%d min behind", late))
	}
	return clock + t.Faint.Render(fmt.Sprintf("move on by %d:00", cue.Due))
}
