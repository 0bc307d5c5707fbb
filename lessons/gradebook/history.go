package gradebook

import (
	"cmp"
	"slices"
	"time"
)

// An Attempt is one text that a learner sent for a question.
type Attempt struct {
	Text string `json:"text"`
	Sent Time   `json:"sent,omitzero"`
	// Source is the file that it was read from.
	Source string `json:"source"`
}

// An OtherAttempt is one that is not graded. It keeps any decision that was made on it.
type OtherAttempt struct {
	Attempt
	Decision Decision `json:"decision,omitzero"`
	// Late says that it came in after the marks were finalised.
	Late bool `json:"late,omitempty"`
}

// A Time is when something was sent, as far as its file says. The zero Time is unknown.
type Time struct {
	At time.Time `json:"at"`
	// DayFirst is the other reading of a date such as 2/11/2027, where its file does not show which is meant.
	DayFirst time.Time `json:"day_first,omitzero"`
	// Local is true of a sheet's times, whose zone is not known.
	Local bool `json:"local,omitempty"`
}

// after reports whether t is later than other, whether their dates begin with the month or with the day.
func (t Time) after(other Time) bool {
	const widestZone = 14 * time.Hour
	var margin time.Duration
	if t.Local != other.Local {
		margin = widestZone
	}
	return !t.At.IsZero() && !other.At.IsZero() &&
		t.At.Sub(other.At) > margin && t.dayFirst().Sub(other.dayFirst()) > margin
}

func (t Time) dayFirst() time.Time { return cmp.Or(t.DayFirst, t.At) }

// unclear reports whether the time is unknown, or can be read in two ways.
func (t Time) unclear() bool { return t.At.IsZero() || !t.DayFirst.IsZero() }

func (t Time) String() string {
	switch {
	case t.At.IsZero():
		return "undated"
	case t.unclear():
		return t.At.Format("1/2/2006 15:04") // As it was written.
	case t.Local:
		return t.At.Format("2006-01-02 15:04")
	default:
		return t.At.Format("2006-01-02 15:04 MST")
	}
}

// First returns the text of the first attempt, or "" if that is the graded one.
func (a *Answer) First() string {
	if len(a.History) == 0 || a.History[0].Late || a.History[0].Sent.after(a.Sent) {
		return ""
	}
	return a.History[0].Text
}

// find returns the position of a text in the history, or -1.
func (a *Answer) find(text string) int {
	return slices.IndexFunc(a.History, func(other OtherAttempt) bool { return other.Text == text })
}

func (a *Answer) knows(text string) bool { return text == a.Text || a.find(text) >= 0 }

// An outcome is what became of the last attempt in a file.
type outcome int

const (
	taken      outcome = iota // it is now the graded one, or was already
	superseded                // the book has a later one
	tooLate                   // the marks are finalised
)

const unclearOrder = "this learner has another answer, and no dates show which is the later"

// receive takes in one file's attempts, which are oldest first and not blank.
// The last is graded unless the book has a later one; every text is kept.
func (a *Answer) receive(attempts []Attempt, frozen bool) outcome {
	last, earlier := attempts[len(attempts)-1], attempts[:len(attempts)-1]
	result := taken
	switch known := a.find(last.Text); {
	case last.Text == a.Text:
	case frozen && known < 0:
		result = tooLate
	case frozen, a.Sent.after(last.Sent):
		result = superseded
	case known >= 0 && !last.Sent.after(a.History[known].Sent):
		// Read before, and set aside. Only with no clear date could it be a return to that text.
		result = superseded
		if last.Sent.unclear() {
			a.Doubt = cmp.Or(a.Doubt, unclearOrder)
		}
	default:
		follows := slices.ContainsFunc(earlier, func(e Attempt) bool { return e.Text == a.Text })
		if a.Text != "" && !follows && !last.Sent.after(a.Sent) {
			a.Doubt = cmp.Or(a.Doubt, unclearOrder)
		}
		a.use(last)
	}
	for _, attempt := range attempts {
		a.remember(attempt, result == tooLate)
	}
	return result
}

// use makes an attempt the graded one. Each decision stays with the text that it was made on.
func (a *Answer) use(attempt Attempt) {
	if a.Text != "" || !a.Decision.IsZero() {
		a.History = append(a.History, OtherAttempt{Attempt: a.Attempt, Decision: a.Decision})
	}
	a.Attempt, a.Decision = attempt, Decision{}
	if i := a.find(attempt.Text); i >= 0 {
		a.Decision = a.History[i].Decision
		a.History = slices.Delete(a.History, i, i+1)
	}
	a.forgetMarks()
}

// remember adds an attempt to the history or, if its text is known, notes the latest time that it was sent.
func (a *Answer) remember(attempt Attempt, late bool) {
	known := &a.Attempt
	if i := a.find(attempt.Text); i >= 0 {
		known = &a.History[i].Attempt
	}
	if known.Text == attempt.Text {
		if attempt.Sent.after(known.Sent) || known.Sent.At.IsZero() && !attempt.Sent.At.IsZero() {
			*known = attempt
		}
		return
	}
	at := slices.IndexFunc(a.History, func(other OtherAttempt) bool { return other.Sent.after(attempt.Sent) })
	if at < 0 {
		at = len(a.History)
	}
	a.History = slices.Insert(a.History, at, OtherAttempt{Attempt: attempt, Late: late})
}
