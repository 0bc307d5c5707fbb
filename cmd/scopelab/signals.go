package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// untilStopped returns a context that ends on ctrl+c, on a request to stop, or when
// the terminal is closed, so that a command can save its work first.
func untilStopped() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it is.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}

// interruptible lets ctrl+c end a command even in the middle of a long read. It suits
// one that has no screen or child process to tidy away, since every file is replaced whole.
func interruptible(cmd *cobra.Command) *cobra.Command {
	const grace = 200 * time.Millisecond
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ended := make(chan error, 1)
		go func() { ended <- run(cmd, args) }()
		select {
		case err := <-ended:
			return err
		case <-cmd.Context().Done():
		}
		select {
		case err := <-ended:
			return err
		case <-time.After(grace):
			return cmd.Context().Err()
		}
	}
	return cmd
}
