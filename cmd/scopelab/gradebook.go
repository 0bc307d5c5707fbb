package main

import (
	"os"
	"os/user"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/export"
)

// This file holds what grade and review share.

func classFlags(cmd *cobra.Command, class, by *string) {
	cmd.Flags().StringVar(class, "class", "", "the gradebook's `name`, where a folder has several")
	cmd.Flags().StringVar(by, "by", "", "the `name` to record with decisions (default: your user name)")
}

// gradingMemory is where the collector starts to work harder. Left alone, it lets a large class take twice its size.
const gradingMemory = 700 << 20

// openGraded opens -C, or the nearest folder with gradebooks. New answers go to one above only if it is
// a project, since a folder for each year or course may use the same names for its classes.
func (a *app) openGraded(adding bool) (*store.Workspace, error) {
	debug.SetMemoryLimit(gradingMemory)
	dir, _ := nearest(".", func(dir string) bool { return store.Exists(os.DirFS(dir), gradebook.Dir) })
	if a.dir != "" || dir == "." || adding && projectAt(dir).kind < ownProject {
		return a.openHere()
	}
	a.notef("Using the gradebooks in %s\n", dir)
	return store.Open(dir)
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
