package answers

import (
	"testing"

	"github.com/muesli/termenv"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tui/screen/screentest"
)

func TestKeysThatABusyClassPutsOffAreStillSaved(t *testing.T) {
	usual := promptSaves.Burst()
	promptSaves.SetBurst(0)
	t.Cleanup(func() { promptSaves.SetBurst(usual) })
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	ws := store.Scratch(course.Starter)
	tutor, err := lessons.NewTutor(t.Context(), course, ws, course.Options(bench.Options{}), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tutor.Close() })
	look := screentest.Theme(termenv.Ascii)
	d := screentest.Open(t, look, New(look, tutor, "17.1"), 80, 24)
	d.Sees("question 17.1").Press("a", "b", "c").Until("every key saved", func() bool {
		stored, _ := progress.Load(ws.FS())
		return stored.Answers["17.1"].Draft == "abc"
	})
}
