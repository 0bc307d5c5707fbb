package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/intake"
	"example.com/scopelab/lessons/gradebook/lms/export"
	"example.com/scopelab/lessons/gradebook/lms/sheet"
	"example.com/scopelab/lessons/roster"
)

type gradeFlags struct {
	intake.Request
	columns             []string
	learner, out, title string
	evaluate            bool
	opinion             opinionFlags
}

func (a *app) gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade [PATH...]",
		Short: "Grade a class's answers",
		Long: `Grade marks hand-ins (files, a folder or a zip file), the folder of a class that
joined over SSH, or a CSV or .xlsx file as Google Forms, Microsoft Forms, Canvas
or Moodle exports it, or with the columns learner, question and answer. It says
how it matched the columns, and asks where it cannot tell. Nothing leaves this
machine, unless you name a second reader with --model.

The marks are kept in a gradebook for each class, in this folder or that of -C.
Answers that the grader is unsure of have no points until you decide them in
scopelab review. Grading again only adds: it keeps every learner, every earlier
answer and your decisions. With no PATH, grade shows or exports the gradebook as
it stands.`,
		Example: `  scopelab grade responses.csv --roster class.csv
  scopelab grade handins/
  scopelab grade moodle.xlsx --column "Response 1=8a" --column rest=skip
  scopelab grade --out marks/
  scopelab grade --learner learner-01@example.com
  scopelab grade --evaluate --rubric my-rubric.yaml`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.Paths = paths
			if a.courseDir != "" && (f.evaluate || f.opinion.draft != "") {
				f.RubricFile = cmp.Or(f.RubricFile, filepath.Join(a.courseDir, lessons.RubricPath))
			}
			if f.opinion.draft != "" {
				return a.draftExamples(cmd.Context(), f)
			}
			if f.evaluate {
				return a.evaluate(f)
			}
			return a.grade(cmd.Context(), f)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.RubricFile, "rubric", "", "mark by this rubric `file` (default: the class's, or the course's)")
	flags.StringVar(&f.RosterFile, "roster", "", "a class list `file`, to show who is missing or unknown")
	flags.StringSliceVar(&f.Asked, "asked", nil, "the `questions` that count (default: those that the class reached)")
	flags.StringArrayVar(&f.columns, "column", nil,
		"say what a column holds, as `COLUMN=WHAT`: a question's id, name, id, email or skip")
	flags.StringVar(&f.Sheets.Encoding, "encoding", "",
		"the `name` of a CSV file's encoding, if it is neither Unicode nor Windows-1252")
	flags.StringVarP(&f.out, "out", "o", "", "export to a folder, or the gradebook alone to a .csv or .xlsx `path`")
	flags.StringVar(&f.title, "title", export.DefaultTitle, "the assignment's `name` in Canvas or Moodle")
	flags.StringVar(&f.learner, "learner", "", "show what lies behind the marks of one learner, by `id`, email or name")
	flags.BoolVar(&f.evaluate, "evaluate", false, "cross-validate the rubric on its own examples, and grade nothing")
	f.opinion.addTo(cmd)
	classFlags(cmd, &f.Class, &f.By)
	a.courseFlag(cmd)
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) grade(ctx context.Context, f gradeFlags) error {
	adviser, err := f.opinion.adviser()
	if err != nil {
		return err
	}
	folder, err := a.openGraded(len(f.Paths) > 0)
	if err != nil {
		return err
	}
	defer folder.Close()
	shelf := gradebook.Shelf{Folder: folder}

	book, report, err := a.takeIn(ctx, shelf, f)
	if err != nil {
		return err
	}
	var opinionErr error // The marks are shown all the same.
	if adviser != nil {
		book, opinionErr = a.gatherOpinions(ctx, shelf, book, adviser)
	}
	var written export.Result
	if f.out != "" {
		if written, err = export.Write(book, f.out, f.title); err != nil {
			return err
		}
	}
	switch {
	case f.learner != "":
		err = a.printLearner(book, f.learner)
	case a.json:
		err = a.printJSON(struct {
			export.Records
			Summary gradebook.Summary `json:"summary"`
			Roster  roster.Attendance `json:"roster"`
			Read    intake.Report     `json:"read,omitzero"`
			Written export.Result     `json:"written,omitzero"`
		}{export.RecordsOf(book, book.Learners...), book.Summary(), book.Attendance(), report, written})
	default:
		a.printIntake(report)
		a.printf("%s\n", export.Summary(book))
		a.printWritten(written)
		a.printNextStep(shelf, book, f.out != "")
	}
	for _, problem := range report.Unread {
		a.notef("Not graded: %s\n", problem)
	}
	return verdict(errors.Join(err, opinionErr), len(report.Unread) == 0)
}

