package lessons_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/newagent"
	"example.com/scopelab/scenarios"
)

var errLeft = errors.New("the learner left")

// replying answers by topic, each reply once, and otherwise takes the default. It leaves at the topic stop.
func replying(replies map[newagent.Topic]string, stop newagent.Topic) lessons.Asker {
	return func(_ context.Context, q newagent.Question) (string, error) {
		switch {
		case q.Problem != "":
			return "", errors.New(q.Problem)
		case stop != "" && q.Topic == stop:
			return "", errLeft
		}
		defer delete(replies, q.Topic)
		return replies[q.Topic], nil
	}
}

func TestTheInterviewStartsFromTheAnswersAndLosesNoReply(t *testing.T) {
	p := sit(t, nil, "17")
	_, err := p.Submit("17.1", "Check each freezer's log. It needs one tool.")
	p.must(err)
	p.reach("build")
	own := map[newagent.Topic]string{
		"": "2", newagent.Subject: "freezer", newagent.Tool: "read_log", newagent.Input: "F-2",
		newagent.Result: "state: fine, door_minutes: 2",
	}
	if err := p.NewAgent(t.Context(), replying(own, newagent.Verdict)); !errors.Is(err, errLeft) {
		t.Fatal(err)
	}
	p = sit(t, p.Workspace(), "")
	rest := map[newagent.Topic]string{newagent.WarnWhen: "door_minutes is over 10"}
	state := p.must(p.NewAgent(t.Context(), replying(rest, "")))
	for _, want := range []string{"name: freezer-checker", "Check each freezer's log. Use", "read_log", "above 10"} {
		if !strings.Contains(state.Exhibit.Text, want) {
			t.Errorf("no %q in:\n%s", want, state.Exhibit.Text)
		}
	}
	if !strings.Contains(state.Notice, "freezers are handled rightly.") {
		t.Errorf("notice %q", state.Notice)
	}
	if state = sit(t, p.Workspace(), "").State(); state.Options.Cases.Agent != "freezer-checker" {
		t.Errorf("on resuming, the bench has %s", state.Options.Cases.Agent)
	}
}

func TestTheWorkedExampleCanBeBuiltTwice(t *testing.T) {
	p := sit(t, nil, "17")
	first := p.reach("").AgentPath
	p.must(p.Again(t.Context()))
	if second := p.reach("").AgentPath; second == first || second == p.Course().AgentPath {
		t.Errorf("made %s, and then %s", first, second)
	}
}

func TestTheSummaryHoldsTheLearnersOwnWords(t *testing.T) {
	const answer = "Mine, with {{17.2}} in it"
	p := sit(t, nil, "17")
	p.edit(scenarios.Change{Append: ownFix})
	_, err := p.Submit("17.1", answer)
	p.must(err)
	summary := p.reach("").Exhibit.Text
	for _, want := range []string{"> " + ownFix + "\n\n", answer, "flask-checker.md"} {
		if !strings.Contains(summary, want) {
			t.Errorf("no %q in:\n%s", want, summary)
		}
	}
}
