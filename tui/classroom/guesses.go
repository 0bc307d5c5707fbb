package classroom

import (
	"errors"
	"sync"
	"time"

	"example.com/scopelab/lessons/class"
)

// guess judges a typed code. Both doors come through here, so neither is a way round the other's throttle.
func (s *Server) guess(name, code string) (class.Pass, error) {
	time.Sleep(s.guesses.begin(time.Now()))
	pass, err := s.class.Admit(class.Proof{Name: name, Code: code})
	if !errors.Is(err, class.ErrWrongCode) {
		s.guesses.forgive()
	}
	return pass, err
}

const (
	freeGuesses = 20
	guessWindow = time.Minute
	guessDelay  = 2 * time.Second
)

// guesses slows guessing without ever refusing a right code. A ban on an address
// or a name would let one learner lock out the room, or a neighbour. Instead, once
// many codes have been wrong, every code waits before it is judged, so hanging up
// early tells a guesser nothing; and the lobby bounds how many can wait at once.
type guesses struct {
	mu sync.Mutex
	// wrong also counts those that are still being judged. It is forgotten after a window without a guess.
	wrong int
	last  time.Time
}

// begin counts a guess as wrong until it is forgiven, and returns how long it must wait.
func (g *guesses) begin(now time.Time) time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	if now.Sub(g.last) > guessWindow {
		g.wrong = 0
	}
	g.wrong, g.last = g.wrong+1, now
	if g.wrong > freeGuesses {
		return guessDelay
	}
	return 0
}

func (g *guesses) forgive() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.wrong = max(g.wrong-1, 0)
}
