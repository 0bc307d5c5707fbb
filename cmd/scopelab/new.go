package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/newagent"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/scenarios/trial"
)

// newFlags are the questions of new, as flags.
var newFlags = []struct {
	topic newagent.Topic
	usage string
}{
	{newagent.Job, "its job, in one `sentence`"},
	{newagent.Subject, "the `word` for what it works on, such as run"},
	{newagent.Name, "the agent's `name`"},
	{newagent.Tool, "the `name` of a tool; repeat it, with its --input and --result, in the order of the work"},
	{newagent.Input, "what that tool is given, as `name=value`"},
	{newagent.Result, "an `example` of its result, as JSON or name: value; with none, the real tool is called"},
	{newagent.Verdict, "the `field` that a reader acts on"},
	{newagent.Reason, "the `field` that explains any trouble"},
	{newagent.Always, "the `fields` that every report holds, with commas between"},
	{newagent.Refuse, "the `work` that it must refuse"},
	{newagent.StopWhen, "the `condition` on which it gives no verdict"},
	{newagent.WarnWhen, "the `condition` on which a warning must lead"},
}

func (a *app) newCommand() *cobra.Command {
	given := map[newagent.Topic]*[]string{}
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Make an agent of your own, with its cases and its tests",
		Long: `New asks what the agent is for, which tools it uses, what every report holds, and
when a result should not be trusted. It writes the agent, its cases and a suite,
overwriting nothing, and then looks for gaps. A tool can be one of the project's
servers', or just a name with an example of its result.

With any flag it asks nothing, and takes the usual answer where a flag is missing.`,
		Example: `  scopelab new
  scopelab new --job "Check the quality of a sequencing run" --subject run \
    --tool run_metrics --input run_id=R-104 --result "complete: true, q30: 91.2, notes: ok" \
    --tool grade_run --input run_id=R-104 --result "grade: pass" \
    --reason notes --stop-when "complete is false" --warn-when "q30 is below 80"`,
		Args: cobra.NoArgs,
		RunE: inFolder(a.openProject, func(ctx context.Context, ws *store.Workspace, _ []string) error {
			return a.newAgent(ctx, ws, given)
		}),
	}
	for _, flag := range newFlags {
		given[flag.topic] = cmd.Flags().StringArray(string(flag.topic), nil, flag.usage)
	}
	cmd.Flags().SortFlags = false
	return cmd
}

func (a *app) newAgent(ctx context.Context, ws *store.Workspace, given map[newagent.Topic]*[]string) error {
	lines := bufio.NewReader(a.stdin)
	interview := newagent.Interview{Workspace: ws, Ask: a.askInLines(lines)}
	for _, answers := range given {
		if len(*answers) > 0 {
			interview.Ask = answerFromFlags(given)
		}
	}
	if len(*given[newagent.Result]) == 0 {
		session, err := bench.Open(ctx, ws, setup.Options(bench.Options{Approve: a.approveFrom(lines)}, nil))
		if err != nil {
			return err
		}
		defer session.Close()
		interview.Session = session
	}
	made, err := interview.Run(ctx)
	if err != nil {
		return err
	}
	a.printf("\nMade in %s:\n  %s, the agent\n  %s, what its tools return and what a right report is\n"+
		"  %s, its tests\n\n",
		ws.Dir(), made.Agent, made.Cases.Path, made.Suite)
	agent, err := trial.Load(ws, made.Agent)
	if err == nil {
		err = a.sweep(ctx, ws, setup.Options(bench.Options{}, made.Cases), agent, []string{made.Agent})
	}
	a.printf("\nRun scopelab here to try the agent on screen, and to change it. After a change, run scopelab test.\n")
	if len(made.Unserved) > 0 {
		a.printf("So far its tools are only your examples. For real data they must become an MCP server\n"+
			"called %s: see \"Turning a script into a tool\" in the manual.\n", wording.List(made.Unserved, "and"))
	}
	return err
}

// answerFromFlags takes each answer from its flag, and ends the interview at one that will not do.
func answerFromFlags(given map[newagent.Topic]*[]string) func(context.Context, newagent.Question) (string, error) {
	return func(_ context.Context, q newagent.Question) (string, error) {
		answers := given[q.Topic]
		if q.Problem != "" {
			return "", fmt.Errorf("--%s: %s. Nothing was written", q.Topic, q.Problem)
		}
		if len(*answers) == 0 {
			return "", nil
		}
		answer := (*answers)[0]
		*answers = (*answers)[1:]
		return answer, nil
	}
}

func (a *app) askInLines(lines *bufio.Reader) func(context.Context, newagent.Question) (string, error) {
	return func(ctx context.Context, q newagent.Question) (string, error) {
		a.printQuestion(q)
		var answer []string
		for {
			a.printf("> ")
			line, err := readLine(ctx, lines)
			if errors.Is(err, io.EOF) {
				return "", errors.New("the answers ended before the questions did, so nothing was written; " +
					"--help shows the flags")
			}
			if answer = append(answer, line); err != nil || !q.Lines || line == "" {
				return strings.Join(answer, "\n"), err
			}
		}
	}
}

func (a *app) printQuestion(q newagent.Question) {
	if q.Problem != "" {
		a.printf("%s.\n", wording.Capitalised(q.Problem))
	}
	a.printf("\n%s\n%s", q.Text, indent("  ", q.Help))
	for i, choice := range q.Choices {
		a.printf("  %d. %s\n", i+1, choice)
	}
	if q.Default != "" {
		a.printf("%s", indent("  ", "Enter alone gives: "+q.Default))
	}
	if q.Lines {
		a.printf("  An empty line ends it.\n")
	}
}
