// Package robot is a learner made of a client for each door: it reads the screen and
// presses keys. The classroom's tests and its load tool are built on it.
package robot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// The bytes that a terminal sends for a key.
const (
	Enter  = "\r"
	Escape = "\x1b"
)

// patience is how long the robot waits for what it expects. On a server that is
// short of processor, a whole class's sweeps can queue for over a minute.
const patience = 3 * time.Minute

// A Terminal is a learner's end of either door.
type Terminal struct {
	// Resize changes the window, and Close drops the link without a word.
	Resize func(width, height int) error
	Close  func() error

	send    func(keys string) error
	changed chan struct{}
	ended   chan struct{}

	mu sync.Mutex
	// loose is what has come outside any frame: words before or after the workbench, or all of plain mode.
	loose []byte
	// rows is empty in plain mode.
	rows []string
	// painted is when the first frame since the last key arrived.
	painted time.Time
}

// Plain is the height of a terminal that asks for plain mode.
const Plain = 0

// NewTerminal returns one that types through send. What it is to show goes to [Terminal.Write] or [Terminal.Show].
func NewTerminal(height int, send func(keys string) error) *Terminal {
	return &Terminal{
		send: send, rows: make([]string, height), changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
}

// update applies what the server has sent, which reports whether that was a frame.
func (t *Terminal) update(apply func() (isFrame bool)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if apply() && t.painted.IsZero() {
		t.painted = time.Now()
	}
	select {
	case t.changed <- struct{}{}:
	default:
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
func (t *Terminal) Type(keys string) error { return t.send(keys) }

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
	return t.await(strconv.Quote(words), func() bool { return strings.Contains(t.Text(), words) })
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
