// Package classroom serves the workbench to a class, which needs nothing installed.
// It has two doors, SSH and a web page, and under both one set of seats, codes and
// limits. A connection gets the workbench in the learner's own seat or an archive of
// that seat, and no way to anything else on this machine.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"sync"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/live"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/talk"
)

// Limits say how much of the machine a class may use.
type Limits struct {
	Seats int
	// DiskMiB and ModelCalls are for each seat.
	DiskMiB, ModelCalls int
}

// DefaultLimits suit a lecture hall.
func DefaultLimits() Limits { return Limits{Seats: 300, DiskMiB: 20, ModelCalls: 300} }

// Config says which class is served, where, and with what.
type Config struct {
	// Dir is the class's folder, which is made if need be.
	Dir string
	// Address is that of the SSH door.
	Address string
	Web     Web
	// Code replaces the class code, if it is not "".
	Code   string
	Course *lessons.Course
	// Minutes is the time that the class has, or 0 for the whole course.
	Minutes int
	// Model is the value of --model, and BaseURL that of --base-url.
	Model, BaseURL string
	Limits         Limits
	// Faults takes what goes wrong on this machine. A learner is told only that something did.
	Faults *log.Logger
}

// options refuses Claude Code, which would run as the instructor, and a replay, whose label is a path.
func (c Config) options() (bench.Options, error) {
	var options bench.Options
	if options.Model = c.Model; !options.Offline() && !live.Serves(c.Model) {
		return options, fmt.Errorf(
			"a class cannot use the model %q; choose offline, anthropic:NAME, openai:NAME or ollama:NAME", c.Model)
	}
	return bench.Options{}.WithModel(c.Model, c.BaseURL)
}

// A Server serves one class.
type Server struct {
	config  Config
	options bench.Options
	plan    talk.Plan
	// course is arranged by the plan.
	course     *lessons.Course
	class      *class.Class
	invitation Invitation

	sshListener net.Listener
	hostKey     gossh.Signer
	web         *webDoor // nil without an address for it

	lobby    lobby
	guesses  guesses
	sittings sittings
	// delivering makes [Server.deliver] the one sender of directions.
	delivering sync.Mutex
}

// Open takes a class's addresses and then its folder, so a start that is refused leaves no folder behind.
func Open(config Config) (_ *Server, err error) {
	if limits := config.Limits; min(limits.Seats, limits.DiskMiB, limits.ModelCalls) < 1 {
		return nil, errors.New("--seats, --disk and --model-calls must each be 1 or more")
	}
	s := &Server{config: config, lobby: lobby{room: config.Limits.Seats + spareConnections}}
	s.plan = talk.Fit(config.Course, config.Minutes)
	s.course = s.plan.Arrange(config.Course)
	if s.options, err = config.options(); err != nil {
		return nil, err
	}
	if s.sshListener, err = listen(config.Address, "--listen"); err != nil {
		return nil, err
	}
	if s.web, err = openWebDoor(s, config.Web); err == nil {
		err = s.openClass()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) openClass() (err error) {
	if s.config.Code != "" {
		if err := checkCode(s.config.Code, s.isLocal()); err != nil {
			return err
		}
	}
	if s.class, err = class.Host(s.config.Dir, s.config.Code); err != nil {
		return err
	}
	if err := s.class.Follow(s.plan); err != nil {
		return err
	}
	key, err := s.class.HostKey()
	if err != nil {
		return err
	}
	if s.hostKey, err = gossh.NewSignerFromKey(key); err != nil {
		return err
	}
	s.invitation, err = s.invite()
	return err
}

// Close gives up the addresses and the folder.
func (s *Server) Close() error {
	s.closeDoors()
	if s.class == nil {
		return nil
	}
	return s.class.Close()
}

// closeDoors has no error to give, since a listener may be closed twice.
func (s *Server) closeDoors() {
	_ = s.sshListener.Close()
	if s.web != nil {
		_ = s.web.listener.Close()
	}
}

// Class returns the class that is served.
func (s *Server) Class() *class.Class { return s.class }

// Plan returns the one that the seats follow.
func (s *Server) Plan() talk.Plan { return s.plan }

// Course returns the course as the seats take it.
func (s *Server) Course() *lessons.Course { return s.course }

// Invitation says how to join.
func (s *Server) Invitation() Invitation { return s.invitation }

// Present returns the names of the learners who are connected.
func (s *Server) Present() []string { return s.sittings.present() }

// ServeWhile takes connections for as long as watch runs, which must be no longer
// than its context lasts. It returns once every learner's work is saved.
func (s *Server) ServeWhile(ctx context.Context, watch func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	open := func(serve func() error) {
		group.Go(func() error {
			if err := serve(); !errors.Is(err, net.ErrClosed) {
				return err
			}
			return nil
		})
	}
	open(s.serveSSH)
	if s.web != nil {
		open(s.web.serve)
	}
	group.Go(func() error {
		s.keepDelivering(ctx)
		return nil
	})
	group.Go(func() error {
		defer s.closeDoors()
		defer stop()
		return watch(ctx)
	})
	err := group.Wait()
	s.sittings.endAll()
	s.lobby.clear()
	return err
}
