package class

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/talk"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func host(t *testing.T) *Class {
	c := must(Host(t.TempDir(), ""))
	t.Cleanup(func() { c.Close() })
	return c
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestFormat1IsStillRead(t *testing.T) {
	c := must(Open("testdata/format1"))
	defer c.Close()
	if pass, err := c.Admit(Proof{Name: "learner-01", Code: "AAAA bbbb-cccc"}); pass.Newcomer || err != nil {
		t.Errorf("the rejoin code: %v, %v", pass, err)
	}
	if _, fits, err := c.KeyFits("learner-01", "SHA256:example"); !fits {
		t.Errorf("the key does not fit: %v", err)
	}
	if got := must(c.Predictions("3")); !maps.Equal(got, map[string]int{"One each": 1}) {
		t.Errorf("predictions: %v", got)
	}
	seat := must(c.Seat("learner-01"))
	h := must(seat.HandIn())
	if h.Answers["8a"].Last != "Nothing enforces it." || h.Learner.Login != "learner-01" ||
		!h.Written.Equal(seat.Progress.Updated) {
		t.Errorf("hand-in: %+v", h)
	}
}

func TestAnUnreadableRegisterIsNeverWrittenOver(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 2, "seats": 7}`: "newer scopelab",
		`{"format": 1, "sea`:        "damaged",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, registerPath)
		write(t, path, text)
		_, err := Host(dir, "another")
		if err == nil || !strings.Contains(err.Error(), want) || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: got %v, want %q and the file as it was", text, err, want)
		}
	}
}

func TestAClassHasOneServerAndAnyNumberOfReaders(t *testing.T) {
	c := host(t)
	code := must(c.Code())
	_, err := Host(c.Dir(), "another")
	if err == nil || !strings.Contains(err.Error(), "being served") || must(c.Code()) != code {
		t.Errorf("a second server got %v, and the code is %q", err, must(c.Code()))
	}
	reader := must(Open(c.Dir()))
	defer reader.Close()
	must(c.Join("learner-01", "", 1))
	if seats := must(reader.Seats()); len(seats) != 1 || seats[0].Fault != nil {
		t.Errorf("the reader sees %+v", seats)
	}
}

func TestARushOfNewcomersFillsEachSeatOnce(t *testing.T) {
	const seats = 5
	c := host(t)
	var rush sync.WaitGroup
	for i := range 4 * seats {
		rush.Go(func() {
			_, err := c.Join(fmt.Sprint("learner-", i/2), "", seats)
			if err != nil && !errors.Is(err, ErrTaken) && !errors.Is(err, ErrFull) {
				t.Error(err)
			}
		})
	}
	rush.Wait()
	names := map[string]bool{}
	all := must(c.Seats())
	for _, seat := range all {
		names[seat.Name] = true
	}
	if len(all) != seats || len(names) != seats {
		t.Errorf("%d seats for %v", len(all), names)
	}
}

func TestAKeylessSeatFitsNoKey(t *testing.T) {
	c := host(t)
	code := must(c.Join("learner-01", "", 1))
	if seated, fits, _ := c.KeyFits("learner-01", ""); !seated || fits {
		t.Errorf("seated %v, fits %v", seated, fits)
	}
	stored := string(must(os.ReadFile(filepath.Join(c.Dir(), registerPath))))
	if strings.Contains(Significant(stored), Significant(code)) {
		t.Error("the rejoin code is stored")
	}
}

func TestOneDamagedSeatHidesNoOther(t *testing.T) {
	c := host(t)
	for name, text := range map[string]string{
		"learner-01": "{",
		"learner-02": `{"steps": {"3": {"prediction": "One each"}}}`,
	} {
		must(c.Join(name, "", 2))
		write(t, filepath.Join(must(c.Seat(name)).Dir, progress.Path), text)
	}
	if got := must(c.Predictions("3")); got["One each"] != 1 {
		t.Errorf("predictions: %v", got)
	}
	if _, err := must(c.Seat("learner-01")).HandIn(); !errors.Is(err, progress.ErrDamaged) {
		t.Errorf("the damaged seat's hand-in: %v", err)
	}
}

func TestWhatAClassCollectsIsItsInstructorsAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	// As a class is after being copied from a USB stick.
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	c := must(Host(dir, ""))
	defer c.Close()
	must(c.HostKey())
	must(c.Certificate())
	for _, name := range []string{seatsDir, privateDir, hostKeyPath, certificatePath} {
		if mode := must(os.Stat(filepath.Join(dir, name))).Mode(); mode&0o077 != 0 {
			t.Errorf("%s has mode %v", name, mode)
		}
	}
	for _, name := range []string{seatsDir, privateDir} {
		if rules, err := os.ReadFile(filepath.Join(dir, name, ".gitignore")); string(rules) != "*\n" {
			t.Errorf("git ignores %q in %s: %v", rules, name, err)
		}
	}
}

func TestAQuestionIsAskedOnceHalfTheClassHasReachedIt(t *testing.T) {
	c := host(t)
	step := &lessons.Step{ID: "8", Tasks: []lessons.Task{{ID: "one", Answer: "a"}, {ID: "two", Answer: "b"}}}
	later := &lessons.Step{ID: "17", Tasks: []lessons.Task{{ID: "one", Answer: "c"}}}
	if err := c.Follow(talk.Plan{Steps: talk.Order{step}, Homework: talk.Order{later}}); err != nil {
		t.Fatal(err)
	}
	for i, stored := range []string{
		`{"step": "1"}`, `{"step": "8"}`, `{"step": "8", "steps": {"8": {"done": {"one": {}}}}}`,
		`{"step": "1", "answers": {"b": {"draft": "ahead"}, "c": {"last": "far ahead"}}}`,
	} {
		name := fmt.Sprint("learner-", i)
		must(c.Join(name, "", 4))
		write(t, filepath.Join(must(c.Seat(name)).Dir, progress.Path), stored)
	}
	got := must(c.Questions())
	want := []Question{{"a", false, 2, 4}, {"b", false, 2, 4}, {"c", true, 1, 4}}
	if !slices.Equal(got, want) || !got[0].Asked() || got[2].Asked() {
		t.Errorf("got %v", got)
	}
}

func FuzzANameLeadsOnlyToAFolderOfItsOwn(f *testing.F) {
	for _, name := range []string{
		"learner-01", "learner-01@example.com", "Zoë O'Learner", "学生", "con",
		"a/../..", "a\\b", ".", "", "\xff", "a\u202e", strings.Repeat("𠀀", longestName),
	} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if (register{}).checkFree(name) != nil {
			return
		}
		const longestFileName = 255
		folder := newFolder(name)
		isASeat := filepath.IsLocal(folder) && filepath.Dir(folder) == seatsDir
		if !isASeat || len(filepath.Base(folder)) > longestFileName || folder == newFolder(name) {
			t.Errorf("%q leads to %q", name, folder)
		}
		r := register{Seats: []entry{{Name: tidyName(name)}}}
		if r.find(name) == nil || r.find(r.Seats[0].Name) == nil {
			t.Errorf("%q cannot find its own seat", name)
		}
	})
}
