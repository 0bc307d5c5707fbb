package present

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui/screen/screentest"
)

// A presenter presses keys, and runs the commands that follow as the program would.
type presenter struct {
	t    *testing.T
	talk *Talk
	msgs chan tea.Msg
}

func stand(t *testing.T, step string, change func(*Config)) *presenter {
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	config := Config{Course: course, Order: course.Steps, Models: []bench.Options{{}}, Renderer: lipgloss.NewRenderer(io.Discard)}
	if config.First, err = course.Step(step); err != nil {
		t.Fatal(err)
	}
	if change != nil {
		change(&config)
	}
	p := &presenter{t: t, msgs: make(chan tea.Msg)}
	if p.talk, err = New(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.talk.Close() })
	p.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	p.run(p.talk.Init())
	p.sees("")
	return p
}

func (p *presenter) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		select {
		case p.msgs <- cmd():
		case <-p.t.Context().Done():
		}
	}()
}

func (p *presenter) send(msg tea.Msg) {
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			p.run(cmd)
		}
		return
	}
	_, cmd := p.talk.Update(msg)
	p.run(cmd)
}

func (p *presenter) await(what string, reached func(screen string) bool) string {
	p.t.Helper()
	for deadline := time.After(30 * time.Second); ; {
		screen := ansi.Strip(p.talk.View())
		if rows := strings.Split(screen, "\n"); len(rows) != 24 || lipgloss.Width(screen) > 80 {
			p.t.Fatalf("a frame does not fit:\n%s", screen)
		}
		if reached(screen) {
			return screen
		}
		select {
		case msg := <-p.msgs:
			p.send(msg)
		case <-deadline:
			p.t.Fatalf("never saw %q:\n%s", what, screen)
		}
	}
}

func (p *presenter) sees(words string) string {
	p.t.Helper()
	return p.await(words, func(screen string) bool { return p.talk.cancel == nil && strings.Contains(screen, words) })
}

func (p *presenter) key(name string) { p.send(screentest.Key(name)) }

func (p *presenter) press(names ...string) (screen string) {
	p.t.Helper()
	for _, name := range names {
		p.key(name)
		screen = p.sees("")
	}
	return screen
}

func TestOneKeyGoesThroughTheWholeCourse(t *testing.T) {
	p := stand(t, "1", nil)
	last := p.talk.config.Order[len(p.talk.config.Order)-1]
	var seen strings.Builder
	for presses := 0; p.talk.scene.step() != last || p.talk.scene.beat().Kind != talk.Moral; presses++ {
		screen := p.press("pgdown")
		if p.talk.problem != nil || presses > 2000 {
			t.Fatalf("stuck:\n%s", screen)
		}
		if p.talk.over != nil {
			p.key("esc")
			p.sees("break off")
		}
		seen.WriteString(screen)
	}
	for _, want := range []string{"What do you think?", "0.943", "denied", "low_confidence   true", "Warning"} {
		if !strings.Contains(seen.String(), want) {
			t.Errorf("%q was never shown", want)
		}
	}
}

func TestARunComesOneEventAtATimeAndGoesBack(t *testing.T) {
	p := stand(t, "3", nil)
	p.press("enter", "enter")
	var screens []string
	for _, next := range []string{"task ──", "✓ analyze_tissue", "✓ classify_tissue", "report ◀"} {
		if strings.Contains(p.sees(""), next) {
			t.Errorf("%q is shown too early", next)
		}
		p.key("enter")
		screens = append(screens, p.sees(next))
	}
	if got := p.press("left", "left"); got != screens[1] {
		t.Errorf("going back shows:\n%s", got)
	}
}

func TestAShowOfHandsIsChartedAtTheReveal(t *testing.T) {
	p := stand(t, "4", nil)
	p.press("enter", "v", "12", "enter")
	p.sees("type 2 numbers")
	p.press(", 5", "enter")
	for p.talk.scene.beat().Kind != talk.Reveal {
		p.press("enter")
	}
	if screen := p.sees("█ 12"); !strings.Contains(screen, "✓  A saved prompt") {
		t.Errorf("the right answer is not marked:\n%s", screen)
	}
}

func TestAClassesPredictionsAreCharted(t *testing.T) {
	p := stand(t, "7", func(c *Config) {
		c.Predictions = func(string) (map[string]int, error) {
			return map[string]int{c.First.Predict.Options[1].Text: 31, "a learner's own words": 2}, nil
		}
	})
	p.press("enter")
	if screen := p.sees("█ 31"); strings.Contains(screen, "own words") {
		t.Errorf("a learner's text is on the projector:\n%s", screen)
	}
}

func TestBreakingOffChangesNothingInTheTalk(t *testing.T) {
	p := stand(t, "14", nil)
	before := p.press("enter", "enter")
	p.press("i", "e")
	p.sees("Do not report")
	p.press("If low_confidence is true, lead with the notes.", "esc")
	p.sees("q return")
	p.key("enter")
	p.sees("✗ Looked for")
	p.key("q")
	if after := p.sees("break off"); after != before {
		t.Errorf("the talk moved:\n%s", after)
	}
	v1, _ := store.ReadText(data.Starter(), data.AgentPath)
	if got, _ := p.talk.scene.script.Workspace().ReadText(data.AgentPath); got != v1 {
		t.Error("the edit reached the talk's workspace")
	}
}

func TestOneKeyFallsBackFromAModelThatFailsOrHangs(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"fails": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) },
		"hangs": func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body); <-r.Context().Done() },
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(handler)
			t.Cleanup(server.Close)
			t.Setenv("SCOPELAB_API_KEY", "made-up-key")
			live, err := bench.Options{}.WithModel("openai:any", server.URL)
			if err != nil {
				t.Fatal(err)
			}
			p := stand(t, "4", func(c *Config) { c.Models = []bench.Options{live, {}} })
			p.press("enter", "enter")
			if p.key("enter"); name == "fails" {
				p.sees("f use the offline model")
			}
			p.press("f")
			p.sees("› /analyze-slide")
			p.press("enter", "enter", "enter", "enter")
			p.sees("0.943")
		})
	}
}

func TestTheNotesFollowAlong(t *testing.T) {
	cues := store.Scratch(data.Starter())
	p := stand(t, "13", func(c *Config) { c.Cues = cues })
	p.press("n")
	notes := NewNotes(p.talk.theme, cues.FS())
	notes.Update(tea.WindowSizeMsg{Width: 120, Height: 40})
	follows := func(words string) {
		t.Helper()
		for range 40 {
			if notes.Update(notes.Init()()); strings.Contains(ansi.Strip(notes.View()), words) {
				return
			}
		}
		t.Fatalf("the notes never showed %q:\n%s", words, notes.View())
	}
	follows("low_confidence")
	follows("next: 15")
	p.talk.Close()
	follows("No talk is running")
}
