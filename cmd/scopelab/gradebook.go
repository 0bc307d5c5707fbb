package main

import (
	"os/user"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
)

// This file holds what grade and review share.

func classFlags(cmd *cobra.Command, class, by *string) {
	cmd.Flags().StringVar(class, "class", "", "the gradebook's `name`, where a folder has several")
	cmd.Flags().StringVar(by, "by", "", "the `name` to record with decisions (default: your user name)")
}

// decider returns the name to record with a decision.
func decider(by string) string {
	if by != "" {
		return by
	}
	if current, err := user.Current(); err == nil && current.Username != "" {
		return current.Username
	}
	return "an instructor"
}

func (a *app) printLearner(book *gradebook.Book, who string) error {
	learner, err := book.Find(who)
	if err != nil {
		return err
	}
	return a.printResult(export.RecordsOf(book, learner), func() { a.printf("%s", export.Appeal(book, learner)) })
}

// printNextStep says where the class stands, with a command that can be pasted.
func (a *app) printNextStep(shelf gradebook.Shelf, book *gradebook.Book, exported bool) {
	which := ""
	if a.dir != "" {
		which = " -C " + strconv.Quote(a.dir)
	}
	if len(shelf.Names()) > 1 {
		which += " --class " + book.Name
	}
	pending, sample := book.Pending(book.Parts()...), book.Sample()
	switch {
	case pending > 0:
		a.printf("%s to review, with no points until then. Next: scopelab review%s\n",
			wording.Count(pending, "answer"), which)
	case book.Finalised == nil && sample.Left() > 0:
		a.printf("Nothing is left to review. Next, check a sample of %s and finalise: scopelab review%s\n",
			wording.Count(sample.Left(), "answer"), which)
	case book.Finalised == nil:
		a.printf("Nothing is left to review. To freeze the marks: scopelab review%s --finalise\n", which)
	case exported:
		a.printf("Finalised by %s.\n", book.Finalised)
	default:
		a.printf("Finalised by %s. To export: scopelab grade%s --out marks\n", book.Finalised, which)
	}
}
