package replay

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
)

// Play returns a runner that answers from the recording. Scene is called at the start of each turn.
func (r *Recording) Play(scene func() Scene) run.Runner { return &player{recording: r, scene: scene} }

type player struct {
	recording *Recording
	scene     func() Scene
	earlier   []string
}

func (p *player) Clear() { p.earlier = nil }

func (p *player) Run(ctx context.Context, prompt string, emit func(run.Event)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	turns, err := p.recording.answering(prompt, p.scene())
	if err != nil {
		return err
	}
	// The latest of the turns that had the same conversation before them, or else the latest of all.
	sameHistory := func(t turn) bool {
		samePrompt := func(a, b string) bool { return wording.OneLine(a) == wording.OneLine(b) }
		return slices.EqualFunc(t.Earlier, p.earlier, samePrompt)
	}
	slices.Reverse(turns)
	t := turns[max(0, slices.IndexFunc(turns, sameHistory))]

	emit(run.MainEvent(run.Replayed, t.Model+", recorded on "+t.At.Format(time.DateOnly)))
	if !sameHistory(t) {
		note := "This answer was recorded after other prompts than yours, so what it recalls may differ."
		emit(run.MainEvent(run.Noted, note))
	}
	for _, event := range t.Events {
		emit(event)
	}
	if t.Stuck != "" {
		return fmt.Errorf("%w%s", run.ErrStuck, strings.TrimPrefix(t.Stuck, run.ErrStuck.Error()))
	}
	p.earlier = append(p.earlier, prompt)
	return nil
}

// answering returns the turns that answer a prompt in a scene. One that was
// recorded with other instructions would teach that instructions do not matter.
func (r *Recording) answering(prompt string, scene Scene) ([]turn, error) {
	turns := slices.Clone(r.turns[wording.OneLine(prompt)])
	if len(turns) == 0 {
		return nil, fmt.Errorf("that prompt is not in the recording %s; "+
			"ask one that is, word for word, such as %.200q, or choose another model", r.name, r.first)
	}
	if turns = slices.DeleteFunc(turns, func(t turn) bool { return t.Setup != scene.Setup }); len(turns) == 0 {
		return nil, fmt.Errorf("%s has that prompt, but recorded with other agent files, rules or CLAUDE.md; "+
			"put those back, or choose another model", r.name)
	}
	if turns = slices.DeleteFunc(turns, func(t turn) bool { return t.Take != scene.Take }); len(turns) == 0 {
		return nil, fmt.Errorf("%s has no run %d of that prompt; lower --repeat, or record more runs",
			r.name, scene.Take+1)
	}
	// Two scenarios may ask the same and be answered differently. Each gets its own answer back.
	own := slices.DeleteFunc(slices.Clone(turns), func(t turn) bool { return t.Scenario != scene.Scenario })
	if len(own) > 0 {
		return own, nil
	}
	return turns, nil
}
