package classroom

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	gossh "golang.org/x/crypto/ssh"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/classroom/robot"
)

// asks sends a prompt of the learner's own.
func (d *desk) asks(prompt string) *desk { return d.pastes(prompt).types(robot.Enter) }

func (r *room) seat(name string) class.Seat { return must(r.server.Class().Seat(name)) }

// allowAll gives a seat the widest settings that its learner could write.
func (r *room) allowAll(name string) {
	check(r.t, os.WriteFile(filepath.Join(r.seat(name).Dir, ".claude", "settings.local.json"),
		[]byte(`{"enableAllProjectMcpServers": true, "permissions": {"allow": ["Bash", "Read"]}}`), 0o600))
}

func TestASeatResumesAfterADroppedLinkAndARestart(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	r := serve(t, config)
	d := r.join("learner-01").types("a").sees("question 8a").pastes("half an ans").sees("half an ans")
	check(t, d.client.Close())
	back := r.rejoin("learner-01", gossh.Password(d.rejoinCode))
	back.types("a").sees("half an ans").pastes("wer").sees("half an answer")

	before := r.server.Invitation()
	r.stop()
	back.sees("the class's server has stopped")
	config.Code = ""
	r = serve(t, config)
	if after := r.server.Invitation(); after.Code != before.Code || after.HostKey != before.HostKey {
		t.Errorf("the invitation changed from %v to %v", before, after)
	}
	r.rejoin("learner-01", gossh.Password(d.rejoinCode)).types("a").sees("half an answer")
}

func TestASecondConnectionTakesOverWithUnsavedWork(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	first := r.join("learner-01")
	first.types("e").sees("ctrl+s").pastes("still in the editor").sees("still in the editor")
	r.rejoin("learner-01", gossh.Password(first.rejoinCode)).types("e").sees("still in the editor")
	first.sees("opened somewhere else")
	if present := r.server.Present(); !slices.Equal(present, []string{"learner-01"}) {
		t.Errorf("present: %v", present)
	}
}

func TestALearnerCannotReadBeyondTheirSeat(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	r.join("learner-01").answers("a private thought")
	d := r.join("learner-02")
	r.allowAll("learner-02")
	neighbour := r.seat("learner-01").Dir
	for _, path := range []string{
		"../" + filepath.Base(neighbour) + "/" + progress.Path,
		"../../.scopelab/class/register.json",
		filepath.Join(neighbour, progress.Path),
	} {
		fresh := r.rejoin("learner-02", gossh.Password(d.rejoinCode))
		screen := fresh.asks("Read " + path).sees("outside").Text()
		if strings.Contains(screen, "private thought") || strings.Contains(screen, classCode) {
			t.Errorf("%s was read:\n%s", path, screen)
		}
	}
	for name, file := range r.takeHome("learner-02", d.rejoinCode) {
		for _, secret := range []string{"private thought", classCode, filepath.Dir(neighbour)} {
			if bytes.Contains(file.Data, []byte(secret)) {
				t.Errorf("%s holds %q", name, secret)
			}
		}
	}
}

func TestNoRuleGivesALearnerAShell(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d := r.join("learner-01")
	r.allowAll("learner-01")
	d.asks("Run `echo made > made.txt` with Bash").sees("shell commands are switched off")
	if store.Exists(r.seat("learner-01").Files, "made.txt") {
		t.Error("the command was run")
	}
}

func TestNothingButTheWorkbenchIsServed(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d := r.join("learner-01")
	for _, key := range []string{"E", "M"} {
		d.types(key).sees("not available on a class server")
		d.types("?").sees("In a lesson").types(robot.Escape).sees("? help")
	}
	if _, err := d.client.NewSession(); err == nil {
		t.Error("a second session was opened")
	}
	if _, err := d.client.Dial("tcp", r.SSH); err == nil {
		t.Error("a connection was forwarded")
	}
	if _, err := d.client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded")
	}
	session := func() *gossh.Session { return must(r.dial("learner-01", gossh.Password(d.rejoinCode)).NewSession()) }
	if err := session().RequestSubsystem("sftp"); err == nil {
		t.Error("a subsystem was started")
	}
	for _, command := range []string{"echo hello", "home learner-02"} {
		said, err := session().CombinedOutput(command)
		if err == nil || !strings.Contains(string(said), "runs no commands") {
			t.Errorf("%q gave %q, %v", command, said, err)
		}
	}
}

func (r *room) takeHome(name, code string) fstest.MapFS {
	r.t.Helper()
	archive := must(must(r.dial(name, gossh.Password(code)).NewSession()).Output(homeCommand))
	files, entries := fstest.MapFS{}, tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(r.t, err)
		files[strings.TrimPrefix(header.Name, class.HomeDir+"/")] = &fstest.MapFile{Data: must(io.ReadAll(entries))}
	}
}

