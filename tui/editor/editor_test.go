package editor_test

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/editor"
	"example.com/scopelab/tui/theme"
)

const rule = "If low_confidence is true, start with a warning."

func openLongFile(t testing.TB) *editor.Editor {
	t.Helper()
	ws := store.Scratch(data.Starter())
	text, _ := ws.ReadText(data.AgentPath)
	if err := ws.Save(data.AgentPath, []byte(text+strings.Repeat("\nThe liver has many lobules.\n", 300)+"\n")); err != nil {
		t.Fatal(err)
	}
	colours, err := theme.New(lipgloss.NewRenderer(io.Discard), "")
	if err != nil {
		t.Fatal(err)
	}
	e := editor.New(colours, ws, data.AgentPath)
	e.Update(theme.Size{Width: 160, Height: 40})
	finish(e, e.Init())
	return e
}

func finish(e *editor.Editor, cmd tea.Cmd) {
	for cmd != nil {
		cmd = e.Update(cmd())
	}
}

func typed(text string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text)} }

func readsARule(e *editor.Editor) bool {
	return !strings.Contains(strings.Join(e.View(), "\n"), "No rule is read here")
}

func TestNotesOnALongFileCatchUpWithTheTyping(t *testing.T) {
	e := openLongFile(t)
	begun := e.Update(typed(rule[:1]))
	if e.Update(typed(rule[1:])) != nil || readsARule(e) {
		t.Fatal("a second reading began before the first had ended")
	}
	if finish(e, begun); !readsARule(e) {
		t.Error("the notes are of an earlier text")
	}
}

func TestNotesThatWereLostAreMadeAgainOnOpening(t *testing.T) {
	e := openLongFile(t)
	e.Update(typed(rule))
	if finish(e, e.Init()); !readsARule(e) {
		t.Error("the notes are of an earlier text")
	}
}

func BenchmarkKeypressInALongFile(b *testing.B) {
	e := openLongFile(b)
	for b.Loop() {
		for _, key := range []tea.KeyMsg{typed("a"), {Type: tea.KeyBackspace}} {
			e.Update(key)
			e.View()
		}
	}
}
