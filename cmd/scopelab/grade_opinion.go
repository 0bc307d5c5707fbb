package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/live"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/opinion"
)

// opinionFlags are the part of grade that talks to a live model.
type opinionFlags struct {
	wanted         bool
	model, baseURL string
}

func (f *opinionFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.wanted, "second-opinion", false, "send the answers that wait for review to --model, without names, for advice that moves no mark")
	flags.StringVar(&f.model, "model", "", "the `model` for --second-opinion: anthropic:NAME, openai:NAME or ollama:NAME")
	flags.StringVar(&f.baseURL, "base-url", "", baseURLUsage)
}

// adviser returns nil if no second opinion is wanted.
func (f *opinionFlags) adviser() (*live.Model, error) {
	switch {
	case f.wanted && f.model == "":
		return nil, errors.New("--second-opinion needs a live model; add --model anthropic:NAME, openai:NAME or ollama:NAME")
	case f.wanted:
		return live.New(f.model, f.baseURL)
	case f.model != "" || f.baseURL != "":
		return nil, errors.New("marks come from the rubric, never from a model; add --second-opinion for advice, or leave out --model")
	default:
		return nil, nil
	}
}

// gatherOpinions returns the book as it then stands, even with an error.
func (a *app) gatherOpinions(ctx context.Context, shelf gradebook.Shelf, book *gradebook.Book, model *live.Model) (*gradebook.Book, error) {
	wanted := len(opinion.Wanted(book))
	if wanted == 0 {
		a.notef("No answer waits for a second opinion, so nothing was sent.\n")
		return book, nil
	}
	a.notef("Sending %s without names to %s, in one model call each.\n", wording.Count(wanted, "answer"), model.Label())
	book, gained, err := opinion.Gather(ctx, shelf, book, model)
	a.notef("Kept %s for scopelab review. No mark has changed.\n", wording.Count(gained, "second opinion"))
	if gained < wanted {
		a.notef("Run this again to ask about the other %d.\n", wanted-gained)
	}
	return book, err
}
