package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/scopelab/tui/classroom/robot"
)

// startClass runs the real program, and returns its address and a way to kill it without warning.
func startClass(t *testing.T, dir string) (address string, kill func()) {
	server := exec.CommandContext(t.Context(), "scopelab", "-C", dir, "class", "--listen", "127.0.0.1:0", "--code", "fold-artifact")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	var port int
	log := bufio.NewReader(out)
	if err == nil {
		_, err = fmt.Fscanf(log, "To join ssh -p %d", &port)
	}
	if err != nil {
		t.Fatal(err)
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // It ends with the server.
	kill = func() { _, _ = server.Process.Kill(), server.Wait() }
	t.Cleanup(kill)
	return fmt.Sprintf("127.0.0.1:%d", port), kill
}

func TestKillingTheServerLosesNoSavedAnswer(t *testing.T) {
	const learners = 4
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	address, kill := startClass(t, dir)
	connect := func(i int, code string) *robot.Terminal {
		client, err := robot.Dial(address, fmt.Sprint("learner-", i), ssh.Password(code))
		check(err)
		terminal, err := robot.Open(client, "xterm", 100, 30)
		check(err)
		return terminal
	}
	answer := func(i int) string { return fmt.Sprintf("Answer %d: nothing enforces it.", i) }

	var codes []string
	var terminals []*robot.Terminal
	for i := range learners {
		terminal := connect(i, "fold-artifact")
		code, err := terminal.PassWelcome()
		check(err)
		check(terminal.Type("a"))
		check(terminal.Await("question 8a"))
		check(terminal.Type(answer(i) + robot.Enter))
		check(terminal.Await("enter done"))
		codes, terminals = append(codes, code), append(terminals, terminal)
	}
	// Each of these keys is a save, so the server dies with the same files being written.
	for _, terminal := range terminals {
		check(terminal.Type(strings.Repeat("x\x7f", 500)))
	}
	_, err := terminals[0].Press("y")
	check(err)
	kill()

	address, _ = startClass(t, dir)
	for i, code := range codes {
		terminal := connect(i, code)
		check(terminal.Await("? help"))
		check(terminal.Type("a"))
		check(terminal.Await(answer(i)))
	}
	graded, err := exec.CommandContext(t.Context(), "scopelab", "-C", t.TempDir(), "grade", dir, "--learner", "learner-3").CombinedOutput()
	if err != nil || !strings.Contains(string(graded), answer(3)) {
		t.Errorf("grade gave %v:\n%s", err, graded)
	}
}
