package lessons

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/scenarios"
)

// NoGuess is the option of a learner who goes on without predicting. It casts no vote.
const NoGuess = -1

// Pick chooses an option of the open question, counting from 0.
func (t *Tutor) Pick(option int) error {
	return t.act(func() error {
		if option == NoGuess && t.phase() == Predicting {
			return t.updateStep(func(s *progress.Step) { s.NoGuess = true })
		}
		question := t.question()
		if t.action() != Pick || option < 0 || option >= len(question.Options) {
			return nil
		}
		picked := question.Options[option]
		if t.phase() == Predicting {
			return t.updateStep(func(s *progress.Step) { s.Prediction = picked.Text })
		}
		t.attempt.picked = append(slices.Clip(t.attempt.picked), option)
		if !picked.Right {
			return t.miss(picked.Text, scenarios.Result{Wanted: question.Text})
		}
		return t.tick(t.task(), run.Turn{})
	})
}

// Looked says that the learner has seen the screen that the task opens.
func (t *Tutor) Looked() error {
	return t.act(func() error {
		if t.action() != Open {
			return nil
		}
		return t.tick(t.task(), run.Turn{})
	})
}

// Solve makes the change that the task in hand asks for.
func (t *Tutor) Solve(ctx context.Context) error {
	return t.act(func() error {
		if t.phase() != Working {
			return nil
		}
		task := t.task()
		change := task.Solution
		if task.Change != nil {
			change = t.withAnswers(*task.Change)
		}
		if err := t.mend(change.Files(data.AgentPath)); err != nil {
			return err
		}
		if err := change.Apply(t.ws, t.course.Cases); err != nil {
			return err
		}
		if task.Change != nil {
			return t.judge(ctx, task, run.Turn{})
		}
		t.attempt.edited, t.attempt.result = true, scenarios.Result{}
		return t.updateStep(func(s *progress.Step) { s.Hints = 0 })
	})
}

func (t *Tutor) withAnswers(change scenarios.Change) scenarios.Change {
	var pairs []string
	for id, answer := range t.progress.Answers {
		pairs = append(pairs, "{{"+id+"}}", strings.TrimSpace(answer.Final()))
	}
	fill := strings.NewReplacer(pairs...)
	change.Write = maps.Clone(change.Write)
	for name, text := range change.Write {
		change.Write[name] = fill.Replace(text)
	}
	return change
}

// judge checks a task against the files and a turn, and ticks it or counts a miss.
func (t *Tutor) judge(ctx context.Context, task *Task, turn run.Turn) error {
	result, err := t.verify(ctx, task.Checks, turn)
	if err != nil {
		return err
	}
	t.attempt.result, t.attempt.edited = result, false
	if result.Failed {
		if name := t.editable(); t.broken(name) {
			t.notice = "`" + path.Base(name) + "` does not load. Press `e`: the editor opens at the fault."
		}
		return t.miss(turn.Prompt, result)
	}
	return t.tick(task, turn)
}

// miss records a failed try, for the instructor of a class to see.
func (t *Tutor) miss(tried string, result scenarios.Result) error {
	const mostKept = 500
	return t.updateStep(func(s *progress.Step) {
		s.Misses++
		s.Stuck = result.Wanted
		s.Tried, s.Saw = wording.Shorten(tried, mostKept), wording.Shorten(result.Saw, mostKept)
	})
}

func (t *Tutor) tick(task *Task, turn run.Turn) error {
	record := progress.Task{MainTokens: turn.Tokens}
	for _, d := range turn.Delegations {
		record.SubagentTokens += d.Tokens
	}
	err := t.updateStep(func(s *progress.Step) {
		if s.Done == nil {
			s.Done = map[string]progress.Task{}
		}
		s.Done[task.ID] = record
		s.Hints, s.Misses = 0, 0
		s.Stuck, s.Tried, s.Saw = "", "", ""
		tasksLeft := slices.ContainsFunc(t.step.Tasks, func(task Task) bool { return !s.IsDone(task.ID) })
		s.Finished = s.Finished || !tasksLeft
	})
	if err != nil {
		return err
	}
	t.reflecting = task
	// A screen or a form has had its say by the time that it closes.
	if (task.Look != nil || task.Answer != "") && task.After == "" {
		t.reflecting, t.attempt = nil, attempt{}
	}
	return nil
}

func (t *Tutor) untick(ids ...string) error {
	if len(ids) == 0 {
		return nil
	}
	return t.updateStep(func(s *progress.Step) {
		for _, id := range ids {
			delete(s.Done, id)
		}
	})
}

// verify checks the workspace and a turn, which is the conversation's last or else empty.
func (t *Tutor) verify(ctx context.Context, checks []scenarios.Check, turn run.Turn) (scenarios.Result, error) {
	earlier := t.turns
	if turn.Prompt != "" {
		earlier = earlier[:len(earlier)-1]
	}
	return scenarios.Verify(ctx, checks, scenarios.Evidence{Workspace: t.ws, Options: t.options, Turn: turn, Earlier: earlier})
}
