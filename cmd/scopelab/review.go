package main

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
	"example.com/scopelab/tui/review"
	"example.com/scopelab/tui/theme"
)

type reviewFlags struct {
	gradebook.Ruling
	class, by, theme string
	finalise         bool
}

func (a *app) reviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:   "review",
		Short: "Decide the answers that the grader is unsure of",
		Long: `Review opens the gradebook that scopelab grade made, question by question, with
the least sure answers first and similar ones grouped. Your decisions are final,
are saved as you go, and teach the grader for the answers that remain.

With --learner it decides one answer, and with --finalise it freezes the marks,
without opening the screen. A change after that is logged, and moves no one
else's mark.`,
		Example: `  scopelab review
  scopelab review --learner learner-01 --question 8a --met none_enforces,real_wall --comment "Upheld on appeal."
  scopelab review --finalise`,
		Args: cobra.NoArgs,
		RunE: inFolder(a.openHere, func(ctx context.Context, folder *store.Workspace, _ []string) error {
			return a.review(ctx, gradebook.Shelf{Folder: folder}, f)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Learner, "learner", "", "decide an answer of this learner, by `id`, email or name")
	flags.StringVar(&f.Question, "question", "", "the `id` of that answer's question, or "+gradebook.AgentFile)
	flags.StringSliceVar(&f.Met, "met", nil, "all the `criteria` that the answer meets, or none")
	flags.StringVar(&f.Comment, "comment", "", "`text` for the learner")
	flags.BoolVar(&f.finalise, "finalise", false, "freeze the marks")
	flags.StringVar(&f.theme, "theme", "", "the screen's colours: dark, light or contrast")
	cmd.MarkFlagsRequiredTogether("learner", "question")
	classFlags(cmd, &f.class, &f.by)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) review(ctx context.Context, shelf gradebook.Shelf, f reviewFlags) error {
	book, err := shelf.Open(f.class)
	by, rules := decider(f.by), f.Met != nil || f.Comment != ""
	switch {
	case err != nil:
	case rules != (f.Learner != ""):
		err = errors.New("to decide one answer, give --learner and --question, with --met or --comment")
	case rules || f.finalise:
		book, err = shelf.Update(book.Name, func(b *gradebook.Book) (err error) {
			if rules {
				err = b.Rule(f.Ruling, by)
			}
			if err == nil && f.finalise {
				err = b.Finalise(by)
			}
			return err
		})
	case !a.interactive():
		err = errors.New("the review screen needs a terminal; without one, decide an answer with --learner, --question and --met")
	default:
		var look *theme.Theme
		if look, err = theme.New(lipgloss.NewRenderer(a.stderr), f.theme); err == nil {
			book, err = review.Run(ctx, shelf, book, by, look, tea.WithOutput(a.stderr))
		}
	}
	switch {
	case err != nil:
		return err
	case rules:
		return a.printLearner(book, f.Learner)
	case a.json:
		return a.printJSON(export.RecordsOf(book, book.Learners...))
	}
	a.printNextStep(shelf, book, false)
	return nil
}
