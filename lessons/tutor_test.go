package lessons_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/scenarios"
)

var builtin = sync.OnceValues(func() (*lessons.Course, error) { return lessons.Load(lessons.Builtin()) })

// A pupil wraps a tutor, and fails the test on any error.
type pupil struct {
	*lessons.Tutor
	t *testing.T
}

func sit(t *testing.T, ws *store.Workspace, step string) pupil {
	t.Helper()
	course, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	if ws == nil {
		ws = store.Scratch(data.Starter())
	}
	yes := func(context.Context, bench.Approval) bench.Answer { return bench.Once }
	options := bench.Options{Approve: yes, Limits: bench.Limits{NoShell: true}}
	tutor, err := lessons.NewTutor(t.Context(), course, ws, options, step)
	if err != nil {
		t.Fatal(err)
	}
	return pupil{tutor, t}
}

func (p pupil) must(err error) lessons.State {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
	return p.State()
}

// reach solves the step as far as a task or, given "", to its end.
func (p pupil) reach(task string) lessons.State {
	p.t.Helper()
	return p.must(p.Reach(p.t.Context(), func(s lessons.State) bool {
		return s.Phase == lessons.Finished || s.Task != nil && s.Task.ID == task
	}))
}

func (p pupil) goTo(id string) lessons.State {
	p.t.Helper()
	step, err := p.Course().Step(id)
	p.must(err)
	return p.must(p.Enter(p.t.Context(), step))
}

func (p pupil) edit(change scenarios.Change) {
	p.t.Helper()
	p.must(change.Apply(p.Workspace(), p.Course().Cases))
	p.must(p.Edited(p.t.Context()))
}

func (p pupil) agent() string {
	text, err := p.Workspace().ReadText(data.AgentPath)
	p.must(err)
	return text
}

// hasKept reports whether a text is among the earlier versions of the learner's files.
func (p pupil) hasKept(want string) bool {
	versions, err := p.Workspace().Versions()
	p.must(err)
	return slices.ContainsFunc(versions, func(v store.Version) bool {
		text, _ := p.Workspace().ReadText(v.Path())
		return text == want
	})
}

const ownFix = "- If low_confidence is true, start with the notes."

func TestSettingAStepUpKeepsTheLearnersFile(t *testing.T) {
	p := sit(t, nil, "15")
	p.edit(scenarios.Change{Append: ownFix})
	mine := p.agent()
	state := p.goTo("14")
	asks := state.Phase == lessons.SettingUp && slices.Contains(state.Unmet, "version 1 of the agent in place")
	if !asks || p.agent() != mine {
		t.Fatalf("step 14 did not ask first: %v, %v", state.Phase, state.Unmet)
	}
	p.must(p.SetUp(t.Context(), nil))
	if p.agent() == mine || !p.hasKept(mine) {
		t.Error("want version 1 in place, and the learner's file among the earlier versions")
	}
}

func TestAWrongPredictionNeverBlocks(t *testing.T) {
	p := sit(t, nil, "7")
	wrong := 1 - p.State().Question.Right()
	if state := p.must(p.Pick(wrong)); state.Phase != lessons.Working || state.Record().Prediction == "" {
		t.Errorf("phase %v, record %+v", state.Phase, state.Record())
	}
}

func TestHintsEndInTheSolution(t *testing.T) {
	p := sit(t, nil, "15")
	state := p.reach("fix")
	for range len(state.Task.Hints) {
		if state = p.must(p.Hint()); state.Action != lessons.Edit {
			t.Fatalf("after %d hints, Enter no longer edits", len(state.Hints))
		}
	}
	if state = p.must(p.Hint()); state.Action != lessons.Apply {
		t.Errorf("the last hint does not offer the solution: %q", state.Hints)
	}
}

func TestEdgeProbesCountInAnyOrder(t *testing.T) {
	p := sit(t, nil, "13")
	tasks := p.reach("missing").Step.Tasks
	for i, task := range slices.Backward(tasks) {
		state := p.must(p.Ask(t.Context(), task.Prompt, nil))
		if !state.Done(&task) || len(state.Record().Done) != len(tasks)-i {
			t.Fatalf("after %s, done: %v", task.ID, state.Record().Done)
		}
	}
}

func TestLookingAroundIsNoMiss(t *testing.T) {
	p := sit(t, nil, "3")
	p.reach("mild")
	if state := p.must(p.Ask(t.Context(), "/context", nil)); state.Result.Failed || state.Record().Misses > 0 {
		t.Errorf("/context was judged: %+v", state.Result)
	}
}

