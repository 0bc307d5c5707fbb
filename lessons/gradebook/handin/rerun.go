package handin

import (
	"context"
	"fmt"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/compare"
)

// Rerun marks an agent file by running it on slides that the learner has not
// seen: offline, in memory and with no shell. Where the fault may be the
// reader's and not the learner's, the mark is for review.
func Rerun(ctx context.Context, agentText string) (grading.Mark, error) {
	if agentText == "" {
		return mark(false, "No agent file was handed in.", ""), nil
	}
	if _, err := agents.Parse(data.AgentPath, agentText); err != nil {
		return mark(false, "Claude Code would not load it: "+err.Error(), ""), nil //nolint:nilerr // That is the mark.
	}
	swept, err := compare.Sweep(ctx, store.Scratch(data.Starter()), bench.Options{NoShell: true}, agentText)
	switch {
	case ctx.Err() != nil:
		return grading.Mark{}, ctx.Err()
	case err != nil:
		return mark(false, "", "it could not be run: "+err.Error()), nil //nolint:nilerr // One file must not hold up its class.
	case len(swept.Unread) > 0:
		first := swept.Unread[0]
		return mark(swept.Trusted(), swept.Summary(), fmt.Sprintf("the offline model could not read %s, from line %d: %q",
			wording.Count(len(swept.Unread), "line"), first.Number, wording.Shorten(first.Text, 120))), nil
	default:
		return mark(swept.Trusted(), swept.Summary(), ""), nil
	}
}

func mark(trusted bool, evidence, doubt string) grading.Mark {
	m := grading.Mark{
		Criteria: []grading.Verdict{{ID: gradebook.Trusted, Met: trusted, Certainty: 1, Evidence: evidence}},
		Review:   doubt != "", Reason: doubt,
	}
	if m.Review {
		m.Criteria[0].Certainty = 0.5
	}
	if trusted {
		m.Points = 1
	}
	return m
}
