package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/claudecode"
	"example.com/scopelab/agents/live"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/intake"
	"example.com/scopelab/lessons/gradebook/opinion"
	"example.com/scopelab/lessons/grading"
)

// opinionFlags are the part of grade that talks to a live model.
type opinionFlags struct {
	onlyWaiting           bool
	model, baseURL, draft string
}

const readerChoices = "anthropic:NAME, openai:NAME, ollama:NAME or claude-code"

func (f *opinionFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.model, "model", "",
		"have this `model` read every answer too, without names, and review where it disagrees: "+readerChoices)
	flags.BoolVar(&f.onlyWaiting, "second-opinion", false, "send --model only the answers that wait for review")
	flags.StringVar(&f.draft, "draft-examples", "", "have --model draft examples for this `question` of --rubric")
	flags.StringVar(&f.baseURL, "base-url", "", baseURLUsage)
}

// adviser returns nil if no second reader is wanted.
func (f *opinionFlags) adviser() (*opinion.Reader, error) {
	reader := &opinion.Reader{OnlyWaiting: f.onlyWaiting}
	var err error
	switch claude := (claudecode.Toolless{}); {
	case *f == opinionFlags{}:
		return nil, nil
	case f.model == "" || f.model == "offline":
		return nil, errors.New("a second reader needs a live model; add --model " + readerChoices)
	case f.model != claude.Name():
		reader.Model, err = live.New(f.model, f.baseURL)
	case f.baseURL != "":
		return nil, errors.New("claude-code has its own settings for a server; leave out --base-url")
	default:
		claude.Program, err = claudecode.Find()
		reader.Model = claude
	}
	return reader, err
}

// gatherOpinions returns the book as it then stands, even with an error.
func (a *app) gatherOpinions(
	ctx context.Context, shelf gradebook.Shelf, book *gradebook.Book, reader *opinion.Reader,
) (*gradebook.Book, error) {
	wanted := len(reader.Wanted(book))
	if wanted == 0 || book.Finalised != nil {
		a.notef("No answer is open to a second reading, so nothing was sent.\n")
		return book, nil
	}
	a.notef("Sending %s without names to %s, in one model call each.\n",
		wording.Count(wanted, "answer"), reader.Label())
	bar := newProgressBar(a.stderr)
	reader.Progress = bar.show
	book, tally, err := reader.Gather(ctx, shelf, book)
	bar.erase()
	if tally.Read > 0 {
		a.notef("%s read %s and disagrees with the grader on %d, which you decide in scopelab review.\n",
			reader.Name(), wording.Count(tally.Read, "answer"), tally.Disputed)
	}
	if tally.Read < wanted {
		a.notef("It gave no verdict on %d. Run this again to ask about those.\n", wanted-tally.Read)
	}
	return book, err
}

// draftExamples is grade --draft-examples.
func (a *app) draftExamples(ctx context.Context, f gradeFlags) error {
	if f.RubricFile == "" || len(f.Paths) > 0 {
		return errors.New("--draft-examples adds to a rubric of your own and grades nothing; give --rubric and no PATH")
	}
	reader, err := f.opinion.adviser()
	if err != nil {
		return err
	}
	rubric, err := intake.LoadRubric(f.RubricFile)
	if err != nil {
		return err
	}
	question, found := rubric.Question(f.opinion.draft)
	if !found {
		return fmt.Errorf("%s has no question with the id %q", f.RubricFile, f.opinion.draft)
	}
	folder, err := store.Open(filepath.Dir(f.RubricFile))
	if err != nil {
		return err
	}
	defer folder.Close()

	a.notef("Asking %s to write and then mark %d answers.\n", reader.Label(), opinion.Drafts)
	bar := newProgressBar(a.stderr)
	drafts, draftErr := opinion.Draft(ctx, reader, question, bar.show)
	bar.erase()
	if len(drafts) == 0 {
		return errors.Join(draftErr, errors.New("no draft was marked as it was meant, so none was kept"))
	}
	name, err := grading.AddExamples(folder, question, drafts)
	if err != nil {
		return err
	}
	path := filepath.Join(filepath.Dir(f.RubricFile), name)
	a.printf("Added %s to %s.\n", wording.Count(len(drafts), "model-labelled example"), path)
	if question.ExampleFile == "" {
		a.printf("To use them, give question %s this line:  example_file: %s\n", question.ID, name)
	}
	a.printf("They improve suggestions. One spares you review only after you check it and remove its labelled_by.\n")
	return draftErr
}
