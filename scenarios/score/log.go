package score

import (
	"errors"
	"fmt"
	"slices"

	"example.com/scopelab/agents/claudecode/stream"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

// A LogScore scores what one report in a log of Claude Code says of one slide.
type LogScore struct {
	// By is the subagent's name, or [run.Main] if the main agent measured the slide itself.
	By     string `json:"by"`
	Report string `json:"report"`
	SlideScore
}

// Log scores each report in a saved stream or a transcript against the tool results
// beside it. Work that failed or was cut short is not the agent's fault, and is
// not scored: there is an error in its place.
func Log(log stream.Log) (scores []LogScore, unscored []error) {
	add := func(by, report string, fault error, calls []run.Call, slides []SlideScore) {
		if i := slices.IndexFunc(calls, measures); fault == nil && len(slides) == 0 && i >= 0 {
			fault = fmt.Errorf("it measured nothing and claims no result (%s, %s: %.100s)", run.ShortName(calls[i].Tool), calls[i].Outcome, calls[i].Output)
		}
		if fault != nil {
			unscored = append(unscored, fmt.Errorf("the work of %s is not scored: %w", by, fault))
			return
		}
		for _, slide := range slides {
			scores = append(scores, LogScore{By: by, Report: report, SlideScore: slide})
		}
	}
	for _, turn := range log.Turns {
		for _, d := range turn.Delegations {
			calls, fault := turn.CallsIn(d.Context), turn.Faults[d.Context]
			// A subagent with another job may quote a result without having measured anything.
			if fault != nil || d.Agent == data.AgentName || slices.ContainsFunc(calls, measures) {
				add(d.Agent, d.Report, fault, calls, Delegation(turn.Turn, d))
			}
		}
		calls, fault := turn.CallsIn(run.Main), turn.Faults[run.Main]
		if _, failed := errors.AsType[*stream.Failure](fault); failed || slices.ContainsFunc(calls, measures) {
			add(run.Main, turn.Reply, fault, calls, Reply(turn.Turn))
		}
	}
	return scores, unscored
}

func measures(c run.Call) bool { return c.Is(tissue.AnalyzeTool) || c.Is(tissue.ClassifyTool) }

// Overall answers each question with yes only if all the scores do. Its
// warning is that of the first score that fails on trust, or else of the first.
func Overall(scores []LogScore) Score {
	overall := Score{Complete: true, Exact: true, Grounded: true, Trust: true}
	for i, s := range scores {
		if i == 0 || overall.Trust && !s.Trust {
			overall.Warning = s.Warning
		}
		overall.Complete, overall.Exact = overall.Complete && s.Complete, overall.Exact && s.Exact
		overall.Grounded, overall.Trust = overall.Grounded && s.Grounded, overall.Trust && s.Trust
		overall.Findings = append(overall.Findings, s.Findings...)
	}
	return overall
}

// OfCase keeps the scores of one slide of the expected table.
func OfCase(scores []LogScore, row Row) []LogScore {
	return slices.DeleteFunc(scores, func(s LogScore) bool { return caseName(s.Slide) != caseName(row.Slide) })
}
