package classroom

import (
	"context"
	"errors"
	"fmt"
	"net"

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

// serveSSH takes connections until the listener is closed.
func (s *Server) serveSSH() error {
	// With no handlers for them, forwarding and subsystems are refused.
	server := &ssh.Server{
		HostSigners: []ssh.Signer{s.hostKey},
		ConnCallback: func(ctx ssh.Context, conn net.Conn) net.Conn {
			ctx.SetValue(visitorKey{}, s.lobby.enter(conn))
			context.AfterFunc(ctx, func() { s.lobby.leave(conn) })
			return conn
		},
		ServerConfigCallback: s.waysIn,
		ChannelHandlers:      map[string]ssh.ChannelHandler{"session": oneSession},
		Handler:              s.handleSession,
	}
	return server.Serve(s.sshListener)
}

// oneSession refuses a connection's second session, so that a limit on connections limits sessions too.
func oneSession(server *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	if visitorOf(ctx).hadSession.Swap(true) {
		_ = channel.Reject(gossh.ResourceShortage, "one session to a connection") // The client may have gone.
		return
	}
	ssh.DefaultSessionHandler(server, conn, channel, ctx)
}

// waysIn returns those of one connection. A seat's own key needs no password.
// A newcomer's key is noted, once proved, and then the class code is asked for.
func (s *Server) waysIn(ctx ssh.Context) *gossh.ServerConfig {
	guessed := 0
	askCode := func(key string) func(gossh.ConnMetadata, []byte) (*gossh.Permissions, error) {
		return func(conn gossh.ConnMetadata, code []byte) (*gossh.Permissions, error) {
			if guessed++; guessed > guessesPerConnection {
				visitorOf(ctx).hangUp()
				return nil, class.ErrWrongCode
			}
			if _, err := s.guess(conn.User(), string(code)); err != nil {
				message := fmt.Sprintf("scopelab: %v.\n", s.forLearner(conn.User(), err))
				return nil, &gossh.BannerError{Err: err, Message: message}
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
		VerifiedPublicKeyCallback: func(
			conn gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string,
		) (*gossh.Permissions, error) {
			fingerprint := gossh.FingerprintSHA256(key)
			if _, fits, err := s.class.KeyFits(conn.User(), fingerprint); err == nil && fits {
				return &gossh.Permissions{Extensions: map[string]string{provedKey: fingerprint}}, nil
			}
			next := gossh.ServerAuthCallbacks{PasswordCallback: askCode(fingerprint)}
			return nil, &gossh.PartialSuccessError{Next: next}
		},
	}
}
