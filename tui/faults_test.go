package tui

import (
	"errors"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
)

// failing is the starter on a disk that can be made to fail. A save reads the file that it replaces, and so fails with it.
type failing struct {
	fs.FS
	broken atomic.Bool
}

func (f *failing) Open(name string) (fs.File, error) {
	file, err := f.FS.Open(name)
	if f.broken.Load() && name == data.AgentPath {
		file = unreadable{file}
	}
	return file, err
}

// unreadable still has its size and date, so the lesson does not take it for an edit.
type unreadable struct{ fs.File }

func (unreadable) Read([]byte) (int, error) { return 0, syscall.ENOSPC }

func sitOnFailingDisk(t *testing.T) (*learner, *failing, *store.Workspace) {
	disk := &failing{FS: data.Starter()}
	ws := store.Scratch(disk)
	return sit(t, testConfig(t, ws, "15"), 120, 40), disk, ws
}

func TestAFailedSaveNeitherTrapsNorLosesAnEdit(t *testing.T) {
	l, disk, ws := sitOnFailingDisk(t)
	l.press("e", paste(ownFix))
	l.sees("changed")
	disk.broken.Store(true)
	l.press(escape)
	l.sees("the disk is full")
	l.leave(escape)
	l.sees("waits in the editor")
	l.press("e")
	l.sees("changed")
	l.press(escape)
	l.sees("the disk is full")
	l.leave(escape)

	disk.broken.Store(false)
	l.quit()
	if got, _ := ws.ReadText(data.AgentPath); !strings.Contains(got, ownFix) {
		t.Errorf("the file is now %q", got)
	}
}

func TestTextThatCannotBeSavedIsRescued(t *testing.T) {
	l, disk, ws := sitOnFailingDisk(t)
	l.press("e", paste(ownFix))
	l.sees("changed")
	disk.broken.Store(true)
	l.press(escape)
	l.sees("the disk is full")
	l.leave(escape)
	if err := ws.Put(progress.Path, []byte("{")); err != nil {
		t.Fatal(err)
	}
	l.press("a", paste("None of them."))
	l.sees("not saved yet")
	l.leave(escape)
	l.press("a")
	l.sees("None of them.")
	closing := l.stop()

	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	if err := rescue(closing); !errors.Is(err, progress.ErrDamaged) || !strings.Contains(err.Error(), temp) {
		t.Errorf("the error is %v", err)
	}
	for name, want := range map[string]string{"claude/agents/tissue-analyst.md": ownFix, "drafts/answer-8a.txt": "None of them."} {
		copies, _ := filepath.Glob(filepath.Join(temp, "*", name))
		if got, _ := os.ReadFile(strings.Join(copies, "")); !strings.Contains(string(got), want) {
			t.Errorf("the copy of %s holds %q", name, got)
		}
		if !strings.Contains(closing.Error(), want) {
			t.Errorf("with no temporary folder either, %s would be lost", name)
		}
	}
}

func TestATerminalOfUnknownSizeGetsAScreen(t *testing.T) {
	sit(t, testConfig(t, nil, ""), 0, 0).sees("? help")
}

var monkeys = flag.Int("monkeys", 2, "how many learners press keys at random")

// The driver fails on a panic, and on any frame that overflows the window or holds a control character.
func TestRandomKeysAndSizesBreakNothing(t *testing.T) {
	keys := slices.Concat(strings.Split("iehnprmsbdgfact?123/jk x", ""), slices.Repeat([]string{enter, escape}, 6), []string{
		"\t", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[6~", "\x7f", "\x13", "\x1a", "\n",
		paste("測定 👩\u200d🔬 e\u0301\t\a\u202e"), paste("/analyze-slide data/case_001.pgm"), paste("\r\n---\r\n" + strings.Repeat("界", 150)),
	})
	for seed := range *monkeys {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		config := testConfig(t, nil, "")
		config.Step, config.Leave = config.Course.Steps[random.IntN(len(config.Course.Steps))].ID, func() tea.Msg { return nil }
		config.Hosted = true // No key may start a program.
		l := sit(t, config, 80, 24)
		for range 150 {
			if random.IntN(10) == 0 {
				l.resize(55+random.IntN(120), 14+random.IntN(40))
			}
			l.press(keys[random.IntN(len(keys))])
		}
		l.quit()
	}
}
