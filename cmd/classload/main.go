// Load measures a class server under real SSH clients on loopback. It builds
// scopelab, takes one learner and then a whole class through Parts A to E, each on a
// fresh server, and compares the two. It reads the server's memory from /proc, so it needs Linux.
//
//	go run ./cmd/classload
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"
)

// What a class is held to.
const (
	mostSlowdown  = 5
	mostMiBToSeat = 5
)

type plan struct {
	program             string
	seats               int
	width, height       int
	pace, spread, limit time.Duration
}

func main() {
	var p plan
	flag.StringVar(&p.program, "scopelab", "", "the `program` to measure (default: build it)")
	flag.IntVar(&p.seats, "seats", 200, "learners in the class")
	flag.IntVar(&p.width, "width", 120, "columns of each window")
	flag.IntVar(&p.height, "height", 36, "rows of each window")
	flag.DurationVar(&p.pace, "pace", 500*time.Millisecond, "time between a learner's keys")
	flag.DurationVar(&p.spread, "spread", 30*time.Second, "time over which the class joins")
	flag.DurationVar(&p.limit, "for", time.Hour, "stop each run after this long, finished or not")
	flag.Parse()
	if err := compare(p); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func compare(p plan) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "scopelab-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if p.program == "" {
		p.program = filepath.Join(dir, "scopelab")
		if said, err := exec.CommandContext(ctx, "go", "build", "-o", p.program, "example.com/scopelab/cmd/scopelab").CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, said)
		}
	}
	alone := p
	alone.seats = 1
	one, err := alone.run(ctx, filepath.Join(dir, "one"))
	if err != nil {
		return err
	}
	all, err := p.run(ctx, filepath.Join(dir, "all"))
	if err != nil {
		return err
	}
	return report(p, one, all)
}

func report(p plan, one, all result) error {
	fmt.Printf("%d cores, shared by server and clients; %dx%d windows; a key every %v\n", runtime.NumCPU(), p.width, p.height, p.pace)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "seats\tfinished\ttime\tkeys\tp50\tp95\tp99\tslowest\tlongest \"working\"\tserver CPU a key\tpeak MiB\t")
	for _, r := range []result{one, all} {
		fmt.Fprintf(table, "%d\t%d\t%v\t%d\t%v\t%v\t%v\t%v\t%v\t%v\t%.0f\t\n", r.seats, r.finished, r.took.Round(time.Second), len(r.waits),
			percentile(r.waits, 50), percentile(r.waits, 95), percentile(r.waits, 99), percentile(r.waits, 100), percentile(r.working, 100),
			(r.cpu / time.Duration(max(len(r.waits), 1))).Round(10*time.Microsecond), r.peakMiB)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	printSlowPlaces(all, mostSlowdown*percentile(one.waits, 95))
	slowdown := float64(percentile(all.waits, 95)) / float64(percentile(one.waits, 95))
	perSeat := all.peakMiB / float64(all.seats)
	fmt.Printf("p95 is %.1f times one seat's (at most %d); the server's peak is %.2f MiB a seat (under %d)\n", slowdown, mostSlowdown, perSeat, mostMiBToSeat)
	switch {
	case all.finished < all.seats:
		return errors.New("the run was stopped before everyone had finished")
	case slowdown > mostSlowdown || perSeat >= mostMiBToSeat:
		return errors.New("the class is outside its bounds")
	}
	return nil
}

// printSlowPlaces says on which screens the keys that took longer than bound were pressed.
func printSlowPlaces(r result, bound time.Duration) {
	slow := map[string]int{}
	for i, wait := range r.waits {
		if wait > bound {
			slow[r.places[i]]++
		}
	}
	places := slices.SortedFunc(maps.Keys(slow), func(a, b string) int { return slow[b] - slow[a] })
	for _, place := range places[:min(len(places), 8)] {
		fmt.Printf("%6d keys over %v: %s\n", slow[place], bound, place)
	}
}

func percentile(times []time.Duration, percent int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	times = slices.Sorted(slices.Values(times))
	return times[(len(times)*percent+99)/100-1].Round(100 * time.Microsecond)
}
