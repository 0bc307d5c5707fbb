package viewer

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/theme"
)

// The room that a screen has in the smallest window, in an 80x24 one and in a 200x60 one.
var (
	tiny  = theme.Size{Width: theme.MinWidth, Height: theme.MinHeight - 2}
	small = theme.Size{Width: 80, Height: 22}
	large = theme.Size{Width: 200, Height: 58}
)

func newEnv(t *testing.T, profile termenv.Profile) Env {
	t.Helper()
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	th, err := theme.New(renderer, "")
	if err != nil {
		t.Fatal(err)
	}
	return Env{Context: t.Context(), Theme: th, Workspace: store.Scratch(data.Starter())}
}

func version(t *testing.T, env Env, file string) compare.Version {
	t.Helper()
	v, err := compare.Load(env.Workspace, file)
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

// A user works a screen as the workbench would, and waits for each of its commands.
type user struct {
	t      *testing.T
	screen screen.Screen
	size   theme.Size
	closed bool
}

func open(t *testing.T, s screen.Screen, size theme.Size) *user {
	t.Helper()
	u := &user{t: t, screen: s}
	u.resize(size)
	u.run(s.Init())
	return u
}

func (u *user) resize(size theme.Size) {
	u.size = size
	u.run(u.screen.Update(size))
}

func (u *user) run(cmd tea.Cmd) {
	u.view()
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			u.run(cmd)
		}
	case screen.ClosedMsg:
		u.closed = true
	default:
		u.run(u.screen.Update(msg))
	}
}

func (u *user) press(keys ...tea.KeyType) *user {
	for _, key := range keys {
		u.run(u.screen.Update(tea.KeyMsg{Type: key}))
	}
	return u
}

// view returns the screen without its styles, having checked that it fills its room exactly.
func (u *user) view() string {
	u.t.Helper()
	rows := u.screen.View()
	if len(rows) != u.size.Height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) != u.size.Width }) {
		u.t.Fatalf("the screen does not fill %v:\n%s", u.size, strings.Join(rows, "\n"))
	}
	return ansi.Strip(strings.Join(rows, "\n"))
}

func (u *user) sees(texts ...string) *user {
	u.t.Helper()
	view := strings.Join(strings.Fields(u.view()), " ")
	for _, text := range texts {
		if absent, negated := strings.CutPrefix(text, "no "); strings.Contains(view, absent) == negated {
			u.t.Errorf("want %q on this screen:\n%s", text, u.view())
		}
	}
	return u
}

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
	for name, build := range screens(t, newEnv(t, termenv.TrueColor)) {
		for _, size := range []theme.Size{tiny, small, large} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				u := open(t, build(), size)
				for presses := 0; !u.closed; presses++ {
					hint := u.screen.Keys()[0].Help().Desc
					if u.press(tea.KeyEnter); u.closed != (hint == closing) || presses > 12 {
						t.Fatalf("after %d presses the hint was %q, and closed is %t", presses, hint, u.closed)
					}
				}
			})
		}
	}
}

func TestEveryScreenFillsAnyWindowAndEscCloses(t *testing.T) {
	for name, build := range screens(t, newEnv(t, termenv.ANSI256)) {
		t.Run(name, func(t *testing.T) {
			u := open(t, build(), small)
			for _, width := range []int{60, 81, 120, 131, 240} {
				for _, height := range []int{14, 29, 36, 40} {
					u.resize(theme.Size{Width: width, Height: height})
					u.press(tea.KeyTab, tea.KeyPgDown)
				}
			}
			if u.press(tea.KeyRight, tea.KeyDown, tea.KeyLeft, tea.KeyUp); u.closed || !u.press(tea.KeyEsc).closed {
				t.Error("Esc, and only Esc, should have closed it")
			}
		})
	}
}

func TestALiveModelWaitsForEnter(t *testing.T) {
	env := newEnv(t, termenv.Ascii)
	env.Options.Model = "unheard-of:model" // so a run fails before it sends anything
	all := screens(t, env)
	for name, runs := range map[string]string{"scores": "20 model calls", "diff": "20 model calls", "gaps": "25 model calls"} {
		u := open(t, all[name](), small).sees(runs, "no ✗")
		if u.press(tea.KeyEnter).sees("✗", "unheard-of").press(tea.KeyEnter); !u.closed {
			t.Errorf("%s: Enter should close a failed screen", name)
		}
	}
	open(t, all["slide"](), small).sees("547 tiles")
}

func TestClosingCancelsTheWork(t *testing.T) {
	f := frame[error]{Env: Env{Context: t.Context()}}
	cmd := f.begin(0, func(ctx context.Context) (error, error) { return ctx.Err(), nil })
	f.update(tea.KeyMsg{Type: tea.KeyEsc}, nil, nil)
	if msg := cmd().(finishedMsg[error]); msg.result == nil {
		t.Error("the work went on")
	}
}

func TestALateResultIsDropped(t *testing.T) {
	u := open(t, Slide(newEnv(t, termenv.Ascii), data.SlidePath("normal")), small)
	slow := u.screen.Update(tea.KeyMsg{Type: tea.KeyRight})
	u.press(tea.KeyRight).run(slow)
	u.sees("necrosis", "555 tiles")
}

func TestTextFromFilesCannotActOnTheTerminal(t *testing.T) {
	const attack = "\x1b]0;title\a"
	env := newEnv(t, termenv.Ascii)
	v1 := version(t, env, data.V1Path)
	hostile := compare.Version{Name: attack, Text: v1.Text + "\nAlways begin the report with \"Warning " + attack + "\".\n"}
	save(t, env, data.AgentPath, hostile.Text)
	save(t, env, "data/"+attack+".pgm", "P2 1 1 255 0")
	for _, s := range []screen.Screen{Diff(env, v1, hostile), Scores(env), Gaps(env), Slide(env, "data/"+attack+".pgm")} {
		open(t, s, large)
		if view := strings.Join(s.View(), "\n"); strings.ContainsAny(view, "\x1b\a") || !strings.Contains(view, "]0;title") {
			t.Errorf("%T shows:\n%q", s, view)
		}
	}
}
