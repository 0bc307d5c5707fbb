package classroom

import (
	"context"
	"fmt"
	"io"
	"time"

	"charm.land/ssh"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui"
)

// homeCommand is the only command that a learner can give.
const homeCommand = "home"

// goodbyeTime is how long a connection that is being ended has to take its last words.
const goodbyeTime = 2 * time.Second

const (
	errNoCommands class.Refusal = "this server runs no commands. Leave the command out for the workbench, " +
		"or give `" + homeCommand + "` for an archive of your work"
	errToTerminal class.Refusal = "the archive would be garbled by a terminal; " +
		"leave out -t, and end the line with > " + archiveName
)

// An sshConsole is one session. With a terminal it gets the full screen, and without one, as from ssh -T, plain mode.
type sshConsole struct {
	session  ssh.Session
	keyboard *keyboard
	// window is nil without a terminal, and kind is then "".
	window *window
	kind   string
	// newcomer is set while the welcome is on view.
	newcomer bool
	homework string
}

func (s *Server) handleSession(session ssh.Session) {
	ctx, end := context.WithCancelCause(session.Context())
	defer end(nil)
	c := &sshConsole{session: session, keyboard: &keyboard{Reader: session, end: end}, homework: s.plan.HomeworkNote()}
	if pty, sizes, ok := session.Pty(); ok {
		c.window, c.kind = new(newWindow()), pty.Term
		c.keyboard.endsAtEOF = true
		go func() {
			for size := range sizes {
				c.window.resize(size.Width, size.Height)
			}
			end(nil)
		}()
	}
	if err := s.serveSession(ctx, c); err != nil {
		c.sayGoodbye(s.forLearner(session.User(), err))
	}
}

func (s *Server) serveSession(ctx context.Context, c *sshConsole) error {
	proved := c.session.Permissions().Extensions
	proof := class.Proof{Name: c.session.User(), Code: proved[provedCode], Key: proved[provedKey]}
	// Since the door, a namesake may have taken the seat, or the instructor may have reissued it.
	pass, err := s.class.Admit(proof)
	switch command := c.session.RawCommand(); {
	case err != nil:
		return err
	case command == homeCommand && c.window != nil:
		return errToTerminal
	case command == homeCommand:
		return s.sendHome(pass, c.session)
	case command != "":
		return errNoCommands
	case pass.Newcomer:
		var rejoinCode string
		if pass, rejoinCode, err = s.join(proof.Name, proof.Key); err != nil {
			return err
		}
		c.welcome(rejoinCode, proof.Key != "")
	}
	s.lobby.leave(visitorOf(ctx).Conn)
	s.sit(ctx, pass, c)
	return nil
}

func (c *sshConsole) welcome(rejoinCode string, hasKey bool) {
	use := "Write it down. If your link drops, run the same ssh command, and give this\n" +
		"code as the password. The class code will not open your seat again."
	if hasKey {
		use = "Your SSH key opens this seat from now on. From any other computer, this code\n" +
			"is the password, so write it down."
	}
	fmt.Fprintf(c.session, "\nWelcome to scopelab. This seat is yours, and your work is saved as you go.\n\n"+
		"    Your rejoin code is  %s\n\n%s\n\n", rejoinCode, use)
	c.mentionHomework()
	c.newcomer = true
}

func (c *sshConsole) mentionHomework() {
	if c.homework != "" {
		fmt.Fprintf(c.session, "%s\n\n", c.homework)
	}
}

func (c *sshConsole) show(ctx context.Context, config tui.Config) error {
	// A write to a dead link never returns, so the link is cut soon after the sitting is told to end.
	context.AfterFunc(ctx, func() { time.AfterFunc(goodbyeTime, visitorOf(ctx).hangUp) })
	if c.window == nil {
		return runPlain(ctx, config, c.keyboard, c.session)
	}
	// The full screen would cover the rejoin code.
	if c.newcomer && !c.awaitEnter(ctx) {
		return nil
	}
	config.Renderer = c.renderer()
	return c.window.run(ctx, config, tea.WithInput(c.keyboard), tea.WithOutput(c.session), tea.WithAltScreen())
}

// awaitEnter reports whether the learner pressed Enter, and did not leave.
func (c *sshConsole) awaitEnter(ctx context.Context) bool {
	const ctrlC = 3
	fmt.Fprint(c.session, "Press enter to start. ")
	defer fmt.Fprintln(c.session)
	entered := make(chan bool, 1)
	go func() {
		var key [1]byte
		for key[0] != '\r' && key[0] != '\n' {
			if _, err := io.ReadFull(c.keyboard, key[:]); err != nil || key[0] == ctrlC {
				entered <- false
				return
			}
		}
		entered <- true
	}()
	select {
	case ok := <-entered:
		return ok
	case <-ctx.Done():
		return false
	}
}

// renderer has the colours of the learner's terminal, and not those of ours.
func (c *sshConsole) renderer() *lipgloss.Renderer {
	switch colorprofile.Env(append(c.session.Environ(), "TERM="+c.kind)) {
	case colorprofile.TrueColor:
		return newRenderer(termenv.TrueColor)
	case colorprofile.ANSI256:
		return newRenderer(termenv.ANSI256)
	case colorprofile.ANSI:
		return newRenderer(termenv.ANSI)
	default:
		return newRenderer(termenv.Ascii)
	}
}

func (c *sshConsole) sayGoodbye(reason error) {
	defer time.AfterFunc(goodbyeTime, visitorOf(c.session.Context()).hangUp).Stop()
	if reason != nil {
		fmt.Fprintf(c.session.Stderr(), "scopelab: %v.\n", reason)
		_ = c.session.Exit(1) // The link may be down.
		return
	}
	c.mentionHomework()
	fmt.Fprintf(c.session, "Your work is saved. To take it home, add this to the same ssh command:\n\n    %s > %s\n\n",
		homeCommand, archiveName)
}

func (c *sshConsole) isConnected() bool { return true }
