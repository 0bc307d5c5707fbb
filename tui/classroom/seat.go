package classroom

import (
	"cmp"
	"context"
	"errors"
	"io"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui"
)

const (
	errReplaced  class.Refusal = "your seat has been opened somewhere else, and goes on there"
	errClassOver class.Refusal = "the class's server has stopped. Your work is saved, " +
		"and you can go on once the server is back"
	errOurFault class.Refusal = "something went wrong on the class's server; " +
		"tell your instructor, whose board says what"
)

// forLearner lets through only errors that are meant for a learner. Others may name this machine's files.
func (s *Server) forLearner(name string, err error) error {
	if refusal, worded := errors.AsType[class.Refusal](err); worded {
		return refusal
	}
	s.config.Faults.Printf("%.64q: %v", name, err)
	return errOurFault
}

// A console is the learner's end of a sitting, behind either door.
type console interface {
	// show runs the workbench until the learner quits or ctx ends, and saves their work.
	show(ctx context.Context, config tui.Config) error
	// sayGoodbye gives the reason for the end, or nil if the learner quit. It does not wait long on a dead link.
	sayGoodbye(reason error)
	isConnected() bool
}

// join gives a newcomer a seat, and returns their pass to it.
func (s *Server) join(name, key string) (pass class.Pass, rejoinCode string, err error) {
	if rejoinCode, err = s.class.Join(name, key, s.config.Limits.Seats); err == nil {
		pass, err = s.class.Admit(class.Proof{Name: name, Code: rejoinCode})
	}
	return pass, rejoinCode, err
}

// sit gives a learner their seat until they leave it, or ctx ends.
func (s *Server) sit(ctx context.Context, pass class.Pass, learner console) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	mine := newSitting(pass, learner, end)
	err := s.sittings.begin(ctx, mine)
	if err == nil {
		// The seat is given up last, so that a server which is stopping waits for the goodbye.
		defer s.sittings.free(mine)
		s.deliver()
		err = cmp.Or(s.showSeat(ctx, mine), context.Cause(ctx))
	}
	switch {
	case err == nil:
		learner.sayGoodbye(nil)
	case !errors.Is(err, context.Canceled):
		learner.sayGoodbye(s.forLearner(pass.Name, err))
	}
}

func (s *Server) showSeat(ctx context.Context, mine *sitting) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	seat, err := s.class.Seat(mine.pass.Name)
	if err != nil {
		return err
	}
	ws, err := s.course.CreateGuestWorkspace(seat.Dir, int64(s.config.Limits.DiskMiB)<<20)
	if err != nil {
		return err
	}
	defer ws.Close()
	return mine.learner.show(ctx, tui.Config{
		Course: s.course, Workspace: ws, Options: s.optionsFor(seat), Theme: seat.Progress.Theme,
		Hosted: true, Directions: mine.directions,
	})
}

func (s *Server) optionsFor(seat class.Seat) bench.Options {
	options := s.options
	if seat.ModelCalls >= s.config.Limits.ModelCalls {
		options = bench.Options{}
	}
	options.MayCall = func() error {
		if err := s.class.CountModelCall(seat.Name, s.config.Limits.ModelCalls); err != nil {
			return s.forLearner(seat.Name, err)
		}
		return nil
	}
	return options
}

// archiveName is the file in which a learner takes their work home.
const archiveName = "tissue-lab.tar.gz"

func (s *Server) sendHome(pass class.Pass, to io.Writer) error {
	seat, err := s.class.Seat(pass.Name)
	if err != nil {
		return err
	}
	if err := seat.Archive(to); !errors.Is(err, io.EOF) {
		return err
	}
	return nil // The learner has hung up.
}
