//go:build chromium

// These tests need Chromium and OpenSSH:
//
//	go test -tags chromium -artifacts -outputdir DIR ./tui/classroom
//
// They leave screenshots in DIR.

package classroom

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/creack/pty"
	"golang.org/x/sync/errgroup"

	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/classroom/page"
	"example.com/scopelab/tui/classroom/robot"
)

type action = chromedp.Action[chromedp.Void]

var (
	laptop = chromedp.EmulateViewport(1366, 680)
	tablet = chromedp.EmulateViewport(820, 1100, chromedp.EmulateTouch, chromedp.EmulateMobile)
)

// A tab is the page, in a real browser.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T, address string, device action, scheme string) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.IgnoreCertErrors,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := (&tab{t, ctx}).do(device)
	must(chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}))
	return b.do(chromedp.Navigate(address))
}

func (b *tab) do(actions ...action) *tab {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
	return b
}

func evaluate[T any](b *tab, script string) T {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](script)))
}

func (b *tab) until(condition string) *tab {
	b.t.Helper()
	for giveUp := time.Now().Add(time.Minute); !evaluate[bool](b, condition); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			b.t.Fatalf("never %s:\n%s", condition, evaluate[string](b, "document.body.innerText"))
		}
	}
	return b
}

func (b *tab) sees(text string) *tab {
	b.t.Helper()
	return b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b *tab) types(keys string) *tab {
	check(b.t, b.press(keys))
	return b
}

