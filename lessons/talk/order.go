// Package talk turns the course into a talk for a room: a plan for the time that it has, each
// step as a series of beats, and the presenter's notes.
package talk

import (
	"slices"

	"example.com/scopelab/lessons"
)

// An Order is the steps of a talk, in the course's order.
type Order []*lessons.Step

// Minutes returns how long the steps take.
func (o Order) Minutes() int {
	total := 0
	for _, step := range o {
		total += step.Minutes
	}
	return total
}

// Around splits the order into the steps before one and those after it, whether or not that one is in the order.
func (o Order) Around(course *lessons.Course, step *lessons.Step) (before, after Order) {
	at := slices.IndexFunc(course.Steps, func(other *lessons.Step) bool { return other.ID == step.ID })
	for _, other := range o {
		switch place := slices.Index(course.Steps, other); {
		case place < at:
			before = append(before, other)
		case place > at:
			after = append(after, other)
		}
	}
	return before, after
}
