package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/lessons"
)

// courseFlag gives a command --course.
func (a *app) courseFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.courseDir, "course", "", "use the course in this `folder` (see: scopelab course copy)")
}

// courseFiles returns the files of the course that --course names, or ours.
func (a *app) courseFiles() fs.FS {
	if a.courseDir == "" {
		return lessons.Builtin()
	}
	return os.DirFS(a.courseDir)
}

func (a *app) loadCourse() (*lessons.Course, error) {
	course, err := lessons.Load(a.courseFiles())
	if err != nil {
		return nil, fmt.Errorf("the course in %q: %w", a.courseDir, err)
	}
	course.Program, _ = os.Executable() // Without it, one lab says that it cannot start its run.
	return course, nil
}

func (a *app) courseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "course", Short: "Copy the course to change it, and prove that a course is sound"}
	cmd.AddCommand(a.courseCopyCommand(), a.courseCheckCommand())
	return cmd
}

func (a *app) courseCopyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "copy DIR",
		Short: "Write the course's files into a folder",
		Long: `Copy writes the steps, the rubric and the scenarios into a folder, where you can
change them or add your own. It overwrites nothing.`,
		Example: `  scopelab course copy my-course
  scopelab --course my-course`,
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := lessons.Copy(lessons.Builtin(), args[0]); err != nil {
				return err
			}
			a.printf("The course is in %[1]s. After a change, run: scopelab course check %[1]s\n", args[0])
			return nil
		},
	}
}

func (a *app) courseCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Prove that every step can be failed and can be passed",
		Long: `Check does each step in a workspace of its own, with the offline model. Every task
must fail untouched and on each of its wrong solutions, and pass on its solution and
on each of its right attempts. Then it does the whole course in order, and runs its scenarios.`,
		Example: `  scopelab course check
  scopelab course check my-course`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				a.courseDir = args[0]
			}
			course, err := a.loadCourse()
			if err != nil {
				return err
			}
			proofs := lessons.Prove(cmd.Context(), course)
			err = a.printResult(map[string][]lessons.Proof{"steps": proofs}, func() { a.printProofs(proofs) })
			return verdict(err, !slices.ContainsFunc(proofs, func(p lessons.Proof) bool { return p.Problem != "" }))
		},
	}
	a.jsonFlag(cmd)
	a.courseFlag(cmd)
	return cmd
}

func (a *app) printProofs(proofs []lessons.Proof) {
	for _, proof := range proofs {
		note := proof.Problem
		if note == "" && proof.Tasks > 0 {
			note = fmt.Sprintf("tasks: %d, wrong solutions rejected: %d, other wordings accepted: %d",
				proof.Tasks, proof.Rejected, proof.Accepted)
		}
		note = strings.Join(append([]string{note}, proof.Notes...), ". ")
		a.printf("%s %-4s %-32s %s\n", mark(proof.Problem == ""), proof.Step, proof.Title, note)
	}
}
