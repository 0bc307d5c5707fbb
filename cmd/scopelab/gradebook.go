package main

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/user"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/export"
)

// This file holds what handin, grade and review share.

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

func (a *app) showLearner(book *gradebook.Book, who string) error {
	learner, err := book.Find(who)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(export.RecordsOf(book, learner))
	}
	a.printf("%s", export.Appeal(book, learner))
	return nil
}

// showNextStep says where the class stands, with a command that can be pasted.
func (a *app) showNextStep(shelf gradebook.Shelf, book *gradebook.Book, exported bool) {
	which := ""
	if a.dir != "" {
		which = " -C " + strconv.Quote(a.dir)
	}
	if len(shelf.Names()) > 1 {
		which += " --class " + book.Name
	}
	switch pending := book.Pending(book.Parts()...); {
	case pending > 0:
		a.printf("%s to review, with no points until then. Next: scopelab review%s\n", gradebook.Count(pending, "answer"), which)
	case book.Finalised == nil:
		a.printf("Nothing is left to review. To freeze the marks: scopelab review%s --finalise\n", which)
	case exported:
		a.printf("Finalised by %s.\n", book.Finalised)
	default:
		a.printf("Finalised by %s. To export: scopelab grade%s --out marks\n", book.Finalised, which)
	}
}

// interactive reports whether a person is there to answer a question.
func (a *app) interactive() bool {
	in, inIsFile := a.stdin.(*os.File)
	out, outIsFile := a.stderr.(*os.File)
	return inIsFile && outIsFile && term.IsTerminal(int(in.Fd())) && term.IsTerminal(int(out.Fd()))
}

// askLine puts a question on a terminal, which hands over one line at a time.
func (a *app) askLine(ctx context.Context, question string) (string, error) {
	a.notef("%s ", question)
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := bufio.NewReader(a.stdin).ReadString('\n'); err == nil {
			lines <- strings.TrimSpace(line)
		}
	}()
	select {
	case line, answered := <-lines:
		if answered {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errors.New("stopped at a question, so nothing was changed")
}
