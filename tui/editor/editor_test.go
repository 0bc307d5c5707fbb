package editor_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/histology"
	"example.com/scopelab/tui/editor"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
	"example.com/scopelab/tui/viewer"
)

const rule = "If low_confidence is true, start with a warning."

var look = screentest.Theme(termenv.Ascii)

func on(look *theme.Theme, ws *store.Workspace, set *cases.Set) viewer.Env {
	return viewer.Env{Theme: look, Workspace: ws, Options: bench.Options{Cases: set}}
}

// open shows an editor on a file with the given text.
func open(t testing.TB, path, text string, atFrontmatter bool) *screentest.Driver {
	t.Helper()
	ws := store.Scratch(data.Starter())
	if err := ws.Save(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	e := editor.New(on(look, ws, histology.Cases()), path)
	e.AtFrontmatter = atFrontmatter
	return screentest.Open(t, look, e, 160, 42)
}

func longFile() string {
	text, _ := store.ReadText(data.Starter(), data.AgentPath)
	return text + strings.Repeat("\nThe liver has many lobules.\n", 300) + "\n"
}

func TestNotesOnALongFileCatchUpWithTheTyping(t *testing.T) {
	open(t, data.AgentPath, longFile(), false).Sees("No rule is read here").Press(rule[:1], rule[1:]).Sees("lead with")
}

func TestNotesThatWereLostAreMadeAgainOnOpening(t *testing.T) {
	ws := store.Scratch(data.Starter())
	if err := ws.Save(data.AgentPath, []byte(longFile())); err != nil {
		t.Fatal(err)
	}
	e := editor.New(on(look, ws, histology.Cases()), data.AgentPath)
	screentest.Open(t, look, e, 160, 42).Paste(rule).Lacks("lead with")
	screentest.Open(t, look, e, 160, 42).Sees("lead with")
}

func TestALineIsReadOnlyWhenTheTypingPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := open(t, data.AgentPath, longFile(), false).Paste(rule).Sees("lead with")
		before := d.Updates
		for _, letter := range " Flurble it." {
			time.Sleep(200 * time.Millisecond)
			d.Press(string(letter)).Lacks("lead with").Sees("when you pause")
		}
		if d.Sees("not followed"); d.Updates-before != len(" Flurble it.")+1 {
			t.Errorf("%d messages, where each key and one reading would do", d.Updates-before)
		}
	})
}

func BenchmarkKey(b *testing.B) {
	text, _ := store.ReadText(data.Starter(), data.AgentPath)
	for _, lines := range []int{0, 300, 3000} {
		b.Run(fmt.Sprint(lines, " more lines"), func(b *testing.B) {
			ws := store.Scratch(data.Starter())
			if err := ws.Save(data.AgentPath, []byte(text+strings.Repeat(rule+"\n", lines))); err != nil {
				b.Fatal(err)
			}
			e := editor.New(on(look, ws, histology.Cases()), data.AgentPath)
			screentest.Open(b, look, e, 160, 42).Sees(theme.Tick)
			presses := []tea.KeyMsg{screentest.Key("a"), screentest.Key("backspace")}
			for i := 0; b.Loop(); i++ {
				e.Update(presses[i%2])
				e.View()
			}
		})
	}
}

func TestItOpensWhereTheWorkIs(t *testing.T) {
	const agent = "---\nname: a\ndescription: Use to count the rows of a sample sheet.\n" +
		"tools:\n  - Read\n---\n\nBe brief.\n"
	for _, tc := range []struct {
		name, path, text string
		atFrontmatter    bool
		line, says       string
	}{
		{"a new rule", data.AgentPath, agent, false, "line 9", "A rule says when"},
		{"a field", data.AgentPath, agent, true, "line 5", "This is the frontmatter"},
		{"a fault", data.AgentPath, strings.Replace(agent, "Read\n", "Read\n- Bash\n", 1), false, "line 4",
			"not valid YAML"},
		{"a marked line", data.AgentPath, agent + "Flurble it.\n\nBe brief.\n", false, "line 9", "ctrl+r"},
		{"settings", data.SettingsPath, "", false, "line 1", "Rules are JSON"},
		{"a draft", "drafts/a.md", "Count them.\n", false, "line 1", theme.Cross},
	} {
		t.Run(tc.name, func(t *testing.T) {
			open(t, tc.path, tc.text, tc.atFrontmatter).Sees("how "+tc.line+" is read", tc.says)
		})
	}
}

func TestTextThatWasBeingTypedOutlivesAKill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ws := store.Scratch(data.Starter())
		reopen := func() (*editor.Editor, *screentest.Driver) {
			e := editor.New(on(look, ws, histology.Cases()), data.AgentPath)
			return e, screentest.Open(t, look, e, 160, 42)
		}
		_, killed := reopen()
		killed.Paste(rule)
		time.Sleep(2 * time.Second)
		if text, _ := ws.ReadText(data.AgentPath); strings.Contains(text, rule) {
			t.Error("an unsaved edit took effect")
		}

		e, d := reopen()
		d.Sees(rule, "not been saved").Press("ctrl+z")
		if err := e.Keep(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(2 * time.Second)
		if e, _ := reopen(); e.Unsaved() {
			t.Error("text that was given up came back")
		}
	})
}

func TestAReadingThatIsCutShortSaysSo(t *testing.T) {
	const body = "If usable is false or confidence < 0.6 or edge rate > 0.1, stop and warn.\nReport the label.\n"
	open(t, ".claude/agents/a.md", "---\nname: a\ndescription: b\n---\n"+body, true).Sees("…", "report label")
}
