package class

import (
	"cmp"
	"slices"

	"example.com/scopelab/lessons"
)

// A Room is a whole class set against a course.
type Room struct {
	// Learners has those who are stuck first, and is otherwise in order of name.
	Learners []Standing `json:"learners"`
	// Steps has every step of the course, and no names.
	Steps    []StepCount `json:"steps"`
	Steering Steering    `json:"steering"`
}

// A StepCount says how many learners are on a step, and what all who have reached it predicted.
type StepCount struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Here     int    `json:"here"`
	Stuck    int    `json:"stuck"`
	Question string `json:"question,omitempty"`
	Votes    []Vote `json:"predictions,omitempty"`
}

// A Vote is one option of a prediction, and how many chose it.
type Vote struct {
	Option string `json:"option"`
	Count  int    `json:"count"`
}

// Voters returns how many learners have made the step's prediction.
func (s StepCount) Voters() (total int) {
	for _, vote := range s.Votes {
		total += vote.Count
	}
	return total
}

// Room reads every seat.
func (c *Class) Room(course *lessons.Course) (Room, error) {
	r, err := c.read()
	seats := c.seats(r)
	room := Room{Learners: make([]Standing, len(seats)), Steering: r.Steering}
	for i, seat := range seats {
		room.Learners[i] = seat.standing(course)
	}
	ease := map[bool]int{true: 0, false: 1}
	slices.SortFunc(room.Learners, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(ease[a.Stuck], ease[b.Stuck]), cmp.Compare(a.Name, b.Name))
	})
	for _, step := range course.Steps {
		room.Steps = append(room.Steps, countStep(step, room.Learners, tally(seats, step.ID)))
	}
	return room, err
}

func countStep(step *lessons.Step, learners []Standing, guesses map[string]int) StepCount {
	count := StepCount{ID: step.ID, Title: step.Title}
	for _, learner := range learners {
		if learner.Step == step.ID {
			count.Here++
			if learner.Stuck {
				count.Stuck++
			}
		}
	}
	if step.Predict != nil {
		count.Question = step.Predict.Text
		for _, option := range step.Predict.Options {
			count.Votes = append(count.Votes, Vote{Option: option.Text, Count: guesses[option.Text]})
		}
	}
	return count
}
