package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/replay"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/setup"
	"example.com/scopelab/tissue/histology"
)

// modelChoice holds the flags of the commands that run agents.
type modelChoice struct {
	name, baseURL, record string
	agentFiles            []string
}

const baseURLUsage = "the `address` of another OpenAI-compatible server; its key, if any, is in SCOPELAB_API_KEY"

// modelFlags gives a command --model, --base-url, --record and --agent-file.
func (a *app) modelFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.model.name, "model", bench.OfflineModel, "the `model` that plays the agents: "+
		"offline, anthropic:NAME, openai:NAME, ollama:NAME, claude-code or replay:FILE")
	flags.StringVar(&a.model.baseURL, "base-url", "", baseURLUsage)
	flags.StringVar(&a.model.record, "record", "", "record the runs to a new `file`, for --model replay:FILE")
	flags.StringArrayVar(&a.model.agentFiles, "agent-file", nil,
		"run this `file` in place of the workspace's agent of the same name")
}

// benchOptions returns what those flags ask for.
func (a *app) benchOptions() (bench.Options, error) {
	options, err := bench.Options{AgentFiles: map[string]string{}}.WithModel(a.model.name, a.model.baseURL)
	if err != nil {
		return bench.Options{}, err
	}
	for _, path := range a.model.agentFiles {
		text, err := store.ReadTextFile(path)
		if err != nil {
			return bench.Options{}, err
		}
		options.AgentFiles[path] = text
	}
	options = setup.Options(options, histology.Cases())
	switch {
	case a.model.record == "":
	case options.Replays():
		err = errors.New("a replay cannot be recorded again; leave out --record")
	default:
		if options.Recorder, err = replay.NewRecorder(a.model.record); err == nil {
			err = store.IgnoreInGit(a.model.record)
		}
	}
	return options, err
}

// A benchAction is what a command does with agents in a project. It is for the action to find their cases.
type benchAction func(ctx context.Context, ws *store.Workspace, options bench.Options, args []string) error

// onBench returns a RunE that keeps the project open for the length of an action.
func (a *app) onBench(act benchAction) func(*cobra.Command, []string) error {
	return inFolder(a.openForCases, func(ctx context.Context, ws *store.Workspace, args []string) error {
		options, err := a.benchOptions()
		if err != nil {
			return err
		}
		return act(ctx, ws, setup.Options(options, nil), args)
	})
}

// printModel heads a result with its source, unless that is the usual one.
func (a *app) printModel(options bench.Options) {
	if !options.Offline() {
		a.printf("model: %s\n", options.Label())
	}
}

// announceModel says where the text will go, before a live model is asked.
func (a *app) announceModel(options bench.Options) {
	if options.Live() {
		a.notef("Asking %s.\n", options.Label())
	}
}

// flags returns the arguments that give another process the same choice.
func (m modelChoice) flags() []string {
	flags := []string{"--model=" + m.name, "--base-url=" + m.baseURL, "--record=" + m.record}
	for _, file := range m.agentFiles {
		flags = append(flags, "--agent-file="+file)
	}
	return flags
}
