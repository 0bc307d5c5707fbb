package robot

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

// Dial connects to a server of the caller's own, whose host key is therefore taken on trust.
func Dial(address, name string, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	config := &ssh.ClientConfig{User: name, Auth: auth, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	return ssh.Dial("tcp", address, config)
}

// OpenSSH asks for a shell, in a window unless the height is [Plain]. kind is the value of TERM.
func OpenSSH(client *ssh.Client, kind string, width, height int) (*Terminal, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	keyboard, err := session.StdinPipe()
	if err != nil {
		return nil, err
	}
	t := NewTerminal(height, func(keys string) error {
		_, err := io.WriteString(keyboard, keys)
		return err
	})
	t.Close = client.Close
	t.Resize = func(width, height int) error { return session.WindowChange(height, width) }
	session.Stdout, session.Stderr = t, t
	if height != Plain {
		err = session.RequestPty(kind, height, width, nil)
	}
	if err := errors.Join(err, session.Shell()); err != nil {
		return nil, err
	}
	go func() {
		_ = session.Wait() // The screen says why.
		close(t.ended)
	}()
	return t, nil
}

// Write draws a terminal's output. A full emulator would cost more than the server under test, so it knows
// only how Bubble Tea paints: from the top, a row to a line, with an empty line for each row that has not changed.
func (t *Terminal) Write(p []byte) (int, error) {
	frameEnd := []byte(ansi.CursorPosition(0, len(t.rows)))
	t.update(func() (isFrame bool) {
		t.loose = append(t.loose, p...)
		for len(t.rows) != Plain {
			frame, rest, whole := bytes.Cut(t.loose, frameEnd)
			if !whole {
				break
			}
			t.paint(string(frame))
			t.loose, isFrame = append(t.loose[:0], rest...), true
		}
		return isFrame
	})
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
}

// PassWelcome goes from a newcomer's welcome over SSH to the lesson, and returns the rejoin code.
func (t *Terminal) PassWelcome() (rejoinCode string, err error) {
	if err := t.Await("it down."); err != nil {
		return "", err
	}
	_, rest, _ := strings.Cut(t.Text(), "rejoin code is")
	if _, err := fmt.Sscan(rest, &rejoinCode); err != nil {
		return "", err
	}
	if len(t.rows) != Plain {
		err = t.Type(Enter)
	}
	return rejoinCode, errors.Join(err, t.AwaitLesson())
}
