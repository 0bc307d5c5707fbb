package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"example.com/scopelab/tui/classroom/robot"
)

func (r result) allKeys() []robot.Key { return slices.Concat(r.keys[bySSH], r.keys[byBrowser]) }

func printRuns(runs ...result) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "seats\tdoor\tkeys\tp50\tp95\tp99\tslowest\t")
	for _, r := range runs {
		for _, door := range slices.Sorted(maps.Keys(r.keys)) {
			keys := r.keys[door]
			fmt.Fprintf(table, "%d\t%s\t%d\t%v\t%v\t%v\t%v\t\n", r.seats, door, len(keys),
				percentile(keys, 50), percentile(keys, 95), percentile(keys, 99), percentile(keys, 100))
		}
	}
	fmt.Fprintln(table, "\nseats\tfinished\ttime\tlongest \"working\"\tserver CPU a key\tpeak MiB\t")
	for _, r := range runs {
		working := slices.Max(append(r.working, 0)).Round(time.Millisecond)
		cpu := (r.cpu / time.Duration(max(len(r.allKeys()), 1))).Round(10 * time.Microsecond)
		fmt.Fprintf(table, "%d\t%d\t%v\t%v\t%v\t%.0f\t\n",
			r.seats, r.finished, r.took.Round(time.Second), working, cpu, r.peakMiB)
	}
	return table.Flush()
}

// judge holds the class's keys, by both doors together, against those of the two lone seats.
func judge(alone []robot.Key, all result) error {
	printSlowPlaces(all.allKeys(), mostSlowdown*percentile(alone, 95))
	slowdown := float64(percentile(all.allKeys(), 95)) / float64(percentile(alone, 95))
	perSeat := all.peakMiB / float64(all.seats)
	fmt.Printf("p95 is %.1f times a lone seat's (at most %d); the server's peak is %.2f MiB a seat (under %d)\n",
		slowdown, mostSlowdown, perSeat, mostMiBToSeat)
	switch {
	case all.finished < all.seats:
		return errors.New("the run was stopped before everyone had finished")
	case slowdown > mostSlowdown || perSeat >= mostMiBToSeat:
		return errors.New("the class is outside its bounds")
	}
	return nil
}

// printSlowPlaces says on which screens the keys that took longer than bound were pressed.
func printSlowPlaces(keys []robot.Key, bound time.Duration) {
	slow := map[string]int{}
	for _, key := range keys {
		if key.Wait > bound {
			slow[key.Place]++
		}
	}
	places := slices.SortedFunc(maps.Keys(slow), func(a, b string) int { return slow[b] - slow[a] })
	for _, place := range places[:min(len(places), 8)] {
		fmt.Printf("%6d keys over %v: %s\n", slow[place], bound, place)
	}
}

func percentile(keys []robot.Key, percent int) time.Duration {
	if len(keys) == 0 {
		return 0
	}
	waits := make([]time.Duration, len(keys))
	for i, key := range keys {
		waits[i] = key.Wait
	}
	slices.Sort(waits)
	return waits[(len(waits)*percent+99)/100-1].Round(100 * time.Microsecond)
}
