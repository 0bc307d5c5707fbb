package screen

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// longestBurst is the most keys that a quick typist can get to arrive at once.
const longestBurst = 3

// IsPaste reports whether a key is pasted text, which must not be taken for a string of commands.
func IsPaste(msg tea.KeyMsg) bool { return msg.Paste || len(msg.Runes) > longestBurst }

const (
	// keyGap is shorter than any gap between typed keys, even a key that is held down.
	keyGap = 10 * time.Millisecond
	// pasteGap is longer than any gap between the pieces in which a long paste arrives.
	pasteGap = 80 * time.Millisecond
)

// A pasteMarker joins keys that arrive together into one paste. On Windows, Bubble Tea
// reports a paste as so many keys: its letters would be commands, and its first line break would send it.
type pasteMarker struct {
	tea.Model
	held []tea.KeyMsg
	// arrivals counts keys, so that a pause can tell whether any came during it.
	arrivals int
	pausing  bool
	frame    string
}

type pauseEndedMsg struct{ arrivalsBefore int }

func (p *pasteMarker) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case pauseEndedMsg:
		if p.pausing = false; p.arrivals != msg.arrivalsBefore {
			return p, p.pause()
		}
		return p, p.release()
	case tea.KeyMsg:
		if textOf(msg) == "" {
			return p, tea.Batch(p.release(), p.pass(msg))
		}
		p.held, p.arrivals = append(p.held, msg), p.arrivals+1
		return p, p.pause()
	}
	return p, p.pass(msg)
}

// View draws nothing anew for a key that is only held, or a long paste would take a frame for each letter.
func (p *pasteMarker) View() string {
	if p.frame == "" {
		p.frame = p.Model.View()
	}
	return p.frame
}

func (p *pasteMarker) pause() tea.Cmd {
	if p.pausing {
		return nil
	}
	p.pausing = true
	gap, ended := keyGap, pauseEndedMsg{arrivalsBefore: p.arrivals}
	if len(p.held) > longestBurst {
		gap = pasteGap
	}
	return tea.Tick(gap, func(time.Time) tea.Msg { return ended })
}

func (p *pasteMarker) release() (cmd tea.Cmd) {
	keys := p.held
	p.held = nil
	var text strings.Builder
	for _, key := range keys {
		text.WriteString(textOf(key))
	}
	if len(keys) > longestBurst && strings.TrimSpace(text.String()) != "" {
		keys = []tea.KeyMsg{{Type: tea.KeyRunes, Runes: []rune(text.String()), Paste: true}}
	}
	for _, key := range keys {
		cmd = tea.Batch(cmd, p.pass(key))
	}
	return cmd
}

func (p *pasteMarker) pass(msg tea.Msg) (cmd tea.Cmd) {
	p.frame = ""
	p.Model, cmd = p.Model.Update(msg)
	return cmd
}

// textOf returns what a key stands for in a paste, or "" if no paste holds that key.
func textOf(key tea.KeyMsg) string {
	switch key.Type {
	case tea.KeyRunes, tea.KeySpace:
		return string(key.Runes)
	case tea.KeyEnter:
		return "\r"
	case tea.KeyCtrlJ:
		return "\n"
	case tea.KeyTab:
		return "\t"
	default:
		return ""
	}
}
