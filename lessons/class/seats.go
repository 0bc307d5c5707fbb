package class

import (
	"io/fs"
	"path/filepath"

	"example.com/scopelab/lessons/progress"
)

// A Seat is one learner's place, as it was when it was read. All that it says is the learner's own word.
type Seat struct {
	Name string
	// Dir is the absolute path of the learner's workspace, and Files a view of it.
	Dir        string
	Files      fs.FS
	ModelCalls int
	Progress   progress.Progress
	// Fault says why Progress could not be read. One such seat does not hide the others.
	Fault error
}

// Seats returns every seat, in the order in which the learners joined.
func (c *Class) Seats() ([]Seat, error) {
	r, err := c.read()
	return c.seats(r), err
}

func (c *Class) seats(r register) []Seat {
	seats := make([]Seat, len(r.Seats))
	for i, e := range r.Seats {
		seats[i] = c.seat(e)
	}
	return seats
}

// Seat returns the seat of a name, whatever its case.
func (c *Class) Seat(name string) (Seat, error) {
	r, err := c.read()
	if err != nil {
		return Seat{}, err
	}
	e := r.find(name)
	if e == nil {
		return Seat{}, ErrNoSeat
	}
	return c.seat(*e), nil
}

func (c *Class) seat(e entry) Seat {
	s := Seat{Name: e.Name, Dir: filepath.Join(c.Dir(), e.Folder), ModelCalls: e.ModelCalls}
	if s.Files, s.Fault = fs.Sub(c.folder.FS(), e.Folder); s.Fault == nil {
		s.Progress, s.Fault = progress.Load(s.Files)
	}
	return s
}

// Predictions counts the learners who chose each option of a step's question, by the
// option's text. Look up the step's own options in it: a key may be anything that a learner wrote.
func (c *Class) Predictions(stepID string) (map[string]int, error) {
	seats, err := c.Seats()
	return tally(seats, stepID), err
}

func tally(seats []Seat, stepID string) map[string]int {
	counts := map[string]int{}
	for _, seat := range seats {
		if guess := seat.Progress.Steps[stepID].Prediction; guess != "" {
			counts[guess]++
		}
	}
	return counts
}