// takeIn returns the class's book, with whatever the flags add to it.
func (a *app) takeIn(ctx context.Context, shelf gradebook.Shelf, f gradeFlags) (*gradebook.Book, intake.Report, error) {
	if len(f.Paths) == 0 && f.RubricFile == "" && f.RosterFile == "" && f.Asked == nil {
		book, err := shelf.Open(f.Class)
		return book, intake.Report{}, err
	}
	var err error
	if f.Sheets.Told, err = parseColumns(f.columns); err != nil {
		return nil, intake.Report{}, err
	}
	if f.Course, err = a.loadCourse(); err != nil {
		return nil, intake.Report{}, err
	}
	if a.interactive() {
		f.Sheets.Ask = func(d sheet.Doubt) (string, error) { return a.askColumn(ctx, d) }
	}
	bar := newProgressBar(a.stderr)
	defer bar.erase()
	f.By, f.Version, f.Progress = decider(f.By), version(), bar.show
	return intake.Grade(ctx, shelf, f.Request)
}

func parseColumns(flags []string) (map[string]string, error) {
	told := map[string]string{}
	for _, flag := range flags {
		at := strings.LastIndex(flag, "=")
		if at < 0 {
			return nil, fmt.Errorf("--column %s does not say what the column holds; write it as --column 5=8a", flag)
		}
		told[strings.TrimSpace(flag[:at])] = strings.TrimSpace(flag[at+1:])
	}
	return told, nil
}

func (a *app) askColumn(ctx context.Context, d sheet.Doubt) (string, error) {
	a.notef("Cannot tell what this is: %s\n", d)
	question := "Which of " + strings.Join(d.Choices, ", ") + "?"
	if d.Guess != "" {
		question += " [" + d.Guess + "]"
	}
	for {
		choice, err := a.askLine(ctx, question)
		if choice = cmp.Or(choice, d.Guess); err != nil || slices.Contains(d.Choices, choice) {
			return choice, err
		}
	}
}

func (a *app) printIntake(report intake.Report) {
	for _, s := range report.Sheets {
		a.printf("Read %s of %s: %s\n", wording.Count(s.Rows, "row"), s.Path, s.Form)
		for _, m := range s.Matches {
			place := "label"
			if m.Column > 0 {
				place = fmt.Sprintf("column %d", m.Column)
			}
			a.printf("  %-9s  %-24s  %-10s  %s\n", place, wording.Shorten(m.Heading, 24), m.Holds, m.How)
		}
		a.printNotes(s.Notes)
		a.printf("\n")
	}
	if report.HandIns > 0 {
		a.printf("Read %s\n", wording.Count(report.HandIns, "hand-in"))
	}
	if report.Roster != "" {
		a.printf("Read the roster: %s\n", report.Roster)
	}
	a.printNotes(report.Notes)
	if report.HandIns > 0 || report.Roster != "" || len(report.Notes) > 0 {
		a.printf("\n")
	}
}

func (a *app) printWritten(written export.Result) {
	for _, file := range written.Files {
		a.printf("Wrote %s\n", file)
	}
	a.printNotes(written.Notes)
}

func (a *app) printNotes(notes []string) {
	for _, note := range notes {
		a.printf("Note: %s\n", note)
	}
}
