package robot

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

// A Learner works through the built-in course by the hints at the foot of the
// screen. It types every written answer and its own fix for step 15, key by key,
// looks through every viewer, and asks for hints on the other edits until they are made for it.
type Learner struct {
	*Terminal
	// Pace is the time from one key to the next, unless a frame takes longer.
	Pace time.Duration
	// Waits holds each key's time to a frame, and Working each wait behind a frame that said so.
	Waits, Working []time.Duration
	// Places holds the title of the screen on which each key of Waits was pressed.
	Places []string

	// number makes this learner's texts differ from every other's.
	number  int
	lastKey time.Time
}

// Dial connects to a server of the caller's own, whose host key is therefore taken on trust.
func Dial(address, name string, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	return ssh.Dial("tcp", address, &ssh.ClientConfig{User: name, Auth: auth, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
}

// Join takes a new seat with the class code, and goes on to the workbench.
func Join(address, code string, number, width, height int) (*Learner, error) {
	client, err := Dial(address, fmt.Sprintf("learner-%03d", number), ssh.Password(code))
	if err != nil {
		return nil, err
	}
	terminal, err := Open(client, "xterm-256color", width, height)
	if err == nil {
		_, err = terminal.PassWelcome()
	}
	if err != nil {
		return nil, errors.Join(err, client.Close())
	}
	return &Learner{Terminal: terminal, number: number}, nil
}

// PassWelcome goes from a newcomer's welcome to the workbench, and returns the rejoin code.
func (t *Terminal) PassWelcome() (rejoinCode string, err error) {
	if err := t.Await("Press enter"); err != nil {
		return "", err
	}
	_, rest, _ := strings.Cut(t.Text(), "rejoin code is")
	if _, err := fmt.Sscan(rest, &rejoinCode); err != nil {
		return "", err
	}
	if err := t.Type(Enter); err != nil {
		return "", err
	}
	return rejoinCode, t.Await("? help")
}

// Work goes on until Part E is finished, which it reports, or until ctx ends.
func (l *Learner) Work(ctx context.Context) (finished bool, err error) {
	for err == nil && ctx.Err() == nil {
		l.rest()
		switch title, hints := l.title(), l.hints(); {
		case strings.HasPrefix(hints, "enter map"), strings.Contains(title, "Labs ·"):
			return true, nil
		case l.isWorking():
			err = l.await("a result", func() bool { return !l.isWorking() })
			l.Working = append(l.Working, time.Since(l.lastKey))
		case strings.HasPrefix(hints, "enter get feedback"):
			err = l.write(ctx, fmt.Sprintf("Learner %d: it must say how sure it is, since only the tool list is enforced.", l.number), Enter, "enter done")
		case strings.HasPrefix(hints, "ctrl+s"):
			err = l.write(ctx, fmt.Sprintf("When the tool has low confidence, open your report with the notes. Sign it reader %d.", l.number), Escape, "? help")
		case strings.HasPrefix(hints, "enter edit") && !strings.Contains(title, "· 15 ·"):
			err = l.press("h")
		default:
			err = l.press(Enter)
		}
	}
	return false, err
}

func (l *Learner) write(ctx context.Context, text, lastKey, then string) error {
	for _, r := range text {
		if err := l.press(string(r)); err != nil || ctx.Err() != nil {
			return err
		}
	}
	if err := l.press(lastKey); err != nil {
		return err
	}
	return l.await(then, func() bool { return strings.Contains(l.hints(), then) })
}

func (l *Learner) rest() { time.Sleep(l.Pace - time.Since(l.lastKey)) }

func (l *Learner) press(key string) error {
	l.rest()
	l.lastKey = time.Now()
	place, _, _ := strings.Cut(strings.TrimPrefix(l.title(), "╭ "), " ─")
	wait, err := l.Press(key)
	if err == nil {
		l.Waits, l.Places = append(l.Waits, wait), append(l.Places, place)
	}
	return err
}

func (l *Learner) title() string { return l.row(1) }

func (l *Learner) hints() string { return l.row(len(l.rows) - 1) }

func (l *Learner) isWorking() bool {
	return l.hints() == "esc back" || l.row(len(l.rows)-2) == "… working"
}

func (l *Learner) row(i int) string { return strings.TrimSpace(ansi.Strip(l.Styled()[i])) }
