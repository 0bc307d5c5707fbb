package main

import (
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

func (a *app) askCommand() *cobra.Command {
	var manifest string
	cmd := &cobra.Command{
		Use:   "ask PROMPT...",
		Short: "Talk to the main agent",
		Long: `Ask holds one conversation with the main agent, a turn for each prompt, and shows
every hand-off and tool call. The two tissue tools are approved beforehand;
anything else that needs approval is refused.`,
		Example: `  scopelab ask "/analyze-slide data/case_necrosis_histology.pgm"
  scopelab ask "Classify the fold slide" "What did you send, and what came back?"`,
		Args: argsBetween(1, math.MaxInt, `ask needs a prompt, in quotes: scopelab ask "Classify data/case_001.pgm"`),
		RunE: func(cmd *cobra.Command, prompts []string) error {
			if manifest != "" {
				return a.askUnderManifest(cmd.Context(), manifest, prompts)
			}
			return a.withBench(func(ws *store.Workspace, options bench.Options) error {
				return a.ask(cmd.Context(), ws, options, prompts)
			})
		},
	}
	a.modelFlags(cmd)
	a.repeatFlag(cmd)
	a.jsonFlag(cmd)
	cmd.Flags().StringVar(&manifest, "manifest", "", "run the prompt through the gates of admit, under the manifest in this `file`")
	cmd.MarkFlagsMutuallyExclusive("manifest", "repeat")
	return cmd
}

func (a *app) ask(ctx context.Context, ws *store.Workspace, options bench.Options, prompts []string) error {
	if a.repeat > 0 {
		return a.askRepeatedly(ctx, ws, options, prompts)
	}
	a.announceModel(options)
	options.Transcripts = ws.Dir() != ""
	turns, err := a.converse(ctx, ws, options, prompts)
	if a.json && len(turns) > 0 {
		return errors.Join(err, a.printJSON(conversation{turns}))
	}
	return err
}

// converse holds one conversation, and stops at a turn that is aborted.
func (a *app) converse(ctx context.Context, ws *store.Workspace, options bench.Options, prompts []string) ([]scoredTurn, error) {
	session, err := bench.Open(ctx, ws, options)
	if err != nil {
		return nil, err
	}
	defer session.Close()

	var turns []scoredTurn
	for _, prompt := range prompts {
		var turn run.Turn
		err = session.Run(ctx, prompt, turn.Tee(a.printEvent))
		if turn.Prompt != "" {
			turns = append(turns, scored(turn))
		}
		if err != nil {
			break
		}
	}
	return turns, err
}

// printEvent shows a conversation as it happens, with a subagent's part set in.
func (a *app) printEvent(event run.Event) {
	switch {
	case event.Kind == run.Noted:
		a.notef("note: %s\n", event.Text)
	case a.json:
	case event.Kind == run.Prompted:
		a.printf("> %s\n", event.Text)
	case event.Kind == run.Replayed:
		a.printf("  replay of %s\n", event.Text)
	case event.Kind == run.Delegated:
		a.printf("  task for %s: %s\n", event.Agent, event.Text)
	case event.Kind == run.Returned && (event.Call.Tool != harness.AgentTool || event.Call.Outcome != run.OK):
		a.printf("  %s calls %s: %s\n", event.Call.By, run.ShortName(event.Call.Tool), event.Call.Outcome)
	case event.Kind == run.Said && event.Context == run.Main:
		a.printf("\n%s\n\n", event.Text)
	case event.Kind == run.Said:
		for _, line := range event.Unread {
			a.printf("  %s could not read line %d of its file: %s\n", event.Agent, line.Number, line.Text)
		}
	}
}
