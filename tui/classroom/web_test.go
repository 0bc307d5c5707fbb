package classroom

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/page"
	"example.com/scopelab/tui/classroom/robot"
)

func (r *room) openPage(hello page.Hello) (*desk, page.Seated, error) {
	hello.Size = page.Size{Columns: 200, Rows: 50}
	terminal, seated, err := robot.OpenPage(r.t.Context(), http.DefaultClient, r.Web, hello)
	return &desk{Terminal: terminal, t: r.t}, seated, err
}

func TestALearnerMovesBetweenTheDoors(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	tablet, seated, err := r.openPage(page.Hello{Name: "learner-01", Code: classCode})
	check(t, err)
	tablet.types("a").sees("question 8a").pastes("begun on a tablet").sees("begun on a tablet")
	laptop := r.enter(overSSH, "learner-01", seated.RejoinCode).types("a").sees("begun on a tablet")
	tablet.sees("opened somewhere else")

	waking := page.Hello{Name: "learner-01", Code: seated.RejoinCode, Sitting: seated.Sitting}
	if _, _, err := r.openPage(waking); err == nil {
		t.Error("a page that reconnected by itself took the seat back")
	}
	laptop.pastes(", ended on a laptop").sees("on a laptop")
	r.enter(inBrowser, "learner-01", seated.RejoinCode).types("a").sees("begun on a tablet, ended on a laptop")
}

func TestAPageThatComesBackFindsEvenWhatIsNotSaved(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d, seated, err := r.openPage(page.Hello{Name: "learner-01", Code: classCode})
	check(t, err)
	check(t, d.sees("? help").pastes("half a pro").sees("half a pro").Close())
	hello := page.Hello{Name: "learner-01", Code: classCode, Sitting: seated.Sitting}
	if _, _, err := r.openPage(hello); err == nil {
		t.Error("the name of a sitting opened it without the code")
	}
	hello.Code = seated.RejoinCode
	d, _, err = r.openPage(hello)
	check(t, err)
	d.pastes("mpt").sees("half a prompt")
}

func TestBothDoorsShareTheSeatsAndTheThrottle(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	config.Limits.Seats = 1
	r := serve(t, config)
	r.join("learner-01")
	for name, want := range map[string]string{
		"learner-01": "has a seat", "learner-02": "is full", "<b>": "A name has",
	} {
		_, _, err := r.openPage(page.Hello{Name: name, Code: classCode})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	for i := range freeGuesses {
		if _, _, err := r.openPage(page.Hello{Name: "learner-01", Code: fmt.Sprint("guess-", i)}); err == nil {
			t.Fatal("a wrong code was let in")
		}
	}
	if wait := r.server.guesses.begin(time.Now()); wait != guessDelay {
		t.Errorf("after %d wrong codes the next waits %v", freeGuesses, wait)
	}
}

func TestOnlyOurOwnPageMayAsk(t *testing.T) {
	proxied := &webDoor{public: must(url.Parse("https://class.example/scopelab/"))}
	for _, tc := range []struct {
		door           *webDoor
		target, origin string
		want           bool
	}{
		{&webDoor{}, "http://127.0.0.1:8080/", "http://127.0.0.1:8080", true},
		{&webDoor{}, "http://localhost:8080/", "http://localhost:8080", true},
		{&webDoor{}, "http://localhost:8080/", "http://localhost:3000", false},
		{&webDoor{}, "http://localhost:8080/", "", false},
		{&webDoor{}, "http://localhost:8080/", "null", false},
		{&webDoor{}, "http://other.example:8080/", "http://other.example:8080", false},
		{&webDoor{}, "https://192.0.2.7:8443/", "https://192.0.2.7:8443", true},
		{&webDoor{}, "https://192.0.2.7:8443/", "http://192.0.2.7:8443", false},
		{&webDoor{}, "https://192.0.2.7:8443/", "https://other.example", false},
		{proxied, "http://127.0.0.1:8080/", "https://class.example", true},
		{proxied, "http://127.0.0.1:8080/", "https://class.example.other.example", false},
	} {
		request := httptest.NewRequest(http.MethodGet, tc.target, nil)
		request.Header.Set("Origin", tc.origin)
		if got := tc.door.isOurOrigin(request); got != tc.want {
			t.Errorf("%s from %q: %v", tc.target, tc.origin, got)
		}
	}
}

func (r *room) download(origin, name, code string) (status int, body []byte) {
	form := url.Values{"name": {name}, "code": {code}}.Encode()
	request := must(http.NewRequest(http.MethodPost, r.Web+"home", strings.NewReader(form)))
	request.Header = http.Header{"Origin": {origin}, "Content-Type": {"application/x-www-form-urlencoded"}}
	reply, err := http.DefaultClient.Do(request)
	check(r.t, err)
	defer reply.Body.Close()
	return reply.StatusCode, must(io.ReadAll(reply.Body))
}

func TestThePageDownloadsASeatForItsOwnerAlone(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	code, ours := r.enter(inBrowser, "learner-01", classCode).answers("mine to keep").rejoinCode, r.Web
	_, archive := r.download(ours, "learner-01", code)
	if !bytes.Contains(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(archive))))), []byte("mine to keep")) {
		t.Error("the archive lacks the answer")
	}
	for _, asked := range [][3]string{
		{ours, "learner-01", classCode}, {ours, "learner-02", classCode}, {"https://other.example", "learner-01", code},
	} {
		if status, _ := r.download(asked[0], asked[1], asked[2]); status != http.StatusForbidden {
			t.Errorf("%q got status %d", asked, status)
		}
	}
}

// inTheRoom is a listener that says it is on a room's network, and takes no connections.
type inTheRoom struct{ net.Listener }

func (inTheRoom) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 8443} }

func TestBeyondLoopbackTheClassKeepsACertificateOfItsOwn(t *testing.T) {
	c := must(class.Host(t.TempDir(), ""))
	defer c.Close()
	door := &webDoor{server: &Server{class: c}, listener: inTheRoom{}}
	fingerprint := must(door.secure())
	if want := fmt.Sprintf("%x", sha256.Sum256(must(c.Certificate()).Certificate[0])); fingerprint != want {
		t.Errorf("the board shows %s, and after a restart a browser would see %s", fingerprint, want)
	}
	if pages := door.pages(); pages[0] != "https://192.0.2.7:8443/" {
		t.Errorf("pages: %v", pages)
	}
}

// useSelfSignedCertificate serves, on loopback, one such as a class makes for a room.
func (c *Config) useSelfSignedCertificate(t *testing.T) *x509.Certificate {
	maker := must(class.Host(t.TempDir(), ""))
	defer maker.Close()
	c.Web.CertFile = filepath.Join(maker.Dir(), ".scopelab", "class", "certificate.pem")
	c.Web.KeyFile = c.Web.CertFile
	return must(maker.Certificate()).Leaf
}

func TestTheInstructorsCertificateIsServed(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	want := config.useSelfSignedCertificate(t)
	r := serve(t, config)
	trust := &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "localhost"}
	trust.RootCAs.AddCert(want)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	terminal, _, err := robot.OpenPage(t.Context(), client, r.Web, page.Hello{Name: "learner-01", Code: classCode})
	check(t, err)
	check(t, terminal.AwaitLesson())
}

func TestAPageThatTypesWithoutEndIsSavedAndClosed(t *testing.T) {
	t.Parallel()
	d := serve(t, testConfig(t)).enter(plainInBrowser, "learner-01", classCode)
	for range mostText/(longestInput/2) + 1 {
		d.types(strings.Repeat("x", longestInput/2))
	}
	d.sees("more text than one connection may send")
}
