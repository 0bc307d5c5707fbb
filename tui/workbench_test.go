package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/theme"
)

const ownFix = "When the tool has low confidence, open your report with the notes."

// doNextThing presses Enter, and types where the course asks for words.
func (l *learner) doNextThing() string {
	switch state := l.state(); {
	case strings.Contains(l.sees(""), "enter read on"):
	case state.Action == lessons.Write:
		l.press(enter, paste("It must always say how sure it is."), enter)
		l.sees("enter done")
		return l.leave(enter)
	case state.Action == lessons.Edit && state.Step.ID == "15":
		l.press(enter, paste(ownFix))
		return l.leave(escape)
	case state.Action == lessons.Edit:
		return l.press("h")
	case state.Action == lessons.Open:
		l.press(enter)
		return l.leave(escape)
	}
	return l.press(enter)
}

func TestKeysAloneFinishTheCourse(t *testing.T) {
	for _, size := range []theme.Size{{Width: 80, Height: 24}, {Width: 160, Height: 48}, {Width: theme.MinWidth, Height: theme.MinHeight}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			config := testConfig(t, nil, "")
			l := sit(t, config, size.Width, size.Height)
			var seen strings.Builder
			for presses := 0; l.state().Action != lessons.End; presses++ {
				if presses > 1000 {
					t.Fatalf("stuck:\n%s", l.sees(""))
				}
				seen.WriteString(l.doNextThing())
			}
			l.quit()

			status, err := config.Course.Status(config.Workspace.FS())
			if err != nil || status.Finished != len(config.Course.Steps) || len(status.Answered) != 5 {
				t.Errorf("status %+v, %v; want every step finished and five answers", status, err)
			}
			for _, want := range []string{"Part A", "0.943", "denied", "no tool", "Aperio", "covered", "possible fold"} {
				if size.Width >= 80 && !strings.Contains(seen.String(), want) {
					t.Errorf("%q was never on the screen", want)
				}
			}
		})
	}
}

func TestEveryScreenOpensAndCloses(t *testing.T) {
	l := sit(t, testConfig(t, nil, "3"), 80, 24)
	l.press(enter, enter, enter, "d")
	l.sees("gives away")
	for key, want := range map[string]string{
		"m": "steps done", "e": "is read", "s": "case_mild_injury", "b": "grounded", "d": "version 2", "g": "edge",
		"f": "disallowedTools", "c": "it called", "a": "question 8a", "M": "anthropic:NAME", "?": "In a lesson",
	} {
		l.press(key)
		l.sees(want)
		l.resize(200, 60)
		l.resize(80, 24)
		l.leave(escape)
	}
}

func TestAnOwnPromptTicksATaskOrSaysWhyNot(t *testing.T) {
	l := sit(t, testConfig(t, nil, "3"), 160, 48)
	l.press(enter, enter)
	l.press("i", paste("have the tissue analyst look at\r\nthe necrosis slide"), enter)
	if screen := l.sees("Looked for"); !strings.Contains(screen, "Saw:") {
		t.Errorf("a miss does not say what it saw:\n%s", screen)
	}
	l.press(paste(`get tissue-analyst to do data\case_mild_injury_histology.pgm`), enter)
	l.sees("✓ Have the subagent")
}

func TestDecliningTheServerCanBeTakenBack(t *testing.T) {
	l := sit(t, testConfig(t, nil, "2"), 160, 48)
	l.press(enter, enter)
	l.sees("approval needed")
	l.press("2")
	l.sees("Looked for")
	l.press(enter)
	l.sees("approval needed")
	l.press(enter)
	l.sees("✓ Approve the server")
}

func TestADraftSurvivesResizesAndAQuit(t *testing.T) {
	config := testConfig(t, nil, "17")
	l := sit(t, config, 80, 24)
	draft := strings.Repeat("測定 and a long paste, 🔬\n", 800) + "end"
	l.press(enter, enter)
	l.sees("question 17.1")
	l.press(paste(draft))
	for i := range 20 {
		l.resize(5+i*9, 2+i*3)
	}
	l.press(paste(strings.Repeat("x", store.MaxTyped)))
	l.sees("none of it was added")
	l.quit()
	stored, err := progress.Load(config.Workspace.FS())
	if got := stored.Answers["17.1"].Draft; err != nil || got != draft {
		t.Errorf("stored %d bytes of %d, %v", len(got), len(draft), err)
	}
}

func TestAnUnsavedEditSurvivesAQuitWithItsLineEnds(t *testing.T) {
	config := testConfig(t, nil, "15")
	v1, _ := config.Workspace.ReadText(data.AgentPath)
	v1 = strings.ReplaceAll(v1, "\n", "\r\n")
	if err := config.Workspace.Save(data.AgentPath, []byte(v1)); err != nil {
		t.Fatal(err)
	}
	l := sit(t, config, 160, 48)
	l.press("e", paste(ownFix))
	l.sees("lead with")
	l.quit()
	if got, _ := config.Workspace.ReadText(data.AgentPath); got != v1+ownFix+"\r\n" {
		t.Errorf("the file is now %q", got)
	}
}

