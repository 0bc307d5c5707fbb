// Package talk turns the course into a talk for a room: a running order, each
// step as a series of beats, and the presenter's notes.
package talk

import (
	"cmp"
	"slices"

	"example.com/scopelab/lessons"
)

// An Order is the steps of a talk, in the course's order.
type Order []*lessons.Step

// Plan picks the steps that fit in so many minutes, or all of them given 0.
// The essential steps are kept even if they alone take longer.
func Plan(course *lessons.Course, minutes int) Order {
	if minutes == 0 {
		return course.Steps
	}
	kept := map[*lessons.Step]bool{}
	for _, step := range course.Steps {
		if step.Essential {
			kept[step], minutes = true, minutes-step.Minutes
		}
	}
	byPriority := func(a, b *lessons.Step) int { return cmp.Compare(b.Priority, a.Priority) }
	for _, step := range slices.SortedStableFunc(slices.Values(course.Steps), byPriority) {
		if !step.Essential && (step.Minutes <= minutes || len(kept) == 0) {
			kept[step], minutes = true, minutes-step.Minutes
		}
	}
	return slices.DeleteFunc(slices.Clone(course.Steps), func(step *lessons.Step) bool { return !kept[step] })
}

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
	at := slices.Index(course.Steps, step)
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
