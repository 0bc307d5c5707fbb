package talk

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
)

// A Kind says what a beat shows.
type Kind string

// The kinds of beat, in the order in which a step goes through them.
const (
	Idea        Kind = "idea"
	Predict     Kind = "predict" // the question to the room
	Task        Kind = "task"    // what is about to be done
	Event       Kind = "event"   // a run, as far as one of its events
	Result      Kind = "result"  // what the task showed
	Reveal      Kind = "reveal"  // the answer to the prediction
	Explanation Kind = "explanation"
)

// A Beat is what the room sees between two presses of the key.
type Beat struct {
	Kind  Kind
	State lessons.State
	// Running is the last of the state's turns, cut short at this beat's event.
	Running run.Turn
	// Ask is the wording of a design question.
	Ask string
}

// A Script plays one step in a new workspace in memory, so it always starts
// clean and never touches anyone's progress. It is written a little at a time,
// since a live model is asked only when the room is watching.
type Script struct {
	tutor *lessons.Tutor
	beats []Beat
}

// Begin sets a step up, and returns its script with the first beats.
func Begin(ctx context.Context, course *lessons.Course, step *lessons.Step, options bench.Options) (*Script, error) {
	isSetUp := func(s lessons.State) bool { return s.Phase != lessons.SettingUp }
	tutor, err := openTutor(ctx, course, step, options, isSetUp)
	if err != nil {
		return nil, err
	}
	s := &Script{tutor: tutor}
	state := tutor.State()
	s.beats = []Beat{{Kind: Idea, State: state}}
	if state.Phase == lessons.Predicting {
		s.beats = append(s.beats, Beat{Kind: Predict, State: state})
	}
	return s, nil
}

// Aside returns a workspace of its own that stands where a beat does, for the presenter to play in.
func Aside(ctx context.Context, course *lessons.Course, beat Beat) (*store.Workspace, error) {
	task := beat.State.Task
	if beat.Kind == Reveal || beat.Kind == Explanation {
		task = &beat.State.Step.Tasks[len(beat.State.Step.Tasks)-1]
	}
	tutor, err := openTutor(ctx, course, beat.State.Step, bench.Options{}, func(s lessons.State) bool {
		return s.Phase == lessons.Working && (task == nil || sameTask(s.Task, task))
	})
	if err != nil {
		return nil, err
	}
	return tutor.Workspace(), tutor.Suspend()
}

// openTutor opens a step in a new workspace in memory, and takes it as far as ready asks.
func openTutor(
	ctx context.Context, course *lessons.Course, step *lessons.Step, options bench.Options,
	ready func(lessons.State) bool,
) (*lessons.Tutor, error) {
	options = unattended(course.Options(options))
	tutor, err := lessons.NewTutor(ctx, course, store.Scratch(course.Starter), options, step.ID)
	if err != nil {
		return nil, err
	}
	if err := tutor.Reach(ctx, ready); err != nil {
		return nil, errors.Join(err, tutor.Close())
	}
	return tutor, nil
}

// unattended answers for a presenter, who is shown no request for approval. It says yes to
// the cases' own server, and to a call only where that can reach nothing but the workspace in memory.
func unattended(options bench.Options) bench.Options {
	confined := options.Confined()
	options.NoShell = true
	options.Approve = func(_ context.Context, question bench.Approval) bench.Answer {
		if slices.Contains(options.Cases.Servers(), question.Server) || confined {
			return bench.Once
		}
		return bench.No
	}
	return options
}

// Beats returns those written so far. Later calls to [Script.Extend] do not change them.
func (s *Script) Beats() []Beat { return slices.Clip(s.beats) }

// Workspace returns the one in which the step is played.
func (s *Script) Workspace() *store.Workspace { return s.tutor.Workspace() }

// Close ends the script's conversation.
func (s *Script) Close() error { return s.tutor.Close() }

// Extend writes at least one more beat, unless the last is the [Explanation]. After an error it can be called again.
func (s *Script) Extend(ctx context.Context) error {
	for count := len(s.beats); len(s.beats) == count && s.beats[count-1].Kind != Explanation; {
		before := s.tutor.State()
		if err := s.tutor.Advance(ctx, nil); err != nil {
			return err
		}
		state := s.tutor.State()
		if state.Result.Failed {
			return fmt.Errorf("the run went another way: we looked for %s, and saw %s",
				state.Result.Wanted, state.Result.Saw)
		}
		if state.Sent != before.Sent {
			s.addEvents(state)
		}
		if err := s.addState(state); err != nil {
			return err
		}
	}
	return nil
}

// addEvents gives a beat to each moment of the last turn that changes what the lanes show, but the very last.
func (s *Script) addEvents(state lessons.State) {
	var running run.Turn
	for _, e := range state.Turns[len(state.Turns)-1].Events {
		running.Add(e)
		worked := e.Kind == run.Returned && !e.Call.Is("Agent")
		if worked || e.Kind == run.Delegated || e.Kind == run.Reported {
			cut := running
			cut.Calls, cut.Delegations = slices.Clone(running.Calls), slices.Clone(running.Delegations)
			s.beats = append(s.beats, Beat{Kind: Event, State: state, Running: cut})
		}
	}
}

func (s *Script) addState(state lessons.State) error {
	switch state.Phase {
	case lessons.Reflecting:
		s.beats = append(s.beats, Beat{Kind: Result, State: state})
	case lessons.Finished:
		if state.Step.Predict != nil {
			s.beats = append(s.beats, Beat{Kind: Reveal, State: state})
		}
		s.beats = append(s.beats, Beat{Kind: Explanation, State: state})
	default:
		beat := Beat{Kind: Task, State: state}
		if state.Task.Answer != "" {
			question, err := s.tutor.Course().Question(state.Task.Answer)
			if err != nil {
				return err
			}
			beat.Ask = question.Prompt
		}
		s.beats = append(s.beats, beat)
	}
	return nil
}

// CatchUp extends the script as far as the task of another script's beat, and returns that place.
func (s *Script) CatchUp(ctx context.Context, to Beat) (int, error) {
	for at := 0; ; at++ {
		if at == len(s.beats) {
			if err := s.Extend(ctx); err != nil {
				return 0, err
			}
		}
		beat := s.beats[at]
		sameKind := beat.Kind == to.Kind || to.Kind == Event && beat.Kind == Task
		same := sameKind && sameTask(beat.State.Task, to.State.Task)
		// An edit has two Task beats, told apart by what is to be done next.
		if same && (to.Kind != Task || beat.State.Action == to.State.Action) || beat.Kind == Explanation {
			return at, nil
		}
	}
}

// sameTask goes by id, since each playing of a step may be another variant of it.
func sameTask(a, b *lessons.Task) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.ID == b.ID
}