func TestAnEditFromOutsideIsPickedUp(t *testing.T) {
	ws, err := store.Create(t.TempDir(), data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ws.Close() })
	l := sit(t, testConfig(t, ws, "8"), 160, 48)
	l.press(enter, enter)
	rules := `{"permissions": {"deny": ["Read(data/**)"]}}`
	if err := os.WriteFile(filepath.Join(ws.Dir(), data.SettingsPath), []byte(rules), 0o644); err != nil {
		t.Fatal(err)
	}
	l.sees("✓ Add the deny rules")
}

func TestEscapeSequencesStayText(t *testing.T) {
	config := testConfig(t, nil, "1")
	hostile := "\x1b]0;title\a\x1b[2J &#27;[2J"
	if err := config.Workspace.Save(data.AgentPath, []byte("---\nname: tissue-analyst\ndescription: d\n---\nAlways begin with \""+hostile+"\"\n")); err != nil {
		t.Fatal(err)
	}
	l := sit(t, config, 160, 48) // It fails the test on any frame that holds one.
	l.press("2", "i", paste("/analyze-slide data/case_001.pgm"), enter)
	l.sees("approval needed")
	l.press(enter)
	l.sees("title")
	l.press("d")
	for _, key := range []string{"c", "e", "d"} {
		l.press(key)
		l.sees("esc")
		l.leave(escape)
	}
}

func TestATinyWindowSaysWhatToDo(t *testing.T) {
	l := sit(t, testConfig(t, nil, ""), 40, 10)
	l.sees("Enlarge")
	l.press(enter)
	l.resize(80, 24)
	l.sees("Predict")
}

func TestAHostedLearnerGetsNoProcessOrModel(t *testing.T) {
	config := testConfig(t, nil, "")
	config.Hosted = true
	l := sit(t, config, 80, 24)
	for _, key := range []string{"E", "M"} {
		if screen := l.press(key); !strings.Contains(screen, errHosted.Error()) {
			t.Errorf("%s was not refused:\n%s", key, screen)
		}
	}
	if !l.state().Options.NoShell {
		t.Error("the shell is allowed")
	}
}

func TestNothingHappensWhileIdle(t *testing.T) {
	l := sit(t, testConfig(t, nil, "3"), 80, 24)
	l.press(enter, enter, enter, "i")
	count := func() int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return l.updates
	}
	before := count()
	time.Sleep(time.Second) // Long enough for the file watcher to poll, and for a cursor to blink.
	if after := count(); after != before {
		t.Errorf("%d updates while idle", after-before)
	}
}

// BenchmarkKeypress times a key and its frame, after a short and a long conversation.
func BenchmarkKeypress(b *testing.B) {
	afterTurns(b, func(w *Workbench) {
		w.Update(tea.KeyMsg{Type: tea.KeyTab})
		w.View()
	})
}

// Each round adds a turn, so run this with -benchtime 20x.
func BenchmarkPrompt(b *testing.B) {
	afterTurns(b, func(w *Workbench) {
		delegate(b, w)
		w.Update(jobEndedMsg{state: w.lesson.tutor.State()})
		w.View()
	})
}

func BenchmarkOpenContexts(b *testing.B) {
	afterTurns(b, func(w *Workbench) {
		w.open(newContexts(w.theme, w.lesson.state.Turns))
		w.draw()
		w.over = nil
	})
}

func delegate(b *testing.B, w *Workbench) {
	if err := w.lesson.tutor.Ask(b.Context(), "/analyze-slide "+data.SlidePath("necrosis"), func(run.Event) {}); err != nil {
		b.Fatal(err)
	}
}

// afterTurns times an action in a short conversation and in a long one.
func afterTurns(b *testing.B, action func(*Workbench)) {
	for _, turns := range []int{10, 1000} {
		b.Run(fmt.Sprintf("after %d turns", turns), func(b *testing.B) {
			w, err := Open(b.Context(), testConfig(b, nil, "13"))
			if err != nil {
				b.Fatal(err)
			}
			defer w.Close()
			if err := w.lesson.tutor.SetUp(b.Context(), nil); err != nil {
				b.Fatal(err)
			}
			for range turns {
				delegate(b, w)
			}
			w.Update(tea.WindowSizeMsg{Width: 160, Height: 48})
			w.Update(jobEndedMsg{state: w.lesson.tutor.State()})
			if held := len(w.lesson.state.Turns); held < turns {
				b.Fatalf("the conversation holds only %d turns", held)
			}
			for b.Loop() {
				action(w)
			}
		})
	}
}

func TestATickIsNotShownUnderALaterRun(t *testing.T) {
	l := sit(t, testConfig(t, nil, "3"), 80, 24)
	l.press(enter, enter, enter)
	l.sees("One task went across")
	l.press(paste("Read CLAUDE.md"), enter)
	if screen := l.sees("counts for no task"); strings.Contains(screen, "One task went across") {
		t.Errorf("the old verdict is still there:\n%s", screen)
	}
}

func TestASmallWindowOffersToMakeAChangeByHand(t *testing.T) {
	l := sit(t, testConfig(t, nil, "8"), 80, 24)
	l.press(enter, enter)
	l.sees("e make it yourself")
}
