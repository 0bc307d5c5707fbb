// Package robot is a learner made of an SSH client: it reads the screen and
// presses keys. The classroom's tests and its load tool are built on it.
package robot

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

// The bytes that a terminal sends for a key.
const (
	Enter  = "\r"
	Escape = "\x1b"
)

// patience is how long the robot waits for what it expects. On a server that is
// short of processor, a whole class's sweeps can queue for over a minute.
const patience = 3 * time.Minute

// A Terminal is a session with a window. A full terminal emulator would cost more
// than the server under test, so it knows only how Bubble Tea paints: from the
// top, a row to a line, with an empty line for each row that has not changed.
type Terminal struct {
	Session  *ssh.Session
	keyboard io.Writer
	frameEnd []byte
	changed  chan struct{}
	ended    chan struct{}

	mu sync.Mutex
	// loose is what has come outside any frame: words before or after the workbench, or part of a frame.
	loose []byte
	rows  []string
	// painted is when the first frame since the last key arrived.
	painted time.Time
}

// Open asks for a window and a shell. kind is the value of TERM.
func Open(client *ssh.Client, kind string, width, height int) (*Terminal, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	t := &Terminal{
		Session: session, rows: make([]string, height), frameEnd: []byte(ansi.CursorPosition(0, height)),
		changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	session.Stdout, session.Stderr = t, t
	if t.keyboard, err = session.StdinPipe(); err != nil {
		return nil, err
	}
	if err := errors.Join(session.RequestPty(kind, height, width, nil), session.Shell()); err != nil {
		return nil, err
	}
	go func() {
		_ = session.Wait() // The screen says why.
		close(t.ended)
	}()
	return t, nil
}

// Write takes what the server sends.
func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.loose = append(t.loose, p...)
	for {
		frame, rest, whole := bytes.Cut(t.loose, t.frameEnd)
		if !whole {
			break
		}
		t.paint(string(frame))
		t.loose = append(t.loose[:0], rest...)
	}
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

func (t *Terminal) paint(frame string) {
	if home := strings.LastIndex(frame, ansi.CursorHomePosition); home >= 0 {
		frame = frame[home+len(ansi.CursorHomePosition):]
	}
	for i, row := range strings.Split(frame, "\n") {
		if row = strings.Trim(row, "\r"); row != "" && i < len(t.rows) {
			t.rows[i] = row
		}
	}
	if t.painted.IsZero() {
		t.painted = time.Now()
	}
}

// Styled returns the rows of the window, and then any loose text, with their colours.
func (t *Terminal) Styled() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return append(slices.Clone(t.rows), string(t.loose))
}

// Text returns all that is on view.
func (t *Terminal) Text() string { return ansi.Strip(strings.Join(t.Styled(), "\n")) }

// Type sends keys without waiting.
func (t *Terminal) Type(keys string) error {
	_, err := io.WriteString(t.keyboard, keys)
	return err
}

// Press sends a key, and returns how long the next frame took to arrive in full.
func (t *Terminal) Press(key string) (time.Duration, error) {
	t.mu.Lock()
	t.painted = time.Time{}
	t.mu.Unlock()
	var painted time.Time
	pressed := time.Now()
	if err := t.Type(key); err != nil {
		return 0, err
	}
	err := t.await(fmt.Sprintf("a frame after %q", key), func() bool {
		t.mu.Lock()
		defer t.mu.Unlock()
		painted = t.painted
		return !painted.IsZero()
	})
	return painted.Sub(pressed), err
}

// Await waits for some words to be on view.
func (t *Terminal) Await(words string) error {
	return t.await(fmt.Sprintf("%q", words), func() bool { return strings.Contains(t.Text(), words) })
}

func (t *Terminal) await(what string, reached func() bool) error {
	giveUp := time.NewTimer(patience)
	defer giveUp.Stop()
	for !reached() {
		select {
		case <-t.changed:
			continue
		case <-t.ended:
		case <-giveUp.C:
		}
		if !reached() {
			return fmt.Errorf("never saw %s:\n%s", what, t.Text())
		}
	}
	return nil
}
