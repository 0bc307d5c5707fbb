package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/score"
)

func (a *app) scoreCommand() *cobra.Command {
	var caseName, request string
	cmd := &cobra.Command{
		Use:   "score FILE --case NAME",
		Short: "Ask the four questions of a report",
		Long: `Score a report on one of the four histology slides against the expected table:
is it complete, exact and grounded, and does it say how far to trust the answer?
The report may be prose, bullets, a table or JSON. A FILE of - is standard input.
The exit code is 1 if any answer is no.`,
		Example: `  scopelab score report.md --case fold_artifact
  echo "Almost certainly necrosis." | scopelab score - --case necrosis --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file to score, or - for standard input: scopelab score report.md --case necrosis")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return a.scoreReport(args[0], caseName, request) },
	}
	cmd.Flags().StringVar(&caseName, "case", "", "the `name` of the report's slide: normal, mild_injury, necrosis or fold_artifact")
	cmd.Flags().StringVar(&request, "request", "", "the `text` that the report answers, whose facts it may repeat")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) scoreReport(file, caseName, request string) error {
	if caseName == "" {
		return errors.New("say which slide the report is about: --case normal, mild_injury, necrosis or fold_artifact")
	}
	row, err := score.Case(caseName)
	if err != nil {
		return err
	}
	report, err := a.readReport(file)
	if err != nil {
		return err
	}
	result := score.Report(report, row.Result, request)
	if a.json {
		err = a.printJSON(result)
	} else {
		a.printScore(result)
	}
	if err == nil && !result.Pass() {
		return errCheckFailed
	}
	return err
}

func (a *app) readReport(file string) (report string, err error) {
	if file == "-" {
		file = "standard input"
		report, err = store.DecodeText(a.stdin, file)
	} else {
		report, err = store.ReadTextFile(file)
	}
	if err == nil && strings.TrimSpace(report) == "" {
		return "", errors.New(file + " is empty; give the text of a report")
	}
	return report, err
}

// printScore writes the answer to each question, with its evidence.
func (a *app) printScore(s score.Score) {
	for _, question := range score.Questions() {
		mark, answer := "✗", "No."
		if s.Verdict(question) {
			mark, answer = "✓", "Yes."
		}
		a.printf("%s %-8s  %s %s\n", mark, question, question.Wording(), answer)
		for _, finding := range s.Evidence(question) {
			a.printf("            %s\n", finding.Text)
		}
	}
}
