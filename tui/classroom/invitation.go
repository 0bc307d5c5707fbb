package classroom

import (
	"fmt"
	"net"
	"net/netip"
	"unicode/utf8"

	gossh "golang.org/x/crypto/ssh"

	"example.com/scopelab/lessons/class"
)

// DefaultAddress can be reached from this machine alone.
const DefaultAddress = "127.0.0.1:2222"

// LocalOnly is what to tell an instructor whose invitation is Local.
const LocalOnly = "Only this machine can join. For a room, start again with --listen :2222"

// shortestCode is the least that a class code must have once other machines can guess at it.
const shortestCode = 6

func listen(address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("%q is not an address with a port; write :2222 for every network, or HOST:2222 for one", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address or port with --listen", err)
	}
	return listener, nil
}

// An Invitation is what the room needs in order to join.
type Invitation struct {
	// Commands has a line for each network that the class can be reached on.
	Commands    []string
	Code        string
	Fingerprint string
	// Local is set if only this machine can join.
	Local bool
}

func checkCode(code string, at netip.AddrPort) error {
	if length := utf8.RuneCountInString(class.Significant(code)); length == 0 || length < shortestCode && !at.Addr().IsLoopback() {
		return fmt.Errorf("the class code %q is too easy to guess; give --code one of %d or more letters and digits", code, shortestCode)
	}
	return nil
}

func invite(at netip.AddrPort, code string, hostKey gossh.PublicKey) (_ Invitation, err error) {
	if err := checkCode(code, at); err != nil {
		return Invitation{}, err
	}
	invitation := Invitation{Code: code, Fingerprint: gossh.FingerprintSHA256(hostKey), Local: at.Addr().IsLoopback()}
	hosts := []netip.Addr{at.Addr().Unmap()}
	if hosts[0].IsUnspecified() {
		if hosts, err = ownAddresses(); err != nil {
			return Invitation{}, err
		}
	}
	for _, host := range hosts {
		invitation.Commands = append(invitation.Commands, fmt.Sprintf("ssh -p %d %s@%s", at.Port(), class.Placeholder, host))
	}
	return invitation, nil
}

// ownAddresses returns those by which others can reach this machine, or else its loopback.
// IPv6 ones are too long to copy from a projector.
func ownAddresses() ([]netip.Addr, error) {
	all, err := net.InterfaceAddrs()
	var own []netip.Addr
	for _, address := range all {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
			own = append(own, prefix.Addr())
		}
	}
	if len(own) == 0 {
		own = append(own, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	return own, err
}
