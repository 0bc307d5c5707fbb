package classroom

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"unicode/utf8"

	gossh "golang.org/x/crypto/ssh"

	"example.com/scopelab/lessons/class"
)

// DefaultAddress can be reached from this machine alone.
const DefaultAddress = "127.0.0.1:2222"

// LocalOnly is what to tell an instructor whose invitation is Local.
const LocalOnly = "Only this machine can join. For a room, start again with --listen :2222 or --web :8443"

// shortestCode is the least that a class code must have once other machines can guess at it.
const shortestCode = 6

func listen(address, flag string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf(
			"%q is not an address with a port; give %s :PORT for every network, or HOST:PORT for one", address, flag)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address or port with %s", err, flag)
	}
	return listener, nil
}

func addressOf(listener net.Listener) netip.AddrPort {
	return listener.Addr().(*net.TCPAddr).AddrPort()
}

func isLoopback(listener net.Listener) bool { return addressOf(listener).Addr().IsLoopback() }

// isLocal reports whether only this machine can join.
func (s *Server) isLocal() bool {
	return isLoopback(s.sshListener) && (s.web == nil || s.web.isLocal())
}

// An Invitation is what the room needs in order to join.
type Invitation struct {
	// Commands has an ssh line, and Pages an address for browsers, on each network that the class can be reached on.
	Commands, Pages []string
	Code            string
	// HostKey is the fingerprint that ssh asks about. Certificate is the one that a browser
	// asks about, or "" if the class does not use a certificate of its own.
	HostKey, Certificate string
	// Local is set if only this machine can join.
	Local bool
}

// String gives the invitation as lines for a log.
func (i Invitation) String() string {
	var text strings.Builder
	add := func(label string, values ...string) {
		for _, value := range values {
			if value != "" {
				fmt.Fprintf(&text, "%-10s%s\n", label, value)
			}
		}
	}
	add("To join", slices.Concat(i.Commands, i.Pages)...)
	add("Password", i.Code)
	add("Host key", i.HostKey)
	add("SHA-256", i.Certificate)
	if i.Local {
		fmt.Fprintln(&text, LocalOnly)
	}
	return text.String()
}

func checkCode(code string, local bool) error {
	if length := utf8.RuneCountInString(class.Significant(code)); length == 0 || length < shortestCode && !local {
		return fmt.Errorf("the class code %q is too easy to guess; give --code one of %d or more letters and digits",
			code, shortestCode)
	}
	return nil
}

func (s *Server) invite() (invitation Invitation, err error) {
	invitation.Local = s.isLocal()
	if invitation.Code, err = s.class.Code(); err != nil {
		return invitation, err
	}
	if err := checkCode(invitation.Code, invitation.Local); err != nil {
		return invitation, err
	}
	if s.web != nil {
		if invitation.Certificate, err = s.web.secure(); err != nil {
			return invitation, err
		}
		invitation.Pages = s.web.pages()
	}
	// A room that joins by browser is not shown an ssh line that cannot work for it.
	if invitation.Local || !isLoopback(s.sshListener) {
		invitation.HostKey = gossh.FingerprintSHA256(s.hostKey.PublicKey())
		for _, at := range reachableAt(addressOf(s.sshListener)) {
			command := fmt.Sprintf("ssh -p %d %s@%s", at.Port(), class.Placeholder, at.Addr())
			invitation.Commands = append(invitation.Commands, command)
		}
	}
	return invitation, nil
}

// reachableAt returns the addresses by which others can reach a listener, or else its loopback.
// Of every network's, the IPv6 ones are left out, being too long to copy from a projector.
func reachableAt(at netip.AddrPort) []netip.AddrPort {
	if host := at.Addr().Unmap(); !host.IsUnspecified() {
		return []netip.AddrPort{netip.AddrPortFrom(host, at.Port())}
	}
	all, _ := net.InterfaceAddrs() // The class can be served without them.
	var own []netip.AddrPort
	for _, address := range all {
		prefix, err := netip.ParsePrefix(address.String())
		if host := prefix.Addr(); err == nil && host.Is4() && host.IsGlobalUnicast() {
			own = append(own, netip.AddrPortFrom(host, at.Port()))
		}
	}
	if len(own) == 0 {
		own = append(own, netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), at.Port()))
	}
	return own
}
