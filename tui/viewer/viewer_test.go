package viewer

import (
	"fmt"
	"testing"

	"github.com/muesli/termenv"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/tissue/histology"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

var (
	tiny  = theme.Size{Width: theme.MinWidth, Height: theme.MinHeight}
	small = theme.Size{Width: 80, Height: 24}
	large = theme.Size{Width: 200, Height: 60}
)

func newEnv(profile termenv.Profile) Env {
	options := setup.Options(bench.Options{}, histology.Cases())
	return Env{Theme: screentest.Theme(profile), Workspace: store.Scratch(data.Starter()), Options: options}
}

func version(t *testing.T, env Env, file string) trial.Version {
	t.Helper()
	v, err := trial.Load(env.Workspace, file)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func save(t *testing.T, env Env, file, text string) {
	t.Helper()
	if err := env.Workspace.Save(file, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// A user works a screen, and waits for each of its jobs.
type user struct{ *screentest.Driver }

func open(t *testing.T, s screen.Screen, size theme.Size) user {
	t.Helper()
	return user{screentest.Open(t, screentest.Theme(termenv.Ascii), s, size.Width, size.Height).Settle()}
}

func (u user) press(names ...string) user {
	for _, name := range names {
		u.Press(name).Settle()
	}
	return u
}

func (u user) sees(texts ...string) user {
	u.Sees(texts...)
	return u
}

// closes presses a key that should close the screen.
func (u user) closes(name string) { u.Press(name).Until("it close", func() bool { return u.Quit }) }

func screens(t *testing.T, env Env) map[string]func() screen.Screen {
	v1, v2 := version(t, env, data.V1Path), version(t, env, data.V2Path)
	return map[string]func() screen.Screen{
		"slide":  func() screen.Screen { return Slide(env, data.SlidePath("fold_artifact")) },
		"scores": func() screen.Screen { return Scores(env) },
		"diff":   func() screen.Screen { return Diff(env, v1, v2) },
		"gaps":   func() screen.Screen { return Gaps(env) },
	}
}

func TestEnterAloneClosesEveryScreenWhenItsHintSaysSo(t *testing.T) {
	for name, build := range screens(t, newEnv(termenv.TrueColor)) {
		for _, size := range []theme.Size{tiny, small, large} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				u := open(t, build(), size)
				for presses := 0; !u.Has("enter " + closing); presses++ {
					if u.press("enter"); u.Quit || presses > 12 {
						t.Fatalf("after %d presses:\n%s", presses, u.Screen())
					}
				}
				u.closes("enter")
			})
		}
	}
}

func TestEveryScreenFillsAnyWindowAndEscCloses(t *testing.T) {
	for name, build := range screens(t, newEnv(termenv.ANSI256)) {
		t.Run(name, func(t *testing.T) {
			u := open(t, build(), small)
			for _, width := range []int{60, 81, 120, 131, 240} {
				for _, height := range []int{16, 31, 38, 42} {
					u.Resize(width, height)
					u.press("tab", "pgdown")
				}
			}
			u.press("right", "down", "left", "up").closes("esc")
		})
	}
}

func TestALiveModelWaitsForEnter(t *testing.T) {
	env := newEnv(termenv.Ascii)
	env.Options.Model = "unheard-of:model" // so a run fails before it sends anything
	all := screens(t, env)
	costs := map[string]string{"scores": "20 model calls", "diff": "20 model calls", "gaps": "25 model calls"}
	for name, runs := range costs {
		u := open(t, all[name](), small)
		u.Sees(runs).Lacks("✗")
		u.press("enter").sees("✗", "unheard-of").closes("enter")
	}
	open(t, all["slide"](), small).sees("547 tiles")
}

func TestTextFromFilesCannotActOnTheTerminal(t *testing.T) {
	const attack = "\x1b]0;title\a"
	env := newEnv(termenv.Ascii)
	v1 := version(t, env, data.V1Path)
	hostile := trial.Version{Name: attack, Text: v1.Text + "\nAlways begin with \"Warning " + attack + "\".\n"}
	save(t, env, data.AgentPath, hostile.Text)
	save(t, env, "data/"+attack+".pgm", "P2 1 1 255 0")
	all := []screen.Screen{Diff(env, v1, hostile), Scores(env), Gaps(env), Slide(env, "data/"+attack+".pgm")}
	for _, s := range all {
		open(t, s, large).sees("]0;title") // The driver fails on any control character.
	}
}
