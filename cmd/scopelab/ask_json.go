package main

import (
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/scenarios/score"
)

// conversation is what ask --json prints.
type conversation struct {
	Turns []scoredTurn `json:"turns"`
}

// scoredTurn is a turn as --json prints it: with scores, and with no list left null.
type scoredTurn struct {
	run.Turn
	Delegations []scoredDelegation `json:"delegations"`
}

type scoredDelegation struct {
	run.Delegation
	Unread []run.Line `json:"unread"`
	// Score is set if one subject was worked on, and Scores if several were.
	Score  *score.SubjectScore           `json:"score,omitempty"`
	Scores map[string]score.SubjectScore `json:"scores,omitempty"`
}

// scoredBy scores each report of a turn, if there are cases to score it by.
func scoredBy(set *cases.Set, turn run.Turn) scoredTurn {
	out := scoredTurn{Turn: turn, Delegations: []scoredDelegation{}}
	out.Calls = append([]run.Call{}, turn.Calls...)
	for _, delegation := range turn.Delegations {
		d := scoredDelegation{Delegation: delegation, Unread: append([]run.Line{}, delegation.Unread...)}
		d.Scores = map[string]score.SubjectScore{}
		var scores []score.SubjectScore
		if set != nil {
			scores = score.For(set).Delegation(turn, delegation)
		}
		if len(scores) == 1 {
			d.Score, scores = &scores[0], nil
		}
		for _, s := range scores {
			d.Scores[s.Subject] = s
		}
		out.Delegations = append(out.Delegations, d)
	}
	return out
}
