package main

import (
	"bufio"
	"context"
	"strings"

	"example.com/scopelab/agents/bench"
)

// approveOnStdin puts each question on stderr and reads a line for it. Anything but a yes is a no.
func (a *app) approveOnStdin() func(context.Context, bench.Approval) bench.Answer {
	lines := bufio.NewReader(a.stdin)
	return func(ctx context.Context, question bench.Approval) bench.Answer {
		a.notef("%s [y/N] ", question.Question)
		typed := make(chan string, 1)
		go func() {
			line, _ := lines.ReadString('\n') // The end of the input is no yes.
			typed <- strings.ToLower(strings.TrimSpace(line))
		}()
		select {
		case <-ctx.Done():
		case line := <-typed:
			if line == "y" || line == "yes" {
				return bench.Once
			}
		}
		return bench.No
	}
}
