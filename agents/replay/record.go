// Package replay records what a runner does, and plays it back with no model,
// tool or network.
//
// A recording has a line of JSON for each finished turn. Every line stands
// alone, so a crash loses at most the turn in hand, and recordings can be
// joined end to end.
package replay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"example.com/scopelab/agents/run"
)

const format = 1

// A Scene is what a turn depends on, besides its prompt.
type Scene struct {
	// Setup is a digest of the project's agents, notes and rules.
	Setup string `json:"setup"`
	// Scenario is the name of the test that the turn belongs to, if any.
	Scenario string `json:"scenario,omitempty"`
	// Take tells the runs of a repeated experiment apart, from 0.
	Take int `json:"take,omitempty"`
}

// A turn is one line of a recording.
type turn struct {
	Format int       `json:"format"`
	Model  string    `json:"model"`
	At     time.Time `json:"at"`
	Scene
	// Earlier are the prompts that came before in the conversation.
	Earlier []string    `json:"earlier,omitempty"`
	Prompt  string      `json:"prompt"`
	Events  []run.Event `json:"events"`
	// Stuck is the error of a turn that the model would not end. Leaving it out would flatter a replay's pass rates.
	Stuck string `json:"stuck,omitempty"`
}

// A Recorder adds turns to one file, from any number of conversations at once.
type Recorder struct {
	path    string
	writing sync.Mutex
}

// NewRecorder begins a recording. It refuses a file that already holds anything.
func NewRecorder(path string) (*Recorder, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 && !info.IsDir() {
		return nil, fmt.Errorf("%s already exists; record to a new file, or remove that one", path)
	}
	r := &Recorder{path: path}
	return r, r.write(nil)
}

func (r *Recorder) add(t turn) error {
	line, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return r.write(append(line, '\n'))
}

func (r *Recorder) write(line []byte) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	file, err := os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = file.Write(line)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot record (%w); name a file in a folder that you can write to", err)
	}
	return nil
}

// Watch returns a runner that does what runner does, and records each turn that
// is not cut short by the learner or the service. Scene is called at the start of each.
func (r *Recorder) Watch(runner run.Runner, model string, scene func() Scene) run.Runner {
	return &watched{runner: runner, recorder: r, model: model, scene: scene}
}

type watched struct {
	runner   run.Runner
	recorder *Recorder
	model    string
	scene    func() Scene
	earlier  []string
}

func (w *watched) Clear() {
	w.runner.Clear()
	w.earlier = nil
}

func (w *watched) Run(ctx context.Context, prompt string, emit func(run.Event)) error {
	t := turn{
		Format: format, Model: w.model, At: time.Now().UTC().Truncate(time.Second),
		Scene: w.scene(), Earlier: slices.Clip(w.earlier), Prompt: prompt,
	}
	err := w.runner.Run(ctx, prompt, func(event run.Event) {
		if event.Kind != run.Typing && event.Kind != run.Noted { // Both are of the moment.
			t.Events = append(t.Events, event)
		}
		emit(event)
	})
	switch {
	case err == nil:
		w.earlier = append(w.earlier, prompt)
	case errors.Is(err, run.ErrStuck):
		t.Stuck = err.Error()
	default:
		return err
	}
	if err := w.recorder.add(t); err != nil {
		// The answer has been paid for, so it stands.
		emit(run.MainEvent(run.Noted, "This turn is not in the recording: "+err.Error()))
	}
	return err
}
