package classroom

import (
	"context"
	"maps"
	"slices"
	"sync"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/steer"
)

// A sitting is one learner's time in their seat.
type sitting struct {
	pass    class.Pass
	learner console
	end     context.CancelCauseFunc
	ended   chan struct{}
	// directions has room for one. Until the workbench takes it, later ones wait in the register.
	directions chan steer.Direction
	// held is what the workbench was last told. It belongs to [Server.deliver].
	held bool
}

func newSitting(pass class.Pass, learner console, end context.CancelCauseFunc) *sitting {
	return &sitting{
		pass: pass, learner: learner, end: end, ended: make(chan struct{}), directions: make(chan steer.Direction, 1),
	}
}

// sittings sees to it that a seat has one workbench open at a time.
type sittings struct {
	mu     sync.Mutex
	byName map[string]*sitting
	over   bool
}

// begin takes a seat until it is freed. Whoever is in it is asked to leave and
// waited for: after a dropped link, that is a connection that does not yet know it is dead.
func (s *sittings) begin(ctx context.Context, mine *sitting) error {
	for {
		earlier, err := s.claim(mine)
		if err != nil || earlier == nil {
			return err
		}
		earlier.end(errReplaced)
		select {
		case <-earlier.ended:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// claim takes a seat if it is free, and otherwise returns who has it.
func (s *sittings) claim(mine *sitting) (*sitting, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.over {
		return nil, errClassOver
	}
	if earlier := s.byName[mine.pass.Name]; earlier != nil {
		return earlier, nil
	}
	if s.byName == nil {
		s.byName = map[string]*sitting{}
	}
	s.byName[mine.pass.Name] = mine
	return nil, nil
}

func (s *sittings) free(mine *sitting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byName, mine.pass.Name)
	close(mine.ended)
}

// of returns a seat's sitting, or nil.
func (s *sittings) of(name string) *sitting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byName[name]
}

func (s *sittings) all() []*sitting {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.byName))
}

func (s *sittings) present() (names []string) {
	for _, sitting := range s.all() {
		if sitting.learner.isConnected() {
			names = append(names, sitting.pass.Name)
		}
	}
	slices.Sort(names)
	return names
}

// endAll ends every sitting, waits for them, and allows no more.
func (s *sittings) endAll() {
	s.mu.Lock()
	s.over = true
	s.mu.Unlock()
	all := s.all()
	for _, sitting := range all {
		sitting.end(errClassOver)
	}
	for _, sitting := range all {
		<-sitting.ended
	}
}
