package score

import (
	"errors"
	"fmt"
	"slices"

	"example.com/scopelab/agents/claudecode/stream"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
)

// A LogScore scores what one report in a log of Claude Code says of one subject.
type LogScore struct {
	// By is the subagent's name, or [run.Main] if the main agent did the work itself.
	By     string `json:"by"`
	Report string `json:"report"`
	SubjectScore
}

// Log scores each report in a saved stream or a transcript against the tool results
// beside it. Work that failed or was cut short is not the agent's fault, and is
// not scored: there is an error in its place.
func (s *Scorer) Log(log stream.Log) (scores []LogScore, unscored []error) {
	add := func(by, report string, fault error, calls []run.Call, subjects []SubjectScore) {
		if i := slices.IndexFunc(calls, s.isWork); fault == nil && len(subjects) == 0 && i >= 0 {
			fault = fmt.Errorf("it got no result and claims none (%s, %s: %.100s)",
				run.ShortName(calls[i].Tool), calls[i].Outcome, calls[i].Output)
		}
		if fault != nil {
			unscored = append(unscored, fmt.Errorf("the work of %s is not scored: %w", by, fault))
			return
		}
		for _, subject := range subjects {
			scores = append(scores, LogScore{By: by, Report: report, SubjectScore: subject})
		}
	}
	for _, turn := range log.Turns {
		for _, d := range turn.Delegations {
			calls, fault := turn.CallsIn(d.Context), turn.Faults[d.Context]
			// A subagent with another job may quote a result without having done the work.
			if fault != nil || d.Agent == s.set.Agent || slices.ContainsFunc(calls, s.isWork) {
				add(d.Agent, d.Report, fault, calls, s.Delegation(turn.Turn, d))
			}
		}
		calls, fault := turn.CallsIn(run.Main), turn.Faults[run.Main]
		if _, failed := errors.AsType[*stream.Failure](fault); failed || slices.ContainsFunc(calls, s.isWork) {
			add(run.Main, turn.Reply, fault, calls, s.Reply(turn.Turn))
		}
	}
	return scores, unscored
}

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
		overall.Unchecked = overall.Unchecked || s.Unchecked
		overall.Findings = append(overall.Findings, s.Findings...)
	}
	return overall
}

// OfCase keeps the scores of a named case's subject.
func (s *Scorer) OfCase(scores []LogScore, c cases.Case) []LogScore {
	short := s.naming.short(c.Subject)
	return slices.DeleteFunc(scores, func(score LogScore) bool { return s.naming.short(score.Subject) != short })
}
