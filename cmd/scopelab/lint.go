package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/lint"
)

func (a *app) lintCommand() *cobra.Command {
	var (
		ignore []string
		strict bool
	)
	cmd := &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Say what Claude Code will really do with agent files and settings",
		Long: `Lint says whether each agent file loads and which tools it ends up with, and finds
permission rules that do nothing. It works on any project. A PATH is an agent file,
a settings file, a folder of agents or a project; the default is this project.

It exits with 1 if it finds an error. To silence a rule in one agent file, put
"# scopelab-ignore: RULE" in its frontmatter.`,
		Example: `  scopelab lint
  scopelab lint .claude/agents/tissue-analyst.md --json
  scopelab lint --strict --ignore no-stop-rule`,
		RunE: func(_ *cobra.Command, paths []string) error {
			ignored, err := lint.ParseRules(ignore)
			if err != nil {
				return err
			}
			dir := a.findProject().dir
			if paths = a.allUnderDir(paths); len(paths) == 0 {
				paths = []string{filepath.Join(dir, ".claude")}
			}
			home, _ := os.UserHomeDir() // without one there are no agents of the user's own
			files, err := lint.Paths(paths, dir, home, ignored)
			if err != nil {
				return err
			}
			failed := lint.Count(files, lint.Error) > 0 || strict && lint.Count(files, lint.Warning) > 0
			return verdict(a.printResult(map[string][]lint.File{"files": files}, func() { a.printLint(files) }), !failed)
		},
	}
	cmd.Flags().StringSliceVar(&ignore, "ignore", nil, "leave out the findings of these `rules`")
	cmd.Flags().BoolVar(&strict, "strict", false, "exit with 1 on warnings too")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) printLint(files []lint.File) {
	var out strings.Builder
	for _, file := range files {
		fmt.Fprintf(&out, "%s: %s\n", file.Path, file.Verdict())
		for _, f := range file.Findings {
			fmt.Fprintf(&out, "  %s:%d: %s: %s [%s]\n    fix: %s\n", file.Path, f.Line, f.Severity, f.Problem, f.Rule, f.Remedy)
		}
	}
	a.printf("%s\nfiles: %d, errors: %d, warnings: %d, notes: %d\n", &out, len(files),
		lint.Count(files, lint.Error), lint.Count(files, lint.Warning), lint.Count(files, lint.Note))
}
