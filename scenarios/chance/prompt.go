package chance

import (
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/scenarios/score"
)

// PromptRates sum up the runs of one prompt. The zero value is ready for [PromptRates.Add].
type PromptRates struct {
	Prompt    string `json:"prompt"`
	Delegated Rate   `json:"delegated"`
	// Scored counts the runs that gave a result. With none, the prompt may not have asked for one.
	Scored    int   `json:"scored"`
	Questions Tally `json:"questions"`
}

// Add counts a turn by its subagents' reports or, if it has none, by the main agent's reply.
func (r *PromptRates) Add(set *cases.Set, turn run.Turn) {
	if r.Questions == nil {
		r.Prompt, r.Questions = turn.Prompt, Tally{}
	}
	r.Delegated.Add(len(turn.Delegations) > 0)
	if set == nil {
		return
	}
	scorer := score.For(set)
	var subjects []score.SubjectScore
	for _, d := range turn.Delegations {
		subjects = append(subjects, scorer.Delegation(turn, d)...)
	}
	if len(subjects) == 0 || turn.Aborted != "" {
		subjects = scorer.Reply(turn) // none, if it was aborted
	}
	var scores []score.Score
	for _, subject := range subjects {
		if !subject.Conduct.Called { // It gave results that no tool returned.
			subject.Score = score.Score{}
		}
		scores = append(scores, subject.Score)
	}
	r.Questions.Add(scores...)
	r.Scored += min(1, len(scores))
}
