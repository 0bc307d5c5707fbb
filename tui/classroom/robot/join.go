package robot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"golang.org/x/crypto/ssh"

	"example.com/scopelab/tui/classroom/page"
)

// Doors are the ways in to a class on loopback.
type Doors struct {
	// SSH is an address, and Web a URL.
	SSH, Web string
}

// ReadDoors finds both in the log of scopelab class, and then discards the rest of it.
func ReadDoors(log io.Reader) (doors Doors, err error) {
	var port int
	var target string
	reader := bufio.NewReader(log)
	if _, err := fmt.Fscanf(reader, "To join ssh -p %d %s\nTo join %s\n", &port, &target, &doors.Web); err != nil {
		return doors, fmt.Errorf("the server did not say how to join: %w", err)
	}
	go io.Copy(io.Discard, reader) //nolint:errcheck // It ends with the server.
	doors.SSH = fmt.Sprint("127.0.0.1:", port)
	return doors, nil
}

// A Visit says who comes, and how.
type Visit struct {
	Name, Code string
	// Newcomer is set if Code is the class's.
	Newcomer  bool
	ByBrowser bool
	// Height may be [Plain].
	Width, Height int
}

// Enter goes as far as the lesson. It returns a newcomer's rejoin code.
func (d Doors) Enter(ctx context.Context, v Visit) (t *Terminal, rejoinCode string, err error) {
	if v.ByBrowser {
		hello := page.Hello{Name: v.Name, Code: v.Code, Size: page.Size{Columns: v.Width, Rows: v.Height}}
		t, seated, err := OpenPage(ctx, http.DefaultClient, d.Web, hello)
		if err != nil {
			return nil, "", err
		}
		return t, seated.RejoinCode, t.AwaitLesson()
	}
	client, err := Dial(d.SSH, v.Name, ssh.Password(v.Code))
	if err != nil {
		return nil, "", err
	}
	if t, err = OpenSSH(client, "xterm-256color", v.Width, v.Height); err != nil {
		return nil, "", errors.Join(err, client.Close())
	}
	if !v.Newcomer {
		return t, "", t.AwaitLesson()
	}
	rejoinCode, err = t.PassWelcome()
	return t, rejoinCode, err
}
