package newagent

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/suite"
)

// answers are those of someone who checks sequencing runs, by topic and in order.
func answers() map[Topic][]string {
	return map[Topic][]string{
		Job: {"check the quality of a run: is it fit to use?"}, Subject: {"run"}, Name: {"Run QC"},
		Tool: {"Run metrics", "mcp__lab__grade"}, Input: {"R-104"},
		Result: {"Complete: yes\nq30 = 91.2%\nindex hopping\t0.004\nstate: done\nerrors: []\nnotes: ok",
			`{"grade": "pass"}`},
		Reason: {"notes"}, Always: {"q30 and index hopping"}, Refuse: {"order a new run"},
		StopWhen: {"not complete, or when the state isn't done or errors are not empty"},
		WarnWhen: {"q30 is under 80% or above 99.5 or index_hopping > 0.02 and q30 is at most 90."},
	}
}

// interview gives each answer in turn, and fails with the first problem.
func interview(t testing.TB, ws *store.Workspace, given map[Topic][]string) (Made, error) {
	iv := Interview{Workspace: ws, Ask: func(_ context.Context, q Question) (answer string, err error) {
		if q.Problem != "" {
			return "", errors.New(q.Problem)
		}
		if left := given[q.Topic]; len(left) > 0 {
			answer, given[q.Topic] = left[0], left[1:]
		}
		return answer, nil
	}}
	return iv.Run(t.Context())
}

func TestANewAgentPassesItsOwnSuite(t *testing.T) {
	ws := store.Scratch(fstest.MapFS{})
	made, err := interview(t, ws, answers())
	if err != nil {
		t.Fatal(err)
	}
	report := made.Cases.Report
	got := report.StopWhen.String() + "; " + report.WarnWhen.String()
	if !strings.HasPrefix(got, `not Complete or state != "done" or len(errors) != 0; `) ||
		len(report.WarnWhen.Alternatives()) != 3 || len(made.Cases.Cases) != 7 {
		t.Errorf("there are %d cases, for the conditions %s", len(made.Cases.Cases), got)
	}
	scenarios, err := suite.Load(ws.FS())
	if err != nil {
		t.Fatal(err)
	}
	for _, outcome := range suite.Run(t.Context(), ws, bench.Options{Cases: made.Cases}, scenarios) {
		if outcome.Status != suite.Passed {
			t.Errorf("%+v", outcome)
		}
	}
	if _, err := interview(t, ws, answers()); err == nil || !strings.Contains(err.Error(), "already exists") {
		t.Errorf("a second agent of that name: %v", err)
	}
}

func TestAnAnswerThatWillNotDoSaysWhyAndWritesNothing(t *testing.T) {
	for _, tc := range []struct {
		topic        Topic
		answer, want string
	}{
		{Job, "", "needs an answer"},
		{Name, "質", "letters from a to z"},
		{Tool, "Bash", "a tool of Claude Code's"},
		{Result, `{"a": 1,}`, "begins like JSON"},
		{Verdict, "mark", `return no "mark"`},
		{WarnWhen, "it looks odd", "is not a test of a result"},
		{WarnWhen, "q30 is above 80", "holds of your ordinary example too"},
		{WarnWhen, "q30 is below 10 and q30 is above 20", "no result can meet"},
		{WarnWhen, "index hopping is over 2%", "could mean two things"},
		{WarnWhen, "q30 is low", "q30 is a number"},
		{StopWhen, "state is above 3", "state is text"},
	} {
		ws, given := store.Scratch(fstest.MapFS{}), answers()
		given[tc.topic] = []string{tc.answer}
		if _, err := interview(t, ws, given); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s %q: %v, want %s", tc.topic, tc.answer, err, tc.want)
		}
		if written, _ := fs.ReadDir(ws.FS(), "."); len(written) > 0 {
			t.Errorf("%s %q: wrote %v", tc.topic, tc.answer, written)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("a: 1, b: no", "a is below 0 or b")
	f.Add("plain words", `text is not "plain words"`)
	f.Fuzz(func(t *testing.T, result, warnWhen string) {
		given := map[Topic][]string{Job: {"check"}, Tool: {"t"}, Result: {result}, WarnWhen: {warnWhen}}
		ws := store.Scratch(fstest.MapFS{})
		if _, err := interview(t, ws, given); err != nil {
			return
		}
		if _, err := suite.Load(ws.FS()); err != nil {
			t.Error(err)
		}
	})
}

func TestEverydayWordingIsUnderstoodAndAnyAnswerCanBeTakenBack(t *testing.T) {
	made, err := interview(t, store.Scratch(fstest.MapFS{}), map[Topic][]string{
		Job: {"Check a flask"}, Subject: {"dish", "flask"}, Name: {"Back"},
		Tool: {"look", "back", "No."}, Input: {"flask F-12"},
		Result:  {"all well", "confluence 80%, medium colour pink, contaminated no, ready to split yes"},
		Verdict: {"4"}, Always: {"1-2"},
		StopWhen: {"it is contaminated"}, WarnWhen: {"the medium is yellow or orange, or confluence is over 95%"},
	})
	if err != nil {
		t.Fatal(err)
	}
	set := made.Cases
	got := fmt.Sprintln(set.Prompt, set.Report.Always, set.Report.StopWhen, set.Report.WarnWhen)
	const want = "Use the flask-checker subagent to check flask F-12. [ready_to_split confluence medium_colour] " +
		`contaminated medium_colour == "yellow" or medium_colour == "orange" or confluence > 95` + "\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
