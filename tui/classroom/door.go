package classroom

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/scopelab/lessons/class"
)

// What a connection has proved is kept with the attempt that succeeded, under
// these names, and never beside it: a client may offer keys that it does not hold.
const (
	provedKey  = "key"
	provedCode = "code"
)

const (
	guessesPerConnection = 3
	// attemptsPerConnection leaves room for an agent that offers many keys.
	attemptsPerConnection = 30
)

const greeting = "scopelab: the first time, the password is the class code; then, your rejoin code\n"

var errNotYourKey = errors.New("that key did not make this seat")

// door returns the ways in for one connection. A seat's own key needs no password.
// A newcomer's key is noted, once proved, and then the class code is asked for.
func (s *Server) door(ctx ssh.Context) *gossh.ServerConfig {
	guessed := 0
	askCode := func(key string) func(gossh.ConnMetadata, []byte) (*gossh.Permissions, error) {
		return func(conn gossh.ConnMetadata, code []byte) (*gossh.Permissions, error) {
			if guessed++; guessed > guessesPerConnection {
				visitorOf(ctx).hangUp()
				return nil, class.ErrWrongCode
			}
			time.Sleep(s.guesses.begin(time.Now()))
			_, err := s.class.CheckCode(conn.User(), string(code))
			if !errors.Is(err, class.ErrWrongCode) {
				s.guesses.forgive()
			}
			if err != nil {
				return nil, &gossh.BannerError{Err: err, Message: fmt.Sprintf("scopelab: %v.\n", s.forLearner(conn.User(), err))}
			}
			return &gossh.Permissions{Extensions: map[string]string{provedKey: key, provedCode: string(code)}}, nil
		}
	}
	return &gossh.ServerConfig{
		MaxAuthTries:     attemptsPerConnection,
		BannerCallback:   func(gossh.ConnMetadata) string { return greeting },
		PasswordCallback: askCode(""),
		// This only says which key is worth proving, so that a client goes on to its next.
		PublicKeyCallback: func(conn gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
			seated, fits, err := s.class.KeyFits(conn.User(), gossh.FingerprintSHA256(key))
			if seated && !fits {
				return nil, errNotYourKey
			}
			return nil, err
		},
		VerifiedPublicKeyCallback: func(conn gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			fingerprint := gossh.FingerprintSHA256(key)
			if _, fits, err := s.class.KeyFits(conn.User(), fingerprint); err == nil && fits {
				return &gossh.Permissions{Extensions: map[string]string{provedKey: fingerprint}}, nil
			}
			return nil, &gossh.PartialSuccessError{Next: gossh.ServerAuthCallbacks{PasswordCallback: askCode(fingerprint)}}
		},
	}
}

// recheck judges a connection's proof again as its session begins. Since the
// door, a namesake may have taken the seat, or the instructor may have reissued it.
func (s *Server) recheck(name string, proved map[string]string) (newcomer bool, err error) {
	if code, typed := proved[provedCode]; typed {
		return s.class.CheckCode(name, code)
	}
	_, fits, err := s.class.KeyFits(name, proved[provedKey])
	if err == nil && !fits {
		err = class.ErrTaken
	}
	return false, err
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
