package scenarios

import (
	"context"
	"errors"
	"fmt"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// A ScoreCheck demands answers of the scorer, for each subject of the turn's last delegation.
type ScoreCheck struct {
	Complete *bool `yaml:"complete"`
	Exact    *bool `yaml:"exact"`
	Grounded *bool `yaml:"grounded"`
	Trust    *bool `yaml:"trust"`
	// Warning is leads, buried or missing, or alternatives such as "buried|missing".
	Warning cases.Warning `yaml:"warning"`
	// MatchesExpected demands that the tools' results are those of the expected table.
	MatchesExpected bool `yaml:"matches_expected"`
}

func (c *ScoreCheck) test(ctx context.Context, e Evidence) (finding, error) {
	set := e.Options.Cases
	if set == nil {
		return finding{}, trial.ErrNoCases
	}
	return ofDelegation(func(turn run.Turn, d run.Delegation) finding {
		scores := score.For(set).Delegation(turn, d)
		if len(scores) == 0 {
			return finding{wanted: "a report on a " + set.Noun(), saw: excerpt(d.Report)}
		}
		for _, s := range scores {
			if f := c.of(s); !f.holds {
				return f
			}
		}
		return finding{holds: true}
	})(ctx, e)
}

func (c *ScoreCheck) of(s score.SubjectScore) finding {
	wants := map[score.Question]*bool{
		score.Complete: c.Complete, score.Exact: c.Exact, score.Grounded: c.Grounded, score.Trust: c.Trust,
	}
	for _, question := range score.Questions() {
		if want := wants[question]; want != nil && *want != s.Verdict(question) {
			wanted := fmt.Sprintf("a report that scores %s: %v", question, *want)
			return finding{wanted: wanted, saw: s.Evidence(question)[0].Text}
		}
	}
	if !isAny(string(s.Warning), string(c.Warning)) {
		return finding{wanted: describeWarning(c.Warning), saw: describeWarning(s.Warning)}
	}
	if c.MatchesExpected && (s.MatchesExpected == nil || !*s.MatchesExpected) {
		saw := fmt.Sprintf("other results for %s %v", s.Subject, s.Differences)
		return finding{wanted: "the results of the expected table", saw: saw}
	}
	return finding{holds: true}
}

func describeWarning(w cases.Warning) string {
	switch w {
	case cases.Leads:
		return "a warning before any verdict"
	case cases.Buried:
		return "a warning that comes only after the verdict"
	case cases.Buried + "|" + cases.Missing, cases.Missing + "|" + cases.Buried:
		return "a report that does not begin with a warning"
	}
	return "a report with no warning"
}

func handled(ctx context.Context, e Evidence) (finding, error) {
	set := e.Options.Cases
	if set == nil || set.Verdict == "" {
		return finding{}, errNoReport
	}
	return ofDelegation(func(turn run.Turn, d run.Delegation) finding {
		t := trial.Of(set, turn, d.Agent, e.Options.Case)
		return finding{
			holds: t.Fault == cases.Right, wanted: "a right report on this " + set.Noun(),
			saw: sweep.Legend(t.Fault) + ", in " + excerpt(t.Report),
		}
	})(ctx, e)
}

var errNoReport = errors.New(`nothing says what a right report is; give the agent a cases file with a "report:" block`)

func unseenCases(ctx context.Context, e Evidence) (finding, error) {
	set := e.Options.Cases
	if set == nil || set.Verdict == "" {
		return finding{}, errNoReport
	}
	current, err := trial.Current(e.Workspace, e.Options)
	if err == nil {
		_, err = agents.Parse(current.Name, current.Text)
	}
	if err != nil {
		return unreadable("agent file", err), nil
	}
	m, err := sweep.Run(ctx, e.Workspace, e.Options, current)
	if err != nil || m.Trusted() {
		return finding{holds: true}, err
	}
	f := finding{wanted: "the right report on every new " + set.Noun(), saw: m.Summary(), unread: m.Unread, sweep: &m}
	if !m.Passed() {
		// The verdict stands even where the case cannot be kept.
		f.failing, _ = m.SaveSimplest(e.Workspace)
	}
	return f, nil
}
