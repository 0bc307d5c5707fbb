package classroom

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"log"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/classroom/robot"
)

const classCode = "fold-artifact"

var builtinCourse = sync.OnceValues(func() (*lessons.Course, error) { return lessons.Load(lessons.Builtin()) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testConfig(t testing.TB) Config {
	return Config{
		Dir: t.TempDir(), Address: "127.0.0.1:0", Web: Web{Address: "127.0.0.1:0"},
		Code: classCode, Course: must(builtinCourse()),
		Limits: DefaultLimits(), Faults: log.New(t.Output(), "", 0),
	}
}

// A room is a class that is being served on loopback, as its learners reach it.
type room struct {
	robot.Doors
	t      testing.TB
	server *Server
	stop   func()
}

func serve(t testing.TB, config Config) *room {
	server, err := Open(config)
	check(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	go func() {
		served <- server.ServeWhile(ctx, func(ctx context.Context) error {
			<-ctx.Done()
			return nil
		})
	}()
	doors := robot.Doors{SSH: server.sshListener.Addr().String(), Web: server.Invitation().Pages[0]}
	r := &room{Doors: doors, t: t, server: server, stop: sync.OnceFunc(func() {
		cancel()
		check(t, <-served)
		check(t, server.Close())
	})}
	t.Cleanup(r.stop)
	return r
}

func newKey() gossh.Signer {
	_, private, _ := ed25519.GenerateKey(nil)
	return must(gossh.NewSignerFromKey(private))
}

func (r *room) dial(name string, auth ...gossh.AuthMethod) *gossh.Client {
	r.t.Helper()
	client, err := robot.Dial(r.SSH, name, auth...)
	check(r.t, err)
	r.t.Cleanup(func() { client.Close() })
	return client
}

// refuses demands that a connection fail, and returns what it was told.
func (r *room) refuses(name string, auth ...gossh.AuthMethod) string {
	r.t.Helper()
	var told strings.Builder
	client, err := gossh.Dial("tcp", r.SSH, &gossh.ClientConfig{
		User: name, Auth: auth, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		BannerCallback: func(message string) error {
			told.WriteString(message)
			return nil
		},
	})
	if err == nil {
		client.Close()
		r.t.Errorf("%q was let in", name)
	}
	return told.String()
}

// A desk is a learner's terminal, in a test.
type desk struct {
	*robot.Terminal
	t          testing.TB
	client     *gossh.Client
	rejoinCode string
}

func (r *room) open(client *gossh.Client) *desk {
	r.t.Helper()
	terminal, err := robot.OpenSSH(client, "xterm-256color", 200, 50)
	check(r.t, err)
	return &desk{Terminal: terminal, t: r.t, client: client}
}

// join takes a new seat with the class code, after offering any keys.
func (r *room) join(name string, keys ...gossh.Signer) *desk {
	r.t.Helper()
	d := r.open(r.dial(name, gossh.PublicKeys(keys...), gossh.Password(classCode)))
	var err error
	d.rejoinCode, err = d.PassWelcome()
	check(r.t, err)
	return d
}

func (r *room) rejoin(name string, auth gossh.AuthMethod) *desk {
	r.t.Helper()
	return r.open(r.dial(name, auth)).sees("? help")
}

// A way is one of those into a class.
type way struct {
	byBrowser bool
	height    int
}

var (
	overSSH, inBrowser           = way{false, 50}, way{true, 50}
	plainOverSSH, plainInBrowser = way{false, robot.Plain}, way{true, robot.Plain}

	everyWay = map[string]way{
		"ssh": overSSH, "browser": inBrowser, "ssh -T": plainOverSSH, "browser in plain text": plainInBrowser,
	}
)

// enter goes as far as the lesson, with the class code or a rejoin code.
func (r *room) enter(how way, name, code string) *desk {
	r.t.Helper()
	terminal, rejoinCode, err := r.Enter(r.t.Context(), robot.Visit{
		Name: name, Code: code, Newcomer: code == classCode, ByBrowser: how.byBrowser, Width: 200, Height: how.height,
	})
	check(r.t, err)
	r.t.Cleanup(func() { _ = terminal.Close() })
	return &desk{Terminal: terminal, t: r.t, rejoinCode: rejoinCode}
}

func (d *desk) sees(words string) *desk {
	d.t.Helper()
	check(d.t, d.Await(words))
	return d
}

func (d *desk) types(keys string) *desk {
	d.t.Helper()
	check(d.t, d.Type(keys))
	return d
}

func (d *desk) pastes(text string) *desk { return d.types("\x1b[200~" + text + "\x1b[201~") }

// answers submits the first design question, and leaves the form open.
func (d *desk) answers(text string) *desk {
	d.t.Helper()
	return d.types("a").sees("question 8a").pastes(text).types(robot.Enter).sees("enter done")
}

// BenchmarkClass takes twenty learners through Parts A to E as fast as frames allow.
// It is for profiles; the load tool measures a class at a person's pace.
func BenchmarkClass(b *testing.B) {
	const seats = 20
	for b.Loop() {
		r := serve(b, testConfig(b))
		var class errgroup.Group
		for i := range seats {
			class.Go(func() error {
				terminal, _, err := r.Enter(b.Context(), robot.Visit{
					Name: fmt.Sprint("learner-", i), Code: classCode, Newcomer: true,
					ByBrowser: i%2 == 0, Width: 120, Height: 36,
				})
				if err == nil {
					course := r.server.Course()
					learner := robot.Learner{Terminal: terminal, Course: course, Number: i, Pace: 40 * time.Millisecond}
					_, err = learner.WorkUntil(b.Context(), robot.AfterTheParts(course))
				}
				return err
			})
		}
		check(b, class.Wait())
		r.stop()
	}
}
