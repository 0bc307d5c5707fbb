package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/agents/replay"
	"example.com/scopelab/data/store"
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
	flags.StringVar(&a.model.name, "model", bench.OfflineModel, "the `model` that plays the agents: offline, anthropic:NAME, openai:NAME, ollama:NAME, claude-code or replay:FILE")
	flags.StringVar(&a.model.baseURL, "base-url", "", baseURLUsage)
	flags.StringVar(&a.model.record, "record", "", "record the runs to a new `file`, for --model replay:FILE")
	flags.StringArrayVar(&a.model.agentFiles, "agent-file", nil, "run this `file` in place of the workspace's agent of the same name")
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
	options.Endpoints = func(ctx context.Context, ws *store.Workspace) bench.Endpoints {
		return bench.Endpoints(capabilities.ConnectInstalled(ctx, ws))
	}
	switch {
	case a.model.record == "":
	case options.Replays():
		err = errors.New("a replay cannot be recorded again; leave out --record")
	default:
		options.Recorder, err = replay.NewRecorder(a.model.record)
	}
	return options, err
}

// withBench opens the workspace for the length of one call that runs agents in it.
func (a *app) withBench(use func(*store.Workspace, bench.Options) error) error {
	options, err := a.benchOptions()
	if err != nil {
		return err
	}
	ws, err := a.openWorkspace()
	if err != nil {
		return err
	}
	defer ws.Close()
	return use(ws, options)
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