// press sends a character with its key, as a keyboard does. chromedp sends it apart, even if the page took the key.
func (b *tab) press(keys string) error {
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 {
			events[0].Text = events[1].Text
			events = slices.Delete(events, 1, 2)
		}
		for _, event := range events {
			if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *tab) clicks(selector string) *tab { return b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b *tab) taps(selector string) *tab { return b.do(chromedp.Tap(chromedp.CSS(selector))) }

func (b *tab) pastes(text string) *tab {
	evaluate[bool](b, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	}`, text))
	return b
}

func (b *tab) snap(name string) *tab {
	picture := must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
	check(b.t, os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o600))
	return b
}

// joins fills in the form of a page that was opened from the QR code.
func (b *tab) joins(name string) *tab {
	return b.sees("Join the class").types(name).snap("join").types(kb.Enter).sees("Your rejoin code").snap("welcome")
}

// fits fails if any row is wider than the window, or a pane's right edge is ragged.
func (b *tab) fits() *tab {
	b.t.Helper()
	return b.until(`{
		const edges = [...document.querySelectorAll("#screen div")].slice(1, -1)
			.filter(row => /[│╮╯]$/.test(row.textContent))
			.map(row => [...row.querySelectorAll("i")].at(-1).getBoundingClientRect().right);
		const right = Math.max(...edges);
		right <= innerWidth && right > innerWidth - 20 && right - Math.min(...edges) < 2
	}`)
}

const fromQRCode = "#code=" + classCode

func TestChromiumOnALaptop(t *testing.T) {
	config := testConfig(t)
	config.useSelfSignedCertificate(t)
	r := serve(t, config)
	b := openTab(t, r.Web+fromQRCode, laptop, "dark").joins("Zoë O'Learner").types(kb.Enter)
	b.sees("? help").fits().snap("lesson")
	b.types("s").sees("esc").types(kb.ArrowRight).until(`document.querySelector("i.upper") != null`).snap("slide")
	b.types(kb.Escape).sees("? help")

	const markup = `<img src=x onerror="document.title='run'"> & 学生 é`
	b.types("a").sees("question 8a").pastes(markup).types("xy" + kb.Backspace).sees(markup + "x").fits().snap("answer")
	if evaluate[bool](b, `document.title == "run" || document.images.length > 0`) {
		t.Error("a learner's text became markup")
	}
	b.pastes(strings.Repeat("x", 65<<10)).sees("none of it was pasted")
	b.do(chromedp.EmulateViewport(900, 500)).fits().do(chromedp.Reload()).sees(markup + "x")

	downloads := t.TempDir()
	must(chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior,
		cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads, EventsEnabled: new(true)}))
	done := func(e cdpbrowser.EventDownloadProgress) bool { return e.State == "completed" }
	click := chromedp.Click(chromedp.CSS("#home"))
	must(chromedp.Run(b.ctx, chromedp.WaitEvent(cdpbrowser.DownloadProgress, done, click)))
	must(os.Stat(filepath.Join(downloads, archiveName)))

	b.clicks("#view").sees("in plain text").types("help" + kb.Enter).sees("repeat").snap("plain")
	must(r.server.Class().Reissue("Zoë O'Learner"))
	b.sees("a new rejoin code").snap("revoked")
}

func TestChromiumOnATabletBehindAProxy(t *testing.T) {
	proxy := httptest.NewUnstartedServer(nil)
	config := testConfig(t)
	config.Web.URL, config.Minutes = "https://"+proxy.Listener.Addr().String()+"/class", 45
	r := serve(t, config)
	door := must(url.Parse("http://" + r.server.web.listener.Addr().String()))
	proxy.Config.Handler = http.StripPrefix("/class", httputil.NewSingleHostReverseProxy(door))
	proxy.StartTLS()
	t.Cleanup(proxy.Close)

	b := openTab(t, r.Web+fromQRCode, tablet, "light").joins("learner-01").sees("Homework").taps("#start")
	b.sees("? help").fits().taps("[data-key=ArrowDown]").sees("▸").snap("lesson")
	check(t, r.server.Class().Say("Five minutes left"))
	b.sees("Five minutes left").snap("message").taps("[data-key='?']").sees("In a lesson").taps("[data-key=Escape]")

	// A tablet's keyboard composes a word, and then corrects it.
	b.sees("? help").taps("#show-keyboard").types("a").sees("question 8a")
	must(chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "nothnig"}))
	must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: "Nothing "}))
	b.types("does").sees("│ Nothing does")

	// Keys typed as the link drops arrive once each.
	learner := r.server.sittings.of("learner-01").learner.(*browser)
	learner.mu.Lock()
	check(t, learner.link.socket.CloseNow())
	learner.mu.Unlock()
	b.sees("Trying again").types(" it").snap("away").sees("Nothing does it ")
	b.do(chromedp.EmulateViewport(1100, 420, chromedp.EmulateTouch, chromedp.EmulateMobile)).fits().snap("keyboard-up")

	// Those typed through a restart are handed back, and are not taken for commands.
	r.stop()
	b.sees("has stopped").types(" really")
	config.Web.Address = door.Host
	serve(t, config)
	b.sees("which you can copy: really").snap("restarted")
	b.taps("#again").sees("? help").types("a").sees("Nothing does it")
}

// terminal lets the robot work the page, by its keyboard and what it shows.
func (b *tab) terminal() *robot.Terminal {
	b.sees("? help").fits()
	height := evaluate[int](b, `document.getElementById("screen").children.length`)
	terminal := robot.NewTerminal(height, b.press)
	b.do(chromedp.ExposeFunc("painted", func(_ context.Context, rows map[int]string) (bool, error) {
		terminal.Show(page.Update{Rows: rows})
		return true, nil
	}))
	// Each frame waits for the last, since calls are served in any order.
	evaluate[bool](b, `{
		const screen = document.getElementById("screen");
		let last = Promise.resolve();
		const tell = () => last = last.then(() => painted({...[...screen.children].map(row => row.innerHTML)}));
		new MutationObserver(tell).observe(screen, {childList: true, subtree: true});
		Boolean(tell())
	}`)
	check(b.t, terminal.AwaitLesson())
	return terminal
}

// openSSH runs the real client, in a terminal or else with -T on pipes.
func (r *room) openSSH(name, code string, height int) *robot.Terminal {
	askpass := filepath.Join(r.t.TempDir(), "askpass")
	check(r.t, os.WriteFile(askpass, []byte("#!/bin/sh\necho "+code+"\n"), 0o700))
	_, port, _ := net.SplitHostPort(r.SSH)
	client := exec.CommandContext(r.t.Context(), "ssh", "-F", os.DevNull, "-p", port, "-l", name,
		"-o", "PubkeyAuthentication=no", "-o", "UserKnownHostsFile="+os.DevNull, "-o", "StrictHostKeyChecking=no")
	client.Env = []string{"TERM=xterm-256color", "SSH_ASKPASS_REQUIRE=force", "SSH_ASKPASS=" + askpass}
	var keyboard io.Writer
	terminal := robot.NewTerminal(height, func(keys string) error {
		_, err := io.WriteString(keyboard, keys)
		return err
	})
	if height == robot.Plain {
		client.Args = append(client.Args, "-T", "127.0.0.1")
		keyboard, client.Stdout = must(client.StdinPipe()), terminal
		check(r.t, client.Start())
	} else {
		client.Args = append(client.Args, "127.0.0.1")
		tty := must(pty.StartWithSize(client, &pty.Winsize{Cols: 120, Rows: uint16(height)}))
		go io.Copy(terminal, tty) //nolint:errcheck // It ends with the client.
		keyboard = tty
	}
	r.t.Cleanup(func() { _ = client.Wait() })
	return terminal
}

func TestChromiumOpenSSHAndPlainModeTakeTheCourseAcrossARestart(t *testing.T) {
	config := testConfig(t)
	r := serve(t, config)
	course := config.Course
	b := openTab(t, r.Web+fromQRCode, laptop, "dark").joins("0").types(kb.Enter)
	learners := []*robot.Learner{
		{Terminal: b.terminal()},
		{Terminal: r.openSSH("1", classCode, 36)},
		{Terminal: r.openSSH("2", classCode, robot.Plain)},
	}
	fullCode, plainCode := must(learners[1].PassWelcome()), must(learners[2].PassWelcome())
	workUntil := func(goal *lessons.Step) {
		var class errgroup.Group
		for i, learner := range learners {
			learner.Course, learner.Number = course, i
			class.Go(func() error {
				_, err := learner.WorkUntil(t.Context(), goal)
				return err
			})
		}
		check(t, class.Wait())
	}
	workUntil(course.Steps[len(course.Steps)/2])

	config.Web.Address = r.server.web.listener.Addr().String()
	r.stop()
	b.sees("Trying again")
	r = serve(t, config)
	b.until(`document.getElementById("status").textContent == ""`).snap("resumed")
	learners[1].Terminal, learners[2].Terminal = r.openSSH("1", fullCode, 36), r.openSSH("2", plainCode, robot.Plain)
	for _, learner := range learners {
		check(t, learner.AwaitLesson())
	}
	end := robot.AfterTheParts(course)
	workUntil(end)

	for i, learner := range learners {
		if err := learner.Verify(r.seat(strconv.Itoa(i)).Progress, end); err != nil {
			t.Errorf("learner %d: %v", i, err)
		}
	}
}
