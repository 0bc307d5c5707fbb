package main

import (
	"bufio"
	"context"
	"errors"
	"os"
	"strings"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// onTerminal reports whether a screen can be shown.
func (a *app) onTerminal() bool { return isTerminal(a.stdin) && isTerminal(a.stdout) }

// interactive reports whether a person is there to answer a question, wherever the result goes.
func (a *app) interactive() bool { return isTerminal(a.stdin) && isTerminal(a.stderr) }

// needTerminal refuses to start a screen on a pipe.
func (a *app) needTerminal(what, instead string) error {
	switch {
	case !a.onTerminal():
		return errors.New(what + " needs a terminal for its input and output; " + instead)
	case os.Getenv("TERM") == "dumb":
		return errors.New(what + " needs a terminal that can move its cursor, and TERM is dumb; " + instead)
	}
	return nil
}

// askLine puts a question on a terminal, which hands over one line at a time.
func (a *app) askLine(ctx context.Context, question string) (string, error) {
	a.notef("%s ", question)
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := bufio.NewReader(a.stdin).ReadString('\n'); err == nil {
			lines <- strings.TrimSpace(line)
		}
	}()
	select {
	case line, answered := <-lines:
		if answered {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errors.New("stopped at a question, so nothing was changed")
}
