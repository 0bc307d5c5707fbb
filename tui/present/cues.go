package present

import (
	"fmt"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/talk"
)

// A cueWriter posts cues from commands, which run in any order, so that an older one never replaces a newer.
type cueWriter struct {
	folder *store.Workspace
	issued int // belongs to Update

	mu     sync.Mutex
	posted int
}

func (w *cueWriter) post(number int, cue talk.Cue) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.folder == nil || number < w.posted {
		return nil
	}
	w.posted = number
	return talk.Post(w.folder, cue)
}

func (w *cueWriter) close() error { return w.post(w.issued+1, talk.Cue{}) }

// cue tells the notes screen where the talk stands.
func (t *projector) cue() tea.Cmd {
	course, beat := t.config.Course, t.scene.beat()
	step := beat.State.Step
	before, after := t.config.Plan.Steps.Around(course, step)
	cue := talk.Cue{
		Title: step.ID + " · " + step.Title, Now: string(beat.Kind), Next: "the end",
		Began: t.began, Due: before.Minutes() + step.Minutes, Length: t.config.Plan.Steps.Minutes(),
	}
	if task := beat.State.Task; task != nil {
		cue.Now += ": " + task.Title
	}
	if len(after) > 0 {
		cue.Next = after[0].ID + " · " + after[0].Title
	}
	t.cues.issued++
	number := t.cues.issued
	return func() tea.Msg {
		var err error
		if cue.Notes, err = talk.Notes(course, step); err != nil {
			cue.Notes = fmt.Sprint("No notes: ", err)
		}
		_ = t.cues.post(number, cue) // Trouble with the notes must not show on the projector.
		return nil
	}
}