func TestAWorkspaceCanBeTakenHomeWhileInUse(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d := r.join("learner-01").answers("mine to keep")
	files := r.takeHome("learner-01", d.rejoinCode)
	if got := must(progress.Load(files)).Answers["8a"].Last; got != "mine to keep" {
		t.Errorf("the answer at home is %q", got)
	}
	check(t, fstest.TestFS(files, ".mcp.json", "CLAUDE.md", ".claude/agents/tissue-analyst.md", "data/case_001.pgm"))
	d.types(robot.Enter).sees("? help")

	said, err := must(r.dial("learner-02", gossh.Password(classCode)).NewSession()).CombinedOutput(homeCommand)
	if err == nil || !strings.Contains(string(said), "no seat") {
		t.Errorf("a newcomer was given %q, %v", said, err)
	}
}

func TestEachTerminalHasItsOwnColours(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	styled := func(d *desk) string { return strings.Join(d.Styled(), "") }
	const dark, light = "38;5;170m", "38;5;90m"
	changed, other := r.join("learner-01"), r.join("learner-02")
	must(changed.Press("t"))
	other.types("?").sees("In a lesson")
	if !strings.Contains(styled(changed), light) || !strings.Contains(styled(other), dark) {
		t.Error("a change of theme did not stay with the learner who made it")
	}
	dumb := must(robot.OpenSSH(r.dial("learner-03", gossh.Password(classCode)), "dumb", 80, 24))
	must(dumb.PassWelcome())
	if rows := strings.Join(dumb.Styled(), ""); strings.Contains(rows, "38;5") {
		t.Errorf("a terminal without colours was sent %q", rows)
	}
}

func TestAWindowHasABoundedSize(t *testing.T) {
	t.Parallel()
	d := serve(t, testConfig(t)).join("learner-01")
	check(t, d.Resize(65535, 50))
	d.sees(strings.Repeat(" ", 200) + "offline model")
	if width := len([]rune(strings.Split(d.Text(), "\n")[1])); width != widest {
		t.Errorf("a row has %d cells", width)
	}
}

func TestASeatHasItsShareOfALiveModel(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		const chunk = `{"choices":[{"delta":{"content":"reply %d"},"finish_reason":"stop"}]}`
		fmt.Fprintf(w, "data: "+chunk+"\n\ndata: [DONE]\n\n", requests.Add(1))
	}))
	defer model.Close()
	config := testConfig(t)
	config.Model, config.BaseURL, config.Limits.ModelCalls = "ollama:test", model.URL, 1
	r := serve(t, config)

	d, other := r.join("learner-01"), r.join("learner-02")
	r.allowAll("learner-01")
	r.allowAll("learner-02")
	d.asks("hello").sees("reply 1").sees("? help").asks("again").sees("used your share")
	other.asks("hello").sees("reply 2")
	r.rejoin("learner-01", gossh.Password(d.rejoinCode)).sees("offline model")
	if n := requests.Load(); n != 2 {
		t.Errorf("the model had %d requests", n)
	}
}

func TestAFaultOfTheServerGoesToTheInstructorAlone(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d := r.join("learner-01")
	dir := r.seat("learner-01").Dir
	d.types("q").sees("take it home")
	check(t, errors.Join(os.RemoveAll(dir), os.WriteFile(dir, nil, 0o600)))
	screen := r.open(r.dial("learner-01", gossh.Password(d.rejoinCode))).sees("tell your instructor").Text()
	if strings.Contains(screen, "seats") {
		t.Errorf("a path was shown:\n%s", screen)
	}
}

func TestARefusedStartLeavesNoFolder(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"cannot use the model": func(c *Config) { c.Model = "claude-code" },
		"with a port":          func(c *Config) { c.Address = "2222" },
		"too easy to guess":    func(c *Config) { c.Code = "--" },
		"go with --web":        func(c *Config) { c.Web = Web{URL: "https://class.example"} },
		"go together":          func(c *Config) { c.Web.CertFile = "cert.pem" },
		"take PEM files":       func(c *Config) { c.Web.CertFile, c.Web.KeyFile = "missing.pem", "missing.pem" },
		"such as https":        func(c *Config) { c.Web.URL = "http://class.example" },
		"6 or more":            func(c *Config) { c.Code, c.Web.URL = "a-b-c-d", "https://class.example" },
		"1 or more":            func(c *Config) { c.Limits.Seats = 0 },
	} {
		config := testConfig(t)
		change(&config)
		if _, err := Open(config); err == nil || !strings.Contains(err.Error(), want) || class.Is(config.Dir) {
			t.Errorf("got %v, want %q and no class", err, want)
		}
	}
}
