package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/permissions"
)

func (a *app) accessCommand() *cobra.Command {
	var by string
	cmd := &cobra.Command{
		Use:   "access [TOOL INPUT_JSON]",
		Short: "Explain what Claude Code would do with a tool call, or who can reach data/",
		Long: `Access says whether Claude Code would allow a call, ask about it or deny it, or
whether the agent lacks the tool, and why. It reads the project's settings and your
own, and runs nothing. With no call it shows who can reach data/ by which route.`,
		Example: `  scopelab access
  scopelab access Read '{"file_path": "data/case_001.pgm"}' --by tissue-analyst
  scopelab access Bash '{"command": "grep -r P2 ."}'`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			project, err := a.openProjectOrStarter()
			if err != nil {
				return err
			}
			defer project.Close()
			files := project.FS()
			if project.Dir() != "" {
				files = os.DirFS(project.Dir()) // Claude Code follows links out of the project.
			}
			survey := permissions.NewSurvey(files, project.Dir(), homeFiles())
			if survey.Faults != nil {
				a.notef("%v\n", survey.Faults)
			}
			if len(args) == 0 {
				return a.printMatrix(survey.Matrix())
			}
			decision, err := survey.Explain(by, args[0], append(args, "{}")[1])
			if err != nil {
				return err
			}
			return a.printResult(decision, func() { a.printf("%s: %s\n", decision.Outcome, decision.Why) })
		},
	}
	cmd.Flags().StringVar(&by, "by", permissions.MainAgent, "the `agent` that makes the call")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) printMatrix(table permissions.Table) error {
	if a.json {
		return a.printJSON(table)
	}
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for i, agent := range table.Agents {
		fmt.Fprintln(columns, agent)
		for _, route := range table.Routes {
			fmt.Fprintf(columns, "  %s\t%s\t%s\n", route.Label, route.Cells[i].Label(), route.Cells[i].Why)
		}
	}
	err := columns.Flush()
	a.printf("Who can reach %s\n\n%s\n%s\n", table.Folder, &out, table.Summary())
	return err
}
