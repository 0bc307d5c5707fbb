package opinion

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/chance"
)

const draftingBrief = `You write made-up learners' answers, from which a marking program will learn.

%s
Reply with the answer alone, in one to three sentences, in other words than the good answer's.`

// Drafts is how many answers [Draft] asks for.
const Drafts = 24

// voices keep the drafts from all sounding alike. Their number shares no factor with that of
// the mixes of criteria, a power of two, so each mix gets several.
var voices = []string{
	"in plain words", "very tersely", "as someone whose first language is not English",
	"with the subject's technical terms", "casually, with an everyday comparison",
}

// Draft has a model write answers that meet each mix of a question's criteria. It keeps those that
// the model then marks as it was asked to write them, and returns them even with an error.
func Draft(ctx context.Context, model Model, q grading.Question, progress func(float64)) ([]grading.Example, error) {
	var drafts []grading.Example
	_, err := chance.Repeat(ctx, Drafts, func(i int) error {
		progress(float64(i) / Drafts)
		met, task := draftingTask(q, i)
		text, err := respond(ctx, model, fmt.Sprintf(draftingBrief, describe(q)), task)
		text = strings.TrimSpace(text)
		same := func(e grading.Example) bool { return e.Text == text }
		if err != nil || text == "" || slices.ContainsFunc(drafts, same) || slices.ContainsFunc(q.Examples, same) {
			return err
		}
		opinion, err := ask(ctx, model, q, text)
		if err == nil && slices.Equal(opinion.Met, met) {
			drafts = append(drafts, grading.Example{Text: text, Met: met, LabelledBy: "model " + model.Name()})
		}
		return err
	})
	return drafts, err
}

// draftingTask counts through the mixes of criteria in binary. Criteria past the fourth repeat the first four.
func draftingTask(q grading.Question, i int) (met []string, task string) {
	task = "Write an answer " + voices[i%len(voices)] + "."
	for place, c := range q.Criteria {
		if i>>(place%4)&1 == 0 {
			met = append(met, c.ID)
			task += "\nIt must be one that " + c.Description + "."
		} else {
			task += "\nIt must be wrong or silent on this point, and so not be one that " + c.Description + "."
		}
	}
	return met, task
}
