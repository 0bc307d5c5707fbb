package main

import (
	"slices"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/store"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain AGENT.md",
		Short: "Show the rules that the offline model reads in an agent file",
		Long: `Explain prints an agent's instructions line by line, with what the offline model
makes of each. A line marked ✓ is a rule that it follows, and an unmarked line has no
effect on it. A line marked ? looks like a rule and could not be read: a wording that
can be read follows it, and the exit code is 1.`,
		Example: `  scopelab explain .claude/agents/tissue-analyst.md
  scopelab explain docs/subagent_versions/v2_checks_confidence.md --json`,
		Args: argsBetween(1, 1, "name one agent file: scopelab explain .claude/agents/tissue-analyst.md"),
		RunE: func(_ *cobra.Command, args []string) error { return a.explain(args[0]) },
	}
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) explain(file string) error {
	text, err := store.ReadTextFile(file)
	if err != nil {
		return err
	}
	agent, err := agents.Parse(file, text)
	if err != nil {
		return err
	}
	plan := reader.Read(agent.Body, agent.BodyLine)
	lines := slices.DeleteFunc(plan.Lines(), func(line reader.Line) bool { return line.Text == "" })
	result := struct {
		Agent string        `json:"agent"`
		Lines []reader.Line `json:"lines"`
	}{agent.Name, lines}
	return verdict(a.printResult(result, func() { a.printReading(lines) }), len(plan.Unread()) == 0)
}

func (a *app) printReading(lines []reader.Line) {
	for _, line := range lines {
		a.printf("%4d  %s\n", line.Number, line.Text)
		if line.Reading != "" {
			a.printf("      ✓ %s\n", line.Reading)
		}
		if line.Status == reader.Unread {
			a.printf("      ? Not wholly understood. A wording of this form can be read: %s\n", line.Try)
		}
	}
	if !slices.ContainsFunc(lines, func(line reader.Line) bool { return line.Reading != "" }) {
		a.printf("No rules were found. Given a slide, the agent measures it, classifies it and reports the label and the numbers.\n")
	}
}
