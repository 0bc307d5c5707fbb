package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/trial"
)

var errNothingToReadBy = errors.New("this agent has no cases, so the offline model does not know its tools and " +
	"cannot read its rules; make them with `scopelab new`, or name a cases file with --cases")

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain AGENT.md",
		Short: "Show the rules that the offline model reads in an agent file",
		Long: `Explain prints an agent's instructions line by line, with what the offline model
makes of each. It follows all of a line marked ✓, and an unmarked line asks for
nothing that it does. A line marked ? is followed in part or not at all, or
contradicts another: the words left over are underlined, and the exit code is 1.

The names of the tools and their fields come from the agent's cases.`,
		Example: `  scopelab explain .claude/agents/tissue-analyst.md
  scopelab explain run-qc.md --cases cases/run-qc.yaml --json`,
		Args: argsBetween(1, 1, "name one agent file: scopelab explain .claude/agents/tissue-analyst.md"),
		RunE: func(_ *cobra.Command, args []string) error { return a.explain(args[0]) },
	}
	a.jsonFlag(cmd)
	a.casesFlag(cmd)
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
	ws, err := a.openForCases()
	if err != nil {
		return err
	}
	set, err := a.casesOf(ws, trial.Version{Name: file, Text: text})
	if err != nil {
		return err
	}
	if set == nil {
		return errNothingToReadBy
	}
	plan := reader.Read(agent.Body, agent.BodyLine, set.Vocabulary)
	lines := slices.DeleteFunc(plan.Lines(), func(line reader.Line) bool { return line.Text == "" })
	result := struct {
		Agent string        `json:"agent"`
		Lines []reader.Line `json:"lines"`
	}{agent.Name, lines}
	return verdict(a.printResult(result, func() { a.printReading(lines) }), len(plan.Unread()) == 0)
}

func (a *app) printReading(lines []reader.Line) {
	for _, line := range lines {
		a.printf("%4d  %s\n", line.Number, strings.ReplaceAll(line.Text, "\t", " "))
		if line.Leftover != nil {
			a.printf("      %s\n", underline(line))
		}
		switch line.Status {
		case reader.Understood:
			a.printf("      ✓ %s\n", line.Reading)
		case reader.Unread:
			a.printf("      ? %s\n", strings.TrimSpace(wording.Capitalised(line.Problem)+". "+line.Followed()))
		}
	}
	if !slices.ContainsFunc(lines, func(line reader.Line) bool { return line.Reading != "" }) {
		a.printf("No rules were found. The agent calls its tools in order, and reports the verdict and the numbers.\n")
	}
}

// underline returns what stands below a line to point at its leftover words.
func underline(line reader.Line) string {
	width := func(text string) int { return ansi.StringWidth(strings.ReplaceAll(text, "\t", " ")) }
	var marks strings.Builder
	end := 0
	for _, span := range line.Leftover {
		marks.WriteString(strings.Repeat(" ", width(line.Text[end:span.Start])))
		marks.WriteString(strings.Repeat("~", width(span.Of(line.Text))))
		end = span.End
	}
	return marks.String()
}
