package lessons_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/progress"
)

func TestGoingOnWithoutAGuessRecordsNone(t *testing.T) {
	p := sit(t, nil, "3")
	p.must(p.Reach(t.Context(), func(s lessons.State) bool { return s.Phase == lessons.Predicting }))
	if state := p.must(p.Pick(lessons.NoGuess)); state.Phase != lessons.Working || state.Record().Prediction != "" {
		t.Errorf("phase %v, prediction %q", state.Phase, state.Record().Prediction)
	}
}

func TestTheLastFailedTryIsKeptUntilTheTaskIsDone(t *testing.T) {
	const prompt = "Read CLAUDE.md"
	p := sit(t, nil, "3")
	p.must(p.Reach(t.Context(), func(s lessons.State) bool { return s.Action == lessons.Run }))
	if record := p.must(p.Ask(t.Context(), prompt, nil)).Record(); record.Tried != prompt || record.Saw == "" {
		t.Errorf("after a miss: %+v", record)
	}
	if record := p.must(p.Try(t.Context(), nil)).Record(); record.Tried+record.Saw != "" {
		t.Errorf("after a tick: %+v", record)
	}
}

// status returns the row of a step in the learner's status.
func (p pupil) status(id string) lessons.StepStatus {
	p.t.Helper()
	status, err := p.Course().Status(p.Workspace().FS())
	p.must(err)
	return status.Steps[slices.IndexFunc(status.Steps, func(s lessons.StepStatus) bool { return s.ID == id })]
}

func TestEnterAloneEarnsNoQuiz(t *testing.T) {
	p := sit(t, nil, "7")
	task := p.reach("everyone").Task
	state := p.must(p.Pick(lessons.NoGuess))
	if state.Unearned(task) != progress.Shown || !slices.Equal(state.Picked, []int{state.Question.Right()}) {
		t.Errorf("unearned %q, picked %v", state.Unearned(task), state.Picked)
	}
	p.reach("")
	if row := p.status("7"); row.Finished || row.TasksDone != 2 || len(row.Unearned) != 1 {
		t.Errorf("with one answer shown: %+v", row)
	}
	p.must(p.Again(t.Context()))
	p.reach("")
	if row := p.status("7"); !row.Finished || row.Unearned != nil {
		t.Errorf("done again: %+v", row)
	}
}

func TestACourseFinishedInFormat1StaysFinished(t *testing.T) {
	stored, err := os.ReadFile("progress/testdata/format-1-finished.json")
	if err != nil {
		t.Fatal(err)
	}
	ws := store.Scratch(data.Starter())
	if err := ws.Put(progress.Path, stored); err != nil {
		t.Fatal(err)
	}
	p := sit(t, ws, "16A")
	p.must(p.Another(t.Context()))
	for _, step := range p.Course().Steps {
		if row := p.status(step.ID); row.Finished == (step.Part == "Labs") {
			t.Errorf("step %s is finished: %v. A new step must be excused in progress/file.go", step.ID, row.Finished)
		}
	}
	if !p.status("16A").Excused || len(p.Answers()) != 5 {
		t.Errorf("%+v, with the answers %v", p.status("16A"), p.Answers())
	}
	if p.reach(""); p.status("16A").Excused {
		t.Error("a step that was done is still only excused")
	}
}

func TestSkippingToTheLastStepExcusesNothing(t *testing.T) {
	p := sit(t, nil, "17")
	if p.reach(""); !p.status("17").Finished || p.status("16A").Finished {
		t.Errorf("%+v, %+v", p.status("17"), p.status("16A"))
	}
}

func TestTheGlossaryAnswersAtThePrompt(t *testing.T) {
	for prompt, want := range map[string]string{
		"what is a token?":                "**token**",
		"What are tokens":                 "**token**",
		"What’s an MCP server?":           "**MCP server**",
		"what does blast radius mean?":    "**blast radius**",
		"define sub-agent":                "**subagent**",
		"what is the meaning of context?": "**context**",
		"What is the confidence?":         "",
		"what is a token of my esteem?":   "",
		"token":                           "",
	} {
		p := sit(t, nil, "3")
		p.reach("mild")
		state := p.must(p.Ask(t.Context(), prompt, nil))
		answered := state.Sent == 0 && state.Record().Misses == 0
		if !strings.HasPrefix(state.Notice, want) || answered != (want != "") {
			t.Errorf("%q: notice %q after %d turns", prompt, state.Notice, state.Sent)
		}
	}
}

func TestALabWhoseCommandsCannotRunIsNotFinished(t *testing.T) {
	p := sit(t, nil, "L4")
	p.reach("")
	if row := p.status("L4"); row.Finished || !slices.Equal(row.Unearned, slices.Repeat([]string{progress.NotRun}, 5)) {
		t.Errorf("%+v", row)
	}
}
