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
	adjust                    float64
	class, by, theme          string
	remove, restore, finalise bool
}

func (a *app) reviewCommand() *cobra.Command {
	var f reviewFlags
	open := func() (*store.Workspace, error) { return a.openGraded(false) }
	cmd := &cobra.Command{
		Use:   "review",
		Short: "Decide the answers that the grader is unsure of",
		Long: `Review opens the gradebook that scopelab grade made, question by question, with
the least sure answers first and similar ones grouped. Your decisions are final,
are saved as you go, and teach the grader for the answers that remain.

Before you finalise, it shows a random sample of the marks that skipped review.

With --learner it decides one answer, adjusts a mark, or removes a learner,
without opening the screen. --finalise freezes the marks. A change after that is
logged, and moves no one else's mark.`,
		Example: `  scopelab review
  scopelab review --learner learner-01 --question 8a --met none_enforces,real_wall --comment "Upheld on appeal."
  scopelab review --learner learner-01 --adjust -2 --reason "Two days late."
  scopelab review --learner learner-02 --remove
  scopelab review --finalise`,
		Args: cobra.NoArgs,
		PreRun: func(cmd *cobra.Command, _ []string) {
			if cmd.Flags().Changed("adjust") {
				f.Adjust = &f.adjust
			}
		},
		RunE: inFolder(open, func(ctx context.Context, folder *store.Workspace, _ []string) error {
			return a.review(ctx, gradebook.Shelf{Folder: folder}, f)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Learner, "learner", "", "the learner to decide for, by `id`, email or name")
	flags.StringVar(&f.Question, "question", "", "the `id` of their answer's question, or "+gradebook.AgentFile)
	flags.StringSliceVar(&f.Met, "met", nil, "all the `criteria` that the answer meets, or none")
	flags.StringVar(&f.Comment, "comment", "", "`text` for the learner")
	flags.IntVar(&f.Attempt, "attempt", 0, "grade another attempt, by its `number` in grade --learner")
	flags.Float64Var(&f.adjust, "adjust", 0, "`points` to add to the answer or, with no --question, to the total")
	flags.StringVar(&f.Reason, "reason", "", "`text` that tells the learner why the mark is adjusted")
	flags.BoolVar(&f.remove, "remove", false, "take the learner out of the class; their work is kept")
	flags.BoolVar(&f.restore, "restore", false, "put a removed learner back")
	flags.BoolVar(&f.finalise, "finalise", false, "freeze the marks")
	flags.StringVar(&f.theme, "theme", "", "the screen's colours: dark, light or contrast")
	for _, other := range []string{"question", "met", "comment", "attempt", "adjust"} {
		cmd.MarkFlagsMutuallyExclusive("remove", "restore", other)
	}
	classFlags(cmd, &f.class, &f.by)
	a.jsonFlag(cmd)
	return cmd
}

// rules reports whether the flags change one learner's marks.
func (f reviewFlags) rules() bool {
	return f.Met != nil || f.Comment != "" || f.Attempt != 0 || f.Adjust != nil
}

func (f reviewFlags) check() error {
	switch acts := f.rules() || f.remove || f.restore; {
	case f.Reason != "" && f.Adjust == nil:
		return errors.New("--reason explains an adjustment; add --adjust, or use --comment")
	case acts && f.Learner == "":
		return errors.New("say whose work this is for, with --learner")
	case !acts && (f.Learner != "" || f.Question != ""):
		return errors.New("say what to do for them: --met, --comment, --attempt, --adjust, --remove or --restore")
	default:
		return nil
	}
}

func (f reviewFlags) apply(b *gradebook.Book) (err error) {
	switch {
	case f.rules():
		err = b.Rule(f.Ruling, f.by)
	case f.remove:
		err = b.Remove(f.Learner, f.by)
	case f.restore:
		err = b.Restore(f.Learner, f.by)
	}
	if err != nil || !f.finalise {
		return err
	}
	return b.Finalise(f.by)
}

func (a *app) review(ctx context.Context, shelf gradebook.Shelf, f reviewFlags) error {
	if err := f.check(); err != nil {
		return err
	}
	book, err := shelf.Open(f.class)
	if err != nil {
		return err
	}
	f.by = decider(f.by)
	// Where there is a person to check the sample, the way to finalising leads through it.
	sampleFirst := a.interactive() && book.Finalised == nil && book.Sample().Left() > 0
	if f.Learner != "" || f.finalise && !sampleFirst {
		book, err = shelf.Update(book.Name, f.apply)
	} else {
		book, err = a.openReview(ctx, shelf, book, f)
	}
	switch {
	case err != nil:
		return err
	case f.rules():
		return a.printLearner(book, f.Learner)
	case a.json:
		return a.printJSON(export.RecordsOf(book, book.Learners...))
	case f.remove:
		a.printf("Removed %s. Their work is kept, and --restore puts it back.\n", f.Learner)
	case f.restore:
		a.printf("Restored %s.\n", f.Learner)
	case book.Finalised != nil:
		a.printf("%s", indent("", book.Sample().String()))
	}
	a.printNextStep(shelf, book, false)
	return nil
}

func (a *app) openReview(
	ctx context.Context, shelf gradebook.Shelf, book *gradebook.Book, f reviewFlags,
) (*gradebook.Book, error) {
	if !a.interactive() {
		return nil, errors.New("the review screen needs a terminal; " +
			"without one, decide an answer with --learner, --question and --met")
	}
	look, err := theme.New(lipgloss.NewRenderer(a.stderr), f.theme)
	if err != nil {
		return nil, err
	}
	return review.Run(ctx, review.Config{Shelf: shelf, Book: book, By: f.by, Theme: look}, tea.WithOutput(a.stderr))
}
