//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"example.com/scopelab/data"
)

// A terminal runs the real program, and answers none of its queries.
type terminal struct {
	t       *testing.T
	program *exec.Cmd
	device  *os.File
	shown   []byte
}

func inTerminal(t *testing.T, dir, kind string, args ...string) *terminal {
	program := exec.CommandContext(t.Context(), "scopelab", args...)
	program.Dir, program.Env = dir, []string{"TERM=" + kind, "HOME=" + t.TempDir()}
	device, err := pty.StartWithSize(program, &pty.Winsize{Rows: 30, Cols: 100})
	if err != nil {
		t.Skip("this machine has no pseudo-terminal:", err)
	}
	watchdog := time.AfterFunc(time.Minute, func() { _ = program.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Stop()
		device.Close()
	})
	return &terminal{t: t, program: program, device: device}
}

func (term *terminal) sees(words string) {
	term.t.Helper()
	for piece := make([]byte, 4096); !bytes.Contains(term.shown, []byte(words)); {
		n, err := term.device.Read(piece)
		if term.shown = append(term.shown, piece[:n]...); err != nil {
			term.t.Fatalf("never saw %q in %q", words, term.shown)
		}
	}
}

func (term *terminal) press(keys string) {
	if _, err := term.device.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

// exitCode waits for the program to end. It reads on meanwhile, as macOS lets no program go with its output unread.
func (term *terminal) exitCode() int {
	_, _ = io.Copy(io.Discard, term.device) // It ends in an error once either side has closed.
	_ = term.program.Wait()                 // The code says it all.
	return term.program.ProcessState.ExitCode()
}

func TestClosingTheTerminalSavesAnEdit(t *testing.T) {
	// Under nohup the program would inherit a deafness to hang-ups. A signal that is caught here is reset there.
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	defer signal.Stop(hangUps)

	dir := t.TempDir()
	term := inTerminal(t, dir, "xterm-256color", "-C", "lab")
	term.sees("help")
	if bytes.Contains(term.shown, []byte("\x1b]11;?")) {
		t.Error("the terminal was asked for its colours, and a silent one keeps the learner waiting")
	}
	term.press("e")
	term.sees("is read")
	term.press("Be brief, zebra.")
	term.sees("zebra")
	term.device.Close()
	term.exitCode()
	got, err := os.ReadFile(filepath.Join(dir, "lab", data.AgentPath))
	if !strings.HasSuffix(string(got), "Be brief, zebra.\n") {
		t.Errorf("the file is now %q, %v", got, err)
	}
}

func TestADumbTerminalIsToldWhy(t *testing.T) {
	term := inTerminal(t, t.TempDir(), "dumb")
	term.sees("TERM is dumb")
	if term.exitCode() != exitBadInput || bytes.ContainsRune(term.shown, '\x1b') {
		t.Errorf("%v, after %q", term.program.ProcessState, term.shown)
	}
}

func TestCtrlCInterruptsARead(t *testing.T) {
	dir := t.TempDir()
	endless := filepath.Join(dir, "answers.csv")
	if err := syscall.Mkfifo(endless, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"grade", "score", "explain"} {
		term := inTerminal(t, dir, "xterm", command, "answers.csv")
		writer, err := os.OpenFile(endless, os.O_WRONLY, 0) // It returns once the program has the file open.
		if err != nil {
			t.Fatal(err)
		}
		term.press("\x03")
		term.sees("interrupted")
		if code := term.exitCode(); code != exitBadInput {
			t.Errorf("%s ended with %d", command, code)
		}
		writer.Close()
	}
}
