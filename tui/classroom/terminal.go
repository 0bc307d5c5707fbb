package classroom

import (
	"context"
	"fmt"
	"io"
	"sync"

	"charm.land/ssh"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

const (
	// A client can claim any size of window, and a frame costs its area.
	widest, tallest = 320, 120
	// mostText is many times what a whole course takes. It bounds a paste that never ends.
	mostText = 2 << 20
)

// A terminal is the learner's end of a session.
type terminal struct {
	session ssh.Session
	kind    string
	end     context.CancelCauseFunc
	// welcome is shown before the workbench, and stays in the scrollback.
	welcome string
	read    int

	mu      sync.Mutex
	size    tea.WindowSizeMsg
	program *tea.Program
}

// newTerminal follows a session's window, if it has one, and calls end once it closes.
func newTerminal(session ssh.Session, end context.CancelCauseFunc) (*terminal, bool) {
	pty, windows, ok := session.Pty()
	if !ok {
		return nil, false
	}
	t := &terminal{session: session, kind: pty.Term, end: end, size: sizeOf(pty.Window)}
	go func() {
		for window := range windows {
			t.resize(sizeOf(window))
		}
		end(nil)
	}()
	return t, true
}

func sizeOf(window ssh.Window) tea.WindowSizeMsg {
	if window.Width <= 0 || window.Height <= 0 {
		return tea.WindowSizeMsg{Width: 80, Height: 24} // The client does not know.
	}
	return tea.WindowSizeMsg{Width: min(window.Width, widest), Height: min(window.Height, tallest)}
}

func (t *terminal) resize(size tea.WindowSizeMsg) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.size = size; t.program != nil {
		t.program.Send(size)
	}
}

// Read gives what the learner types, and ends the session when there can be no more.
func (t *terminal) Read(p []byte) (int, error) {
	n, err := t.session.Read(p)
	if t.read += n; t.read > mostText {
		t.end(errTooMuchText)
		return 0, io.EOF
	}
	if err != nil {
		t.end(nil)
	}
	return n, err
}

// greet shows the welcome, if there is one, and waits for Enter.
func (t *terminal) greet(ctx context.Context) error {
	if t.welcome == "" {
		return nil
	}
	const ctrlC = 3
	fmt.Fprint(t.session, t.welcome)
	defer fmt.Fprintln(t.session)
	entered := make(chan struct{})
	go func() {
		var key [1]byte
		for key[0] != '\r' && key[0] != '\n' {
			if _, err := t.Read(key[:]); err != nil || key[0] == ctrlC {
				t.end(nil)
				return
			}
		}
		close(entered)
	}()
	select {
	case <-entered:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// renderer has the colours of the learner's terminal, and not those of ours.
func (t *terminal) renderer() *lipgloss.Renderer {
	profile := termenv.Ascii
	switch colorprofile.Env(append(t.session.Environ(), "TERM="+t.kind)) {
	case colorprofile.TrueColor:
		profile = termenv.TrueColor
	case colorprofile.ANSI256:
		profile = termenv.ANSI256
	case colorprofile.ANSI:
		profile = termenv.ANSI
	}
	renderer := lipgloss.NewRenderer(t.session)
	renderer.SetColorProfile(profile)
	return renderer
}

// run shows a model until it quits or ctx ends.
func (t *terminal) run(ctx context.Context, model tea.Model) error {
	program := tea.NewProgram(model, tea.WithContext(ctx), tea.WithInput(t), tea.WithOutput(t.session),
		tea.WithAltScreen(), tea.WithoutSignalHandler())
	// Send waits for the program to start.
	go func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.program = program
		program.Send(t.size)
	}()
	_, err := program.Run()
	return err
}
