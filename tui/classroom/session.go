package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"charm.land/ssh"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui"
)

// homeCommand is the only command that a learner can give.
const homeCommand = "home"

// goodbyeTime is how long a connection that is being ended has to take its last words.
const goodbyeTime = 2 * time.Second

// A notice is an error that is worded for a learner.
type notice string

func (n notice) Error() string { return string(n) }

const (
	errNoCommands  notice = "this server runs no commands. Leave the command out for the workbench, or give `" + homeCommand + "` for an archive of your work"
	errNoTerminal  notice = "the workbench needs a terminal; run ssh -t"
	errToTerminal  notice = "the archive would be garbled by a terminal; leave out -t, and end the line with > tissue-lab.tar.gz"
	errReplaced    notice = "your seat has been opened from another terminal, and goes on there"
	errClassOver   notice = "the class's server has stopped. Your work is saved, and the same command resumes it once the server is back"
	errTooMuchText notice = "that is more text than one connection may send. Your work is saved; connect again to go on"
	errOurFault    notice = "something went wrong on the class's server; tell your instructor, whose board says what"
)

// forLearner lets through only errors that are meant for a learner. Others may name this machine's files.
func (s *Server) forLearner(name string, err error) error {
	_, worded := errors.AsType[notice](err)
	if worded || slices.Contains([]error{class.ErrWrongCode, class.ErrTaken, class.ErrFull, class.ErrBadName, class.ErrPlaceholder, class.ErrNoSeat}, err) {
		return err
	}
	s.config.Faults.Printf("%.64q: %v", name, err)
	return errOurFault
}

// handle serves a session.
func (s *Server) handle(session ssh.Session) {
	ctx, end := context.WithCancelCause(session.Context())
	defer end(nil)
	v := visit{Server: s, session: session, end: end, stand: func() {}}
	if err := v.serve(ctx); err != nil && !errors.Is(err, context.Canceled) {
		fmt.Fprintf(session.Stderr(), "scopelab: %v.\n", s.forLearner(session.User(), err))
		_ = session.Exit(1) // The link may be down.
	}
	v.stand()
}

// A visit is one session of one learner.
type visit struct {
	*Server
	session ssh.Session
	end     context.CancelCauseFunc
	// stand gives up the seat, once the learner has had the last word.
	stand func()
}

func (v *visit) serve(ctx context.Context) error {
	name, proved := v.session.User(), v.session.Permissions().Extensions
	screen, hasTerminal := newTerminal(v.session, v.end)
	newcomer, err := v.recheck(name, proved)
	switch command := v.session.RawCommand(); {
	case err != nil:
		return err
	case command == homeCommand && hasTerminal:
		return errToTerminal
	case command == homeCommand && newcomer:
		return class.ErrNoSeat
	case command == homeCommand:
		return v.sendHome(name)
	case command != "":
		return errNoCommands
	case !hasTerminal:
		return errNoTerminal
	case newcomer:
		rejoinCode, err := v.class.Join(name, proved[provedKey], v.config.Limits.Seats)
		if err != nil {
			return err
		}
		screen.welcome = welcome(rejoinCode, proved[provedKey] != "")
	}
	return v.sit(ctx, name, screen)
}

func (v *visit) sendHome(name string) error {
	seat, err := v.class.Seat(name)
	if err != nil {
		return err
	}
	if err := seat.Archive(v.session); !errors.Is(err, io.EOF) {
		return err
	}
	return nil // The learner has hung up.
}

func (v *visit) sit(ctx context.Context, name string, screen *terminal) error {
	seat, err := v.class.Seat(name)
	if err != nil {
		return err
	}
	stand, err := v.sittings.begin(ctx, seat.Name, v.end)
	if err != nil {
		return err
	}
	v.stand = stand
	v.lobby.leave(visitorOf(ctx))
	// A write to a dead link never returns, so the link is cut soon after the sitting is told to end.
	context.AfterFunc(ctx, func() { time.AfterFunc(goodbyeTime, visitorOf(ctx).hangUp) })

	ws, err := bench.CreateGuestWorkspace(seat.Dir, int64(v.config.Limits.DiskMiB)<<20)
	if err == nil {
		defer ws.Close()
	}
	// The rejoin code is shown whatever has gone wrong, since the seat has been made.
	if err := cmp.Or(screen.greet(ctx), err); err != nil {
		return err
	}
	workbench, err := tui.Open(ctx, tui.Config{Course: v.config.Course, Workspace: ws, Options: v.optionsFor(seat), Renderer: screen.renderer(), Hosted: true})
	if err != nil {
		return err
	}
	ran := screen.run(ctx, workbench)
	if err := workbench.Close(); err != nil {
		return err
	}
	if errors.Is(ran, tea.ErrProgramPanic) || ctx.Err() == nil && ran != nil {
		return ran
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	fmt.Fprintf(v.session, "Your work is saved. To take it home, add this to the same ssh command:\n\n    %s > tissue-lab.tar.gz\n\n", homeCommand)
	return nil
}

func (s *Server) optionsFor(seat class.Seat) bench.Options {
	options := s.options
	if seat.ModelCalls >= s.config.Limits.ModelCalls {
		options = bench.Options{}
	}
	options.MayCall = func() error {
		err := s.class.CountModelCall(seat.Name, s.config.Limits.ModelCalls)
		if err == nil || errors.Is(err, class.ErrNoCalls) {
			return err
		}
		return s.forLearner(seat.Name, err)
	}
	return options
}

func welcome(rejoinCode string, hasKey bool) string {
	use := "Write it down. If your link drops, run the same ssh command, and give this\ncode as the password. The class code will not open your seat again."
	if hasKey {
		use = "Your SSH key opens this seat from now on. From any other computer, this code\nis the password, so write it down."
	}
	return fmt.Sprintf("\nWelcome to scopelab. This seat is yours, and your work is saved as you go.\n\n    Your rejoin code is  %s\n\n%s\n\nPress enter to start. ", rejoinCode, use)
}
