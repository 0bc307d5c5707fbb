// Package steer says what an instructor can do to a learner's lesson, on the full screen and in plain mode alike.
package steer

// A Direction comes from the instructor. Any of its fields may be set together.
type Direction struct {
	// Step is the id of a step to go to. Whatever the learner has open is saved and closed first.
	Step string
	// Hold stops the learner from doing anything but quit, until Release. What they have open stays open.
	Hold, Release bool
	// Message is shown until the learner dismisses it.
	Message string
	// Hint uncovers the next hint, as if the learner had asked for it.
	Hint bool
}

// Held is what a learner reads during a hold.
const Held = "Your instructor has paused the class. Your work is kept, and you will go on from where you were."
