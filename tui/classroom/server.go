// Package classroom serves the workbench over SSH, so that a class needs nothing
// installed. A connection gets one of two things, the workbench in the learner's
// own seat or an archive of that seat, and no way to anything else on this machine.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/live"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
)

// Limits say how much of the machine a class may use.
type Limits struct {
	Seats int
	// DiskMiB and ModelCalls are for each seat.
	DiskMiB, ModelCalls int
}

// DefaultLimits suit a lecture hall.
func DefaultLimits() Limits { return Limits{Seats: 250, DiskMiB: 20, ModelCalls: 300} }

// Config says which class is served, where, and with what.
type Config struct {
	// Dir is the class's folder, which is made if need be.
	Dir     string
	Address string
	// Code replaces the class code, if it is not "".
	Code   string
	Course *lessons.Course
	// Model is the value of --model, and BaseURL that of --base-url.
	Model, BaseURL string
	Limits         Limits
	// Faults takes what goes wrong on this machine. A learner is told only that something did.
	Faults *log.Logger
}

// options refuses Claude Code, which would run as the instructor, and a replay, whose label is a path.
func (c Config) options() (bench.Options, error) {
	if options := (bench.Options{Model: c.Model}); !options.Offline() && !live.Serves(c.Model) {
		return options, fmt.Errorf("a class cannot use the model %q; choose offline, anthropic:NAME, openai:NAME or ollama:NAME", c.Model)
	}
	return bench.Options{}.WithModel(c.Model, c.BaseURL)
}

// A Server serves one class.
type Server struct {
	config     Config
	options    bench.Options
	listener   net.Listener
	class      *class.Class
	hostKey    gossh.Signer
	invitation Invitation

	lobby    lobby
	guesses  guesses
	sittings sittings
}

// Open takes a class's address and then its folder, so a start that is refused leaves no folder behind.
func Open(config Config) (_ *Server, err error) {
	if limits := config.Limits; min(limits.Seats, limits.DiskMiB, limits.ModelCalls) < 1 {
		return nil, errors.New("--seats, --disk and --model-calls must each be 1 or more")
	}
	s := &Server{config: config, lobby: lobby{room: config.Limits.Seats + spareConnections}}
	if s.options, err = config.options(); err != nil {
		return nil, err
	}
	if s.listener, err = listen(config.Address); err != nil {
		return nil, err
	}
	if err := s.openClass(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) openClass() (err error) {
	at := s.listener.Addr().(*net.TCPAddr).AddrPort()
	if s.config.Code != "" {
		if err := checkCode(s.config.Code, at); err != nil {
			return err
		}
	}
	if s.class, err = class.Host(s.config.Dir, s.config.Code); err != nil {
		return err
	}
	key, err := s.class.HostKey()
	if err != nil {
		return err
	}
	if s.hostKey, err = gossh.NewSignerFromKey(key); err != nil {
		return err
	}
	code, err := s.class.Code()
	if err != nil {
		return err
	}
	s.invitation, err = invite(at, code, s.hostKey.PublicKey())
	return err
}

// Close gives up the address and the folder.
func (s *Server) Close() error {
	_ = s.listener.Close() // Serving closes it too.
	if s.class == nil {
		return nil
	}
	return s.class.Close()
}

// Class returns the class that is served.
func (s *Server) Class() *class.Class { return s.class }

// Invitation says how to join.
func (s *Server) Invitation() Invitation { return s.invitation }

// Present returns the names of the learners who are connected.
func (s *Server) Present() []string { return s.sittings.names() }

// ServeWhile takes connections for as long as watch runs, which must be no longer
// than its context lasts. It returns once every learner's work is saved.
func (s *Server) ServeWhile(ctx context.Context, watch func(context.Context) error) error {
	// With no handlers for them, forwarding and subsystems are refused.
	server := &ssh.Server{
		HostSigners:          []ssh.Signer{s.hostKey},
		ConnCallback:         s.lobby.enter,
		ServerConfigCallback: s.door,
		ChannelHandlers:      map[string]ssh.ChannelHandler{"session": oneSession},
		Handler:              s.handle,
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := server.Serve(s.listener); !errors.Is(err, net.ErrClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		defer s.listener.Close()
		return watch(ctx)
	})
	err := group.Wait()
	s.sittings.endAll()
	s.lobby.clear()
	return err
}

// oneSession refuses a connection's second session, so that a limit on connections limits sessions too.
func oneSession(server *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	if visitorOf(ctx).hadSession.Swap(true) {
		_ = channel.Reject(gossh.ResourceShortage, "one session to a connection") // The client may have gone.
		return
	}
	ssh.DefaultSessionHandler(server, conn, channel, ctx)
}
