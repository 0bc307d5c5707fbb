package present

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui/screen/screentest"
)

// A presenter stands at a talk.
type presenter struct {
	*screentest.Driver
	talk *projector
	end  func() error
}

func stand(t *testing.T, step string, change func(*Config)) *presenter {
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	config := Config{
		Course: course, Plan: talk.Fit(course, 0), Models: []bench.Options{{}},
		Renderer: lipgloss.NewRenderer(io.Discard),
	}
	if config.First, err = course.Step(step); err != nil {
		t.Fatal(err)
	}
	if change != nil {
		change(&config)
	}
	talk, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { talk.Close() })
	return &presenter{screentest.Start(t, talk, 80, 24).Settle(), talk.projector, talk.Close}
}

func (p *presenter) sees(words string) string { return p.Settle().Sees(words).Screen() }

func (p *presenter) press(names ...string) string {
	for _, name := range names {
		p.Press(name).Settle()
	}
	return p.Screen()
}

func TestOneKeyGoesThroughTheWholeCourse(t *testing.T) {
	p := stand(t, "1", nil)
	last := p.talk.config.Plan.Steps[len(p.talk.config.Plan.Steps)-1]
	var seen strings.Builder
	for presses := 0; p.talk.scene.step() != last || p.talk.scene.beat().Kind != talk.Explanation; presses++ {
		screen := p.press("pgdown")
		if p.talk.problem != nil || presses > 2000 {
			t.Fatalf("stuck after %d presses (%v):\n%s", presses, p.talk.problem, screen)
		}
		if !p.talk.OnTop() {
			p.Press("esc")
			p.sees("break off")
		}
		seen.WriteString(screen)
	}
	for _, want := range []string{"What do you think?", "0.943", "denied", "low_confidence  true", "Warning"} {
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
		p.Press("enter")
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
	p.Press("enter")
	p.sees("✗ Looked for")
	p.Press("q")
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
		"hangs": func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		},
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
			if p.Press("enter"); name == "fails" {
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
	notes := screentest.Start(t, NewNotes(t.Context(), p.talk.theme, cues.FS()), 120, 40)
	notes.Sees("low_confidence", "next: 15")
	if err := p.end(); err != nil {
		t.Fatal(err)
	}
	notes.Sees("No talk is running")
}

func TestATalkEndsWithTheRoomsFixesAndItsHomework(t *testing.T) {
	p := stand(t, "15", func(c *Config) {
		room, err := class.Host(t.TempDir(), "")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { room.Close() })
		c.Plan, c.Fixes = talk.Fit(c.Course, 20), class.NewFixes(room, c.Course)
	})
	for presses := 0; !p.Has("Homework, which does not fit") && presses < 200; presses++ {
		p.press("pgdown")
	}
	p.Sees("step 17 (3 graded questions)").Press("pgdown").Sees("the room's fixes", "Nobody has tried")
}
