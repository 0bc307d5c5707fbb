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

	"example.com/scopelab/data"
	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/screen/screentest"
)

// failing is the starter on a disk that can be made to fail.
// A save reads the file that it replaces, and so fails with it.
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
	l.Press("e").Paste(ownFix)
	l.Sees("changed")
	disk.broken.Store(true)
	l.Press("esc")
	l.Sees("the disk is full")
	l.leave("esc")
	l.Sees("waits in the editor")
	l.Press("e")
	l.Sees("changed")
	l.Press("esc")
	l.Sees("the disk is full")
	l.leave("esc")

	disk.broken.Store(false)
	l.quit()
	if got, _ := ws.ReadText(data.AgentPath); !strings.Contains(got, ownFix) {
		t.Errorf("the file is now %q", got)
	}
}

func TestTextThatCannotBeSavedIsRescued(t *testing.T) {
	l, disk, ws := sitOnFailingDisk(t)
	l.Press("e").Paste(ownFix)
	l.Sees("changed")
	disk.broken.Store(true)
	l.Press("esc")
	l.Sees("the disk is full")
	l.leave("esc")
	if err := ws.Put(progress.Path, []byte("{")); err != nil {
		t.Fatal(err)
	}
	l.Press("a").Paste("None of them.")
	l.Sees("not saved yet")
	l.leave("esc")
	l.Press("a")
	l.Sees("None of them.")
	closing := l.stop()

	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	if err := rescue(closing); !errors.Is(err, progress.ErrDamaged) || !strings.Contains(err.Error(), temp) {
		t.Errorf("the error is %v", err)
	}
	wanted := map[string]string{"claude/agents/tissue-analyst.md": ownFix, "drafts/answer-8a.txt": "None of them."}
	for name, want := range wanted {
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
	sit(t, testConfig(t, nil, ""), 0, 0).Sees("? help")
}

var monkeys = flag.Int("monkeys", 2, "how many learners press keys at random")

// The driver fails on a panic, and on any frame that overflows the window or holds a control character.
func TestRandomKeysAndSizesBreakNothing(t *testing.T) {
	letters := strings.Split("iehnprmsbdgfactwoCS?123/jk xя", "")
	keys := slices.Concat(letters, slices.Repeat([]string{"enter", "esc"}, 6), []string{
		"tab", "up", "down", "left", "right", "pgup", "pgdown", "backspace", "ctrl+s", "ctrl+z", "ctrl+j",
		"測定 👩\u200d🔬 e\u0301\t\a\u202e", "/analyze-slide data/case_001.pgm", "\r\n---\r\n" + strings.Repeat("界", 150),
	})
	for seed := range *monkeys {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		config := testConfig(t, nil, "")
		config.Step = config.Course.Steps[random.IntN(len(config.Course.Steps))].ID
		config.Hosted = true // No key may start a program.
		pressAtRandom(sit(t, config, 80, 24).Driver, random, keys)

		own, _ := openProject(t, map[string]string{qcPath: qcAgent, qcCases: casestest.Text(t, "run-qc")}, 80, 24)
		pressAtRandom(own, random, keys)
	}
}

func pressAtRandom(d *screentest.Driver, random *rand.Rand, keys []string) {
	for range 150 {
		if random.IntN(10) == 0 {
			d.Resize(55+random.IntN(120), 14+random.IntN(40))
		}
		d.Press(keys[random.IntN(len(keys))])
	}
}
