// Package board shows an instructor their class: as a live screen, or as a log where there is no terminal.
package board

import (
	"fmt"
	"strings"
	"time"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/talk"
)

const nobody = "Nobody has joined."

// A Source is a class that is being served.
type Source struct {
	Class  *class.Class
	Course *lessons.Course
	Plan   talk.Plan
	// Present returns the names of the learners who are connected.
	Present func() []string
}

type snapshot struct {
	class.Room
	present map[string]bool
	taken   time.Time
	err     error
}

// lifetime says when the class's folder is to be read again. That reads every seat, so a large class waits longer.
func (s snapshot) lifetime() time.Duration {
	const seatsPerSecond = 100
	return max(time.Second, time.Duration(len(s.Learners))*time.Second/seatsPerSecond)
}

func (s Source) read() snapshot {
	now := snapshot{present: map[string]bool{}, taken: time.Now()}
	for _, name := range s.Present() {
		now.present[name] = true
	}
	now.Room, now.err = s.Class.Room(s.Course)
	return now
}

// trouble says what holds a learner up, or is "" if nothing does.
func trouble(s class.Standing) string {
	if !s.Stuck {
		return ""
	}
	var tried []string
	if s.Misses > 0 {
		tried = append(tried, wording.Count(s.Misses, "failed check"))
	}
	if s.Hints > 0 {
		tried = append(tried, wording.Count(s.Hints, "hint"))
	}
	switch effort := strings.Join(tried, ", "); {
	case effort == "":
		return s.Check
	case s.Check == "":
		return effort
	default:
		return effort + "; wanted: " + s.Check
	}
}

// whereabouts says on one line where a learner is, and what holds them up.
func whereabouts(s class.Standing) string {
	if s.Stuck {
		return fmt.Sprintf("is stuck on step %s, %q: %s", s.Step, s.Task, trouble(s))
	}
	return "is on step " + s.Step
}

// poll gives a step's predictions on one line.
func poll(step class.StepCount) string {
	var votes []string
	for _, vote := range step.Votes {
		votes = append(votes, fmt.Sprintf("%d for %q", vote.Count, vote.Option))
	}
	return fmt.Sprintf("step %s predictions: %s", step.ID, strings.Join(votes, ", "))
}
