package scenarios

import (
	"context"
	"fmt"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/scenarios/compare"
	"example.com/scopelab/scenarios/score"
)

// A ScoreCheck demands answers of the scorer, for each slide of the turn's last delegation.
type ScoreCheck struct {
	Complete *bool `yaml:"complete"`
	Exact    *bool `yaml:"exact"`
	Grounded *bool `yaml:"grounded"`
	Trust    *bool `yaml:"trust"`
	// Warning is leads, buried or missing.
	Warning score.Warning `yaml:"warning"`
	// MatchesExpected demands that the tools' results are those of the expected table.
	MatchesExpected bool `yaml:"matches_expected"`
}

func (c *ScoreCheck) of(turn run.Turn, d run.Delegation) finding {
	scores := score.Delegation(turn, d)
	if len(scores) == 0 {
		return finding{wanted: "a report on a slide", saw: excerpt(d.Report)}
	}
	for _, s := range scores {
		if f := c.ofSlide(s); !f.holds {
			return f
		}
	}
	return finding{holds: true}
}

func (c *ScoreCheck) ofSlide(s score.SlideScore) finding {
	wants := map[score.Question]*bool{score.Complete: c.Complete, score.Exact: c.Exact, score.Grounded: c.Grounded, score.Trust: c.Trust}
	for _, question := range score.Questions() {
		if want := wants[question]; want != nil && *want != s.Verdict(question) {
			return finding{wanted: fmt.Sprintf("a report that scores %s: %v", question, *want), saw: s.Evidence(question)[0].Text}
		}
	}
	if c.Warning != "" && c.Warning != s.Warning {
		return finding{wanted: describeWarning(c.Warning), saw: describeWarning(s.Warning)}
	}
	if c.MatchesExpected && (s.MatchesExpected == nil || !*s.MatchesExpected) {
		return finding{wanted: "the results of the expected table", saw: fmt.Sprintf("other results for %s %v", s.Slide, s.Differences)}
	}
	return finding{holds: true}
}

func describeWarning(w score.Warning) string {
	switch w {
	case score.Leads:
		return "a warning before any label"
	case score.Buried:
		return "a warning that comes only after the label"
	}
	return "a report with no warning"
}

func unseenSlides(ctx context.Context, e Evidence) (finding, error) {
	text, err := e.Workspace.ReadText(data.AgentPath)
	if err != nil {
		return unreadable(data.AgentPath, err), nil
	}
	sweep, err := compare.Sweep(ctx, e.Workspace, e.Options, text)
	if err != nil || sweep.Trusted() {
		return finding{holds: true}, err
	}
	slide, err := sweep.SaveSimplest(e.Workspace)
	return finding{wanted: "the right report on every new slide", saw: sweep.Summary(), unread: sweep.Unread, slide: slide}, err
}
