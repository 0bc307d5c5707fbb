package classroom

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/robot"
)

// unheld offers a public key, as anyone can, and then cannot sign with it.
type unheld struct{ key gossh.PublicKey }

func (u unheld) PublicKey() gossh.PublicKey { return u.key }

func (unheld) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("not my key")
}

func TestASeatOpensOnlyToItsOwner(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	key, otherKey := newKey(), newKey()
	owner := r.join("learner-01", key)
	other := r.join("learner-02", otherKey)

	for way, auth := range map[string][]gossh.AuthMethod{
		"nothing":                        nil,
		"an empty password":              {gossh.Password("")},
		"the class code":                 {gossh.Password(classCode)},
		"another's rejoin code":          {gossh.Password(other.rejoinCode)},
		"another's key":                  {gossh.PublicKeys(otherKey)},
		"another's key, and class code":  {gossh.PublicKeys(otherKey), gossh.Password(classCode)},
		"the owner's public key":         {gossh.PublicKeys(unheld{key.PublicKey()})},
		"that, and then the class code":  {gossh.PublicKeys(unheld{key.PublicKey()}), gossh.Password(classCode)},
		"their own key, and the owner's": {gossh.PublicKeys(otherKey, unheld{key.PublicKey()})},
	} {
		t.Log(way)
		r.refuses("learner-01", auth...)
	}
	for _, twin := range []string{"LEARNER-01", " learner-01", "ｌｅａｒｎｅｒ-01"} {
		if told := r.refuses(twin, gossh.Password(classCode)); !strings.Contains(told, "under another name") {
			t.Errorf("%q was told %q", twin, told)
		}
	}
	owner.types("?").sees("In a lesson") // None of that has unseated them.

	r.rejoin("learner-01", gossh.PublicKeys(otherKey, key))
	r.rejoin("Learner-01", gossh.Password(strings.ToUpper(owner.rejoinCode)))
}

func TestAKeyThatWasOnlyOfferedGetsNoSeat(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	key := newKey()
	r.refuses("learner-01", gossh.PublicKeys(key)) // A key is no class code.
	r.join("learner-01", unheld{key.PublicKey()})
	r.refuses("learner-01", gossh.PublicKeys(key))
}

func TestOfTwoNamesakesAtTheDoorOnlyTheFirstIsSeated(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	late := r.dial("learner-01", gossh.Password(classCode))
	first := r.join("learner-01")
	r.open(late).sees("under another name")
	first.types("?").sees("In a lesson")
}

func TestANewRejoinCodeEndsTheOldWaysIn(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	key := newKey()
	old := r.join("learner-01", key).answers("kept through a new code").rejoinCode
	byKey, byCode := r.dial("learner-01", gossh.PublicKeys(key)), r.dial("learner-01", gossh.Password(old))

	code := must(r.server.Class().Reissue("learner-01"))
	r.refuses("learner-01", gossh.PublicKeys(key), gossh.Password(old))
	r.open(byKey).sees("not the class code")
	r.open(byCode).sees("not the class code")
	r.rejoin("learner-01", gossh.Password(code)).types("a").sees("kept through a new code")
}

func TestANewcomerIsToldWhyTheyAreTurnedAway(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	config.Limits.Seats = 1
	r := serve(t, config)
	for name, want := range map[string]string{
		"../up": "a name has", "a\x1b[2J": "a name has", class.Placeholder: "your own name",
	} {
		if told := r.refuses(name, gossh.Password(classCode)); !strings.Contains(told, want) {
			t.Errorf("%q was told %q", name, told)
		}
	}
	seated := r.join("learner-01")
	r.open(r.dial("learner-02", gossh.Password(classCode))).sees("the class is full")
	r.rejoin("learner-01", gossh.Password(seated.rejoinCode))
}

func TestAConnectionHasThreeGuesses(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	rightAt := func(n int) gossh.AuthMethod {
		return gossh.RetryableAuthMethod(gossh.PasswordCallback(func() (string, error) {
			if n--; n == 0 {
				return classCode, nil
			}
			return "wrong", nil
		}), n)
	}
	r.dial("learner-01", rightAt(guessesPerConnection))
	r.refuses("learner-01", rightAt(guessesPerConnection+1))
}

func TestGuessingSlowsTheDoorButLocksNobodyOut(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	owner := r.join("learner-01")
	for i := range freeGuesses {
		r.refuses("learner-01", gossh.Password(fmt.Sprint("guess-", i)))
	}
	now := time.Now()
	if wait := r.server.guesses.begin(now); wait != guessDelay {
		t.Errorf("after %d wrong codes the next waits %v", freeGuesses, wait)
	}
	r.rejoin("learner-01", gossh.Password(owner.rejoinCode))
	if wait := r.server.guesses.begin(time.Now().Add(2 * guessWindow)); wait != 0 {
		t.Errorf("after a quiet spell a code still waits %v", wait)
	}
}

func TestRightCodesAreNotCountedAsGuesses(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	for range freeGuesses + 1 {
		r.dial("learner-01", gossh.Password(classCode))
	}
	if wait := r.server.guesses.begin(time.Now()); wait != 0 {
		t.Errorf("a code waits %v", wait)
	}
}

func TestIdleConnectionsKeepNobodyOut(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	config.Limits.Seats = 2
	r := serve(t, config)
	seated := r.join("learner-01")
	var idle []net.Conn
	for range r.server.lobby.room + 1 {
		conn := must(net.Dial("tcp", r.SSH))
		defer conn.Close()
		must(conn.Read(make([]byte, 1))) // The server speaks once it has counted a connection.
		idle = append(idle, conn)
	}
	must(io.ReadAll(idle[0])) // The oldest has been dropped, or this would not end.
	r.join("learner-02")
	seated.types("?").sees("In a lesson").types(robot.Escape)
}

func TestAFullLobbyDropsFromTheBusiestAddress(t *testing.T) {
	l := lobby{waiting: []*visitor{{host: "quiet"}, {host: "busy"}, {host: "busy"}}}
	if i := l.oldestOfBusiestHost(); i != 1 {
		t.Errorf("dropped connection %d", i)
	}
}