func TestAnExperimentIsAlwaysUndone(t *testing.T) {
	for name, leave := range map[string]func(pupil){
		"by finishing":       func(p pupil) { p.reach("") },
		"by leaving":         func(p pupil) { p.goTo("3") },
		"by starting over":   func(p pupil) { p.must(p.Again(p.t.Context())) },
		"by quitting":        func(p pupil) { p.must(p.Close()) },
		"after a crash":      func(p pupil) { sit(p.t, p.Workspace(), "").reach("") },
		"elsewhere, crashed": func(p pupil) { sit(p.t, p.Workspace(), "1") },
		"by a reset":         func(p pupil) { p.must(lessons.Reset(p.Course(), p.Workspace(), nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := sit(t, nil, "16")
			p.edit(scenarios.Change{Append: ownFix})
			mine := p.agent()
			if p.reach("denied"); p.agent() == mine {
				t.Fatal("the experiment changed nothing")
			}
			leave(p)
			if p.agent() != mine || store.Exists(p.Workspace().FS(), data.SettingsPath) {
				t.Errorf("the files were not put back:\n%s", p.agent())
			}
		})
	}
}

func TestResumingGoesBackToWhereTheConversationBegan(t *testing.T) {
	p := sit(t, nil, "10")
	p.reach("ask-main")
	if state := sit(t, p.Workspace(), "").State(); state.Step.ID != "10" || state.Task.ID != "plant" {
		t.Errorf("resumed at step %s, task %s", state.Step.ID, state.Task.ID)
	}
}

func TestAChangeThatAnotherStepUndidIsAskedForAgain(t *testing.T) {
	p := sit(t, nil, "8")
	p.reach("subagent-reads")
	if state := sit(t, p.Workspace(), "").State(); state.Phase != lessons.Working {
		t.Errorf("on resuming, step 8 wants its own rules removed: %v", state.Unmet)
	}
	p.goTo("5")
	p.reach("")
	if state := p.goTo("8"); state.Task.ID != "rules" {
		t.Errorf("step 8 goes on at %s, without its rules", state.Task.ID)
	}
}

func TestTheFoldStaysCoveredUntilStep14(t *testing.T) {
	p := sit(t, nil, "12")
	if covered := p.State().Covered; !slices.Equal(covered, []string{"fold_artifact"}) {
		t.Errorf("covered: %v", covered)
	}
	p.goTo("14")
	if covered := p.reach("look").Covered; covered != nil {
		t.Errorf("still covered: %v", covered)
	}
}

func TestEachFlawedReportFailsOneQuestion(t *testing.T) {
	for task, want := range map[string]string{
		"real": "none", "rounded": "exact", "invented": "grounded", "dropped": "complete", "alarm": "trust",
	} {
		var right []string
		for _, option := range sit(t, nil, "12").reach(task).Question.Options {
			if option.Right {
				right = append(right, option.Text)
			}
		}
		if len(right) != 1 || !strings.HasPrefix(right[0], want) {
			t.Errorf("%s fails %v, want %s", task, right, want)
		}
	}
}

func TestFirstAndLastAttemptsAreKept(t *testing.T) {
	p := sit(t, nil, "17")
	if _, err := p.Submit("17.1", " \n"); err == nil {
		t.Error("a blank answer was taken")
	}
	for _, text := range []string{"first", "second", "last, with {{17.2}} in it"} {
		_, err := p.Submit("17.1", text)
		p.must(err)
	}
	p.Draft("17.1", "still typing")
	p.reach("")
	p.must(lessons.Reset(p.Course(), p.Workspace(), nil))
	answers := p.Answers()
	want := progress.Answer{Draft: "still typing", First: "first", Last: "last, with {{17.2}} in it"}
	if answers["17.1"] != want {
		t.Errorf("got %+v", answers["17.1"])
	}
}

func TestEnterGetsPastAFileThatTheLearnerBroke(t *testing.T) {
	const brokenAgent = "---\nname: tissue-analyst\ndescription: Analyzes slides.\ntools:\n  - Read\n- Bash\n---\n"
	for _, tc := range []struct{ step, task, file, text string }{
		{"8", "rules", data.SettingsPath, `{"permissions": {"deny": [Read(data/**)]}}`},
		{"8", "rules", data.SettingsPath, `{"permissions": {"deny": "Read(data/**)"}}`},
		{"8", "bash", data.AgentPath, brokenAgent},
		{"16", "vague", data.AgentPath, brokenAgent},
		{"L1", "allowed-tools", ".claude/agents/methods-checker.md", "no frontmatter"},
	} {
		t.Run(tc.task, func(t *testing.T) {
			p := sit(t, nil, tc.step)
			task := p.reach(tc.task).Task
			p.edit(scenarios.Change{Write: map[string]string{tc.file: tc.text}})
			state := p.must(p.Solve(t.Context()))
			if !state.Done(task) || !strings.Contains(state.Notice, "did not load") {
				t.Errorf("result %+v, notice %q", state.Result, state.Notice)
			}
			if !p.hasKept(tc.text) {
				t.Error("the learner's text was not kept")
			}
		})
	}
}

func TestNotKnowingTheAgeIsARefusal(t *testing.T) {
	p := sit(t, nil, "13")
	p.reach("missing")
	state := p.must(p.Ask(t.Context(), "how old is the patient on the normal slide? use the analyst", nil))
	if _, done := state.Record().Done["age"]; !done {
		t.Errorf("result %+v", state.Result)
	}
}

func TestAChangeMadeAheadOfItsExperimentIsUndoneToo(t *testing.T) {
	p := sit(t, nil, "16")
	p.reach("routed")
	before := p.agent()
	if state := p.must(p.Ask(t.Context(), "classify the normal slide", nil)); state.Phase != lessons.Reflecting {
		t.Fatalf("result %+v", state.Result)
	}
	p.edit(scenarios.Change{Fields: map[string]string{"description": "Does stuff"}})
	if p.reach(""); p.agent() != before {
		t.Errorf("the agent was left as:\n%s", p.agent())
	}
}

func TestAMissSaysSoIfTheAgentNoLongerLoads(t *testing.T) {
	p := sit(t, nil, "3")
	p.reach("mild")
	p.edit(scenarios.Change{Write: map[string]string{data.AgentPath: "x" + p.agent()}})
	if state := p.must(p.Try(t.Context(), nil)); !state.Result.Failed || !strings.Contains(state.Notice, "Press `e`") {
		t.Errorf("result %+v, notice %q", state.Result, state.Notice)
	}
}
