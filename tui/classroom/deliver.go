package classroom

import (
	"context"
	"time"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/steer"
)

// deliverEvery is how often the register is read. The instructor writes to it, from the board or from another process.
const deliverEvery = 250 * time.Millisecond

// keepDelivering delivers what the instructor sends, until ctx ends.
func (s *Server) keepDelivering(ctx context.Context) {
	ticker := time.NewTicker(deliverEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.deliver()
		case <-ctx.Done():
			return
		}
	}
}

// deliver ends each sitting whose rejoin code has been replaced, and gives the others their directions.
// It waits for no seat. A register that cannot be read changes nothing, and the board says why.
func (s *Server) deliver() {
	s.delivering.Lock()
	defer s.delivering.Unlock()
	// The sittings come first: a register older than a sitting might not know its pass.
	sittings := s.sittings.all()
	news, err := s.class.News()
	if err != nil {
		return
	}
	var ready []*sitting
	var withMail []string
	for _, sitting := range sittings {
		switch {
		case news.Revokes(sitting.pass):
			sitting.end(class.ErrRevoked)
		case len(sitting.directions) == 0:
			ready = append(ready, sitting)
			if news.HasMail(sitting.pass.Name) {
				withMail = append(withMail, sitting.pass.Name)
			}
		}
	}
	mail, err := s.class.TakeMail(withMail)
	if err != nil {
		s.config.Faults.Print(err)
		return
	}
	for _, sitting := range ready {
		sitting.direct(mail[sitting.pass.Name], news.Held)
	}
}

func (s *sitting) direct(mail class.Inbox, held bool) {
	direction := steer.Direction{
		Step: mail.Step, Message: mail.Message, Hint: mail.Hint, Hold: held && !s.held, Release: s.held && !held,
	}
	if s.held = held; direction != (steer.Direction{}) {
		s.directions <- direction
	}
}
