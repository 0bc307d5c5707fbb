package tui

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
)

// The bytes that a terminal sends for a key.
const (
	enter  = "\r"
	escape = "\x1b"
	ctrlC  = "\x03"
)

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

var builtinCourse = sync.OnceValues(func() (*lessons.Course, error) { return lessons.Load(lessons.Builtin()) })

func testConfig(t testing.TB, ws *store.Workspace, step string) Config {
	course, err := builtinCourse()
	if err != nil {
		t.Fatal(err)
	}
	if ws == nil {
		ws = store.Scratch(data.Starter())
	}
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI256)
	return Config{Course: course, Workspace: ws, Renderer: renderer, Step: step}
}

// A learner types bytes into the real program, and reads its frames.
type learner struct {
	t        *testing.T
	program  *tea.Program
	keyboard io.Writer
	// stop ends the program, and returns the error of closing the workbench.
	stop    func() error
	stopped bool

	mu        sync.Mutex
	workbench *Workbench
	frame     string
	updates   int
	keys      int
	working   bool
}

func sit(t *testing.T, config Config, width, height int) *learner {
	workbench, err := Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	input, keyboard := io.Pipe()
	l := &learner{t: t, workbench: workbench, keyboard: keyboard}
	l.program = tea.NewProgram(l, tea.WithInput(input), tea.WithOutput(io.Discard), tea.WithoutSignalHandler())
	ended := make(chan error)
	go func() {
		_, err := l.program.Run()
		ended <- err
	}()
	l.stop = func() error {
		l.stopped = true
		_, typed := io.WriteString(keyboard, ctrlC)
		err := <-ended
		keyboard.Close()
		return errors.Join(typed, err, workbench.Close())
	}
	t.Cleanup(l.quit)
	l.resize(width, height)
	l.sees("")
	return l
}

func (l *learner) quit() {
	if l.stopped {
		return
	}
	if err := l.stop(); err != nil {
		l.t.Error(err)
	}
}

func (l *learner) Init() tea.Cmd { return l.workbench.Init() }

func (l *learner) View() string { return l.frame }

// Update also holds every frame to the window's size, and to no escape sequence but colours.
func (l *learner) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, cmd := l.workbench.Update(msg)
	l.updates++
	if _, isKey := msg.(tea.KeyMsg); isKey {
		l.keys++
	}
	l.frame, l.working = l.workbench.View(), l.workbench.lesson.jobs.quick
	if size := l.workbench.size; size.TooSmall() == "" {
		rows := strings.Split(l.frame, "\n")
		for _, row := range rows {
			if len(rows) != size.Height || ansi.StringWidth(row) > size.Width {
				l.t.Errorf("a frame does not fit %v:\n%s", size, ansi.Strip(l.frame))
				break
			}
		}
	}
	if stray := colours().ReplaceAllString(l.frame, ""); strings.ContainsAny(stray, "\x1b\a\r") {
		l.t.Errorf("a control character reached the terminal: %q", stray)
	}
	return l, cmd
}

func (l *learner) resize(width, height int) {
	l.program.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

func (l *learner) await(what string, reached func() bool) string {
	l.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(time.Millisecond) {
		l.mu.Lock()
		done, frame := reached(), ansi.Strip(l.frame)
		l.mu.Unlock()
		if done {
			return frame
		}
		if time.Now().After(deadline) {
			l.t.Fatalf("never saw %s:\n%s", what, frame)
		}
	}
}

// press sends each key, waits for the job that it starts, and returns the screen.
func (l *learner) press(keys ...string) (screen string) {
	l.t.Helper()
	for _, key := range keys {
		l.mu.Lock()
		before := l.keys
		l.mu.Unlock()
		if _, err := io.WriteString(l.keyboard, key); err != nil {
			l.t.Fatal(err)
		}
		screen = l.await("the key take effect", func() bool { return l.keys > before && !l.working })
	}
	return screen
}

// sees waits for some words to be on the screen, and returns the screen.
func (l *learner) sees(words string) string {
	l.t.Helper()
	return l.await(words, func() bool { return l.frame != "" && !l.working && strings.Contains(ansi.Strip(l.frame), words) })
}

// leave presses a key that closes a screen, and waits for the lesson.
func (l *learner) leave(key string) string {
	l.t.Helper()
	l.press(key)
	return l.sees("? help")
}

func (l *learner) state() lessons.State {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.workbench.lesson.state
}

var colours = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[\d;]*m`) })
