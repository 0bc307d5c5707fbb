package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/tui/classroom/robot"
)

const code = "load-test"

type result struct {
	seats, finished int
	waits, working  []time.Duration
	took, cpu       time.Duration
	peakMiB         float64
	places          []string // where each of waits was
}

// run starts a server in a process of its own, so that its time and memory are not the clients'.
func (p plan) run(ctx context.Context, dir string) (result, error) {
	server := exec.Command(p.program, "-C", dir, "class", "--listen", "127.0.0.1:0", "--code", code, "--seats", strconv.Itoa(p.seats))
	server.Stderr = os.Stderr
	log, err := server.StdoutPipe()
	if err != nil {
		return result{}, err
	}
	if err := server.Start(); err != nil {
		return result{}, err
	}
	r, err := p.attend(ctx, bufio.NewReader(log))
	if err == nil {
		r.peakMiB, err = peakMiB(server.Process.Pid)
	}
	if err := errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()); err != nil {
		return result{}, err
	}
	r.cpu = server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	return r, nil
}

func (p plan) attend(ctx context.Context, log *bufio.Reader) (result, error) {
	var port int
	if _, err := fmt.Fscanf(log, "To join ssh -p %d", &port); err != nil {
		return result{}, fmt.Errorf("the server gave no join line: %w", err)
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // It ends with the server.

	var mu sync.Mutex
	r, began := result{seats: p.seats}, time.Now()
	ctx, stop := context.WithTimeout(ctx, p.limit)
	defer stop()
	class, ctx := errgroup.WithContext(ctx)
	for i := range p.seats {
		class.Go(func() error {
			time.Sleep(p.spread * time.Duration(i) / time.Duration(p.seats))
			// Nobody leaves early: the server's peak is that of a full room.
			learner, err := robot.Join(fmt.Sprintf("127.0.0.1:%d", port), code, i, p.width, p.height)
			if err != nil {
				return err
			}
			learner.Pace = p.pace
			finished, err := learner.Work(ctx)
			mu.Lock()
			defer mu.Unlock()
			r.waits, r.working = append(r.waits, learner.Waits...), append(r.working, learner.Working...)
			r.places = append(r.places, learner.Places...)
			if finished {
				r.finished++
			}
			return err
		})
	}
	err := class.Wait()
	r.took = time.Since(began)
	return r, err
}

func peakMiB(pid int) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	var kib float64
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &kib)
	return kib / 1024, err
}
