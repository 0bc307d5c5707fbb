package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/scenarios"
)

func TestACaseMustBeRunBeforeItIsNamed(t *testing.T) {
	p := sit(t, nil, "16A")
	state := p.reach("spot")
	if !slices.Contains(state.Withheld, lessons.GapsScreen) || state.Slide != "" {
		t.Errorf("withheld %v, slide %q", state.Withheld, state.Slide)
	}
	if store.Exists(p.Workspace().FS(), cases.PathFor(state.Options.Cases.Agent)) {
		t.Error("the cases file gives the answer away")
	}
	right := state.Question.Right()
	if state = p.must(p.Pick(lessons.NoGuess)); state.Phase != lessons.Working {
		t.Fatal("one Enter gave the answer away")
	}
	if state = p.must(p.Pick(right)); state.Phase != lessons.Working || state.Record().Misses > 0 {
		t.Fatalf("a case that was never run: phase %v, %+v", state.Phase, state.Record())
	}
	p.must(p.Ask(t.Context(), "check "+strings.ToLower(state.Question.Options[right].Text), nil))
	if state = p.must(p.Pick(right)); state.Phase != lessons.Reflecting || state.Withheld != nil {
		t.Errorf("once run: phase %v, withheld %v, notice %q", state.Phase, state.Withheld, state.Notice)
	}
}

func TestALearnerKeepsTheirVariantUntilTheyAskForAnother(t *testing.T) {
	p := sit(t, nil, "16A")
	first := p.reach("fix").AgentPath
	p.edit(scenarios.Change{Path: first, Append: "Be brief."})
	if state := p.goTo("3"); state.AgentPath != data.AgentPath || state.Options.Cases != p.Course().Cases {
		t.Errorf("step 3 is about %s", state.AgentPath)
	}
	state := sit(t, p.Workspace(), "16A").State()
	if state.AgentPath != first || state.Task.ID != "fix" || !strings.Contains(state.New.Text, "Be brief.") {
		t.Errorf("resumed on %s at %s:\n%s", state.AgentPath, state.Task.ID, state.New.Text)
	}
	p.goTo("16A")
	var dealt []string
	for range 3 {
		state = p.must(p.Another(t.Context()))
		dealt = append(dealt, state.AgentPath)
	}
	if dealt[0] == dealt[1] || dealt[1] == first || dealt[2] != first || state.Old.Text != state.New.Text {
		t.Errorf("after %s came %v, and the last reads:\n%s", first, dealt, state.New.Text)
	}
}

func TestAClassIsDealtEveryVariant(t *testing.T) {
	course, dealt := sit(t, nil, "1").Course(), map[string]bool{}
	for range 60 { // A fair deal leaves one out less than once in ten billion.
		ws := store.Scratch(course.Starter)
		options := bench.Options{Limits: bench.Limits{Shared: true}}
		tutor, err := lessons.NewTutor(t.Context(), course, ws, options, "16A")
		if err != nil {
			t.Fatal(err)
		}
		dealt[tutor.State().AgentPath] = true
	}
	if len(dealt) != 3 {
		t.Errorf("dealt %v", dealt)
	}
}

func TestAnAgentThatNoLongerLoadsLeadsBackToTheEditor(t *testing.T) {
	p := sit(t, nil, "16A")
	path := p.reach("fix").AgentPath
	p.edit(scenarios.Change{Path: path, Replace: map[string]string{"---": "x---"}})
	state := p.must(p.Try(t.Context(), nil))
	if state.Action != lessons.Edit || !strings.Contains(state.Notice, "not load") {
		t.Errorf("action %v, notice %q", state.Action, state.Notice)
	}
}
