package board

import (
	"context"
	"log"
	"slices"
	"time"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/plain"
)

// Log writes a line for each change in the class until ctx ends.
func Log(ctx context.Context, source Source, out *log.Logger) {
	var before snapshot
	for {
		now := source.read()
		for _, line := range changes(before, now) {
			out.Print(plain.Line(line))
		}
		before = now
		select {
		case <-time.After(now.lifetime()):
		case <-ctx.Done():
			return
		}
	}
}

func changes(before, now snapshot) (lines []string) {
	if now.err != nil && before.err == nil {
		lines = append(lines, now.err.Error())
	}
	if now.Steering.Held && !before.Steering.Held {
		lines = append(lines, "everyone is held")
	} else if before.Steering.Held && !now.Steering.Held {
		lines = append(lines, "everyone is released")
	}
	places := map[string]string{}
	for _, learner := range before.Learners {
		places[learner.Name] = whereabouts(learner)
	}
	for _, learner := range now.Learners {
		name := learner.Name
		if now.present[name] && !before.present[name] {
			lines = append(lines, name+" has connected")
		}
		if place := whereabouts(learner); place != places[name] {
			lines = append(lines, name+" "+place)
		}
		if before.present[name] && !now.present[name] {
			lines = append(lines, name+" has left")
		}
	}
	for i, step := range now.Steps {
		if step.Voters() > 0 && (before.Steps == nil || !slices.Equal(before.Steps[i].Votes, step.Votes)) {
			lines = append(lines, poll(step))
		}
	}
	return lines
}

// Lines gives a room as the log would, all at once.
func Lines(room class.Room) []string {
	if len(room.Learners) == 0 {
		return []string{nobody}
	}
	return changes(snapshot{}, snapshot{Room: room})
}
