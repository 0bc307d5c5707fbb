package editor_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/editor"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

const rule = "If low_confidence is true, start with a warning."

func openLongFile(t testing.TB) *editor.Editor {
	t.Helper()
	text, _ := store.ReadText(data.Starter(), data.AgentPath)
	e := prepare(t, data.AgentPath, text+strings.Repeat("\nThe liver has many lobules.\n", 300)+"\n")
	finish(e, e.Init())
	return e
}

// prepare returns an editor that has yet to load a file with the given text.
func prepare(t testing.TB, path, text string) *editor.Editor {
	t.Helper()
	ws := store.Scratch(data.Starter())
	if err := ws.Save(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	colours, err := theme.New(lipgloss.NewRenderer(io.Discard), "")
	if err != nil {
		t.Fatal(err)
	}
	e := editor.New(colours, ws, path)
	e.Update(theme.Size{Width: 160, Height: 40})
	return e
}

func finish(e *editor.Editor, cmd tea.Cmd) {
	for cmd != nil {
		cmd = e.Update(cmd())
	}
}

func readsARule(e *editor.Editor) bool {
	return !strings.Contains(strings.Join(e.View(), "\n"), "No rule is read here")
}

func TestNotesOnALongFileCatchUpWithTheTyping(t *testing.T) {
	e := openLongFile(t)
	begun := e.Update(screentest.Key(rule[:1]))
	if e.Update(screentest.Key(rule[1:])) != nil || readsARule(e) {
		t.Fatal("a second reading began before the first had ended")
	}
	if finish(e, begun); !readsARule(e) {
		t.Error("the notes are of an earlier text")
	}
}

func TestNotesThatWereLostAreMadeAgainOnOpening(t *testing.T) {
	e := openLongFile(t)
	e.Update(screentest.Key(rule))
	if finish(e, e.Init()); !readsARule(e) {
		t.Error("the notes are of an earlier text")
	}
}

func BenchmarkKeypressInALongFile(b *testing.B) {
	e := openLongFile(b)
	for b.Loop() {
		for _, key := range []tea.KeyMsg{screentest.Key("a"), {Type: tea.KeyBackspace}} {
			e.Update(key)
			e.View()
		}
	}
}

func TestItOpensWhereTheWorkIs(t *testing.T) {
	const agent = "---\nname: a\ndescription: Use to count the rows of a sample sheet.\ntools:\n  - Read\n---\n\nCount them.\n"
	for _, tc := range []struct {
		name, path, text string
		atFrontmatter    bool
		line, says       string
	}{
		{"a new rule", data.AgentPath, agent, false, "line 9", "A rule says when"},
		{"a field", data.AgentPath, agent, true, "line 5", "This is the frontmatter"},
		{"a fault", data.AgentPath, strings.Replace(agent, "Read\n", "Read\n- Bash\n", 1), false, "line 4", "not valid YAML"},
		{"settings", data.SettingsPath, "", false, "line 1", "Rules are JSON"},
		{"a draft", "drafts/a.md", "Count them.\n", false, "line 1", theme.Cross},
	} {
		t.Run(tc.name, func(t *testing.T) {
			e := prepare(t, tc.path, tc.text)
			e.AtFrontmatter = tc.atFrontmatter
			finish(e, e.Init())
			if view := strings.Join(e.View(), "\n"); !strings.Contains(view, "how "+tc.line+" is read") || !strings.Contains(view, tc.says) {
				t.Errorf("want %s and %q:\n%s", tc.line, tc.says, view)
			}
		})
	}
}

func TestTextThatWasBeingTypedOutlivesAKill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ws := store.Scratch(data.Starter())
		colours, _ := theme.New(lipgloss.NewRenderer(io.Discard), "")
		open := func() *editor.Editor {
			e := editor.New(colours, ws, data.AgentPath)
			e.Update(theme.Size{Width: 160, Height: 40})
			finish(e, e.Init())
			return e
		}
		open().Update(screentest.Key(rule)) // This one is never closed.
		time.Sleep(2 * time.Second)
		if text, _ := ws.ReadText(data.AgentPath); strings.Contains(text, rule) {
			t.Error("an unsaved edit took effect")
		}

		e := open()
		if !strings.HasSuffix(e.Text(), rule) || !strings.Contains(strings.Join(e.View(), "\n"), "not been saved") {
			t.Fatalf("it was not brought back:\n%s", strings.Join(e.View(), "\n"))
		}
		e.Update(tea.KeyMsg{Type: tea.KeyCtrlZ})
		if err := e.Keep(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(2 * time.Second)
		if open().Unsaved() {
			t.Error("text that was given up came back")
		}
	})
}
