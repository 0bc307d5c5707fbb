package classroom

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// sittings sees to it that a seat has one workbench open at a time.
type sittings struct {
	mu     sync.Mutex
	byName map[string]sitting
	over   bool
}

type sitting struct {
	end   context.CancelCauseFunc
	ended chan struct{}
}

// begin takes a seat until stand is called. Whoever is in it is asked to leave
// and waited for: after a dropped link, that is a connection that does not yet know it is dead.
func (s *sittings) begin(ctx context.Context, name string, end context.CancelCauseFunc) (stand func(), err error) {
	mine := sitting{end: end, ended: make(chan struct{})}
	for {
		earlier, err := s.claim(name, mine)
		switch {
		case err != nil:
			return nil, err
		case earlier == nil:
			return func() { s.free(name, mine) }, nil
		}
		earlier.end(errReplaced)
		select {
		case <-earlier.ended:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// claim takes a seat if it is free, and otherwise returns who has it.
func (s *sittings) claim(name string, mine sitting) (*sitting, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.over {
		return nil, errClassOver
	}
	if earlier, taken := s.byName[name]; taken {
		return &earlier, nil
	}
	if s.byName == nil {
		s.byName = map[string]sitting{}
	}
	s.byName[name] = mine
	return nil, nil
}

func (s *sittings) free(name string, mine sitting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byName, name)
	close(mine.ended)
}

func (s *sittings) names() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.byName))
}

// endAll ends every sitting, waits for them, and allows no more.
func (s *sittings) endAll() {
	s.mu.Lock()
	s.over = true
	all := slices.Collect(maps.Values(s.byName))
	s.mu.Unlock()
	for _, sitting := range all {
		sitting.end(errClassOver)
	}
	for _, sitting := range all {
		<-sitting.ended
	}
}
