package board

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/muesli/termenv"
	"rsc.io/qr"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/talk"
	"example.com/scopelab/tui/classroom"
	"example.com/scopelab/tui/screen/screentest"
	"example.com/scopelab/tui/theme"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newClass has three learners on step 3, of whom the last is stuck and away.
func newClass(t *testing.T) Source {
	c := must(class.Host(t.TempDir(), "fold-artifact"))
	t.Cleanup(func() { c.Close() })
	course := must(lessons.Load(lessons.Builtin()))
	source := Source{Class: c, Course: course, Plan: talk.Fit(course, 0)}
	source.Present = func() []string { return []string{"learner-01", "learner-02"} }
	options := must(source.Course.Step("3")).Predict.Options
	for name, record := range map[string]progress.Step{
		"learner-01": {Prediction: options[0].Text},
		"learner-02": {Prediction: options[0].Text, Misses: 1, Stuck: "a first try"},
		"learner-03": {Prediction: options[1].Text, Misses: 3, Stuck: "a delegation\x1b[2J", Tried: "do it yourself"},
	} {
		must(c.Join(name, "", 3))
		ws := must(store.Create(must(c.Seat(name)).Dir, fstest.MapFS{}))
		must(progress.Update(ws, func(p *progress.Progress) { p.Step, p.Steps["3"] = "3", record }))
		ws.Close()
	}
	return source
}

var invitation = classroom.Invitation{Commands: []string{"ssh -p 2222 YOUR-NAME@192.0.2.7"}, Code: "fold-artifact"}

func open(t *testing.T, source Source, invitation classroom.Invitation, width, height int) *screentest.Driver {
	faults := new(Faults)
	must(io.WriteString(faults, "learner-02: a fault\n"))
	stack := newStack(t.Context(), source, invitation, faults, screentest.Theme(termenv.ANSI256))
	t.Cleanup(stack.Close)
	return screentest.Start(t, stack, width, height)
}

func mailOf(source Source, name string) class.Inbox {
	return must(source.Class.TakeMail([]string{name}))[name]
}

func TestTheFirstPageCanBeProjected(t *testing.T) {
	d := open(t, newClass(t), invitation, 80, 24).Lacks("learner-0")
	d.Sees("3 seats · 2 connected · 1 stuck", "ssh -p 2222", "fold-artifact", "3 !1")
	d.Sees("step 3 · 3 predictions", "2 ████████ ", "1 ████ ")
	d.Press("right").Sees("step 4 · 0 predictions").Press("esc").Sees("step 3 · 3 predictions")
	d.Press("tab").Sees("learner-02: a fault")
}

func TestTheQRCodeHoldsTheAddressAndTheClassCode(t *testing.T) {
	web := invitation
	web.Pages, web.Certificate = []string{"https://192.168.100.100:8443/"}, strings.Repeat("5e", 32)
	d := open(t, newClass(t), web, 80, 24).Sees(web.Pages[0], "SHA-256", "5e5e")
	want := must(qr.Encode(web.Pages[0]+"#code=fold-artifact", qr.L))
	rows := strings.Split(d.Screen(), "\n")
	for y := range want.Size {
		row := []rune(rows[2+y/2])
		light := [2]string{"█▀", "█▄"}[y%2]
		for x := range want.Size {
			if strings.ContainsRune(light, row[len(row)-2-want.Size+x]) == want.Black(x, y) {
				t.Fatalf("square %d,%d is wrong:\n%s", x, y, d.Screen())
			}
		}
	}
	d.Press("c").Sees("3 predictions").Press("c").Resize(60, 16).Sees("a larger window")
}

func TestTheStuckComeFirstWithTheirLastAttempt(t *testing.T) {
	source := newClass(t)
	d := open(t, source, invitation, 100, 24).Press("tab").Lacks("a first try")
	d.Sees("▸learner-03 step 3 away ! 3 failed checks; wanted: a delegation\uFFFD", "tried do it yourself")
	d.Press("enter").Sees("learner-03 · step 3", "do it yourself", "h says").Press("esc", "h")
	if !mailOf(source, "learner-03").Hint || mailOf(source, "learner-01").Hint {
		t.Error("the hint did not go to the one learner")
	}
}

func TestTheRoomIsSteered(t *testing.T) {
	source := newClass(t)
	d := open(t, source, invitation, 80, 24).Press(" ").Sees("everyone is held", "release")
	d.Press(" ").Lacks("everyone is held")
	d.Press("b").Sees("from minute").Press("down", "enter").Sees("Bring everyone to step 4").Press("y")
	d.Press("m").Paste(strings.Repeat("long ", 60)).Press("enter").Sees("up to 280", "long long")
	d.Press("esc", "m").Paste("Look up").Press("enter").Sees("Sent")
	if got := mailOf(source, "learner-01"); got != (class.Inbox{Step: "4", Message: "Look up"}) {
		t.Errorf("got %+v", got)
	}
}

func TestANewCodeNeedsAYes(t *testing.T) {
	source := newClass(t)
	d := open(t, source, invitation, 100, 24).Press("tab", "down", "r", "n").Lacks("is now")
	_, rest, _ := strings.Cut(d.Press("r", "y").Screen(), "learner-01 is now ")
	code, _, _ := strings.Cut(rest, "\n")
	if pass, err := source.Class.Admit(class.Proof{Name: "learner-01", Code: code}); pass.Newcomer || err != nil {
		t.Errorf("the code %q does not open the seat: %v", code, err)
	}
}

// The driver fails on any frame that does not fit.
func TestEveryPageFitsItsWindow(t *testing.T) {
	empty := newClass(t)
	empty.Class, empty.Plan = must(class.Host(t.TempDir(), "")), talk.Fit(empty.Course, 5)
	defer empty.Class.Close()
	web := invitation
	web.Pages, web.Local = []string{"http://127.0.0.1:8080/"}, true
	for _, source := range []Source{newClass(t), empty} {
		for _, size := range [][2]int{{theme.MinWidth, theme.MinHeight}, {80, 24}, {200, 60}} {
			d := open(t, source, web, size[0], size[1])
			d.Press("q", "n", "m", "enter", "esc", "c", "b", "esc", "tab", "m", "enter", "esc", "r", "n", "enter")
		}
	}
}

func TestTheLogSaysOnlyWhatHasChanged(t *testing.T) {
	source := newClass(t)
	first := source.read()
	log := strings.Join(changes(snapshot{}, first), "\n")
	for _, want := range []string{
		"learner-01 has connected", "learner-01 is on step 3", "learner-03 is stuck on step 3", "predictions: 2 for",
	} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %q:\n%s", want, log)
		}
	}
	source.Present = func() []string { return []string{"learner-01"} }
	if got := changes(first, source.read()); !slices.Equal(got, []string{"learner-02 has left"}) {
		t.Errorf("got %q", got)
	}
}
