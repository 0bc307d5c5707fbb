package main

import (
	"bufio"
	"context"
	"strings"

	"example.com/scopelab/agents/bench"
)

// approveFrom puts each question on stderr and reads a line for it. Anything but a yes is a no.
func (a *app) approveFrom(lines *bufio.Reader) func(context.Context, bench.Approval) bench.Answer {
	return func(ctx context.Context, question bench.Approval) bench.Answer {
		a.notef("%s [y/N] ", question.Question)
		line, _ := readLine(ctx, lines) // The end of the input is no yes.
		if strings.EqualFold(line, "y") || strings.EqualFold(line, "yes") {
			return bench.Once
		}
		return bench.No
	}
}

// readLine waits for a line, or for ctrl+c. A last line needs no line end.
func readLine(ctx context.Context, lines *bufio.Reader) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		if line, err = lines.ReadString('\n'); line != "" {
			err = nil
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		return strings.TrimSpace(line), err
	}
}
