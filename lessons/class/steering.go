package class

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
)

// LongestMessage is the most characters that fit on a learner's screen beside their work.
const LongestMessage = 280

// Steering is what the instructor has asked of the whole room. It is kept in the
// register, so it outlasts a restart and can be changed from a second terminal.
type Steering struct {
	// Held stops every learner's keys.
	Held bool `json:"held"`
	// Step is the last that everyone was brought to. A latecomer starts there.
	Step string `json:"step,omitempty"`
}

// An Inbox holds what the instructor has sent to a seat, until its learner is there to get it.
type Inbox struct {
	Step    string `json:"step,omitempty"`
	Message string `json:"message,omitempty"`
	Hint    bool   `json:"hint,omitempty"`
}

// Bring takes everyone to a step. Their work is kept, and they can go back to it.
func (c *Class) Bring(step *lessons.Step) error {
	return c.update(func(r *register) error {
		r.Steering.Step = step.ID
		for i := range r.Seats {
			// A hint that is still waiting was meant for another task.
			r.Seats[i].Inbox.Step, r.Seats[i].Inbox.Hint = step.ID, false
		}
		return nil
	})
}

// Hold stops every learner's keys or, given false, releases them.
func (c *Class) Hold(held bool) error {
	return c.update(func(r *register) error {
		r.Steering.Held = held
		return nil
	})
}

// CheckMessage says why a message cannot be sent, if it cannot.
func CheckMessage(message string) error {
	switch length := utf8.RuneCountInString(wording.OneLine(message)); {
	case length == 0:
		return errors.New("the message is empty")
	case length > LongestMessage:
		return fmt.Errorf("a message has up to %d characters, and this one has %d", LongestMessage, length)
	}
	return nil
}

// Say sends everyone a message.
func (c *Class) Say(message string) error {
	if err := CheckMessage(message); err != nil {
		return err
	}
	return c.update(func(r *register) error {
		for i := range r.Seats {
			r.Seats[i].Inbox.Message = wording.OneLine(message)
		}
		return nil
	})
}

// Hint uncovers a learner's next hint.
func (c *Class) Hint(name string) error {
	return c.updateSeat(name, func(seat *entry) error {
		seat.Inbox.Hint = true
		return nil
	})
}

// News is what the register says at one moment to those who are seated.
type News struct {
	Held  bool
	seats map[string]entry
}

// News reads the register once, for any number of seats.
func (c *Class) News() (News, error) {
	r, err := c.read()
	news := News{Held: r.Steering.Held, seats: make(map[string]entry, len(r.Seats))}
	for _, seat := range r.Seats {
		news.seats[seat.Name] = seat
	}
	return news, err
}

// Revokes reports whether a pass has stopped working.
func (n News) Revokes(pass Pass) bool { return n.seats[pass.Name].RejoinHash != pass.rejoinHash }

// HasMail reports whether a seat's inbox holds anything.
func (n News) HasMail(name string) bool { return n.seats[name].Inbox != Inbox{} }

// TakeMail empties the inboxes of some seats, and returns what each held.
func (c *Class) TakeMail(names []string) (map[string]Inbox, error) {
	if len(names) == 0 {
		return nil, nil
	}
	mail := map[string]Inbox{}
	return mail, c.update(func(r *register) error {
		for i, seat := range r.Seats {
			if slices.Contains(names, seat.Name) {
				mail[seat.Name], r.Seats[i].Inbox = seat.Inbox, Inbox{}
			}
		}
		return nil
	})
}
