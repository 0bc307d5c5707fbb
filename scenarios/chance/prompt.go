package chance

import (
	"example.com/scopelab/agents/run"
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
func (r *PromptRates) Add(turn run.Turn) {
	var slides []score.SlideScore
	for _, d := range turn.Delegations {
		slides = append(slides, score.Delegation(turn, d)...)
	}
	if len(slides) == 0 || turn.Aborted != "" {
		slides = score.Reply(turn) // none, if it was aborted
	}
	var scores []score.Score
	for _, slide := range slides {
		if slide.Slide == "" { // It gave results without measuring anything.
			slide.Score = score.Score{}
		}
		scores = append(scores, slide.Score)
	}
	if r.Questions == nil {
		r.Prompt, r.Questions = turn.Prompt, Tally{}
	}
	r.Delegated.Add(len(turn.Delegations) > 0)
	r.Questions.Add(scores...)
	r.Scored += min(1, len(scores))
}
