package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/handin"
	"example.com/scopelab/lessons/roster"
)

func (a *app) handinCommand() *cobra.Command {
	var learner roster.Person
	var out string
	cmd := &cobra.Command{
		Use:   "handin",
		Short: "Write your work to one file for your instructor",
		Long: `Handin writes one file with your name, your student id or email, your first and
last answer to each design question, your agent file and the steps that you
finished. It sends nothing: pass the file on as your instructor asks. You can
hand in again, and the latest file counts.`,
		Example: `  scopelab handin
  scopelab handin --name "Learner One" --email learner-01@example.com`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ws, err := a.openCourseWorkspace()
			if err != nil {
				return err
			}
			defer ws.Close()
			if err := a.identify(cmd.Context(), &learner); err != nil {
				return err
			}
			h, err := handin.Build(ws.FS(), learner)
			if err != nil {
				return err
			}
			path, err := h.SaveAt(cmp.Or(out, ws.Dir()))
			if err != nil {
				return err
			}
			return a.printHandIn(h, path)
		},
	}
	cmd.Flags().StringVar(&learner.Name, "name", "", "your `name`")
	cmd.Flags().StringVar(&learner.ID, "id", "", "your student `id`")
	cmd.Flags().StringVar(&learner.Email, "email", "", "your email `address`")
	cmd.Flags().StringVarP(&out, "out", "o", "", "the .json file, or the folder, to write to (default: the workspace)")
	a.jsonFlag(cmd)
	return cmd
}

// identify asks for what the flags left out.
func (a *app) identify(ctx context.Context, p *roster.Person) (err error) {
	p.Name, p.ID, p.Email = strings.TrimSpace(p.Name), strings.TrimSpace(p.ID), strings.TrimSpace(p.Email)
	for err == nil && p.Name == "" && a.interactive() {
		p.Name, err = a.askLine(ctx, "Your name:")
	}
	for err == nil && p.NameOnly() && a.interactive() {
		p.ID, err = a.askLine(ctx, "Your student id or email:")
	}
	if p.Email == "" && roster.IsEmail(p.ID) {
		p.Email, p.ID = p.ID, ""
	}
	switch {
	case err != nil:
		return err
	case p.Name == "" || p.NameOnly():
		return errors.New("a hand-in must say whose it is; give --name, and --id or --email")
	case p.Email != "" && !roster.IsEmail(p.Email):
		return fmt.Errorf("%q is not an email address; check it, or give a student id with --id", p.Email)
	}
	return nil
}

func (a *app) printHandIn(h handin.HandIn, path string) error {
	answered := append([]string{}, slices.Sorted(maps.Keys(h.Answers))...)
	if a.json {
		return a.printJSON(struct {
			File     string   `json:"file"`
			Answered []string `json:"answered"`
		}{path, answered})
	}
	agent := "included"
	if h.Agent == "" {
		agent = "none was found"
	}
	answers := cmp.Or(gradebook.List(answered), "none yet; write them in the course, then hand in again")
	a.printf("Wrote %s\n  From        %s\n  Answers     %s\n  Agent file  %s\n  Progress    %s finished\n",
		path, h.Learner, answers, agent, wording.Count(len(h.Finished), "step"))
	if len(h.Unearned) > 0 {
		a.printf("  Passed over %s, not run or only shown\n", wording.Count(len(h.Unearned), "task"))
	}
	a.printf("Nothing was sent. Pass this file to your instructor.\n")
	return nil
}
